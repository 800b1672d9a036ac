//! Reads a conditional line: `if Nc6 then Bb5 a6 Ba4`.
//!
//! Nobody is asked before such a move is played, so a line counts only if it holds nothing but moves.

use super::prose;
use crate::chess::{Condition, Written};
use crate::engine::Command;
use crate::mail::pattern;

pattern!(IF = r"(?i)^\(?if:? (?:(?:you|he|she|they|white|black) (?:plays?|repl(?:y|ies)|answers?|go(?:es)?) )?");
pattern!(THEN = r"(?i)^(?:then:? ?(?:i(?:'ll| will)? (?:play|reply|answer) )?|i(?:'ll| will)? (?:play|reply|answer) )");

/// Whether folded text supposes a move, whatever it goes on to say.
pub(super) fn supposes(text: &str) -> bool {
    IF.find(text).is_some_and(|word| Written::scan(&text[word.end()..], false).is_some())
}

/// None for a mere musing, such as "if e4 is legal".
pub(super) fn read(text: &str) -> Option<Command> {
    let mut rest = &text[IF.find(text)?.end()..];
    let mut condition = Condition { moves: Vec::new(), before_then: None };
    loop {
        let next = rest.trim_start_matches([' ', ',', ';', '!']);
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
    (condition.moves.len() > 1 || condition.before_then.is_some()).then(|| Command::If(is_whole.then_some(condition)))
}

/// The two lines as one, where the writer or their client broke a conditional line.
pub(super) fn rejoin(above: &str, below: &str) -> Option<Command> {
    let is_broken = above.lines().last().is_some_and(|last| last.chars().count() >= 56)
        || above.to_lowercase().ends_with(" then")
        || below.to_lowercase().starts_with("then ");
    let whole = super::fold::fold(&format!("{above} {below}"));
    let from = whole.to_ascii_lowercase().find("if ")?;
    read(&whole[from..]).filter(|joined| is_broken && *joined != Command::If(None) && !prose::is_courtesy(below))
}
