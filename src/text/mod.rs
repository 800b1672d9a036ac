//! All that depends on a language: the words that we understand, and the words that we write.
//!
//! Each language is a folder under `languages/`, which `docs/languages.md` describes. Nothing here decides anything.

mod catalogue;
mod columns;
mod competitions;
mod diagram;
mod folders;
mod games;
mod phrases;
mod selectors;
#[cfg(test)]
mod tests;
mod vocabulary;

pub(crate) use self::catalogue::say;
pub use self::catalogue::{Argument, Language};
pub use self::columns::columns;
pub use self::competitions::{
    match_line, missing_pieces, outcome, points, rating_kind, result_line, tier,
};
pub use self::diagram::Diagram;
pub use self::games::{ending, game_title, letters_name, odds_notes, rate, side};
pub use self::phrases::{
    and_list, comma_list, date, dates, day_and_month, days, month_and_year, moves, or_list,
    paragraph, short_date, span, time, time_of_day,
};
pub use self::vocabulary::{Around, Section, Vocabulary, help, vocabularies};
pub use crate::mail::write::{Asking, asking, explain, explain_in, headline};
