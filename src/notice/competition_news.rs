//! What a member can be told about the competitions.

use serde::{Deserialize, Serialize};

use super::event_news::EventNews;
use crate::chess::Side;
use crate::club::{
    Date, GameId, Handicap, MatchGame, MemberId, Play, RoundName, Time, TimeControl, TournamentKind,
};
use crate::notice::{Attention, LadderExcerpt};
use crate::referee::{GameLine, Person, Reach, ResultView, TournamentView};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderNews {
    Shown,
    Started,
    /// Before the start.
    Entered,
    Placed,
    Removed,
    Paused,
    Resumed,
    /// L11: nobody has played enough for a play-off.
    NoPlayOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultNews {
    /// To the reporter, with when it counts by silence if it ever does.
    Reported {
        counts_at: Option<Time>,
    },
    ToConfirm {
        counts_at: Option<Time>,
    },
    Counted,
    Disputed,
    Corrected,
    Annulled,
    /// To organisers.
    ToDecide,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentNews {
    Shown(Box<TournamentView>),
    Entered {
        closes: Option<Date>,
    },
    Withdrawn,
    Paired(Box<PairingNews>),
    /// The reader's match is off, since an earlier result has changed.
    Unpaired {
        round: RoundName,
        opponent: Person,
    },
    ReplayOff {
        round: RoundName,
        opponent: Person,
    },
    /// Through a round with nobody to play.
    Bye {
        round: RoundName,
    },
    /// A match was decided without a game.
    Awarded {
        round: RoundName,
        winner: Person,
        loser: Person,
        reason: Option<String>,
    },
    Warning {
        play: Play,
        matches: Vec<[Person; 2]>,
        deadline: Date,
    },
    /// K7: the deadline has passed, and this is the last moment for a late report.
    Expired {
        play: Play,
        matches: Vec<[Person; 2]>,
        deadline: Date,
        until: Time,
    },
    Extended {
        opponent: Person,
        deadline: Date,
    },
    Over(Box<TournamentView>),
    Reopened,
    Event(Box<EventNews>),
}

/// All that a player needs to know to play one game of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairingNews {
    pub kind: TournamentKind,
    pub round: RoundName,
    /// In the order of the draw, as the handicap has them.
    pub players: [Person; 2],
    pub white: usize,
    pub handicap: Option<Handicap>,
    /// Games are counted from 0, and a later one follows a draw.
    pub number: usize,
    pub is_armageddon: bool,
    /// K2: it replaces an earlier mail, since the ratings have changed.
    pub is_change: bool,
    pub deadline: Option<Date>,
    pub by_email: Option<(GameId, TimeControl)>,
    /// How the reader can reach their opponent.
    pub reach: Reach,
    /// E8.
    pub swiss: Option<SwissGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwissGame {
    pub board: usize,
    /// The date of its round.
    pub date: Date,
}

impl PairingNews {
    pub fn game(&self) -> MatchGame {
        MatchGame {
            number: self.number,
            white: self.white,
            is_armageddon: self.is_armageddon,
            play: self.by_email.map_or(Play::Board, |_| Play::Email),
        }
    }

    pub fn player(&self, side: Side) -> &Person {
        &self.players[if side == Side::White {
            self.white
        } else {
            1 - self.white
        }]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    pub games: Vec<GameLine>,
    pub challenged_by: Vec<Person>,
    pub to_confirm: Vec<ResultView>,
    pub ladder: Option<Box<LadderExcerpt>>,
    /// The reader's own, and the latest of the others.
    pub results: Vec<ResultView>,
    pub results_left_out: usize,
    pub tournaments: Vec<TournamentView>,
    /// For organisers.
    pub attention: Option<Attention>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigestState {
    /// When the last digest went, or the digests began.
    pub since: Time,
    /// The ladder then, from which movement is shown.
    pub order: Vec<MemberId>,
}
