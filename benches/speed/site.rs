//! A club of 200 members in mid-season: its memory, and its pages.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::club::{Club, REHEARSAL, address, each};
use crate::{percentile, spread, timed};

const MEMBERS: u32 = 200;
const GAMES: u32 = 500;

/// 500 games of 20 plies, a ladder of everybody with some club nights behind it, a cup of 64 and an
/// all-play-all of 12.
fn mid_season(tables: &str, nights: usize) -> Club {
    let club = Club::start(&format!("{REHEARSAL}{tables}"), MEMBERS);
    club.run(&["member", "edit", "1", "--organiser"]);
    club.run(&["ladder", "start", "--all"]);
    let mut results = Vec::new();
    for night in 0..nights {
        club.advance(24);
        let ladder: Value = serde_json::from_str(&club.run(&["ladder", "show", "--json"])).unwrap();
        for pair in ladder["rungs"].as_array().unwrap()[night % 4..].chunks_exact(4) {
            let id = |at: usize| u32::try_from(pair[at]["member"]["id"].as_u64().unwrap()).unwrap();
            if pair[3]["may_challenge"]
                .as_array()
                .unwrap()
                .contains(&id(0).into())
            {
                let words = format!("I lost to #{}", id(3));
                results.push(timed(|| club.says(id(0), &words)));
            }
        }
    }
    club.draw("cup", 64, 6);
    club.draw("championship", 12, 11);
    let games = club.begin_games(GAMES, GAMES as usize);
    let smtp = club.listening("Smtp");
    each(GAMES, |game| {
        let mut client = crate::wire::Client::connect(smtp);
        for ply in 0..20 {
            client.send(&club.reply(&games, game, ply).0);
        }
    });
    club.wait_until_sent();
    println!(
        "the club has {MEMBERS} members, {GAMES} games and {} ladder results",
        results.len()
    );
    println!(
        "each of the last results took: {}",
        spread(&results[results.len() - 200..])
    );
    club
}

/// Serves a rating list as long as the ECF's, and with as many columns.
fn serve_rating_list() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/list", listener.local_addr().unwrap());
    let kinds = [
        "standard",
        "rapid",
        "blitz",
        "standard_online",
        "rapid_online",
        "blitz_online",
    ];
    let columns = kinds
        .map(|kind| {
            format!(
                "original_{kind},{kind}_original_category,revised_{kind},{kind}_revised_category"
            )
        })
        .join(",");
    let row = |id: u32| {
        format!(
            "{},\"Number{id}, Member\",{id},,M,ENG,{}1234,Some Chess Club,\n",
            100_000 + id,
            "1500,A,1510,A,".repeat(3) + &",,,,".repeat(3)
        )
    };
    let list = format!(
        "ECF_code,full_name,member_no,FIDE_no,gender,nation,{columns},club_code,club_name,title\n{}",
        (1..=46_000).map(row).collect::<String>()
    );
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            drop(stream.read(&mut [0; 4_096]));
            drop(write!(
                stream,
                "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{list}",
                list.len()
            ));
        }
    });
    url
}

pub fn memory() {
    let mut club = mid_season(&format!("[ratings]\nurl = '{}'", serve_rating_list()), 12);
    let chores = |club: &Club| {
        club.run(&["backup", &format!("{}.jsonl.gz", rand::random::<u32>())]);
        club.advance(7 * 24);
        let summary = club.run(&["ratings", "import"]);
        assert!(summary.contains(" 200 "), "{summary}");
        club.wait_until_sent();
        thread::sleep(Duration::from_secs(5));
        club.resident_megabytes()
    };
    println!(
        "idle after a backup, a digest and a rating refresh, in the process that took all 10,000 moves: {:.1} MB",
        chores(&club)
    );
    club.stop();
    club.serve();
    println!("the same after a restart: {:.1} MB", chores(&club));
}

pub fn pages() {
    let club = mid_season("", 105);
    let agent: ureq::Agent = ureq::Agent::config_builder()
        .max_redirects(0)
        .proxy(None)
        .build()
        .into();
    let (site, asked) = (format!("http://{}", club.listening("Web")), Instant::now());
    club.says(1, "login");
    let mail = club.sink.last(0, &address(1), Some(asked)).text();
    let link = mail
        .split_whitespace()
        .find(|word| word.starts_with(&site))
        .unwrap();
    let form = agent
        .get(link)
        .call()
        .unwrap()
        .body_mut()
        .read_to_string()
        .unwrap();
    let token = form
        .split_once("name=\"token\" value=\"")
        .unwrap()
        .1
        .split('"')
        .next()
        .unwrap();
    let signed = agent.post(link).send_form([("token", token)]).unwrap();
    let cookie = signed.headers()["set-cookie"]
        .to_str()
        .unwrap()
        .split(';')
        .next()
        .unwrap();
    let open = |path: &str| {
        let mut response = agent
            .get(format!("{site}/{path}"))
            .header("cookie", cookie)
            .call()
            .unwrap();
        assert_eq!(response.status(), 200, "{path}");
        response.body_mut().read_to_string().unwrap()
    };
    let manager = open("me");
    let own = manager
        .split('"')
        .find(|word| word.starts_with("me/games/"))
        .unwrap();
    let paths = [
        "",
        "ladder",
        "ladder?all",
        "ladder.json",
        "sheet",
        "competitions",
        "competitions/2",
        "competitions/3",
        "games",
        "games/1",
        "rules",
        "me",
        own,
        "me/data",
        "desk",
        "desk/members",
        "desk/members/1",
        "desk/results",
        "desk/ladder",
        "desk/competitions/2",
        "desk/games",
        "desk/games/1",
    ];
    for path in paths {
        let samples: Vec<Duration> = (0..100).map(|_| timed(|| drop(open(path)))).collect();
        println!(
            "/{path:22} median {:>8.2?}, 99th percentile {:>8.2?}",
            percentile(&samples, 50),
            percentile(&samples, 99)
        );
    }
}
