//! The kinds of place in a phrase that take a name, a date, a move or free text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhraseSlot {
    // These take no words, and say where a phrase may stand.
    LineStart,
    /// The start of a sentence, or the place after "game 17".
    Start,
    /// The place before any punctuation, or before a courtesy such as "please".
    Pause,
    /// The end of a sentence.
    Stop,
    LineEnd,

    /// Any punctuation that ends no sentence.
    Gap,
    Number,
    Time,
    /// A time control.
    Clock,
    Name,
    Address,
    Competition,
    Date,
    Dates,
    Moves,
    /// The moves of a conditional line, in which a colon is never a capture.
    Line,
    Spoken,
    /// A move in words that leave no doubt.
    Worded,

    // These take anything.
    Word,
    Words,
    Text,
    /// Everything up to the next comma.
    Clause,
    /// Everything up to the end of the sentence.
    Sentence,
    /// Everything up to the last word of the line.
    Rest,
    /// Everything up to the very end of the line.
    Verbatim,
}

impl PhraseSlot {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "line_start" => Self::LineStart,
            "start" => Self::Start,
            "pause" => Self::Pause,
            "stop" => Self::Stop,
            "line_end" => Self::LineEnd,
            "gap" => Self::Gap,
            "number" => Self::Number,
            "time" => Self::Time,
            "clock" => Self::Clock,
            "name" => Self::Name,
            "address" => Self::Address,
            "competition" => Self::Competition,
            "date" => Self::Date,
            "dates" => Self::Dates,
            "moves" => Self::Moves,
            "line" => Self::Line,
            "spoken" => Self::Spoken,
            "worded" => Self::Worded,
            "word" => Self::Word,
            "words" => Self::Words,
            "text" => Self::Text,
            "clause" => Self::Clause,
            "sentence" => Self::Sentence,
            "rest" => Self::Rest,
            "verbatim" => Self::Verbatim,
            _ => return None,
        })
    }
}
