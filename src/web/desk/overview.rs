//! What needs an organiser today.

use super::access::Desk;
use super::page::page;
use super::results;
use super::unsent::unsent_mail;
use crate::daemon::{Reply, Request};
use crate::intent::Worded;
use crate::notice::attention::{self, Place};
use crate::notice::{Chore, FailingAddress};
use crate::referee::{GameLine, Person, views};
use crate::text;
use crate::text::say;
use crate::web::page::{Flash, Link, PagePart};
use crate::web::request::Answered;

fn link(place: Place) -> Link {
    match place {
        Place::Game(id) => Link::new(format!("Go to game {id}"), format!("desk/games/{id}")),
        Place::Member(id) => Link::new("Go to their page", format!("desk/members/{id}")),
        Place::Result(id) => Link::new(format!("Decide result {id}"), format!("desk/results/{id}")),
        Place::Tournament(id) => {
            Link::new("Go to the competition", format!("desk/competitions/{id}"))
        }
        Place::Ladder => Link::new("Go to the ladder", "desk/ladder"),
        Place::Roster => Link::new("Go to the members", "desk/members"),
    }
}

fn failing(desk: &Desk, entry: &FailingAddress) -> (String, Link) {
    let FailingAddress {
        member,
        failing,
        games_at_risk,
    } = entry;
    let mut words = format!(
        "Mail to {} at {} is failing: {}.",
        member.name, failing.address, failing.reason
    );
    if !games_at_risk.is_empty() {
        let games = games_at_risk.iter().map(|game| format!("game {}", game.id));
        words += &format!(
            " That puts {} at risk.",
            text::and_list(desk.language, games)
        );
    }
    (words, link(Place::Member(member.id)))
}

fn near_loss(desk: &Desk, (player, game): &(Person, GameLine)) -> (String, Link) {
    let words = format!(
        "{} loses on time to {} unless they move by {}.",
        player.name,
        game.opponent.name,
        game.deadline.map(|at| desk.time(at)).unwrap_or_default()
    );
    (words, link(Place::Game(game.id)))
}

fn chore(desk: &Desk, (place, chore): (Place, Chore)) -> (String, Link) {
    (
        text::chore(desk.language, &Worded::Typed(chore)),
        link(place),
    )
}

pub async fn show(desk: Desk) -> Answered {
    let language = desk.language;
    let Reply::Status(status) = desk.app.writer.handle(Request::Status).await else {
        return Err(desk.not_found());
    };
    let (near_losses, chores, waiting) = desk
        .look(|exchange| {
            let tx = exchange.tx();
            let mut waiting = views::open_results(tx)?;
            waiting.retain(|result| result.is_disputed || result.is_pending());
            Ok((
                attention::near_losses(exchange)?,
                attention::chores(tx)?,
                views::results(tx, &waiting)?,
            ))
        })
        .await?;

    let mut page = page("The organiser's desk").led_by(say!(
        language,
        "page-desk-lead",
        members = status.members,
        games = status.games_running
    ));
    if let Some(since) = status.clocks_held_since {
        page.callout(Flash::bad(format!(
            "All clocks have stood still since {}: {}.",
            desk.time(since),
            status.troubles.join("; ")
        )));
    }
    let mut items: Vec<_> = near_losses
        .iter()
        .map(|own| near_loss(&desk, own))
        .collect();
    items.extend(
        status
            .failing_addresses
            .iter()
            .map(|own| failing(&desk, own)),
    );
    items.extend(chores.into_iter().map(|own| chore(&desk, own)));
    if desk
        .look(|exchange| Ok(!exchange.office()?.strangers.is_empty()))
        .await?
    {
        let words = "There is mail from outside the club.".to_owned();
        items.push((words, Link::new("Read it", "desk/club")));
    }
    page.heading("Needs your attention");
    if items.is_empty() {
        page.note("Nothing does.")
    } else {
        page.push(PagePart::Agenda(items))
    };
    page.heading("Results that are not settled")
        .table(results::table(language, waiting.iter()), "There are none.");
    unsent_mail(&desk, &status.troubles, &mut page).await;
    desk.show(page)
}
