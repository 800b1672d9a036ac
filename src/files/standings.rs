//! A tournament as JSON, for the command line and the website alike.

use serde_json::{Value, json};

use crate::club::HalfPoints;
use crate::referee::{MatchView, TableLine, TournamentView};

pub fn tournament_json(view: &TournamentView) -> Value {
    let own = |own: &MatchView| {
        let ratings = own.handicap.map(|handicap| handicap.0.map(|used| json!({ "value": used.value, "kind": used.source.map(|(kind, _)| kind), "month": used.source.map(|(_, month)| month) })));
        json!({ "players": own.players, "winner": own.winner, "over": own.is_over, "deadline": own.deadline, "games": own.games, "results": own.results, "ratings": ratings })
    };
    let line = |line: &TableLine| {
        let scores: Vec<_> = line
            .scores
            .iter()
            .map(|score| score.map(HalfPoints::to_f64))
            .collect();
        json!({ "place": line.place, "member": line.member, "points": line.points.to_f64(), "sonneborn_berger": line.tie_break.to_f64(), "scores": scores })
    };
    json!({
        "id": view.id,
        "name": view.title.to_string(),
        "format": view.format,
        "play": view.play,
        "closes": view.closes,
        "entrants": view.entrants,
        "seed": view.seed,
        "over": view.winners.is_some(),
        "winner": view.winners.as_ref().filter(|winners| winners.len() == 1).and_then(|winners| winners.first()),
        "winners": view.winners.as_deref().unwrap_or_default(),
        "rounds": view.rounds.iter().map(|(_, matches)| matches.iter().map(own).collect::<Value>()).collect::<Value>(),
        "table": view.table.iter().map(line).collect::<Value>(),
    })
}
