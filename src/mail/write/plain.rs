//! A document as plain text, with no line that reads as a command.

use textwrap::{Options, WordSplitter};

use crate::dialogue::reads_as_command;
use crate::text::{Block, Button, Document, Language, columns, say};

/// Short enough to be quoted twice before any client wraps it again.
const WIDTH: usize = 66;
const INDENT: &str = "    ";

pub fn plain(language: Language, document: &Document) -> String {
    let paragraphs: Vec<String> = document
        .blocks
        .iter()
        .map(|block| lines(language, block).join("\n"))
        .collect();
    paragraphs.join("\n\n")
}

fn lines(language: Language, block: &Block) -> Vec<String> {
    match block {
        Block::Headline(text)
        | Block::Text(text)
        | Block::Aside(text)
        | Block::Callout(_, text) => wrap(text, ""),
        Block::Heading(text) => wrap(&text.to_uppercase(), ""),
        Block::Quote(text) => text
            .lines()
            .flat_map(|line| textwrap::wrap(line, options("")))
            .map(|line| barred(&line))
            .collect(),
        Block::List(items) => items.iter().flat_map(|item| wrap(item, INDENT)).collect(),
        Block::Board(diagram) => diagram
            .lines(language)
            .iter()
            .map(|line| barred(line))
            .collect(),
        Block::Facts(rows) => rows
            .iter()
            .map(|(label, value)| say!(language, "mail-fact", label, value))
            .flat_map(|row| wrap(&row, INDENT))
            .collect(),
        Block::Replies(rows) => rows
            .iter()
            .map(|(words, meaning)| say!(language, "mail-reply", words, meaning))
            .flat_map(|row| wrap(&row, INDENT))
            .collect(),
        Block::Table { heading, rows } => table(language, heading, rows),
        Block::Link { address, .. } => vec![address.clone()],
        Block::Buttons(buttons) => links(language, buttons),
        Block::SmallLink { text, address } => {
            vec![say!(language, "mail-link", text), address.clone()]
        }
        Block::Score(moves) => score(moves),
    }
}

fn table(language: Language, heading: &[String], rows: &[(bool, Vec<String>)]) -> Vec<String> {
    let heading = (!heading.is_empty()).then_some((false, heading));
    let rows = rows.iter().map(|(is_own, cells)| (*is_own, &cells[..]));
    let (owners, cells): (Vec<bool>, Vec<&[String]>) = heading.into_iter().chain(rows).unzip();
    let mut lines = Vec::new();
    for (is_own, mut line) in owners.into_iter().zip(columns(&cells)) {
        if is_own {
            line += &say!(language, "mail-own-row");
        }
        lines.push(barred(&line));
    }
    lines
}

fn links(language: Language, buttons: &[Button]) -> Vec<String> {
    let mut lines = Vec::new();
    for button in buttons.iter().filter(|button| !button.is_quiet) {
        lines.extend(wrap(
            &say!(language, "mail-button", label = button.label),
            "",
        ));
        lines.push(button.address.clone());
    }
    lines
}

/// A full move stays on one line.
fn score(moves: &[String]) -> Vec<String> {
    let glued: Vec<String> = moves
        .iter()
        .map(|item| item.replace(' ', "\u{a0}"))
        .collect();
    textwrap::wrap(&glued.join("  "), options(""))
        .iter()
        .map(|line| barred(&line.replace('\u{a0}', " ")))
        .collect()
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
