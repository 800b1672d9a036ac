//! What the pages of one game have in common.

use crate::chess::{Line, Side};
use crate::referee::{Available, GameView, Refusal};
use crate::text;
use crate::web::member::game_status::game_form;
use crate::web::page::{Board, Form, Page, PagePart, PageParts};
use crate::web::public::games;
use crate::web::request::{EarlyResponse, Signed};

/// A game from its player's side.
pub struct MyGame<'a> {
    pub signed: &'a Signed,
    pub view: GameView,
    pub line: Line,
    pub side: Side,
    pub path: String,
}

impl<'a> MyGame<'a> {
    /// Somebody else's game is not here at all.
    pub async fn take(signed: &'a Signed, id: &str) -> Result<Self, EarlyResponse> {
        let view = games::find(signed, id).await?;
        let side = view
            .side_of(signed.me.id)
            .ok_or_else(|| signed.not_found())?;
        Ok(Self {
            signed,
            line: view.line()?,
            side,
            path: format!("me/games/{}", view.id),
            view,
        })
    }

    pub fn form(&self, button: impl Into<String>) -> Form {
        game_form(self.signed, &self.view, button)
    }

    pub fn opponent(&self) -> &str {
        self.view.players[!self.side].name.as_str()
    }

    pub fn available(&self) -> Available {
        Available::in_view(&self.view, &self.line, self.side)
    }

    pub fn is_to_move(&self) -> bool {
        self.view.waits_for(self.signed.me.id)
    }

    pub fn asking(&self, name: &str, value: &str) -> String {
        let value: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
        format!(
            "{}?revision={}&{name}={value}",
            self.path, self.view.revision
        )
    }

    pub fn explain(&self, refusal: &Refusal) -> String {
        let language = self.signed.language;
        text::explain_in(
            language,
            self.signed.club(),
            self.signed.me.preferences,
            refusal,
            Some(&self.view),
        )
    }

    pub fn columns(&self, page: &mut Page, board: Board, beside: impl FnOnce(&mut PageParts)) {
        page.group("columns play", |columns| {
            columns.group("column", |left| {
                left.push(PagePart::Board(board));
            });
            columns.group("column", beside);
        });
    }
}
