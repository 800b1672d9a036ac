//! The roster, and one member.

use axum::extract::Path;

use super::action::offer;
use super::actions::members::{
    ACT_FOR, ADD, EDIT, ERASE, FETCH, IMPORT, RATING_FIELDS, RATINGS, RENEW, RESUME, RETIRE,
    SUSPEND,
};
use super::history::history;
use super::page::{all_members, page};
use crate::club::{Address, Member};
use crate::dialogue::{Answer, Query};
use crate::files::roster;
use crate::referee::Fault;
use crate::text;
use crate::web::member::details::{member_facts, ratings};
use crate::web::page::{Cell, Link, PageTable};
use crate::web::request::{Answered, Organiser, Values, download};

fn joined(values: impl IntoIterator<Item = impl ToString>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    values.join(", ")
}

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

pub async fn list(Organiser(visitor): Organiser) -> Answered {
    let language = visitor.language;
    let mut members = all_members(&visitor).await?;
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
        &visitor,
        &[&ADD, &IMPORT, &RATINGS, &FETCH],
        &Values::default(),
    );
    page.heading("The roster").table(
        PageTable::new("Members", &[("Member", "name"), ("Ratings", "")])
            .with(members.iter().map(row)),
        "There are none yet.",
    );
    page.links([Link::new("Download the roster", "desk/members.csv")]);
    visitor.show(page)
}

pub async fn export(Organiser(visitor): Organiser) -> Answered {
    let csv = roster::write(&all_members(&visitor).await?)
        .map_err(|error| Fault::Bug(error.to_string()))?;
    Ok(download("text/csv; charset=utf-8", "members.csv", csv))
}

fn values_of(member: &Member) -> Values {
    let tick = |is_ticked| if is_ticked { "yes" } else { "" }.to_owned();
    let plain = [
        ("member", member.id.to_string()),
        ("name", member.name.to_string()),
        (
            "address",
            member
                .addresses
                .first()
                .map(Address::to_string)
                .unwrap_or_default(),
        ),
        ("code", joined(&member.ecf_code)),
        ("tier", joined(member.membership.tier)),
        ("expires", joined(member.membership.expires)),
        ("junior", tick(member.junior)),
        ("guardian", joined(&member.guardian)),
        ("organiser", tick(member.organiser)),
    ];
    let ratings = RATING_FIELDS.map(|(name, kind)| {
        (
            name,
            joined(member.ratings.get(&kind).map(|rating| rating.value)),
        )
    });
    plain
        .into_iter()
        .chain(ratings)
        .fold(Values::default(), |values, (name, value)| {
            values.with(name, value)
        })
}

pub async fn show(Organiser(visitor): Organiser, Path(id): Path<u32>) -> Answered {
    let language = visitor.language;
    let Answer::Member { member, games } = visitor.ask(Query::Member(id.to_string())).await? else {
        return Err(visitor.not_found());
    };
    let now = visitor.look(|exchange| Ok(exchange.tx().now())).await?;
    let (mut page, values) = (page(&member.name), values_of(&member));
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
        &visitor,
        if member.is_active() {
            &[&EDIT, &ACT_FOR, &SUSPEND]
        } else {
            &[&EDIT]
        },
        &values,
    );
    // This page goes with the member.
    let erase = ERASE.button(&visitor, &values.clone().with("back", "desk/members"));
    let buttons = [
        (member.is_suspended(now), &RESUME),
        (member.is_active(), &RENEW),
        (member.is_active(), &RETIRE),
    ];
    page.buttons(
        buttons
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, action)| action.button(&visitor, &values))
            .chain([erase]),
    );
    history(&visitor, Query::MemberHistory(id.to_string()), &mut page).await?;
    visitor.show(page)
}
