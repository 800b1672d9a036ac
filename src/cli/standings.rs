//! How the competitions are printed, as text and as JSON.

use serde_json::{Value, json};

use super::table::{grid, table};
use crate::club::{RoundName, TournamentKind};
pub use crate::files::tournament_json;
use crate::referee::{LadderView, MatchView, ResultView, TableLine, TournamentView};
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
    if view.rounds.is_empty() {
        let names: Vec<&str> = view
            .entrants
            .iter()
            .map(|entrant| entrant.name.as_str())
            .collect();
        let entered = format!(
            "Entries {} on {}. Entered ({}): {}",
            if view.have_entries_closed {
                "closed"
            } else {
                "close"
            },
            view.closes,
            names.len(),
            names.join(", ")
        );
        if view.winners.is_none() {
            parts.push(entered);
        }
        return parts.join("\n");
    }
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
    if !view.table.is_empty() {
        let heading = ["PLACE", "PLAYER"]
            .map(str::to_owned)
            .into_iter()
            .chain((1..=view.table.len()).map(|number| number.to_string()))
            .chain(["POINTS", "SB"].map(str::to_owned));
        let row = |(at, line): (usize, &TableLine)| {
            let scores = line.scores.iter().enumerate().map(|(column, score)| {
                score.map_or(if column == at { "x" } else { "." }.to_owned(), points)
            });
            [line.place.to_string(), line.member.name.to_string()]
                .into_iter()
                .chain(scores)
                .chain([points(line.points), line.tie_break.to_f64().to_string()])
                .collect()
        };
        parts.push(grid(
            &[heading.collect()]
                .into_iter()
                .chain(view.table.iter().enumerate().map(row))
                .collect::<Vec<Vec<String>>>(),
        ));
    }
    parts.push(match (view.seed_of_draw(), view.kind) {
        (Some(seed), _) => format!("The seed of the draw was {seed}."),
        (None, TournamentKind::PlayOff(_)) => "The ladder's order gave the draw.".to_owned(),
        (None, _) => "The draw was made by hand.".to_owned(),
    });
    parts.join("\n\n")
}
