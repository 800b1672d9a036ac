//! One game in the game manager. Whatever cannot be taken back is shown first, on a page of its own, and is
//! done only for the position that was shown.

mod confirm;
mod controls;
mod input;
mod my_game;

use axum::extract::Path;

use self::my_game::MyGame;
use super::game_status::absence;
use crate::notice::QuestionView;
use crate::referee::Declaration;
use crate::text;
use crate::text::say;
use crate::web::page::{Flash, Page};
use crate::web::request::{Answered, Posted, Signed};

/// M2 and M4: a mailed move that has not been played yet.
fn waiting_move(signed: &Signed, question: &QuestionView) -> Option<Flash> {
    let language = signed.language;
    let action = question.proposals.first()?.intent.game_action()?;
    let written = text::and_list(
        language,
        action.moves.iter().map(|san| signed.letters().spell(san)),
    );
    Some(Flash::bad(match question.plays_after {
        Some(at) => say!(
            language,
            "page-play-mailed-move",
            written,
            time = signed.time(at)
        ),
        None => say!(language, "page-play-open-question"),
    }))
}

/// For a page that was made for an earlier position, as after pressing Back.
fn moved_on(game: &MyGame<'_>, seen: u16) -> Flash {
    let (language, view) = (game.signed.language, &game.view);
    let since = usize::from(view.revision.wrapping_sub(seen));
    let next = game.line.played().iter().nth_back(since.saturating_sub(1));
    match next.filter(|next| view.has_come_from(seen) && next.before.turn() == game.side) {
        Some(own) => {
            let played = game.signed.letters().spell(&own.numbered());
            Flash::good(say!(language, "page-play-played-since", played))
        }
        None => Flash::bad(say!(language, "page-play-moved-on")),
    }
}

pub async fn show(signed: Signed, Path(id): Path<String>) -> Answered {
    let (game, query) = (MyGame::take(&signed, &id).await?, &signed.query);
    let act = Declaration::named(query.text("act")).filter(|_| game.view.end.is_none());
    let asked = match act {
        _ if let Some(seen) = query
            .parsed("revision")
            .filter(|&seen| seen != game.view.revision) =>
        {
            Err(moved_on(&game, seen))
        }
        Some(act) => Ok(game.confirm_act(act)),
        None if query.has("san") || query.has("move") => match game.chosen_moves(query) {
            Ok(sans) => Ok(game.confirm_moves(&sans)?),
            Err(problem) => Err(Flash::bad(problem)),
        },
        None => Ok(game.page()?),
    };
    let mut page = asked.or_else(|problem| {
        game.page().map(|page| Page {
            flashes: vec![problem],
            ..page
        })
    })?;
    if game.is_to_move() {
        page.flashes.extend(absence(
            &signed,
            signed.look(|exchange| Ok(exchange.tx().now())).await?,
        ));
        let (me, id) = (signed.me.id, game.view.id);
        let question = signed
            .look(move |exchange| exchange.open_question(me, &exchange.tx().game(id)?))
            .await?;
        page.flashes.extend(
            question
                .as_ref()
                .and_then(|question| waiting_move(&signed, question)),
        );
    }
    signed.show(page)
}

pub async fn act(Path(id): Path<String>, posted: Posted<Signed>) -> Answered {
    let game = MyGame::take(&posted.who, &id).await?;
    let gift = game.gift(&posted.values).unwrap_or_default();
    let question = gift.map(|days| game.confirm_gift(days));
    let request = game.read_form(&posted.values);
    posted.grant_after(question, &game.path, request).await
}
