//! How the competitions are printed, as text and as JSON.

use serde_json::{Value, json};

use super::table::{grid, table};
use crate::chess::Letters;
use crate::club::{ClockRules, HalfPoints, RoundName, TournamentKind};
pub use crate::files::tournament_json;
use crate::referee::{LadderView, MatchView, RatingLine, ResultView, TournamentView};
use crate::text::{self, Language, outcome, points};

pub fn ladder_text(view: &LadderView) -> String {
    let state = match (view.started_on, view.ended_on, &view.champion) {
        (None, ..) => "has not started; these have entered".to_owned(),
        (Some(first), None, _) => format!(
            "since {first}{}",
            view.play_off_on
                .map(|date| format!(", with the play-off on {date}"))
                .unwrap_or_default()
        ),
        (Some(first), Some(last), champion) => format!(
            "{first} to {last}{}",
            champion
                .as_ref()
                .map(|champion| format!(", won by {}", champion.name))
                .unwrap_or_default()
        ),
    };
    let rows = (1..).zip(&view.rungs).map(|(number, rung)| {
        let targets: Vec<String> = rung
            .may_challenge
            .iter()
            .filter_map(|&id| Some(view.rung_of(id)?.to_string()))
            .collect();
        [
            format!("{number}"),
            rung.member.name.to_string(),
            rung.games.to_string(),
            if rung.active {
                targets.join(" ")
            } else {
                "(inactive)".to_owned()
            },
        ]
    });
    format!(
        "Season {}: {state}\n{}",
        view.season,
        table(
            ["RUNG", "PLAYER", "GAMES", "MAY CHALLENGE"],
            rows,
            "Nobody."
        )
    )
}

pub fn results_text(results: &[ResultView]) -> String {
    let row = |result: &ResultView| {
        [
            result.id.to_string(),
            result.date.to_string(),
            result.competition.to_string(),
            text::result_line(Language::ENGLISH, result),
            result.standing().to_owned(),
            result.reason.clone().unwrap_or_default(),
        ]
    };
    table(
        ["ID", "DATE", "COMPETITION", "RESULT", "STATE", "REASON"],
        results.iter().map(row),
        "There are no results.",
    )
}

pub fn result_json(result: &ResultView) -> Value {
    json!({
        "id": result.id,
        "competition": result.competition.to_string(),
        "date": result.date,
        "players": result.players,
        "outcome": result.outcome,
        "white": result.white,
        "state": result.standing(),
        "reason": result.reason,
    })
}

pub fn tournament_text(view: &TournamentView) -> String {
    let mut parts =
        vec![outcome(Language::ENGLISH, view).unwrap_or_else(|| view.title.to_string())];
    let terms = text::event_terms(
        Language::ENGLISH,
        ClockRules::default(),
        Letters::English,
        &view.terms,
    );
    parts.extend((!terms.is_empty()).then(|| textwrap::fill(&text::paragraph(terms), 100)));
    if view.rounds.is_empty() {
        let names: Vec<&str> = view
            .entrants
            .iter()
            .map(|entrant| entrant.name.as_str())
            .collect();
        let verb = if view.have_entries_closed {
            "closed"
        } else {
            "close"
        };
        let closing = view
            .closes
            .map(|date| format!("Entries {verb} on {date}. "))
            .unwrap_or_default();
        if view.winners.is_none() {
            parts.push(format!(
                "{closing}Entered ({}): {}",
                names.len(),
                names.join(", ")
            ));
        }
        return parts.join("\n");
    }
    parts.extend(
        view.teams
            .as_ref()
            .map(|teams| text::team_score(Language::ENGLISH, teams)),
    );
    let row = |round: &RoundName, own: &MatchView| {
        let odds = own
            .handicap
            .map(|handicap| format!("{} v {}", handicap.0[0].value, handicap.0[1].value));
        let games = own
            .games
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ");
        [
            round.to_string(),
            text::match_line(Language::ENGLISH, own),
            own.deadline
                .map(|date| date.to_string())
                .unwrap_or_default(),
            odds.unwrap_or_default(),
            games,
            text::paragraph(text::match_terms(Language::ENGLISH, own)),
        ]
    };
    let rows = view
        .rounds
        .iter()
        .flat_map(|(round, matches)| matches.iter().map(move |own| row(round, own)));
    parts.push(table(
        [
            "ROUND",
            "MATCH",
            "DEADLINE",
            "RATINGS",
            "GAMES",
            "NEXT GAME",
        ],
        rows,
        "",
    ));
    if !view.table.is_empty() && view.teams.is_none() {
        parts.push(table_text(view));
    }
    parts.extend(match (view.seed_of_draw(), view.kind) {
        _ if view.teams.is_some() || view.swiss.is_some() => None,
        (Some(seed), _) => Some(format!("The seed of the draw was {seed}.")),
        (None, TournamentKind::PlayOff(_)) => Some("The ladder's order gave the draw.".to_owned()),
        (None, _) => Some("The draw was made by hand.".to_owned()),
    });
    parts.join("\n\n")
}

fn table_text(view: &TournamentView) -> String {
    let mut heading = vec!["PLACE".to_owned(), "PLAYER".to_owned()];
    heading.extend((1..=view.table[0].scores.len()).map(|number| number.to_string()));
    heading.push("POINTS".to_owned());
    heading.extend(
        view.terms
            .tie_breaks
            .iter()
            .map(|own| own.code().to_owned()),
    );
    let mut rows = vec![heading];
    for (at, line) in view.table.iter().enumerate() {
        let score = |(column, score): (usize, &Option<HalfPoints>)| {
            score.map_or(if column == at { "x" } else { "." }.to_owned(), points)
        };
        let mut row = vec![line.place.to_string(), line.member.name.to_string()];
        row.extend(line.scores.iter().enumerate().map(score));
        row.push(points(line.points));
        row.extend(
            line.tie_breaks
                .iter()
                .map(|value| value.to_f64().to_string()),
        );
        rows.push(row);
    }
    grid(&rows)
}

pub fn tournaments_text(views: &[TournamentView]) -> String {
    let row = |view: &TournamentView| {
        let state = match (view.terms.list, view.rounds.is_empty()) {
            _ if let Some(outcome) = outcome(Language::ENGLISH, view) => outcome,
            (Some(list), _) => format!("standing list of {}", list.size),
            (None, true) => "not started".to_owned(),
            (None, false) => "under way".to_owned(),
        };
        [
            view.id.to_string(),
            view.title.to_string(),
            view.format.name().to_owned(),
            view.entrant_count.to_string(),
            state,
        ]
    };
    table(
        ["ID", "NAME", "FORMAT", "PLAYERS", "STATE"],
        views.iter().rev().map(row),
        "There are no events.",
    )
}

pub fn ratings_text(lines: &[RatingLine]) -> String {
    let row = |line: &RatingLine| {
        [
            line.member.name.to_string(),
            line.rating.to_string(),
            line.deviation.to_string(),
            line.games.to_string(),
        ]
    };
    table(
        ["PLAYER", "RATING", "DEVIATION", "GAMES"],
        lines.iter().map(row),
        "There are no members.",
    )
}
