//! Mails about leave.

use super::document::{Document, Tone};
use super::pen::Pen;
use crate::club::{Date, Dates, Title};
use crate::referee::{GameLine, LeaveEvent, Person};
use crate::text::catalogue::say;
use crate::text::phrases::and_list;

/// T4: the games whose clocks go on during leave. A suspension stops those too.
fn still_running(event: LeaveEvent, games: &[GameLine]) -> impl Iterator<Item = &GameLine> {
    let is_leave = !matches!(event, LeaveEvent::Suspended { .. });
    games
        .iter()
        .filter(move |game| game.has_no_leave && is_leave)
}

fn stops_clocks(event: LeaveEvent) -> bool {
    matches!(
        event,
        LeaveEvent::Booked(_)
            | LeaveEvent::Automatic(_)
            | LeaveEvent::Extended(_)
            | LeaveEvent::Suspended { .. }
    )
}

impl Pen<'_> {
    /// `fixed` has the deadlines in competitions, which leave does not move.
    pub(super) fn own_leave(
        self,
        event: LeaveEvent,
        days_left: &[(i32, i64)],
        games: &[GameLine],
        fixed: &[(Title, Date)],
    ) -> Document {
        let language = self.language;
        let (subject, headline) = match event {
            LeaveEvent::Automatic(dates) => (
                say!(language, "leave-automatic-subject"),
                say!(language, "leave-automatic", dates = self.dates(dates)),
            ),
            LeaveEvent::Booked(dates) => (
                say!(language, "leave-booked-subject"),
                say!(
                    language,
                    "leave-booked",
                    dates = self.dates(dates),
                    days = dates.count()
                ),
            ),
            LeaveEvent::Extended(dates) => (
                say!(language, "leave-extended-subject"),
                say!(
                    language,
                    "leave-extended",
                    dates = self.dates(dates),
                    days = dates.count()
                ),
            ),
            LeaveEvent::Cancelled(dates) => (
                say!(language, "leave-cancelled-subject"),
                say!(language, "leave-cancelled", dates = self.dates(dates)),
            ),
            LeaveEvent::Ended { .. } => (
                say!(language, "leave-back-subject"),
                say!(language, "leave-ended"),
            ),
            LeaveEvent::Suspended { from, until } => {
                let from = self.date(from);
                let headline = match until {
                    Some(until) => say!(
                        language,
                        "leave-suspended-until",
                        from,
                        until = self.date(until)
                    ),
                    None => say!(language, "leave-suspended", from),
                };
                (say!(language, "leave-suspended-subject"), headline)
            }
            LeaveEvent::Resumed | LeaveEvent::Retired => (
                say!(language, "leave-back-subject"),
                say!(language, "leave-resumed"),
            ),
        };
        let mut document = self.document(subject);
        document.headline(headline);
        match event {
            LeaveEvent::Booked(_) | LeaveEvent::Extended(_) => {
                document.text(say!(language, "leave-clocks-stand"))
            }
            LeaveEvent::Automatic(_) => {
                document.callout(Tone::Urgent, say!(language, "leave-automatic-move-now"))
            }
            LeaveEvent::Cancelled(_) => document.text(self.leave_kept(None)),
            LeaveEvent::Suspended { .. } => document.text(say!(language, "leave-none-used")),
            LeaveEvent::Resumed | LeaveEvent::Retired => &mut document,
            LeaveEvent::Ended { kept, .. } => document.text(self.leave_kept(kept)),
        };
        if stops_clocks(event) {
            for game in still_running(event, games) {
                document.callout(
                    Tone::Urgent,
                    say!(
                        language,
                        "leave-not-in-game",
                        game = game.id,
                        opponent = game.opponent.name
                    ),
                );
            }
            for (competition, deadline) in fixed {
                document.callout(
                    Tone::Urgent,
                    say!(
                        language,
                        "leave-deadline-stays",
                        competition,
                        deadline = self.date(*deadline)
                    ),
                );
            }
        }
        document.text(self.leave_left(days_left));
        if !games.is_empty() {
            document
                .heading(say!(language, "leave-games"))
                .text(say!(language, "leave-opponents-told"))
                .push(self.game_list(games, true));
        }
        document
    }

    /// What remains charged of leave that was ended early.
    pub(super) fn leave_kept(self, kept: Option<Dates>) -> String {
        match kept {
            Some(dates) => say!(
                self.language,
                "leave-partly-given-back",
                dates = self.dates(dates),
                days = dates.count()
            ),
            None => say!(self.language, "leave-all-given-back"),
        }
    }

    /// `left` has each year with its days.
    pub(super) fn leave_left(self, left: &[(i32, i64)]) -> String {
        let years = left
            .iter()
            .map(|(year, days)| say!(self.language, "leave-left-item", days, year));
        say!(
            self.language,
            "leave-left",
            years = and_list(self.language, years)
        )
    }

    pub(super) fn opponent_leave(
        self,
        who: &Person,
        event: LeaveEvent,
        games: &[GameLine],
    ) -> Document {
        let (language, name) = (self.language, &who.name);
        let (subject, headline) = match event {
            LeaveEvent::Booked(dates) | LeaveEvent::Automatic(dates) => (
                say!(language, "away-booked-subject", name),
                say!(
                    language,
                    "away-booked",
                    name,
                    dates = self.dates(dates),
                    days = dates.count()
                ),
            ),
            LeaveEvent::Extended(dates) => (
                say!(language, "away-extended-subject", name),
                say!(
                    language,
                    "away-extended",
                    name,
                    dates = self.dates(dates),
                    days = dates.count()
                ),
            ),
            LeaveEvent::Cancelled(dates) => (
                say!(language, "away-cancelled-subject", name),
                say!(language, "away-cancelled", name, dates = self.dates(dates)),
            ),
            LeaveEvent::Ended { booked, .. } => (
                say!(language, "away-back-subject", name),
                say!(language, "away-ended", name, last = self.date(booked.last)),
            ),
            LeaveEvent::Suspended { from, until } => {
                let from = self.date(from);
                let headline = match until {
                    Some(until) => say!(
                        language,
                        "away-suspended-until",
                        name,
                        from,
                        until = self.date(until)
                    ),
                    None => say!(language, "away-suspended", name, from),
                };
                (say!(language, "away-suspended-subject", name), headline)
            }
            LeaveEvent::Resumed => (
                say!(language, "away-back-subject", name),
                say!(language, "away-resumed", name),
            ),
            LeaveEvent::Retired => (
                say!(language, "away-retired-subject", name),
                say!(language, "away-retired", name),
            ),
        };
        let mut document = self.document(subject);
        document.headline(headline);
        if stops_clocks(event) {
            document.text(say!(language, "away-your-clock-runs"));
            for game in still_running(event, games) {
                document.text(say!(language, "away-not-in-game", game = game.id));
            }
        }
        document.push(self.game_list(games, true));
        document
    }
}
