//! An organiser's commands for the cup and the championship.

use super::{Row, contest, row};
use crate::club::{Format, LooseDate, TournamentKind};
use crate::engine::ContestAdmin;

pub(super) const ROWS: &[Row] = &[
    row(
        "open cup until 1 March",
        "opens the cup, the championship or a knockout championship for entries; add by email, or called and a name",
        "open (?:the |a )?(?<kind>cup|championship|knockout championship),? (?:until|closing(?: on)?) (?<date>.+?)TERMS(?:,? called (?<name>.+))?",
        |line| {
            let word = line.get("kind")?.to_lowercase();
            let kind = if word == "cup" { TournamentKind::Cup } else { TournamentKind::Championship };
            let (format, (play, rate)) =
                (if word == "championship" { Format::AllPlayAll } else { Format::Knockout }, line.terms()?);
            contest(ContestAdmin::Open {
                kind,
                name: line.optional("name", |name| name.parse().ok())?,
                format,
                closes: line.date("date")?,
                play: play.unwrap_or_default(),
                rate,
            })
        },
    ),
    row(
        "entries for the cup: Ann Smith, Bob Jones",
        "enters players from a sign-up sheet",
        "entries for CONTEST: ?(?<names>.+)",
        |line| {
            contest(ContestAdmin::Enter {
                competition: line.competition(),
                members: read_hand_draw(&line.get("names")?.replace(" and ", ",")).concat(),
            })
        },
    ),
    row("", "", "enter WHO (?:in|for) CONTEST", |line| {
        contest(ContestAdmin::Enter { competition: line.competition(), members: vec![line.somebody_else()?] })
    }),
    row(
        "call off the cup",
        "ends a competition before its draw",
        "call off (?<competition>.*(?:cup|championship).*)",
        |line| contest(ContestAdmin::CallOff { competition: line.competition() }),
    ),
    row(
        "estimate Ann Smith at 1400 in the cup",
        "gives a rating to a player who has none",
        "estimate WHO at (?<rating>[0-9]{3,4})(?: (?:in|for) CONTEST)?",
        |line| {
            contest(ContestAdmin::Estimate {
                competition: line.competition(),
                member: line.who(),
                rating: line.get("rating")?.parse().ok()?,
            })
        },
    ),
    row(
        "draw the cup with deadlines 1 April, 1 May",
        "makes the draw by lot; for one made by hand, add a colon and Ann v Bob, Cy v Di",
        "draw CONTEST with deadlines? (?<dates>[^:]+)(?:: ?(?<pairs>.+))?",
        |line| {
            let deadlines =
                line.get("dates")?.replace(" and ", ",").split(',').map(LooseDate::parse).collect::<Option<_>>()?;
            contest(ContestAdmin::Draw {
                competition: line.competition(),
                deadlines,
                seed: None,
                by_hand: line.get("pairs").map(read_hand_draw),
            })
        },
    ),
    row(
        "extend the cup to 8 April for Ann Smith",
        "makes a deadline later; without a name for the whole round, and before the draw for the entries",
        "extend (?:round (?<round>[0-9]{1,2}) of )?CONTEST (?:to|until) (?<date>.+?)(?: for WHO)?",
        |line| {
            let (member, round) =
                (line.get("who").map(str::to_owned), line.optional("round", |round| round.parse().ok())?);
            contest(ContestAdmin::Extend { competition: line.competition(), member, round, until: line.date("date")? })
        },
    ),
    row(
        "award the cup match to Ann Smith because Bob never came",
        "decides a match",
        "award CONTEST (?:match|game) to WHO(?: against OTHER)?(?:BECAUSE)?",
        |line| {
            contest(ContestAdmin::Award {
                competition: line.competition(),
                winner: line.who(),
                opponent: line.get("other").map(str::to_owned),
                reason: line.reason(),
            })
        },
    ),
    row("withdraw Ann Smith from the cup", "takes a player out", "(?:withdraw|remove) WHO from CONTEST", |line| {
        let member = line.somebody_else()?;
        contest(if line.competition().to_lowercase().ends_with("ladder") {
            ContestAdmin::RemoveFromLadder { member }
        } else {
            ContestAdmin::Withdraw { competition: line.competition(), member }
        })
    }),
];

/// `Ann v Bob, Cy`: the matches, each with its names.
pub fn read_hand_draw(text: &str) -> Vec<Vec<String>> {
    let names = |pair: &str| {
        pair.replace(" vs ", " v ")
            .split(" v ")
            .map(|name| name.trim().to_owned())
            .filter(|name| !name.eq_ignore_ascii_case("bye"))
            .collect()
    };
    text.split([',', ';']).filter(|pair| !pair.trim().is_empty()).map(names).collect()
}
