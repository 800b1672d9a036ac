//! A writer's own words, as a door hands them over: tidy, with the quotes and the keys taken out.

use crate::chess::Written;
use crate::notice::Sealed;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnWords {
    pub lines: Vec<OwnLine>,
    /// The text part of a mail whose HTML gave the lines above. The two must say the same.
    pub other_version: Option<Vec<OwnLine>>,
    /// Some words were beyond a limit, and have not been read.
    pub is_cut_short: bool,
    pub subject: Option<Subject>,
    /// The moves of an attached PGN file.
    pub attached: Option<Vec<Written>>,
    /// The words may be in a part that could not be opened.
    pub sealed: Option<Sealed>,
}

/// A subject, or the end of one, that is not ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub text: String,
    pub origin: SubjectOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubjectOrigin {
    /// It follows "Re:", so it may be from long ago.
    Inherited,
    /// A new mail has to be called something.
    New,
    /// The writer of a reply has taken the trouble to put it in the place of ours.
    Retyped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnLine {
    /// The text is empty for a blank line.
    pub text: String,
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Plain,
    /// It is struck out, or may be the wrapped end of a quoted line. Nothing in it is done without a question.
    Suspect,
    /// It is marked as a signature, or may be somebody else's. Its words count, but none is a command.
    Aside,
    /// A line that is drawn across the mail.
    Rule,
    /// Where a quote stood.
    Gap,
}

impl OwnLine {
    pub fn new(text: impl Into<String>, kind: LineKind) -> Self {
        Self {
            text: text.into(),
            kind,
        }
    }
}

impl OwnWords {
    pub fn text(&self) -> String {
        text_of(&self.lines)
    }
}

/// It has one line for each of these.
pub fn text_of(lines: &[OwnLine]) -> String {
    lines
        .iter()
        .map(|line| line.text.as_str())
        .collect::<Vec<_>>()
        .join("\n")
}

/// Trims a text and its lines, and leaves no two blank lines together.
pub fn squeeze(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
    lines.dedup_by(|line, above| line.is_empty() && above.is_empty());
    lines.join("\n")
}

/// Text from a form or the command line, with the tidying that a mail's lines have had.
pub fn tidy_lines(text: &str) -> String {
    let visible = |line: &str| line.replace(|c: char| c.is_control(), " ");
    squeeze(&text.lines().map(visible).collect::<Vec<_>>().join("\n"))
}

/// Whether a text has all of these lines.
pub fn has_lines(text: &str, lines: &str) -> bool {
    lines
        .lines()
        .all(|line| text.lines().any(|own| own == line))
}

/// Whether a text speaks of illness or the like.
pub fn speaks_of_trouble(text: &str) -> bool {
    let text = text.to_lowercase();
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphabetic() && c != '\'')
        .collect();
    let spaced = format!(" {} ", words.join(" "));
    crate::text::vocabularies()
        .iter()
        .flat_map(|own| &own.troubles)
        .any(|own| spaced.contains(&format!(" {own} ")))
}
