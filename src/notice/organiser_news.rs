//! What only organisers are told.

use serde::{Deserialize, Serialize};

use crate::club::{
    Address, Date, Failing, Format, GameId, MemberId, Name, Phone, RoundName, Time, Title,
};
use crate::intent::{Difference, Fact, GameHeading, Worded};
use crate::notice::SetAsideCause;
use crate::referee::{GameLine, MatchView, Person, Refusal, ResultView};

/// Something that needs an organiser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    RatingsNotRefreshed {
        reason: String,
    },
    FailingAddress {
        member: Person,
        failing: Failing,
        games: Vec<GameLine>,
    },
    SetAside {
        from: Option<Address>,
        file: Option<String>,
        cause: Worded<SetAsideCause>,
    },
    /// C11: a clock stands still, since mail is not getting through.
    Unwarned {
        member: Person,
        game: GameLine,
        since: Time,
        reason: Option<String>,
    },
    /// The relay refuses mail, and it is not known whose fault that is.
    MailRefused {
        reason: String,
    },
    /// Something is wrong that only whoever looks after the server can mend.
    Alarm {
        problem: String,
    },
    Silent {
        member: Person,
        since: Date,
        phone: Option<Phone>,
        games: Vec<GameLine>,
    },
}

/// The answer to an organiser's mail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub done: Vec<Worded<Vec<Fact>>>,
    /// Each line that was not done, with the reason.
    pub skipped: Vec<(String, Refusal)>,
    /// It lists the latest results, and nothing was changed.
    pub is_listing: bool,
}

/// A member's line in the list of members.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberSketch {
    pub id: MemberId,
    pub details: Vec<Difference>,
}

/// What needs an organiser.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attention {
    pub failing_addresses: Vec<FailingAddress>,
    pub chores: Vec<Worded<Chore>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailingAddress {
    pub member: Person,
    #[serde(flatten)]
    pub failing: Failing,
    pub games_at_risk: Vec<GameLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chore {
    /// A game needs a result, since this player has left.
    Abandoned {
        game: GameId,
        name: Name,
    },
    Held {
        game: GameId,
        name: Name,
    },
    Suspended(Name),
    MembershipExpired {
        name: Name,
        on: Date,
    },
    /// A result is disputed, or has not been confirmed.
    Undecided(Box<ResultView>),
    AwaitsDraw {
        title: Title,
        entrants: usize,
    },
    AtRisk {
        title: Title,
        deadline: Date,
        matches: Vec<MatchView>,
    },
    /// A game is over with no result, and its match is not.
    NeedsAward {
        title: Title,
        game: GameId,
        own: Box<MatchView>,
    },
    Idle {
        days: u16,
        names: Vec<Name>,
    },
    MembershipUnknown {
        title: Title,
        names: Vec<Name>,
    },
    Silent {
        name: Name,
        since: Date,
    },
    ToAdjudicate(GameHeading),
    /// E8.
    RoundToPair {
        title: Title,
        round: RoundName,
    },
    /// E7.
    GuestsAwaited {
        title: Title,
        names: Vec<Name>,
    },
    /// An organiser's mailed commands, which wait for their `yes`.
    Unconfirmed {
        name: Name,
        on: Date,
        count: usize,
        first_line: String,
    },
}

impl Attention {
    pub fn is_empty(&self) -> bool {
        self.failing_addresses.is_empty() && self.chores.is_empty()
    }
}

/// Matches of one tournament that share a deadline, which is near or past.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplayed {
    pub title: Title,
    pub format: Format,
    pub deadline: Date,
    /// The end of the days of grace.
    pub until: Time,
    pub matches: Vec<[Person; 2]>,
}
