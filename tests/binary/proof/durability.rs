//! Nothing acknowledged is lost, and nothing is done twice.

use std::process::Stdio;
use std::time::Duration;
use std::{env, thread};

use super::load::Load;
use crate::harness::{Daemon, Volume, wait_until};

fn setting(name: &str, default: usize) -> usize {
    env::var(name).map_or(default, |text| {
        text.parse()
            .unwrap_or_else(|_| panic!("{name} is not a number"))
    })
}

fn report(load: &mut Load, what: &str) {
    let (letters, repeated) = load.settle();
    let (moves, unanswered) = (load.acknowledged(), load.unanswered);
    println!(
        "{what}: {moves} moves, {unanswered} mails cut off, {letters} letters, {repeated} of them sent again"
    );
}

#[test]
fn kills_under_load_lose_nothing_and_repeat_nothing() {
    let kills = setting("PAWNPOST_KILLS", 10);
    let mut load = Load::new(kills, 4, None);
    for round in 0..kills {
        load.run_until_killed();
        if round % 5 == 0 {
            // And once more, somewhere in its recovery.
            let mut starting = load
                .club
                .command(&["serve"])
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            thread::sleep(Duration::from_millis(rand::random_range(0..200)));
            starting.kill().and_then(|()| starting.wait()).unwrap();
        }
    }
    report(&mut load, &format!("{kills} kills"));
}

#[test]
fn a_power_cut_loses_nothing_that_was_acknowledged() {
    let Some(mut volume) = Volume::mount(128) else {
        return;
    };
    let cuts = setting("PAWNPOST_POWER_CUTS", 2);
    // Rounds must be long enough for the store to grow: a write into blocks that it has survives without a sync.
    let mut load = Load::new(cuts, 30, Some(&volume.path("data")));
    for _ in 0..cuts {
        load.run_until_killed();
        volume.cut_power();
    }
    report(&mut load, &format!("{cuts} power cuts"));
}

/// Offers moves until one is put off. Some fit into blocks that the store already has.
fn offer_until_put_off(load: &mut Load, daemon: &Daemon, volume: &Volume) {
    let reply = (0..100)
        .inspect(|_| volume.fill())
        .map(|_| load.offer(daemon))
        .find(|reply| !reply.starts_with("250"));
    assert!(
        reply.as_ref().is_some_and(|reply| reply.starts_with("451")),
        "{reply:?}"
    );
}

#[test]
fn a_full_disk_puts_mail_off_until_there_is_room() {
    let Some(mut volume) = Volume::mount(32) else {
        return;
    };
    let mut load = Load::new(1, 1, Some(&volume.path("data")));
    let daemon = load.club.serve();
    offer_until_put_off(&mut load, &daemon, &volume);
    // It must not pass for a duplicate, though sled goes on showing the write that failed.
    assert!(load.offer(&daemon).starts_with("451"));
    volume.make_room();
    wait_until("the mail to be taken", || {
        load.offer(&daemon).starts_with("250")
    });
    load.check_nothing_lost();

    // Again, and this time nobody comes before the power fails.
    offer_until_put_off(&mut load, &daemon, &volume);
    daemon.kill();
    volume.cut_power();
    volume.make_room();
    report(&mut load, "a full disk");
}
