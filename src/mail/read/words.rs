//! Reads a writer's own lines together, since a line can change what its neighbours mean.

use super::fold::{fold, tidy};
use super::line::{self, Commands, Line};
use super::mime::Bodies;
use super::quote::{Own, own_lines};
use super::{Unreadable, html, prose};
use crate::chess::{Written, pgn};
use crate::config::limits;
use crate::engine::{Command, GameRef, Order, Words};
use crate::mail::{cut_keys, pattern};

/// Reads text that has no quoted part, as the command line gives it.
pub fn typed_words(text: &str) -> Words {
    of_lines(&text.lines().map(|line| Own::Line(tidy(line).trim().to_owned())).collect::<Vec<_>>())
}

/// Whether a line would be taken for a command if it stood alone.
pub fn reads_as_command(line: &str) -> bool {
    matches!(line::read(tidy(line).trim()), Line::Commands(_))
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
    let moves = pgn::read_moves(file).filter(|moves| !moves.is_empty())?;
    let moves: Option<Vec<Written>> =
        moves.iter().map(|san| Written::scan(san, false).map(|(written, _)| written)).collect();
    let mut games = words.orders.iter().filter_map(|order| order.game.as_ref());
    let is_doubtful = words
        .text
        .lines()
        .map(fold)
        .any(|line| prose::retracts(&line) || line.ends_with('?') && !reads_as_command(&line));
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
    let own = REPLY.replace(subject.trim(), "");
    if own.contains('[') {
        return;
    }
    let from_subject = typed_words(&own);
    // Under a subject that was only inherited, or beside other words, the command may be old or a mere title.
    let is_doubtful = own.len() < subject.trim().len() && !words.text.is_empty() || words.has_prose;
    if !from_subject.orders.is_empty() {
        words.orders = from_subject
            .orders
            .into_iter()
            .map(|order| Order { is_doubtful: order.is_doubtful || is_doubtful, ..order })
            .collect();
        words.text = format!("{}\n{}", from_subject.text, words.text).trim().to_owned();
    }
}

/// What stood above the line that is being read.
#[derive(Default)]
enum Above {
    #[default]
    Nothing,
    Courtesy,
    Prose(String),
    /// With the index of that line's first order.
    Commands(usize),
}

#[derive(Default)]
struct Reader {
    words: Words,
    above: Above,
    is_adjacent: bool,
    /// From a heading, for every line down to the next.
    heading: Option<GameRef>,
    /// After a sign-off, what follows is likely a signature.
    has_signed_off: bool,
    is_all_doubtful: bool,
}

fn of_lines(lines: &[Own]) -> Words {
    let mut reader = Reader::default();
    let mut text = String::new();
    for own in lines {
        match own {
            Own::Line(line) | Own::Suspect(line) => {
                let line = cut_keys(line);
                reader.read(&line, matches!(own, Own::Suspect(_)));
                if !(line.is_empty() && text.ends_with("\n\n")) {
                    text.extend([&line, "\n"]);
                }
            }
            Own::Device => reader.has_signed_off = true,
            Own::Gap => (reader.above, reader.has_signed_off) = (Above::Nothing, false),
            Own::Cut => reader.is_all_doubtful = true,
        }
    }
    let Reader { mut words, is_all_doubtful, .. } = reader;
    words.orders.iter_mut().for_each(|order| order.is_doubtful |= is_all_doubtful);
    words.text = text.trim().chars().take(limits::OWN_CHARS).collect();
    words
}

impl Reader {
    fn read(&mut self, line: &str, is_suspect: bool) {
        pattern!(POSTSCRIPT = r"(?i)^p\.? ?s\b");
        self.has_signed_off &= !POSTSCRIPT.is_match(line);
        let read = line::read(line);
        let is_blank = matches!(read, Line::Blank);
        match read {
            Line::Blank => {}
            Line::Commands(_) if self.has_signed_off && !self.words.orders.is_empty() => self.words.has_prose = true,
            Line::Commands(commands) => self.add_commands(commands, line, is_suspect),
            Line::Prose | Line::Courtesy if self.continue_saying(line) => {}
            Line::Courtesy => self.above = Above::Courtesy,
            Line::SignOff => (self.above, self.has_signed_off) = (Above::Courtesy, true),
            Line::Heading(game) => (self.above, self.heading) = (Above::Courtesy, Some(game)),
            Line::Condition => (self.above, self.words.has_prose) = (Above::Prose(fold(line)), true),
            Line::Prose => self.add_prose_line(&fold(line)),
        }
        self.is_adjacent = !is_blank;
    }

    fn add_commands(&mut self, read: Commands, line: &str, is_suspect: bool) {
        let Commands { game, commands, mut is_doubtful, prose } = read;
        let mut game = game.or_else(|| self.heading.clone());
        is_doubtful |= is_suspect || self.has_signed_off;
        match &self.above {
            Above::Prose(above) => is_doubtful |= prose::runs_into_next(above, self.is_adjacent),
            Above::Commands(first) if self.is_adjacent => {
                let above = &self.words.orders[*first];
                is_doubtful |=
                    matches!(&above.command, Command::Say(_)) && prose::runs_into_next(&fold(&above.typed), true);
                // "offer draw" under "game 17: Nf3" is likely for that game, but did not say so.
                if game.is_none()
                    && above.game.is_some()
                    && commands.iter().all(|command| command.is_played() && !matches!(command, Command::Moves(_)))
                {
                    game = above.game.clone();
                    is_doubtful |= !matches!(commands[..], [Command::Say(_)]);
                }
            }
            _ => {}
        }
        self.above = Above::Commands(self.words.orders.len());
        let typed: String = line.chars().take(limits::SAY_CHARS).collect();
        let order = |command| Order { command, game: game.clone(), typed: typed.clone(), is_doubtful };
        self.words.orders.extend(commands.into_iter().map(order));
        if !prose.is_empty() {
            self.note_prose(&prose);
        }
    }

    /// Joins a line to the `say` above it, where the writer's client wrapped a long one.
    fn continue_saying(&mut self, line: &str) -> bool {
        let is_below_command = self.is_adjacent && matches!(self.above, Above::Commands(_));
        let Some(order) = self.words.orders.last_mut().filter(|_| is_below_command) else { return false };
        let was_wrapped = order.typed.lines().last().is_some_and(|above| (56..=80).contains(&above.chars().count()));
        match &order.command {
            Command::Say(said) if was_wrapped && order.typed.len() < 4 * limits::SAY_CHARS => {
                order.command = line::say(&format!("{said} {line}"));
                order.typed.extend(["\n", line]);
                true
            }
            _ => false,
        }
    }

    fn add_prose_line(&mut self, line: &str) {
        if prose::is_name(line) && !prose::retracts(line) && !matches!(self.above, Above::Nothing) {
            self.above = Above::Courtesy;
            self.words.has_prose |= self.words.orders.is_empty() && line.contains(' ');
            return;
        }
        if let Above::Commands(first) = self.above
            && self.is_adjacent
            && prose::carries_on(line)
        {
            self.words.orders[first..].iter_mut().for_each(|order| order.is_doubtful = true);
        }
        self.note_prose(line);
        self.above = Above::Prose(line.to_owned());
    }

    fn note_prose(&mut self, text: &str) {
        let is_signature = self.has_signed_off && !self.words.orders.is_empty();
        self.is_all_doubtful |= prose::retracts(text);
        self.words.has_prose |= !is_signature;
        if !is_signature && self.words.mentions.len() < limits::COMMANDS_PER_MAIL {
            self.words.mentions.extend(prose::mentions(text));
            self.words.games_named.extend(prose::games_named(text));
        }
    }
}
