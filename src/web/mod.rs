//! The club's pages, rendered on the server with no script, and the doors for chess programs and calendars.
//!
//! A handler is given a [`visitor::Visitor`], which can only read. The means to change anything is on
//! [`posted::Posted`], which exists only for a POST that has passed the checks against other sites.

mod account;
mod answer;
mod board;
mod calendar;
mod desk;
mod form;
mod games;
mod health;
mod home;
mod ladder;
mod limiter;
mod login;
mod manager;
mod page;
mod pieces;
mod play;
mod posted;
mod publish;
mod rehearsal;
mod rules;
mod server;
mod tournament;
mod visitor;
mod xfcc;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::sync::Semaphore;

use self::limiter::Limiter;
use self::page::Flash;
pub use self::server::Site;
use self::visitor::{Failure, Visitor};
use crate::club::{Club, GameId, MemberId};
use crate::daemon::Writer;
use crate::mail::Keyring;
use crate::referee::{Fault, Session};

/// Pages wait their turn here and not at the writer, so that no crowd of readers can hold up a mail.
const PAGES_AT_ONCE: usize = 2;
const STYLE: &str = include_str!("../../templates/web/style.css");

struct Shared {
    writer: Writer,
    keyring: Keyring,
    is_rehearsal: bool,
    /// The path at which browsers see the pages. It ends in a slash, and every link is relative to it.
    base: String,
    turns: Arc<Semaphore>,
    /// For games that have had an undo, the revision that each player's chess program last fetched.
    fetched: Mutex<HashMap<(MemberId, GameId), u16>>,
    limiter: Limiter,
    /// What came of each member's last form, for the page that follows it.
    flashes: Mutex<HashMap<MemberId, (u32, Vec<Flash>)>>,
}

type App = Arc<Shared>;
type Answered = Result<Response, Failure>;

impl Shared {
    async fn new(writer: Writer) -> Result<App, Fault> {
        let (keyring, is_rehearsal) = writer.keyring().await?;
        let path = url::Url::parse(&writer.config.club.site)
            .map(|url| url.path().to_owned())
            .unwrap_or_default();
        let (limiter, flashes, fetched) = Default::default();
        let base = format!("{}/", path.trim_end_matches('/'));
        Ok(Arc::new(Self {
            writer,
            keyring,
            is_rehearsal,
            base,
            turns: Arc::new(Semaphore::new(PAGES_AT_ONCE)),
            fetched,
            limiter,
            flashes,
        }))
    }

    fn club(&self) -> &Club {
        &self.writer.config.club
    }

    async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Session<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        // The job holds the turn, since it stays in the queue even if the browser goes away.
        let turn = self.turns.clone().acquire_owned().await;
        self.writer
            .look(move |session| {
                let _turn = turn;
                read(session)
            })
            .await
    }
}

fn routes(app: &App) -> Router {
    let asset = |kind, body: &'static str| {
        get(async move || {
            (
                [
                    (header::CONTENT_TYPE, kind),
                    (header::CACHE_CONTROL, "max-age=3600"),
                ],
                body,
            )
        })
    };
    Router::new()
        .route("/", get(home::show))
        .route("/ladder", get(ladder::show))
        .route("/ladder.json", get(publish::ladder_json))
        .route("/ladder/embed", get(ladder::embed))
        .route("/sheet", get(ladder::sheet))
        .route("/cup", get(tournament::cup))
        .route("/championship", get(tournament::championship))
        .route("/competitions", get(tournament::list))
        .route("/competitions.json", get(publish::competitions_json))
        .route("/competitions/{id}", get(tournament::show))
        .route("/games", get(games::list))
        .route("/games.pgn", get(games::export))
        .route("/games/{id}", get(games::show))
        .route("/games/{id}/pgn", get(games::pgn))
        .route("/rules", get(rules::show))
        .route("/login", get(login::ask).post(login::send))
        .route("/login/{token}", get(login::open).post(login::enter))
        .route(
            "/answer/{number}/{token}",
            get(answer::show).post(answer::send),
        )
        .route("/logout", post(login::leave))
        .route(
            "/unsubscribe/{token}",
            get(login::offer_unsubscribe).post(login::unsubscribe),
        )
        .route("/me", get(manager::show).post(manager::act))
        .route("/me/data", get(account::show).post(account::act))
        .route("/me/games/{id}", get(play::show).post(play::act))
        .route("/calendar/{token}/chess.ics", get(calendar::feed))
        .route("/xfcc", post(xfcc::answer))
        .merge(desk::routes())
        .merge(if app.is_rehearsal {
            rehearsal::routes()
        } else {
            Router::new()
        })
        .route("/style.css", asset("text/css; charset=utf-8", STYLE))
        .route("/pieces.svg", asset("image/svg+xml", &pieces::SPRITE))
        .route("/icon.svg", asset("image/svg+xml", &pieces::ICON))
        .fallback(async |visitor: Visitor| visitor.not_found())
        .with_state(app.clone())
        .merge(health::routes(app.writer.clone()))
}

/// A file for the browser to save.
fn download(kind: &'static str, name: &str, body: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind.to_owned()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        ),
    ];
    (headers, body).into_response()
}
