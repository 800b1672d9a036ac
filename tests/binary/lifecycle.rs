//! Starting, stopping, and who has the store.

use std::fs::{self, File};
use std::io::Read;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::Stdio;
use std::thread;

use crate::harness::{ANN, Club, SECRET, Smtp, assert_has, files, mail};

#[test]
fn only_its_user_can_reach_the_daemon_however_long_the_path() {
    for store in ["data".to_owned(), "a-long-folder-name/".repeat(20)] {
        let club = Club::real(&format!("[store]\npath = '{store}'"));
        let daemon = club.serve();
        let mode = |path: &str| fs::metadata(club.path(path)).unwrap().permissions().mode() & 0o777;
        let socket = format!("{store}/control.sock");
        assert_eq!((mode(&store), mode(&socket)), (0o700, 0o600));
        assert_eq!(club.status()["daemon_running"], true);
        daemon.stop();
        assert!(!club.path(&socket).exists());
    }
}

#[test]
fn parallel_commands_without_a_daemon_take_turns_at_a_new_store() {
    let club = &Club::real("");
    let mut ids: Vec<u64> = thread::scope(|scope| {
        let add = |n| {
            club.json(&[
                "member",
                "add",
                &format!("Player {n}"),
                &format!("{n}@example.org"),
            ])["id"]
                .as_u64()
        };
        Vec::from(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'].map(|n| scope.spawn(move || add(n))))
            .into_iter()
            .map(|thread| thread.join().unwrap().unwrap())
            .collect()
    });
    ids.sort_unstable();
    assert_eq!(ids, [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(club.letters().count(), 8);
}

#[test]
fn a_command_waits_for_the_last_ones_database_to_close() {
    let club = Club::real("");
    club.status();
    let closing = File::open(club.path("data/records/db")).unwrap();
    closing.lock().unwrap();
    let mut waiting = club
        .command(&["member", "add", "Ann Archer", ANN])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    // Commands at another store give it time to meet the lock.
    Club::real("").begin_game();
    closing.unlock().unwrap();
    assert!(waiting.wait().unwrap().success());
}

#[test]
fn sigterm_exits_0_and_tells_senders_to_come_back() {
    let club = Club::rehearsal("");
    club.begin_game();
    let daemon = club.serve();
    let (mut idle, mut half_way) = (Smtp::open(daemon.smtp()), Smtp::open(daemon.smtp()));
    half_way.begin_mail();
    half_way.write(&club.last_to(ANN).reply("e4"));
    daemon.stop();
    idle.expect("421");
    half_way.expect("421");
    assert_eq!(club.moves(), [""; 0]);
}

#[test]
fn after_a_kill_commands_ignore_the_dead_socket_and_club_time_is_kept() {
    let club = Club::rehearsal("");
    let daemon = club.serve();
    club.ok(&["advance", "9d1h"]);
    daemon.kill();
    assert!(club.path("data/control.sock").exists());
    let status = club.status();
    assert_eq!(status["daemon_running"], false);
    assert_eq!(status["now"], "2027-01-13T10:00:00Z");
}

#[test]
fn a_snapshot_cut_short_by_a_full_disk_or_a_kill_loses_nothing() {
    let club = Club::real("");
    club.begin_game();
    club.ok(&["as", ANN, "e4"]);
    club.write("data/records/snap.00000000FFFFFFFF.generating", "");
    assert_eq!(club.moves(), ["e4"]);
}

#[test]
fn a_command_fails_if_the_daemon_dies_while_taking_it() {
    let club = Club::real("");
    club.status();
    // More than a socket holds, so that the command is still writing.
    club.write("big.eml", &mail(ANN, &"Some words\r\n".repeat(200_000)));
    let dying = UnixListener::bind(club.path("data/control.sock")).unwrap();
    thread::spawn(move || {
        for stream in dying.incoming() {
            stream?.read_exact(&mut [0])?;
        }
        std::io::Result::Ok(())
    });
    club.run(&["ingest", "big.eml"]).refused("check whether");
    club.run(&["status"]).refused("check whether");
}

#[test]
fn a_second_daemon_is_refused_and_the_first_goes_on() {
    let club = Club::real("");
    let _first = club.serve();
    club.run(&["serve"]).refused("in use by another pawnpost");
    assert_eq!(club.status()["daemon_running"], true);
}

#[test]
fn a_port_in_use_is_named_and_no_store_is_made() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let club = Club::real(&format!("[inbound.smtp]\nlisten = '{address}'"));
    club.run(&["serve"])
        .refused(&format!("cannot listen on {address}"));
    assert!(!club.path("data").exists());
}

#[test]
fn a_broken_configuration_is_explained_and_no_store_is_made() {
    let relay = "[outbound]\nurl = 'smtps://127.0.0.1:0'";
    for (tables, reason) in [
        (
            "[store]\npaht = 'data'".to_owned(),
            "line 6: unknown key `paht`",
        ),
        (format!("[outbound]\npassword = '{SECRET}"), "line 6"),
        (
            format!("[outbound]\nurl = 'stmp://club:{SECRET}@127.0.0.1'"),
            "smtps://HOST",
        ),
        (
            format!("{relay}\npassword = {{ file = 'lost' }}"),
            "cannot read the secret",
        ),
        (format!("{relay}\npassword = {{ env = 'UNSET' }}"), "UNSET"),
        (format!("{relay}\nca_file = 'lost.pem'"), "lost.pem"),
        (
            "[inbound.smtp]\nlisten = '127.0.0.1:0'\ncertificate = 'c.pem'\nprivate_key = 'k.pem'"
                .to_owned(),
            "k.pem",
        ),
    ] {
        let club = Club::real(&tables);
        let outcome = club.run(&["serve"]);
        assert!(!outcome.err.contains(SECRET), "{outcome:?}");
        outcome.refused(reason);
        assert!(!club.path("data").exists(), "{tables}");
    }
    Club::real("")
        .run(&["--config", "lost.toml", "status"])
        .refused("lost.toml");
}

#[test]
fn a_store_of_a_newer_or_unknown_format_is_refused_untouched() {
    let club = Club::real("");
    club.begin_game();
    let contents = || -> Vec<_> {
        let read = |file| {
            (
                fs::read(&file).unwrap(),
                fs::metadata(&file).unwrap().modified().unwrap(),
                file,
            )
        };
        files(&club.path("data")).into_iter().map(read).collect()
    };
    for (format, reason) in [("999\n", "newer pawnpost"), ("?", "damaged")] {
        club.write("data/FORMAT", format);
        let before = contents();
        for args in [&["serve"][..], &["status"], &["as", ANN, "e4"]] {
            club.run(args).refused(reason);
        }
        assert!(contents() == before);
    }
}

#[test]
fn a_real_store_never_becomes_a_rehearsal() {
    let club = Club::real("");
    club.run(&["advance", "1d"]).refused("real club");
    club.configure("[rehearsal]\nstart = '2027-01-04T09:00:00Z'");
    let daemon = club.serve();
    club.run(&["advance", "1d"]).refused("real club");
    assert_has(&daemon.stop(), "a store stays what it was made as");
}
