//! Mails about a cup, a championship or a play-off.

use super::board::Diagram;
use super::document::{Block, Document, Tone};
use super::{Pen, phrase};
use crate::chess::{BadPosition, Line, Side};
use crate::club::{Format, Handicap, RatingUsed, WhiteIs};
use crate::engine::{PairingNews, Person, TournamentEvent, TournamentView};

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
        [] => format!("{} has ended with no winner.", view.name),
        [winner] => format!("{} has won {}.", winner.name, view.name),
        several => format!("{} share {}.", phrase::list(several.iter().map(|winner| &winner.name), "and"), view.name),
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
                document.headline(outcome(view).unwrap_or_else(|| format!("This is how {name} stands.")));
                self.progress(&mut document, view, true);
            }
            TournamentEvent::Entered { closes } => {
                document
                    .headline(format!("You have entered {name}."))
                    .text(format!("Entries close on {}. We will write when the draw is made.", phrase::date(*closes)));
            }
            TournamentEvent::Withdrawn => {
                document.headline(format!("You have withdrawn from {name}."));
            }
            TournamentEvent::Paired(news) => self.pairing(&mut document, name, is_knockout, news)?,
            TournamentEvent::Bye { round } => {
                document
                    .headline(format!("{name}, {round}: you go through without playing."))
                    .text("We will write as soon as your next opponent is known.");
            }
            TournamentEvent::Awarded { round, winner, loser, reason } => {
                document
                    .headline(format!("{name}, {round}: the match against {} goes to {}.", loser.name, winner.name));
                match reason {
                    Some(reason) => document.text("The organiser's reason:").quote(reason),
                    None => document.text(format!("{} has withdrawn.", loser.name)),
                };
            }
            TournamentEvent::Warning { matches, deadline } => {
                let fate = if is_knockout {
                    "both players are out (rule K7)"
                } else {
                    "it scores nothing for either player (rule H2)"
                };
                document.tag = "Deadline".to_owned();
                document.headline(format!(
                    "{} must be finished by the end of {}.",
                    self.matches(name, matches),
                    phrase::date(*deadline)
                ));
                document.callout(
                    Tone::Urgent,
                    format!("If a match is not finished by then, {fate}. An organiser can extend the deadline."),
                );
            }
            TournamentEvent::Expired { matches, deadline, until } => {
                let fate = if is_knockout {
                    "So both players are out (rule K7)."
                } else {
                    "So it scores nothing for either player (rule H2)."
                };
                document.tag = "Deadline".to_owned();
                document.headline(format!(
                    "{} had to be finished by {}, and we have no result.",
                    self.matches(name, matches),
                    phrase::date(*deadline)
                ));
                let grace = format!(
                    "Until {}, a game that was played in time can still be reported, and an organiser can award the match or extend the deadline.",
                    self.time(*until)
                );
                document.text(fate).callout(Tone::Urgent, grace);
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

    fn matches(self, name: &str, matches: &[[Person; 2]]) -> String {
        match matches {
            [[one, other] | [other, one]] if one.id == self.reader() => {
                format!("Your match against {} in {name}", other.name)
            }
            _ => format!(
                "In {name}, {}",
                phrase::list(matches.iter().map(|[one, other]| format!("{} v {}", one.name, other.name)), "and")
            ),
        }
    }

    fn pairing(
        self,
        document: &mut Document,
        name: &str,
        is_knockout: bool,
        news: &PairingNews,
    ) -> Result<(), BadPosition> {
        let side = if news.player(Side::White).id == self.reader() { Side::White } else { Side::Black };
        let (opponent, round) = (&news.player(!side).name, &news.round);
        document.subject = format!("{name}, {round}: you play {opponent}");
        document.headline(match (news.is_change, news.number) {
            (true, _) => {
                format!("New ratings have changed the handicap of your match against {opponent}. You have {side}.")
            }
            (false, 0) => format!("{name}, {round}: you play {opponent}, and you have {side}."),
            (false, _) => format!("After the draw, you play {opponent} again. You have {side}."),
        });
        if let Some(deadline) = news.deadline {
            let fate = if is_knockout { "you are both out" } else { "it scores nothing for either of you" };
            document.callout(
                Tone::Calm,
                format!("Finish by the end of {}, or {fate}. Leave does not move this date.", phrase::date(deadline)),
            );
        }
        if let Some(handicap) = news.handicap {
            self.handicap(document, news, handicap);
            let line = Line::new(handicap.band().start().position()?);
            let id = format!(
                "start.{}.{side}@{}",
                handicap.band().fen().replace(['/', ' '], ""),
                self.club.address.domain()
            );
            document.push(Block::Board(Diagram::new(&line, side, self.letters(), id)));
        }
        if news.is_armageddon {
            document.callout(
                Tone::Urgent,
                "This is an Armageddon game, with colours by lot: a draw wins for Black (rule L11).",
            );
        }
        if let Some((game, rate)) = news.by_email {
            document.text(format!(
                "It is game {game}, by email, at {}. Its own mail follows; please reply to that one.",
                phrase::rate(rate, self.club.rules.clock)
            ));
            return Ok(());
        }
        document.text(match (news.is_armageddon, news.number) {
            (true, _) => "White has 10 minutes and Black has 7.",
            (false, 0) => "Play at the club, with 60 minutes each plus 10 seconds a move.",
            (false, _) => "Play with 30 minutes each and no increment. Any handicap stays the same (rule K6).",
        });
        document.heading("Afterwards, reply with one of these").replies(super::result::ways_to_report(opponent));
        Ok(())
    }

    fn handicap(self, document: &mut Document, news: &PairingNews, handicap: Handicap) {
        let rating = |used: RatingUsed| match used.source {
            Some((kind, month)) => format!("{} ({kind}, {})", used.value, month.format("%B %Y")),
            None => format!("{} (the organiser's estimate)", used.value),
        };
        let (band, white, difference) =
            (handicap.band(), &news.player(Side::White).name, handicap.0[0].value.abs_diff(handicap.0[1].value));
        let black = &news.player(Side::Black).name;
        document.heading("The handicap").push(Block::Facts(
            news.players.iter().zip(handicap.0).map(|(player, used)| (player.name.to_string(), rating(used))).collect(),
        ));
        let why = match band.white {
            WhiteIs::First if news.number == 0 => "being named first in the draw",
            WhiteIs::First => "since colours alternate",
            WhiteIs::Lower => "as the lower rated player",
            WhiteIs::Higher => "as the higher rated player",
        };
        let odds = match (band.pieces(), band.white) {
            (pieces, _) if pieces.is_empty() => "No piece comes off.".to_owned(),
            (pieces, WhiteIs::Higher) => format!("{white} plays without {pieces}."),
            (pieces, _) => format!("{black} plays without {pieces}."),
        };
        document.text(format!("The difference is {difference}. So {white} has White, {why}. {odds}"));
        for note in odds_notes(&band.start()) {
            document.text(note);
        }
    }

    /// The table of an all-play-all, and the rounds: all of them, or only those under way.
    pub(super) fn progress(self, document: &mut Document, view: &TournamentView, is_whole: bool) {
        let reader = self.reader();
        if view.rounds.is_empty() {
            let own = if view.entrants.iter().any(|entrant| entrant.id == reader) {
                "You are in.".to_owned()
            } else {
                format!("To play, reply “enter {}”.", view.name)
            };
            let is_open = self.club.zone.date(self.letter.written_at) <= view.closes;
            let state = if is_open {
                format!("Entries close on {}. {own}", phrase::date(view.closes))
            } else {
                "Entries have closed, and the draw is to come.".to_owned()
            };
            document.text(format!("{} entered so far. {state}", view.entrants.len()));
        }
        if !view.table.is_empty() {
            let row = |line: &crate::engine::TableLine| {
                let played = line.scores.iter().flatten().count();
                (
                    line.member.id == reader,
                    vec![line.place.to_string(), line.member.name.to_string(), played.to_string(), points(line.points)],
                )
            };
            document.push(Block::Table {
                heading: ["", "Player", "Games", "Points"].map(str::to_owned).to_vec(),
                rows: view.table.iter().map(row).collect(),
            });
        }
        let is_under_way = |matches: &[crate::engine::MatchView]| matches.iter().any(|own| !own.is_over);
        let rounds = view.rounds.iter().filter(|(_, matches)| is_whole || is_under_way(matches)).take(if is_whole {
            usize::MAX
        } else {
            1
        });
        for (round, matches) in rounds {
            let known = matches.iter().filter(|own| own.players.iter().any(Option::is_some));
            let rows: Vec<_> = known
                .map(|own| (own.players.iter().flatten().any(|player| player.id == reader), vec![own.to_string()]))
                .collect();
            let deadline = matches.iter().filter(|own| !own.is_over).filter_map(|own| own.deadline).min();
            let heading = deadline.map_or(round.clone(), |deadline| format!("{round}, by {}", phrase::date(deadline)));
            if !rows.is_empty() {
                document.push(Block::Table { heading: vec![heading], rows });
            }
        }
    }
}

/// K4 and K5 in plain words, where they apply.
pub fn odds_notes(start: &crate::chess::Start) -> impl Iterator<Item = &'static str> {
    let notes = [
        (
            start.double_move,
            "White opens with two moves in a row, and then the players take turns. By email they can come in one mail or in two (rule K4).",
        ),
        (
            start.rookless_castling,
            "White may still castle queenside: the king goes to c1, and no rook moves. The king must never have moved, a1 to d1 must be empty, and none of c1, d1 and e1 may be attacked (rule K5).",
        ),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
}
