//! The referee's mind: every command, query and piece of due work, whichever door it came through.
//!
//! A [`Session`] reads [`Records`], handles one input at one [`Moment`], and ends as [`Changes`]: the records
//! to write, the next due times and the letters to send. It does no I/O and reads no clock.
//!
//! A member's words take three steps. `plan` turns each [`Order`] into a [`Deed`] or a [`Refusal`];
//! `converse` decides whether a deed needs a `yes` first; and the module of its subject performs it.

mod admin;
mod command;
mod conditional;
mod contest;
mod converse;
mod daily;
mod deed;
mod due;
mod invariants;
mod invitation;
mod leave;
mod life;
mod members;
mod notice;
mod organiser;
mod pass;
mod plan;
mod play;
mod post;
mod query;
mod question;
mod ratings;
mod reach;
mod records;
mod refusal;
mod roster;
mod rulings;
mod session;
mod site;
mod transfer;
mod view;
mod wish;

pub use admin::{Admin, AdminError, Done};
pub use command::{Command, GameRef, Order, Organising, Words};
pub use contest::{
    ContestAdmin, ContestCommand, ContestDeed, ContestRefusal, Decision, Digest, DigestState, FirstOrder, LadderEvent,
    LadderView, MatchView, PairingNews, RatedGames, ResultEvent, ResultView, Rung, Said, TableLine, TournamentEvent,
    TournamentView,
};
pub use converse::{Message, Proof, Refused, Verdict};
pub use deed::{Act, ConditionChange, Deed, GameDeed};
pub use due::Task;
pub use members::{MemberEdit, NewMember};
pub use notice::{
    About, Acted, Capacity, Concern, GameEvent, InvitationEvent, Kind, LeaveEvent, Letter, Notice, Receipt, Recipient,
    Return, Topic,
};
pub use organiser::{Attention, Report};
pub use query::{Answer, LeaveView, Query};
pub use question::{Doubt, Proposal, Questions};
pub use ratings::ListedRatings;
pub use records::{Changes, Counters, Entry, Fault, Records};
pub use refusal::{Error, Refusal};
pub use roster::RosterRow;
pub use rulings::Ruling;
pub use session::{Moment, Session};
pub use site::{Affairs, Season};
pub use transfer::Import;
pub use view::{GameLine, GameView, Person};
pub use wish::preview;
