//! How costs grow from 1,000 to 100,000 running games.

use std::thread;
use std::time::Duration;

use crate::club::{Club, Games, REHEARSAL, each};
use crate::wire::Client;
use crate::{percentile, spread, timed};

const MEMBERS: u32 = 1_000;
/// Games whose mail is answered.
const PLAYED: u32 = 1_000;
const ROUNDS: u32 = 5;

struct Subject {
    club: Club,
    games: Games,
    moves: Vec<Duration>,
    jobs: Vec<Duration>,
}

impl Subject {
    fn new(count: u32) -> Self {
        let club = Club::start(REHEARSAL, MEMBERS);
        // Pictures for 200,000 first mails would only make the setting up slow.
        each(MEMBERS, |member| club.says(member, "plain text on"));
        let games = club.begin_games(count, PLAYED as usize);
        each(MEMBERS, |member| club.says(member, "plain text off"));
        club.wait_until_sent();
        Self {
            club,
            games,
            moves: Vec::new(),
            jobs: Vec::new(),
        }
    }

    fn time_move(&self, client: &mut Client, game: u32, ply: usize) -> Duration {
        thread::sleep(Duration::from_millis(10));
        client
            .send(&self.club.reply(&self.games, game, ply).0)
            .elapsed()
    }

    fn measure(&mut self, round: u32) {
        let mut client = Client::connect(self.club.listening("Smtp"));
        let moves: Vec<Duration> = (1 + round..=PLAYED)
            .step_by(ROUNDS as usize)
            .map(|game| self.time_move(&mut client, game, 0))
            .collect();
        self.moves.extend(moves);
        self.club.wait_until_sent();
        self.jobs
            .extend((0..20).map(|_| timed(|| self.club.advance(1))));
    }
}

pub fn run() {
    let mut clubs = [1_000, 100_000].map(Subject::new);
    for round in 0..ROUNDS {
        for subject in &mut clubs {
            subject.measure(round);
        }
    }
    let compare = |what: &str, [small, large]: [Duration; 2]| {
        println!(
            "{what}: median {small:.2?} at 1,000 games, {large:.2?} at 100,000; ratio {:.2}",
            large.div_duration_f64(small)
        );
    };
    compare(
        "a move, from the end of DATA to 250",
        clubs
            .each_ref()
            .map(|subject| percentile(&subject.moves, 50)),
    );
    compare(
        "an hourly job with nothing due",
        clubs
            .each_ref()
            .map(|subject| percentile(&subject.jobs, 50)),
    );
    for (subject, size) in clubs.iter_mut().zip(["1,000", "100,000"]) {
        subject.club.check_played(PLAYED, 1);
        let times = [(); 3].map(|()| (timed(|| subject.club.stop()), subject.club.serve()));
        println!("three stops and starts at {size} games: {times:.0?}");
    }

    // All but the games that were just played reach the warning of their seventh day in the same hourly job.
    let [_, large] = &clubs;
    let mut client = Client::connect(large.club.listening("Smtp"));
    thread::scope(|scope| {
        let job = scope.spawn(|| timed(|| large.club.advance(7 * 24 - 100)));
        let moves = (1..10)
            .flat_map(|ply| (1..=PLAYED).map(move |game| (game, ply)))
            .take_while(|_| !job.is_finished());
        let samples: Vec<Duration> = moves
            .map(|(game, ply)| large.time_move(&mut client, game, ply))
            .collect();
        println!(
            "a move while the other 99,000 games fall due, which took {:.1?}: {}",
            job.join().unwrap(),
            spread(&samples)
        );
    });
}
