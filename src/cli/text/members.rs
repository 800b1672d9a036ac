//! Members and their leave, as text.

use super::printout::{Printout, joined};
use crate::cli::table::{facts, table};
use crate::club::{Member, Pause};
use crate::referee::{GameLine, LeaveView};

fn ratings(member: &Member) -> String {
    joined(
        member
            .ratings
            .iter()
            .map(|(kind, rating)| format!("{} {kind}", rating.value)),
    )
}

fn notes(member: &Member) -> String {
    let notes = [
        (!member.is_active(), "retired"),
        (member.organiser, "organiser"),
        (member.junior, "junior"),
        (member.contact.is_some(), "has a contact"),
        (!member.failing.is_empty(), "MAIL FAILING"),
    ];
    joined(
        notes
            .into_iter()
            .filter_map(|(holds, note)| holds.then_some(note)),
    )
}

pub fn members(members: &[Member]) -> String {
    let row = |member: &Member| {
        [
            member.id.to_string(),
            member.name.to_string(),
            joined(&member.addresses),
            ratings(member),
            notes(member),
        ]
    };
    table(
        ["ID", "NAME", "EMAIL", "RATINGS", "NOTES"],
        members.iter().map(row),
        "There are no members yet.",
    )
}

pub fn leave(leave: &LeaveView) -> String {
    let rows = leave.periods.iter().map(|dates| {
        [
            dates.first.to_string(),
            dates.last.to_string(),
            dates.count().to_string(),
        ]
    });
    let left = joined(
        leave
            .left
            .iter()
            .map(|(year, days)| format!("{days} in {year}")),
    );
    format!(
        "{}\nDays left for {}: {left}",
        table(["FIRST", "LAST", "DAYS"], rows, "No leave has been booked."),
        leave.member.name
    )
}

impl Printout<'_> {
    pub fn member(&self, member: &Member, games: &[GameLine]) -> String {
        let preferences = member.preferences;
        facts([
            ("Member", format!("{} ({})", member.name, member.id)),
            ("Addresses", joined(&member.addresses)),
            ("Notes", notes(member)),
            ("Contact", joined(&member.contact)),
            ("Guardian", joined(&member.guardian)),
            (
                "Clocks stopped",
                joined(member.suspensions.iter().map(|pause| {
                    format!(
                        "{} to {}",
                        self.time(pause.from),
                        if pause.until == Pause::OPEN {
                            "further notice".to_owned()
                        } else {
                            self.time(pause.until)
                        }
                    )
                })),
            ),
            ("ECF code", joined(&member.ecf_code)),
            (
                "Failing",
                joined(
                    member
                        .failing
                        .iter()
                        .map(|failing| format!("{}: {}", failing.address, failing.reason)),
                ),
            ),
            (
                "Ratings",
                joined(member.ratings.iter().map(|(kind, rating)| {
                    format!("{} {kind} ({})", rating.value, rating.month.format("%B %Y"))
                })),
            ),
            (
                "Membership",
                joined(
                    member
                        .membership
                        .tier
                        .iter()
                        .map(ToString::to_string)
                        .chain(
                            member
                                .membership
                                .expires
                                .map(|date| format!("until {date}")),
                        ),
                ),
            ),
            ("Language", joined(preferences.language.map(String::from))),
            ("Piece letters", preferences.letters.name().to_owned()),
            (
                "Confirms moves",
                if preferences.confirm_moves {
                    "yes"
                } else {
                    "no"
                }
                .to_owned(),
            ),
            (
                "Chat",
                if preferences.chat { "on" } else { "off" }.to_owned(),
            ),
            ("Games", self.game_lines(games)),
        ])
    }
}
