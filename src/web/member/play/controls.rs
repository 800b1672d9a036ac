//! A game's own page: the board, and all that its player can do.

use super::my_game::MyGame;
use crate::chess::{Side, write_condition};
use crate::mail::write::odds_notes;
use crate::referee::Declaration;
use crate::web::member::game_status::{clock_facts, long_move_button};
use crate::web::page::{Board, Flash, Form, Input, Link, MoveList, Page, PagePart, PageParts};
use crate::web::public::games;
use crate::web::request::EarlyResponse;

impl MyGame<'_> {
    fn acts(&self) -> impl Iterator<Item = Link> {
        let is_offered = self.view.draw_offer == Some(!self.side);
        let is_possible = move |act| match act {
            Declaration::AcceptDraw | Declaration::DeclineDraw => is_offered,
            Declaration::OfferDraw => self.view.may_offer_draw(self.side, false),
            Declaration::ClaimDraw => self.is_to_move() && self.line.claim().is_some(),
            Declaration::Resign => true,
        };
        let link = |words: &str| {
            Link::new(
                words[..1].to_uppercase() + &words[1..],
                self.asking("act", words),
            )
            .class("button quiet")
        };
        Declaration::ALL
            .into_iter()
            .filter(move |&act| is_possible(act))
            .map(Declaration::words)
            .map(link)
    }

    fn conditions(&self, parts: &mut PageParts) -> Result<(), EarlyResponse> {
        let write = |line: &Vec<String>| {
            write_condition(self.line.position(), self.side, line, self.signed.letters())
        };
        let lines = self
            .view
            .conditions
            .lines()
            .iter()
            .map(write)
            .collect::<Result<Vec<_>, _>>()?;
        if self.is_to_move() {
            parts.0.extend(lines.first().map(|line| {
                PagePart::Note(format!(
                    "Your conditional reply is played if you decline the draw: {line}"
                ))
            }));
            return Ok(());
        }
        parts.heading("Conditional moves").note(format!(
            "They are played at once if {} makes those moves, and are secret until then.",
            self.opponent()
        ));
        if !lines.is_empty() {
            parts
                .push(PagePart::List(lines))
                .buttons([self.form("Drop them all").hidden("clear", "yes").quiet()]);
        }
        let example = self.signed.letters().spell("Nc6 then Bb5 a6 Ba4");
        parts.form(
            self.form("Keep these lines").with([Input::Lines
                .field(
                    "lines",
                    format!("One line for each branch, as in: if {example}"),
                )
                .required()]),
        );
        Ok(())
    }

    fn controls(&self, parts: &mut PageParts) -> Result<(), EarlyResponse> {
        let Self { view, signed, .. } = self;
        if let Some(offerer) = view.draw_offer {
            parts.callout(Flash::good(if offerer == self.side {
                "Your draw offer stands.".to_owned()
            } else {
                format!("{} offers you a draw.", self.opponent())
            }));
        }
        if self.is_to_move() {
            let typed = Input::Text
                .field("move", "Tap a piece and then its square, or type your move")
                .required();
            parts.form(
                Form::get(&self.path, "Show the move")
                    .hidden("revision", view.revision)
                    .with([typed]),
            );
        }
        parts.facts(clock_facts(signed, view, &self.line, self.side));
        parts.group("buttons", |row| {
            row.0
                .extend(long_move_button(signed, view).map(PagePart::Form));
            row.links(self.acts());
        });
        if let Some(by) = view.notice_deadline.filter(|_| self.is_to_move()) {
            let days = view.rules.long_move_days;
            parts.note(format!("If this move will take more than {days} days, press “>{days} days” by {}. That spares you the penalty.", signed.time(by)));
        }
        self.conditions(parts)
    }

    pub fn page(&self) -> Result<Page, EarlyResponse> {
        let Self { view, line, .. } = self;
        let state = if self.is_to_move() && line.position().moves_again() {
            "You open with two moves, one after the other.".to_owned()
        } else if self.is_to_move() {
            "It is your move.".to_owned()
        } else {
            games::state(view)
        };
        let mut page = Page::new(games::players(view))
            .led_by(format!("Game {}. You have {}. {state}", view.id, self.side));
        let mut beside = PageParts::default();
        if view.end.is_none() {
            self.controls(&mut beside)?;
        }
        beside
            .0
            .extend(odds_notes(&view.start).map(|note| PagePart::Note(note.to_owned())));
        if !view.moves.is_empty() {
            let turned = if self.side == Side::Black {
                "&turned"
            } else {
                ""
            };
            let score = MoveList::new(line, view.moves.len(), self.signed.letters(), |ply| {
                format!("games/{}?ply={ply}{turned}#board", view.id)
            });
            beside.heading("Moves").push(PagePart::MoveList(score));
        }
        if view.can_talk {
            beside.fold(format!("Write to {}", self.opponent()), |fold| {
                fold.form(
                    self.form("Send")
                        .with([Input::Lines.field("say", "Your words").required()]),
                );
            });
        }
        if view.end.is_none() {
            beside.fold(format!("Give {} more time", self.opponent()), |fold| {
                fold.form(
                    self.form("Give the time").with([Input::Number
                        .field("days", "Days; this cannot be taken back")
                        .required()]),
                );
            });
        }
        let board = Board::new(line, self.side);
        let board = if self.is_to_move() {
            board.playable(line, |san| self.asking("san", san))
        } else {
            board
        };
        self.columns(&mut page, board, |right| *right = beside);
        Ok(page)
    }
}
