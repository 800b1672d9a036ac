//! Senders who play several games at once over SMTP, and hold the club to what it has acknowledged.
//!
//! Like a mail server, a sender offers the same bytes again until it has had its 250, and never after.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

use crate::harness::{ANN, BOB, Club, Daemon, Letter, Relay, Security, Smtp, wait_until};

const SENDERS: usize = 4;
const PLIES: usize = 60;

pub struct Load {
    pub club: Club,
    relay: Relay,
    games: Vec<Game>,
    /// What one sender offers in a round, at most.
    burst: usize,
    /// How many mails have been offered and got no 250.
    pub unanswered: usize,
}

struct Game {
    id: u32,
    moves: Vec<String>,
    /// A mail for each move. With its number, a move can answer the game's first letter.
    mails: Vec<String>,
    acknowledged: usize,
}

/// Legal moves, none of which ends the game.
fn random_moves(seed: u32) -> Vec<String> {
    let (mut dice, mut position) = (StdRng::seed_from_u64(seed.into()), Chess::new());
    let mut next = || {
        let mut moves = position.legal_moves();
        moves.retain(|&mut played| !position.clone().play(played).unwrap().is_game_over());
        SanPlus::from_move_and_play_unchecked(&mut position, *moves.choose(&mut dice).unwrap())
            .to_string()
    };
    (0..PLIES).map(|_| next()).collect()
}

/// Waits for as long as the outbox shrinks, which can be longer than any one wait.
fn wait_out_backlog(club: &Club) {
    let pending = || club.status()["outbox_pending"].as_u64().unwrap();
    while let before @ 1.. = pending() {
        thread::sleep(Duration::from_millis(before.min(200) * 20));
        wait_until("the outbox to shrink", || pending() < before);
    }
}

impl Game {
    fn new(id: u32, letters: &[Letter]) -> Self {
        let first_to = |address| {
            letters
                .iter()
                .find(|letter| letter.game == Some(id) && letter.to == address)
                .unwrap()
        };
        let mail = |(ply, san): (usize, &String)| {
            let (address, dots) = [(ANN, "."), (BOB, "...")][ply % 2];
            first_to(address).reply(&format!("{}{dots} {san}", ply / 2 + 1))
        };
        let moves = random_moves(id);
        Self {
            id,
            mails: moves.iter().enumerate().map(mail).collect(),
            moves,
            acknowledged: 0,
        }
    }

    fn is_played_out(&self) -> bool {
        self.acknowledged == PLIES
    }

    /// Offers the next move, and returns the reply if there was one.
    fn offer(&mut self, address: SocketAddr) -> Option<String> {
        let reply = Smtp::offer(address, &self.mails[self.acknowledged]).ok()?;
        assert!(
            reply.starts_with("250") || reply.starts_with('4'),
            "a move was refused for good: {reply}"
        );
        self.acknowledged += usize::from(reply.starts_with("250"));
        Some(reply)
    }
}

impl Load {
    /// Makes a club with games enough for so many rounds. The store is in `folder`, or else in the club's own.
    pub fn new(rounds: usize, burst: usize, folder: Option<&Path>) -> Self {
        let relay = Relay::up(Security::Plain);
        let mut club = relay.club(
            &folder
                .map(|folder| format!("[store]\npath = '{}'", folder.display()))
                .unwrap_or_default(),
        );
        club.set_env("PAWNPOST_LOG", "info");
        let daemon = club.serve();
        club.begin_game();
        let count = u32::try_from(SENDERS * (rounds * burst + 1).div_ceil(PLIES)).unwrap();
        for _ in 1..count {
            club.ok(&["game", "new", ANN, BOB]);
        }
        wait_out_backlog(&club);
        daemon.stop();
        let letters = relay.record().taken;
        Self {
            games: (1..=count).map(|id| Game::new(id, &letters)).collect(),
            club,
            relay,
            burst,
            unanswered: 0,
        }
    }

    pub fn acknowledged(&self) -> usize {
        self.games.iter().map(|game| game.acknowledged).sum()
    }

    /// Offers one move, and returns the reply.
    pub fn offer(&mut self, daemon: &Daemon) -> String {
        self.games
            .iter_mut()
            .find(|game| !game.is_played_out())
            .unwrap()
            .offer(daemon.smtp())
            .unwrap()
    }

    /// Starts the daemon, and kills it at some moment while all the senders are at work.
    pub fn run_until_killed(&mut self) {
        let daemon = self.club.serve();
        let (address, (note, notes)) = (daemon.smtp(), mpsc::channel());
        let (share, burst) = (self.games.len() / SENDERS, self.burst);
        thread::scope(|scope| {
            for games in self.games.chunks_mut(share) {
                let note = note.clone();
                scope.spawn(move || {
                    for _ in 0..burst {
                        let game = games.iter_mut().find(|game| !game.is_played_out()).unwrap();
                        let is_answered = game.offer(address).is_some();
                        note.send(is_answered).unwrap();
                        if !is_answered {
                            break;
                        }
                    }
                });
            }
            drop(note);
            let is_alive = notes
                .iter()
                .take(rand::random_range(burst..=SENDERS * burst / 2))
                .all(|is_answered| is_answered);
            // The pause only spreads the kills over a mail's way. No outcome depends on it.
            thread::sleep(Duration::from_micros(rand::random_range(0..20_000)));
            daemon.kill();
            assert!(is_alive, "the daemon failed before it was killed");
        });
        self.unanswered += notes.iter().filter(|is_answered| !is_answered).count();
    }

    /// Every acknowledged move is there. The one after it may be, since its 250 can have been lost.
    #[track_caller]
    pub fn check_nothing_lost(&self) {
        for game in self.games.iter().filter(|game| game.acknowledged > 0) {
            let shown = self.club.json(&["game", "show", &game.id.to_string()])["moves"].take();
            let is_prefix = |plies: usize| shown == json!(game.moves[..plies.min(PLIES)]);
            let count = game.acknowledged;
            assert!(
                is_prefix(count) || is_prefix(count + 1),
                "game {}: {count} acknowledged, but {shown}",
                game.id
            );
        }
    }

    /// Lets all mail through, and checks that each move was played once and had both its notices. Returns how
    /// many letters went, and how many of them went again.
    pub fn settle(&mut self) -> (usize, usize) {
        let daemon = self.club.serve();
        self.check_nothing_lost();
        for game in self.games.iter_mut().filter(|game| !game.is_played_out()) {
            assert!(game.offer(daemon.smtp()).unwrap().starts_with("250"));
        }
        wait_out_backlog(&self.club);
        let letters = self.relay.record().taken;
        let distinct: BTreeMap<&str, &Letter> = letters
            .iter()
            .map(|letter| (letter.id.as_str(), letter))
            .collect();
        assert!(
            letters
                .iter()
                .all(|letter| distinct[letter.id.as_str()] == letter),
            "two letters share an id"
        );
        // A mail that was read twice would have been refused the second time.
        let kinds: BTreeSet<&str> = letters.iter().map(|letter| letter.kind.as_str()).collect();
        assert_eq!(
            kinds,
            ["game-started", "receipt", "welcome", "your-move"].into()
        );
        for game in &self.games {
            let shown = self.club.json(&["game", "show", &game.id.to_string()]);
            assert_eq!(shown["moves"], json!(game.moves[..game.acknowledged]));
            let count = |kind| {
                distinct
                    .values()
                    .filter(|own| own.game == Some(game.id) && own.kind == kind)
                    .count()
            };
            assert_eq!(
                (count("receipt"), count("your-move")),
                (game.acknowledged, game.acknowledged + 1)
            );
        }
        self.club.ok(&["verify"]);
        daemon.stop();
        (distinct.len(), letters.len() - distinct.len())
    }
}
