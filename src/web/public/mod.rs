//! The pages that anybody may read, unless the club keeps them for its members.

pub mod competitions;
pub mod games;
pub mod home;
pub mod honours;
pub mod join;
pub mod ladder;
pub mod publish;
pub mod ratings;
pub mod rules;
pub mod sheet;
pub mod tournament;
