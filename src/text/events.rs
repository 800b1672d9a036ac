//! The words for events that mails, pages and the command line share.

use super::catalogue::Language;
use super::competitions::points;
use super::phrases::{and_list, comma_list, date, days, paragraph};
use super::time_controls::{rate, rate_explained};
use crate::chess::{Letters, Opening};
use crate::club::{ClaimedResult, ClockRules, Name, NoPairing, RatingClass, TieBreak, Zone};
use crate::referee::{
    AdjudicationView, EventTerms, GameView, Irregularity, Person, RoundProposal, TeamsView,
    TournamentView,
};
use crate::text::say;

/// How an event is played, a sentence or two for each thing that a player should know.
pub fn event_terms(
    language: Language,
    rules: ClockRules,
    letters: Letters,
    terms: &EventTerms,
) -> Vec<String> {
    let is_by_email = terms.rate.is_some();
    let sentences = [
        terms
            .against
            .as_ref()
            .map(|club| say!(language, "terms-against", club)),
        terms
            .list
            .map(|list| say!(language, "terms-list", size = list.size)),
        terms
            .list
            .and_then(|list| rating_class(language, list.class))
            .map(|class| say!(language, "terms-class", class)),
        terms
            .rounds
            .map(|rounds| say!(language, "terms-rounds", rounds)),
        terms
            .half_point_byes
            .map(|byes| say!(language, "terms-byes", byes)),
        terms.is_double.then(|| say!(language, "terms-double")),
        terms.rate.map(|own| {
            paragraph([
                say!(language, "terms-rate", rate = rate(language, own, rules)),
                rate_explained(language, own, rules),
            ])
        }),
        opening(language, letters, &terms.opening),
        terms.ends.map(|ends| {
            say!(
                language,
                "terms-ends",
                date = date(language, ends),
                is_by_email
            )
        }),
        terms
            .span_days
            .map(|span| say!(language, "terms-span", span = days(language, span.into()))),
        (terms.hidden_moves > 0)
            .then(|| say!(language, "terms-hidden", moves = terms.hidden_moves)),
    ];
    sentences.into_iter().flatten().collect()
}

fn opening(language: Language, letters: Letters, opening: &Opening) -> Option<String> {
    Some(match opening {
        Opening::Usual => return None,
        Opening::Moves(_) => say!(
            language,
            "opening-moves",
            moves = letters.spell(&opening.line().ok()?.score().join(" "))
        ),
        Opening::Position(_) => say!(language, "opening-position"),
        Opening::Chess960 => say!(language, "opening-chess960"),
    })
}

/// Why a game's pieces do not stand as usual, if its event has set them.
pub fn opening_note(language: Language, letters: Letters, view: &GameView) -> Option<String> {
    let set = match view.set_plies {
        _ if view.start.is_chess960 => Opening::Chess960,
        0 => Opening::Usual,
        count => Opening::Moves(view.moves.iter().take(count).cloned().collect()),
    };
    opening(language, letters, &set)
}

/// "1500 to 1799". There is none for a class that takes everybody.
pub fn rating_class(language: Language, class: RatingClass) -> Option<String> {
    Some(match (class.lowest, class.highest) {
        (None, None) => return None,
        (Some(lowest), None) => say!(language, "class-from", lowest),
        (None, Some(highest)) => say!(language, "class-up-to", highest),
        (Some(lowest), Some(highest)) => say!(language, "class-between", lowest, highest),
    })
}

/// There is nothing to say of a tournament that has none.
pub fn tie_breaks(language: Language, tie_breaks: &[TieBreak]) -> Option<String> {
    let name = |own: &TieBreak| {
        say!(
            language,
            "tie-break-name",
            code = own.code().replace('/', "-"),
            letters = own.code()
        )
    };
    (!tie_breaks.is_empty()).then(|| {
        say!(
            language,
            "tie-breaks",
            names = comma_list(language, tie_breaks.iter().map(name))
        )
    })
}

/// "Example Chess Club 2½, Ashford 1½".
pub fn team_score(language: Language, teams: &TeamsView) -> String {
    let ([ours, theirs], [our_points, their_points]) = (&teams.clubs, teams.score.map(points));
    say!(
        language,
        "team-score",
        ours,
        our_points,
        theirs,
        their_points
    )
}

/// How the entries stand, before the start.
pub fn entries(language: Language, view: &TournamentView) -> String {
    let count = view.entrant_count;
    match (view.terms.list, view.closes) {
        _ if view.have_entries_closed => say!(language, "progress-entries-closed", count),
        (Some(list), _) => say!(language, "entries-waiting", count, size = list.size),
        (None, Some(closes)) => paragraph([
            say!(language, "progress-entered", count),
            say!(
                language,
                "progress-entries-close",
                date = date(language, closes)
            ),
        ]),
        (None, None) => say!(language, "progress-entered", count),
    }
}

/// E4: what a game that is being adjudicated waits for.
pub fn adjudication(language: Language, zone: Zone, view: AdjudicationView) -> String {
    let Some(until) = view.claims_until else {
        return say!(language, "adjudication-with-organisers");
    };
    let own = view
        .claims_win
        .map(|is_win| say!(language, "adjudication-own-claim", is_win));
    paragraph(
        [say!(
            language,
            "adjudication-claims-until",
            until = super::phrases::time(language, until, zone)
        )]
        .into_iter()
        .chain(own),
    )
}

pub fn no_pairing(language: Language, reason: NoPairing) -> String {
    match reason {
        NoPairing::Rematch => say!(language, "no-pairing-rematch"),
        NoPairing::Bye => say!(language, "no-pairing-bye"),
        NoPairing::Colours => say!(language, "no-pairing-colours"),
        NoPairing::TooFew => say!(language, "no-pairing-too-few"),
    }
}

/// E8: White is first, and a player alone has the bye.
pub fn proposed_board(language: Language, players: &[Person]) -> String {
    match players {
        [white, black] => say!(
            language,
            "match-to-play",
            one = white.name,
            other = black.name
        ),
        alone => say!(
            language,
            "match-bye",
            winner = and_list(language, alone.iter().map(|own| &own.name))
        ),
    }
}

/// E8: who is in none of the pairings that wait, and why.
pub fn those_left_out(language: Language, proposal: &RoundProposal) -> Vec<String> {
    let names = |people: &[Person]| {
        (!people.is_empty()).then(|| and_list(language, people.iter().map(|own| &own.name)))
    };
    let away = names(&proposal.away).map(|names| say!(language, "round-those-away", names));
    let on_leave =
        names(&proposal.on_leave).map(|names| say!(language, "round-those-on-leave", names));
    away.into_iter().chain(on_leave).collect()
}

pub fn irregularity(language: Language, irregularity: &Irregularity) -> String {
    match irregularity {
        Irregularity::Rematch { one, other } => say!(language, "irregular-rematch", one, other),
        Irregularity::SecondBye(name) => say!(language, "irregular-second-bye", name),
        Irregularity::SeveralByes(names) => say!(
            language,
            "irregular-several-byes",
            names = and_list(language, names)
        ),
        Irregularity::Away(name) => say!(language, "irregular-away", name),
        Irregularity::Colour(name) => say!(language, "irregular-colour", name),
    }
}

/// E4: what a player has claimed.
pub fn claim(language: Language, name: &Name, claimed: Option<&ClaimedResult>) -> String {
    match claimed {
        Some(own) => say!(language, "adjudication-claim", name, is_win = own.is_win),
        None => say!(language, "adjudication-no-claim", name),
    }
}
