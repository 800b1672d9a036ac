//! The list of competitions, and one of them.

use axum::extract::Path;

use super::access::Desk;
use super::action::{DeskAction, offer};
use super::actions::events;
use super::actions::tournaments::{
    AWARD, CALL_OFF, DRAW, ENTER, ESTIMATE, EXTEND, KEEP_OPEN, OPEN, WITHDRAW,
};
use super::ecf::offer_ecf_file;
use super::page::{offer_names, page};
use crate::club::{CompetitionId, Play, RoundName, Tournament, TournamentKind};
use crate::dialogue::{Answer, Query};
use crate::files::trf;
use crate::referee::{RoundProposal, TournamentView, tournaments, views};
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, FormField, Link, PageParts, PageTable};
use crate::web::public::tournament;
use crate::web::public::tournament::Viewer;
use crate::web::request::{Answered, Values, download};

pub async fn list(desk: Desk) -> Answered {
    let row = |tournament: Tournament| {
        let state = match (tournament.is_drawn(), tournament.winners.is_some()) {
            (false, false) if tournament.setup.list.is_some() => "standing list",
            (false, false) => "not drawn yet",
            (false, true) => "called off",
            (true, false) => "under way",
            (true, true) => "finished",
        };
        let closes = tournament
            .closes
            .map(|date| format!(", entries until {}", text::date(desk.language, date)))
            .unwrap_or_default();
        (
            "",
            vec![
                Cell::new(&tournament.title)
                    .to(format!("desk/competitions/{}", tournament.id))
                    .detail(format!("No. {}{closes}", tournament.id)),
                Cell::new(state),
            ],
        )
    };
    let tournaments = desk
        .look(|exchange| views::tournament_list(exchange.tx()))
        .await?;
    let mut page = page("Competitions");
    offer(
        &mut page,
        &desk,
        &[
            &OPEN,
            &events::OPEN_SECTION,
            &events::OPEN_LIST,
            &events::OPEN_MATCH,
            &events::OPEN_SWISS,
            &events::OPEN_KNOCKOUT,
            &events::IMPORT,
        ],
        &Values::default(),
    );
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
    if view.rounds.is_empty() && view.entrants.len() > 1 && view.kind != TournamentKind::Event {
        page = page.led_by(say!(
            language,
            "desk-deadlines-needed",
            rounds = view.format.deadlines_for(view.entrants.len())
        ));
    }
    let proposal = desk.look(move |exchange| {
        let tx = exchange.tx();
        views::round_proposal(tx, &tournaments::by_id(tx, CompetitionId(id))?)
    });
    if let Some(proposal) = proposal.await? {
        show_proposal(&mut page, &desk, &view, &proposal);
    }
    offer(&mut page, &desk, actions(&view), &values);
    match view.kind {
        TournamentKind::Cup => offer(&mut page, &desk, &[&ESTIMATE], &values),
        TournamentKind::Event if view.play == Play::Email => {}
        TournamentKind::Championship | TournamentKind::Event => offer_ecf_file(
            desk.language,
            &mut page,
            FormField::hidden("competition", &which),
        ),
        TournamentKind::PlayOff(_) => {}
    }
    offer_names(&desk, &mut page).await?;
    let report = (!view.rounds.is_empty()).then(|| {
        Link::new(
            "Download FIDE's report file (TRF)",
            format!("desk/competitions/{id}/trf"),
        )
    });
    page.links(
        [Link::new("Record a result", "desk/results")]
            .into_iter()
            .chain(report),
    );
    page.0.append(
        &mut tournament::page(
            &view,
            Viewer {
                language,
                reader: None,
                has_links: true,
                rules: desk.club().rules.clock,
            },
        )
        .0,
    );
    desk.show(page)
}

/// E8: the pairings that wait for an organiser.
fn show_proposal(
    parts: &mut PageParts,
    desk: &Desk,
    view: &TournamentView,
    proposal: &RoundProposal,
) {
    let (language, name, round) = (
        desk.language,
        &view.title,
        RoundName::Round(proposal.round + 1),
    );
    let heading = say!(language, "round-subject", name, round);
    parts.heading(&heading);
    match proposal.obstacle {
        Some(reason) => parts
            .text(text::no_pairing(language, reason))
            .text(say!(language, "refusal-pair-by-hand")),
        None => parts.text(say!(language, "round-proposed", name, round)),
    };
    if let Some(date) = proposal.date {
        parts.text(say!(
            language,
            "round-date",
            date = text::date(language, date)
        ));
    }
    for sentence in text::those_left_out(language, proposal) {
        parts.text(sentence);
    }
    if proposal.obstacle.is_none() {
        let head = [
            (say!(language, "column-board"), ""),
            (say!(language, "column-white-first"), "name"),
        ];
        let rows = (1_usize..).zip(&proposal.boards).map(|(number, players)| {
            (
                "",
                vec![
                    Cell::new(number),
                    Cell::new(text::proposed_board(language, players)),
                ],
            )
        });
        let values = Values::default()
            .with("competition", format!("#{}", view.id))
            .with("proposal", proposal.number);
        parts
            .table(PageTable::new(heading, &head).with(rows), "")
            .form(events::APPROVE.form(desk, &values, events::APPROVE.title));
    }
}

fn actions(view: &TournamentView) -> &'static [&'static DeskAction] {
    let has_round_left = view
        .swiss
        .as_ref()
        .is_some_and(|swiss| swiss.next_round.is_some());
    match (view.winners.is_some(), view.rounds.is_empty()) {
        (true, true) => &[],
        (true, false) => &[&AWARD],
        (false, true) if view.terms.list.is_some() => &[&ENTER, &WITHDRAW, &CALL_OFF],
        (false, true) if view.teams.is_some() => &[
            &ENTER,
            &events::GUESTS,
            &WITHDRAW,
            &KEEP_OPEN,
            &events::START,
            &CALL_OFF,
        ],
        (false, true) if view.kind == TournamentKind::Event => {
            &[&ENTER, &WITHDRAW, &KEEP_OPEN, &events::START, &CALL_OFF]
        }
        (false, true) => &[&ENTER, &WITHDRAW, &KEEP_OPEN, &DRAW, &CALL_OFF],
        (false, false) if has_round_left => &[&events::PAIR, &ENTER, &EXTEND, &AWARD, &WITHDRAW],
        (false, false) => &[&EXTEND, &AWARD, &WITHDRAW],
    }
}

pub async fn report(desk: Desk, Path(id): Path<u32>) -> Answered {
    let Answer::Report(report) = desk.ask(Query::Report(format!("#{id}"))).await? else {
        return Err(desk.not_found());
    };
    Ok(download(
        "text/plain",
        &format!("event-{id}.trf"),
        trf::write(&report),
    ))
}
