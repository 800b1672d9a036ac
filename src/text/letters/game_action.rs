//! What a player has done in a game, as told to them or to their opponent.

use super::document::{Document, Tone};
use super::perspective::Perspective;
use crate::chess::Side;
use crate::club::Span;
use crate::notice::{Acted, Kind, Return};
use crate::referee::{Declaration, LeaveEvent};
use crate::text::catalogue::say;
use crate::text::phrases::{paragraph, span};
use crate::text::spoken::spoken_move;

impl Perspective<'_> {
    pub fn acted(&self, document: &mut Document, acted: &Acted) {
        let Acted {
            by,
            action,
            receipt,
            ..
        } = acted;
        if self.pen.letter.kind() == Kind::GameOver {
            self.over(document);
        } else {
            document.headline(self.action_headline(acted));
            self.what_follows(document, acted);
        }
        if acted.followed > 0 {
            self.conditional_moves_played(document, acted);
        }
        // A gift that comes alone is the headline.
        if let Some(days) = action
            .gift
            .filter(|_| action.is_weighty() || action.announce)
        {
            document.text(self.gift(*by, days));
        }
        self.said(document, acted);
        if receipt.penalty > Span::ZERO {
            self.penalised(document, receipt.penalty);
        }
        if let Some(back) = &receipt.back {
            self.came_back(document, back);
        }
    }

    fn action_headline(&self, acted: &Acted) -> String {
        let (language, opponent, action) = (self.language, self.opponent(), &acted.action);
        let is_own = acted.by == self.side;
        if acted.followed > 0 {
            let played = say!(
                language,
                "acted-played",
                is_own = !self.is_to_move(),
                opponent,
                moves = self.last_moves(1)
            );
            return paragraph([self.move_answered(), played, self.whose_move()]);
        }
        if !action.moves.is_empty() {
            let moves = self.last_moves(action.moves.len());
            return if !is_own {
                paragraph([
                    say!(language, "acted-played", is_own, opponent, moves),
                    self.whose_move(),
                ])
            } else if self.is_to_move() {
                say!(language, "acted-played-first-of-two", moves)
            } else if action.declaration == Some(Declaration::OfferDraw) {
                say!(language, "acted-played-and-offered", moves)
            } else {
                say!(language, "acted-played", is_own, opponent, moves)
            };
        }
        match action.declaration {
            Some(Declaration::OfferDraw) if is_own => say!(language, "acted-offered", opponent),
            Some(Declaration::OfferDraw) => say!(language, "draw-offered", opponent),
            Some(Declaration::AskTakeBack) => say!(
                language,
                "acted-asked-take-back",
                is_own,
                opponent,
                last = self.last_moves(1)
            ),
            Some(Declaration::RefuseTakeBack) => say!(
                language,
                "acted-refused-take-back",
                is_own,
                opponent,
                last = self.last_moves(1)
            ),
            Some(Declaration::AllowTakeBack) => paragraph([
                say!(language, "acted-allowed-take-back", is_own, opponent),
                self.whose_move(),
            ]),
            Some(_) => say!(language, "acted-declined", is_own, opponent),
            None if action.announce => say!(language, "acted-still-thinking", opponent, is_own),
            None if let Some(days) = action.gift => self.gift(acted.by, days),
            None if is_own && !action.conditions.lines.is_empty() => {
                say!(language, "acted-conditions-noted")
            }
            None if is_own && action.conditions.clears => {
                say!(language, "acted-conditions-dropped")
            }
            None => say!(language, "acted-message", is_own, opponent),
        }
    }

    /// For a screen reader, the opponent's move that the reader's conditional one has just answered.
    fn move_answered(&self) -> String {
        match self.line.played() {
            [.., theirs, _] if self.pen.is_read_aloud() && !self.is_to_move() => say!(
                self.language,
                "acted-played",
                is_own = false,
                opponent = self.opponent(),
                moves = spoken_move(self.language, theirs)
            ),
            _ => String::new(),
        }
    }

    fn gift(&self, by: Side, days: u16) -> String {
        say!(
            self.language,
            "acted-gift",
            is_own = by == self.side,
            opponent = self.opponent(),
            days
        )
    }

    fn what_follows(&self, document: &mut Document, acted: &Acted) {
        if acted.by == self.side && acted.action.declaration == Some(Declaration::OfferDraw) {
            document.text(say!(
                self.language,
                "acted-offer-stands",
                opponent = self.opponent()
            ));
        }
        match acted.action.declaration {
            Some(Declaration::AskTakeBack) if acted.by != self.side => {
                document.callout(
                    Tone::Calm,
                    say!(self.language, "acted-how-to-answer-take-back"),
                );
            }
            Some(Declaration::AllowTakeBack) => {
                document.aside(say!(self.language, "ruling-conditions-dropped"));
            }
            _ => {}
        }
        if acted.action.announce {
            document.text(say!(
                self.language,
                "acted-may-take-longer",
                days = self.view.rules.long_move_days
            ));
        }
    }

    fn conditional_moves_played(&self, document: &mut Document, acted: &Acted) {
        let mut sentences = Vec::new();
        if acted.action.declaration == Some(Declaration::DeclineDraw) {
            sentences.push(say!(self.language, "acted-draw-was-declined"));
        }
        sentences.push(say!(
            self.language,
            "acted-conditional-moves",
            count = acted.followed
        ));
        document
            .text(paragraph(sentences))
            .quote(self.last_moves(acted.plies()));
    }

    fn said(&self, document: &mut Document, acted: &Acted) {
        let opponent = self.opponent();
        if let Some(words) = &acted.action.say {
            document
                .text(say!(
                    self.language,
                    "acted-said",
                    is_own = acted.by == self.side,
                    opponent
                ))
                .quote(words);
        }
        if acted.receipt.has_prose {
            let mut sentences = vec![say!(self.language, "acted-words-kept-back")];
            if self.view.can_talk {
                sentences.push(say!(self.language, "acted-how-to-say", opponent));
            }
            document.aside(paragraph(sentences));
        }
        if acted.receipt.is_muted {
            document.text(paragraph([
                say!(self.language, "acted-muted"),
                say!(self.language, "refusal-no-talk"),
            ]));
        }
    }

    fn penalised(&self, document: &mut Document, penalty: Span) {
        document.callout(
            Tone::Urgent,
            say!(
                self.language,
                "acted-penalised",
                days = self.view.rules.long_move_days,
                span = span(self.language, penalty)
            ),
        );
    }

    fn came_back(&self, document: &mut Document, Return { event, games }: &Return) {
        let note = match event {
            LeaveEvent::Ended { kept, .. } => paragraph([
                say!(self.language, "acted-ended-leave"),
                self.pen.leave_kept(*kept),
            ]),
            _ => say!(self.language, "acted-started-clocks"),
        };
        document.callout(Tone::Urgent, note);
        let waiting: Vec<_> = games
            .iter()
            .filter(|game| game.is_to_move)
            .cloned()
            .collect();
        if !waiting.is_empty() {
            document.push(self.pen.game_list(&waiting, true));
        }
    }
}
