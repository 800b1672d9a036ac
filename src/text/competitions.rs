//! The words for results, tournaments and handicaps that mails and pages share.

use fluent_bundle::FluentValue;
use shakmaty::Board;

use super::catalogue::{Argument, Language, say};
use super::phrases::{and_list, or_list, short_date};
use crate::club::{Band, Grounds, HalfPoints, Name, RatingKind, RoundName, Tier, Title};
use crate::referee::{Honour, Reach, ResultView, TournamentView};

/// "the b1 knight and the d1 queen". It is empty where nothing comes off.
pub fn missing_pieces(language: Language, band: Band) -> String {
    let pieces = band.taken_off.iter().filter_map(|&square| {
        let piece = Board::default().role_at(square)?;
        Some(say!(
            language,
            "odds-missing-piece",
            square = square.to_string(),
            piece
        ))
    });
    and_list(language, pieces)
}

/// "rapid".
pub fn rating_kind(language: Language, kind: RatingKind) -> String {
    say!(language, "rating-kind", kind)
}

/// "Bronze".
pub fn tier(language: Language, tier: Tier) -> String {
    say!(language, "tier-name", tier)
}

/// Half points as `2½`, which is the same in every language.
pub fn points(HalfPoints(halves): HalfPoints) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// "Ann Archer beat Bob Baker", as a row of a table. A sentence selects on the result's outcome itself.
pub fn result_line(language: Language, result: &ResultView) -> String {
    let [first, second] = result.players.each_ref().map(|player| &player.name);
    say!(
        language,
        "result-line",
        outcome = result.outcome,
        first,
        second
    )
}

/// Who has won a tournament that is over.
pub fn outcome(language: Language, view: &TournamentView) -> Option<String> {
    let name = &view.title;
    Some(match view.winners.as_deref()? {
        [] if view.rounds.is_empty() => say!(language, "outcome-called-off", name),
        [] if let Some(teams) = &view.teams => {
            let ([ours, theirs], [our_points, their_points]) = (&teams.clubs, teams.score);
            let (winner, loser) = if our_points > their_points {
                (ours, theirs)
            } else {
                (theirs, ours)
            };
            let (high, low) = (
                points(our_points.max(their_points)),
                points(our_points.min(their_points)),
            );
            say!(
                language,
                "outcome-match",
                is_drawn = our_points == their_points,
                name,
                winner,
                loser,
                high,
                low
            )
        }
        [] => say!(language, "outcome-no-winner", name),
        [winner] => say!(language, "outcome-won", winner = winner.name, name),
        several => {
            let winners = and_list(language, several.iter().map(|winner| &winner.name));
            say!(language, "outcome-shared", winners, name)
        }
    })
}

pub fn title(language: Language, title: &Title) -> String {
    match title {
        Title::Ladder => say!(language, "title-ladder"),
        Title::PlayOff { season } => say!(language, "title-play-off", season),
        Title::Named(name) => name.clone(),
    }
}

pub fn round(language: Language, round: RoundName) -> String {
    match round {
        RoundName::Round(number) => say!(language, "round-numbered", number),
        RoundName::SemiFinal => say!(language, "round-semi-final"),
        RoundName::Final => say!(language, "round-final"),
    }
}

impl Argument for Title {
    fn value(&self, language: Language) -> FluentValue<'_> {
        title(language, self).into()
    }
}

impl Argument for RoundName {
    fn value(&self, language: Language) -> FluentValue<'_> {
        round(language, *self).into()
    }
}

/// "Ann Archer beat Bob Baker on 5 January 2027 (Ladder)".
pub fn result_in_full(language: Language, result: &ResultView) -> String {
    let [first, second] = result.players.each_ref().map(|player| &player.name);
    let words = say!(
        language,
        "result-in-full",
        outcome = result.outcome,
        first,
        second,
        date = short_date(language, result.date),
        competition = result.competition
    );
    match result.white {
        Some(id) => say!(
            language,
            "result-with-white",
            result = words,
            white = result.player(id).name
        ),
        None => words,
    }
}

/// Who has disputed a result and why, for organisers.
pub fn dispute(language: Language, result: &ResultView) -> Option<String> {
    let dispute = result.dispute.as_ref()?;
    let name = &result.player(dispute.by).name;
    Some(match &dispute.grounds {
        None => say!(language, "dispute-unexplained", name),
        Some(Grounds::Words(words)) => say!(language, "dispute-in-words", name, words),
        Some(Grounds::Account(told)) => {
            let [first, second] = told.players.map(|id| &result.player(id).name);
            say!(
                language,
                "dispute-by-account",
                name,
                outcome = told.outcome,
                first,
                second
            )
        }
    })
}

/// What one of the rules' numbers counts, as the label of a row.
pub fn rule_name(language: Language, rule: &str) -> String {
    say!(language, "rule-name", rule)
}

/// The competition in a line of the roll of honour.
pub fn honour_title(language: Language, honour: &Honour) -> String {
    match honour.season {
        Some(season) => say!(language, "honour-ladder", season),
        None => title(language, &honour.title),
    }
}

/// What an opponent has chosen to show of themselves, if anything.
pub fn contact_details(language: Language, name: &Name, reach: &Reach) -> Option<String> {
    let details = reach
        .address
        .iter()
        .map(ToString::to_string)
        .chain(reach.phone.iter().map(ToString::to_string));
    let details = or_list(language, details);
    (!details.is_empty()).then(|| say!(language, "reach-details", name, details))
}
