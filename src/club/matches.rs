//! A match in a tournament: what is recorded of it, and how it stands.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::chess::BySide;
use crate::club::{Date, GameId, GameResult, Handicap, MatchId, MemberId, Play};

/// The two players as they were drawn. A seat that is empty gives the other a bye.
pub type Seats = [Option<MemberId>; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// Rounds are counted from 0.
    pub round: usize,
    /// A match between the winners of two earlier ones has no drawn seats.
    pub drawn: Option<Seats>,
    pub deadline: Option<Date>,
    pub pairing: Option<Pairing>,
}

/// What has happened between two particular players. It is dropped if a correction changes who they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

/// How one of a match's games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchGame {
    /// Games are counted from 0, and a later one follows a draw.
    pub number: usize,
    /// Which of the match's two players has White.
    pub white: usize,
    pub is_armageddon: bool,
    pub play: Play,
}

/// How the clocks are set for a game at the club.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardClocks {
    pub minutes: BySide<u16>,
    pub increment_seconds: u16,
}

/// A decision that no game made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Awarded(MemberId),
    Walkover(MemberId),
    /// K7, H2: nobody wins.
    Unplayed,
}

/// One side of a match, as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// It waits for the winner of an earlier match.
    Unknown,
    /// Nobody was drawn there, or nobody won the earlier match.
    Empty,
    Taken(MemberId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchOutcome {
    Undecided,
    Won(MemberId),
    Drawn,
    /// It is over with no game and no winner.
    Void,
}

/// How a match stands. It is never stored, but worked out from the draw, the results and the verdicts.
#[derive(Clone, Debug)]
pub struct MatchState<'a> {
    pub id: MatchId,
    pub seats: [Seat; 2],
    /// The results between these players that were played in time and have not been annulled.
    pub results: Vec<&'a GameResult>,
    pub outcome: MatchOutcome,
}

impl Match {
    pub fn new(round: usize, drawn: Option<Seats>) -> Self {
        Self {
            round,
            drawn,
            deadline: None,
            pairing: None,
        }
    }

    pub fn seats_nobody_twice_in_a_round(matches: &[Self]) -> bool {
        let mut seated = BTreeSet::new();
        matches.iter().all(|own| {
            own.drawn.is_some_and(|seats| {
                seats
                    .into_iter()
                    .flatten()
                    .all(|player| seated.insert((own.round, player)))
            })
        })
    }

    pub fn rounds_in(matches: &[Self]) -> usize {
        matches.last().map_or(0, |last| last.round + 1)
    }
}

impl MatchGame {
    /// K6, L11. A game by email has none.
    pub fn clocks(self) -> Option<BoardClocks> {
        let (white, black, increment_seconds) = match self.number {
            _ if self.is_armageddon => (10, 7, 0),
            0 => (60, 60, 10),
            _ => (30, 30, 0),
        };
        (self.play == Play::Board).then_some(BoardClocks {
            minutes: BySide { white, black },
            increment_seconds,
        })
    }
}

impl Seat {
    pub fn player(self) -> Option<MemberId> {
        match self {
            Self::Taken(player) => Some(player),
            Self::Unknown | Self::Empty => None,
        }
    }
}

impl MatchOutcome {
    pub fn winner(self) -> Option<MemberId> {
        match self {
            Self::Won(winner) => Some(winner),
            Self::Undecided | Self::Drawn | Self::Void => None,
        }
    }

    /// The seat that this outcome fills in the next round of a knockout.
    pub fn next_seat(self) -> Seat {
        match self {
            Self::Undecided => Seat::Unknown,
            Self::Won(winner) => Seat::Taken(winner),
            Self::Drawn | Self::Void => Seat::Empty,
        }
    }
}

impl MatchState<'_> {
    pub fn is_over(&self) -> bool {
        self.outcome != MatchOutcome::Undecided
    }

    pub fn has_player(&self, member: MemberId) -> bool {
        self.seats.contains(&Seat::Taken(member))
    }

    /// Both seats, once neither waits for an earlier match.
    pub fn known_seats(&self) -> Option<Seats> {
        (!self.seats.contains(&Seat::Unknown)).then(|| self.seats.map(Seat::player))
    }

    pub fn players(&self) -> Option<[MemberId; 2]> {
        Some([self.seats[0].player()?, self.seats[1].player()?])
    }

    /// The players of a match that is still to be decided.
    pub fn open(&self) -> Option<[MemberId; 2]> {
        self.players().filter(|_| !self.is_over())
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
