//! The referee's mind: every command, query and piece of due work, whichever door it came through.
//!
//! A [`Session`] reads [`Records`], handles one input at one [`Moment`], and ends as [`Changes`]: the records
//! to write, the next due times and the letters to send. It does no I/O and reads no clock.
//!
//! It takes a [`Action`] or an [`Admin`], which have nothing left to interpret. Words become those in `dialogue`.

mod action;
mod admin;
mod competition;
mod conditional;
mod daily;
mod directory;
mod due;
mod invariants;
mod invitation;
mod leave;
mod life;
mod members;
mod notice;
mod organiser;
mod outages;
mod pass;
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
mod warning;

pub use action::{Action, Circumstances, ConditionChange, Declaration, GameAction};
pub use admin::{Admin, AdminError, Done};
pub use competition::{
    CompetitionAction, CompetitionAdmin, CompetitionCommand, CompetitionRefusal, Decision, Digest,
    DigestState, FirstOrder, LadderEvent, LadderView, MatchView, PairingNews, RatedGames,
    ResultEvent, ResultView, Rung, Said, TableLine, TournamentEvent, TournamentView,
};
pub use due::Task;
pub use members::{MemberEdit, NewMember};
pub use notice::{
    About, Acted, Capacity, Concern, GameEvent, InvitationEvent, Kind, LeaveEvent, Letter, Notice,
    Receipt, Recipient, Return, Sealed, Topic,
};
pub use organiser::{Attention, Report};
pub use query::{Answer, LeaveView, Query};
#[cfg(test)]
pub use question::Proposal;
pub use question::{
    Doubt, Forward, MAILS_TO_LEARN_FROM, Question, QuestionView, Questions, Remarks, Repeat,
    UNANSWERED_AFTER,
};
pub use ratings::ListedRatings;
pub use records::{Changes, Counters, Entry, Fault, Records, is_readable, unless_unreadable};
pub use refusal::{Error, Refusal, Refused};
pub use roster::RosterRow;
pub use rulings::Ruling;
pub use session::{Moment, Session, pick_member};
pub use site::{Affairs, Season};
pub use transfer::Import;
pub use view::{GameLine, GameView, Person};
