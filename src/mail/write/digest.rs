//! The weekly digest: first what waits for the reader, and then the club's news.

use super::document::{Block, Document, Tone};
use super::ladder::Extent;
use super::{Pen, phrase};
use crate::club::Date;
use crate::referee::{Digest, ResultView, TournamentView};

impl Pen<'_> {
    pub(super) fn digest(self, digest: &Digest) -> Document {
        let today = self.club.zone.date(self.letter.written_at);
        let mut document = self.document(format!("The week to {}", today.format("%-d %B %Y")));
        let waiting = digest.games.iter().filter(|game| game.is_to_move).count();
        let rung = digest
            .ladder
            .as_ref()
            .and_then(|ladder| ladder.rung_of(self.reader()));
        document.headline(match (waiting, rung) {
            (1, _) => "One game is waiting for your move.".to_owned(),
            (2.., _) => format!("{waiting} games are waiting for your move."),
            (0, Some(rung)) => format!("You are on rung {rung} of the ladder."),
            (0, None) => "This is the week at the club.".to_owned(),
        });
        if !digest.games.is_empty() {
            document.push(self.game_list(&digest.games, "your"));
        }
        let mut matches: Vec<_> = digest
            .tournaments
            .iter()
            .filter_map(|view| self.next_match(view))
            .collect();
        matches.sort_by_key(|&(deadline, _)| deadline);
        for (deadline, words) in matches {
            let is_urgent = deadline.is_some_and(|deadline| (deadline - today).num_days() <= 7);
            document.callout(if is_urgent { Tone::Urgent } else { Tone::Calm }, words);
        }
        for person in &digest.challenged_by {
            document.callout(
                Tone::Calm,
                format!(
                    "{} would like a game. To agree, reply “accept {0}”.",
                    person.name
                ),
            );
        }
        for result in &digest.to_confirm {
            document.callout(
                Tone::Calm,
                format!(
                    "We were told that {result}. Reply “confirm {0}” or “dispute {0}”.",
                    result.id
                ),
            );
        }
        if let Some(attention) = digest
            .attention
            .as_ref()
            .filter(|attention| !attention.is_empty())
        {
            self.attention_list(document.heading("For you as an organiser"), attention);
        }
        if let Some(ladder) = &digest.ladder {
            self.standings(
                document.heading("The ladder"),
                ladder,
                &digest.last_order,
                Extent::Short,
            );
        }
        if !digest.results.is_empty() {
            let row = |result: &ResultView| {
                let competition = if digest.tournaments.is_empty() {
                    String::new()
                } else {
                    format!(" ({})", result.competition)
                };
                (
                    result
                        .players
                        .iter()
                        .any(|player| player.id == self.reader()),
                    vec![format!("{result}{competition}")],
                )
            };
            document.heading("The week's results").push(Block::Table {
                heading: Vec::new(),
                rows: digest.results.iter().map(row).collect(),
            });
            if digest.results_left_out > 0 {
                document.aside(format!(
                    "These are the latest and your own, of {} in all.",
                    digest.results.len() + digest.results_left_out
                ));
            }
        }
        for view in &digest.tournaments {
            document.heading(&view.name);
            if let Some(outcome) = super::tournament::outcome(view) {
                document.text(outcome);
            }
            self.progress(&mut document, view, false);
        }
        document.aside(
            "To stop this weekly mail, reply “digest off”. Mail about your own games still comes.",
        );
        document
    }

    /// The reader's next match in a tournament, with its deadline.
    fn next_match(self, view: &TournamentView) -> Option<(Option<Date>, String)> {
        let mut open = view
            .rounds
            .iter()
            .flat_map(|(_, matches)| matches)
            .filter(|own| !own.is_over);
        open.find_map(|own| match &own.players {
            [Some(one), Some(other)] | [Some(other), Some(one)] if one.id == self.reader() => {
                let by = own
                    .deadline
                    .map(|deadline| format!(" by {}", phrase::date(deadline)))
                    .unwrap_or_default();
                Some((
                    own.deadline,
                    format!("In {}, you are to play {}{by}.", view.name, other.name),
                ))
            }
            _ => None,
        })
    }
}
