//! Games and their history, as text.

use anyhow::Result;

use super::printout::{Printout, joined};
use crate::chess::{Letters, Side};
use crate::cli::table::{facts, table};
use crate::club::MemberId;
use crate::dialogue::HistoryLine;
use crate::referee::{GameView, Person};
use crate::text::{self, Diagram, Language, ending};

/// E4, with their analysis.
fn claims(view: &GameView) -> String {
    let claim = |side: Side| {
        let own = view.claims[side].as_ref()?;
        Some(format!(
            "{} {}",
            text::claim(Language::ENGLISH, &view.players[side].name, Some(own)),
            own.analysis
        ))
    };
    Vec::from_iter(Side::BOTH.into_iter().filter_map(claim)).join("\n")
}

impl Printout<'_> {
    fn state(&self, view: &GameView) -> String {
        match (view.end, view.deadline) {
            _ if view.adjudication.is_some() => "being adjudicated".to_owned(),
            (Some(end), _) => format!("{} {}", end.score, ending(Language::ENGLISH, end)),
            (None, Some(deadline)) => {
                format!("{} to move by {}", view.to_move, self.time(deadline))
            }
            (None, None) => format!("{} to move; the clock is stopped", view.to_move),
        }
    }

    pub fn games(&self, games: &[GameView]) -> String {
        let row = |view: &GameView| {
            let [white, black] = Side::BOTH.map(|side| view.players[side].name.to_string());
            [
                view.id.to_string(),
                white,
                black,
                view.moves_made.white.to_string(),
                self.state(view),
                text::marks(Language::ENGLISH, &view.marks),
            ]
        };
        table(
            ["ID", "WHITE", "BLACK", "MOVES", "STATE", "MARKS"],
            games.iter().map(row),
            "There are no games.",
        )
    }

    pub fn game(&self, view: &GameView) -> Result<String> {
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
            ("Marks", text::marks(Language::ENGLISH, &view.marks)),
            ("Last possible date", joined(view.last_possible_date)),
            ("Claims", claims(view)),
            ("FEN", line.position().fen()),
        ];
        let board = Diagram::new(&line, Side::White, Letters::English, String::new())
            .lines(Language::ENGLISH)
            .join("\n");
        Ok(format!(
            "{}\n\n{board}\n\n{}\n\n{}",
            text::game_title(Language::ENGLISH, view),
            facts(rows),
            textwrap::fill(&line.score().join(" "), 80)
        )
        .trim_end()
        .to_owned())
    }

    pub fn history(&self, entries: &[HistoryLine], people: &[Person]) -> String {
        let name = |id: MemberId| {
            people
                .iter()
                .find(|person| person.id == id)
                .map(|person| person.name.to_string())
                .unwrap_or_default()
        };
        let row = |entry: &HistoryLine| {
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
