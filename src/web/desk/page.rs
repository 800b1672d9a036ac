//! What the desk's pages have in common.

use crate::club::Member;
use crate::dialogue::{Answer, Query};
use crate::web::page::{Link, Page, PagePart};
use crate::web::request::{EarlyResponse, Visitor};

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

pub async fn all_members(visitor: &Visitor) -> Result<Vec<Member>, EarlyResponse> {
    let Answer::Members(members) = visitor.ask(Query::Members).await? else {
        return Err(visitor.not_found());
    };
    Ok(members)
}

/// For the page's fields that name a member.
pub async fn member_names(visitor: &Visitor) -> Result<PagePart, EarlyResponse> {
    Ok(PagePart::Members(
        all_members(visitor)
            .await?
            .iter()
            .filter(|member| member.is_active())
            .map(|member| member.name.to_string())
            .collect(),
    ))
}
