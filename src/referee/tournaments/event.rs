//! What can happen in a tournament.

use crate::club::{
    CompetitionId, Date, GameId, HalfPoints, Handicap, MatchGame, MatchId, MemberId, Time,
    TimeControl,
};

#[derive(Clone, Debug)]
pub enum TournamentEvent {
    Opened,
    Entered(MemberId),
    Withdrawn(MemberId),
    Paired(Box<NextGame>),
    /// These two no longer meet in a round, since an earlier result has changed.
    Unpaired {
        round: usize,
        players: [MemberId; 2],
    },
    /// The drawn game that these two were to replay has turned out to be a win.
    ReplayOff {
        round: usize,
        players: [MemberId; 2],
    },
    /// A player is through a round, counted from 0, with nobody to play.
    Bye {
        player: MemberId,
        round: usize,
    },
    /// A match has been decided without a game.
    Awarded {
        round: usize,
        winner: MemberId,
        loser: MemberId,
        reason: Option<String>,
    },
    /// K7: these matches share a deadline, and have come a step nearer to being lost by both players.
    AtRisk {
        matches: Vec<[MemberId; 2]>,
        deadline: Date,
        risk: Risk,
    },
    Extended {
        players: [MemberId; 2],
        deadline: Date,
    },
    CalledOff,
    Over,
    /// It was over, and a correction has left something to play.
    Reopened,
    Step(EventStep),
}

#[derive(Clone, Copy, Debug)]
pub enum Risk {
    DeadlineNear,
    /// The deadline has passed, and this is the last moment for a late report.
    DeadlinePassed {
        until: Time,
    },
}

/// The game that a match's players are to play next.
#[derive(Clone, Debug)]
pub struct NextGame {
    /// Rounds are counted from 0.
    pub round: usize,
    /// The players in the order of the draw, as the handicap has them.
    pub players: [MemberId; 2],
    pub game: MatchGame,
    pub handicap: Option<Handicap>,
    /// K2: it has been announced before, with other odds.
    pub is_change: bool,
    pub deadline: Option<Date>,
    pub by_email: Option<(GameId, TimeControl)>,
    pub id: MatchId,
}

/// What can happen only in a section, a match or a Swiss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventStep {
    /// All the games of these players are open from now on.
    Begun(Vec<MemberId>),
    EndMoved(Date),
    /// E3: a section's winner may enter this list.
    Promoted {
        winner: MemberId,
        list: CompetitionId,
    },
    GuestInvited(MemberId),
    GuestAnswered {
        guest: MemberId,
        has_agreed: bool,
    },
    /// E7: the score of a match is news to the other captain.
    Scored,
    /// E8: the players are asked about this round.
    RoundNear(usize),
    /// A player will miss a round for this score, or with none will play after all.
    Away {
        player: MemberId,
        round: usize,
        score: Option<HalfPoints>,
    },
    /// The organisers have pairings to approve, or must make them by hand.
    RoundProposed {
        is_replacement: bool,
    },
    RoundMoved(usize),
    /// The organisers have left those pairings waiting.
    RoundOverdue,
    /// A round has been sent without a player who is on leave.
    LeftOutOnLeave {
        player: MemberId,
        round: usize,
        score: HalfPoints,
    },
}

impl From<EventStep> for TournamentEvent {
    fn from(step: EventStep) -> Self {
        Self::Step(step)
    }
}
