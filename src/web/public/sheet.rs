//! The sheet to print for club night.

use super::tournament;
use crate::chess::Side;
use crate::club::Play;
use crate::referee::{LadderView, MatchView, Rung, Season, TournamentView, views};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Cell, Link, Page, PagePart, PageTable};
use crate::web::public::tournament::Viewer;
use crate::web::request::{Answered, PublicVisitor};

const SHEET_LINES: usize = 10;

fn has_ladder(view: &LadderView) -> bool {
    view.ended_on.is_none() && view.play == Play::Board
}

fn link(language: Language) -> Link {
    Link::new(say!(language, "page-ladder-sheet"), "sheet").class("button quiet")
}

/// A link to the sheet, if this ladder is on it.
pub fn link_for_ladder(language: Language, view: &LadderView) -> Option<Link> {
    has_ladder(view).then(|| link(language))
}

/// A link to the sheet, if any of these tournaments is on it.
pub fn link_for<'a>(
    language: Language,
    views: impl IntoIterator<Item = &'a TournamentView>,
) -> Option<Link> {
    let is_on_it = |view: &TournamentView| {
        view.play == Play::Board && view.matches().any(MatchView::is_under_way)
    };
    views.into_iter().any(is_on_it).then(|| link(language))
}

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
    if let Some(Season { view, .. }) = season.filter(|season| has_ladder(&season.view)) {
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
                class: "tight ruled",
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
        let viewer = Viewer {
            language,
            reader: None,
            has_links: false,
            rules: club.rules.clock,
        };
        if let Some((round, boards)) =
            tournament::round(view, view.rounds.len().wrapping_sub(1), viewer)
        {
            page.heading(say!(language, "round-subject", name = view.title, round))
                .table(
                    PageTable {
                        class: "ruled",
                        ..boards
                    },
                    "",
                );
            continue;
        }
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
