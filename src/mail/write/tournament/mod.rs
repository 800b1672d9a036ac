//! Mails about a cup, a championship or a play-off.

mod pairing;

pub use self::pairing::odds_notes;
use super::document::{Block, Document, Tone};
use super::{Pen, phrase};
use crate::chess::BadPosition;
use crate::club::{Format, Play};
use crate::dialogue::reads_as_command;
use crate::referee::{MatchView, Person, TableLine, TournamentEvent, TournamentView};

/// Half points as `2½`.
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// Who has won a tournament that is over.
pub fn outcome(view: &TournamentView) -> Option<String> {
    Some(match view.winners.as_deref()? {
        [] if view.rounds.is_empty() => format!("{} has been called off.", view.name),
        [] => format!("{} has ended with no winner.", view.name),
        [winner] => format!("{} has won {}.", winner.name, view.name),
        several => format!(
            "{} share {}.",
            phrase::list(several.iter().map(|winner| &winner.name), "and"),
            view.name
        ),
    })
}

impl Pen<'_> {
    pub(super) fn tournament(
        self,
        name: &str,
        format: Format,
        event: &TournamentEvent,
    ) -> Result<Document, BadPosition> {
        let mut document = self.document(name);
        let is_knockout = format == Format::Knockout;
        match event {
            TournamentEvent::Shown(view) | TournamentEvent::Over(view) => {
                document.headline(
                    outcome(view).unwrap_or_else(|| format!("This is how {name} stands.")),
                );
                self.progress(&mut document, view, true);
            }
            TournamentEvent::Entered { closes } => {
                document
                    .headline(format!("You have entered {name}."))
                    .text(format!(
                        "Entries close on {}. We will write when the draw is made.",
                        phrase::date(*closes)
                    ));
            }
            TournamentEvent::Withdrawn => {
                document.headline(format!("You have withdrawn from {name}."));
            }
            TournamentEvent::Paired(news) => {
                self.pairing(&mut document, name, is_knockout, news)?
            }
            TournamentEvent::Bye { round } => {
                document
                    .headline(format!("{name}, {round}: you go through without playing."))
                    .text("We will write as soon as your next opponent is known.");
            }
            TournamentEvent::Awarded {
                round,
                winner,
                loser,
                reason,
            } => {
                document.headline(format!(
                    "{name}, {round}: the match against {} goes to {}.",
                    loser.name, winner.name
                ));
                match reason {
                    Some(reason) => document.text("The organiser's reason:").quote(reason),
                    None => document.text(format!("{} has withdrawn.", loser.name)),
                };
            }
            TournamentEvent::Warning {
                play,
                matches,
                deadline,
            } => {
                let fate = if is_knockout {
                    "both players are out (rule K7)"
                } else {
                    "it scores nothing for either player (rule H2)"
                };
                let deadline = phrase::date(*deadline);
                self.unfinished(
                    &mut document,
                    name,
                    matches,
                    &format!("must be finished by the end of {deadline}"),
                );
                document.callout(
                    Tone::Urgent,
                    format!("If a match is not finished by then, {fate}."),
                );
                self.ways_out(&mut document, name, *play, matches);
            }
            TournamentEvent::Expired {
                play,
                matches,
                deadline,
                until,
            } => {
                let fate = if is_knockout {
                    "So both players are out (rule K7)."
                } else {
                    "So it scores nothing for either player (rule H2)."
                };
                let state = format!(
                    "had to be finished by {}, and we have no result",
                    phrase::date(*deadline)
                );
                self.unfinished(&mut document, name, matches, &state);
                let grace = format!(
                    "Until {}, a game that was played in time can still be reported, and an organiser can award the match or extend the deadline.",
                    self.time(*until)
                );
                document.text(fate).callout(Tone::Urgent, grace);
                self.ways_out(&mut document, name, *play, matches);
            }
            TournamentEvent::Extended { opponent, deadline } => {
                document.headline(format!(
                    "{name}: you now have until the end of {} to finish against {}.",
                    phrase::date(*deadline),
                    opponent.name
                ));
            }
        }
        Ok(document)
    }

    /// The reader's opponent, if the one match is the reader's own.
    fn opponent_in(self, matches: &[[Person; 2]]) -> Option<&Person> {
        match matches {
            [[one, other] | [other, one]] if one.id == self.reader() => Some(other),
            _ => None,
        }
    }

    fn unfinished(self, document: &mut Document, name: &str, matches: &[[Person; 2]], state: &str) {
        document.tag = "Deadline".to_owned();
        if let Some(opponent) = self.opponent_in(matches) {
            document.headline(format!(
                "Your match against {} is not finished.",
                opponent.name
            ));
            document.text(format!("This match in {name} {state}."));
            return;
        }
        let is_one = matches.len() == 1;
        let rows = matches
            .iter()
            .map(|[one, other]| (false, vec![format!("{} v {}", one.name, other.name)]))
            .collect();
        document
            .headline(if is_one {
                "A match is not finished."
            } else {
                "Some matches are not finished."
            })
            .push(Block::Table {
                heading: vec![name.to_owned()],
                rows,
            })
            .text(format!("{} {state}.", if is_one { "It" } else { "Each" }));
    }

    fn ways_out(self, document: &mut Document, name: &str, play: Play, matches: &[[Person; 2]]) {
        match (self.opponent_in(matches), matches.first()) {
            (Some(opponent), _) => {
                if play == Play::Board {
                    document.text(format!(
                        "If you have played, reply with the result and its date, as in “I lost to {} on Tuesday”.",
                        opponent.name
                    ));
                }
                document.text("To ask the organisers for more time, reply in ordinary words.");
            }
            (None, Some([one, other])) => {
                document.heading("What you can reply").replies([
                    (
                        format!("extend {name} to …"),
                        "gives the round until a later date",
                    ),
                    (
                        format!(
                            "award {name} match to {} against {} because …",
                            one.name, other.name
                        ),
                        "decides a match",
                    ),
                ]);
            }
            (None, None) => {}
        }
    }

    /// The table of an all-play-all, and the rounds: all of them, or only those under way.
    pub(super) fn progress(self, document: &mut Document, view: &TournamentView, is_whole: bool) {
        let reader = self.reader();
        if view.rounds.is_empty() && view.winners.is_none() {
            let own = if view.entrants.iter().any(|entrant| entrant.id == reader) {
                "You are in.".to_owned()
            } else {
                // A name such as "Smith Memorial" is read only with its kind after it.
                let words = format!("enter {}", view.name);
                let kind = view
                    .kind
                    .word()
                    .filter(|_| !reads_as_command(&words))
                    .map(|word| format!(" {word}"));
                format!("To play, reply “{words}{}”.", kind.unwrap_or_default())
            };
            let is_open = self.club.zone.date(self.letter.written_at) <= view.closes;
            let state = if is_open {
                format!("Entries close on {}. {own}", phrase::date(view.closes))
            } else {
                "Entries have closed, and the draw is to come.".to_owned()
            };
            document.text(format!("{} entered so far. {state}", view.entrants.len()));
        }
        if view
            .table
            .iter()
            .any(|line| line.scores.iter().any(Option::is_some))
        {
            let row = |line: &TableLine| {
                let played = line.scores.iter().flatten().count();
                (
                    line.member.id == reader,
                    vec![
                        line.place.to_string(),
                        line.member.name.to_string(),
                        played.to_string(),
                        points(line.points),
                    ],
                )
            };
            document.push(Block::Table {
                heading: ["", "Player", "Games", "Points"]
                    .map(str::to_owned)
                    .to_vec(),
                rows: view.table.iter().map(row).collect(),
            });
        }
        if is_whole && view.winners.is_some() && !view.table.is_empty() {
            document.aside(
                "Players on the same points are parted by Sonneborn-Berger, and then by their own game (rule H2).",
            );
        }
        let is_under_way = |matches: &[MatchView]| matches.iter().any(|own| !own.is_over);
        let rounds = view
            .rounds
            .iter()
            .filter(|(_, matches)| is_whole || is_under_way(matches))
            .take(if is_whole { usize::MAX } else { 1 });
        for (round, matches) in rounds {
            let fewest = if is_whole { 1 } else { 2 };
            let known = matches
                .iter()
                .filter(|own| own.players.iter().flatten().count() >= fewest);
            let rows: Vec<_> = known
                .map(|own| {
                    (
                        own.players
                            .iter()
                            .flatten()
                            .any(|player| player.id == reader),
                        vec![own.to_string()],
                    )
                })
                .collect();
            let deadline = matches
                .iter()
                .filter(|own| !own.is_over)
                .filter_map(|own| own.deadline)
                .min();
            let heading = deadline.map_or(round.clone(), |deadline| {
                format!("{round}, by {}", phrase::date(deadline))
            });
            if !rows.is_empty() {
                document.push(Block::Table {
                    heading: vec![heading],
                    rows,
                });
            }
        }
    }
}
