//! Starting a large section, a move among many sections, and pairing a Swiss.

use std::ops::Range;
use std::thread;
use std::time::Duration;

use crate::club::{Club, REHEARSAL, each};
use crate::{percentile, spread, timed};

pub fn run() {
    sections();
    swiss(100);
    swiss(500);
}

fn open(club: &Club, name: &str, options: &[&str], members: Range<u32>) {
    club.run(&[&["event", "open", name], options].concat());
    let members: Vec<String> = members.map(|id| id.to_string()).collect();
    let members = members.iter().map(String::as_str);
    club.run(&Vec::from_iter(
        ["event", "enter", name].into_iter().chain(members),
    ));
}

fn sections() {
    let club = Club::start(REHEARSAL, 200);
    let games = club.begin_games(100, 100);
    let moves = || spread(&club.moves_during(&games, || thread::sleep(Duration::from_secs(5))));
    println!("a move with no section: {}", moves());
    open(
        &club,
        "Large",
        &["--format", "section", "--games", "2"],
        1..16,
    );
    let time = timed(|| drop(club.run(&["event", "start", "Large"])));
    println!("a section of 210 games starts in {time:.2?}");
    for number in 1..200 {
        let (name, first) = (format!("Group {number}"), number % 28 * 7 + 1);
        open(&club, &name, &["--format", "section"], first..first + 7);
        club.run(&["event", "start", &name]);
    }
    club.wait_until_sent();
    println!("a move among 200 sections: {}", moves());
}

/// The time is that of the command which pairs a round and writes to its players.
fn swiss(players: u32) {
    const ROUNDS: usize = 9;
    let club = Club::start(REHEARSAL, players);
    let games = club.begin_games(400, 400);
    let options = ["--format", "swiss", "--rounds", &ROUNDS.to_string()];
    open(&club, "Swiss", &options, 1..players + 1);
    let dates: Vec<String> = (1..=ROUNDS)
        .map(|round| format!("2027-{:02}-15", round + 1))
        .collect();
    club.run(&["event", "start", "Swiss", "--dates", &dates.join(",")]);
    let (mut times, mut waits) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS - 1 {
        let event = club.json(&["event", "show", "Swiss"]);
        let boards = event["rounds"][round].as_array().unwrap();
        each(u32::try_from(boards.len()).unwrap(), |board| {
            let mut pair = [0, 1].map(|seat| &boards[board as usize - 1]["players"][seat]["id"]);
            pair.rotate_left(usize::from(rand::random_ratio(1, 2)));
            let verb = if rand::random_ratio(1, 4) {
                "drew with"
            } else {
                "beat"
            };
            club.run(&[
                "result",
                "add",
                &format!("#{} {verb} #{}", pair[0], pair[1]),
            ]);
        });
        club.wait_until_sent();
        waits.extend(club.moves_during(&games, || {
            times.push(timed(|| drop(club.run(&["event", "pair", "Swiss"]))))
        }));
    }
    println!(
        "a Swiss of {players}: the slowest of {} rounds is paired in {:.2?}; longest move meanwhile {:.2?}",
        times.len(),
        percentile(&times, 100),
        percentile(&waits, 100)
    );
}
