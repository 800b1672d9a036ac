//! How a tournament stands: its entries, its table and its rounds.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::club::{Date, Title};
use crate::referee::{MatchView, TableLine, TournamentView};
use crate::text::catalogue::say;
use crate::text::competitions::{self, points};
use crate::text::events::{team_score, tie_breaks};
use crate::text::matches::{match_line, match_notes, match_terms};
use crate::text::phrases::paragraph;

impl Pen<'_> {
    /// The table of an all-play-all, and the rounds.
    pub(super) fn progress(self, document: &mut Document, view: &TournamentView) {
        let language = self.language;
        if view.rounds.is_empty() && view.winners.is_none() {
            document.text(self.entries(view));
        }
        match &view.teams {
            Some(teams) if !view.rounds.is_empty() => {
                document.callout(Tone::Calm, team_score(language, teams));
            }
            _ if view.table.iter().any(|line| line.games > 0) => {
                document.push(self.table(&view.table));
            }
            _ => {}
        }
        if let Some(words) = tie_breaks(language, &view.terms.tie_breaks)
            .filter(|_| view.winners.is_some() && !view.table.is_empty())
        {
            document.aside(words);
        }
        if view.teams.is_some() {
            self.boards(document, view);
        } else if view.format.starts_at_once() {
            self.round(
                document,
                &say!(language, "event-games"),
                &Vec::from_iter(view.matches().cloned()),
                None,
            );
        }
        for (at, (round, matches)) in view
            .rounds
            .iter()
            .enumerate()
            .filter(|_| !view.format.starts_at_once())
        {
            self.round(
                document,
                &competitions::round(language, *round),
                matches,
                view.swiss
                    .as_ref()
                    .and_then(|swiss| swiss.dates.get(at).copied()),
            );
        }
        if view.is_excerpt {
            document.aside(say!(language, "progress-how-to-see-all", name = view.title));
        }
    }

    fn entries(self, view: &TournamentView) -> String {
        let state = crate::text::entries(self.language, view);
        if view.have_entries_closed {
            return state;
        }
        if view
            .entrants
            .iter()
            .any(|entrant| entrant.id == self.reader())
        {
            return paragraph([state, say!(self.language, "progress-you-are-in")]);
        }
        paragraph([state, self.how_to_enter(&view.title)])
    }

    pub(super) fn how_to_enter(self, name: &Title) -> String {
        say!(
            self.language,
            "progress-how-to-enter",
            words = say!(self.language, "progress-enter", name)
        )
    }

    fn table(self, lines: &[TableLine]) -> Block {
        let row = |line: &TableLine| {
            let cells = vec![
                line.place.to_string(),
                line.member.name.to_string(),
                line.games.to_string(),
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

    /// E7: a match's games by their boards. Two games on one board differ only in their colours.
    fn boards(self, document: &mut Document, view: &TournamentView) {
        let language = self.language;
        let mut games: Vec<(usize, &MatchView)> = view
            .rounds
            .iter()
            .flat_map(|(_, matches)| (1..).zip(matches))
            .collect();
        games.sort_by_key(|&(board, _)| board);
        let row = |&(board, own): &(usize, &MatchView)| {
            let white = own.players[0]
                .as_ref()
                .filter(|_| own.is_over || own.hitch.is_some());
            let colours = white.map(|white| {
                say!(
                    language,
                    "match-white",
                    white = white.name,
                    has_two_moves = false
                )
            });
            let notes = paragraph(colours.into_iter().chain(match_terms(language, own)));
            let words = say!(
                language,
                "progress-match",
                line = match_line(language, own),
                notes
            );
            (
                own.has_player(self.reader()),
                vec![board.to_string(), words],
            )
        };
        if !games.is_empty() {
            document.push(Block::Table {
                heading: vec![
                    say!(language, "column-board"),
                    say!(language, "event-games"),
                ],
                rows: games.iter().map(row).collect(),
            });
        }
    }

    /// Shows the matches in which somebody is known to play. `date` is that of a round of a Swiss.
    fn round(
        self,
        document: &mut Document,
        round: &str,
        matches: &[MatchView],
        date: Option<Date>,
    ) {
        let language = self.language;
        let deadline = MatchView::deadline_of_round(matches);
        let row = |view: &MatchView| {
            let line = match_line(language, view);
            let words = match match_notes(language, view, deadline) {
                notes if notes.is_empty() => line,
                notes => say!(language, "progress-match", line, notes),
            };
            (view.has_player(self.reader()), vec![words])
        };
        let has_a_player = |view: &&MatchView| view.players.iter().any(Option::is_some);
        let rows: Vec<_> = matches.iter().filter(has_a_player).map(row).collect();
        if rows.is_empty() {
            return;
        }
        let is_open = matches.iter().any(|view| !view.is_over);
        let heading = match deadline.filter(|_| is_open) {
            _ if let Some(date) = date => {
                say!(language, "progress-round-on", round, date = self.date(date))
            }
            Some(date) => say!(
                language,
                "progress-round-by",
                round,
                deadline = self.date(date)
            ),
            None => round.to_owned(),
        };
        document.push(Block::Table {
            heading: vec![heading],
            rows,
        });
    }
}
