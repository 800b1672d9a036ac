//! Finds a writer's words in the places where a mail has them: its text, its HTML, a PGN file and the subject.

use regex::regex;

use super::html;
use super::mime::Bodies;
use super::quote::{self, Own};
use crate::chess::{Written, pgn};
use crate::dialogue::{
    self, LineKind, OwnLine, OwnWords, Prominence, Subject, SubjectOrigin, tidy,
};
use crate::limits;
use crate::mail::cut_keys;
use crate::notice::{Sealed, Unreadable};

/// Takes text that has no quoted part, as the command line and the pages give it.
pub fn typed_words(text: &str) -> OwnWords {
    let kept: String = text.chars().take(limits::OWN_CHARS).collect();
    let line = |line: &str| {
        let line = tidy(line);
        OwnLine::new(cut_keys(line.trim()), quote::kind_of(line.trim()))
    };
    let lines = quote::without_spare_space(kept.lines().map(line).collect());
    OwnWords {
        lines,
        is_cut_short: kept.len() < text.len(),
        ..OwnWords::default()
    }
}

/// Words for an opponent from a page or a program, as they are passed on.
pub fn said_text(text: &str) -> String {
    let text = cut_keys(&text.lines().map(tidy).collect::<Vec<_>>().join("\n")).into_owned();
    let mut said: String = text.chars().take(limits::SAY_CHARS).collect();
    if said.len() < text.len() {
        said.push('…');
    }
    said
}

pub(super) fn of_bodies(
    bodies: &Bodies,
    subject: Option<&str>,
    is_reply: bool,
) -> Result<OwnWords, Unreadable> {
    let html = bodies
        .html
        .as_deref()
        .map(html::to_lines)
        .transpose()?
        .map(|lines| quote::own_lines(lines.into_iter()));
    let text = bodies
        .text
        .as_deref()
        .map(|text| quote::own_lines(quote::lines_of(text)));
    let mut words = match (text, html) {
        (Some(text), Some(html)) => of_both(text, html),
        (text, html) => of_one(text.or(html).unwrap_or_default()),
    };
    words.is_cut_short |= bodies.is_cut_short;
    words.attached = bodies.pgn.as_deref().and_then(attached);
    words.subject = subject.and_then(|subject| own_subject(subject, is_reply));
    if words
        .lines
        .first()
        .is_some_and(|line| line.text.contains("BEGIN PGP MESSAGE"))
    {
        (words.lines, words.sealed) = (Vec::new(), Some(Sealed::Encrypted));
    } else {
        words.sealed = bodies.sealed;
    }
    if has_too_many_commands(&words) {
        Err(Unreadable::TooManyCommands)
    } else {
        Ok(words)
    }
}

fn has_too_many_commands(words: &OwnWords) -> bool {
    let count = || {
        dialogue::orders_in(words)
            .0
            .iter()
            .filter(|order| order.prominence < Prominence::Mentioned)
            .count()
    };
    // No command is shorter than two letters and a space.
    words.text().len() > 3 * limits::COMMANDS_PER_MAIL && count() > limits::COMMANDS_PER_MAIL
}

fn of_one(own: Own) -> OwnWords {
    OwnWords {
        lines: own.lines,
        is_cut_short: own.is_cut_short,
        ..OwnWords::default()
    }
}

/// The HTML is what the writer saw. The text part is kept too, unless it plainly says the same.
fn of_both(mut text: Own, html: Own) -> OwnWords {
    // Where programs have pictures and links, they write these into the text part.
    let stand_ins =
        regex!(r"\[(?:cid:|image: |https?://)[^\]]*\]|<(?:https?://|mailto:|tel:)[^>]*>");
    for line in &mut text.lines {
        line.text = stand_ins.replace_all(&line.text, "").trim().to_owned();
    }
    text.lines = quote::without_spare_space(text.lines);
    let letters = |lines: &[OwnLine]| -> String {
        lines
            .iter()
            .flat_map(|line| line.text.chars())
            .filter(|c| c.is_alphanumeric() || *c == '?')
            .collect()
    };
    let (in_text, in_html) = (letters(&text.lines), letters(&html.lines));
    let has = |kind| {
        html.lines
            .iter()
            .any(|line| line.kind == kind && !line.text.is_empty())
    };
    // People also type into the element that their program has made for a signature.
    if !has(LineKind::Plain) && !has(LineKind::Suspect) && in_text.starts_with(&in_html) {
        return of_one(text);
    }
    // Some programs lose the line breaks of the text part, and run the history on from the writer's last word.
    let runs_on = || {
        let mut ends = text.lines.iter().scan(0, |end, line| {
            *end += letters(std::slice::from_ref(line)).len();
            Some(*end)
        });
        in_text.starts_with(&in_html) && html.has_history && ends.all(|end| end != in_html.len())
    };
    if in_text.is_empty() || in_text == in_html || runs_on() {
        return of_one(html);
    }
    let is_cut_short = text.is_cut_short || html.is_cut_short;
    OwnWords {
        lines: html.lines,
        other_version: Some(text.lines),
        is_cut_short,
        ..OwnWords::default()
    }
}

fn attached(file: &[u8]) -> Option<Vec<Written>> {
    let moves = pgn::Record::read(file)
        .map(|record| record.moves)
        .filter(|moves| !moves.is_empty())?;
    moves
        .iter()
        .map(|san| Written::scan(san, false).map(|(written, _)| written))
        .collect()
}

/// Every subject of ours begins with a tag in brackets, and is never read.
fn own_subject(subject: &str, is_reply: bool) -> Option<Subject> {
    let subject = tidy(subject);
    let text = regex!(r"(?i-u)^(?:(?:re|aw|sv|antw|rif|odp|vs|r)(?:\[[0-9]+\])? ?: ?)+")
        .replace(subject.trim(), "");
    let is_own = !text.is_empty() && !text.contains('[') && text.len() <= limits::LINE_CHARS;
    let origin = match (text.len() < subject.trim().len(), is_reply) {
        (true, _) => SubjectOrigin::Inherited,
        (false, true) => SubjectOrigin::Retyped,
        (false, false) => SubjectOrigin::New,
    };
    is_own.then(|| Subject {
        origin,
        text: cut_keys(&text).into_owned(),
    })
}
