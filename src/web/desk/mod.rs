//! The organiser's desk. Each of its forms is an [`action::DeskAction`] that builds the command line's own request, and
//! every one is tried out and shown before it is done.

mod access;
mod action;
mod actions;
mod club;
mod competitions;
mod confirm;
mod ecf;
mod games;
mod history;
mod ladder;
mod members;
mod overview;
mod page;
mod results;
mod unsent;

use axum::Router;
use axum::routing::{get, post};

use super::request::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/desk", get(overview::show))
        .route("/desk/club", get(club::show))
        .route("/desk/results", get(results::list))
        .route("/desk/results/{id}", get(results::show))
        .route("/desk/members", get(members::list))
        .route("/desk/members.csv", get(members::export))
        .route("/desk/members/{id}", get(members::show))
        .route("/desk/ladder", get(ladder::show))
        .route("/desk/competitions", get(competitions::list))
        .route("/desk/competitions/{id}", get(competitions::show))
        .route("/desk/competitions/{id}/trf", get(competitions::report))
        .route("/desk/ecf", get(ecf::download_file))
        .route("/desk/games", get(games::list))
        .route("/desk/games/{id}", get(games::show))
        .route("/desk/do/{action}", post(confirm::act))
}
