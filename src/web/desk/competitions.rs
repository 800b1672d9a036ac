//! The list of cups and championships, and one of them.

use axum::extract::Path;

use super::action::{DeskAction, offer};
use super::actions::tournaments::{
    AWARD, CALL_OFF, DRAW, ENTER, ESTIMATE, EXTEND, KEEP_OPEN, OPEN, WITHDRAW,
};
use super::ecf::offer_ecf_file;
use super::page::{member_names, page};
use crate::club::{CompetitionId, Tournament, TournamentKind};
use crate::referee::views;
use crate::web::page::{Cell, FormField, Link, PageTable};
use crate::web::public::tournament;
use crate::web::public::tournament::Viewer;
use crate::web::request::{Answered, Organiser, Values};

pub async fn list(Organiser(visitor): Organiser) -> Answered {
    let row = |tournament: Tournament| {
        let state = if tournament.winners.is_some() {
            "finished"
        } else if tournament.is_drawn() {
            "under way"
        } else {
            "not drawn yet"
        };
        (
            "",
            vec![
                Cell::new(&tournament.title).to(format!("desk/competitions/{}", tournament.id)),
                Cell::new(state),
            ],
        )
    };
    let tournaments = visitor
        .look(|exchange| views::tournament_list(exchange.tx()))
        .await?;
    let mut page = page("Competitions");
    offer(&mut page, &visitor, &[&OPEN], &Values::default());
    page.table(
        PageTable::new("Competitions", &[("Name", "name"), ("State", "")])
            .with(tournaments.into_iter().map(row)),
        "There are none yet.",
    );
    visitor.show(page)
}

pub async fn show(Organiser(visitor): Organiser, Path(id): Path<u32>) -> Answered {
    let language = visitor.language;
    let found = visitor.look(move |exchange| {
        views::tournaments(exchange.tx(), |tournament| {
            tournament.id == CompetitionId(id)
        })
    });
    let view = found.await?.pop().ok_or_else(|| visitor.not_found())?;
    let name = view.title.to_string();
    let (mut page, values) = (page(&name), Values::default().with("competition", &name));
    if view.rounds.is_empty() && view.entrants.len() > 1 {
        page = page.led_by(format!(
            "With the entries so far, the draw needs deadlines for {} rounds.",
            view.format.rounds_for(view.entrants.len())
        ));
    }
    let actions: &[&DeskAction] = if view.rounds.is_empty() {
        &[&ENTER, &WITHDRAW, &KEEP_OPEN, &DRAW, &CALL_OFF]
    } else {
        &[&EXTEND, &AWARD, &WITHDRAW]
    };
    offer(&mut page, &visitor, actions, &values);
    match view.kind {
        TournamentKind::Cup => offer(&mut page, &visitor, &[&ESTIMATE], &values),
        TournamentKind::Championship => offer_ecf_file(
            visitor.language,
            &mut page,
            FormField::hidden("competition", &name),
        ),
        TournamentKind::PlayOff(_) => {}
    }
    page.push(member_names(&visitor).await?)
        .links([Link::new("Record a result", "desk/results")]);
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
    visitor.show(page)
}
