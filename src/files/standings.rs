//! A tournament as JSON, for the command line and the website alike.

use serde_json::{Value, json};

use crate::club::{ClockRules, HalfPoints, RatingUsed, RoundName};
use crate::referee::{MatchView, TableLine, TeamsView, TournamentView};

pub fn tournament_json(view: &TournamentView) -> Value {
    let round = |(_, matches): &(RoundName, Vec<MatchView>)| -> Value {
        matches.iter().map(match_json).collect()
    };
    let score = |teams: &TeamsView| json!({ "home": teams.score[0].to_f64(), "away": teams.score[1].to_f64() });
    let winners = view.winners.as_deref().unwrap_or_default();
    json!({
        "id": view.id,
        "name": view.title.to_string(),
        "format": view.format,
        "play": view.play,
        "closes": view.closes,
        "entrants": view.entrants,
        "seed": view.seed,
        "over": view.winners.is_some(),
        "winner": winners.first().filter(|_| winners.len() == 1),
        "winners": winners,
        "rounds": view.rounds.iter().map(round).collect::<Value>(),
        "table": view.table.iter().map(line_json).collect::<Value>(),
        "games": view.matches().flat_map(|own| &own.games).collect::<Vec<_>>(),
        "clock": view.terms.rate.map(|rate| rate.notation(ClockRules::default())),
        "ends": view.terms.ends,
        "size": view.terms.list.map(|list| list.size),
        "tie_breaks": view.terms.tie_breaks.iter().map(|own| own.code()).collect::<Vec<_>>(),
        "against": view.terms.against,
        "score": view.teams.as_ref().map(score),
        "round_dates": view.swiss.as_ref().map(|swiss| &swiss.dates),
    })
}

fn match_json(view: &MatchView) -> Value {
    let rating = |used: RatingUsed| {
        let (kind, month) = used.source.unzip();
        json!({ "value": used.value, "kind": kind, "month": month })
    };
    json!({
        "players": view.players,
        "winner": view.winner,
        "over": view.is_over,
        "deadline": view.deadline,
        "games": view.games,
        "results": view.results,
        "ratings": view.handicap.map(|handicap| handicap.0.map(rating)),
        "next_game": next_game_json(view),
    })
}

fn next_game_json(view: &MatchView) -> Option<Value> {
    let (game, colours) = (view.next_game?, view.colours()?);
    let clocks = game.clocks().map(|clocks| {
        json!({
            "white_minutes": clocks.minutes.white,
            "black_minutes": clocks.minutes.black,
            "increment_seconds": clocks.increment_seconds,
        })
    });
    Some(json!({
        "number": game.number + 1,
        "white": colours.white,
        "black": colours.black,
        "armageddon": game.is_armageddon,
        "clocks": clocks,
        "announced": view.is_announced,
    }))
}

fn line_json(line: &TableLine) -> Value {
    let scores = line.scores.iter().map(|own| own.map(HalfPoints::to_f64));
    json!({
        "place": line.place,
        "member": line.member,
        "points": line.points.to_f64(),
        "sonneborn_berger": line.sonneborn_berger.to_f64(),
        "tie_breaks": line.tie_breaks.iter().map(|value| value.to_f64()).collect::<Value>(),
        "scores": scores.collect::<Value>(),
    })
}
