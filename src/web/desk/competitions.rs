//! The list of cups and championships, and one of them.

use axum::extract::Path;

use super::action::{DeskAction, offer};
use super::actions::tournaments::{
    AWARD, CALL_OFF, DRAW, ENTER, ESTIMATE, EXTEND, KEEP_OPEN, OPEN, WITHDRAW,
};
use super::ecf::offer_ecf_file;
use super::page::{member_names, page};
use crate::club::{CompetitionId, Format, Tournament, TournamentKind};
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
                Cell::new(&tournament.name).to(format!("desk/competitions/{}", tournament.id)),
                Cell::new(state),
            ],
        )
    };
    let tournaments = visitor.look(|session| session.tournament_list()).await?;
    let mut page = page("Competitions");
    offer(&mut page, &visitor, &[&OPEN], &Values::default());
    page.table(
        PageTable::new("Competitions", &[("Name", "name"), ("State", "")])
            .with(tournaments.into_iter().map(row)),
        "There are none yet.",
    );
    visitor.show(page)
}

fn rounds_needed(format: Format, players: usize) -> usize {
    match format {
        Format::Knockout => players.next_power_of_two().ilog2() as usize,
        Format::AllPlayAll => players.next_multiple_of(2).saturating_sub(1),
    }
}

pub async fn show(Organiser(visitor): Organiser, Path(id): Path<u32>) -> Answered {
    let language = visitor.language;
    let found = visitor.look(move |session| {
        session.tournament_views(|tournament| tournament.id == CompetitionId(id))
    });
    let view = found.await?.pop().ok_or_else(|| visitor.not_found())?;
    let (mut page, values) = (
        page(&view.name),
        Values::default().with("competition", &view.name),
    );
    if view.rounds.is_empty() && view.entrants.len() > 1 {
        page = page.led_by(format!(
            "With the entries so far, the draw needs deadlines for {} rounds.",
            rounds_needed(view.format, view.entrants.len())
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
            FormField::hidden("competition", &view.name),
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
