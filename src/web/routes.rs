//! Which handler answers which address.

use axum::Router;
use axum::http::header;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};

use super::member::{account, answer, login, manager, play, unsubscribe};
use super::page::{ICON, SPRITE, STYLE};
use super::programs::{calendar, xfcc};
use super::public::{
    competitions, games, home, honours, join, ladder, publish, ratings, rules, sheet,
};
use super::request::{App, guard_forms};
use super::{desk, health, mishap, rehearsal};

pub fn routes(app: &App) -> Router {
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
    pages(app)
        .route_layer(from_fn_with_state(app.clone(), guard_forms))
        // Programs post to these two with no form of ours. The link or the password is the proof, and neither
        // can act twice.
        .route(
            "/unsubscribe/{token}",
            get(unsubscribe::ask).post(unsubscribe::act),
        )
        .route("/xfcc", post(xfcc::answer))
        .route("/calendar/{token}/chess.ics", get(calendar::feed))
        .route("/style.css", asset("text/css; charset=utf-8", STYLE))
        .route("/pieces.svg", asset("image/svg+xml", &SPRITE))
        .route("/icon.svg", asset("image/svg+xml", &ICON))
        .fallback(mishap::no_route)
        .layer(from_fn_with_state(app.clone(), mishap::explain))
        .with_state(app.clone())
        .merge(health::routes(app.writer.clone()))
}

fn pages(app: &App) -> Router<App> {
    Router::new()
        .route("/", get(home::show))
        .route("/ladder", get(ladder::show))
        .route("/ladder.json", get(publish::ladder_json))
        .route("/ladder/embed", get(ladder::embed))
        .route("/sheet", get(sheet::show))
        .route("/cup", get(competitions::cup))
        .route("/championship", get(competitions::championship))
        .route("/competitions", get(competitions::list))
        .route("/competitions.json", get(publish::competitions_json))
        .route("/competitions/{id}", get(competitions::show))
        .route(
            "/competitions/{id}/rounds/{number}",
            get(competitions::round),
        )
        .route("/ratings", get(ratings::show))
        .route("/games", get(games::list))
        .route("/games.pgn", get(games::export))
        .route("/games/{id}", get(games::show))
        .route("/games/{id}/pgn", get(games::pgn))
        .route("/rules", get(rules::show))
        .route("/honours", get(honours::show))
        .route("/members/{id}", get(honours::member))
        .route("/join", get(join::ask).post(join::send))
        .route("/login", get(login::ask).post(login::send))
        .route("/login/{token}", get(login::open).post(login::enter))
        .route(
            "/answer/{number}/{token}",
            get(answer::show).post(answer::send),
        )
        .route("/logout", post(login::leave))
        .route("/me", get(manager::show).post(manager::act))
        .route("/me/data", get(account::show).post(account::act))
        .route("/me/games/{id}", get(play::show).post(play::act))
        .merge(desk::routes())
        .merge(if app.is_rehearsal {
            rehearsal::routes()
        } else {
            Router::new()
        })
}
