//! All that depends on a language: the words that we understand, and the words that we write.
//!
//! Each language is a folder under `languages/`, which `docs/languages.md` describes. Nothing here decides anything.

mod catalogue;
mod choice;
mod columns;
mod competitions;
mod consequences;
mod diagram;
mod events;
mod folders;
mod games;
mod letters;
mod matches;
mod organising;
mod phrases;
mod refusals;
mod selectors;
mod spoken;
#[cfg(test)]
mod tests;
mod time_controls;
mod vocabulary;

pub(crate) use self::catalogue::say;
pub use self::catalogue::{Argument, Language};
pub use self::choice::letters_of;
pub use self::columns::columns;
pub use self::competitions::{
    contact_details, dispute, honour_title, missing_pieces, outcome, points, rating_kind,
    result_in_full, result_line, round, rule_name, tier, title,
};
pub use self::consequences::consequence;
pub use self::diagram::Diagram;
pub use self::events::{
    adjudication, claim, entries, event_terms, no_pairing, opening_note, proposed_board,
    team_score, those_left_out, tie_breaks,
};
pub use self::games::{ending, game_title, if_and_then, letters_name, marks, odds_notes, side};
pub use self::letters::{Asking, Block, Button, Document, Pen, Secrets, Tone, asking, headline};
pub use self::matches::{match_extension, match_line, match_notes, match_terms};
pub use self::organising::{chore, facts, history, replace_lines, unreadable};
pub use self::phrases::{
    and_list, comma_list, date, dates, day_and_month, days, month_and_year, or_list, paragraph,
    short_date, span, time, time_of_day,
};
pub use self::refusals::{explain, explain_in};
pub use self::time_controls::rate;
pub use self::vocabulary::{Around, Vocabulary, is_word_for, vocabularies, vocabulary};
#[cfg(test)]
pub use self::vocabulary::{Section, help};
