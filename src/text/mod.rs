//! All that depends on a language: the words that we understand, and the words that we write.
//!
//! Each language is a folder under `languages/`, which `docs/languages.md` describes. Nothing here decides anything.

mod catalogue;
mod columns;
mod folders;
#[cfg(test)]
mod tests;
mod vocabulary;

pub(crate) use self::catalogue::say;
pub use self::catalogue::{Argument, Language};
pub use self::columns::columns;
pub use self::vocabulary::{Around, Section, Vocabulary, help, vocabularies};
