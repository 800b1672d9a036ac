//! The ladder: its page, and the same for another site's frame.

use std::cmp::Ordering;

use askama::Template;
use axum::http::header;
use axum::response::{Html, IntoResponse};

use crate::club::{Club, MemberId, Play};
use crate::mail::write::phrase;
use crate::referee::{ResultView, Rung, Season};
use crate::web::page::{Cell, Layout, Link, Page, PageTable, own_if};
use crate::web::request::{Answered, PublicVisitor};

pub const RESULTS: usize = 30;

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
pub fn rungs(
    season: &Season,
    reader: Option<MemberId>,
    most: usize,
    has_targets: bool,
) -> PageTable {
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
                phrase::list(targets.iter().map(|target| &target.name), "or")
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
    PageTable::new("The ladder, from the top", &head)
        .with(view.rungs.iter().enumerate().take(most).map(row))
}

pub fn results(results: &[ResultView], reader: Option<MemberId>) -> PageTable {
    let row = |result: &ResultView| {
        (
            own_if(reader, &result.players),
            vec![Cell::date(result.date), Cell::new(result)],
        )
    };
    PageTable::new(
        "Results, the latest first",
        &[("Date", ""), ("Result", "wide")],
    )
    .with(results.iter().map(row))
}

fn lead(club: &Club, season: &Season) -> String {
    let view = &season.view;
    let since = view.started_on.map(phrase::date).unwrap_or_default();
    let state = match (&view.champion, view.ended_on, view.play_off_on) {
        (Some(champion), ..) => format!("{} is its champion.", champion.name),
        (_, Some(ended), _) => format!("It ended on {}.", phrase::date(ended)),
        (_, _, Some(date)) => format!(
            "The top three with at least {} games play off on {}.",
            club.rules.ladder.play_off_games,
            phrase::date(date)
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

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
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
pub async fn embed(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let season = visitor
        .look(|session| session.ladder_season(None, 0))
        .await?;
    let policy = [(
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'unsafe-inline'",
    )];
    Ok((policy, Html(embedded(visitor.club(), season.as_ref())?)).into_response())
}
