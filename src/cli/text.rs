//! What commands print for a person. Times are in the club's time zone.

use anyhow::Result;

use super::standings;
use super::table::{facts, table};
use crate::chess::{Letters, Side};
use crate::club::{Club, Member, MemberId, Outage, Outages, Pause, Time};
use crate::daemon::{KeptMail, Reply, Status, Taken};
use crate::referee::{Answer, Entry, GameLine, GameView, LeaveView, Person};
use crate::store::{Outbox, Queued};
use crate::text::{self, Diagram, Language, ending};

pub fn of(reply: &Reply, club: &Club) -> Result<String> {
    let page = Page { club };
    Ok(match reply {
        Reply::Done(done) => done.summary.clone(),
        Reply::Heard { answers, .. } => answers.join("\n\n"),
        Reply::Advanced(now) => format!(
            "It is now {}.",
            text::time(Language::ENGLISH, *now, club.zone)
        ),
        Reply::Status(status) => page.status(status),
        Reply::Taken(taken) => Taken::sentence(*taken).to_owned(),
        Reply::Outbox(outbox) => page.outbox(outbox),
        Reply::SetAside(mails) => page.set_aside(mails),
        Reply::Verified(problems) if problems.is_empty() => {
            "Every record, index and invariant is sound.".to_owned()
        }
        Reply::Verified(problems) => problems.join("\n"),
        Reply::Sightings(sightings) => format!("{} test mails have come in.", sightings.len()),
        Reply::No(reason) => reason.clone(),
        Reply::Answer(Answer::Members(members)) => self::members(members),
        Reply::Answer(Answer::Member { member, games }) => page.member(member, games),
        Reply::Answer(Answer::Games(games)) => page.games(games),
        Reply::Answer(Answer::Game(view)) => page.game(view)?,
        Reply::Answer(Answer::Pgn(pgn)) => pgn.strip_suffix('\n').unwrap_or(pgn).to_owned(),
        Reply::Answer(Answer::Ladder(view)) => standings::ladder_text(view),
        Reply::Answer(Answer::Tournament(view)) => standings::tournament_text(view),
        Reply::Answer(Answer::Results(results)) => standings::results_text(results),
        Reply::Answer(Answer::RatedGames(rated)) => format!("{} rated games", rated.games.len()),
        Reply::Answer(Answer::Outages(outages)) => page.outages(outages),
        Reply::Answer(Answer::Leave(leave)) => self::leave(leave),
        Reply::Answer(Answer::History { entries, people }) => page.history(entries, people),
    })
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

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

fn members(members: &[Member]) -> String {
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

fn leave(leave: &LeaveView) -> String {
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

struct Page<'a> {
    club: &'a Club,
}

impl Page<'_> {
    fn time(&self, time: Time) -> String {
        self.club
            .zone
            .local(time)
            .format("%Y-%m-%d %H:%M %Z")
            .to_string()
    }

    fn game_lines(&self, games: &[GameLine]) -> String {
        let line = |game: &GameLine| match game.deadline.filter(|_| game.is_to_move) {
            Some(deadline) => {
                format!(
                    "game {} against {} (to move by {})",
                    game.id,
                    game.opponent.name,
                    self.time(deadline)
                )
            }
            None => format!("game {} against {}", game.id, game.opponent.name),
        };
        joined(games.iter().map(line))
    }

    fn status(&self, status: &Status) -> String {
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
                .items
                .iter()
                .map(|item| ("Attention", item.clone())),
        );
        for entry in &status.attention.failing_addresses {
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

    fn outbox(&self, outbox: &Outbox) -> String {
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

    fn outages(&self, outages: &Outages) -> String {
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

    fn set_aside(&self, mails: &[KeptMail]) -> String {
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

    fn member(&self, member: &Member, games: &[GameLine]) -> String {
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

    fn state(&self, view: &GameView) -> String {
        match (view.end, view.deadline) {
            (Some(end), _) => format!("{} {}", end.score, ending(Language::ENGLISH, end.ending)),
            (None, Some(deadline)) => {
                format!("{} to move by {}", view.to_move, self.time(deadline))
            }
            (None, None) => format!("{} to move; the clock is stopped", view.to_move),
        }
    }

    fn games(&self, games: &[GameView]) -> String {
        let row = |view: &GameView| {
            let [white, black] = Side::BOTH.map(|side| view.players[side].name.to_string());
            [
                view.id.to_string(),
                white,
                black,
                view.moves_made.white.to_string(),
                self.state(view),
                view.marks.join(" "),
            ]
        };
        table(
            ["ID", "WHITE", "BLACK", "MOVES", "STATE", "MARKS"],
            games.iter().map(row),
            "There are no games.",
        )
    }

    fn game(&self, view: &GameView) -> Result<String> {
        let line = view.line()?;
        let player = |side| {
            format!(
                "{}, {} left",
                view.players[side].name,
                text::span(Language::ENGLISH, view.time_left[side])
            )
        };
        let rows = [
            ("White", player(Side::White)),
            ("Black", player(Side::Black)),
            (
                "Time limit",
                text::rate(Language::ENGLISH, view.rate, view.rules),
            ),
            ("State", self.state(view)),
            ("Ended", joined(view.end.map(|end| self.time(end.at)))),
            ("Draw offered by", joined(view.draw_offer)),
            ("Marks", view.marks.join(" ")),
            ("FEN", line.position().fen()),
        ];
        let board = Diagram::new(&line, Side::White, Letters::English, String::new())
            .lines(Language::ENGLISH)
            .join("\n");
        Ok(format!(
            "{}\n\n{board}\n\n{}\n\n{}",
            view.title(),
            facts(rows),
            textwrap::fill(&line.score().join(" "), 80)
        )
        .trim_end()
        .to_owned())
    }

    fn history(&self, entries: &[Entry], people: &[Person]) -> String {
        let name = |id: MemberId| {
            people
                .iter()
                .find(|person| person.id == id)
                .map(|person| person.name.to_string())
                .unwrap_or_default()
        };
        let row = |entry: &Entry| {
            let text = entry
                .text
                .lines()
                .filter(|line| !line.is_empty())
                .collect::<Vec<_>>()
                .join(" / ");
            let sent = joined(
                entry
                    .sent
                    .iter()
                    .map(|(to, kind)| format!("{kind} to {}", name(*to))),
            );
            [
                self.time(entry.at),
                entry.author.map(name).unwrap_or_default(),
                sent,
                text,
            ]
        };
        table(
            ["WHEN", "FROM", "MAILS", "WORDS"],
            entries.iter().map(row),
            "Nothing has happened yet.",
        )
    }
}
