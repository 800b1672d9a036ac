//! An organiser's commands for games by email (G3).

use super::{Row, admin, row};
use crate::club::{Rate, Span};
use crate::engine::Admin;

pub(super) const ROWS: &[Row] = &[
    row(
        "new game Ann Smith v Bob Jones",
        "starts a game, with White first; a number at the end sets the days",
        "(?:new|start) game:? WHO (?:vs?\\.?|versus|against) OTHER(?:,? (?<rate>[0-9]{1,3})(?: days?)?)?",
        |line| {
            admin(Admin::NewGame {
                white: line.who(),
                black: line.other(),
                rate: line.optional("rate", |rate| rate.parse().ok().map(Rate))?,
                fen: None,
            })
        },
    ),
    row(
        "undo game 17 because of a slip",
        "takes back the last move or ending",
        "undo (?:(?<plies>[0-9]{1,3}) moves? )?(?:in )?GAME(?:BECAUSE)?",
        |line| {
            admin(Admin::Undo {
                game: line.game()?,
                plies: line.optional("plies", |plies| plies.parse().ok())?,
                reason: line.reason(),
            })
        },
    ),
    row(
        "give Ann Smith 5 days in game 17 because of flu",
        "adds to a player's time",
        "give WHO (?<count>[0-9]{1,3}) (?<unit>day|hour)s? (?:more )?in GAME(?:BECAUSE)?",
        |line| {
            let unit = if line.get("unit")?.eq_ignore_ascii_case("day") { Span::DAY } else { Span::HOUR };
            admin(Admin::GiveTime {
                game: line.game()?,
                player: line.who(),
                span: unit * line.get("count")?.parse().ok()?,
                reason: line.reason(),
            })
        },
    ),
    row(
        "reinstate game 17 because of flu",
        "reopens a game that was lost on time",
        "reinstate GAME(?:BECAUSE)?",
        |line| admin(Admin::Reinstate { game: line.game()?, reason: line.reason() }),
    ),
    row(
        "set result of game 17 to 1-0 because Bob has left",
        "decides a game; draw and void work too",
        "set (?:the )?result (?:of |in )?GAME (?:to )?(?<score>1-0|0-1|1/2-1/2|½-½|draw|void)(?:BECAUSE)?",
        |line| {
            admin(Admin::SetResult {
                game: line.game()?,
                score: line.get("score")?.parse().ok()?,
                reason: line.reason(),
            })
        },
    ),
];
