//! Finds a writer's words in the places where a mail has them: its text, its HTML, a PGN file and the subject.

use super::fold::{fold, tidy};
use super::line::{self, Line};
use super::mime::Bodies;
use super::passage::of_lines;
use super::quote::{Own, own_lines};
use super::{Unreadable, doubt, html};
use crate::chess::{Written, pgn};
use crate::config::limits;
use crate::engine::{Command, Order, Words};
use crate::pattern::pattern;

/// Reads text that has no quoted part, as the command line gives it.
pub fn typed_words(text: &str) -> Words {
    of_lines(&text.lines().map(|line| Own::Line(tidy(line).trim().to_owned())).collect::<Vec<_>>())
}

/// Whether a line would be taken for a command if it stood alone.
pub fn reads_as_command(line: &str) -> bool {
    !line.starts_with('|') && matches!(line::read(tidy(line).trim()), Line::Commands(_))
}

pub(super) fn of_bodies(bodies: &Bodies, subject: Option<&str>) -> Result<Words, Unreadable> {
    let html = bodies.html.as_deref().map(html::to_text).transpose()?;
    let read = |text: &Option<String>| {
        text.as_ref().filter(|text| !text.trim().is_empty()).map(|text| of_lines(&own_lines(text)))
    };
    let mut words = match (read(&bodies.text), read(&html)) {
        (Some(text), Some(html)) => reconcile(text, html),
        (text, html) => text.or(html).unwrap_or_default(),
    };
    words.orders.extend(bodies.pgn.as_deref().and_then(|file| attached(file, &words)));
    if words.orders.is_empty() {
        add_subject(&mut words, subject.unwrap_or_default());
    }
    if words.orders.len() > limits::COMMANDS_PER_MAIL { Err(Unreadable::TooManyCommands) } else { Ok(words) }
}

/// The two parts of a mail should say the same. Some clients lose the line breaks of the text part, so the
/// HTML is preferred; where they really differ, everything is in doubt.
fn reconcile(text: Words, mut html: Words) -> Words {
    let commands = |words: &Words| {
        words.orders.iter().map(|order| (order.command.clone(), order.game.clone())).collect::<Vec<_>>()
    };
    let letters = |words: &Words| words.text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    let is_joined =
        || letters(&text) == letters(&html) || text.orders.is_empty() && letters(&text).starts_with(&letters(&html));
    if commands(&text) == commands(&html) || is_joined() {
        return if html.text.is_empty() { text } else { html };
    }
    let known = commands(&html);
    let missing: Vec<Order> =
        text.orders.into_iter().filter(|order| !known.contains(&(order.command.clone(), order.game.clone()))).collect();
    if html.orders.is_empty() {
        html.text = text.text;
    }
    html.orders.extend(missing);
    html.orders.iter_mut().for_each(|order| order.is_doubtful = true);
    html
}

fn attached(file: &[u8], words: &Words) -> Option<Order> {
    let moves = pgn::Record::read(file).map(|record| record.moves).filter(|moves| !moves.is_empty())?;
    let moves: Option<Vec<Written>> =
        moves.iter().map(|san| Written::scan(san, false).map(|(written, _)| written)).collect();
    let mut games = words.orders.iter().filter_map(|order| order.game.as_ref());
    let is_doubtful = words
        .text
        .lines()
        .map(fold)
        .any(|line| doubt::retracts(&line) || line.ends_with('?') && !reads_as_command(&line));
    games.next().is_none().then_some(Order {
        command: Command::Attached(moves?),
        game: None,
        typed: "(the attached PGN file)".to_owned(),
        is_doubtful,
    })
}

/// Every subject of ours begins with a tag in brackets, and is never read.
fn add_subject(words: &mut Words, subject: &str) {
    pattern!(REPLY = r"(?i)^(?:(?:re|aw|sv|antw|rif|odp|vs|r)(?:\[[0-9]+\])? ?: ?)+");
    let subject = tidy(subject);
    let own = REPLY.replace_all(subject.trim(), "");
    if own.contains('[') || own.len() > limits::LINE_CHARS {
        return;
    }
    let from_subject = typed_words(&own);
    // Under a subject that was only inherited, or beside other words, the command may be old or a mere title.
    let resigns = from_subject.orders.iter().any(|order| order.command == Command::Resign);
    let is_doubtful = own.len() < subject.trim().len() && (resigns || !words.text.is_empty()) || words.has_prose;
    if !from_subject.orders.is_empty() {
        words.orders = from_subject
            .orders
            .into_iter()
            .map(|order| Order { is_doubtful: order.is_doubtful || is_doubtful, ..order })
            .collect();
        words.text = format!("{}\n{}", from_subject.text, words.text).trim().to_owned();
    }
}
