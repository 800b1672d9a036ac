//! The ladder: its page, the same for another site's frame, and the sheet for club night.

use std::cmp::Ordering;

use askama::Template;
use axum::http::header;
use axum::response::{Html, IntoResponse};

use super::Answered;
use super::page::{Cell, Layout, Link, Page, Part, Table, own_if};
use super::visitor::Reader;
use crate::club::{Club, MemberId, Play};
use crate::referee::{ResultView, Rung, Season};
use crate::text::{self, Language};

pub const RESULTS: usize = 30;
const SHEET_LINES: usize = 10;

fn movement(season: &Season, member: MemberId, rung: usize) -> Cell {
    let Some(was) = season.before.iter().position(|&other| other == member) else {
        return Cell::new("new").class("up");
    };
    let steps = was.abs_diff(rung);
    match was.cmp(&rung) {
        Ordering::Greater => Cell::new(format!("▲ {steps}"))
            .class("up")
            .spoken(format!("up {steps}")),
        Ordering::Less => Cell::new(format!("▼ {steps}"))
            .class("down")
            .spoken(format!("down {steps}")),
        Ordering::Equal => Cell::default(),
    }
}

/// The top `most`. `has_targets` adds whom each can challenge.
pub fn rungs(season: &Season, reader: Option<MemberId>, most: usize, has_targets: bool) -> Table {
    let view = &season.view;
    let row = |(at, rung): (usize, &Rung)| {
        let targets = if has_targets {
            view.targets(rung.member.id)
        } else {
            Vec::new()
        };
        let detail = match (rung.active || view.ended_on.is_some(), targets.is_empty()) {
            (false, _) => "not playing just now".to_owned(),
            (true, true) => String::new(),
            (true, false) => format!(
                "may challenge {}",
                text::or_list(Language::ENGLISH, targets.iter().map(|target| &target.name))
            ),
        };
        let name = Cell::new(&rung.member.name).detail(detail);
        (
            own_if(reader, [&rung.member]),
            vec![
                Cell::new(at + 1),
                name,
                movement(season, rung.member.id, at),
                Cell::new(rung.games),
            ],
        )
    };
    let head = [
        ("Rung", "rung"),
        ("Player", "name"),
        ("Week", "number"),
        ("Games", "number"),
    ];
    Table::new("The ladder, from the top", &head)
        .with(view.rungs.iter().enumerate().take(most).map(row))
}

pub fn results(results: &[ResultView], reader: Option<MemberId>) -> Table {
    let row = |result: &ResultView| {
        (
            own_if(reader, &result.players),
            vec![Cell::date(result.date), Cell::new(result)],
        )
    };
    Table::new(
        "Results, the latest first",
        &[("Date", ""), ("Result", "wide")],
    )
    .with(results.iter().map(row))
}

fn lead(club: &Club, season: &Season) -> String {
    let view = &season.view;
    let since = view
        .started_on
        .map(|date| text::date(Language::ENGLISH, date))
        .unwrap_or_default();
    let state = match (&view.champion, view.ended_on, view.play_off_on) {
        (Some(champion), ..) => format!("{} is its champion.", champion.name),
        (_, Some(ended), _) => format!("It ended on {}.", text::date(Language::ENGLISH, ended)),
        (_, _, Some(date)) => format!(
            "The top three with at least {} games play off on {}.",
            club.rules.ladder.play_off_games,
            text::date(Language::ENGLISH, date)
        ),
        _ => {
            format!(
                "Challenge any of the {} players above you: win, and you take their rung.",
                club.rules.ladder.reach
            )
        }
    };
    format!("Season {} began on {since}. {state}", view.season)
}

/// With no link in it, so that it can stand alone as a file.
pub fn page(club: &Club, season: Option<&Season>, reader: Option<MemberId>) -> Page {
    let Some(season) = season else {
        return Page::new("The ladder").led_by("The ladder has not started yet.");
    };
    let mut page = Page::new("The ladder").led_by(lead(club, season));
    page.group("columns uneven", |columns| {
        columns.group("column", |left| {
            left.heading("Standings").table(
                rungs(season, reader, usize::MAX, true),
                "Nobody is on the ladder.",
            );
        });
        columns.group("column", |right| {
            right.heading("Results").table(
                results(&season.results, reader),
                "No game has been played yet.",
            );
        });
    });
    page
}

pub async fn show(Reader(visitor): Reader) -> Answered {
    let (number, most) = (
        visitor.query.parsed("season"),
        if visitor.query.has("all") {
            usize::MAX
        } else {
            RESULTS
        },
    );
    let season = visitor
        .look(move |session| session.ladder_season(number, most))
        .await?;
    if season.is_none() && number.is_some() {
        return Err(visitor.not_found());
    }
    let mut page = page(visitor.club(), season.as_ref(), visitor.id());
    if let Some(Season {
        view,
        has_more_results,
        latest_season,
        ..
    }) = season
    {
        let others = (1..=latest_season)
            .rev()
            .filter(|&other| other != view.season);
        let links = [
            has_more_results.then(|| {
                Link::new(
                    "Every result of the season",
                    format!("ladder?season={}&all", view.season),
                )
            }),
            (view.ended_on.is_none() && view.play == Play::Board)
                .then(|| Link::new("A sheet to print for club night", "sheet")),
            (view.play == Play::Email).then(|| {
                Link::new(
                    "Its games as PGN",
                    format!("games.pgn?competition=ladder+{}", view.season),
                )
            }),
        ];
        page.links(links.into_iter().flatten().chain(
            others.map(|other| {
                Link::new(format!("Season {other}"), format!("ladder?season={other}"))
            }),
        ));
    }
    visitor.show(page)
}

pub fn embedded(club: &Club, season: Option<&Season>) -> askama::Result<String> {
    let mut page = Page::new("The ladder");
    match season {
        Some(season) => page.table(rungs(season, None, usize::MAX, false), ""),
        None => page.text("The ladder has not started yet."),
    };
    Layout::of(club, "", &page, "", Default::default())
        .standalone(true)
        .render()
}

/// The one page that another site may put in a frame. It has no form and no link, and is the same for everybody.
pub async fn embed(Reader(visitor): Reader) -> Answered {
    let season = visitor
        .look(|session| session.ladder_season(None, 0))
        .await?;
    let policy = [(
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'unsafe-inline'",
    )];
    Ok((policy, Html(embedded(visitor.club(), season.as_ref())?)).into_response())
}

pub async fn sheet(Reader(visitor): Reader) -> Answered {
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
        text::time(Language::ENGLISH, now, club.zone)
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
            Table {
                class: "tight",
                ..Table::new("The ladder", &head)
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
        let waiting = super::tournament::waiting(view);
        if !waiting.is_empty() {
            page.heading(format!("To be played in {}", view.name))
                .push(Part::List(waiting));
        }
    }
    let blank = Table {
        class: "blank",
        ..Table::new(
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
