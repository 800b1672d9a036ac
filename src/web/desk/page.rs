//! What the desk's pages have in common.

use super::access::Desk;
use crate::club::{Member, Title};
use crate::dialogue::{Answer, Query};
use crate::referee::{members, tournaments};
use crate::web::page::{Input, Link, Page, PagePart, PageParts};
use crate::web::request::EarlyResponse;

pub fn page(title: impl std::fmt::Display) -> Page {
    let tabs = [
        ("Today", "desk"),
        ("Members", "desk/members"),
        ("Results", "desk/results"),
        ("Ladder", "desk/ladder"),
        ("Competitions", "desk/competitions"),
        ("Games", "desk/games"),
        ("Club", "desk/club"),
    ];
    Page {
        tabs: tabs.map(|(text, href)| Link::new(text, href)).to_vec(),
        ..Page::new(title)
    }
}

pub async fn all_members(desk: &Desk) -> Result<Vec<Member>, EarlyResponse> {
    let Answer::Members(members) = desk.ask(Query::Members).await? else {
        return Err(desk.not_found());
    };
    Ok(members)
}

/// For the page's fields that name a member or a competition.
pub async fn offer_names(desk: &Desk, parts: &mut PageParts) -> Result<(), EarlyResponse> {
    let (members, live) = desk
        .look(|exchange| {
            Ok((
                members::active_with_guests(exchange.tx())?,
                tournaments::live(exchange.tx())?,
            ))
        })
        .await?;
    let titles = live.iter().map(|own| &own.title);
    let titles = [&Title::Ladder]
        .into_iter()
        .chain(titles)
        .map(ToString::to_string);
    let names = members
        .iter()
        .map(|member| member.distinct_name().to_string());
    parts
        .push(PagePart::Offered(Input::Member, names.collect()))
        .push(PagePart::Offered(Input::Competition, titles.collect()));
    Ok(())
}
