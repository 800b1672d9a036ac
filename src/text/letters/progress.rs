//! How a tournament stands: its entries, its table and its rounds.

use super::document::{Block, Document};
use super::pen::Pen;
use crate::referee::{MatchView, TableLine, TournamentView};
use crate::text::catalogue::say;
use crate::text::competitions;
use crate::text::competitions::{match_line, points};
use crate::text::phrases::paragraph;

impl Pen<'_> {
    /// The table of an all-play-all, and the rounds: all of them, or only the first that is under way.
    pub(super) fn progress(self, document: &mut Document, view: &TournamentView, is_whole: bool) {
        if view.rounds.is_empty() && view.winners.is_none() {
            document.text(self.entries(view));
        }
        let has_played = |line: &TableLine| line.scores.iter().any(Option::is_some);
        if view.table.iter().any(has_played) {
            document.push(self.table(&view.table));
        }
        if is_whole && view.winners.is_some() && !view.table.is_empty() {
            document.aside(say!(self.language, "progress-tie-breaks"));
        }
        for (round, matches) in &view.rounds {
            if is_whole {
                self.round(
                    document,
                    &competitions::round(self.language, *round),
                    matches,
                    1,
                );
            } else if matches.iter().any(|own| !own.is_over) {
                self.round(
                    document,
                    &competitions::round(self.language, *round),
                    matches,
                    2,
                );
                break;
            }
        }
    }

    fn entries(self, view: &TournamentView) -> String {
        let so_far = say!(
            self.language,
            "progress-entered",
            count = view.entrants.len()
        );
        if self.club.zone.date(self.letter.written_at) > view.closes {
            return paragraph([so_far, say!(self.language, "progress-entries-closed")]);
        }
        let closing = say!(
            self.language,
            "progress-entries-close",
            date = self.date(view.closes)
        );
        if view
            .entrants
            .iter()
            .any(|entrant| entrant.id == self.reader())
        {
            return paragraph([so_far, closing, say!(self.language, "progress-you-are-in")]);
        }
        let name = &view.title;
        let mut words = say!(self.language, "progress-enter", name);
        // A name such as "Smith Memorial" is read only with its kind after it.
        if !(self.reads_as_command)(&words) {
            words = say!(
                self.language,
                "progress-enter-with-kind",
                name,
                kind = view.kind
            );
        }
        paragraph([
            so_far,
            closing,
            say!(self.language, "progress-how-to-enter", words),
        ])
    }

    fn table(self, lines: &[TableLine]) -> Block {
        let row = |line: &TableLine| {
            let played = line.scores.iter().flatten().count();
            let cells = vec![
                line.place.to_string(),
                line.member.name.to_string(),
                played.to_string(),
                points(line.points),
            ];
            (line.member.id == self.reader(), cells)
        };
        Block::Table {
            heading: vec![
                String::new(),
                say!(self.language, "column-player"),
                say!(self.language, "column-games"),
                say!(self.language, "column-points"),
            ],
            rows: lines.iter().map(row).collect(),
        }
    }

    /// Shows the matches in which at least `fewest_known` of the two players are known.
    fn round(
        self,
        document: &mut Document,
        round: &str,
        matches: &[MatchView],
        fewest_known: usize,
    ) {
        let mut rows = Vec::new();
        for view in matches {
            let known = || view.players.iter().flatten();
            if known().count() >= fewest_known {
                let is_own = known().any(|player| player.id == self.reader());
                rows.push((is_own, vec![match_line(self.language, view)]));
            }
        }
        if rows.is_empty() {
            return;
        }
        let open = matches.iter().filter(|view| !view.is_over);
        let heading = match open.filter_map(|view| view.deadline).min() {
            Some(deadline) => say!(
                self.language,
                "progress-round-by",
                round,
                deadline = self.date(deadline)
            ),
            None => round.to_owned(),
        };
        document.push(Block::Table {
            heading: vec![heading],
            rows,
        });
    }
}
