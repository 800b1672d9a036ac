//! The club's nouns and the rules that each obeys, cited by their ids in `docs/rules.md`.
//!
//! Everything here is pure: the time is an argument.

mod address;
mod clock;
mod dates;
mod game;
mod id;
mod invitation;
mod leave;
mod member;
pub mod names;
mod outage;
mod pause;
mod rating;
mod rules;
mod time;

pub use address::Address;
pub use clock::{Alert, Clock, Turn};
pub use dates::{DateOrder, Dates, LooseDate, LooseDates};
pub use game::{Competition, End, Ending, Game, Score};
pub use id::{GameId, InvitationId, MemberId};
pub use invitation::Invitation;
pub use leave::{Leave, LeaveRefusal};
pub use member::{Contact, Failing, Member, Name, Preferences, Standing};
pub use outage::{Outage, Outages};
pub use pause::{Pause, Pauses};
pub use rating::{EcfCode, Membership, Rating, RatingKind, Ratings, Tier};
pub use rules::{ClockRules, Rate, Rules};
pub use time::{Date, Span, Time, Zone};

/// What is fixed about a club while the daemon runs.
#[derive(Clone, Debug)]
pub struct Club {
    pub name: String,
    pub address: Address,
    pub zone: Zone,
    pub date_order: DateOrder,
    pub rules: Rules,
}
