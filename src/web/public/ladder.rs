//! The ladder: its page, and the same for another site's frame.

use std::cmp::Ordering;

use askama::Template;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse};

use super::sheet;
use crate::club::{Club, MemberId, Play};
use crate::referee::{ResultView, Rung, Season, views};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Cell, Layout, Link, Page, PageTable, own_if};
use crate::web::request::{Answered, PublicVisitor, Visitor};

pub const RESULTS: usize = 30;

fn movement(language: Language, season: &Season, member: MemberId, rung: usize) -> Cell {
    let Some(was) = season.before.iter().position(|&other| other == member) else {
        return Cell::new(say!(language, "page-rungs-new")).class("up");
    };
    let steps = was.abs_diff(rung);
    match was.cmp(&rung) {
        Ordering::Greater => Cell::new(format!("▲ {steps}")).class("up").spoken(say!(
            language,
            "page-rungs-up",
            steps
        )),
        Ordering::Less => Cell::new(format!("▼ {steps}")).class("down").spoken(say!(
            language,
            "page-rungs-down",
            steps
        )),
        Ordering::Equal => Cell::default(),
    }
}

/// The top `most`. `has_targets` adds whom each can challenge.
pub fn rungs(
    language: Language,
    season: &Season,
    reader: Option<MemberId>,
    most: usize,
    has_targets: bool,
    has_links: bool,
) -> PageTable {
    let view = &season.view;
    let row = |(at, rung): (usize, &Rung)| {
        let targets = if has_targets {
            view.targets(rung.member.id)
        } else {
            Vec::new()
        };
        let detail = match (rung.active || view.ended_on.is_some(), targets.is_empty()) {
            (false, _) => say!(language, "page-rungs-inactive"),
            (true, true) => String::new(),
            (true, false) => say!(
                language,
                "page-rungs-may-challenge",
                names = text::or_list(language, targets.iter().map(|target| &target.name))
            ),
        };
        let mut name = Cell::new(&rung.member.name).detail(detail);
        name.href = has_links.then(|| format!("members/{}", rung.member.id));
        (
            own_if(reader, [&rung.member]),
            vec![
                Cell::new(at + 1),
                name,
                movement(language, season, rung.member.id, at),
                Cell::new(rung.games),
            ],
        )
    };
    let head = [
        (say!(language, "page-rungs-rung"), "rung"),
        (say!(language, "page-rungs-player"), "name"),
        (say!(language, "page-rungs-week"), "number"),
        (say!(language, "page-rungs-games"), "number"),
    ];
    PageTable::new(say!(language, "page-rungs-caption"), &head)
        .with(view.rungs.iter().enumerate().take(most).map(row))
}

pub fn results(language: Language, results: &[ResultView], reader: Option<MemberId>) -> PageTable {
    let row = |result: &ResultView| {
        (
            own_if(reader, &result.players),
            vec![
                Cell::date(language, result.date),
                Cell::new(text::result_line(language, result)),
            ],
        )
    };
    PageTable::new(
        say!(language, "page-results-caption"),
        &[
            (say!(language, "page-results-date"), ""),
            (say!(language, "page-results-result"), "wide"),
        ],
    )
    .with(results.iter().map(row))
}

fn lead(language: Language, club: &Club, season: &Season) -> String {
    let view = &season.view;
    let since = view
        .started_on
        .map(|date| text::date(language, date))
        .unwrap_or_default();
    let state = match (&view.champion, view.ended_on, view.play_off_on) {
        (Some(champion), ..) => say!(language, "page-ladder-champion", name = champion.name),
        (_, Some(ended), _) => say!(
            language,
            "page-ladder-ended",
            date = text::date(language, ended)
        ),
        (_, _, Some(date)) => say!(
            language,
            "page-ladder-play-off",
            games = club.rules.ladder.play_off_games,
            date = text::date(language, date)
        ),
        _ => {
            say!(
                language,
                "page-ladder-challenge",
                players = club.rules.ladder.reach
            )
        }
    };
    text::paragraph([
        say!(
            language,
            "page-ladder-began",
            season = view.season,
            date = since
        ),
        state,
    ])
}

/// Without `has_links` it can stand alone as a file.
pub fn page(
    language: Language,
    club: &Club,
    season: Option<&Season>,
    reader: Option<MemberId>,
    sheet: Option<Link>,
    has_links: bool,
) -> Page {
    let Some(season) = season else {
        return Page::new(say!(language, "page-ladder-title"))
            .led_by(say!(language, "page-ladder-not-started"));
    };
    let mut page =
        Page::new(say!(language, "page-ladder-title")).led_by(lead(language, club, season));
    page.links(sheet);
    page.group("columns uneven", |columns| {
        columns.group("column", |left| {
            left.heading(say!(language, "page-ladder-standings")).table(
                rungs(language, season, reader, usize::MAX, true, has_links),
                say!(language, "page-ladder-empty"),
            );
        });
        columns.group("column", |right| {
            right.heading(say!(language, "page-ladder-results")).table(
                results(language, &season.results, reader),
                say!(language, "page-ladder-no-results"),
            );
        });
    });
    page
}

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let language = visitor.language;
    let (number, most) = (
        visitor.query.parsed("season"),
        if visitor.query.has("all") {
            usize::MAX
        } else {
            RESULTS
        },
    );
    let season = visitor
        .look(move |exchange| views::season(exchange.tx(), number, most))
        .await?;
    if season.is_none() && number.is_some() {
        return Err(visitor.not_found());
    }
    let sheet = season
        .as_ref()
        .and_then(|season| sheet::link_for_ladder(language, &season.view));
    let mut page = page(
        language,
        visitor.club(),
        season.as_ref(),
        visitor.id(),
        sheet,
        true,
    );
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
                    say!(language, "page-ladder-all-results"),
                    format!("ladder?season={}&all", view.season),
                )
            }),
            (view.play == Play::Email).then(|| {
                Link::new(
                    say!(language, "page-ladder-pgn"),
                    format!("games.pgn?competition=ladder+{}", view.season),
                )
            }),
        ];
        page.links(links.into_iter().flatten().chain(others.map(|other| {
            Link::new(
                say!(language, "page-ladder-season", season = other),
                format!("ladder?season={other}"),
            )
        })));
    }
    visitor.show(page)
}

pub fn embedded(
    language: Language,
    club: &Club,
    season: Option<&Season>,
) -> askama::Result<String> {
    let mut page = Page::new(say!(language, "page-ladder-title"));
    match season {
        Some(season) => page.table(rungs(language, season, None, usize::MAX, false, false), ""),
        None => page.text(say!(language, "page-ladder-not-started")),
    };
    framed(language, club, &page)
}

fn framed(language: Language, club: &Club, page: &Page) -> askama::Result<String> {
    Layout::of(language, club, "", page, "", Default::default())
        .standalone(true)
        .render()
}

/// The one page that another site may put in a frame. It has no form and no link, and is the same for everybody.
pub async fn embed(visitor: Visitor) -> Answered {
    let (language, club) = (Language::of_club(visitor.club()).for_page(), visitor.club());
    // The page for signing in cannot be framed, so a redirect would leave the frame blank.
    let (status, html) = if visitor.may_see_public_pages() {
        let season = visitor
            .look(|exchange| views::season(exchange.tx(), None, 0))
            .await?;
        (StatusCode::OK, embedded(language, club, season.as_ref())?)
    } else {
        let mut page = Page::new(say!(language, "page-ladder-title"));
        page.text(say!(language, "page-ladder-members-only"));
        (StatusCode::FORBIDDEN, framed(language, club, &page)?)
    };
    let policy = [(
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'unsafe-inline'",
    )];
    Ok((status, policy, Html(html)).into_response())
}
