//! A game from its reader's side of the board.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::chess::{BadPosition, Line, Played, Side, write_condition};
use crate::club::Name;
use crate::referee::GameView;
use crate::text::catalogue::{Language, say};
use crate::text::diagram::Diagram;
use crate::text::games::game_title;
use crate::text::phrases::{and_list, comma_list};
use crate::text::spoken::spoken_move;

pub(super) struct Perspective<'a> {
    pub pen: Pen<'a>,
    pub language: Language,
    pub view: &'a GameView,
    pub line: Line,
    pub side: Side,
}

impl<'a> Pen<'a> {
    pub(super) fn perspective(self, view: &'a GameView) -> Result<Perspective<'a>, BadPosition> {
        Ok(Perspective {
            pen: self,
            language: self.language,
            view,
            line: view.line()?,
            side: view.side_of(self.reader()).unwrap_or(Side::White),
        })
    }
}

impl Perspective<'_> {
    pub fn opponent(&self) -> &Name {
        &self.view.players[!self.side].name
    }

    pub fn is_to_move(&self) -> bool {
        self.view.waits_for(self.pen.reader())
    }

    pub fn is_offered_draw(&self) -> bool {
        self.view.draw_offer == Some(!self.side)
    }

    /// The last `count` moves with their numbers, in the reader's letters; or in words, for a screen reader.
    pub fn last_moves(&self, count: usize) -> String {
        let played = self.line.played();
        let last = &played[played.len().saturating_sub(count)..];
        and_list(
            self.language,
            last.iter().map(|ply| {
                if self.pen.is_read_aloud() {
                    spoken_move(self.language, ply)
                } else {
                    self.pen.spell(&ply.numbered())
                }
            }),
        )
    }

    /// The same for moves that are yet to be played.
    pub fn next_moves(&self, sans: &[String]) -> String {
        let mut line = Line::new(self.line.position().clone());
        if self.pen.is_read_aloud() && sans.iter().all(|san| line.push(san).is_ok()) {
            return and_list(
                self.language,
                line.played()
                    .iter()
                    .map(|ply| spoken_move(self.language, ply)),
            );
        }
        let moves = and_list(self.language, sans.iter().map(|san| self.pen.spell(san)));
        self.line.position().numbered(&moves)
    }

    pub fn last_move(&self) -> String {
        if self.view.moves.is_empty() {
            say!(self.language, "position-no-move")
        } else {
            say!(
                self.language,
                "position-last-move",
                last = self.last_moves(1)
            )
        }
    }

    pub fn whose_move(&self) -> String {
        match (self.is_to_move(), self.line.position().is_check()) {
            _ if self.view.adjudication.is_some() => say!(self.language, "match-adjudicated"),
            (true, false) => say!(self.language, "position-your-move"),
            (true, true) => say!(self.language, "position-in-check"),
            (false, _) => say!(
                self.language,
                "position-their-move",
                opponent = self.opponent()
            ),
        }
    }

    /// V4: a reader who is on leave learns first of all that moving ends it.
    pub fn document(&self, tag: impl Into<String>) -> Document {
        let mut document = Document::new(tag, game_title(self.language, self.view));
        if !self.is_to_move() {
            return document;
        }
        if let Some(leave) = self.view.away[self.side] {
            document.callout(
                Tone::Urgent,
                say!(
                    self.language,
                    "position-on-leave",
                    last = self.pen.date(leave.last)
                ),
            );
        } else if self.view.is_suspended[self.side] {
            document.callout(Tone::Urgent, say!(self.language, "position-suspended"));
        }
        document
    }

    /// Conditional moves that follow `after`, with a line of text for each branch.
    pub fn condition_lines(
        &self,
        after: &Line,
        lines: &[Vec<String>],
    ) -> Result<String, BadPosition> {
        let mut written = Vec::new();
        for line in lines {
            if self.pen.is_read_aloud() {
                written.push(self.spoken_condition(after, line)?);
                continue;
            }
            written.push(write_condition(
                after.position(),
                self.side,
                line,
                self.pen.letters(),
                crate::text::if_and_then(self.language),
            )?);
        }
        Ok(written.join("\n"))
    }

    /// "if pawn to e5, then knight to f3".
    fn spoken_condition(&self, after: &Line, sans: &[String]) -> Result<String, BadPosition> {
        let mut line = Line::new(after.position().clone());
        sans.iter().try_for_each(|san| line.push(san))?;
        let step = |ply: &Played| {
            say!(
                self.language,
                "spoken-condition",
                is_own = ply.before.turn() == self.side,
                words = spoken_move(self.language, ply)
            )
        };
        Ok(comma_list(self.language, line.played().iter().map(step)))
    }

    pub fn board(&self, document: &mut Document) {
        self.board_of(document, &self.line);
    }

    /// Mail programs keep a picture by its id, so a board with a proposed move on it has an id of its own.
    pub fn board_of(&self, document: &mut Document, line: &Line) {
        let proposed = line.played()[self.line.played().len()..]
            .iter()
            .map(|ply| ply.squares());
        let proposed: String = proposed.map(|(from, to)| format!(".{from}{to}")).collect();
        let (id, revision, fingerprint) =
            (self.view.id, self.view.revision, self.view.fingerprint().0);
        let id = format!(
            "board.{id}.{revision}.{fingerprint}.{:?}{proposed}@{}",
            self.side,
            self.pen.club.address.domain()
        );
        let diagram = Diagram::new(line, self.side, self.pen.letters(), id.to_lowercase());
        document.push(Block::Board(diagram));
    }
}
