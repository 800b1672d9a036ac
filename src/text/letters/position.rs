//! The parts that every mail about a game shares: the board, the clocks and what to reply.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use super::perspective::Perspective;
use crate::chess::{BadPosition, Side};
use crate::club::{Date, Time};
use crate::referee::{Available, Choice, Declaration, GameLine, GameView};
use crate::text::time_controls::rate_explained;

use crate::text::catalogue::say;
use crate::text::games::marks;
use crate::text::phrases::{or_list, paragraph, span};
use crate::text::time_controls::rate;

const MOVES_WITH_INSTRUCTIONS: i64 = 3;

impl<'a> Pen<'a> {
    /// An answer that belongs in a game's thread if there is a game, and then ends with its board and its deadline.
    pub(super) fn about(
        self,
        view: Option<&'a GameView>,
        tag: String,
        write: impl FnOnce(&mut Document, Option<&Perspective<'_>>),
    ) -> Result<Document, BadPosition> {
        let game = view.map(|view| self.perspective(view)).transpose()?;
        let mut document = match &game {
            Some(game) => game.document(tag),
            None => self.document(tag),
        };
        write(&mut document, game.as_ref());
        if let Some(game) = game {
            game.conditions(&mut document)?;
            game.board(&mut document);
            game.deadline_in_brief(&mut document);
            // Whoever meant to claim must learn that they have not, and how to.
            if game.view.end.is_none()
                && game
                    .view
                    .adjudication
                    .is_some_and(|own| own.claims_until.is_some())
            {
                game.first_date(&mut document, Tone::Urgent);
                game.ways_to_claim(&mut document);
            }
        }
        Ok(document)
    }

    /// E4: a game's end date, if that is over by `deadline`.
    pub(super) fn end_before(self, ends_on: Option<Date>, deadline: Time) -> Option<Date> {
        ends_on.filter(|&date| self.club.zone.end_of(date) <= deadline)
    }

    /// A table of running games. `is_own` is false where an organiser is shown a member's games.
    pub(super) fn game_list(self, games: &[GameLine], is_own: bool) -> Block {
        let row = |game: &GameLine| {
            let opponent = &game.opponent.name;
            let label = say!(self.language, "games-label", game = game.id, opponent);
            let state = match (game.is_to_move, game.deadline, game.penalty_deadline) {
                _ if game.is_adjudicated => say!(self.language, "games-adjudicated"),
                (false, ..) => say!(self.language, "games-waiting", opponent),
                (true, None, _) => say!(self.language, "games-clock-stopped", is_own),
                (true, Some(deadline), penalty)
                    if let Some(date) = self.end_before(
                        game.ends_on,
                        penalty.map_or(deadline, |own| own.min(deadline)),
                    ) =>
                {
                    say!(
                        self.language,
                        "games-event-ends",
                        is_own,
                        date = self.date(date)
                    )
                }
                (true, Some(deadline), Some(penalty)) if penalty < deadline => say!(
                    self.language,
                    "games-deadline-and-penalty",
                    is_own,
                    deadline = self.time(deadline),
                    penalty = self.time(penalty)
                ),
                (true, Some(deadline), _) => say!(
                    self.language,
                    "games-deadline",
                    is_own,
                    deadline = self.time(deadline)
                ),
            };
            let comes_first = |&date: &Date| {
                game.is_to_move
                    && game
                        .deadline
                        .is_some_and(|deadline| self.club.zone.end_of(date) < deadline)
            };
            match game.match_deadline.filter(comes_first) {
                Some(date) => (
                    label,
                    say!(
                        self.language,
                        "games-match-first",
                        date = self.date(date),
                        state
                    ),
                ),
                None => (label, state),
            }
        };
        Block::Facts(games.iter().map(row).collect())
    }
}

impl Perspective<'_> {
    /// All that a mail about a game ends with.
    pub fn how_it_stands(&self, document: &mut Document, tone: Tone) -> Result<(), BadPosition> {
        let is_explained = tone == Tone::Urgent || self.is_new_to_it();
        if self.pen.is_read_aloud() {
            // A listener cannot skim, so every date comes before the long list of pieces.
            self.first_date(document, tone);
            self.later_dates(document, is_explained);
            self.board(document);
            self.conditions(document)?;
        } else {
            self.conditions(document)?;
            self.first_date(document, tone);
            self.board(document);
            self.later_dates(document, is_explained);
        }
        self.clocks(document);
        self.score(document);
        self.replies(document);
        Ok(())
    }

    /// Whether the reader has made so few moves that they are still told how.
    pub(super) fn is_new_to_it(&self) -> bool {
        self.view.moves_made[self.side] < MOVES_WITH_INSTRUCTIONS
    }

    /// The reader's own conditional moves.
    pub fn conditions(&self, document: &mut Document) -> Result<(), BadPosition> {
        let lines = self.condition_lines(&self.line, self.view.conditions.lines())?;
        match self.view.conditions.reply() {
            Some(reply) if self.is_to_move() => document.text(say!(
                self.language,
                "conditions-held-back",
                reply = self.pen.name_move(reply)
            )),
            Some(_) => document
                .text(say!(
                    self.language,
                    "conditions-standing",
                    opponent = self.opponent()
                ))
                .quote(lines)
                .aside(say!(self.language, "conditions-how-to-drop")),
            None => document,
        };
        Ok(())
    }

    fn clocks(&self, document: &mut Document) {
        let Self { language, view, .. } = *self;
        let own = say!(language, "clocks-you", side = self.side);
        let other = say!(
            language,
            "clocks-opponent",
            opponent = self.opponent(),
            side = !self.side
        );
        let left = |side: Side| {
            let left = span(language, view.time_left[side]);
            match view.banks[side] {
                Some(bank) => say!(
                    language,
                    "clocks-left-with-bank",
                    span = left,
                    bank = span(language, bank)
                ),
                None => say!(language, "clocks-left", span = left),
            }
        };
        let mut facts = vec![(own, left(self.side)), (other, left(!self.side))];
        if !view.marks.is_empty() {
            facts.push((say!(language, "clocks-marks"), marks(language, &view.marks)));
        }
        document.push(Block::Facts(facts));
        if view.end.is_none() && view.adjudication.is_none() && self.is_new_to_it() {
            document.aside(self.time_limit());
        }
    }

    fn time_limit(&self) -> String {
        let Self { language, view, .. } = *self;
        let name = rate(language, view.rate, view.rules);
        if let Some(moves) = view
            .rate
            .moves_to_control(view.moves_made[self.side], view.rules)
            .filter(|_| view.rate.penalises_long_moves())
        {
            return say!(
                language,
                "clocks-time-limit",
                rate = name,
                span = span(language, view.rate.first_allowance()),
                moves
            );
        }
        let last = view
            .last_possible_date
            .map(|date| say!(language, "clocks-last-possible", date = self.pen.date(date)));
        paragraph(
            [
                say!(language, "terms-rate", rate = name),
                rate_explained(language, view.rate, view.rules),
            ]
            .into_iter()
            .chain(last),
        )
    }

    pub fn score(&self, document: &mut Document) {
        let mut score: Vec<String> = self
            .line
            .score()
            .iter()
            .map(|item| self.pen.spell(item))
            .collect();
        if score.is_empty() {
            return;
        }
        score.extend(self.view.end.map(|end| end.score.to_string()));
        let heading = match self.view.end {
            Some(_) => say!(self.language, "score-finished"),
            None => say!(self.language, "score-so-far"),
        };
        document.heading(heading).push(Block::Score(score));
    }

    fn replies(&self, document: &mut Document) {
        let Self { language, view, .. } = *self;
        if view
            .adjudication
            .is_some_and(|own| own.claims_until.is_some())
        {
            return self.ways_to_claim(document);
        }
        let (is_to_move, opponent) = (self.is_to_move(), self.opponent());
        let available = Available::in_view(view, &self.line, self.side);
        let can_end_it = [Declaration::AcceptDraw, Declaration::ClaimDraw]
            .map(Choice::Declare)
            .into_iter()
            .any(|choice| available.allows(choice));
        if !self.is_new_to_it() && !can_end_it && view.end.is_none() {
            document.aside(say!(language, "replies-in-brief"));
            return;
        }
        document.heading(if is_to_move || self.is_offered_draw() {
            say!(language, "replies-heading")
        } else {
            say!(language, "replies-none-needed")
        });
        if is_to_move {
            let examples = match self.side {
                Side::White => ["e4", "Nf3", "O-O"],
                Side::Black => ["e5", "Nf6", "O-O"],
            };
            let examples = or_list(language, examples.map(|san| self.pen.spell(san)));
            document.text(say!(language, "replies-how-to-move", examples));
        }
        let mut rows = Vec::new();
        if available.allows(Choice::Declare(Declaration::AcceptDraw)) {
            rows.push((
                say!(language, "reply-accept-draw"),
                say!(language, "reply-accept-draw-meaning"),
            ));
            rows.push((
                say!(language, "reply-decline-draw"),
                say!(language, "reply-decline-draw-meaning"),
            ));
        } else if available.allows(Choice::Declare(Declaration::ClaimDraw)) {
            rows.push((
                say!(language, "reply-claim-draw"),
                say!(language, "reply-claim-draw-meaning"),
            ));
        } else if available.allows(Choice::OfferWithMove) {
            rows.push((
                say!(language, "reply-offer-draw"),
                say!(language, "reply-offer-draw-meaning"),
            ));
        }
        if is_to_move {
            rows.push((
                say!(language, "reply-resign"),
                say!(language, "reply-resign-meaning"),
            ));
        }
        if available.allows(Choice::Talk) {
            rows.push((
                say!(language, "reply-say", is_over = view.end.is_some()),
                say!(language, "reply-say-meaning", opponent),
            ));
        }
        if view.end.is_some() && !view.has_guest {
            rows.push((
                say!(language, "reply-play-again", opponent),
                say!(language, "reply-play-again-meaning"),
            ));
        }
        rows.push((
            say!(language, "reply-help"),
            say!(language, "reply-help-in-game-meaning"),
        ));
        document.replies(rows);
    }
}
