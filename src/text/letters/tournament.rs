//! Mails about a cup, a championship or a play-off.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::chess::BadPosition;
use crate::club::{Date, Format, Play, TournamentKind};
use crate::notice::TournamentNews;
use crate::referee::Person;
use crate::text::catalogue::say;
use crate::text::competitions::outcome;
use crate::text::phrases::day_and_month;

impl Pen<'_> {
    pub(super) fn tournament(
        self,
        name: &str,
        format: Format,
        event: &TournamentNews,
    ) -> Result<Document, BadPosition> {
        let language = self.language;
        let mut document = self.document(name);
        match event {
            TournamentNews::Shown(view) | TournamentNews::Over(view) => {
                document.headline(
                    outcome(language, view)
                        .unwrap_or_else(|| say!(language, "tournament-stands", name)),
                );
                self.progress(&mut document, view);
                if view.kind == TournamentKind::Event {
                    self.link_to(&mut document, view.id);
                }
            }
            TournamentNews::Entered { closes } => {
                document
                    .headline(say!(language, "tournament-entered", name))
                    .text(match closes {
                        Some(closes) => say!(
                            language,
                            "tournament-draw-to-come",
                            date = self.date(*closes)
                        ),
                        None => say!(language, "tournament-games-to-come"),
                    });
            }
            TournamentNews::Event(news) => self.event(&mut document, name, format, news),
            TournamentNews::Withdrawn => {
                document.headline(say!(language, "tournament-withdrawn", name));
            }
            TournamentNews::Paired(news) => self.pairing(&mut document, name, format, news)?,
            TournamentNews::ReplayOff { round, opponent } => {
                let opponent = &opponent.name;
                document.headline(say!(
                    language,
                    "tournament-replay-off",
                    name,
                    round,
                    opponent
                ));
            }
            TournamentNews::Unpaired { round, opponent } => {
                let opponent = &opponent.name;
                document
                    .headline(say!(language, "tournament-unpaired", name, round, opponent))
                    .text(say!(language, "tournament-unpaired-why"));
            }
            TournamentNews::Reopened => {
                document
                    .headline(say!(language, "tournament-reopened", name))
                    .text(say!(language, "tournament-reopened-why"));
            }
            TournamentNews::Bye { round } if format == Format::Swiss => {
                document.headline(say!(language, "round-bye", name, round));
            }
            TournamentNews::Bye { round } => {
                document
                    .headline(say!(language, "tournament-bye", name, round))
                    .text(say!(language, "tournament-opponent-to-come"));
            }
            TournamentNews::Awarded {
                round,
                winner,
                loser,
                reason,
            } => {
                let (winner, loser) = (&winner.name, &loser.name);
                document.headline(say!(
                    language,
                    "tournament-awarded",
                    name,
                    round,
                    loser,
                    winner
                ));
                match reason {
                    Some(reason) => document
                        .text(say!(language, "organisers-reason"))
                        .quote(reason),
                    None => document.text(say!(language, "tournament-loser-withdrew", loser)),
                };
            }
            TournamentNews::Extended { opponent, deadline } => {
                document.headline(say!(
                    language,
                    "tournament-extended",
                    name,
                    deadline = self.date(*deadline),
                    opponent = opponent.name
                ));
            }
            TournamentNews::Warning {
                play,
                matches,
                deadline,
            } => {
                let (last_day, deadline) = (*deadline, self.date(*deadline));
                self.unfinished(&mut document, name, matches);
                document.text(match self.opponent_in(matches) {
                    Some(_) => say!(language, "unfinished-own-due", name, deadline),
                    None => say!(language, "unfinished-due", count = matches.len(), deadline),
                });
                document.callout(Tone::Urgent, say!(language, "unfinished-warning", format));
                self.ways_out(&mut document, name, *play, matches, last_day);
            }
            TournamentNews::Expired {
                play,
                matches,
                deadline,
                until,
            } => {
                let (last_day, deadline) = (*deadline, self.date(*deadline));
                self.unfinished(&mut document, name, matches);
                document.text(match self.opponent_in(matches) {
                    Some(_) => say!(language, "unfinished-own-overdue", name, deadline),
                    None => say!(
                        language,
                        "unfinished-overdue",
                        count = matches.len(),
                        deadline
                    ),
                });
                document.text(say!(language, "unfinished-consequence", format));
                document.callout(
                    Tone::Urgent,
                    say!(language, "unfinished-grace", until = self.time(*until)),
                );
                self.ways_out(&mut document, name, *play, matches, last_day);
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

    fn unfinished(self, document: &mut Document, name: &str, matches: &[[Person; 2]]) {
        let language = self.language;
        document.tag = say!(language, "tag-deadline");
        if let Some(opponent) = self.opponent_in(matches) {
            document.headline(say!(language, "unfinished-own", opponent = opponent.name));
            return;
        }
        let row = |[one, other]: &[Person; 2]| {
            let line = say!(
                language,
                "match-to-play",
                one = one.name,
                other = other.name
            );
            (false, vec![line])
        };
        document
            .headline(say!(language, "unfinished", count = matches.len()))
            .push(Block::Table {
                heading: vec![name.to_owned()],
                rows: matches.iter().map(row).collect(),
            });
    }

    fn ways_out(
        self,
        document: &mut Document,
        name: &str,
        play: Play,
        matches: &[[Person; 2]],
        deadline: Date,
    ) {
        let language = self.language;
        let is_own =
            |players: &[Person; 2]| players.iter().any(|player| player.id == self.reader());
        if matches.iter().all(is_own)
            && let Some(opponent) = matches
                .iter()
                .flatten()
                .find(|player| player.id != self.reader())
        {
            if play == Play::Board {
                // The example has a date that would be accepted.
                let date = deadline.min(self.club.zone.date(self.letter.written_at));
                document.text(say!(
                    language,
                    "unfinished-how-to-report",
                    date = day_and_month(language, date),
                    opponent = opponent.name
                ));
            }
            document.text(say!(language, "unfinished-how-to-ask", play));
        } else {
            self.ways_to_rule(document, name, matches);
        }
    }

    pub(super) fn ways_to_rule(self, document: &mut Document, name: &str, matches: &[[Person; 2]]) {
        let language = self.language;
        if let Some([one, other]) = matches.first() {
            document
                .heading(say!(language, "replies-possible"))
                .replies([
                    (
                        say!(language, "reply-extend", name),
                        say!(language, "reply-extend-meaning"),
                    ),
                    (
                        say!(
                            language,
                            "reply-award",
                            name,
                            one = one.name,
                            other = other.name
                        ),
                        say!(language, "reply-award-meaning"),
                    ),
                ]);
        }
    }
}
