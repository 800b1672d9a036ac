//! A member's own pages, and those that a link in their mail opens.

pub mod account;
pub mod answer;
pub mod details;
mod game_status;
pub mod login;
pub mod manager;
pub mod play;
pub mod unsubscribe;
