//! Ten years of a club of 200 in one process that is never idle: do its memory and its start-up stay bounded?

use crate::club::{Club, REHEARSAL, each};
use crate::wire::Client;

const MEMBERS: u32 = 200;
const GAMES_A_YEAR: u32 = 200;
const PLIES: usize = 20;

pub fn run() {
    let mut club = Club::start(REHEARSAL, MEMBERS);
    let smtp = club.listening("Smtp");
    for year in 1..=10 {
        let before = (year - 1) * GAMES_A_YEAR;
        let games = club.begin_games(GAMES_A_YEAR, (before + GAMES_A_YEAR) as usize);
        each(GAMES_A_YEAR, |game| {
            let mut client = Client::connect(smtp);
            for ply in 0..PLIES {
                client.send(&club.reply(&games, before + game, ply).0);
            }
        });
        club.check_played(before + GAMES_A_YEAR, PLIES);
        // Every game is then warned of, penalised and lost on time.
        club.advance(365 * 24);
        club.wait_until_sent();
        println!("year {year}: {:.0} MB resident", club.resident_megabytes());
    }
    club.kill();
    let start = club.serve();
    println!(
        "after a kill: ready in {start:.2?}, with {:.0} MB resident",
        club.resident_megabytes()
    );
}
