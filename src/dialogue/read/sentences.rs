//! Gathers a writer's lines into sentences: a line, or several where a message or a wrapped line runs on.

use std::ops::Range;

use super::known::{Known, Whose};
use super::meaning::{Certainty, Meaning};
use super::particulars::read_hand_draw;
use super::pieces::{Piece, cut, cut_exactly};
use super::tokens::TokenLine;
use crate::dialogue::order::Command;
use crate::dialogue::words::{LineKind, OwnLine};
use crate::text::{Around, is_word_for};

/// Mail programs wrap lines at 60 to 80 characters.
const WRAPPED: Range<usize> = 56..81;

pub struct Sentence {
    /// The writer's lines that it is made of.
    pub sources: Range<usize>,
    pub line: TokenLine,
    pub pieces: Vec<Piece>,
    pub kind: LineKind,
    /// No blank line stands between it and the one before.
    pub is_adjacent: bool,
    /// It stands under the writer's name or under a rule, where a signature would.
    pub is_under_signature: bool,
}

impl Sentence {
    pub fn has_only_known_words(&self) -> bool {
        self.pieces.iter().all(Piece::is_understood)
    }

    /// One word after a greeting is left out, since it is somebody's name.
    pub fn unknown_words(&self) -> impl Iterator<Item = &str> {
        let is_greeted = |at: usize| {
            at > 0
                && self.pieces[at - 1].meaning == Meaning::Around(Around::Greeting)
                && self.line.is_word(self.pieces[at].tokens.start - 1)
        };
        let pieces = self.pieces.iter().enumerate();
        pieces
            .filter(move |&(at, piece)| piece.meaning == Meaning::Unknown && !is_greeted(at))
            .map(|(_, piece)| self.line.written(piece.tokens.clone()))
    }

    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        self.pieces.iter().filter_map(Piece::command)
    }

    pub fn has(&self, around: Around) -> bool {
        self.pieces
            .iter()
            .any(|piece| piece.meaning == Meaning::Around(around))
    }

    pub fn is_heading(&self) -> bool {
        let names_a_game = self
            .pieces
            .iter()
            .any(|piece| matches!(piece.meaning, Meaning::Game(_)));
        names_a_game && self.has_only_known_words() && self.commands().next().is_none()
    }

    /// Whether it stops short, so that the line below may be the rest of it.
    pub fn runs_on(&self, known: &Known) -> bool {
        match self.commands().last() {
            Some(Command::Say(text)) => {
                let last = text.lines().last().unwrap_or_default();
                let is_finished = last.ends_with(['.', '!', '?', ')']) && !last.ends_with("..");
                let is_courtesy = |piece: &Piece| {
                    piece.command().is_none() && piece.meaning != Meaning::Around(Around::LeadIn)
                };
                !is_finished
                    && !cut_exactly(&TokenLine::new(last), known)
                        .is_some_and(|pieces| pieces.iter().all(is_courtesy))
            }
            _ => !self.has_only_known_words() && is_wrapped(&self.line.written),
        }
    }

    fn is_signed(&self) -> bool {
        let is_courtesy = |piece: &&Piece| matches!(piece.meaning, Meaning::Around(around) if around != Around::Greeting);
        let name = self.pieces.iter().find(|piece| !is_courtesy(piece));
        let name = name.filter(|piece| piece.meaning == Meaning::Name(Whose::Writer));
        // A sentence may begin with "A" or "I", which are initials too.
        name.is_some_and(|name| {
            self.has_only_known_words() || self.line.key(name.tokens.start).len() > 1
        }) && self.commands().next().is_none()
    }
}

fn is_wrapped(text: &str) -> bool {
    let last = text.lines().last().unwrap_or_default();
    WRAPPED.contains(&last.chars().count()) && !last.ends_with(['.', '!', '?', ':'])
}

/// `held_fixed_text` says of each line whether fixed text has been taken out of it.
pub fn gather(lines: &[OwnLine], held_fixed_text: &[bool], known: &Known) -> Vec<Sentence> {
    let gatherer = Gatherer { lines, known };
    let mut sentences: Vec<Sentence> = Vec::new();
    let (mut at, mut is_under_signature) = (0, false);
    while let Some(own) = lines.get(at) {
        match own.kind {
            LineKind::Gap => is_under_signature = false,
            // A rule under nothing but a known banner sets off the banner, and not a signature.
            LineKind::Rule => {
                is_under_signature = !sentences.is_empty() || !held_fixed_text[..at].contains(&true)
            }
            _ => {}
        }
        let Some(mut sentence) = gatherer.sentence(at) else {
            at += 1;
            continue;
        };
        is_under_signature &= !sentence.has(Around::Postscript) && !sentence.is_heading();
        sentence.is_under_signature = is_under_signature;
        sentence.is_adjacent = sentences
            .last()
            .is_some_and(|above| above.sources.end == at);
        is_under_signature |= sentence.is_signed();
        at = sentence.sources.end;
        sentences.push(sentence);
    }
    sentences
}

struct Gatherer<'a> {
    lines: &'a [OwnLine],
    known: &'a Known,
}

impl Gatherer<'_> {
    /// The sentence that begins at a line, unless that line has no words.
    fn sentence(&self, at: usize) -> Option<Sentence> {
        let mut sentence = self.cut(at..at + 1)?;
        if sentence.kind != LineKind::Plain {
            return Some(sentence);
        }
        let is_analysis = matches!(sentence.commands().last(), Some(Command::Claim(_)));
        if let Some(Meaning::Command(command)) =
            sentence.pieces.last_mut().map(|piece| &mut piece.meaning)
            && let Some(text) = command.long_text()
        {
            sentence.sources.end = self.add_rest_of_mail(at, text, is_analysis);
            return Some(sentence);
        }
        if matches!(sentence.commands().last(), Some(Command::Say(_))) {
            return Some(self.with_rest_of_message(sentence));
        }
        sentence = self.with_rest_of_boards(sentence);
        while let Some(joined) = self.with_rest_of_conditional(&sentence) {
            sentence = joined;
        }
        if sentence.has_only_known_words() {
            return Some(sentence);
        }
        // It will be asked about in any case, and a command is easier to find in a whole sentence.
        let mut end = sentence.sources.end;
        while is_wrapped(&self.lines[end - 1].text)
            && self
                .plain(end)
                .is_some_and(|below| cut_exactly(&TokenLine::new(below), self.known).is_none())
        {
            end += 1;
        }
        if end == sentence.sources.end {
            Some(sentence)
        } else {
            self.cut(at..end)
        }
    }

    fn plain(&self, at: usize) -> Option<&str> {
        let line = self
            .lines
            .get(at)
            .filter(|line| line.kind == LineKind::Plain && !line.text.is_empty())?;
        Some(&line.text)
    }

    fn cut(&self, sources: Range<usize>) -> Option<Sentence> {
        let kind = self.lines[sources.start].kind;
        let line = TokenLine::new(&crate::dialogue::words::text_of(
            &self.lines[sources.clone()],
        ));
        if line.ends_line(0) || kind == LineKind::Rule {
            return None;
        }
        let pieces = cut_exactly(&line, self.known).unwrap_or_else(|| cut(&line, self.known));
        Some(Sentence {
            sources,
            line,
            pieces,
            kind,
            is_adjacent: false,
            is_under_signature: false,
        })
    }

    /// An announcement goes on down to a signature or a quote. Returns where it ends.
    ///
    /// Perhaps nobody will read a claim's analysis, so that also ends at a command that is not about the game.
    fn add_rest_of_mail(&self, first: usize, text: &mut String, is_analysis: bool) -> usize {
        // One mail may hold the claims of several games.
        let is_claim =
            |command: &Command| matches!(command, Command::Claim(_) | Command::ClaimDraw);
        let is_other_business =
            |command: &Command| is_analysis && !command.is_about_a_game() && !command.is_answer();
        let ends_it = |at: usize| {
            self.cut(at..at + 1).is_some_and(|own| {
                own.has_only_known_words()
                    && (own.has(Around::Signature)
                        || own.commands().any(is_claim)
                        || own.commands().any(is_other_business))
            })
        };
        let mut end = first + 1;
        while let Some(line) = self.lines.get(end)
            && line.kind == LineKind::Plain
            && !ends_it(end)
        {
            let runs_on = is_wrapped(&self.lines[end - 1].text)
                && !line.text.is_empty()
                && !self.lines[end - 1].text.contains('@');
            text.extend([if runs_on { " " } else { "\n" }, &line.text]);
            end += 1;
        }
        end
    }

    /// A message goes on down to a blank line, a mail program's signature or another command.
    fn with_rest_of_message(&self, mut sentence: Sentence) -> Sentence {
        let is_part_of_it = |below: &Sentence| {
            let first = below
                .pieces
                .iter()
                .find(|piece| !matches!(piece.meaning, Meaning::Around(_) | Meaning::Name(_)));
            let begins_with_a_move = first.is_some_and(|piece| {
                piece.is_understood() && piece.command().is_some_and(Command::is_move)
            });
            let is_for_us =
                below.has_only_known_words() && (first.is_some() || below.has(Around::Signature));
            !is_for_us
                && !begins_with_a_move
                && !below
                    .commands()
                    .any(|command| matches!(command, Command::If(_)))
        };
        while let end = sentence.sources.end
            && let Some(below) = self.plain(end)
            && self
                .cut(end..end + 1)
                .is_none_or(|below| is_part_of_it(&below))
            && let Some(Meaning::Command(Command::Say(text))) =
                sentence.pieces.last_mut().map(|piece| &mut piece.meaning)
        {
            text.extend([
                if is_wrapped(&self.lines[end - 1].text) {
                    " "
                } else {
                    "\n"
                },
                below,
            ]);
            sentence.sources.end += 1;
        }
        sentence
    }

    /// The boards of `pair:` go on for as long as the lines below it hold nothing but members' names.
    fn with_rest_of_boards(&self, mut sentence: Sentence) -> Sentence {
        if !self.known.is_organiser || !sentence.line.written.contains(':') {
            return sentence;
        }
        let Range { start, end } = sentence.sources;
        if sentence.line.written.ends_with(':')
            && sentence.commands().next().is_none()
            && self.boards_at(end).is_some()
            && let Some(joined) = self.cut(start..end + 1)
            && joined.commands().last().is_some_and(Command::sends_a_round)
        {
            sentence = joined;
        }
        while let Some(Meaning::Command(command)) =
            sentence.pieces.last_mut().map(|piece| &mut piece.meaning)
            && let Some(boards) = command.boards()
            && let Some(more) = self.boards_at(sentence.sources.end)
        {
            boards.extend(more);
            sentence.sources.end += 1;
        }
        sentence
    }

    /// The writer's name alone is a signature, and no bye.
    fn boards_at(&self, at: usize) -> Option<Vec<Vec<String>>> {
        let line = self.plain(at).filter(|line| !self.known.is_writer(line))?;
        let boards = read_hand_draw(line);
        let is_board = |names: &Vec<String>| {
            !names.is_empty()
                && names.iter().all(|name| {
                    self.known.is_member(name)
                        && !name.contains('@')
                        && name.starts_with(char::is_alphabetic)
                })
        };
        (!boards.is_empty() && boards.iter().all(is_board)).then_some(boards)
    }

    /// The sentence with the line below it, where the writer or their program broke a conditional line in two.
    fn with_rest_of_conditional(&self, above: &Sentence) -> Option<Sentence> {
        /// No line that can be kept is longer.
        const MOST_LINES: usize = 12;
        let lacks_reply = match above.commands().last()? {
            Command::If(Some(condition)) => {
                condition.moves.len() % 2 == 1 && condition.before_then != Some(2)
            }
            Command::If(None) => true,
            _ => return None,
        };
        let below = self
            .plain(above.sources.end)
            .filter(|_| above.sources.len() < MOST_LINES)?;
        let is_broken = lacks_reply
            || is_wrapped(&above.line.written)
            || is_word_for(TokenLine::new(below).key(0), "then");
        let joined = self
            .cut(above.sources.start..above.sources.end + 1)
            .filter(|_| is_broken)?;
        let last = joined
            .pieces
            .last()
            .filter(|piece| piece.certainty == Certainty::Exact)?;
        let is_one_line =
            matches!(last.command(), Some(Command::If(_))) && last.tokens.start < above.line.len();
        (is_one_line && joined.has_only_known_words()).then_some(joined)
    }
}
