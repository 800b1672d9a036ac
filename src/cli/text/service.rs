//! The daemon's status, its outbox, its outages and the mail that it has set aside, as text.

use super::printout::{Printout, joined};
use crate::cli::table::{facts, table};
use crate::club::{Outage, Outages};
use crate::daemon::{KeptMail, Status};
use crate::store::{Outbox, Queued};

impl Printout<'_> {
    pub fn status(&self, status: &Status) -> String {
        let mut rows = vec![
            ("Club", self.club.name.clone()),
            (
                "Time",
                format!(
                    "{}{}",
                    self.time(status.now),
                    if status.rehearsal { " (rehearsal)" } else { "" }
                ),
            ),
            (
                "Daemon",
                if status.daemon_running {
                    "running"
                } else {
                    "not running"
                }
                .to_owned(),
            ),
            (
                "Clocks",
                status
                    .clocks_held_since
                    .map_or("running".to_owned(), |since| {
                        format!("held since {} (rule C10)", self.time(since))
                    }),
            ),
            ("Members", status.members.to_string()),
            ("Games running", status.games_running.to_string()),
            (
                "Outbox",
                format!(
                    "{} waiting, {} failed",
                    status.outbox_pending, status.outbox_failed
                ),
            ),
            (
                "Set aside",
                joined(
                    (status.set_aside > 0)
                        .then(|| format!("{}; see `pawnpost set-aside`", status.set_aside)),
                ),
            ),
            (
                "Daily backup",
                status
                    .last_backup
                    .map_or("none yet".to_owned(), |date| date.to_string()),
            ),
        ];
        rows.extend(
            status
                .troubles
                .iter()
                .map(|trouble| ("Trouble", trouble.clone())),
        );
        rows.extend(
            status
                .attention
                .iter()
                .map(|item| ("Attention", item.clone())),
        );
        for entry in &status.failing_addresses {
            rows.push((
                "Failing address",
                format!(
                    "{} <{}>: {}",
                    entry.member.name, entry.failing.address, entry.failing.reason
                ),
            ));
            rows.push(("  at risk", self.game_lines(&entry.games_at_risk)));
        }
        facts(rows)
    }

    pub fn outbox(&self, outbox: &Outbox) -> String {
        let row = |queued: &Queued| {
            let (state, error) = match &queued.attempts {
                None => ("waiting".to_owned(), String::new()),
                Some(attempts) => (
                    attempts
                        .retry_at
                        .map_or("failed".to_owned(), |at| format!("retry {}", self.time(at))),
                    attempts.last_error.clone(),
                ),
            };
            [
                queued.serial.to_string(),
                queued.letter.to.address.to_string(),
                queued.letter.kind().to_string(),
                state,
                error,
            ]
        };
        let unreadable = |serial: &u64| {
            [
                &serial.to_string(),
                "",
                "",
                "failed",
                "its record cannot be read",
            ]
            .map(str::to_owned)
        };
        let rows = outbox
            .letters
            .iter()
            .map(row)
            .chain(outbox.unreadable.iter().map(unreadable));
        table(
            ["ID", "TO", "KIND", "STATE", "LAST ERROR"],
            rows,
            "The outbox is empty.",
        )
    }

    pub fn outages(&self, outages: &Outages) -> String {
        let row = |(number, outage): (usize, &Outage)| {
            [
                number.to_string(),
                self.time(outage.from),
                self.time(outage.until),
                self.time(outage.pause().until),
            ]
        };
        table(
            ["NO.", "FROM", "UNTIL", "CLOCKS RESTARTED"],
            (1..).zip(&outages.0).map(row),
            "There has been no outage.",
        )
    }

    pub fn set_aside(&self, mails: &[KeptMail]) -> String {
        let row = |KeptMail { kept, from }: &KeptMail| {
            [
                kept.id.clone(),
                self.time(kept.arrived_at),
                joined(from),
                kept.bytes.to_string(),
            ]
        };
        table(
            ["ID", "ARRIVED", "FROM", "BYTES"],
            mails.iter().map(row),
            "No mail is set aside.",
        )
    }
}
