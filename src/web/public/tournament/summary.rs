//! A tournament and its matches, each in a sentence.

use crate::club::Play;
use crate::referee::{MatchView, TournamentView};
use crate::text;
use crate::text::{Language, say};

/// How it stands, in a sentence.
pub fn state(language: Language, view: &TournamentView) -> String {
    if let Some(outcome) = text::outcome(language, view) {
        return outcome;
    }
    if view.rounds.is_empty() {
        return text::entries(language, view);
    }
    if view.format.starts_at_once() {
        let score = view.teams.as_ref().map(|teams| {
            say!(
                language,
                "page-event-score",
                score = text::team_score(language, teams)
            )
        });
        let until = view.terms.ends.map(|date| {
            say!(
                language,
                "page-event-until",
                date = text::short_date(language, date)
            )
        });
        return text::paragraph(score.into_iter().chain(until));
    }
    if let Some(swiss) = &view.swiss {
        let next = swiss
            .next_round
            .and_then(|round| swiss.dates.get(round))
            .filter(|_| view.play == Play::Board);
        let next = next.map(|&date| {
            say!(
                language,
                "page-event-next-round",
                date = text::date(language, date)
            )
        });
        return text::paragraph(
            [say!(
                language,
                "page-event-rounds",
                paired = view.rounds.len(),
                rounds = swiss.dates.len()
            )]
            .into_iter()
            .chain(next),
        );
    }
    let under_way = view
        .rounds
        .iter()
        .find(|(_, matches)| matches.iter().any(|own| !own.is_over));
    let Some((round, matches)) = under_way else {
        return text::entries(language, view);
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
