//! The sheet to print for club night.

use super::tournament;
use crate::chess::Side;
use crate::club::Play;
use crate::referee::{Rung, Season, views};
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, Page, PagePart, PageTable};
use crate::web::request::{Answered, PublicVisitor};

const SHEET_LINES: usize = 10;

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let language = visitor.language;
    let (now, season, tournaments) = visitor
        .look(|exchange| {
            let at_the_board = views::tournaments(exchange.tx(), |tournament| {
                tournament.winners.is_none() && tournament.play == Play::Board
            })?;
            Ok((
                exchange.tx().now(),
                views::season(exchange.tx(), None, 0)?,
                at_the_board,
            ))
        })
        .await?;
    let club = visitor.club();
    let mut page = Page::new(say!(language, "page-sheet-title")).led_by(say!(
        language,
        "page-sheet-lead",
        club = club.name,
        time = text::time(language, now, club.zone)
    ));
    page.group("screen-only", |hint| {
        hint.note(say!(language, "page-sheet-how-to-print"));
    });
    if let Some(Season { view, .. }) = season.filter(|season| season.view.ended_on.is_none()) {
        let row = |(at, rung): (usize, &Rung)| {
            let numbers: Vec<String> = rung
                .may_challenge
                .iter()
                .filter_map(|&target| view.rung_of(target))
                .map(|rung| rung.to_string())
                .collect();
            let targets = if rung.active {
                text::comma_list(language, numbers)
            } else {
                say!(language, "page-sheet-inactive")
            };
            (
                "",
                vec![
                    Cell::new(at + 1),
                    Cell::new(&rung.member.name),
                    Cell::new(rung.games),
                    targets.into(),
                ],
            )
        };
        let head = [
            (say!(language, "page-rungs-rung"), "rung"),
            (say!(language, "page-rungs-player"), "name"),
            (say!(language, "page-rungs-games"), "number"),
            (say!(language, "page-sheet-may-challenge"), ""),
        ];
        page.heading(say!(language, "page-ladder-title")).table(
            PageTable {
                class: "tight",
                ..PageTable::new(say!(language, "page-ladder-title"), &head)
            }
            .with(view.rungs.iter().enumerate().map(row)),
            "",
        );
        page.note(say!(
            language,
            "page-sheet-rule",
            time = text::time_of_day(language, club.rules.ladder.must_play_before)
        ));
    }
    for view in &tournaments {
        let waiting = tournament::waiting(language, view);
        if !waiting.is_empty() {
            page.heading(say!(
                language,
                "page-sheet-to-be-played",
                competition = view.title
            ))
            .push(PagePart::List(waiting));
        }
    }
    let blank = PageTable {
        class: "blank",
        ..PageTable::new(
            say!(language, "page-sheet-blank-caption"),
            &[
                (text::side(language, Side::White), ""),
                (text::side(language, Side::Black), ""),
                (say!(language, "page-sheet-who-won"), ""),
                (say!(language, "page-sheet-played-for"), ""),
            ],
        )
    };
    page.heading(say!(language, "page-sheet-results")).table(
        blank.with(vec![("", vec![Cell::default(); 4]); SHEET_LINES]),
        "",
    );
    visitor.show(page)
}
