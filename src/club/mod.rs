//! The club's nouns and the rules that each obeys, cited by their ids in `docs/rules.md`.
//!
//! Everything here is pure: the time is an argument.

mod address;
mod challenge;
mod clock;
mod dates;
pub mod draw;
mod fingerprint;
mod game;
mod handicap;
mod id;
mod invitation;
mod ladder;
mod leave;
mod member;
pub mod names;
mod outage;
mod pass;
mod pause;
mod preferences;
mod rating;
mod result;
mod rules;
mod table;
mod time;
mod tournament;
mod warning;

pub use address::Address;
pub use challenge::{Field, LadderRefusal};
pub use clock::{Alert, Clock, Turn};
pub use dates::{DateOrder, Dates, Day, LooseDate, LooseDates, Until};
pub use fingerprint::Fingerprint;
pub use game::{End, Ending, Game, Ply, Score};
pub use handicap::{Band, Handicap, RatingUsed, WhiteIs};
pub use id::{CompetitionId, GameId, InvitationId, MemberId, ResultId};
pub use invitation::Invitation;
pub use ladder::{Ladder, Placing, order_by_rating};
pub use leave::{Leave, LeaveRefusal};
pub use member::{Contact, Failing, Member, Name, Standing};
pub use outage::{Outage, Outages};
pub use pass::{Passes, Purpose};
pub use pause::{Pause, Pauses};
pub use preferences::{Preferences, Setting};
pub use rating::{EcfCode, Membership, Rating, RatingKind, Ratings, Tier};
pub use result::{GameResult, Outcome, Play, Played, ResultState};
pub use rules::{ClockRules, Rate, Rules};
pub use table::cross_table;
pub use time::{Date, Span, Time, Zone};
pub use tournament::{
    Calendar, Format, Match, Pairing, Progress, Tournament, TournamentKind, Verdict,
};
pub use warning::Warning;

/// What is fixed about a club while the daemon runs.
#[derive(Clone, Debug)]
pub struct Club {
    pub name: String,
    pub address: Address,
    pub zone: Zone,
    pub date_order: DateOrder,
    /// What links to the pages begin with.
    pub site: String,
    /// Whether a link to the pages can be of use to a member who asks for one.
    pub has_site: bool,
    /// Whether members can reach the pages from their own homes, so that they are worth a mention unasked.
    pub has_public_site: bool,
    pub rules: Rules,
}

impl Club {
    /// One with the default rules, for a command that has no configuration.
    pub fn nameless() -> Self {
        Self {
            name: String::new(),
            address: "club@example.invalid"
                .parse()
                .expect("the address is a constant"),
            zone: Zone(chrono_tz::UTC),
            date_order: DateOrder::default(),
            site: String::new(),
            has_site: false,
            has_public_site: false,
            rules: Rules::default(),
        }
    }
}
