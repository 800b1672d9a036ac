//! What the desk's pages have in common.

use super::access::Desk;
use crate::club::Member;
use crate::dialogue::{Answer, Query};
use crate::web::page::{Link, Page, PagePart};
use crate::web::request::EarlyResponse;

pub fn page(title: impl std::fmt::Display) -> Page {
    let tabs = [
        ("Today", "desk"),
        ("Members", "desk/members"),
        ("Results", "desk/results"),
        ("Ladder", "desk/ladder"),
        ("Competitions", "desk/competitions"),
        ("Games", "desk/games"),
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

/// For the page's fields that name a member.
pub async fn member_names(desk: &Desk) -> Result<PagePart, EarlyResponse> {
    Ok(PagePart::Members(
        all_members(desk)
            .await?
            .iter()
            .filter(|member| member.is_active())
            .map(|member| member.name.to_string())
            .collect(),
    ))
}
