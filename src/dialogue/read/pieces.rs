//! Cuts a line into phrases, so that as few of its words as possible are left unknown.

use std::sync::LazyLock;

use moka::sync::Cache;

use std::ops::Range;

use super::fold::tidy;
use super::found::{Found, InnerReader};
use super::grammar::{GRAMMAR, Rule};
use super::known::Known;
use super::meaning::{Certainty, Meaning};
use super::slots::Slots;
use super::tokens::TokenLine;
use crate::dialogue::CompetitionCommand;
use crate::dialogue::order::Command;
use crate::intent::Said;
use crate::text::Vocabulary;

const INNER_READER: InnerReader = InnerReader {
    reads_as_command,
    read_result,
};

#[derive(Clone, Debug)]
pub struct Piece {
    pub tokens: Range<usize>,
    pub meaning: Meaning,
    pub certainty: Certainty,
    /// The phrase's language, which is `None` for a name or a word that is not known.
    pub language: Option<&'static Vocabulary>,
    /// It does not say who does it, so it may be advice to the opponent.
    pub has_no_subject: bool,
}

impl Piece {
    pub fn is_understood(&self) -> bool {
        self.certainty == Certainty::Exact && self.meaning != Meaning::Unknown
    }

    pub fn command(&self) -> Option<&Command> {
        if let Meaning::Command(command) = &self.meaning {
            Some(command)
        } else {
            None
        }
    }
}

/// The lower is the better way to cut, judged field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    unknown_words: usize,
    guesses: usize,
    steps: usize,
}

impl Cost {
    fn is_clean(self) -> bool {
        self.unknown_words == 0 && self.guesses == 0
    }
}

/// The best way that has been found to reach a token.
#[derive(Clone)]
struct Way {
    cost: Cost,
    from: usize,
    /// There is no piece for a step over punctuation.
    piece: Option<Piece>,
}

struct Cutter<'a> {
    line: &'a TokenLine,
    known: &'a Known,
    rules: Vec<&'static Rule>,
    ways: Vec<Option<Way>>,
    /// The commands that take up the whole line, sound or not.
    whole: Vec<(Cost, Piece)>,
    /// The tokens of the last row of moves that was found.
    row_of_moves: Range<usize>,
}

/// Every word of the line is in one of the pieces.
pub fn cut(line: &TokenLine, known: &Known) -> Vec<Piece> {
    let mut cutter = Cutter::run(line, known, false);
    let pieces = cutter.best_pieces().unwrap_or_default();
    // "Play Zed" is better answered as a command with a wrong name than as prose.
    match cutter.best_whole() {
        Some(whole) if pieces.iter().all(|piece| piece.command().is_none()) => vec![whole],
        _ => pieces,
    }
}

/// The command that is the whole of a line, whoever is named in it.
fn whole_command(line: &TokenLine, known: &Known) -> Option<Command> {
    Cutter::run(line, known, false)
        .best_whole()?
        .command()
        .cloned()
}

/// The pieces of a line that is wholly understood. It gives up at the first word that is not.
pub fn cut_exactly(line: &TokenLine, known: &Known) -> Option<Vec<Piece>> {
    let mut cutter = Cutter::run(line, known, true);
    cutter.ways[line.len()]
        .as_ref()
        .filter(|way| way.cost.is_clean())?;
    cutter.best_pieces()
}

/// In bytes. Our own lines are wrapped, and so are shorter.
const LONGEST_REMEMBERED: usize = 160;

/// Whether a line would be taken for a command if it stood alone.
pub fn reads_as_command(line: &str) -> bool {
    // Every line of our own mail is tried, and most have been written before.
    static KNOWN: LazyLock<Cache<String, bool>> = LazyLock::new(|| Cache::new(4_096));
    let read = || !commands_in(line).is_empty();
    if line.len() > LONGEST_REMEMBERED {
        return read();
    }
    KNOWN.get_with_by_ref(line, read)
}

/// The commands in a line. There are none unless the whole line is understood.
pub fn commands_in(line: &str) -> Vec<Command> {
    let pieces = cut_exactly(&TokenLine::new(&tidy(line)), &Known::anybody()).unwrap_or_default();
    pieces
        .iter()
        .filter_map(|piece| piece.command().cloned())
        .collect()
}

/// A board result that is the whole of a text, whoever is named in it.
pub fn read_result(text: &str) -> Option<Said> {
    match whole_command(&TokenLine::new(&tidy(text)), &Known::anybody())? {
        Command::Competition(CompetitionCommand::Report(said)) => Some(said),
        _ => None,
    }
}

impl<'a> Cutter<'a> {
    fn run(line: &'a TokenLine, known: &'a Known, must_be_clean: bool) -> Self {
        let ways = vec![None; line.len() + 1];
        let mut cutter = Self {
            line,
            known,
            rules: GRAMMAR.rules_for(line),
            ways,
            whole: Vec::new(),
            row_of_moves: 0..0,
        };
        cutter
            .rules
            .retain(|rule| !must_be_clean || rule.certainty == Certainty::Exact);
        cutter.ways[0] = Some(Way {
            cost: Cost::default(),
            from: 0,
            piece: None,
        });
        for at in 0..line.len() {
            let cost = cutter.ways[at].as_ref().map(|way| way.cost);
            if let Some(cost) = cost.filter(|cost| cost.is_clean() || !must_be_clean)
                && !cutter.is_deep_in_a_row(at)
            {
                cutter.step_from(at, cost);
            }
        }
        cutter
    }

    /// A row of moves may give up its first few tokens, as in "game 1 e4". To begin it again at each of the others
    /// would take quadratic time.
    fn is_deep_in_a_row(&self, at: usize) -> bool {
        const FIRST_FEW: usize = 6;
        (self.row_of_moves.start + FIRST_FEW..self.row_of_moves.end).contains(&at)
    }

    fn best_whole(self) -> Option<Piece> {
        let is_unreadable = |piece: &Piece| piece.command().is_some_and(Command::is_unreadable);
        self.whole
            .into_iter()
            .min_by_key(|(cost, piece)| (is_unreadable(piece), *cost))
            .map(|(_, piece)| piece)
    }

    fn best_pieces(&mut self) -> Option<Vec<Piece>> {
        let (mut pieces, mut at) = (Vec::new(), self.line.len());
        while at > 0 {
            let way = self.ways[at].take()?;
            pieces.extend(way.piece);
            at = way.from;
        }
        pieces.reverse();
        Some(pieces)
    }

    fn step_from(&mut self, at: usize, cost: Cost) {
        let (line, known) = (self.line, self.known);
        let cost = Cost {
            steps: cost.steps + 1,
            ..cost
        };
        for rule in self.rules.clone() {
            let slots = Slots {
                line,
                language: rule.language,
                known,
            };
            for fit in rule
                .phrase
                .fits(&slots, at)
                .iter()
                .filter(|fit| fit.end > at)
            {
                let found = Found {
                    slots,
                    start: at,
                    fit,
                    inner: INNER_READER,
                };
                let Some(meaning) = rule
                    .meaning(&found)
                    .filter(|meaning| self.may_stand(meaning, at, cost))
                else {
                    continue;
                };
                // "Brett" asks for the board, unless somebody is so called.
                if !rule.language.is_english()
                    && fit.end == at + 1
                    && matches!(&meaning, Meaning::Command(own) if own.is_query())
                    && known.whose(line.key(at)).is_some()
                {
                    continue;
                }
                let mut unknown_words = if matches!(meaning, Meaning::Command(_)) {
                    found.unknown_words()
                } else {
                    0
                };
                let is_faulty = unknown_words > 0 || self.is_faulty(&meaning);
                // A faulty command that takes any words must not swallow a sound one.
                if matches!(
                    meaning,
                    Meaning::Command(Command::Leave(None) | Command::UnknownZone(_))
                ) {
                    unknown_words = line.words_in(at..fit.end) - 1;
                }
                let certainty = if is_faulty {
                    rule.certainty.max(Certainty::Faulty)
                } else {
                    rule.certainty
                };
                let cost = Cost {
                    unknown_words: cost.unknown_words + unknown_words,
                    guesses: cost.guesses + certainty as usize,
                    ..cost
                };
                if matches!(meaning, Meaning::Command(Command::Moves(_)))
                    && fit.end > self.row_of_moves.end
                {
                    self.row_of_moves = at..fit.end;
                }
                let (language, has_no_subject) = (Some(rule.language), found.has("no_subject"));
                let piece = Piece {
                    tokens: at..fit.end,
                    meaning,
                    certainty,
                    language,
                    has_no_subject,
                };
                if piece.command().is_some() && line.starts_line(at) && line.ends_line(fit.end) {
                    self.whole.push((cost, piece.clone()));
                }
                self.offer(at, fit.end, cost, Some(piece));
            }
        }
        if !line.is_word(at) {
            return self.offer(at, at + 1, cost, None);
        }
        let meaning = known
            .whose(line.key(at))
            .map_or(Meaning::Unknown, Meaning::Name);
        let cost = Cost {
            unknown_words: cost.unknown_words + usize::from(meaning == Meaning::Unknown),
            ..cost
        };
        let piece = Piece {
            tokens: at..at + 1,
            meaning,
            certainty: Certainty::Exact,
            language: None,
            has_no_subject: false,
        };
        self.offer(at, at + 1, cost, Some(piece));
    }

    /// `say` takes the rest of its line, so it counts only where all before it is understood, and has ended.
    fn may_stand(&self, meaning: &Meaning, at: usize, cost: Cost) -> bool {
        if !matches!(meaning, Meaning::Command(Command::Say(_))) {
            return true;
        }
        let before = self.ways[at].as_ref().and_then(|way| way.piece.as_ref());
        cost.is_clean()
            && before
                .is_none_or(|piece| matches!(piece.meaning, Meaning::Command(_) | Meaning::Game(_)))
    }

    fn is_faulty(&self, meaning: &Meaning) -> bool {
        match meaning {
            Meaning::Command(Command::Organise(_)) if !self.known.is_organiser => true,
            Meaning::Command(command) => command.is_unreadable(),
            _ => false,
        }
    }

    fn offer(&mut self, from: usize, to: usize, cost: Cost, piece: Option<Piece>) {
        if self.ways[to].as_ref().is_none_or(|way| cost < way.cost) {
            self.ways[to] = Some(Way { cost, from, piece });
        }
    }
}
