//! Reads words, and says whether any are left unknown.
//!
//! | Step | Files |
//! |---|---|
//! | Words to pieces | `fold`, `tokens`, `phrase`, `phrase_slot`, `slots`, `moves`, `found`, `grammar`, `pieces` |
//! | What a piece means | `meaning`, `playing`, `competing`, `settings`, `commands`, `organising`, `events`, `member_edit`, `particulars` |
//! | Pieces to a reading | `fixed`, `sentences`, `structure`, `prominence`, `named_game`, `passage`, `reading` |

pub mod commands;
pub mod competing;
pub mod dates;
pub mod events;
pub mod first_day;
pub mod fixed;
pub mod fold;
pub mod found;
pub mod grammar;
pub mod known;
pub mod meaning;
pub mod member_edit;
pub mod moves;
pub mod named_game;
pub mod organising;
pub mod particulars;
pub mod passage;
pub mod phrase;
pub mod phrase_slot;
pub mod pieces;
pub mod playing;
pub mod prominence;
pub mod reading;
pub mod result_sheet;
pub mod sentences;
pub mod settings;
pub mod slots;
pub mod structure;
pub mod tokens;
