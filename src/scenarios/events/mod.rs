//! E1 to E9. The organiser does everything by mail.

mod adjudication;
mod matches;
mod sections;
mod swiss;

use super::club::Sent;
use super::*;
use crate::chess::Side;
use crate::club::{GameId, Score};
use crate::dialogue::{Answer, Query};
use crate::intent::Instruction;
use crate::referee::TournamentView;

impl TestClub {
    /// Writes a command, and says yes to its preview.
    #[track_caller]
    fn organise(&mut self, words: &str) -> Sent {
        let asked = self.write(OLIVE, words);
        asked.are("Olive question");
        self.reply_to(asked.to(OLIVE), "yes")
    }

    fn event(&self, name: &str) -> Box<TournamentView> {
        let Answer::Tournament(view) = self.query(&Query::Tournament(name.into())) else {
            panic!("not a tournament")
        };
        view
    }

    /// Opens the event “Spring”, and starts it with Ann, Bob and Cy.
    fn with_section(options: &str) -> Self {
        let mut club = Self::new();
        club.organise(&format!("open section Spring, {options}"));
        club.organise("entries for Spring: Ann, Bob, Cy");
        club.organise("start Spring");
        club
    }

    /// First names, White first.
    fn players(&self, game: u32) -> [String; 2] {
        let view = self.game(game);
        Side::BOTH.map(|side| {
            view.players[side]
                .name
                .as_str()
                .split(' ')
                .next()
                .unwrap()
                .to_owned()
        })
    }

    fn rule(&mut self, game: u32, score: Score) -> Sent {
        self.admin(Instruction::SetResult {
            game: GameId(game),
            score,
            reason: "So it is".into(),
        })
    }
}
