//! Mail to every member of a very large club, and what it does to a move.

use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use crate::club::{Club, REHEARSAL, address};
use crate::wire::Client;
use crate::{percentile, timed};

const WEEK: i64 = 7 * 24;

pub fn behind_a_digest() {
    let club = Club::start(REHEARSAL, 1_000);
    club.run(&["ladder", "start", "--all"]);
    club.wait_until_sent();
    club.advance(6 * 24);
    let games = club.begin_games(20, 20);
    club.sink.is_slow.store(true, Ordering::Relaxed);
    club.advance(WEEK - 24);
    let mut client = Client::connect(club.listening("Smtp"));
    let sample = |game| {
        thread::sleep(Duration::from_millis(330));
        let (mail, opponent) = club.reply(&games, game, 0);
        let sent = client.send(&mail);
        club.sink.last(game, &address(opponent), Some(sent)).at - sent
    };
    let waits: Vec<Duration> = (1..=20).map(sample).collect();
    let left = &club.json(&["status"])["outbox_pending"];
    assert!(left.as_u64().unwrap() > 500, "the digest has gone");
    println!(
        "a your-move mail behind {left} digests, at 50 ms a command: median {:.2?}, longest {:.2?}",
        percentile(&waits, 50),
        percentile(&waits, 100)
    );
}

pub fn ten_thousand() {
    for members in [1_000, 10_000] {
        let mut club = Club::start(REHEARSAL, members);
        // The import has a peak of its own.
        club.stop();
        club.serve();
        let games = club.begin_games(400, 400);
        let measure = |what: &str, work: &(dyn Fn() + Sync)| {
            let mut time = Duration::ZERO;
            let waits = club.moves_during(&games, || {
                time = timed(|| {
                    work();
                    club.wait_until_sent();
                });
            });
            println!(
                "{members} members, {what}: all sent in {time:.2?}; longest move {:.2?}; peak {:.0} MB; store {:.0} MB",
                percentile(&waits, 100),
                club.peak_megabytes(),
                club.store_megabytes()
            );
        };
        measure("a ladder starts", &|| {
            drop(club.run(&["ladder", "start", "--all"]))
        });
        measure("a cup of 512 is drawn", &|| club.draw("cup", 512, 9));
        measure("an all-play-all of 60 is drawn", &|| {
            club.draw("championship", 60, 59)
        });
        measure("the digest of all three", &|| club.advance(WEEK - 3));
        thread::sleep(Duration::from_secs(15));
        println!(
            "15 seconds later the store takes {:.0} MB; peak {:.0} MB",
            club.store_megabytes(),
            club.peak_megabytes()
        );
    }
}
