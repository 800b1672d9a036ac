//! Games by email: playing them, their clocks, and what organisers can rule.

mod action;
mod adjudication;
mod available;
mod deadlines;
mod event;
mod holds;
mod play;
mod records;
mod rulings;
mod silence;
mod start;
mod thinking;

pub use self::action::{ConditionChange, Declaration, GameAction};
pub use self::adjudication::{check_adjudicator, claim, move_end};
pub use self::available::{Available, Choice};
pub use self::deadlines::{review, settle};
pub use self::event::{AdjudicationEvent, GameEvent, HoldCause, Performance, Reason, Ruling};
pub use self::holds::{
    hold_unheard, release, release_all, take_back_loss, warning_gone, warning_returned,
    warning_stuck, warnings_returned,
};
pub use self::play::{play, wait_for_answer};
pub use self::records::{
    all_of, can_talk, clock, named, note_deadlines_known, opponents, pauses, present_opponents,
    publish, reschedule, running, save, waiting_for,
};
pub use self::rulings::{give_time, given_reason, reinstate, rule, set_result, undo};
pub use self::silence::silent_since;
pub use self::start::{GameTerms, arrange, call_off, check_rate, colours_by_lot, import, start};
pub use self::thinking::announce_in_all;
