//! Moves a second against Postfix, and the time from a move to the opponent's mail.

use std::net::SocketAddr;
use std::ops::Range;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use crate::club::{CONNECTIONS, Club, Games, address};
use crate::postfix::Postfix;
use crate::wire::{Client, Letter};
use crate::{percentile, spread, timed};

const MEMBERS: u32 = 200;
const GAMES: u32 = 2_000;
const RUNS: usize = 5;
const PLIES_PER_RUN: usize = 4;

/// For each connection, the mails of its own games in the order of their moves.
fn load(club: &Club, games: &Games, count: u32, plies: Range<usize>) -> Vec<Vec<String>> {
    let share = |first: u32| {
        let moves = plies.clone().flat_map(|ply| {
            (first..=count)
                .step_by(CONNECTIONS)
                .map(move |game| (game, ply))
        });
        moves
            .map(|(game, ply)| club.reply(games, game, ply).0)
            .collect()
    };
    (1..).take(CONNECTIONS).map(share).collect()
}

/// Measures the mails that a server takes in a second, counting the time that `then` takes too.
fn rate(server: SocketAddr, load: &[Vec<String>], then: impl FnOnce()) -> f64 {
    let clients: Vec<Client> = load.iter().map(|_| Client::connect(server)).collect();
    let time = timed(|| {
        thread::scope(|scope| {
            for (mut client, mails) in clients.into_iter().zip(load) {
                scope.spawn(move || {
                    for mail in mails {
                        client.send(mail);
                    }
                });
            }
        });
        then();
    });
    load.iter().map(Vec::len).sum::<usize>() as f64 / time.as_secs_f64()
}

pub fn rates() {
    let (club, postfix) = (Club::start("", MEMBERS), Postfix::start(None));
    let games = club.begin_games(GAMES, GAMES as usize);
    club.sink.is_down.store(true, Ordering::Relaxed);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for run in 0..RUNS {
        let load = load(
            &club,
            &games,
            GAMES,
            run * PLIES_PER_RUN..(run + 1) * PLIES_PER_RUN,
        );
        ours.push(rate(club.listening("Smtp"), &load, || ()));
        club.wait_until_idle();
        if let Some(postfix) = &postfix {
            theirs.push(rate(postfix.address, &load, || ()));
            postfix.wait_until_idle();
        }
    }
    club.check_played(GAMES, RUNS * PLIES_PER_RUN);
    drop(club);
    let median = percentile(&ours, 50);
    println!("moves refereed a second, delivery paused: median {median:.0} of {ours:.0?}");
    match postfix.map(|_| percentile(&theirs, 50)) {
        Some(other) => println!(
            "mails that Postfix accepts a second: median {other:.0} of {theirs:.0?}; ratio {:.2}",
            median / other
        ),
        None => println!("Postfix is left out: it must be installed, and this must run as root"),
    }
}

/// Moves a second until both their letters are at the relay, against Postfix passing on those very letters.
pub fn delivered() {
    const GAMES: u32 = 500;
    const OPENING: usize = 12;
    let club = Club::start("", MEMBERS);
    let (games, postfix) = (
        club.begin_games(GAMES, GAMES as usize),
        Postfix::start(Some(club.relay)),
    );
    rate(
        club.listening("Smtp"),
        &load(&club, &games, GAMES, 0..OPENING),
        || club.wait_until_sent(),
    );
    let (mut ours, mut theirs, moves) = (Vec::new(), Vec::new(), GAMES as usize * PLIES_PER_RUN);
    let trip = |server, load: &[Vec<String>]| {
        let began = Instant::now();
        let letters = club.sink.record(2 * moves, || {
            rate(server, load, || ());
        });
        (moves as f64 / began.elapsed().as_secs_f64(), letters)
    };
    for first in (OPENING..).step_by(PLIES_PER_RUN).take(RUNS) {
        let (own, letters) = trip(
            club.listening("Smtp"),
            &load(&club, &games, GAMES, first..first + PLIES_PER_RUN),
        );
        ours.push(own);
        club.wait_until_sent();
        club.wait_until_idle();
        if let Some(postfix) = &postfix {
            let ready =
                |letter: &Letter| String::from_utf8_lossy(&letter.raw).into_owned() + ".\r\n";
            let shares = letters.chunks(letters.len() / CONNECTIONS);
            let load: Vec<Vec<String>> = shares
                .map(|share| share.iter().map(ready).collect())
                .collect();
            theirs.push(trip(postfix.address, &load).0);
            postfix.wait_until_idle();
        }
    }
    club.check_played(GAMES, OPENING + RUNS * PLIES_PER_RUN);
    let median = percentile(&ours, 50);
    println!(
        "moves a second with both their letters at the relay: median {median:.0} of {ours:.0?}"
    );
    if postfix.is_some() {
        let other = percentile(&theirs, 50);
        println!(
            "pairs of those letters that Postfix relays a second: median {other:.0} of {theirs:.0?}; ratio {:.2}",
            median / other
        );
    }
}

pub fn latency() {
    let club = Club::start("", MEMBERS);
    let games = club.begin_games(500, 500);
    let mut client = Client::connect(club.listening("Smtp"));
    let sample = |(ply, game)| {
        thread::sleep(Duration::from_millis(20));
        let (mail, opponent) = club.reply(&games, game, ply);
        let sent = client.send(&mail);
        let letter = club.sink.last(game, &address(opponent), Some(sent));
        assert!(
            String::from_utf8_lossy(&letter.raw).contains("image/png")
                && letter.text().contains("It is your move")
        );
        letter.at - sent
    };
    let samples: Vec<Duration> = (0..20)
        .flat_map(|ply| (1..=25).map(move |game| (ply, game)))
        .map(sample)
        .collect();
    println!(
        "from the end of DATA to the opponent's mail at the relay: {}",
        spread(&samples)
    );
}
