//! A tournament and its matches, each in a sentence.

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
        return entries(language, view);
    };
    match MatchView::deadline_of_round(matches) {
        Some(date) => say!(
            language,
            "page-tournament-under-way-until",
            round,
            date = text::short_date(language, date)
        ),
        None => say!(language, "page-tournament-under-way", round),
    }
}

fn entries(language: Language, view: &TournamentView) -> String {
    let (count, date) = (view.entrant_count, text::short_date(language, view.closes));
    if view.have_entries_closed {
        say!(language, "progress-entries-closed", count)
    } else {
        say!(language, "page-tournament-entries", count, date)
    }
}

/// The matches that their players have been told to play, each in a sentence.
pub fn waiting(language: Language, view: &TournamentView) -> Vec<String> {
    view.matches()
        .filter(|own| own.is_under_way() && own.hitch.is_none())
        .map(|own| fixture(language, own))
        .collect()
}

/// A match that is to be played, with its deadline and its terms. Empty until both its players are known.
pub fn fixture(language: Language, own: &MatchView) -> String {
    let Some([one, other]) = own.opponents() else {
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
    text::paragraph(
        [pairing]
            .into_iter()
            .chain(text::match_terms(language, own)),
    )
}
