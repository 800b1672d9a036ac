//! The ladders and tournaments in the letters that format 1 had queued. They were whole, and stay so.

use serde_json::{Value, json};

use super::json::{items, remove, set};

pub fn update_letter(letter: &mut Value) {
    let reader = letter["to"]["member"].clone();
    let written_at = letter["written_at"].as_str().unwrap_or_default().to_owned();
    let before = letter.pointer("/notice/digest/last_order").cloned();
    let before = before.as_ref().and_then(Value::as_array);
    for place in [
        "/notice/ladder/view",
        "/notice/result/ladder",
        "/notice/digest/ladder",
    ] {
        if let Some(ladder) = letter.pointer_mut(place) {
            update_ladder(ladder, &reader, before.map_or(&[], Vec::as_slice));
        }
    }
    for place in [
        "/notice/tournament/event/shown",
        "/notice/tournament/event/over",
    ] {
        if let Some(tournament) = letter.pointer_mut(place) {
            update_tournament(tournament, &written_at);
        }
    }
    if let Some(digest) = letter.pointer_mut("/notice/digest") {
        remove(digest, &["last_order"]);
    }
    for tournament in items(letter.pointer_mut("/notice/digest/tournaments")) {
        update_tournament(tournament, &written_at);
    }
}

fn update_ladder(ladder: &mut Value, reader: &Value, before: &[Value]) {
    let targets = items(ladder.get_mut("rungs"))
        .find(|rung| rung["member"]["id"] == *reader)
        .and_then(|own| own["may_challenge"].as_array().cloned())
        .unwrap_or_default();
    let mut number = 0;
    for rung in items(ladder.get_mut("rungs")) {
        number += 1;
        let id = &rung["member"]["id"];
        let movement = match before.iter().position(|other| other == id) {
            Some(at) if at + 1 != number => json!({ "from": at + 1 }),
            None if !before.is_empty() => json!("new"),
            _ => json!("none"),
        };
        let is_target = targets.contains(id);
        let fields = json!({ "number": number, "movement": movement, "is_target": is_target });
        set(Some(rung), fields);
        remove(rung, &["may_challenge"]);
    }
    remove(ladder, &["champion", "season"]);
    set(Some(ladder), json!({ "size": number }));
}

fn update_tournament(tournament: &mut Value, written_at: &str) {
    for line in items(tournament.get_mut("table")) {
        let games = items(line.get_mut("scores")).filter(|score| !score.is_null());
        let fields = json!({ "games": games.count() });
        set(Some(line), fields);
    }
    let written_on = written_at.split('T').next();
    let fields = json!({
        "have_entries_closed": written_on > tournament["closes"].as_str(),
        "entrant_count": items(tournament.get_mut("entrants")).count(),
    });
    set(Some(tournament), fields);
}
