//! A tournament and its matches, each in a sentence.

use crate::club::{Date, Format, WhiteIs};
use crate::mail::write::outcome;
use crate::referee::{MatchView, TournamentView};

pub fn day(date: Date) -> String {
    date.format("%-d %B %Y").to_string()
}

/// How it stands, in a sentence.
pub fn state(view: &TournamentView) -> String {
    let under_way = view
        .rounds
        .iter()
        .find(|(_, matches)| matches.iter().any(|own| !own.is_over));
    outcome(view).unwrap_or_else(|| match under_way {
        Some((name, matches)) => {
            let by = matches
                .iter()
                .filter(|own| !own.is_over)
                .filter_map(|own| own.deadline)
                .min();
            format!(
                "Under way: {name}{}.",
                by.map(|date| format!(", to be finished by {}", day(date)))
                    .unwrap_or_default()
            )
        }
        None => format!(
            "{} entered so far. The last date for entries is {}.",
            view.entrants.len(),
            day(view.closes)
        ),
    })
}

/// K3, in a few words.
pub fn odds(own: &MatchView) -> Option<String> {
    let (handicap, [Some(one), Some(other)]) = (own.handicap?, &own.players) else {
        return None;
    };
    let (band, names) = (handicap.band(), [&one.name, &other.name]);
    let white = handicap.white().unwrap_or(0);
    let given = match band.white {
        _ if band.taken_off.is_empty() => String::new(),
        WhiteIs::Higher => format!(", without {}", band.pieces()),
        _ => format!(". {} plays without {}", names[1 - white], band.pieces()),
    };
    Some(format!(
        "{} has White{}{given}.",
        names[white],
        if band.double_move {
            " and two moves"
        } else {
            ""
        }
    ))
}

/// The matches that can be played now, each in a sentence. An all-play-all has only its earliest round here.
pub fn waiting(view: &TournamentView) -> Vec<String> {
    let is_ready = |own: &&MatchView| !own.is_over && own.players.iter().all(Option::is_some);
    let rounds = view
        .rounds
        .iter()
        .filter(|(_, matches)| matches.iter().any(|own| is_ready(&own)));
    let matches = rounds
        .take(if view.format == Format::Knockout {
            usize::MAX
        } else {
            1
        })
        .flat_map(|(_, matches)| matches);
    matches.filter(is_ready).map(fixture).collect()
}

/// A match that is to be played, with its deadline and its odds.
pub fn fixture(own: &MatchView) -> String {
    let by = own
        .deadline
        .map(|date| format!(", by {}", day(date)))
        .unwrap_or_default();
    format!("{own}{by}. {}", odds(own).unwrap_or_default())
        .trim_end()
        .to_owned()
}
