//! The list of games by email, and one game.

use axum::extract::Path;

use super::access::Desk;
use super::action::{DeskAction, offer};
use super::actions::games::{DECIDE, GIVE, IMPORT, REINSTATE, RELEASE, START, UNDO};
use super::history::history;
use super::page::{offer_names, page};
use crate::chess::Side;
use crate::club::{Ending, Span};
use crate::dialogue::Query;
use crate::referee::{GameView, views};
use crate::text;
use crate::text::Language;
use crate::web::page::{Board, Cell, Link, PagePart, PageTable};
use crate::web::public::games;
use crate::web::request::{Answered, Values};

const AT_A_TIME: usize = 50;

/// They are those of the player to move.
fn marks(language: Language, view: &GameView) -> String {
    if view.marks.is_empty() {
        return String::new();
    }
    format!(
        "{}: {}",
        view.players[view.to_move].name,
        text::marks(language, &view.marks)
    )
}

pub async fn list(desk: Desk) -> Answered {
    let language = desk.language;
    let below = desk.query.parsed("below");
    let views = desk
        .look(move |exchange| views::latest_games(exchange.tx(), None, below, AT_A_TIME))
        .await?;
    let row = |view: &GameView| {
        let state = Cell::from(games::state(language, view)).detail(marks(language, view));
        (
            "",
            vec![
                Cell::new(view.id),
                Cell::from(games::players(language, view)).to(format!("desk/games/{}", view.id)),
                state,
            ],
        )
    };
    let mut page = page("Games by email");
    offer(&mut page, &desk, &[&START, &IMPORT], &Values::default());
    offer_names(&desk, &mut page).await?;
    page.heading("The games");
    page.table(
        PageTable::new(
            "Games, the latest first",
            &[("No.", "number"), ("Players", "name"), ("State", "")],
        )
        .with(views.iter().map(row)),
        "There are none yet.",
    );
    page.links(
        views
            .last()
            .filter(|last| last.id.0 > 1)
            .map(|last| Link::new("Older games", format!("desk/games?below={}", last.id))),
    );
    desk.show(page)
}

pub async fn show(desk: Desk, Path(id): Path<String>) -> Answered {
    let language = desk.language;
    let (id, organiser) = (id.parse().map_err(|_| desk.not_found())?, desk.id());
    let found = desk.look(move |exchange| {
        let tx = exchange.tx();
        tx.game_if_any(id)?
            .map(|game| views::game_to_rule_on(tx, &game, organiser))
            .transpose()
    });
    let view = found.await?.ok_or_else(|| desk.not_found())?;
    let (board, values) = (
        Board::new(language, &view.line()?, Side::White),
        Values::default().with("game", view.id),
    );
    let actions: &[&DeskAction] = match view.end.map(|end| end.ending) {
        None if view.is_held => &[&RELEASE, &UNDO, &GIVE, &DECIDE],
        None => &[&UNDO, &GIVE, &DECIDE],
        Some(Ending::Time) => &[&REINSTATE, &DECIDE],
        Some(_) => &[&UNDO, &DECIDE],
    };
    let mut page = page(text::game_title(language, &view)).led_by(games::state(language, &view));
    page.group("columns play", |columns| {
        columns.group("column", |left| {
            left.push(PagePart::Board(board));
        });
        columns.group("column", |right| {
            let left = |side| text::span(language, view.time_left[side].max(Span::ZERO));
            let deadline = view
                .deadline
                .map(|deadline| desk.time(deadline))
                .unwrap_or_default();
            right.facts([
                ("White's time", left(Side::White)),
                ("Black's time", left(Side::Black)),
                ("Deadline", deadline),
                ("Marks", marks(language, &view)),
            ]);
            for (side, claimed) in Side::BOTH
                .into_iter()
                .filter_map(|side| Some((side, view.claims[side].as_ref()?)))
            {
                right.text(text::claim(
                    language,
                    &view.players[side].name,
                    Some(claimed),
                ));
                right.0.extend(
                    (!claimed.analysis.is_empty())
                        .then(|| PagePart::Verbatim(claimed.analysis.clone())),
                );
            }
            offer(right, &desk, actions, &values);
            right.links([Link::new("Step through it", format!("games/{}", view.id))]);
        });
    });
    history(&desk, Query::GameHistory(view.id), &mut page).await?;
    desk.show(page)
}
