//! Members: their details, their ratings, and what happens when they fall ill or leave.

mod access;
mod departure;
mod details;
mod eligibility;
mod event;
mod records;

pub use self::access::{renew_keys, revoke_pass};
pub use self::departure::{Departure, bring_back, erase, retire};
pub use self::details::{blank, namesakes, prefer, rate, set_phone, update};
pub use self::eligibility::{
    check_can_play, check_is_reached, check_membership, check_no_guests, check_organiser,
    check_pair, of_unknown_membership,
};
pub use self::event::MemberEvent;
pub use self::records::{active, active_with_guests, addresses, review, save};
