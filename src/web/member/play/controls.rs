//! A game's own page: the board, and all that its player can do.

use super::my_game::MyGame;
use crate::chess::{Side, write_condition};
use crate::referee::{AdjudicationView, Choice, Declaration};
use crate::text;
use crate::text::say;
use crate::web::member::game_status::{
    clock_facts, long_move_button, move_by, own_outcome, take_back_asked,
};
use crate::web::page::{Board, Flash, Form, Input, Link, MoveList, Page, PagePart, PageParts};
use crate::web::public::games;
use crate::web::request::EarlyResponse;

impl MyGame<'_> {
    fn acts(&self) -> impl Iterator<Item = Link> {
        let language = self.signed.language;
        let available = self.available();
        // An offer that meets an offer would be an agreement, for which there is a button of its own.
        let is_offered = available.allows(Choice::Declare(Declaration::AcceptDraw));
        let is_possible = move |act| {
            available.allows(Choice::Declare(act)) && !(is_offered && act == Declaration::OfferDraw)
        };
        let link = move |act| {
            let label = match act {
                Declaration::OfferDraw => say!(language, "page-offer-button"),
                Declaration::AcceptDraw => say!(language, "page-accept-button"),
                Declaration::DeclineDraw => say!(language, "page-decline-button"),
                Declaration::ClaimDraw => say!(language, "page-claim-button"),
                Declaration::Resign => say!(language, "page-resign-button"),
                Declaration::AskTakeBack => say!(language, "page-take-back-button"),
                Declaration::AllowTakeBack => say!(language, "page-allow-button"),
                Declaration::RefuseTakeBack => say!(language, "page-refuse-button"),
            };
            Link::new(label, self.asking("act", act.words())).class("button quiet")
        };
        Declaration::ALL
            .into_iter()
            .filter(move |&act| is_possible(act))
            .map(link)
    }

    fn conditions(&self, parts: &mut PageParts) -> Result<(), EarlyResponse> {
        let language = self.signed.language;
        let write = |line: &Vec<String>| {
            write_condition(
                self.line.position(),
                self.side,
                line,
                self.signed.letters(),
                text::if_and_then(language),
            )
        };
        let lines = self
            .view
            .conditions
            .lines()
            .iter()
            .map(write)
            .collect::<Result<Vec<_>, _>>()?;
        if self.is_to_move() {
            parts.0.extend(
                lines
                    .first()
                    .map(|line| PagePart::Note(say!(language, "page-conditions-held", line))),
            );
            return Ok(());
        }
        parts
            .heading(say!(language, "page-conditions-heading"))
            .note(say!(
                language,
                "page-conditions-note",
                opponent = self.opponent()
            ));
        if !lines.is_empty() {
            parts.push(PagePart::List(lines)).buttons([self
                .form(say!(language, "page-conditions-drop"))
                .hidden("clear", "yes")
                .quiet()]);
        }
        let [theirs, replies] =
            ["Nc6", "Bb5 a6 Ba4"].map(|moves| self.signed.letters().spell(moves));
        parts.form(
            self.form(say!(language, "page-conditions-keep"))
                .with([Input::Lines
                    .field(
                        "lines",
                        say!(language, "page-conditions-lines", theirs, replies),
                    )
                    .required()]),
        );
        Ok(())
    }

    /// E4.
    fn claims(&self, adjudication: AdjudicationView, parts: &mut PageParts) {
        let language = self.signed.language;
        parts.callout(Flash::good(text::adjudication(
            language,
            self.signed.zone(),
            adjudication,
        )));
        if adjudication.claims_until.is_some() {
            let results = [
                ("win", say!(language, "page-claim-win")),
                ("draw", say!(language, "page-claim-draw")),
            ];
            parts
                .heading(say!(language, "page-adjudication-title"))
                .note(say!(language, "adjudication-how"))
                .form(
                    self.form(say!(language, "page-claim-send")).with([
                        Input::choice(results)
                            .field("result", say!(language, "page-claim-choice"))
                            .required(),
                        Input::Lines.field("analysis", say!(language, "page-claim-analysis")),
                    ]),
                );
        }
    }

    fn controls(&self, parts: &mut PageParts) -> Result<(), EarlyResponse> {
        let language = self.signed.language;
        let Self { view, signed, .. } = self;
        if let Some(offerer) = view.draw_offer {
            parts.callout(Flash::good(if offerer == self.side {
                say!(language, "page-play-own-offer")
            } else {
                say!(
                    language,
                    "page-play-their-offer",
                    opponent = self.opponent()
                )
            }));
        }
        parts
            .0
            .extend(take_back_asked(signed, view).map(PagePart::Callout));
        if let Some(adjudication) = view.adjudication {
            self.claims(adjudication, parts);
            parts.links(self.acts());
            return Ok(());
        }
        if self.is_to_move() {
            let typed = Input::Text
                .field("move", say!(language, "page-play-type-move"))
                .value(signed.query.text("move"))
                .required();
            parts.form(
                Form::get(language, &self.path, say!(language, "page-play-show-move"))
                    .hidden("revision", view.revision)
                    .with([typed]),
            );
        }
        parts.facts(clock_facts(signed, view, &self.line, self.side));
        parts.group("buttons", |row| {
            row.0
                .extend(long_move_button(signed, view, self.available()).map(PagePart::Form));
            row.links(self.acts());
        });
        if let Some(by) = view
            .notice_deadline
            .filter(|_| self.available().allows(Choice::Announce))
        {
            let days = view.rules.long_move_days;
            parts.note(say!(
                language,
                "page-long-move-note",
                days,
                time = signed.time(by)
            ));
        }
        self.conditions(parts)
    }

    pub fn page(&self) -> Result<Page, EarlyResponse> {
        let language = self.signed.language;
        let Self { view, line, .. } = self;
        let state = if self.is_to_move() && line.position().moves_again() {
            say!(language, "page-play-two-moves")
        } else if self.is_to_move() && line.position().is_check() {
            say!(language, "page-play-in-check")
        } else if self.is_to_move() {
            say!(language, "page-play-your-move")
        } else if let Some(outcome) = own_outcome(self.signed, view) {
            outcome
        } else {
            games::state(language, view)
        };
        let lead = say!(language, "page-play-lead", game = view.id, side = self.side);
        let move_by = move_by(self.signed, view).filter(|_| self.is_to_move());
        let mut page = Page::new(games::players(language, view))
            .led_by(text::paragraph([lead, state].into_iter().chain(move_by)));
        let mut beside = PageParts::default();
        if view.end.is_none() {
            self.controls(&mut beside)?;
        }
        beside.0.extend(
            text::odds_notes(language, &view.start)
                .into_iter()
                .chain(text::opening_note(language, self.signed.letters(), view))
                .map(PagePart::Note),
        );
        if !view.moves.is_empty() {
            let turned = if self.side == Side::Black {
                "&turned"
            } else {
                ""
            };
            let score = MoveList::new(line, view.moves.len(), self.signed.letters(), |ply| {
                format!("games/{}?ply={ply}{turned}#board", view.id)
            });
            beside
                .heading(say!(language, "page-game-moves"))
                .push(PagePart::MoveList(score));
        }
        if self.available().allows(Choice::Talk) {
            beside.fold(
                say!(language, "page-say-title", opponent = self.opponent()),
                |fold| {
                    fold.form(
                        self.form(say!(language, "page-say-send"))
                            .with([Input::Lines
                                .field("say", say!(language, "page-say-words"))
                                .required()]),
                    );
                },
            );
        }
        if self.available().allows(Choice::GiveTime) {
            beside.fold(
                say!(language, "page-give-title", opponent = self.opponent()),
                |fold| {
                    fold.form(
                        self.form(say!(language, "page-give-send"))
                            .with([Input::Text
                                .field("days", say!(language, "page-give-days"))
                                .required()]),
                    );
                },
            );
        }
        let board = Board::new(language, line, self.side);
        let board = if self.is_to_move() {
            board.playable(line, |san| self.asking("san", san))
        } else {
            board
        };
        self.columns(&mut page, board, |right| *right = beside);
        Ok(page)
    }
}
