//! Finds the members, competitions, dates and results that somebody's words mean.

mod competitions;
mod dates;
mod names;
mod people;
mod reports;
mod rows;

pub use self::competitions::{
    competition, is_ladder, suitable_tournament, tournament, words_to_choose_by,
};
pub use self::dates::{coming_date, successive_dates};
pub use self::names::{Asker, fitting};
pub use self::people::{contact, distinct_members, member, one_of, other_member, side};
pub use self::reports::{
    claim, earlier_report, encounter, is_named, may_be_replay, own_report, result_to_answer,
    rival_competitions,
};
pub use self::rows::match_rows;
