//! Puts a letter into words, as a [`Document`]. `mail::write` lays that out and makes a message of it.

mod account;
mod adjudication;
mod aloud;
mod asking;
mod club;
mod compose;
mod deadline;
mod digest;
mod document;
mod event;
mod game;
mod game_action;
mod game_end;
mod help;
mod invitation;
mod ladder;
mod leave;
mod organiser;
mod pairing;
mod pass;
mod pen;
mod perspective;
mod position;
mod progress;
mod proposal;
mod question;
mod refused;
mod result;
mod secretary;
mod several;
mod tournament;
mod unread;

pub use self::asking::Asking;
pub use self::compose::{asking, headline};
pub use self::document::{Block, Button, Document, Tone};
pub use self::pen::{Pen, Secrets};
