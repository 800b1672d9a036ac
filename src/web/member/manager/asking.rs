//! What the game manager asks about before it acts.

use crate::referee::Affairs;
use crate::text;
use crate::text::{Language, say};
use crate::web::page::Input;
use crate::web::request::{AskFirst, Values};

pub fn question(language: Language, values: &Values, affairs: &Affairs) -> Option<AskFirst> {
    match values.text("do") {
        "report" => Some(AskFirst {
            title: say!(language, "page-report-question"),
            warnings: recent_games(language, values, affairs),
            yes: say!(language, "page-report-yes"),
            ..AskFirst::default()
        }),
        "withdraw" => Some(AskFirst {
            title: say!(language, "page-card-withdraw-question"),
            yes: say!(language, "page-card-withdraw-yes"),
            ..AskFirst::default()
        }),
        "dispute" => Some(AskFirst {
            title: say!(language, "page-dispute-question"),
            fields: vec![Input::Lines.field("why", say!(language, "page-dispute-why"))],
            yes: say!(language, "page-dispute-yes"),
            ..AskFirst::default()
        }),
        _ => None,
    }
}

/// Those against the same opponent, one of which may be the game that is being reported.
fn recent_games(language: Language, values: &Values, affairs: &Affairs) -> Vec<String> {
    let opponent = values.parsed("opponent");
    let results = affairs.results.iter().map(|own| &own.view);
    results
        .filter(|view| {
            view.players
                .iter()
                .any(|player| Some(player.id) == opponent)
        })
        .map(|view| {
            let result = text::result_in_full(language, view);
            say!(language, "page-report-known", result)
        })
        .collect()
}
