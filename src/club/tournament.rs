//! A cup, a championship or the ladder's play-off: entrants, and matches in rounds.
//!
//! Who stands where in a knockout is never stored. It follows from the draw, the results and the verdicts, so
//! a corrected result gives the bracket that would have stood.

use serde::{Deserialize, Serialize};

use super::draw::{Seats, lot};
use super::{
    CompetitionId, Date, GameId, GameResult, Handicap, MemberId, Outages, Play, Rate, Span, Time,
    Zone,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: CompetitionId,
    pub name: String,
    pub kind: TournamentKind,
    pub format: Format,
    pub play: Play,
    pub rate: Rate,
    /// K1: the last date for entries.
    pub closes: Date,
    pub entrants: Vec<MemberId>,
    pub withdrawn: Vec<MemberId>,
    /// K2.
    pub estimates: Vec<(MemberId, u16)>,
    /// K8; none for a draw made by hand.
    pub seed: Option<u64>,
    /// Round by round; empty until the draw.
    pub matches: Vec<Match>,
    /// The winners, once they have been announced. There may be none, or several who are level.
    pub winners: Option<Vec<MemberId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentKind {
    Cup,
    Championship,
    /// L11, for this season of the ladder.
    PlayOff(CompetitionId),
}

impl TournamentKind {
    /// What members call it. A play-off needs no name, since the ladder is closed by then.
    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::Cup => Some("cup"),
            Self::Championship => Some("championship"),
            Self::PlayOff(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Knockout,
    AllPlayAll,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub round: usize,
    /// As drawn; none where the winners of two earlier matches meet.
    pub drawn: Option<Seats>,
    pub deadline: Option<Date>,
    pub pairing: Option<Pairing>,
}

/// What has happened between two particular players. It is dropped if a correction changes who they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub seats: Seats,
    pub handicap: Option<Handicap>,
    /// How many of its games the players have been told to play.
    pub announced: usize,
    pub games: Vec<GameId>,
    /// How many of the steps towards elimination are behind it: the warnings, and then the deadline itself.
    pub steps_done: usize,
    pub verdict: Option<Verdict>,
}

/// A decision that no game made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Awarded(MemberId),
    Walkover(MemberId),
    /// K7, H2: nobody wins.
    Unplayed,
}

/// A match as it stands.
#[derive(Clone, Debug)]
pub struct Progress<'a> {
    /// None for a place whose player is not known yet.
    pub places: [Option<Option<MemberId>>; 2],
    /// The results between these players that were played in time and have not been annulled.
    pub results: Vec<&'a GameResult>,
    /// Once it is over: its winner, if it has one.
    pub outcome: Option<Option<MemberId>>,
}

/// What turns a deadline's date into an instant.
#[derive(Clone, Copy)]
pub struct Calendar<'a> {
    pub zone: Zone,
    pub outages: &'a Outages,
}

impl Calendar<'_> {
    /// The first instant that is too late, after any outage (C10).
    pub fn end_of(self, date: Date) -> Time {
        self.outages.postpone(self.zone.end_of(date))
    }

    pub fn is_in_time(self, played_on: Date, deadline: Option<Date>) -> bool {
        deadline.is_none_or(|deadline| {
            played_on <= self.zone.date(self.end_of(deadline) - Span::SECOND)
        })
    }
}

impl Progress<'_> {
    pub fn seats(&self) -> Option<Seats> {
        Some([self.places[0]?, self.places[1]?])
    }

    pub fn players(&self) -> Option<[MemberId; 2]> {
        Some([self.places[0]??, self.places[1]??])
    }

    /// The players of a match that is still to be decided.
    pub fn open(&self) -> Option<[MemberId; 2]> {
        self.players().filter(|_| self.outcome.is_none())
    }

    pub fn counted(&self) -> impl Iterator<Item = &GameResult> {
        self.results
            .iter()
            .copied()
            .filter(|result| result.counts())
    }

    pub fn has_pending(&self) -> bool {
        self.results.iter().any(|result| result.is_pending())
    }
}

impl Tournament {
    pub fn new(
        id: CompetitionId,
        name: String,
        kind: TournamentKind,
        format: Format,
        play: Play,
        rate: Rate,
        closes: Date,
    ) -> Self {
        let (entrants, withdrawn, estimates, matches) = Default::default();
        Self {
            id,
            name,
            kind,
            format,
            play,
            rate,
            closes,
            entrants,
            withdrawn,
            estimates,
            seed: None,
            matches,
            winners: None,
        }
    }

    pub fn estimate(&self, member: MemberId) -> Option<u16> {
        self.estimates
            .iter()
            .find(|&&(estimated, _)| estimated == member)
            .map(|&(_, rating)| rating)
    }

    pub fn is_drawn(&self) -> bool {
        !self.matches.is_empty()
    }

    /// False too for one that was called off.
    pub fn awaits_draw(&self) -> bool {
        !self.is_drawn() && self.winners.is_none()
    }

    pub fn rounds(&self) -> usize {
        self.matches.last().map_or(0, |last| last.round + 1)
    }

    pub fn round_name(&self, round: usize) -> String {
        match (self.format, self.rounds() - round) {
            (Format::Knockout, 1) => "Final".to_owned(),
            (Format::Knockout, 2) => "Semi-final".to_owned(),
            _ => format!("Round {}", round + 1),
        }
    }

    /// Lays out the matches. A knockout is given only its first round.
    pub fn set_draw(&mut self, rounds: &[Vec<Seats>]) {
        let drawn = rounds
            .iter()
            .enumerate()
            .flat_map(|(round, matches)| matches.iter().map(move |&seats| (round, Some(seats))));
        let first = if self.format == Format::Knockout {
            rounds.first().map_or(0, Vec::len)
        } else {
            0
        };
        let later = (1..usize::BITS as usize)
            .flat_map(|round| std::iter::repeat_n((round, None), first >> round));
        self.matches = drawn
            .chain(later)
            .map(|(round, drawn)| Match {
                round,
                drawn,
                deadline: None,
                pairing: None,
            })
            .collect();
    }

    /// L11: the game after a draw in a play-off.
    pub fn is_armageddon(&self, game: usize) -> bool {
        matches!(self.kind, TournamentKind::PlayOff(_)) && game > 0
    }

    /// Which of a match's two players has White in its game of this number, counted from 0 (K3, K6, L11).
    pub fn white(&self, fixture: usize, game: usize) -> usize {
        let by_odds = self.matches[fixture]
            .pairing
            .as_ref()
            .and_then(|pairing| pairing.handicap?.white());
        let by_lot =
            || usize::from(lot(self.seed.unwrap_or(0), fixture.try_into().unwrap_or(0))[0] % 2);
        by_odds.unwrap_or_else(|| {
            if self.is_armageddon(game) {
                by_lot()
            } else {
                game % 2
            }
        })
    }

    /// One for each of [`Self::matches`].
    pub fn standings<'a>(
        &self,
        results: &'a [GameResult],
        calendar: Calendar<'_>,
    ) -> Vec<Progress<'a>> {
        let mut standings: Vec<Progress<'a>> = Vec::new();
        // Later matches take the outcomes of earlier ones two by two, in order.
        let mut next_feeder = 0..;
        for (fixture, own) in self.matches.iter().enumerate() {
            let places = own.drawn.map_or_else(
                || [(); 2].map(|()| standings[next_feeder.next().unwrap_or(0)].outcome),
                |seats| seats.map(Some),
            );
            let mut standing = Progress {
                places,
                results: Vec::new(),
                outcome: None,
            };
            if let Some(players) = standing.players() {
                let is_own = |result: &&GameResult| {
                    result.fixture == Some(fixture)
                        && result.stands()
                        && result.play.is_between(players)
                };
                standing.results = results
                    .iter()
                    .filter(is_own)
                    .filter(|result| calendar.is_in_time(result.play.date, own.deadline))
                    .collect();
                standing.outcome = self.outcome(fixture, players, &standing);
            } else if let Some([one, other]) = standing.seats() {
                standing.outcome = Some(one.or(other));
            }
            standings.push(standing);
        }
        standings
    }

    fn outcome(
        &self,
        fixture: usize,
        players: [MemberId; 2],
        standing: &Progress<'_>,
    ) -> Option<Option<MemberId>> {
        match self.verdict(fixture, players) {
            Some(Verdict::Awarded(winner) | Verdict::Walkover(winner)) => Some(Some(winner)),
            Some(Verdict::Unplayed) => Some(None),
            None => standing.counted().enumerate().find_map(|(game, result)| {
                match result.play.winner() {
                    None if self.is_armageddon(game) => {
                        Some(Some(players[1 - self.white(fixture, game)]))
                    }
                    None if self.format == Format::Knockout => None,
                    winner => Some(winner),
                }
            }),
        }
    }

    pub fn verdict(&self, fixture: usize, players: [MemberId; 2]) -> Option<Verdict> {
        self.matches[fixture]
            .pairing
            .as_ref()
            .filter(|pairing| pairing.seats == players.map(Some))?
            .verdict
    }

    /// Once every match is over. One that was called off before its draw has none.
    pub fn decide_winners(&self, standings: &[Progress<'_>]) -> Option<Vec<MemberId>> {
        if !self.is_drawn() {
            return self.winners.as_ref().map(|_| Vec::new());
        }
        let last = standings
            .last()
            .filter(|_| standings.iter().all(|standing| standing.outcome.is_some()))?;
        let mut winners: Vec<MemberId> = match self.format {
            Format::Knockout => last.outcome?.into_iter().collect(),
            Format::AllPlayAll => super::table::cross_table(self, standings)
                .into_iter()
                .filter(|row| row.place == 1 && row.points > 0)
                .map(|row| row.member)
                .collect(),
        };
        // Somebody who withdrew before the end cannot win by being the only one left.
        winners.retain(|winner| {
            !self.withdrawn.contains(winner)
                || self
                    .winners
                    .iter()
                    .flatten()
                    .any(|announced| announced == winner)
        });
        Some(winners)
    }
}
