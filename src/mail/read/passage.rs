//! Reads a writer's own lines together, since a line can change what its neighbours mean.

use super::fold::fold;
use super::line::{self, Commands, Line};
use super::quote::Own;
use super::{condition, doubt, prose};
use crate::chess::Written;
use crate::config::limits;
use crate::engine::{Command, GameRef, Order, Words};
use crate::mail::cut_keys;
use crate::pattern::pattern;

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

/// How far down a letter the reading has come.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    #[default]
    Body,
    /// Below either a sign-off or what looks like a name. A signature may have begun.
    Closing,
    /// Below both, or below "Sent from my phone".
    Signature,
    SmallPrint,
}

#[derive(Default)]
struct Reader {
    words: Words,
    above: Above,
    is_adjacent: bool,
    /// From a heading, for every line down to the next.
    heading: Option<GameRef>,
    part: Part,
    /// The last courtesy was no greeting, so that a name below it is the writer's.
    has_thanked: bool,
    /// There was a line like a name, which may as well be "Delete" or "Correction".
    has_name: bool,
    /// The lines since a heading such as "From:" may be somebody else's.
    is_reported: bool,
    is_all_doubtful: bool,
    /// All the prose above the signature.
    prose: String,
    /// Orders such as "No, we stayed at home", which beside a move are only talk.
    chat: Vec<usize>,
}

pub(super) fn of_lines(lines: &[Own]) -> Words {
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
            // A phone puts its line into the empty reply, and people type below it as well as above.
            Own::Device if text.trim().is_empty() => {}
            Own::Device => reader.part = reader.part.max(Part::Signature),
            Own::Gap => (reader.above, reader.part) = (Above::Nothing, Part::Body),
            Own::Cut => reader.is_all_doubtful = true,
        }
    }
    if reader.has_move() {
        for at in std::mem::take(&mut reader.chat).into_iter().rev() {
            reader.words.orders.remove(at);
            reader.words.has_prose = true;
        }
    }
    let Reader { mut words, is_all_doubtful, .. } = reader;
    let names_an_office = doubt::names_an_office(&reader.prose);
    let has_remarks = || !reader.prose.lines().all(condition::is_harmless);
    for order in &mut words.orders {
        order.is_doubtful |= is_all_doubtful
            || match order.command {
                Command::Resign => names_an_office,
                Command::If(_) => has_remarks(),
                // Somebody who wants more time for themselves writes much the same.
                Command::Give(_) => has_remarks() || text.to_lowercase().contains("please"),
                _ => false,
            };
    }
    words.text = text.trim().chars().take(limits::OWN_CHARS).collect();
    super::night::complete(&mut words);
    words
}

/// Whether the words of a command also turn up in sentences that have nothing to do with it.
fn is_everyday(command: &Command) -> bool {
    match command {
        Command::Moves(moves) => moves.iter().any(|written| written.is_numeric() && written.number.is_none()),
        other => matches!(other, Command::Resign | Command::Draw | Command::Accept(_) | Command::Back),
    }
}

impl Reader {
    fn has_move(&self) -> bool {
        self.words.orders.iter().any(|order| matches!(order.command, Command::Moves(_)))
    }

    fn read(&mut self, line: &str, is_suspect: bool) {
        pattern!(POSTSCRIPT = r"(?i)^p\.? ?s\b");
        if POSTSCRIPT.is_match(line) {
            self.part = Part::Body;
        }
        let read = line::read(line);
        let (is_blank, mentioned) = (matches!(read, Line::Blank), self.words.mentions.len());
        let is_musing = matches!(read, Line::Musing);
        match read {
            Line::Blank => {}
            _ if self.continue_condition(line, is_suspect) => {}
            Line::Commands(commands) if self.is_motto(&commands) => self.words.has_prose = true,
            Line::Commands(commands) => self.add_commands(commands, line, is_suspect),
            Line::Prose | Line::Courtesy if self.continue_saying(line) => {}
            Line::Courtesy => (self.above, self.has_thanked) = (Above::Courtesy, !prose::GREETS.is_match(line)),
            Line::SignOff => self.sign_off(line),
            Line::Heading(game) => (self.above, self.heading, self.part) = (Above::Courtesy, Some(game), Part::Body),
            Line::Musing => (self.above, self.words.has_prose) = (Above::Prose(fold(line)), true),
            Line::Prose => self.add_prose_line(&fold(line)),
        }
        self.is_adjacent = !is_blank;
        if is_musing || self.words.mentions.len() > mentioned {
            self.words.musings.push(line.chars().take(limits::SAY_CHARS).collect());
        }
    }

    fn has_said_something(&self) -> bool {
        self.words.has_prose || !self.words.orders.is_empty()
    }

    fn sign_off(&mut self, line: &str) {
        pattern!(ALSO_GREETS = r"(?i)^(?:cheers|best wishes|all the best)");
        pattern!(WITH_NAME = r"[ ,]\p{Lu}\pL*\W*$");
        self.above = Above::Courtesy;
        if self.has_said_something() || !ALSO_GREETS.is_match(line) {
            self.part = self.part.max(if WITH_NAME.is_match(line) { Part::Signature } else { Part::Closing });
        }
    }

    /// Whether a line that reads as a command belongs to the signature under the real one.
    fn is_motto(&self, read: &Commands) -> bool {
        let is_move =
            |command: &Command| matches!(command, Command::Moves(moves) if !moves.iter().any(Written::may_be_a_code));
        let is_afterthought = self.part == Part::Closing
            && (read.game.is_some()
                || read.commands.iter().any(|command| is_move(command) || matches!(command, Command::If(_))));
        self.part > Part::Body && !self.words.orders.is_empty() && !is_afterthought
    }

    fn add_commands(&mut self, read: Commands, line: &str, is_suspect: bool) {
        pattern!(FIRST_PERSON = r"(?i)\bi\b");
        let Commands { game, commands, mut is_doubtful, prose } = read;
        let mut game = game.or_else(|| self.heading.clone());
        is_doubtful |= is_suspect || self.is_reported || self.part > Part::Body;
        // After other words, a bare "resign" may be advice to the opponent.
        is_doubtful |= commands.contains(&Command::Resign) && !self.prose.is_empty() && !FIRST_PERSON.is_match(line);
        let is_condition = matches!(commands[..], [Command::If(_)]);
        // What stands right under a conditional line may be meant as its last part.
        let is_under_condition = match (&self.above, self.words.orders.last().map(|order| &order.command)) {
            (Above::Commands(_), Some(Command::If(read))) => self.is_adjacent || read.is_none(),
            (Above::Prose(_), Some(Command::If(_))) => true,
            _ => false,
        };
        is_doubtful |=
            is_under_condition && game.is_none() && !is_condition && !matches!(commands[..], [Command::Say(_)]);
        match &self.above {
            _ if is_condition && game.is_none() => {
                let leads = |order: &&Order| matches!(order.command, Command::Moves(_) | Command::If(_));
                game = self.words.orders.iter().rfind(leads).and_then(|order| order.game.clone());
                is_doubtful |= self.has_name;
            }
            Above::Prose(above) => {
                is_doubtful |= doubt::runs_into_next(above, self.is_adjacent)
                    || commands.iter().any(is_everyday) && doubt::is_open(above);
            }
            Above::Commands(first) if self.is_adjacent => {
                let above = &self.words.orders[*first];
                is_doubtful |=
                    matches!(&above.command, Command::Say(_)) && doubt::runs_into_next(&fold(&above.typed), true);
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
        match commands[..] {
            [Command::Yes | Command::No | Command::Back] if !prose.is_empty() => {
                self.chat.push(self.words.orders.len());
            }
            [Command::Leave(None)] if is_doubtful => self.chat.push(self.words.orders.len()),
            [Command::No] => self.is_all_doubtful |= self.has_move(),
            _ => {}
        }
        let is_said = commands.iter().any(|command| matches!(command, Command::Say(_)));
        self.is_all_doubtful |= !is_said && doubt::retracts(&fold(line));
        let typed: String = line.chars().take(limits::SAY_CHARS).collect();
        let order = |command| Order { command, game: game.clone(), typed: typed.clone(), is_doubtful };
        self.words.orders.extend(commands.into_iter().map(order));
        if !prose.is_empty() {
            self.note_prose(&prose);
        }
    }

    /// Joins a line to the conditional one above it, where that was broken in two.
    fn continue_condition(&mut self, line: &str, is_suspect: bool) -> bool {
        let is_below_command = self.is_adjacent && matches!(self.above, Above::Commands(_));
        let above =
            self.words.orders.last_mut().filter(|order| is_below_command && matches!(order.command, Command::If(_)));
        let Some(order) = above.filter(|order| order.typed.len() < limits::SAY_CHARS) else { return false };
        let Some(joined) = condition::rejoin(&order.command, &order.typed, line) else { return false };
        (order.command, order.is_doubtful) = (joined, order.is_doubtful || is_suspect);
        order.typed.extend(["\n", line]);
        true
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
        if prose::is_small_print(line) && !self.words.orders.is_empty() {
            self.part = Part::SmallPrint;
        }
        self.is_reported |= doubt::reports_what_follows(line);
        let is_name = prose::is_name(line) && !doubt::retracts(line) && !self.is_reported;
        if is_name && !matches!(self.above, Above::Nothing) {
            return self.add_name(line);
        }
        if let Above::Commands(first) = self.above {
            // "I resign", and on the next line "myself to a long game".
            let goes_on = self.is_adjacent
                && line.starts_with(char::is_lowercase)
                && line.contains(' ')
                && !prose::is_small_talk(line);
            let carries_on = doubt::carries_on(line) && (self.is_adjacent || doubt::hedges(line));
            for order in &mut self.words.orders[first..] {
                order.is_doubtful |= carries_on
                    || goes_on && is_everyday(&order.command)
                    || order.command == Command::Resign && doubt::weakens_resignation(line);
            }
        }
        self.note_prose(line);
        self.above = Above::Prose(line.to_owned());
    }

    fn add_name(&mut self, line: &str) {
        self.has_name |= !condition::is_harmless(line);
        self.part = match self.part {
            Part::Body if self.has_said_something() || self.has_thanked => Part::Closing,
            Part::Closing => Part::Signature,
            other => other,
        };
        self.above = Above::Courtesy;
        self.words.has_prose |= self.words.orders.is_empty() && line.contains(' ');
    }

    fn note_prose(&mut self, text: &str) {
        self.is_all_doubtful |= self.part < Part::SmallPrint && doubt::retracts(text);
        if self.part >= Part::Signature && !self.words.orders.is_empty() {
            return;
        }
        self.words.has_prose = true;
        self.prose.extend([text, "\n"]);
        if self.words.mentions.len() < limits::COMMANDS_PER_MAIL {
            self.words.mentions.extend(prose::mentions(text));
            self.words.games_named.extend(prose::games_named(text));
        }
    }
}
