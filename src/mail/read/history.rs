//! How mail programs introduce the mail that is being answered, in many languages.

use regex::regex;

use crate::chess::Written;
use crate::dialogue::reads_as_command;

/// The verb of "On Monday, Ann wrote:".
fn verb_end(text: &str) -> Option<usize> {
    let verbs = regex!(
        "(?i)wrote|writes|schrieb|geschrieben|[ée]crit|escribi[óo]|schreef|geschreven|scritto|escreveu|napisa[łl]|pisze|napsal|skrev|kirjoitti|[íi]rta|yazd[ıi]|scris|ysgrifennodd|έγραψε|написа|пишет|写道|寫道|書きました|작성"
    );
    verbs.find_iter(text).last().map(|verb| verb.end())
}

fn ends_in_verb(text: &str) -> bool {
    verb_end(text).is_some_and(|end| !text[end..].contains(char::is_alphanumeric))
}

fn has_address(text: &str) -> bool {
    regex!(r"[^ @]@[^ @]+\.[a-zA-Z]{2}").is_match(text)
}

fn has_time(text: &str) -> bool {
    regex!(r"[0-9]{1,2}[:h.][0-9]{2}").is_match(text)
}

fn has_year(text: &str) -> bool {
    regex!(r"(?:19|20)[0-9]{2}|[0-9]{1,2}[/.-][0-9]{1,2}[/.-][0-9]{2}").is_match(text)
}

fn opens_attribution(text: &str) -> bool {
    regex!(r"^(?:On|Am|Le|El|Op|Il|Em|Den) .*[0-9]").is_match(text)
}

pub fn has_quote_mark(line: &str) -> bool {
    line.starts_with(['>', '|']) || line.starts_with(": ")
}

/// "On Monday, Ann wrote:", in any language. In some there is no verb, only a date and an address.
pub fn is_attribution(text: &str) -> bool {
    let is_dated = || has_year(text) || has_time(text);
    if text.ends_with([':', '：']) {
        ends_in_verb(text)
            || has_address(text)
            || verb_end(text).is_some() && is_dated()
            || has_year(text) && has_time(text)
    } else {
        is_dated() && ends_in_verb(text)
    }
}

/// One that ends in neither a verb nor a colon.
pub fn is_open_attribution(text: &str) -> bool {
    has_year(text) && has_time(text) && (has_address(text) || verb_end(text).is_some())
}

/// Whether an attribution has details that no person would type.
pub fn is_by_a_program(text: &str) -> bool {
    has_address(text) && (has_year(text) || has_time(text) || verb_end(text).is_some())
        || has_time(text) && (has_year(text) || opens_attribution(text))
}

/// Whether it has its own beginning, so that the line above is no part of it.
pub fn is_whole_attribution(text: &str) -> bool {
    opens_attribution(text) || has_year(text) && has_time(text)
}

/// Whether a line may be the beginning or the middle of one that was wrapped.
pub fn is_attribution_part(line: &str) -> bool {
    let has_details = opens_attribution(line)
        || has_address(line)
        || has_year(line)
        || line.starts_with('<')
        || line.ends_with('<');
    has_details && !has_quote_mark(line) && !reads_as_command(line)
}

pub fn is_signed_and_dated(line: &str) -> bool {
    has_year(line) && has_time(line)
}

/// The end of an attribution that was wrapped just before the `>` of its address.
pub fn is_wrapped_end(line: &str) -> bool {
    let Some(inside) = line
        .strip_prefix('>')
        .and_then(|rest| rest.strip_suffix(':'))
    else {
        return false;
    };
    let inside = inside.trim_start_matches('>').trim();
    let verb = inside
        .strip_prefix("a ")
        .or(inside.strip_prefix("ha "))
        .unwrap_or(inside);
    verb.is_empty() || !verb.contains(' ') && verb_end(verb).is_some()
}

/// Words between two rules, as in `----- Original Message -----`.
pub fn is_separator(line: &str) -> bool {
    regex!(r"^[*_ ]*[-_=]{2,} ?[^-_=].*[^-_=] ?[-_=]{2,}[*_ ]*$|^(?i:begin forwarded message|original message|forwarded message):?$")
        .is_match(line)
}

/// Whether a separator's words are a mail program's.
pub fn names_history(line: &str) -> bool {
    regex!(
        "(?i)original|origine|forwarded|reply message|ursprüng|weitergeleitet|transféré|réexpédié|reenviado|oorspronkelijk|doorgestuurd|inoltrato|encaminhada|oprindelig|opprinnelig|ursprunglig|oryginalna|исходное|пересылаемое|原始邮件"
    )
    .is_match(line)
}

/// Whether the lines begin as From, Sent, To and Subject do in any language: a few labelled lines, with an address or a
/// time in them.
pub fn starts_header_block<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    let Some((first, label)) = lines
        .next()
        .and_then(|first| Some((first, field_label(first)?)))
    else {
        return false;
    };
    let below = lines
        .filter(|line| !line.is_empty())
        .take(5)
        .take_while(|line| !has_quote_mark(line));
    let block: Vec<&str> = [first].into_iter().chain(below).collect();
    let fields: Vec<&&str> = block
        .iter()
        .filter(|line| field_label(line).is_some())
        .collect();
    let is_from =
        regex!("(?i)^(?:from|von|de|van|da|fra|från|od|от|lähettäjä|kimden|feladó|发件人|差出人)$")
            .is_match(label);
    let has_evidence = fields
        .iter()
        .any(|line| has_address(line) || has_time(line));
    let goes_on = block.get(1).is_some_and(|line| field_label(line).is_some());
    (is_from && (fields.len() >= 2 || has_address(first))
        || fields.len() >= 3 && has_evidence && goes_on)
        && !reads_as_command(first)
}

fn field_label(line: &str) -> Option<&str> {
    let (label, value) = line.split_once([':', '：'])?;
    let (label, value) = (
        label.trim_matches(['*', '_', ' ']),
        value.trim_start_matches(['*', '_', ' ']),
    );
    let is_label = (1..=25).contains(&label.chars().count())
        && label.split(' ').count() <= 2
        && label
            .chars()
            .all(|c| c.is_alphabetic() || c == '-' || c == ' ');
    let is_move = || {
        Written::scan(value, false)
            .is_some_and(|(_, rest)| !rest.starts_with(" 0") && rest.len() < 40)
    };
    (is_label && !is_move()).then_some(label)
}

/// Cuts a line where a program that loses line breaks has run its own text on from the writer's.
pub fn unjoin(line: &str) -> Vec<&str> {
    if has_quote_mark(line) {
        return vec![line];
    }
    let run_on = regex!(
        r"(?x)
          Sent\ (?:from|via)\ (?:my|the|Yahoo|AOL|Samsung|Outlook|Mail\ for) | Von\ meinem/?[a-z]*\  | Envoyé\ (?:de|depuis)\ mon | Enviado\ desde\ mi
        | Verzonden\ vanaf\ mijn | Get\ Outlook\ for | Yahoo\ Mail:\ Search
        | -{4,}\ ?[^-\ 0-9][^0-9]{5,40}?[^-\ 0-9]\ ?-{4,} | _{20,}
        | From:\ .{1,100}?(?:Sent|Date):[\ ]
        | (?:>\ )?On\ (?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,|[0-9]).{5,200}?wrote:
        | \ \ (?:Am|Le|El|Op|Il|Em)\ .{5,200}?@.{1,100}?:"
    );
    let (mut pieces, mut start) = (Vec::new(), 0);
    for found in run_on.find_iter(line) {
        let is_whole = found.as_str().ends_with([':', '-', '_']);
        let bounds = [found.start(), found.end()];
        let cuts = if is_whole { &bounds[..] } else { &bounds[..1] };
        for &cut in cuts.iter().filter(|&&cut| cut < line.len()) {
            let piece = line[start..cut].trim();
            if !piece.is_empty() {
                pieces.push(piece);
            }
            start = cut;
        }
    }
    pieces.push(line[start..].trim());
    pieces
}
