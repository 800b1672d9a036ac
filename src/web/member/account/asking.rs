//! What “My data” asks about before it acts.

use super::input::dates;
use crate::club::{Date, Title};
use crate::referee::GameLine;
use crate::text;
use crate::text::{Language, say};
use crate::web::request::{AskFirst, Values};

/// K7.
pub fn deadline_warning(language: Language, (competition, last): &(Title, Date)) -> String {
    let deadline = text::date(language, *last);
    say!(language, "page-leave-deadline-stays", competition, deadline)
}

/// `deadlines` are those of the member's matches.
pub fn question(
    language: Language,
    values: &Values,
    deadlines: &[(Title, Date)],
    games: &[GameLine],
) -> Option<AskFirst> {
    match values.text("do") {
        "book" => {
            let dates = dates(language, values).ok()?;
            let covered = deadlines.iter().filter(|(_, last)| dates.contains(*last));
            let running = games.iter().filter(|game| game.has_no_leave).map(|game| {
                let opponent = &game.opponent.name;
                say!(language, "leave-not-in-game", game = game.id, opponent)
            });
            let warnings: Vec<String> = covered
                .map(|own| deadline_warning(language, own))
                .chain(running)
                .collect();
            (!warnings.is_empty()).then(|| AskFirst {
                title: say!(
                    language,
                    "page-leave-question",
                    dates = text::dates(language, dates)
                ),
                warnings,
                yes: say!(language, "page-leave-yes"),
                ..AskFirst::default()
            })
        }
        "calendar" => Some(AskFirst {
            title: say!(language, "page-programs-calendar-question"),
            warnings: vec![say!(language, "page-programs-calendar-warning")],
            yes: say!(language, "page-programs-renew-yes"),
            ..AskFirst::default()
        }),
        "xfcc" => Some(AskFirst {
            title: say!(language, "page-programs-xfcc-question"),
            warnings: vec![say!(language, "page-programs-xfcc-warning")],
            yes: say!(language, "page-programs-renew-yes"),
            ..AskFirst::default()
        }),
        _ => None,
    }
}
