//! The ladder's page at the desk.

use super::access::Desk;
use super::action::{DeskAction, offer};
use super::actions::ladder::{ARRANGE, CLOSED, NEW_SEASON, PAUSE, PLACE, PLAY_OFF, REMOVE, START};
use super::ecf::offer_ecf_file;
use super::page::{offer_names, page};
use crate::club::Play;
use crate::referee::views;
use crate::web::page::Input;
use crate::web::public::ladder;
use crate::web::request::{Answered, Values};

pub async fn show(desk: Desk) -> Answered {
    let language = desk.language;
    let season = desk
        .look(|exchange| views::season(exchange.tx(), None, 0))
        .await?;
    let running = season
        .as_ref()
        .filter(|season| season.view.ended_on.is_none());
    let actions: &[&DeskAction] = if running.is_some() {
        &[
            &PLACE,
            &PAUSE,
            &REMOVE,
            &ARRANGE,
            &CLOSED,
            &PLAY_OFF,
            &NEW_SEASON,
        ]
    } else if season.is_some() {
        &[&NEW_SEASON]
    } else {
        &[&START, &PLACE]
    };
    let is_by_email = season
        .as_ref()
        .is_some_and(|season| season.view.play == Play::Email);
    let mut page = page("The ladder");
    offer(
        &mut page,
        &desk,
        actions,
        &Values::default().with("play", if is_by_email { "email" } else { "board" }),
    );
    if let Some(season) = &season {
        offer_ecf_file(
            desk.language,
            &mut page,
            Input::Number
                .field("season", "Season")
                .value(season.view.season),
        );
        page.heading("Standings").table(
            ladder::rungs(language, season, None, usize::MAX, false, true),
            "",
        );
    }
    offer_names(&desk, &mut page).await?;
    desk.show(page)
}
