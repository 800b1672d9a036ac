//! Why leave was not booked, cancelled or ended.

use crate::club::LeaveRefusal;
use crate::text::catalogue::{Language, say};
use crate::text::phrases::{date, dates, or_list, short_date};

pub fn explain(language: Language, refusal: &LeaveRefusal) -> String {
    match refusal {
        LeaveRefusal::Backwards(asked) => say!(
            language,
            "refusal-leave-backwards",
            last = date(language, asked.last)
        ),
        LeaveRefusal::InThePast { first } => say!(
            language,
            "refusal-leave-in-the-past",
            first = date(language, *first)
        ),
        LeaveRefusal::TooShort { asked, shortest } => say!(
            language,
            "refusal-leave-too-short",
            asked = dates(language, *asked),
            days = asked.count(),
            shortest
        ),
        LeaveRefusal::Overlaps { asked, booked } => say!(
            language,
            "refusal-leave-overlaps",
            asked = dates(language, *asked),
            booked = dates(language, *booked)
        ),
        LeaveRefusal::OverAllowance {
            asked,
            year,
            wanted,
            left,
        } => say!(
            language,
            "refusal-leave-over-allowance",
            asked = dates(language, *asked),
            wanted,
            year,
            left
        ),
        LeaveRefusal::TooFarAhead(last) => say!(
            language,
            "refusal-leave-too-far-ahead",
            last = date(language, *last)
        ),
        LeaveRefusal::NothingToCancel => say!(language, "refusal-leave-nothing-to-cancel"),
        LeaveRefusal::AlreadyBegun(booked) => say!(
            language,
            "refusal-leave-already-begun",
            booked = dates(language, *booked)
        ),
        LeaveRefusal::WhichToCancel(periods) => {
            let choices = periods.iter().map(|booked| {
                say!(
                    language,
                    "refusal-leave-cancel-item",
                    first = short_date(language, booked.first)
                )
            });
            say!(
                language,
                "refusal-leave-which-to-cancel",
                choices = or_list(language, choices)
            )
        }
        LeaveRefusal::NotOnLeave => say!(language, "refusal-not-on-leave"),
        LeaveRefusal::TooSoonBack { shortest, from } => say!(
            language,
            "refusal-too-soon-back",
            shortest,
            from = date(language, *from)
        ),
    }
}
