//! What follows from a command, for its preview.

use super::catalogue::{Language, say};
use super::competitions::result_in_full;
use super::games::game_heading;
use super::phrases::{and_list, date};
use crate::club::Score;
use crate::intent::{Consequence, MatchChange};

pub fn consequence(language: Language, consequence: &Consequence) -> String {
    match consequence {
        Consequence::GameBegins([one, other]) => say!(language, "follows-game-begins", one, other),
        Consequence::GameEnds(game, Score::Void) => say!(
            language,
            "follows-game-closed",
            game = game_heading(language, game)
        ),
        Consequence::GameEnds(game, score) => say!(
            language,
            "follows-game-ends",
            game = game_heading(language, game),
            score
        ),
        Consequence::GameReopened(game) => say!(
            language,
            "follows-game-reopened",
            game = game_heading(language, game)
        ),
        Consequence::Deadline {
            game,
            name,
            date: last,
        } => say!(
            language,
            "follows-deadline",
            game,
            name,
            date = date(language, *last)
        ),
        Consequence::InvitationOff([one, other]) => {
            say!(language, "follows-invitation-off", one, other)
        }
        Consequence::AbsenceEnds(name) => say!(language, "follows-absence-ends", name),
        Consequence::LeavesLadder(name) => say!(language, "follows-leaves-ladder", name),
        Consequence::OnRung(name, rung) => say!(language, "follows-on-rung", name, rung),
        Consequence::Result(view) => say!(
            language,
            "follows-result",
            state = view.standing(),
            result = result_in_full(language, view)
        ),
        Consequence::Match {
            title,
            round,
            players: [one, other],
            change,
        } => match change {
            MatchChange::Announced => say!(
                language,
                "follows-match-announced",
                title,
                round,
                one,
                other
            ),
            MatchChange::Replayed => {
                say!(language, "follows-match-replayed", title, round, one, other)
            }
            MatchChange::OddsChanged => {
                say!(language, "follows-odds-changed", title, round, one, other)
            }
            MatchChange::Awarded => {
                say!(language, "follows-match-awarded", title, round, one, other)
            }
            MatchChange::ReplayOff => {
                say!(language, "follows-replay-off", title, round, one, other)
            }
            MatchChange::Off => say!(language, "follows-match-off", title, round, one, other),
        },
        Consequence::Bye { title, round, name } => {
            say!(language, "follows-bye", title, round, name)
        }
        Consequence::Begins(title, players) => say!(language, "follows-begins", title, players),
        Consequence::Withdrawn(title, name) => say!(language, "follows-withdrawn", title, name),
        Consequence::Over(title, winners) => say!(
            language,
            "follows-over",
            title,
            count = winners.len(),
            winners = and_list(language, winners)
        ),
        Consequence::Reopened(title) => say!(language, "follows-reopened", title),
    }
}
