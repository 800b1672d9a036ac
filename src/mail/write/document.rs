//! What a mail says, as blocks that are laid out twice: as plain text and as HTML.
//!
//! Everything in a block is text, so that no name or message can become markup.

use askama::Template;
use regex::regex;
use textwrap::{Options, WordSplitter};

use crate::dialogue::reads_as_command;
use crate::mail::MARKER;
use crate::text::Diagram;

/// Short enough to be quoted twice before any client wraps it again.
const WIDTH: usize = 66;

#[derive(Debug, Default)]
pub struct Document {
    /// Goes in brackets before the subject. Threading ignores it (RFC 5256), so a game stays one thread.
    pub tag: String,
    pub subject: String,
    pub blocks: Vec<Block>,
    /// A file name and a PGN.
    pub attachment: Option<(String, String)>,
}

#[derive(Debug)]
pub enum Block {
    Headline(String),
    Heading(String),
    Text(String),
    Aside(String),
    Callout(Tone, String),
    /// Somebody else's words.
    Quote(String),
    Board(Diagram),
    Facts(Vec<(String, String)>),
    /// Words to type, each with what they do.
    Replies(Vec<(String, String)>),
    Score(Vec<String>),
    /// With a label it is a button; without, an address to copy.
    Link {
        label: Option<String>,
        address: String,
    },
    /// Answers that take one tap.
    Buttons(Vec<Button>),
    SmallLink {
        text: String,
        address: String,
    },
    /// Each row says whether it is the reader's own. The second column, or the only one, takes the spare width.
    Table {
        heading: Vec<String>,
        rows: Vec<(bool, Vec<String>)>,
    },
}

#[derive(Debug)]
pub struct Button {
    pub label: String,
    pub address: String,
    /// It is paler, and plain text leaves it out.
    pub is_quiet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Calm,
    Urgent,
}

impl Tone {
    fn fill(self) -> &'static str {
        match self {
            Self::Calm => "#edf5ee",
            Self::Urgent => "#fdf0e3",
        }
    }

    fn edge(self) -> &'static str {
        match self {
            Self::Calm => "#2f5d3a",
            Self::Urgent => "#b4480b",
        }
    }
}

#[derive(Template)]
#[template(path = "mail.html")]
struct Html<'a> {
    marker: &'a str,
    club: &'a str,
    blocks: &'a [Block],
    footer: &'a [String],
}

impl Document {
    pub fn new(tag: impl Into<String>, subject: impl Into<String>) -> Self {
        Self {
            tag: tag.into(),
            subject: subject.into(),
            ..Self::default()
        }
    }

    pub fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    pub fn headline(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Headline(text.into()))
    }

    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Heading(text.into()))
    }

    pub fn text(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Text(text.into()))
    }

    pub fn aside(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Aside(text.into()))
    }

    pub fn callout(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.push(Block::Callout(tone, text.into()))
    }

    pub fn quote(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Quote(text.into()))
    }

    pub fn replies(
        &mut self,
        rows: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> &mut Self {
        self.push(Block::Replies(
            rows.into_iter()
                .map(|(words, meaning)| (words.into(), meaning.into()))
                .collect(),
        ))
    }

    pub fn diagrams(&self) -> impl Iterator<Item = &Diagram> {
        self.blocks.iter().filter_map(|block| {
            if let Block::Board(diagram) = block {
                Some(diagram)
            } else {
                None
            }
        })
    }

    pub fn html(&self, club: &str, footer: &[String]) -> askama::Result<String> {
        Html {
            marker: MARKER,
            club,
            blocks: &self.blocks,
            footer,
        }
        .render()
    }

    /// The blocks as plain text, with no line that reads as a command.
    pub fn plain(&self) -> String {
        let paragraphs: Vec<String> = self
            .blocks
            .iter()
            .map(|block| block.lines().join("\n"))
            .collect();
        paragraphs.join("\n\n")
    }
}

impl Block {
    fn lines(&self) -> Vec<String> {
        match self {
            Self::Headline(text)
            | Self::Text(text)
            | Self::Aside(text)
            | Self::Callout(_, text) => wrap(text, ""),
            Self::Heading(text) => wrap(&text.to_uppercase(), ""),
            Self::Quote(text) => text
                .lines()
                .flat_map(|line| textwrap::wrap(line, options("")))
                .map(|line| barred(&line))
                .collect(),
            Self::Board(diagram) => diagram
                .lines(crate::text::Language::ENGLISH)
                .iter()
                .map(|line| barred(line))
                .collect(),
            Self::Facts(rows) => rows
                .iter()
                .flat_map(|(label, value)| wrap(&format!("{label}: {value}"), "    "))
                .collect(),
            Self::Replies(rows) => rows
                .iter()
                .flat_map(|(words, meaning)| wrap(&format!("“{words}” {meaning}."), "    "))
                .collect(),
            Self::Table { heading, rows } => {
                let all = || {
                    (!heading.is_empty())
                        .then_some((false, heading))
                        .into_iter()
                        .chain(rows.iter().map(|(is_own, cells)| (*is_own, cells)))
                };
                let lines =
                    crate::text::columns(&all().map(|(_, cells)| cells).collect::<Vec<_>>());
                let mark = |((is_own, _), line): (_, String)| {
                    barred(&(line + if is_own { "(you)" } else { "" }))
                };
                all().zip(lines).map(mark).collect()
            }
            Self::Link { address, .. } => vec![address.clone()],
            Self::Buttons(buttons) => {
                let link = |button: &Button| {
                    [
                        wrap(&format!("With one tap, “{}”:", button.label), ""),
                        vec![button.address.clone()],
                    ]
                };
                buttons
                    .iter()
                    .filter(|button| !button.is_quiet)
                    .flat_map(link)
                    .flatten()
                    .collect()
            }
            Self::SmallLink { text, address } => vec![format!("{text}:"), address.clone()],
            Self::Score(moves) => {
                // A full move stays on one line.
                let glued: Vec<String> = moves
                    .iter()
                    .map(|item| item.replace(' ', "\u{a0}"))
                    .collect();
                textwrap::wrap(&glued.join("  "), options(""))
                    .iter()
                    .map(|line| barred(&line.replace('\u{a0}', " ")))
                    .collect()
            }
        }
    }
}

/// Gives HTML. A line that ends in "Ann played 3." or in "O-O-" would mislead.
fn keep_moves_whole(text: &str) -> askama::Result<String> {
    let numbered_pattern = regex!(r"[0-9]+\.+ (?:O-O(?:-O)?|[A-Z]?[a-h]?[1-8]?x?[a-h][1-8])");
    let escaped = askama::filters::escape(text, askama::filters::Html)?.to_string();
    Ok(numbered_pattern
        .replace_all(&escaped, r#"<span style="white-space:nowrap">$0</span>"#)
        .into_owned())
}

fn options(indent: &str) -> Options<'_> {
    Options::new(WIDTH - 2)
        .subsequent_indent(indent)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false)
}

/// The reader takes a line that begins with a bar for a quote.
fn barred(line: &str) -> String {
    format!("| {line}").trim_end().to_owned()
}

/// Where a break would leave a command at the start of a line, the word before it comes down too.
fn wrap(text: &str, indent: &str) -> Vec<String> {
    let mut lines: Vec<String> = textwrap::wrap(text, options(indent))
        .into_iter()
        .map(String::from)
        .collect();
    for at in (0..lines.len()).rev() {
        while reads_as_command(&lines[at]) {
            let above = at.checked_sub(1).and_then(|above| {
                lines[above]
                    .rsplit_once(' ')
                    .map(|(kept, word)| (kept.to_owned(), word.to_owned()))
            });
            match above.filter(|(kept, _)| !kept.trim().is_empty()) {
                Some((kept, word)) => {
                    (lines[at - 1], lines[at]) =
                        (kept, format!("{indent}{word} {}", lines[at].trim_start()))
                }
                None => lines[at] = barred(&lines[at]),
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_stays_with_its_number_and_a_sentence_may_still_break() {
        let mut document = Document::new("", "");
        document.headline("Ann played 13. O-O-O in game 2. <b>");
        let html = document.html("", &[]).unwrap();
        assert!(html.contains(
            r#"played <span style="white-space:nowrap">13. O-O-O</span> in game 2. &#60;b&#62;"#
        ));
    }
}
