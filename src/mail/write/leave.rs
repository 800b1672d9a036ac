//! Mails about leave.

use super::document::{Document, Tone};
use super::{Pen, phrase};
use crate::club::{Date, Dates};
use crate::referee::{GameLine, LeaveEvent, Person};

/// What remains charged of leave that was ended early.
pub(super) fn kept(kept: Option<Dates>) -> String {
    match kept {
        Some(dates) => format!(
            "It counts as {} ({}), and the rest is given back.",
            phrase::dates(dates),
            phrase::count(dates.count(), "day")
        ),
        None => "All its days are given back.".to_owned(),
    }
}

pub(super) fn left(left: &[(i32, i64)]) -> String {
    format!(
        "You have {}.",
        phrase::list(
            left.iter().map(|&(year, days)| format!(
                "{} of leave left in {year}",
                phrase::count(days, "day")
            )),
            "and"
        )
    )
}

fn suspension(from: Date, until: Option<Date>) -> String {
    format!(
        "from {} until {}",
        phrase::date(from),
        until.map_or("further notice".to_owned(), phrase::date)
    )
}

fn with_length(dates: Dates) -> String {
    format!(
        "{} ({})",
        phrase::dates(dates),
        phrase::count(dates.count(), "day")
    )
}

impl Pen<'_> {
    pub(super) fn own_leave(
        self,
        event: LeaveEvent,
        days_left: &[(i32, i64)],
        games: &[GameLine],
        fixed: &[(String, Date)],
    ) -> Document {
        let (subject, headline) = match event {
            LeaveEvent::Booked(dates) => (
                "Your leave is booked",
                format!("Your leave is booked: {}.", with_length(dates)),
            ),
            LeaveEvent::Extended(dates) => (
                "Your leave is extended",
                format!("Your leave is extended. It is now {}.", with_length(dates)),
            ),
            LeaveEvent::Cancelled(dates) => (
                "Your leave is cancelled",
                format!("Your leave for {} is cancelled.", phrase::dates(dates)),
            ),
            LeaveEvent::Ended { .. } => (
                "Welcome back",
                "Your leave has ended, and your clocks are running again.".to_owned(),
            ),
            LeaveEvent::Suspended { from, until } => (
                "Your clocks are stopped",
                format!(
                    "The organiser has stopped your clocks {}.",
                    suspension(from, until)
                ),
            ),
            LeaveEvent::Resumed | LeaveEvent::Retired => {
                ("Welcome back", "Your clocks are running again.".to_owned())
            }
        };
        let mut document = self.document(subject);
        document.headline(headline);
        match event {
            LeaveEvent::Booked(_) | LeaveEvent::Extended(_) => {
                document.text("On those days your clocks stand still in all your games. Moving in any game while you are away ends your leave.")
            }
            LeaveEvent::Cancelled(_) => document.text("All its days are given back."),
            LeaveEvent::Suspended { .. } => document.text("This uses none of your leave. Moving in any game starts your clocks again."),
            LeaveEvent::Resumed | LeaveEvent::Retired => &mut document,
            LeaveEvent::Ended { kept: dates, .. } => document.text(kept(dates)),
        };
        for (name, deadline) in fixed.iter().filter(|_| {
            matches!(
                event,
                LeaveEvent::Booked(_) | LeaveEvent::Extended(_) | LeaveEvent::Suspended { .. }
            )
        }) {
            let text = format!(
                "Leave does not move a deadline (rule K7). Your match in {name} must still be finished by {}, unless an organiser extends that.",
                phrase::date(*deadline)
            );
            document.callout(Tone::Urgent, text);
        }
        document.text(left(days_left));
        if !games.is_empty() {
            document
                .heading("Your games")
                .text("Your opponents have been told.")
                .push(self.game_list(games, "your"));
        }
        document
    }

    pub(super) fn opponent_leave(
        self,
        who: &Person,
        event: LeaveEvent,
        games: &[GameLine],
    ) -> Document {
        let name = &who.name;
        let (subject, headline) = match event {
            LeaveEvent::Booked(dates) => (
                "is taking leave",
                format!("{name} is on leave for {}.", with_length(dates)),
            ),
            LeaveEvent::Extended(dates) => (
                "is taking more leave",
                format!("The leave of {name} is now {}.", with_length(dates)),
            ),
            LeaveEvent::Cancelled(dates) => (
                "has cancelled leave",
                format!(
                    "{name} will not be away for {} after all.",
                    phrase::dates(dates)
                ),
            ),
            LeaveEvent::Ended { booked, .. } => (
                "is back",
                format!(
                    "{name} is back from leave, which was to last until {}.",
                    phrase::date(booked.last)
                ),
            ),
            LeaveEvent::Suspended { from, until } => (
                "is away",
                format!(
                    "The organiser has stopped the clocks of {name} {}.",
                    suspension(from, until)
                ),
            ),
            LeaveEvent::Resumed => (
                "is back",
                format!("{name} is back, and their clocks are running again."),
            ),
            LeaveEvent::Retired => (
                "has left the club",
                format!(
                    "{name} has left the club. An organiser will settle your game, and you cannot lose it on time meanwhile."
                ),
            ),
        };
        let mut document = self.document(format!("{name} {subject}"));
        document.headline(headline);
        if matches!(
            event,
            LeaveEvent::Booked(_) | LeaveEvent::Extended(_) | LeaveEvent::Suspended { .. }
        ) {
            document.text(
                "Their clock stands still on those days. Yours does not: when it is your turn, please move as usual.",
            );
        }
        document.push(self.game_list(games, "your"));
        document
    }
}
