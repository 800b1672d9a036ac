//! Separates a writer's own lines from the history and signatures around them.
//!
//! A quote that marks each of its lines is bounded, and reading goes on after it, since people answer below.
//! History that only has a start (a header block, a separator, an attribution with unmarked text after it, or
//! our own marker) runs to the end.

use super::fold::tidy;
use super::line::starts_with_move;
use crate::config::limits;
use crate::mail::{Key, MARKER};
use crate::pattern::pattern;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Own {
    /// Tidy and trimmed; empty for a blank line.
    Line(String),
    /// A line inside a quote that may be the writer's, or the end of a quoted line that was wrapped.
    Suspect(String),
    /// "Sent from my phone".
    Device,
    /// Where a quote stood.
    Gap,
    /// Where a limit cut the text short.
    Cut,
}

const WROTE: &str = "wrote|writes|schrieb|geschrieben|[ée]crit|escribi[óo]|schreef|geschreven|scritto|escreveu|napisa[łl]|pisze|napsal|skrev|kirjoitti|[íi]rta|yazd[ıi]|scris|ysgrifennodd|έγραψε|написа|пишет|写道|寫道|書きました|작성";

pattern!(VERB = format!("(?i)(?:{WROTE})"));
pattern!(ENDS_IN_VERB = format!(r"(?i)(?:{WROTE})\W*$"));
pattern!(
    /// The end of an attribution that was wrapped just before the `>` of its address.
    WRAPPED_END = format!(r"(?i)^>+ ?(?:(?:a |ha )?(?:{WROTE})\S*)? ?:$")
);
pattern!(ADDRESS = r"[^\s@]+@[^\s@]+\.[a-zA-Z]{2}");
pattern!(CLOCK_TIME = r"[0-9]{1,2}[:h.][0-9]{2}");
pattern!(YEAR = r"(?:19|20)[0-9]{2}|[0-9]{1,2}[/.-][0-9]{1,2}[/.-][0-9]{2}");
pattern!(OPENS_ATTRIBUTION = r"^(?:On|Am|Le|El|Op|Il|Em|Den) .*[0-9]|^<|<$");
pattern!(
    SEPARATOR = r"^[*_ ]*[-_=]{2,} ?\pL(?:-?[^-_=])*\pL:? ?[-_=]{2,}[*_ ]*$|^(?i:begin forwarded message|original message|forwarded message):?$"
);
pattern!(SIGNATURE_RULE = r"^(?:--|—|__+|-{5,}|={5,}|\*{5,})$");
pattern!(FIELD = r"^[*_ ]*(?<label>\pL[\pL-]{0,15}(?: \pL{1,8})?)[*_]* ?[:：][*_ ]*(?<value>.*)$");
pattern!(FROM_LABEL = r"(?i)^(?:from|von|de|van|da|fra|från|od|от|lähettäjä|kimden|feladó|发件人|差出人)$");
pattern!(
    DEVICE = r"(?xi)^(?:
        (?:sent|gesendet|envoyé|enviado|verzonden|verstuurd|inviato|sendt|skickat)\ (?:from|via|with|using|von|mit|de|depuis|desde|vanaf|vanuit|da|fra|från)\ .{1,60}
      | von\ meinem\ .{1,40}\ gesendet\.? | get\ (?:outlook|bluemail)\ for\ .{1,80} | yahoo\ mail:\ search.{0,40}
    )$"
);
pattern!(
    /// Where a client that loses line breaks has run its own text on from the writer's.
    RUN_ON = r"(?x)
          Sent\ (?:from|via)\ (?:my|the|Yahoo|AOL|Samsung|Outlook|Mail\ for) | Von\ meinem/?\w*\  | Envoyé\ (?:de|depuis)\ mon | Enviado\ desde\ mi
        | Verzonden\ vanaf\ mijn | Get\ Outlook\ for | Yahoo\ Mail:\ Search
        | -{4,}\ ?\pL[\pL\ -]{5,40}\pL\ ?-{4,} | _{20,}
        | From:\ .{1,100}?(?:Sent|Date):[\ ]
        | (?:>\ )?On\ (?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,|[0-9]).{5,200}?wrote:
        | \ \ (?:Am|Le|El|Op|Il|Em)\ .{5,200}?@.{1,100}?:"
);

pub(super) fn own_lines(text: &str) -> Vec<Own> {
    let mut lines = Vec::new();
    let mut is_cut = false;
    for line in text.split(['\n', '\u{2028}', '\u{2029}', '\u{85}']) {
        is_cut = lines.len() >= limits::TEXT_LINES;
        if is_cut {
            break;
        }
        let beyond = (line.len() > limits::LINE_CHARS).then(|| line.char_indices().nth(limits::LINE_CHARS + 1));
        let end = beyond.flatten().map_or(line.len(), |(end, _)| end);
        unjoin(tidy(&line[..end]).trim(), &mut lines);
    }
    let mut reader = Reader { lines: &lines, own: Vec::new(), is_in_signature: false, unquoted_chars: 0 };
    let has_stopped = (0..lines.len()).any(|at| !reader.read(at));
    if is_cut && !has_stopped && !lines.last().is_some_and(|line| has_quote_mark(line)) {
        reader.own.push(Own::Cut);
    }
    reader.own
}

fn unjoin(line: &str, lines: &mut Vec<String>) {
    if has_quote_mark(line) {
        return lines.push(line.to_owned());
    }
    let mut start = 0;
    for found in RUN_ON.find_iter(line) {
        let is_whole = found.as_str().ends_with([':', '-', '_']);
        let cuts = [Some(found.start()), is_whole.then_some(found.end())];
        for cut in cuts.into_iter().flatten().filter(|&cut| cut < line.len()) {
            lines.extend(Some(line[start..cut].trim().to_owned()).filter(|piece| !piece.is_empty()));
            start = cut;
        }
    }
    lines.push(line[start..].trim().to_owned());
}

fn has_quote_mark(line: &str) -> bool {
    line.starts_with(['>', '|']) || line.starts_with(": ")
}

struct Reader<'a> {
    lines: &'a [String],
    own: Vec<Own>,
    is_in_signature: bool,
    unquoted_chars: usize,
}

impl Reader<'_> {
    /// Takes one line, and says whether to read on.
    fn read(&mut self, at: usize) -> bool {
        let line = self.lines[at].as_str();
        if self.is_quoted(at) && !WRAPPED_END.is_match(line) {
            self.is_in_signature &= !line.contains(MARKER) && line != "> ...";
            self.gap();
            // Apple Mail quotes the attribution too; unmarked text after it is history all the same.
            let is_alone = !self.quote_follows(at) && !self.is_quoted(at.wrapping_sub(1));
            return !(is_alone && line.ends_with(':') && is_attribution(line));
        }
        if line.contains(MARKER) || self.starts_header_block(at) {
            self.drop_attribution();
            return false;
        }
        if self.ends_attribution(at) || SEPARATOR.is_match(line) {
            self.drop_attribution();
            self.is_in_signature = false;
            return self.quote_follows(at);
        }
        self.is_in_signature |= SIGNATURE_RULE.is_match(line);
        self.unquoted_chars += line.chars().count();
        if self.unquoted_chars > limits::OWN_CHARS {
            self.own.extend((!self.is_in_signature).then_some(Own::Cut));
            return false;
        }
        if !self.is_in_signature {
            self.keep(at);
        }
        true
    }

    fn keep(&mut self, at: usize) {
        let line = &self.lines[at];
        let is_only_key =
            Key::find_all(line).next().is_some() && line.split(' ').count() <= 2 && !starts_with_move(line);
        let above = at
            .checked_sub(1)
            .filter(|&above| self.is_quoted(above))
            .map_or(0, |above| self.lines[above].chars().count());
        let is_overflow =
            above + 1 + line.split(' ').next().map_or(0, str::len) > 72 && !line.is_empty() && self.is_quoted(at + 1);
        self.own.push(match line.clone() {
            _ if is_only_key => return,
            _ if DEVICE.is_match(line) => Own::Device,
            line if line.chars().count() > limits::LINE_CHARS => Own::Cut,
            line if is_overflow => Own::Suspect(line),
            line => Own::Line(line),
        });
    }

    fn gap(&mut self) {
        if self.own.last() != Some(&Own::Gap) {
            self.own.push(Own::Gap);
        }
    }

    /// `>10 days` is a command of the rule book, and looks like a quote. It is the writer's where it stands
    /// alone, or where the quote around it has a space after its mark.
    fn is_quoted(&self, at: usize) -> bool {
        pattern!(LONG_MOVE = r"(?i)^> ?10 ?days\b[^>]{0,20}$");
        let Some(line) = self.lines.get(at) else { return false };
        let mut neighbours = [at.wrapping_sub(1), at + 1]
            .into_iter()
            .filter_map(|at| self.lines.get(at))
            .filter(|other| has_quote_mark(other));
        let stands_out = |other: &String| !line.starts_with("> ") && (other.starts_with("> ") || other == ">");
        has_quote_mark(line) && !(line.contains("10") && LONG_MOVE.is_match(line) && neighbours.all(stands_out))
    }

    fn quote_follows(&self, at: usize) -> bool {
        let next = (at + 1..self.lines.len()).find(|&next| !self.lines[next].is_empty());
        // A separator may stand above an attribution, which then decides.
        next.is_some_and(|next| {
            self.is_quoted(next) || SEPARATOR.is_match(&self.lines[at]) && is_attribution(&self.lines[next])
        })
    }

    fn ends_attribution(&self, at: usize) -> bool {
        let line = self.lines[at].as_str();
        if WRAPPED_END.is_match(line) || is_attribution(line) {
            return true;
        }
        if line.ends_with(':') {
            let above = self.lines[..at].iter().rev().take(3).take_while(|above| is_attribution_part(above)).count();
            return is_attribution(&self.lines[at - above..=at].join(" "));
        }
        // Some end in neither a verb nor a colon, unless this one was only wrapped.
        let goes_on = self
            .lines
            .iter()
            .skip(at + 1)
            .take(2)
            .any(|below| below.ends_with(':') && (!has_quote_mark(below) || WRAPPED_END.is_match(below)));
        !goes_on && ADDRESS.is_match(line) && YEAR.is_match(line) && CLOCK_TIME.is_match(line)
    }

    /// Takes back the lines that turn out to have been the start of an attribution.
    fn drop_attribution(&mut self) {
        while self.own.pop_if(|own| matches!(own, Own::Line(line) if is_attribution_part(line))).is_some() {}
        self.gap();
    }

    /// From, Sent, To, Subject, in whatever language: a few labelled lines, with an address or a time in them.
    fn starts_header_block(&self, at: usize) -> bool {
        let field = |line: &'_ String| {
            FIELD
                .captures(line)
                .filter(|field| !starts_with_move(&field["value"]))
                .map(|field| FROM_LABEL.is_match(&field["label"]))
        };
        let Some(is_from) = field(&self.lines[at]).filter(|_| !super::reads_as_command(&self.lines[at])) else {
            return false;
        };
        let block = || {
            self.lines[at..]
                .iter()
                .take(12)
                .filter(|line| !line.is_empty())
                .take(6)
                .take_while(|line| !has_quote_mark(line))
        };
        let fields = block().filter(|line| field(line).is_some()).count();
        let has_evidence =
            block().any(|line| field(line).is_some() && (ADDRESS.is_match(line) || CLOCK_TIME.is_match(line)));
        let goes_on = block().nth(1).is_some_and(|line| field(line).is_some());
        is_from && (fields >= 2 || ADDRESS.is_match(&self.lines[at])) || fields >= 3 && has_evidence && goes_on
    }
}

fn is_attribution_part(line: &str) -> bool {
    !has_quote_mark(line)
        && (OPENS_ATTRIBUTION.is_match(line)
            || ADDRESS.is_match(line)
            || CLOCK_TIME.is_match(line)
            || YEAR.is_match(line))
        && !super::reads_as_command(line)
}

/// "On Monday, Ann wrote:", in any language. In some there is no verb, only a date and an address.
fn is_attribution(text: &str) -> bool {
    let is_dated = || YEAR.is_match(text) || CLOCK_TIME.is_match(text);
    if text.ends_with([':', '：']) {
        ENDS_IN_VERB.is_match(text)
            || ADDRESS.is_match(text)
            || VERB.is_match(text) && is_dated()
            || YEAR.is_match(text) && CLOCK_TIME.is_match(text)
    } else {
        ENDS_IN_VERB.is_match(text) && is_dated()
    }
}
