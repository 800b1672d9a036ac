//! Reads a conditional line: `if Nc6 then Bb5 a6 Ba4`.
//!
//! Nobody is asked before such a move is played, so a line counts only if it holds nothing but moves.

use super::prose;
use crate::chess::{Condition, Written};
use crate::engine::Command;
use crate::pattern::pattern;

pattern!(
    IF = r"(?i)^\(?(?:(?:[1-9a-d][.)] |(?:or|else|and),? |(?:my )?conditional(?: move)?s?:? )?if:?|(?:my )?conditional(?: move)?s?:) (?:(?:you|he|she|they|white|black) (?:plays?|repl(?:y|ies)|answers?|go(?:es)?) )?"
);
pattern!(THEN = r"(?i)^(?:then,? ?(?:i(?:'ll| will)? (?:play|reply|answer) )?|i(?:'ll| will)? (?:play|reply|answer) )");

/// Whether folded text supposes a move, whatever it goes on to say.
pub(super) fn supposes(text: &str) -> bool {
    IF.find(text).is_some_and(|word| Written::scan(&text[word.end()..], false).is_some())
}

/// Whether what follows "if" was meant as a line, although it cannot be read as one: "if any then d4".
fn is_attempt(text: &str) -> bool {
    pattern!(
        SUPPOSED = r"(?i)^[^.?!]{0,40}?(?:[a-z][0-9]|\b(?:any\w*|else|\w*(?:takes?|captures?|castles?))\b)[^.?!]{0,40}?\bthen\b(?<reply>.*)"
    );
    SUPPOSED.captures(text).is_some_and(|found| !prose::mentions(&found["reply"]).is_empty())
}

/// None for a mere musing, such as "if e4 is legal".
pub(super) fn read(text: &str) -> Option<Command> {
    // A colon may stand for "then".
    let after_if = &text[IF.find(text)?.end()..].replace(": ", ", ");
    let mut rest = after_if.as_str();
    let mut condition = Condition { moves: Vec::new(), before_then: None };
    loop {
        let next = rest.trim_start_matches([' ', ',', ';', '!', ':', '-', '=', '>']);
        if let Some(then) = THEN.find(next).filter(|_| condition.before_then.is_none() && !condition.moves.is_empty()) {
            (condition.before_then, rest) = (Some(condition.moves.len()), &next[then.end()..]);
        } else if let Some((written, after)) = Written::scan(next, false) {
            condition.moves.push(written);
            rest = after;
        } else {
            break;
        }
    }
    let is_whole = prose::is_courtesy(rest)
        && !rest.contains('?')
        && !rest.contains("..")
        && condition.before_then != Some(condition.moves.len());
    // "and if" may go on from the line above, and not from the board.
    let is_whole = is_whole && !text.to_lowercase().starts_with("and");
    let has_reply = condition.moves.len() > 1;
    let is_begun = !condition.moves.is_empty()
        && (condition.before_then.is_some() || is_whole || !prose::mentions(rest).is_empty());
    (has_reply || is_begun || is_attempt(after_if)).then(|| Command::If((has_reply && is_whole).then_some(condition)))
}

/// Whether a line that reads as one stands anywhere in folded text.
pub(super) fn is_within(text: &str) -> bool {
    text.to_ascii_lowercase()
        .match_indices("if ")
        .any(|(at, _)| matches!(read(&text[at..]), Some(Command::If(Some(_)))))
}

/// Whether these words can stand in a mail with conditional lines, and cast no doubt on them.
pub(super) fn is_harmless(line: &str) -> bool {
    pattern!(
        HEADING = r"(?i)^(?:(?:and|with|here are) )?(?:(?:my|some|the) )?(?:conditionals?|conditional moves?|to save time)\W*$"
    );
    let is_greeting = line.strip_suffix(',').is_some_and(prose::is_name);
    HEADING.is_match(line)
        || is_greeting
        || prose::is_small_talk(line) && prose::mentions(line).is_empty() && !line.ends_with(':')
}

/// The two lines as one, where the writer or their client broke a conditional line.
pub(super) fn rejoin(command: &Command, above: &str, below: &str) -> Option<Command> {
    let lacks_reply = matches!(command, Command::If(Some(condition)) if condition.moves.len() % 2 == 1 && condition.before_then != Some(2));
    let is_broken = lacks_reply
        || above.lines().last().is_some_and(|last| last.chars().count() >= 56)
        || above.to_lowercase().ends_with(" then")
        || below.to_lowercase().starts_with("then ");
    let whole = super::fold::fold(&format!("{above} {below}"));
    let from = whole.to_ascii_lowercase().find("if ")?;
    read(&whole[from..]).filter(|joined| is_broken && *joined != Command::If(None) && !prose::is_courtesy(below))
}
