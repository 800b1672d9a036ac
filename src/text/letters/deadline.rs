//! The dates in a mail about a game: the one that matters first, and those that come later.

use super::document::{Document, Tone};
use super::perspective::Perspective;
use crate::club::{Date, Time};
use crate::text::catalogue::say;
use crate::text::phrases::paragraph;

impl Perspective<'_> {
    /// The one date that matters: the first at which waiting costs the reader something.
    pub fn first_date(&self, document: &mut Document, tone: Tone) {
        let Self { pen, view, .. } = self;
        if view.end.is_some() {
            return;
        }
        if let Some(own) = view.adjudication {
            document.callout(
                tone,
                crate::text::adjudication(self.language, pen.zone(), own),
            );
            return;
        }
        let Some(deadline) = view.deadline.map(|deadline| pen.time(deadline)) else {
            document.callout(
                Tone::Calm,
                say!(
                    self.language,
                    "deadline-stopped",
                    name = view.players[view.to_move].name
                ),
            );
            return;
        };
        if let Some(date) = self.event_ends_first() {
            let sentence = say!(
                self.language,
                "deadline-event-ends",
                date = pen.date(date),
                is_own = self.is_to_move(),
                opponent = self.opponent()
            );
            if self.is_to_move() {
                document.callout(tone, sentence);
            } else {
                document.text(sentence);
            }
            return;
        }
        if !self.is_to_move() {
            let opponent = self.opponent();
            document.text(match view.away[view.to_move] {
                Some(leave) => say!(
                    self.language,
                    "deadline-theirs-on-leave",
                    opponent,
                    last = pen.date(leave.last),
                    deadline
                ),
                None => say!(self.language, "deadline-theirs", opponent, deadline),
            });
            return;
        }
        let first = match (self.match_ends_first(), self.penalty_first()) {
            (Some(date), _) => self.match_deadline(date),
            (None, Some(penalty)) => say!(
                self.language,
                "deadline-penalty",
                penalty = pen.time(penalty),
                days = view.rules.penalty_days
            ),
            (None, None) => say!(self.language, "deadline-yours", deadline),
        };
        document.callout(tone, first);
    }

    /// What [`Self::first_date`] has left out. `is_explained` adds how to avoid the penalty.
    pub fn later_dates(&self, document: &mut Document, is_explained: bool) {
        let Self {
            pen,
            view,
            language,
            ..
        } = *self;
        if self.event_ends_first().is_some() {
            return;
        }
        let mut sentences = Vec::new();
        if let Some(deadline) = view.deadline.filter(|_| self.is_to_move()) {
            let (is_match_first, penalty) =
                (self.match_ends_first().is_some(), self.penalty_first());
            if is_match_first {
                sentences.push(say!(language, "deadline-after-match"));
            }
            if let Some(penalty) = penalty.filter(|_| is_match_first) {
                sentences.push(say!(
                    language,
                    "deadline-penalty",
                    penalty = pen.time(penalty),
                    days = view.rules.penalty_days
                ));
            }
            if let Some(notice) = view.notice_deadline.filter(|_| is_explained) {
                sentences.push(say!(language, "deadline-notice", notice = pen.time(notice)));
            }
            if (is_match_first || penalty.is_some())
                && pen.end_before(view.ends_on, deadline).is_none()
            {
                sentences.push(say!(
                    language,
                    "deadline-last",
                    deadline = pen.time(deadline)
                ));
            }
        }
        if let Some(date) = view
            .match_deadline
            .filter(|_| self.match_ends_first().is_none())
        {
            sentences.push(self.match_deadline(date));
        }
        let is_end_near = |&date: &Date| {
            is_explained
                || view
                    .deadline
                    .is_some_and(|deadline| pen.end_before(Some(date), deadline).is_some())
        };
        if let Some(date) = view
            .ends_on
            .filter(is_end_near)
            .filter(|_| view.adjudication.is_none())
        {
            sentences.push(say!(
                language,
                "terms-ends",
                date = pen.date(date),
                is_by_email = true
            ));
        }
        if !sentences.is_empty() {
            document.text(paragraph(sentences));
        }
    }

    /// E4: the end date, if it comes before anything that the clock of the player to move would bring.
    fn event_ends_first(&self) -> Option<Date> {
        let penalty = self.penalty_first().filter(|_| self.is_to_move());
        self.pen
            .end_before(self.view.ends_on, penalty.or(self.view.deadline)?)
    }

    fn penalty_first(&self) -> Option<Time> {
        self.view
            .penalty_deadline
            .filter(|&penalty| Some(penalty) < self.view.deadline)
    }

    /// K7: the match's last date, if the reader is to move and their clock would allow them longer.
    fn match_ends_first(&self) -> Option<Date> {
        let by_clock = self
            .penalty_first()
            .or(self.view.deadline)
            .filter(|_| self.is_to_move())?;
        self.view
            .match_deadline
            .filter(|&date| self.pen.club.zone.end_of(date) < by_clock)
    }

    /// K7: a game goes on for some days after that date, in case an organiser extends it.
    fn match_deadline(&self, last: Date) -> String {
        let date = self.pen.date(last);
        if self.pen.club.zone.end_of(last) <= self.pen.letter.written_at {
            say!(self.language, "deadline-match-passed", date)
        } else {
            say!(self.language, "deadline-match", date)
        }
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
        if let Some(date) = self.event_ends_first() {
            document.aside(say!(
                self.language,
                "terms-ends",
                date = pen.date(date),
                is_by_email = true
            ));
            return;
        }
        let penalty = view.penalty_deadline.filter(|&penalty| penalty < deadline);
        let (deadline, game) = (pen.time(deadline), view.id);
        document.aside(match penalty {
            Some(penalty) => say!(
                self.language,
                "deadline-brief-with-penalty",
                deadline,
                game,
                penalty = pen.time(penalty)
            ),
            None => say!(self.language, "deadline-brief", deadline, game),
        });
        if let Some(date) = self.match_ends_first() {
            document.aside(self.match_deadline(date));
        }
    }
}
