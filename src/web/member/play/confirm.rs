//! The pages that ask before a move, a resignation or anything about a draw.

use super::my_game::MyGame;
use crate::chess::{role_name, squares};
use crate::referee::Declaration;
use crate::web::page::{Board, Flash, Input, Link, Page, PagePart};
use crate::web::request::EarlyResponse;

impl MyGame<'_> {
    pub fn confirm_moves(&self, sans: &[String]) -> Result<Page, EarlyResponse> {
        let (mut after, position, letters) = (
            self.line.clone(),
            self.line.position(),
            self.signed.letters(),
        );
        sans.iter().try_for_each(|san| after.push(san))?;
        let named = letters.spell(&position.numbered(&sans.join(" and ")));
        let mut page = Page::new(format!("Play {named}?")).led_by(format!(
            "Against {}. It has not been played yet.",
            self.opponent()
        ));
        let may_offer = self.view.may_offer_draw(self.side, true) && after.natural_end().is_none();
        let act = match after.claim() {
            Some(_) => Some(Input::Tick.field("claim", "Claim a draw with it")),
            None => may_offer.then(|| Input::Tick.field("offer", "Offer a draw with it")),
        };
        let say = self
            .view
            .can_talk
            .then(|| Input::Text.field("say", "A few words for your opponent, if you like"));
        let promoted = after
            .played()
            .last()
            .filter(|last| last.played.is_promotion());
        let other_pieces = position.legal_moves().into_iter().filter(|&other| {
            promoted.is_some_and(|last| squares(other) == last.squares() && other != last.played)
        });
        let other_pieces = other_pieces.filter_map(|other| {
            Some(Link::new(
                format!("Make it a {}", role_name(other.promotion()?)),
                self.asking("san", &position.san(other)),
            ))
        });
        self.columns(&mut page, Board::new(&after, self.side), |right| {
            if self.view.draw_offer == Some(!self.side) {
                right.callout(Flash::bad(format!(
                    "Moving declines the draw that {} has offered.",
                    self.opponent()
                )));
            }
            right.links(other_pieces).form(
                self.form(format!("Yes, play {named}"))
                    .hidden("moves", sans.join(" "))
                    .with(say.into_iter().chain(act)),
            );
            right.links([Link::new("No, go back", &self.path).class("button quiet")]);
        });
        Ok(page)
    }

    pub fn confirm_act(&self, act: Declaration) -> Page {
        let words = act.words();
        let (question, effect) = match act {
            Declaration::Resign => ("Resign this game?", "The game ends, and you have lost it."),
            Declaration::AcceptDraw => ("Accept the draw?", "The game ends as a draw."),
            Declaration::ClaimDraw => ("Claim a draw?", "The game ends as a draw."),
            Declaration::DeclineDraw => ("Decline the draw?", "The game goes on."),
            Declaration::OfferDraw => (
                "Offer a draw?",
                "Your offer stands until it is answered, or your opponent moves.",
            ),
        };
        let mut page = Page::new(question).led_by(format!("Against {}. {effect}", self.opponent()));
        if let Some(reply) = self
            .view
            .conditions
            .reply()
            .filter(|_| act == Declaration::DeclineDraw && self.is_to_move())
        {
            page.callout(Flash::bad(format!(
                "Your conditional move {} is then played at once.",
                self.signed.letters().spell(reply)
            )));
        }
        page.group("buttons", |row| {
            row.form(self.form(format!("Yes, {words}")).hidden("act", words))
                .links([Link::new("No, go back", &self.path).class("button quiet")]);
        });
        page.push(PagePart::Board(Board::new(&self.line, self.side)));
        page
    }
}
