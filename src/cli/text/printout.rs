//! What the text of every reply shares: times, lists and lines about games.

use crate::club::{Club, Time};
use crate::referee::GameLine;

pub struct Printout<'a> {
    pub club: &'a Club,
}

pub fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

impl Printout<'_> {
    pub fn time(&self, time: Time) -> String {
        self.club
            .zone
            .local(time)
            .format("%Y-%m-%d %H:%M %Z")
            .to_string()
    }

    pub fn game_lines(&self, games: &[GameLine]) -> String {
        let line = |game: &GameLine| match game.deadline.filter(|_| game.is_to_move) {
            Some(deadline) => {
                format!(
                    "game {} against {} (to move by {})",
                    game.id,
                    game.opponent.name,
                    self.time(deadline)
                )
            }
            None => format!("game {} against {}", game.id, game.opponent.name),
        };
        joined(games.iter().map(line))
    }
}
