//! Separates a writer's own lines from the history around them.
//!
//! A quote that marks each of its lines is bounded, and reading goes on after it, since people answer below.
//! History that only has a start (a header block, a separator, an attribution with unmarked text after it, or
//! our own marker) runs to the end. What is only likely to be history stays among the writer's words, and so
//! costs a question.

use regex::regex;

use super::history::{self, has_quote_mark};
use crate::dialogue::{LineKind, OwnLine, reads_as_command, tidy};
use crate::limits;
use crate::mail::{Key, MARKER, cut_keys};

/// A signature begins below this line (RFC 3676, 4.3).
const SIGNATURE_MARK: &str = "-- ";

#[derive(Default)]
pub(super) struct Own {
    pub lines: Vec<OwnLine>,
    /// A limit has left some of the writer's words unread.
    pub is_cut_short: bool,
    pub has_history: bool,
}

pub(super) fn lines_of(text: &str) -> impl Iterator<Item = OwnLine> {
    text.split(['\n', '\u{2028}', '\u{2029}', '\u{85}'])
        .map(|line| OwnLine::new(clipped(line), LineKind::Plain))
}

/// Just too long, if it was too long.
fn clipped(line: &str) -> &str {
    &line[..line
        .char_indices()
        .nth(limits::LINE_CHARS + 1)
        .map_or(line.len(), |(end, _)| end)]
}

pub(super) fn own_lines(mut written: impl Iterator<Item = OwnLine>) -> Own {
    let mut lines = Vec::new();
    while lines.len() < limits::TEXT_LINES
        && let Some(line) = written.next()
    {
        let text = tidy(clipped(&line.text));
        let pieces = if text == SIGNATURE_MARK {
            vec![SIGNATURE_MARK]
        } else {
            history::unjoin(text.trim())
        };
        lines.extend(
            pieces
                .into_iter()
                .map(|piece| OwnLine::new(piece, line.kind)),
        );
    }
    let mut reader = QuoteReader {
        lines: &lines,
        own: Own::default(),
        is_aside: false,
        unquoted_chars: 0,
    };
    let has_stopped = (0..lines.len()).any(|at| !reader.read(at));
    let ends_in_quote = lines.last().is_some_and(|line| has_quote_mark(&line.text));
    let mut own = reader.own;
    own.is_cut_short |= written.next().is_some() && !has_stopped && !ends_in_quote;
    own.lines = without_spare_space(own.lines);
    own
}

/// Leaves one blank line between paragraphs, and nothing blank at either end.
pub(super) fn without_spare_space(lines: Vec<OwnLine>) -> Vec<OwnLine> {
    let mut kept: Vec<OwnLine> = Vec::new();
    for line in lines {
        match kept.last_mut() {
            None if line.text.is_empty() => {}
            Some(last) if last.text.is_empty() && line.text.is_empty() => {
                if line.kind == LineKind::Gap {
                    last.kind = LineKind::Gap;
                }
            }
            _ => kept.push(line),
        }
    }
    while kept
        .pop_if(|line| line.text.is_empty() || line.kind == LineKind::Rule)
        .is_some()
    {}
    kept
}

pub(super) fn kind_of(line: &str) -> LineKind {
    if regex!(r"^(?:—|[-_=*~#+][-_=*~#+ ]*[-_=*~#+] ?|[─━═]{2,})$").is_match(line) {
        LineKind::Rule
    } else {
        LineKind::Plain
    }
}

struct QuoteReader<'a> {
    lines: &'a [OwnLine],
    own: Own,
    /// The lines down to the next quote are a signature, or may be history.
    is_aside: bool,
    unquoted_chars: usize,
}

impl<'a> QuoteReader<'a> {
    /// The text of a line, which is empty beyond either end of the mail.
    fn text(&self, at: usize) -> &'a str {
        self.lines.get(at).map_or("", |line| &line.text)
    }

    /// Takes one line, and says whether to read on.
    fn read(&mut self, at: usize) -> bool {
        let line = self.text(at);
        if self.is_quoted(at) && !history::is_wrapped_end(line) {
            self.is_aside &= !line.contains(MARKER) && line != "> ...";
            self.gap();
            // Apple Mail quotes the attribution too; unmarked text after it is history all the same.
            let is_alone =
                !self.is_quoted(self.next_filled(at)) && !self.is_quoted(at.wrapping_sub(1));
            return !(is_alone && line.ends_with(':') && history::is_attribution(line));
        }
        if line.contains(MARKER) || self.starts_header_block(at) {
            self.take_back(2, |above| {
                history::is_signed_and_dated(above) || above.is_empty()
            });
            return false;
        }
        let next = self.next_filled(at);
        let is_above_history = self.is_quoted(next)
            || self.text(next).contains(MARKER)
            || self.starts_header_block(next);
        if history::is_separator(line)
            && (is_above_history
                || history::names_history(line)
                || history::is_attribution(self.text(next)))
        {
            self.gap();
            self.is_aside = false;
            return self.is_quoted(next) || history::is_attribution(self.text(next));
        }
        let Some(first) = self.attribution_start(at) else {
            return self.keep(at);
        };
        let whole: Vec<&str> = (first..=at).map(|at| self.text(at)).collect();
        if is_above_history || history::is_by_a_program(&whole.join(" ")) {
            self.take_back(at - first, |_| true);
            self.is_aside = false;
            return self.is_quoted(next);
        }
        // "My grandson wrote:" may be the writer's own words.
        self.is_aside = true;
        self.keep(at)
    }

    fn keep(&mut self, at: usize) -> bool {
        let OwnLine { text, kind } = &self.lines[at];
        let chars = text.chars().count();
        self.unquoted_chars += chars;
        self.own.is_cut_short |=
            chars > limits::LINE_CHARS || self.unquoted_chars > limits::OWN_CHARS;
        if self.unquoted_chars > limits::OWN_CHARS {
            return false;
        }
        let is_only_key = !text.contains(' ') && Key::stands_whole_in(text);
        if is_only_key || chars > limits::LINE_CHARS {
            return true;
        }
        let above = Some(at.wrapping_sub(1))
            .filter(|&above| self.is_quoted(above))
            .map_or(0, |above| self.text(above).chars().count());
        let is_overflow =
            above + 1 + text.split(' ').next().map_or(0, str::len) > 72 && self.is_quoted(at + 1);
        let kind = match kind_of(text) {
            LineKind::Rule => LineKind::Rule,
            _ if self.is_aside => LineKind::Aside,
            _ if is_overflow => LineKind::Suspect,
            _ => *kind,
        };
        self.is_aside |= text == SIGNATURE_MARK;
        self.own.lines.push(OwnLine::new(cut_keys(text), kind));
        true
    }

    fn gap(&mut self) {
        self.own.has_history = true;
        self.own.lines.push(OwnLine::new("", LineKind::Gap));
    }

    /// Takes back up to `most` lines of text that turn out to have been the start of an attribution.
    fn take_back(&mut self, mut most: usize, is_part: impl Fn(&str) -> bool) {
        let is_part = |line: &mut OwnLine| {
            line.kind != LineKind::Gap && is_part(&line.text) && !reads_as_command(&line.text)
        };
        while most > 0
            && let Some(line) = self.own.lines.pop_if(is_part)
        {
            most -= usize::from(!line.text.is_empty());
        }
        self.gap();
    }

    /// `>10 days` is a command of the rule book, and looks like a quote. It is the writer's where it stands
    /// alone, or where the quote around it has a space after its mark.
    fn is_quoted(&self, at: usize) -> bool {
        let line = self.text(at);
        let mut neighbours = [at.wrapping_sub(1), at.wrapping_add(1)]
            .map(|at| self.text(at))
            .into_iter()
            .filter(|other| has_quote_mark(other));
        let stands_out =
            |other: &str| !line.starts_with("> ") && (other.starts_with("> ") || other == ">");
        let is_long_move = || {
            line.contains("10") && regex!(r"(?i)^> ?10 ?days(?:[ .,!][^>]{0,20})?$").is_match(line)
        };
        has_quote_mark(line) && !(is_long_move() && neighbours.all(stands_out))
    }

    fn next_filled(&self, at: usize) -> usize {
        // A blank line asks for nothing below it, which keeps a long run of them cheap.
        let reach = if self.text(at).is_empty() {
            at + 1
        } else {
            self.lines.len()
        };
        (at + 1..reach)
            .find(|&next| !self.text(next).is_empty())
            .unwrap_or(self.lines.len())
    }

    /// The first line of the attribution that ends with this one, if one does.
    fn attribution_start(&self, at: usize) -> Option<usize> {
        let line = self.text(at);
        let joined = |first: usize| {
            (first..=at)
                .map(|at| self.text(at))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mut first = at;
        while at - first < 3
            && first > 0
            && !history::is_whole_attribution(&joined(first))
            && history::is_attribution_part(self.text(first - 1))
        {
            first -= 1;
        }
        if history::is_wrapped_end(line)
            || history::is_attribution(line)
            || line.ends_with(':') && history::is_attribution(&joined(first))
        {
            return Some(first);
        }
        // Some end in neither a verb nor a colon, unless this one was only wrapped.
        let ends_it = |below: &str| {
            below.ends_with(':') && (!has_quote_mark(below) || history::is_wrapped_end(below))
        };
        let goes_on = ends_it(self.text(at + 1)) || ends_it(self.text(at + 2));
        (!goes_on && history::is_open_attribution(line)).then_some(at)
    }

    fn starts_header_block(&self, at: usize) -> bool {
        let lines = self
            .lines
            .iter()
            .skip(at)
            .take(12)
            .map(|line| line.text.as_str());
        history::starts_header_block(lines)
    }
}
