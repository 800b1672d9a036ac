//! The rules of the club, applied. Every door comes here, and nothing else changes a game or a table.
//!
//! Each subject has a module of functions. They take a [`Tx`] and typed values, change the records in it, and
//! leave [`Event`]s that say what has happened. They read no clock, do no I/O, and know nothing of words or of mail.
//!
//! A member's [`Action`] goes through [`apply`]. An organiser's commands are the subjects' own functions.

mod action;
mod directory;
mod event;
mod fault;
pub mod games;
pub mod invitations;
pub mod ladder;
pub mod leave;
pub mod members;
mod moment;
pub mod outages;
mod ratings;
mod records;
mod refusal;
pub mod results;
pub mod rules;
pub mod talk;
pub mod tournaments;
mod tx;
pub mod views;

pub use self::action::{Action, CompetitionAction, apply};
pub use self::directory::{Directory, Identifier};
pub use self::event::{ClubEvent, Event, Omission};
pub use self::fault::{Fault, is_readable, unless_unreadable};
pub use self::games::{
    AdjudicationEvent, Available, Choice, ConditionChange, Declaration, GameAction, GameEvent,
    HoldCause, Performance, Reason, Ruling,
};
pub use self::invitations::InvitationEvent;
pub use self::ladder::{LadderEvent, SeasonPlan, SeasonStart, Seeding};
pub use self::leave::{LeaveEvent, Relief, Suspension};
pub use self::members::{Departure, MemberEvent};
pub use self::moment::Moment;
pub use self::records::{Changes, Counters, Records, Task};
pub use self::refusal::{
    AdminError, CompetitionError, CompetitionRefusal, Error, NoTakeBack, Refusal, RowCause,
    RowProblem, Unfit, UnreadResult,
};
pub use self::results::{Resolution, ResultClaim, ResultEvent};
pub use self::talk::Talk;
pub use self::tournaments::{
    DrawMethod, EventOptions, EventStep, Irregularity, NextGame, Occasion, Risk, Terms,
    TournamentEvent,
};
pub use self::tx::Tx;
pub use self::views::{
    AdjudicationView, Affairs, EventTerms, Fixture, GameLine, GameView, Hitch, Honour, LadderView,
    LeaveView, MatchView, Person, RatedGames, RatingLine, Reach, ResultView, RoundProposal, Rung,
    Season, SwissView, TableLine, TeamsView, TournamentView,
};
