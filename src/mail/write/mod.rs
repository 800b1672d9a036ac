//! Makes a message of a letter: the headers and keys, and the layout of the words that `text` gives it.

mod body;
mod error;
mod html;
mod picture;
mod plain;
mod printer;

pub use self::picture::glyph;
pub use self::printer::{Printer, plain_text};
