//! A tournament and its matches, each in a sentence.

use crate::club::WhiteIs;
use crate::referee::{MatchView, TournamentView};
use crate::text;
use crate::text::{Language, say};

/// How it stands, in a sentence.
pub fn state(language: Language, view: &TournamentView) -> String {
    if let Some(outcome) = text::outcome(language, view) {
        return outcome;
    }
    let under_way = view
        .rounds
        .iter()
        .find(|(_, matches)| matches.iter().any(|own| !own.is_over));
    let Some((round, matches)) = under_way else {
        return say!(
            language,
            "page-tournament-entries",
            entrants = view.entrants.len(),
            date = text::short_date(language, view.closes)
        );
    };
    let open = matches.iter().filter(|own| !own.is_over);
    match open.filter_map(|own| own.deadline).min() {
        Some(date) => say!(
            language,
            "page-tournament-under-way-until",
            round,
            date = text::short_date(language, date)
        ),
        None => say!(language, "page-tournament-under-way", round),
    }
}

/// K3, in a few words.
pub fn odds(language: Language, own: &MatchView) -> Option<String> {
    let (handicap, [Some(one), Some(other)]) = (own.handicap?, &own.players) else {
        return None;
    };
    let (band, names) = (handicap.band(), [&one.name, &other.name]);
    let at = handicap.white().unwrap_or(0);
    let (white, black) = (names[at], names[1 - at]);
    let (has_two_moves, pieces) = (band.double_move, text::missing_pieces(language, band));
    Some(match band.white {
        _ if band.taken_off.is_empty() => say!(language, "page-odds", white, has_two_moves),
        WhiteIs::Higher => say!(
            language,
            "page-odds-white-gives",
            white,
            has_two_moves,
            pieces
        ),
        _ => say!(
            language,
            "page-odds-black-gives",
            white,
            has_two_moves,
            black,
            pieces
        ),
    })
}

/// The matches that can be played now, each in a sentence. An all-play-all has only its earliest round here.
pub fn waiting(language: Language, view: &TournamentView) -> Vec<String> {
    let is_ready = |own: &&MatchView| !own.is_over && own.players.iter().all(Option::is_some);
    let rounds = view
        .rounds
        .iter()
        .filter(|(_, matches)| matches.iter().any(|own| is_ready(&own)));
    let matches = rounds
        .take(if !view.format.has_table() {
            usize::MAX
        } else {
            1
        })
        .flat_map(|(_, matches)| matches);
    matches
        .filter(is_ready)
        .map(|own| fixture(language, own))
        .collect()
}

/// A match that is to be played, with its deadline and its odds. Empty until both its players are known.
pub fn fixture(language: Language, own: &MatchView) -> String {
    let [Some(one), Some(other)] = &own.players else {
        return String::new();
    };
    let (one, other) = (&one.name, &other.name);
    let pairing = match own.deadline {
        Some(date) => say!(
            language,
            "page-fixture-until",
            one,
            other,
            date = text::short_date(language, date)
        ),
        None => say!(language, "page-fixture", one, other),
    };
    text::paragraph([pairing].into_iter().chain(odds(language, own)))
}
