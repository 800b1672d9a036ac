//! The parts that every mail about a game shares: the deadline, the board, the clocks and what to reply.

use super::document::{Block, Document, Tone};
use super::{Pen, phrase};
use crate::chess::{BadPosition, Line, Side};
use crate::club::{Name, Span};
use crate::referee::{GameLine, GameView};
use crate::text::Diagram;

/// A game from its reader's side of the board.
pub(super) struct Seat<'a> {
    pub pen: Pen<'a>,
    pub view: &'a GameView,
    pub line: Line,
    pub side: Side,
}

impl<'a> Pen<'a> {
    pub(super) fn seat(self, view: &'a GameView) -> Result<Seat<'a>, BadPosition> {
        Ok(Seat {
            pen: self,
            view,
            line: view.line()?,
            side: view.side_of(self.reader()).unwrap_or(Side::White),
        })
    }

    /// A mail that belongs in a game's thread if there is a game, and that ends with how that game stands.
    pub(super) fn about(
        self,
        view: Option<&'a GameView>,
        tag: &str,
        write: impl FnOnce(&mut Document, Option<&Seat<'_>>),
    ) -> Result<Document, BadPosition> {
        let seat = view.map(|view| self.seat(view)).transpose()?;
        let mut document = seat
            .as_ref()
            .map_or_else(|| self.document(tag), |seat| seat.document(tag));
        write(&mut document, seat.as_ref());
        if let Some(seat) = seat {
            seat.conditions(&mut document)?;
            seat.deadline(&mut document, Tone::Calm);
            seat.position(&mut document);
            seat.replies(&mut document);
        }
        Ok(document)
    }

    /// A list of running games. `whose` is "your" for the player's own list.
    pub(super) fn game_list(self, games: &[GameLine], whose: &str) -> Block {
        let row = |game: &GameLine| {
            let state = match (game.is_to_move, game.deadline, game.penalty_deadline) {
                (false, ..) => format!("waiting for {}", game.opponent.name),
                (true, None, _) => format!("{whose} move; the clock is stopped"),
                (true, Some(deadline), Some(penalty)) if penalty < deadline => {
                    format!(
                        "{whose} move. The deadline is {}, with a penalty after {}",
                        self.time(deadline),
                        self.time(penalty)
                    )
                }
                (true, Some(deadline), _) => {
                    format!("{whose} move. The deadline is {}", self.time(deadline))
                }
            };
            (
                format!("Game {} against {}", game.id, game.opponent.name),
                state,
            )
        };
        Block::Facts(games.iter().map(row).collect())
    }
}

impl Seat<'_> {
    pub fn opponent(&self) -> &Name {
        &self.view.players[!self.side].name
    }

    pub fn is_to_move(&self) -> bool {
        self.view.waits_for(self.pen.reader())
    }

    /// The last `count` moves with their numbers, in the reader's letters.
    pub fn last_moves(&self, count: usize) -> String {
        let played = self.line.played();
        phrase::list(
            played[played.len().saturating_sub(count)..]
                .iter()
                .map(|ply| self.pen.spell(&ply.numbered())),
            "and",
        )
    }

    pub fn penalty(&self) -> String {
        phrase::count(self.view.rules.penalty_days.into(), "day")
    }

    pub fn long_move(&self) -> String {
        phrase::count(self.view.rules.long_move_days.into(), "day")
    }

    /// V4: a reader who is on leave learns first of all that moving ends it.
    pub fn document(&self, tag: &str) -> Document {
        let mut document = Document::new(tag, self.view.title());
        if let Some(leave) = self.view.away[self.side].filter(|_| self.is_to_move()) {
            let last = phrase::date(leave.last);
            document.callout(Tone::Urgent, format!("You are on leave until {last}, and your clock is stopped. Moving ends your leave, in all your games."));
        } else if self.view.is_suspended[self.side] && self.is_to_move() {
            document.callout(
                Tone::Urgent,
                "The organiser has stopped your clocks for now. Moving starts them again, in all your games.",
            );
        }
        document
    }

    pub fn deadline(&self, document: &mut Document, tone: Tone) {
        let Self { pen, view, .. } = self;
        if view.end.is_some() {
            return;
        }
        let Some(deadline) = view.deadline.map(|deadline| pen.time(deadline)) else {
            document.callout(
                Tone::Calm,
                format!(
                    "The clock of {} is stopped until further notice.",
                    view.players[view.to_move].name
                ),
            );
            return;
        };
        if !self.is_to_move() {
            let away = view.away[view.to_move]
                .map(|leave| format!(" is on leave until {}, and", phrase::date(leave.last)))
                .unwrap_or_default();
            document.text(format!(
                "{}{away} has until {deadline} to move. We will write when it is your turn.",
                self.opponent()
            ));
            return;
        }
        let loss = format!(
            "Your deadline is {deadline}. Reply with your move by then, or you lose on time."
        );
        let penalty = view.penalty_deadline.map(|penalty| {
            let notice = view.notice_deadline.map(|notice| {
                format!(
                    " If you need longer, reply “still thinking” by {}.",
                    pen.time(notice)
                )
            });
            format!(
                "A move that comes after {} costs you {} as a penalty.{}",
                pen.time(penalty),
                self.penalty(),
                notice.unwrap_or_default()
            )
        });
        // A warning puts first whichever comes first.
        match penalty {
            Some(penalty) if tone == Tone::Urgent && view.penalty_deadline < view.deadline => {
                document.callout(tone, penalty).text(loss)
            }
            Some(penalty) => document.callout(tone, loss).aside(penalty),
            None => document.callout(tone, loss),
        };
    }

    /// For a question, which says itself how long an answer may take.
    pub fn deadline_in_brief(&self, document: &mut Document) {
        let Self { pen, view, .. } = self;
        let Some(deadline) = view
            .deadline
            .filter(|&deadline| self.is_to_move() && deadline >= pen.letter.written_at)
        else {
            return;
        };
        let penalty = view.penalty_deadline.filter(|&penalty| penalty < deadline);
        let penalty = penalty
            .map(|penalty| format!(", with a penalty after {}", pen.time(penalty)))
            .unwrap_or_default();
        document.aside(format!(
            "Your deadline is {} in game {}{penalty}.",
            pen.time(deadline),
            view.id
        ));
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
            "board.{id}.{revision}.{fingerprint}.{}{proposed}@{}",
            self.side,
            self.pen.club.address.domain()
        );
        document.push(Block::Board(Diagram::new(
            line,
            self.side,
            self.pen.letters(),
            id.to_lowercase(),
        )));
    }

    pub fn position(&self, document: &mut Document) {
        let view = self.view;
        self.board(document);
        let left = |side: Side| {
            format!(
                "{} left",
                phrase::span(view.time_left[side].max(Span::ZERO))
            )
        };
        let mut facts = vec![
            (format!("You ({})", self.side), left(self.side)),
            (
                format!("{} ({})", self.opponent(), !self.side),
                left(!self.side),
            ),
        ];
        if !view.marks.is_empty() {
            facts.push(("Marks".to_owned(), view.marks.join(" ")));
        }
        document.push(Block::Facts(facts));
        if view.end.is_none() {
            let period = i64::from(view.rules.moves_per_period);
            let to_go = period - view.moves_made[self.side] % period;
            let moves = if to_go == 1 {
                "move".to_owned()
            } else {
                phrase::count(to_go, "move")
            };
            let (rate, more) = (
                phrase::rate(view.rate, view.rules),
                phrase::span(view.rate.span()),
            );
            document.aside(format!(
                "The time limit is {rate}. You get {more} more after your next {moves}."
            ));
        }
        let mut score: Vec<String> = self
            .line
            .score()
            .iter()
            .map(|item| self.pen.spell(item))
            .collect();
        if !score.is_empty() {
            score.extend(view.end.map(|end| end.score.to_string()));
            document
                .heading(if view.end.is_some() {
                    "The game"
                } else {
                    "The game so far"
                })
                .push(Block::Score(score));
        }
    }

    pub fn replies(&self, document: &mut Document) {
        let view = self.view;
        let mut rows: Vec<(String, String)> = Vec::new();
        let mut add =
            |words: &str, meaning: &str| rows.push((words.to_owned(), meaning.to_owned()));
        let is_offered = view.draw_offer == Some(!self.side);
        document.heading(if self.is_to_move() || is_offered {
            "What to reply"
        } else {
            "No reply is needed"
        });
        if self.is_to_move() {
            let examples = if self.side == Side::White {
                "e4, Nf3 or O-O"
            } else {
                "e5, Nf6 or O-O"
            };
            document.text(format!(
                "Type your move at the top of your reply. Moves are written like {}.",
                self.pen.spell(examples)
            ));
        }
        if is_offered {
            add("accept draw", "ends the game as a draw");
            add("decline draw", "plays on; so does any move of yours");
        } else if self.is_to_move() && self.line.claim().is_some() {
            add(
                "claim draw",
                "ends the game as a draw, which you may now claim",
            );
        } else if self.is_to_move() && view.may_offer_draw(self.side, true) {
            add("offer draw", "offers a draw, with your move or without");
        }
        if self.is_to_move() {
            add("resign", "gives up the game");
        }
        if view.can_talk {
            add(
                if view.end.is_some() {
                    "say Thank you"
                } else {
                    "say Good luck!"
                },
                &format!("passes your words to {}", self.opponent()),
            );
        }
        if view.end.is_some() {
            add(
                &format!("play {}", self.opponent()),
                "invites them to another game",
            );
        }
        add("help", "lists everything else, such as leave");
        document.replies(rows);
    }
}
