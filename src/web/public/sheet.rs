//! The sheet to print for club night.

use super::tournament;
use crate::club::Play;
use crate::mail::write::phrase;
use crate::referee::{Rung, Season};
use crate::web::page::{Cell, Page, PagePart, PageTable};
use crate::web::request::{Answered, PublicVisitor};

const SHEET_LINES: usize = 10;

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let (now, season, tournaments) = visitor
        .look(|session| {
            let at_the_board = session.tournament_views(|tournament| {
                tournament.winners.is_none() && tournament.play == Play::Board
            })?;
            Ok((session.now(), session.ladder_season(None, 0)?, at_the_board))
        })
        .await?;
    let club = visitor.club();
    let mut page = Page::new("Club night").led_by(format!(
        "{}, as things stood on {}.",
        club.name,
        phrase::time(now, club.zone)
    ));
    page.group("screen-only", |hint| {
        hint.note(
            "Use your browser's Print command. This line and the menu are left off the paper.",
        );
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
                numbers.join(", ")
            } else {
                "not playing".to_owned()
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
            ("Rung", "rung"),
            ("Player", "name"),
            ("Games", "number"),
            ("May challenge", ""),
        ];
        page.heading("The ladder").table(
            PageTable {
                class: "tight",
                ..PageTable::new("The ladder", &head)
            }
            .with(view.rungs.iter().enumerate().map(row)),
            "",
        );
        page.note(format!(
            "A challenge made before {} must be played. Each player has one ladder game an evening.",
            club.rules.ladder.must_play_before.format("%H:%M")
        ));
    }
    for view in &tournaments {
        let waiting = tournament::waiting(view);
        if !waiting.is_empty() {
            page.heading(format!("To be played in {}", view.name))
                .push(PagePart::List(waiting));
        }
    }
    let blank = PageTable {
        class: "blank",
        ..PageTable::new(
            "Lines to fill in",
            &[
                ("White", ""),
                ("Black", ""),
                ("Who won?", ""),
                ("Played for", ""),
            ],
        )
    };
    page.heading("Tonight's results").table(
        blank.with(vec![("", vec![Cell::default(); 4]); SHEET_LINES]),
        "",
    );
    visitor.show(page)
}
