//! The history of a game or of a member.

use super::access::Desk;
use crate::club::MemberId;
use crate::dialogue::{Answer, HistoryLine, Query};
use crate::web::page::{Cell, Link, PageParts, PageTable};
use crate::web::request::EarlyResponse;

const AT_A_TIME: usize = 50;

/// The latest first. A member's is long, so it is cut unless all of it is asked for.
pub async fn history(
    desk: &Desk,
    query: Query,
    parts: &mut PageParts,
) -> Result<(), EarlyResponse> {
    let most = if matches!(query, Query::GameHistory(_)) || desk.query.has("all") {
        usize::MAX
    } else {
        AT_A_TIME
    };
    let Answer::History { entries, people } = desk.ask(query).await? else {
        return Err(desk.not_found());
    };
    let name = |id: MemberId| {
        people
            .iter()
            .find(|person| person.id == id)
            .map_or("", |person| person.name.as_str())
    };
    let row = |entry: &HistoryLine| {
        let when = Cell::new(desk.zone().local(entry.at).format("%-d %b %Y, %H:%M:%S"))
            .detail(entry.author.map_or("", name));
        let sent: Vec<String> = entry
            .sent
            .iter()
            .map(|(to, kind)| format!("{kind} to {}", name(*to)))
            .collect();
        let sent = if sent.is_empty() {
            String::new()
        } else {
            format!("Mail: {}", sent.join(", "))
        };
        (
            "",
            vec![when, Cell::new(&entry.text).class("words").detail(sent)],
        )
    };
    parts.heading("History").table(
        PageTable::new(
            "History, the latest first",
            &[("When", ""), ("What", "wide")],
        )
        .with(entries.iter().rev().take(most).map(row)),
        "Nothing has happened yet.",
    );
    parts.links((entries.len() > most).then(|| {
        Link::new(
            "The whole history",
            format!("{}?all", desk.path.split('?').next().unwrap_or_default()),
        )
    }));
    Ok(())
}
