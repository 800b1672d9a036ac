//! The list of cups and championships, and one of them.

use axum::extract::Path;

use super::access::Desk;
use super::action::{DeskAction, offer};
use super::actions::tournaments::{
    AWARD, CALL_OFF, DRAW, ENTER, ESTIMATE, EXTEND, KEEP_OPEN, OPEN, WITHDRAW,
};
use super::ecf::offer_ecf_file;
use super::page::{offer_names, page};
use crate::club::{CompetitionId, Tournament, TournamentKind};
use crate::referee::views;
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, FormField, Link, PageTable};
use crate::web::public::tournament;
use crate::web::public::tournament::Viewer;
use crate::web::request::{Answered, Values};

pub async fn list(desk: Desk) -> Answered {
    let row = |tournament: Tournament| {
        let state = match (tournament.is_drawn(), tournament.winners.is_some()) {
            (false, false) => "not drawn yet",
            (false, true) => "called off",
            (true, false) => "under way",
            (true, true) => "finished",
        };
        let closes = text::date(desk.language, tournament.closes);
        (
            "",
            vec![
                Cell::new(&tournament.title)
                    .to(format!("desk/competitions/{}", tournament.id))
                    .detail(format!("No. {}, entries until {closes}", tournament.id)),
                Cell::new(state),
            ],
        )
    };
    let tournaments = desk
        .look(|exchange| views::tournament_list(exchange.tx()))
        .await?;
    let mut page = page("Competitions");
    offer(&mut page, &desk, &[&OPEN], &Values::default());
    page.table(
        PageTable::new("Competitions", &[("Name", "name"), ("State", "")])
            .with(tournaments.into_iter().map(row)),
        "There are none yet.",
    );
    desk.show(page)
}

pub async fn show(desk: Desk, Path(id): Path<u32>) -> Answered {
    let language = desk.language;
    let found = desk.look(move |exchange| {
        views::tournaments(exchange.tx(), |tournament| {
            tournament.id == CompetitionId(id)
        })
    });
    let view = found.await?.pop().ok_or_else(|| desk.not_found())?;
    let which = format!("#{}", view.id);
    let (mut page, values) = (
        page(&view.title),
        Values::default().with("competition", &which),
    );
    if view.rounds.is_empty() && view.entrants.len() > 1 {
        page = page.led_by(say!(
            language,
            "desk-deadlines-needed",
            rounds = view.format.rounds_for(view.entrants.len())
        ));
    }
    let actions: &[&DeskAction] = if view.winners.is_some() {
        if view.rounds.is_empty() {
            &[]
        } else {
            &[&AWARD]
        }
    } else if view.rounds.is_empty() {
        &[&ENTER, &WITHDRAW, &KEEP_OPEN, &DRAW, &CALL_OFF]
    } else {
        &[&EXTEND, &AWARD, &WITHDRAW]
    };
    offer(&mut page, &desk, actions, &values);
    match view.kind {
        TournamentKind::Cup => offer(&mut page, &desk, &[&ESTIMATE], &values),
        TournamentKind::Championship => offer_ecf_file(
            desk.language,
            &mut page,
            FormField::hidden("competition", &which),
        ),
        TournamentKind::PlayOff(_) => {}
    }
    offer_names(&desk, &mut page).await?;
    page.links([Link::new("Record a result", "desk/results")]);
    page.0.append(
        &mut tournament::page(
            &view,
            Viewer {
                language,
                reader: None,
                has_links: true,
            },
        )
        .0,
    );
    desk.show(page)
}
