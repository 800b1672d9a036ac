//! For a club whose site is hosted elsewhere: JSON, and files that are rewritten whenever what they show changes.

use std::fs::Permissions;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tracing::warn;

use super::tournament::Viewer;
use super::{ladder, tournament};
use crate::club::{Club, TournamentKind};
use crate::files::tournament_json;
use crate::notice::Exchange;
use crate::referee::{Fault, ResultView, Rung, Season, TournamentView, views};
use crate::text::Language;
use crate::web::page::{Layout, Link, Page};
use crate::web::request::{Answered, App, PublicVisitor};

/// The least time between two rewritings, so that a busy club does not pay for one after every move.
const PAUSE: Duration = Duration::from_secs(1);
/// Who is active can change with no more than the passing of time.
const AT_LEAST_EVERY: Duration = Duration::from_secs(3_600);

const CUP: &str = "cup.html";
const CHAMPIONSHIP: &str = "championship.html";
const PLAY_OFF: &str = "play-off.html";

fn ladder_value(season: Option<&Season>) -> Value {
    let Some(Season {
        view,
        before,
        results,
        ..
    }) = season
    else {
        return json!({ "season": null, "rungs": [], "results": [] });
    };
    let rung = |(number, rung): (usize, &Rung)| {
        let was = before
            .iter()
            .position(|&member| member == rung.member.id)
            .map(|at| at + 1);
        json!({ "rung": number, "week_ago": was, "member": rung.member, "active": rung.active, "games": rung.games, "may_challenge": rung.may_challenge })
    };
    let result = |result: &ResultView| json!({ "date": result.date, "players": result.players, "outcome": result.outcome });
    json!({
        "season": view.season,
        "started_on": view.started_on,
        "ended_on": view.ended_on,
        "champion": view.champion,
        "rungs": (1..).zip(&view.rungs).map(rung).collect::<Value>(),
        "results": results.iter().map(result).collect::<Value>(),
    })
}

/// The present one of each kind, and after them any others that are under way.
fn current(exchange: &Exchange<'_>) -> Result<Vec<TournamentView>, Fault> {
    let all = exchange.tx().tournaments()?;
    let is_present =
        |id, kind| views::present_tournament(&all, kind).is_some_and(|own| own.id == id);
    let mut current = views::tournaments(exchange.tx(), |own| {
        own.winners.is_none() || is_present(own.id, own.kind)
    })?;
    current.sort_by_key(|own| !is_present(own.id, own.kind));
    Ok(current)
}

fn competitions_value(tournaments: &[TournamentView]) -> Value {
    tournaments.iter().map(tournament_json).collect()
}

/// Browsers send no cookie with a request that `*` allows, so this opens nothing that is for members only.
fn send(value: &Value) -> Response {
    (
        [
            (header::CONTENT_TYPE, "application/json"),
            (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        ],
        value.to_string(),
    )
        .into_response()
}

pub async fn ladder_json(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let season = visitor
        .look(|exchange| views::season(exchange.tx(), None, ladder::RESULTS))
        .await?;
    Ok(send(&ladder_value(season.as_ref())))
}

pub async fn competitions_json(PublicVisitor(visitor): PublicVisitor) -> Answered {
    Ok(send(&competitions_value(
        &visitor.look(|exchange| current(exchange)).await?,
    )))
}

/// Each with its name.
fn files(
    club: &Club,
    season: Option<&Season>,
    tournaments: &[TournamentView],
) -> askama::Result<Vec<(String, String)>> {
    let language = Language::of_club(club).for_page();
    let mut pages: Vec<(String, Page)> = vec![(
        "index.html".to_owned(),
        ladder::page(language, club, season, None, None, false),
    )];
    for view in tournaments {
        let usual = match view.kind {
            TournamentKind::Cup => Some(CUP),
            TournamentKind::Championship => Some(CHAMPIONSHIP),
            TournamentKind::PlayOff(_) => Some(PLAY_OFF),
            TournamentKind::Event => None,
        };
        let free = usual.filter(|usual| pages.iter().all(|(name, _)| name != usual));
        let name = free.map_or_else(|| format!("competition-{}.html", view.id), str::to_owned);
        pages.push((
            name,
            tournament::page(
                view,
                Viewer {
                    language,
                    reader: None,
                    has_links: false,
                    rules: club.rules.clock,
                },
            ),
        ));
    }
    let menu: Vec<Link> = pages
        .iter()
        .map(|(name, page)| Link::new(&page.title, name))
        .collect();
    let mut files = vec![
        (
            "embed.html".to_owned(),
            ladder::embedded(language, club, season)?,
        ),
        ("ladder.json".to_owned(), ladder_value(season).to_string()),
        (
            "competitions.json".to_owned(),
            competitions_value(tournaments).to_string(),
        ),
    ];
    for (name, page) in &pages {
        files.push((
            name.clone(),
            Layout::of(language, club, "", page, name, [menu.clone(), Vec::new()])
                .standalone(false)
                .render()?,
        ));
    }
    Ok(files)
}

/// A web server never sees half a file, and one that is unchanged keeps its date. Our earlier files that are
/// no longer wanted go, since they may name somebody who has since been erased.
fn write(folder: &Path, files: &[(String, String)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for (name, text) in files
        .iter()
        .filter(|(name, text)| fs::read(folder.join(name)).ok().as_deref() != Some(text.as_bytes()))
    {
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft
            .as_file()
            .set_permissions(Permissions::from_mode(0o644))?;
        draft.write_all(text.as_bytes())?;
        draft.persist(folder.join(name))?;
    }
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let is_numbered = name
            .strip_prefix("competition-")
            .and_then(|rest| rest.strip_suffix(".html"))
            .is_some_and(|id| id.parse::<u32>().is_ok());
        let is_ours = is_numbered || [CUP, CHAMPIONSHIP, PLAY_OFF].contains(&name.as_str());
        if is_ours && files.iter().all(|(wanted, _)| *wanted != name) {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}

pub async fn keep_up(app: App) {
    let Some(folder) = &app.writer.config.web.publish else {
        return;
    };
    let mut changes = app.writer.changed.subscribe();
    loop {
        let publish = async {
            let (season, tournaments) = app
                .look(|exchange| {
                    Ok((
                        views::season(exchange.tx(), None, ladder::RESULTS)?,
                        current(exchange)?,
                    ))
                })
                .await?;
            let files = files(&app.club(), season.as_ref(), &tournaments)?;
            anyhow::Ok(tokio::task::block_in_place(|| write(folder, &files))?)
        };
        if let Err(error) = publish.await {
            warn!(%error, folder = %folder.display(), "the pages cannot be published");
        }
        tokio::time::sleep(PAUSE).await;
        drop(tokio::time::timeout(AT_LEAST_EVERY, changes.changed()).await);
    }
}
