//! M3: a member's fixed text, such as a signature, a footer or a gateway's banner.
//!
//! It is kept as runs of words, so that it is known again however it is wrapped, and whatever its numbers are.

use std::collections::HashMap;
use std::ops::Range;

use super::pieces::commands_in;
use super::tokens::{TokenLine, is_number};
use crate::dialogue::order::Command;
use crate::dialogue::words::{LineKind, OwnLine, squeeze, text_of};

/// A run of this many words is a banner even if it runs into the writer's own with no punctuation.
const LONG_RUN: usize = 6;
/// Bounds the work on a text that says one word over and over.
const MOST_STARTS: usize = 20;

struct Word {
    key: String,
    line: usize,
    /// Where the word stands in its line.
    span: Range<usize>,
    starts_line: bool,
    ends_line: bool,
    starts_paragraph: bool,
    /// Punctuation or capitals set it off from the word before.
    is_set_off: bool,
}

fn words<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for (number, text) in lines.enumerate() {
        let line = TokenLine::new(text);
        let mut before: Option<Range<usize>> = None;
        for at in (0..line.len()).filter(|&at| line.is_word(at)) {
            let span = line.written_span(at..at + 1);
            words.push(Word {
                key: key_of(line.key(at)),
                line: number,
                starts_line: before.is_none(),
                ends_line: false,
                starts_paragraph: words.last().is_none_or(|last| last.line + 1 < number),
                is_set_off: before.is_none_or(|before| is_set_off(text, before, span.start)),
                span: span.clone(),
            });
            before = Some(span);
        }
        if let Some(last) = words.last_mut() {
            last.ends_line = true;
        }
    }
    words
}

/// A number is known by its length alone, and a reference such as `AX20417B` by being one.
fn key_of(word: &str) -> String {
    let is_reference = word.len() >= 6 && word.chars().filter(char::is_ascii_digit).count() >= 3;
    match is_number(word) {
        true => "0".repeat(word.len()),
        false if is_reference => "000000".to_owned(),
        false => word.to_owned(),
    }
}

fn is_set_off(line: &str, before: Range<usize>, start: usize) -> bool {
    let between = line.get(before.end..start).unwrap_or_default();
    let before = &line[before];
    let is_sign = |text: &str| !text.starts_with(char::is_alphanumeric);
    between.contains(['.', '!', ':', '[', ']', '(', ')', '*', '-', '_'])
        || line[start..].starts_with(char::is_uppercase)
        || before.len() > 1 && before.chars().all(char::is_uppercase)
        || is_sign(before)
        || is_sign(&line[start..])
}

/// Whether a run is whole lines, or the clearly marked start or end of one. "But not yet" after a `yes` is neither.
fn stands_apart(words: &[Word], run: &Range<usize>, starts_line: bool) -> bool {
    let ends_line = words[run.end - 1].ends_line;
    match (starts_line, ends_line) {
        (true, true) => true,
        (true, false) => words[run.end].is_set_off || run.len() >= LONG_RUN,
        (false, true) => words[run.start].is_set_off,
        (false, false) => false,
    }
}

/// The runs of words that stand apart in both texts. None goes beyond a paragraph of the second.
pub fn in_both(first: &str, second: &str) -> Vec<String> {
    let (first, second) = (words(first.lines()), words(second.lines()));
    let mut starts: HashMap<&str, Vec<usize>> = HashMap::new();
    for (at, word) in first.iter().enumerate().filter(|(_, word)| word.is_set_off) {
        starts.entry(&word.key).or_default().push(at);
    }
    let (mut runs, mut at) = (Vec::new(), 0);
    while at < second.len() {
        let starts = starts
            .get(second[at].key.as_str())
            .filter(|_| second[at].is_set_off)
            .into_iter()
            .flatten();
        let lengths = starts
            .take(MOST_STARTS)
            .map(|&start| longest_run(&first, start, &second, at));
        let length = lengths.max().unwrap_or(0);
        if length > 0 {
            runs.push(
                second[at..at + length]
                    .iter()
                    .map(|word| word.key.as_str())
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
        at += length.max(1);
    }
    runs
}

fn longest_run(first: &[Word], in_first: usize, second: &[Word], in_second: usize) -> usize {
    let pairs = first[in_first..]
        .iter()
        .zip(&second[in_second..])
        .enumerate();
    let shared = pairs.take_while(|(at, (one, other))| {
        one.key == other.key && (*at == 0 || !other.starts_paragraph)
    });
    let is_apart = |words: &[Word], start: usize, length| {
        stands_apart(words, &(start..start + length), words[start].starts_line)
    };
    let mut lengths = (1..=shared.count()).rev();
    lengths
        .find(|&length| is_apart(first, in_first, length) && is_apart(second, in_second, length))
        .unwrap_or(0)
}

/// Takes the fixed text out of some lines, and says of each whether it held any.
pub fn strip(lines: &mut [OwnLine], fixed_text: &[String]) -> Vec<bool> {
    let mut held_any = vec![false; lines.len()];
    if fixed_text.is_empty() {
        return held_any;
    }
    let mut runs: Vec<Vec<&str>> = fixed_text
        .iter()
        .map(|run| run.split(' ').collect())
        .collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let words = words(lines.iter().map(|line| line.text.as_str()));
    let mut is_fixed = vec![false; words.len()];
    let mut at = 0;
    while at < words.len() {
        let starts_line = words[at].starts_line || is_fixed[at - 1];
        let stands_here = |run: &&Vec<&str>| {
            words[at..]
                .iter()
                .map(|word| word.key.as_str())
                .take(run.len())
                .eq(run.iter().copied())
                && stands_apart(&words, &(at..at + run.len()), starts_line)
        };
        let length = runs.iter().find(stands_here).map_or(0, Vec::len);
        is_fixed[at..at + length].fill(true);
        at += length.max(1);
    }

    let marked: Vec<(&Word, bool)> = words.iter().zip(is_fixed).collect();
    for in_line in marked.chunk_by(|(one, _), (other, _)| one.line == other.line) {
        let number = in_line[0].0.line;
        let text = &mut lines[number].text;
        let before = in_line.iter().take_while(|(_, is_fixed)| *is_fixed).last();
        let after = in_line
            .iter()
            .rev()
            .take_while(|(_, is_fixed)| *is_fixed)
            .last();
        held_any[number] = before.or(after).is_some();
        let kept = before.map_or(0, |(word, _)| word.span.end)
            ..after.map_or(text.len(), |(word, _)| word.span.start);
        let rest = text.get(kept).unwrap_or_default();
        let rest = if before.is_some() {
            rest.trim_start_matches(['.', '!', ':', ']', ')', '*', '-', ' '])
        } else {
            rest
        };
        *text = if after.is_some() {
            rest.trim_end_matches(['[', '(', '*', '-', ' '])
        } else {
            rest
        }
        .to_owned();
    }
    held_any
}

/// A text without the fixed text in it.
pub fn without(text: &str, fixed_text: &[String]) -> String {
    let mut lines: Vec<OwnLine> = text
        .lines()
        .map(|line| OwnLine::new(line, LineKind::Plain))
        .collect();
    strip(&mut lines, fixed_text);
    squeeze(&text_of(&lines))
}

/// Fixed text is taken out before a mail is read, so a run that is a command would silence that command for good.
///
/// A `say` binds nobody, and a motto may begin with that word.
pub fn holding_no_command(mut runs: Vec<String>) -> Vec<String> {
    let is_command = |run: &str| {
        commands_in(run)
            .iter()
            .any(|command| !matches!(command, Command::Say(_)))
    };
    // Every number in a run is made of zeros, which no numeric move is.
    runs.retain(|run| !is_command(run) && !is_command(&run.replace('0', "4")));
    runs
}
