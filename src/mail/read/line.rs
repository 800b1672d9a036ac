//! Reads one line of a writer's own words.

use super::fold::{fold, tidy};
use super::{commands, condition, doubt, prose};
use crate::chess::Written;
use crate::config::limits;
use crate::engine::{Command, GameRef};
use crate::mail::cut_keys;
use crate::pattern::pattern;

#[derive(Debug)]
pub(super) enum Line {
    Blank,
    /// A greeting, a thank-you, or "My move is" with the move on the next line.
    Courtesy,
    SignOff,
    /// "Game 17:", which is for the lines below it.
    Heading(GameRef),
    /// "If Nc6 comes, I am lost." Its moves are neither played nor held against the move above it.
    Musing,
    Commands(Commands),
    Prose,
}

#[derive(Debug, Default)]
pub(super) struct Commands {
    pub game: Option<GameRef>,
    pub commands: Vec<Command>,
    pub is_doubtful: bool,
    /// The other words on the line.
    pub prose: String,
}

pattern!(SAY = r#"(?i)^(?<game>[^:]{1,60}: ?)??["“]?say(?: ?[:,] ?| )(?<text>.*\S)"#);
pattern!(DECORATION = r"(?i)^(?:[-•·] |=> ?|[👍🙂😊😀] ?|p\.? ?s\b[.:,]* ?)");
pattern!(
    GAME_PREFIX = r"(?i)^(?:(?:(?:my move )?(?:in|for|re) )?game ?(?:no\.? ?|number |#)?|#)(?<id>[0-9]{1,9})(?: ?\([^)]*\))?(?: is)?(?: ?[:,.-] ?| |$)"
);
pattern!(GAME_SUFFIX = r"(?i)^ \(?(?:in |for )?game #?(?<id>[0-9]{1,9})\b\)?");
pattern!(
    NAME_PREFIX = r"(?i)^(?:(?:against|versus|vs?\.?) )?(?<name>[^\s:,]+@[^\s:,]+|\pL[\pL.'-]*(?: \pL[\pL.'-]*){0,3}) ?:(?: |$|(?<tight>[\pL♔-♟]))"
);
pattern!(
    NO_NAME = r"(?i)\b(?:moves?|last|not|was|is|were|played|plays|if|or|but|the|my|your|you|i|so|far|example|e\.g|note|idea|options?|threat|maybe|subject|re|to|from|sent|date|tel|phone|ext|ref|room|flat|seat|size|(?:post)?code|pin|and|then|conditionals?)\b"
);

pattern!(CLAUSE_END = r"(?:[.!?,]| -) ");
pattern!(
    /// The full stop in "I regretted 1. e4" ends no clause.
    ENDS_IN_MOVE_NUMBER = r"[ (][0-9]{1,3} ?\.+ $"
);
pattern!(
    /// After a courtesy, these are the opponent's move being praised, or the opponent being told to give up.
    FOR_THE_OPPONENT = r"(?i)\b(?:your|good|nice|great|fine|lovely|interesting|clever) move[,:]? [a-z][^. ]*[1-8]\b|(?:please|so|well|,) resign\b"
);

/// How many greetings or clauses may stand before a command on its line.
const OPENINGS: usize = 20;

pub(super) fn starts_with_move(text: &str) -> bool {
    Written::scan(&fold(text), false).is_some_and(|(_, rest)| !rest.starts_with(" 0") && rest.len() < 40)
}

pub(super) fn read(tidy: &str) -> Line {
    if let Some(said) = read_say(tidy) {
        return Line::Commands(said);
    }
    if let Some(command) = super::organiser::read(tidy) {
        return Line::Commands(Commands { commands: vec![command], ..Commands::default() });
    }
    let folded = fold(tidy);
    let text = unwrap(&folded);
    if text.is_empty() {
        return Line::Blank;
    }
    if condition::supposes(text) && condition::read(text).is_none() {
        return Line::Musing;
    }
    if let Some(commands) = read_clause(text, true).or_else(|| read_after_opening(text)) {
        return Line::Commands(commands);
    }
    if prose::SIGNS_OFF.is_match(text) {
        return Line::SignOff;
    }
    let after_greeting = prose::GREETS.find(text).map_or(text, |greeting| &text[greeting.end()..]);
    let is_courtesy = prose::is_courtesy(after_greeting) && !doubt::retracts(text) && !text.ends_with("your move:");
    if is_courtesy || prose::only_announces(after_greeting) {
        return Line::Courtesy;
    }
    match game_prefix(text) {
        Some((game, "")) if matches!(game, GameRef::Id(_)) || prose::is_name(text.trim_end_matches(':')) => {
            Line::Heading(game)
        }
        _ => Line::Prose,
    }
}

/// The words are taken before folding, so that they reach the opponent as they were written.
fn read_say(tidy: &str) -> Option<Commands> {
    let found = SAY.captures(tidy)?;
    let game = match found.name("game") {
        Some(prefix) => Some(game_prefix(&fold(prefix.as_str())).filter(|(_, rest)| rest.is_empty())?.0),
        None => None,
    };
    let is_quoted = tidy.starts_with(['"', '“']);
    let text = if is_quoted { found["text"].strip_suffix(['"', '”'])? } else { &found["text"] };
    // A conditional line that has run into the message would give itself away.
    Some(Commands {
        game,
        commands: vec![say(text)],
        is_doubtful: condition::is_within(&fold(text)),
        ..Commands::default()
    })
}

pub(super) fn say(text: &str) -> Command {
    Command::Say(said_text(text))
}

/// Words for an opponent as they are passed on, whichever door they came through.
pub fn said_text(text: &str) -> String {
    let text = cut_keys(&text.lines().map(tidy).collect::<Vec<_>>().join("\n")).into_owned();
    let mut said: String = text.chars().take(limits::SAY_CHARS).collect();
    if said.len() < text.len() {
        said.push('…');
    }
    said
}

/// Takes off a bullet, and quotation marks or brackets around the whole line: people copy them from the instructions.
fn unwrap(text: &str) -> &str {
    let text = DECORATION.find(text).map_or(text, |found| &text[found.end()..]);
    let pairs = [('"', '"'), ('\'', '\''), ('[', ']')];
    let inner =
        pairs.into_iter().find_map(|(open, close)| text.trim_end_matches('.').strip_prefix(open)?.strip_suffix(close));
    inner.filter(|inner| !inner.contains(['"', '['])).unwrap_or(text).trim()
}

fn game_prefix(text: &str) -> Option<(GameRef, &str)> {
    if let Some(found) = GAME_PREFIX.captures(text) {
        return Some((GameRef::Id(found["id"].parse().ok()?), &text[found.get_match().end()..]));
    }
    let found =
        NAME_PREFIX.captures(text).filter(|found| !NO_NAME.is_match(&found["name"]) || found["name"].contains('@'))?;
    let rest = found.name("tight").map_or(found.get_match().end(), |tight| tight.start());
    Some((GameRef::Opponent(found["name"].to_owned()), &text[rest..]))
}

/// A command that follows a greeting, or a move that follows other words.
fn read_after_opening(text: &str) -> Option<Commands> {
    let mut rest = text;
    for _ in 0..OPENINGS {
        let Some(opening) = prose::GREETS.find(rest).or_else(|| prose::PLEASES.find(rest)) else { break };
        rest = &rest[opening.end()..];
        if let Some(mut commands) = read_clause(rest, false) {
            commands.is_doubtful |= FOR_THE_OPPONENT.is_match(text);
            return Some(commands);
        }
    }
    let announced = prose::ANNOUNCES.find_iter(text).map(|found| (found.start(), true));
    let ends = CLAUSE_END.find_iter(text).map(|found| found.end()).take(2 * OPENINGS);
    let set_off = ends.filter(|&end| !ENDS_IN_MOVE_NUMBER.is_match(&text[..end])).map(|end| (end, false));
    announced.take(OPENINGS).chain(set_off.take(OPENINGS)).find_map(|(at, is_announced)| {
        let before = text[..at].trim_end();
        let mut commands = read_commands(&text[at..], false)?;
        let is_clear = match commands.commands.first()? {
            Command::Moves(_) if is_announced => !doubt::qualifies(before),
            Command::Moves(moves) => {
                let is_apart = prose::is_small_talk(before) && before.ends_with(['.', '!']);
                doubt::is_complete(before) && (is_apart || !moves.iter().any(Written::may_be_a_code))
            }
            _ => false,
        };
        commands.is_doubtful |= before.ends_with(['.', '!', '?']) && doubt::runs_into_next(before, false);
        commands.is_doubtful |= FOR_THE_OPPONENT.is_match(text);
        commands.prose = format!("{before} {}", commands.prose);
        is_clear.then_some(commands)
    })
}

fn read_clause(text: &str, starts_line: bool) -> Option<Commands> {
    read_commands(text, starts_line).or_else(|| {
        let (game, rest) = game_prefix(text).filter(|_| !prose::GREETS.is_match(text))?;
        let commands = read_commands(rest, false)?;
        let is_for_a_game = |command: &Command| {
            command.is_about_a_game() || matches!(command, Command::Accept(_) | Command::Decline(_))
        };
        commands.commands.iter().all(is_for_a_game).then_some(Commands { game: Some(game), ..commands })
    })
}

/// One command or several, and then whatever else the line says.
fn read_commands(text: &str, starts_line: bool) -> Option<Commands> {
    let mut read = Commands::default();
    let mut rest = text;
    while read.commands.len() < 4 {
        let is_first = read.commands.is_empty();
        let next = if is_first {
            rest
        } else {
            rest.trim_start_matches([' ', ',', '.', ';', '!', '-', '(']).trim_start_matches("and ")
        };
        let has_move = read.commands.iter().any(|command| matches!(command, Command::Moves(_)));
        if let Some(command) = condition::read(next).filter(|_| is_first || has_move) {
            // With nothing between them, it may be the move itself that is conditional.
            read.is_doubtful |= has_move && next.len() == rest.trim_start().len();
            read.commands.push(command);
            return Some(read);
        } else if let Some((moves, after)) = read_moves(next, starts_line && is_first).filter(|_| !has_move) {
            read.commands.push(Command::Moves(moves));
            rest = after;
        } else if let Some(found) =
            commands::scan(next).filter(|found| is_first || can_follow(&read.commands, &found.command))
        {
            read.is_doubtful |= found.is_doubtful || found.rest.trim_start().starts_with('?');
            read.commands.push(found.command);
            rest = found.rest;
        } else if let Some(Commands { game: None, commands, .. }) = read_say(next).filter(|_| !is_first) {
            read.commands.extend(commands);
            rest = "";
        } else {
            break;
        }
        if let Some(found) = GAME_SUFFIX.captures(rest) {
            read.game = found["id"].parse().ok().map(GameRef::Id);
            rest = &rest[found.get_match().end()..];
        }
    }
    read.weigh_tail(rest)
}

fn can_follow(before: &[Command], next: &Command) -> bool {
    next.is_played()
        || matches!(before, [Command::Yes | Command::No]) && matches!(next, Command::Accept(_) | Command::Decline(_))
}

/// A move, or the game so far and then the move.
fn read_moves(text: &str, starts_line: bool) -> Option<(Vec<Written>, &str)> {
    let led_in = || Written::scan(text[prose::LEADS_IN.find(text)?.end()..].trim_start_matches('"'), false);
    let (first, mut rest) = Written::scan(text, starts_line).or_else(led_in)?;
    let mut moves = vec![first];
    while let Some((next, after)) =
        Written::scan(rest.trim_start_matches([' ', ',', ';', '!', '?']), false).filter(|_| !rest.is_empty())
    {
        moves.push(next);
        rest = after;
    }
    Some((moves, rest))
}

impl Commands {
    /// Decides, from what follows the commands, whether they are commands at all and whether they are sure.
    fn weigh_tail(mut self, tail: &str) -> Option<Self> {
        let last = self.commands.last()?;
        let last_move = if let Command::Moves(moves) = last { moves.last() } else { None };
        if last_move.is_some_and(|written| {
            prose::is_exclamation(written) && tail.contains(|c: char| c == '!' || c.is_alphabetic())
        }) {
            self.is_doubtful = true;
            return (!tail.contains(char::is_alphabetic)).then_some(self);
        }
        let words = tail.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_code = last_move.is_some_and(Written::may_be_a_code);
        let gap = &tail[..tail.len() - words.len()];
        let is_signed = prose::is_name(words) && !is_code && (last_move.is_some() || !words.contains(' '));
        if prose::is_courtesy(words) || is_signed {
            return Some(self);
        }
        // "Nf3 is tempting" is a sentence about a move. "Nf3, sorry to be slow" is a move and a sentence.
        let is_set_off =
            gap.contains([',', '.', ';', '!', '?', '-', '(']) || last_move.is_some() && prose::is_small_talk(words);
        if !is_set_off || last_move.is_some_and(Written::is_numeric) {
            return None;
        }
        let is_condition = condition::supposes(words);
        self.is_doubtful |= match last {
            Command::No
            | Command::ListConditions
            | Command::Help
            | Command::Games
            | Command::Board
            | Command::Pgn
            | Command::StillThinking => false,
            Command::Moves(_) => !is_condition && doubt::weakens_move(words, gap.contains(['.', '!'])),
            Command::Resign => !prose::is_small_talk(words) || doubt::hedges(words),
            _ => true,
        };
        self.prose = if is_condition { "if".to_owned() } else { words.to_owned() };
        Some(self)
    }
}
