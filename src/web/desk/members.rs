//! The roster, and one member.

use axum::extract::Path;

use super::access::Desk;
use super::action::offer;
use super::actions::details::{joined, values_of};
use super::actions::members::{
    ACT_FOR, ADD, EDIT, ERASE, FETCH, IMPORT, RATINGS, RENEW, RESUME, RETIRE, SUSPEND,
};
use super::history::history;
use super::page::{all_members, offer_names, page};
use crate::club::{Contact, Member};
use crate::dialogue::{Answer, Query};
use crate::files::roster;
use crate::referee::Fault;
use crate::text;
use crate::web::member::details::{member_facts, ratings};
use crate::web::page::{Cell, Link, PageTable};
use crate::web::request::{Answered, Values, download};

fn standing(member: &Member) -> String {
    let notes = [
        (!member.is_active(), "retired"),
        (member.organiser, "organiser"),
        (member.junior, "junior"),
        (!member.failing.is_empty(), "mail is failing"),
    ];
    joined(
        notes
            .into_iter()
            .filter_map(|(holds, note)| holds.then_some(note)),
    )
}

pub async fn list(desk: Desk) -> Answered {
    let language = desk.language;
    let mut members = all_members(&desk).await?;
    members.sort_by(|a, b| (!a.is_active(), &a.name).cmp(&(!b.is_active(), &b.name)));
    let row = |member: &Member| {
        let name = Cell::new(&member.name)
            .to(format!("desk/members/{}", member.id))
            .detail(joined(&member.addresses));
        (
            "",
            vec![
                name,
                Cell::from(ratings(language, member)).detail(standing(member)),
            ],
        )
    };
    let mut page = page("Members");
    offer(
        &mut page,
        &desk,
        &[&ADD, &IMPORT, &RATINGS, &FETCH],
        &Values::default(),
    );
    offer_names(&desk, &mut page).await?;
    page.heading("The roster").table(
        PageTable::new("Members", &[("Member", "name"), ("Ratings", "")])
            .with(members.iter().map(row)),
        "There are none yet.",
    );
    page.links([Link::new("Download the roster", "desk/members.csv")]);
    desk.show(page)
}

pub async fn export(desk: Desk) -> Answered {
    let csv =
        roster::write(&all_members(&desk).await?).map_err(|error| Fault::Bug(error.to_string()))?;
    Ok(download("text/csv; charset=utf-8", "members.csv", csv))
}

pub async fn show(desk: Desk, Path(id): Path<u32>) -> Answered {
    let language = desk.language;
    let Answer::Member { member, games } = desk.ask(Query::Member(id.to_string())).await? else {
        return Err(desk.not_found());
    };
    let contact = match member.contact {
        Some(Contact::Member(id)) => Some(id),
        _ => None,
    };
    let (now, contact) = desk
        .look(move |exchange| {
            Ok((
                exchange.tx().now(),
                contact.map(|id| exchange.tx().member(id)).transpose()?,
            ))
        })
        .await?;
    let (mut page, values) = (page(&member.name), values_of(&member, contact.as_ref()));
    offer_names(&desk, &mut page).await?;
    let more = [
        ("Notes", standing(&member)),
        (
            "Leave",
            joined(
                member
                    .leave
                    .coming(now)
                    .map(|dates| text::dates(language, dates)),
            ),
        ),
        (
            "Clocks",
            if member.is_suspended(now) {
                "stopped"
            } else {
                ""
            }
            .to_owned(),
        ),
        (
            "Failing",
            joined(
                member
                    .failing
                    .iter()
                    .map(|failing| format!("{}: {}", failing.address, failing.reason)),
            ),
        ),
    ];
    let more = more.map(|(label, value)| (label.to_owned(), value));
    page.facts(
        member_facts(language, &member)
            .into_iter()
            .skip(1)
            .chain(more),
    );
    page.links(games.iter().map(|game| {
        Link::new(
            format!("Game {} against {}", game.id, game.opponent.name),
            format!("desk/games/{}", game.id),
        )
    }));
    offer(
        &mut page,
        &desk,
        if member.is_active() {
            &[&EDIT, &ACT_FOR, &SUSPEND]
        } else {
            &[&EDIT]
        },
        &values,
    );
    // This page goes with the member.
    let erase = ERASE.button(&desk, &values.clone().with("back", "desk/members"));
    let buttons = [
        (member.is_suspended(now), &RESUME),
        (member.is_active(), &RENEW),
        (member.is_active(), &RETIRE),
    ];
    page.buttons(
        buttons
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, action)| action.button(&desk, &values))
            .chain([erase]),
    );
    history(&desk, Query::MemberHistory(id.to_string()), &mut page).await?;
    desk.show(page)
}
