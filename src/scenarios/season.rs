//! A whole season by mail, checked after every result against a naive model that shares no code with the ladder.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::club::RatingKind;
use crate::intent::{CompetitionInstruction, FirstOrder, MemberEdit};

const PLAYERS: usize = 30;
const RESULTS: usize = 200;

/// The rules as written, on players numbered from 0.
struct Model {
    rungs: Vec<usize>,
    paused: Vec<usize>,
    games: Vec<(usize, usize)>,
    played_tonight: Vec<usize>,
}

impl Model {
    fn rung(&self, player: usize) -> usize {
        self.rungs
            .iter()
            .position(|&other| other == player)
            .unwrap()
    }

    fn in_range(&self, lower: usize, higher: usize) -> bool {
        let (mut rung, mut counted) = (self.rung(lower), 0);
        while rung > 0 && counted < 4 && !self.paused.contains(&lower) {
            rung -= 1;
            if !self.paused.contains(&self.rungs[rung]) {
                counted += 1;
                if self.rungs[rung] == higher {
                    return true;
                }
            }
        }
        false
    }

    fn may_meet(&self, one: usize, other: usize) -> bool {
        let last_opponent = |player| {
            self.games.iter().rev().find_map(|&(a, b)| {
                if a == player {
                    Some(b)
                } else {
                    (b == player).then_some(a)
                }
            })
        };
        last_opponent(one) != Some(other)
            && last_opponent(other) != Some(one)
            && !self.played_tonight.contains(&one)
            && !self.played_tonight.contains(&other)
    }

    /// `score` is the lower player's, in half points.
    fn play(&mut self, lower: usize, higher: usize, score: u8) {
        if score > 0 {
            self.rungs.remove(self.rung(lower));
            self.rungs
                .insert(self.rung(higher) + usize::from(score == 1), lower);
        }
        self.games.push((lower, higher));
        self.played_tonight.extend([lower, higher]);
    }
}

fn name(player: usize) -> String {
    format!(
        "Player{}{}",
        char::from(b'a' + u8::try_from(player / 6).unwrap()),
        char::from(b'a' + u8::try_from(player % 6).unwrap())
    )
}

#[test]
fn thirty_members_play_two_hundred_games_to_a_champion() {
    let (mut club, mut random) = (TestClub::new(), StdRng::seed_from_u64(2027));
    for (player, rating) in (0..PLAYERS).zip((1000..).step_by(25)) {
        club.add(
            &format!("{} Surname", name(player)),
            MemberEdit {
                ratings: [(RatingKind::Standard, rating)].into(),
                ..MemberEdit::default()
            },
        );
        club.tell(&name(player), "enter ladder\ndigest off");
    }
    club.competition(CompetitionInstruction::StartLadder {
        is_new_season: false,
        everyone: false,
        order: FirstOrder::ByRating,
        play: None,
        rate: None,
    });
    let mut model = Model {
        rungs: (0..PLAYERS).collect(),
        paused: Vec::new(),
        games: Vec::new(),
        played_tonight: Vec::new(),
    };
    let (mut at_dusk, mut refused) = (model.rungs.clone(), 0);
    while model.games.len() < RESULTS {
        if model.played_tonight.len() >= 14 || random.random_ratio(1, 40) {
            for player in model.paused.drain(..) {
                club.tell(&name(player), "resume ladder");
            }
            model.paused.push(random.random_range(0..PLAYERS));
            club.tell(&name(model.paused[0]), "pause ladder");
            club.wait("7d");
            club.jump(span("7d"));
            (at_dusk, model.played_tonight) = (model.rungs.clone(), Vec::new());
        }
        let rung = random.random_range(1..PLAYERS);
        let (lower, higher) = (
            model.rungs[rung],
            model.rungs[rung.saturating_sub(random.random_range(1..=6))],
        );
        let earlier = Model {
            rungs: at_dusk.clone(),
            paused: model.paused.clone(),
            games: Vec::new(),
            played_tonight: Vec::new(),
        };
        let was_in_range = earlier.in_range(lower, higher) || earlier.in_range(higher, lower);
        let is_allowed =
            (was_in_range || model.in_range(lower, higher)) && model.may_meet(lower, higher);
        if model
            .games
            .iter()
            .rev()
            .take(model.played_tonight.len() / 2)
            .any(|&game| game == (lower, higher) || game == (higher, lower))
        {
            continue;
        }
        // Most random pairs break a rule, and a sample of them is enough.
        if !is_allowed && !random.random_ratio(1, 4) {
            continue;
        }
        let score = random.random_range(0..=2);
        let verb = ["lost to", "drew with", "beat"][usize::from(score)];
        let sent = club.tell(&name(lower), &format!("I {verb} {} today", name(higher)));
        assert_eq!(
            sent.to(&name(lower)).kind != "refused",
            is_allowed,
            "{}",
            sent.to(&name(lower)).text
        );
        if !is_allowed {
            refused += 1;
            continue;
        }
        if score > 0 {
            club.reply(&name(higher), "confirm");
        }
        model.play(lower, higher, score);
        let rungs: Vec<String> = club
            .ladder(None)
            .rungs
            .iter()
            .map(|rung| rung.member.name.as_str().replace(" Surname", ""))
            .collect();
        assert_eq!(
            rungs,
            model
                .rungs
                .iter()
                .map(|&player| name(player))
                .collect::<Vec<_>>()
        );
    }
    assert!(refused > 50);

    let has_six = |&&player: &&usize| {
        model
            .games
            .iter()
            .filter(|&&(a, b)| a == player || b == player)
            .count()
            >= 6
    };
    let top: Vec<String> = model
        .rungs
        .iter()
        .filter(has_six)
        .take(3)
        .map(|&player| name(player))
        .collect();
    club.competition(CompetitionInstruction::SetPlayOff(
        "tomorrow".parse().unwrap(),
    ));
    club.wait("1d")
        .to(&top[1])
        .says(&format!("you play {} Surname, and you have White", top[2]));
    club.tell(&top[1], &format!("I lost to {}", top[2]));
    club.tell(&top[0], &format!("I lost to {}", top[2]));
    assert!(
        club.ladder(None)
            .champion
            .unwrap()
            .name
            .as_str()
            .starts_with(&top[2])
    );
}
