//! Reads one version of a writer's words: which orders it holds, for which games, and what else it says.

use super::known::Known;
use super::meaning::{Certainty, Meaning};
use super::named_game::{game_at, game_beside};
use super::pieces::Piece;
use super::result_sheet::ResultSheet;
use super::sentences::{self, Sentence};
use super::{first_day, fixed, moves, prominence, result_sheet, structure};
use crate::chess::Condition;
use crate::dialogue::CompetitionCommand;
use crate::dialogue::order::{Command, GameRef, Order, Organising, Prominence};
use crate::dialogue::words::{LineKind, OwnLine, speaks_of_trouble, squeeze, text_of};
use crate::limits;
use crate::referee::UnreadResult;
use crate::text::{Around, Vocabulary};

#[derive(Debug, Default)]
pub struct Passage {
    pub orders: Vec<Order>,
    pub rest: Rest,
}

/// What a mail says apart from its commands.
#[derive(Clone, Debug, Default)]
pub struct Rest {
    /// The lines with a word that is not accounted for.
    pub unsure_lines: Vec<String>,
    /// Those of them that are no more than a command with a slip in it. Once it is refused, nobody need read them.
    pub slips: Vec<String>,
    /// Some word is neither a command nor a courtesy, so that a person should read it.
    pub has_remarks: bool,
    /// It has a courtesy or the like, which may be somebody's name as well, as "Best" is.
    pub has_courtesies: bool,
    /// The unsure lines without their commands, which is where fixed text is looked for.
    pub beside: String,
    /// What an opponent would be given under M4.
    pub letter: String,
    /// The lines, counted from 0, that may give a plan away.
    pub secret_lines: Vec<usize>,
    /// The games and the opponents that it names, other than those of its orders.
    pub games_named: Vec<GameRef>,
}

pub fn read(lines: &[OwnLine], known: &Known) -> Passage {
    let mut lines = lines.to_vec();
    let held_fixed_text = fixed::strip(&mut lines, &known.fixed_text);
    let mut sentences = sentences::gather(&lines, &held_fixed_text, known);
    result_sheet::mark_headings(&mut sentences, known);
    let mut reader = PassageReader {
        sentences: &sentences,
        is_sound: structure::judge(&sentences, known),
        has_compliment: sentences
            .iter()
            .any(|sentence| sentence.has(Around::Compliment)),
        orders: Vec::new(),
        cuts: vec![Vec::new(); sentences.len()],
        games_named: Vec::new(),
        heading: None,
        sheet: ResultSheet::default(),
        first_above: 0,
    };
    for at in 0..sentences.len() {
        reader.read(at, &lines, known);
    }
    reader.close_heading();
    let rest = reader.rest(&lines, known);
    let mut orders = reader.orders;
    quieten_small_talk(&mut orders);
    first_day::add_to_leave(&mut orders, &sentences, known);
    if known.has_default_letters {
        let mut spoken: Vec<&Vocabulary> = sentences
            .iter()
            .flat_map(|own| &own.pieces)
            .filter_map(|piece| piece.language)
            .collect();
        spoken.dedup_by(|one, other| std::ptr::eq(*one, *other));
        for order in &mut orders {
            if let Command::Moves(written) | Command::If(Some(Condition { moves: written, .. })) =
                &mut order.command
            {
                for one in written {
                    moves::note_other_letters(one, &spoken);
                }
            }
        }
    }
    Passage { orders, rest }
}

struct Heading {
    game: GameRef,
    sentence: usize,
    is_used: bool,
}

struct PassageReader<'a> {
    sentences: &'a [Sentence],
    is_sound: Vec<bool>,
    has_compliment: bool,
    orders: Vec<Order>,
    /// For each sentence, the pieces that were taken for commands.
    cuts: Vec<Vec<&'a Piece>>,
    games_named: Vec<GameRef>,
    heading: Option<Heading>,
    sheet: ResultSheet,
    /// Where the orders of the sentence before begin.
    first_above: usize,
}

impl PassageReader<'_> {
    fn read(&mut self, at: usize, lines: &[OwnLine], known: &Known) {
        let sentence = &self.sentences[at];
        if sentence.kind == LineKind::Aside {
            return;
        }
        let typed = text_of(&lines[sentence.sources.clone()]);
        let (first, mut used_names) = (self.orders.len(), Vec::new());
        for (index, piece) in sentence.pieces.iter().enumerate() {
            let command = match &piece.meaning {
                Meaning::Command(command) => self.sheet.complete(command, sentence, known),
                Meaning::Around(Around::Score)
                    if self.orders.is_empty() && sentence.has_only_known_words() =>
                {
                    Command::Competition(CompetitionCommand::VagueResult)
                }
                _ => continue,
            };
            let prominence =
                prominence::of(sentence, index, self.is_sound[at], !self.orders.is_empty());
            let Some(prominence) =
                prominence.filter(|_| self.orders.len() <= 2 * limits::COMMANDS_PER_MAIL)
            else {
                continue;
            };
            let mut game = None;
            if command.takes_a_game() {
                let named = game_beside(sentence, index);
                used_names.extend(named.as_ref().map(|&(index, _)| index));
                game = named
                    .map(|(_, game)| game)
                    .or_else(|| self.game_from_above(at, &command, first));
            }
            if prominence < Prominence::Mentioned {
                self.cuts[at].push(piece);
            }
            let is_beside_praise = (self.has_compliment || sentence.has(Around::Courtesy))
                && !sentence.has(Around::LeadIn);
            self.orders.push(Order {
                command,
                game,
                typed: typed.clone(),
                prominence,
                is_beside_praise,
            });
        }
        if self.orders[first..]
            .iter()
            .all(|order| order.prominence == Prominence::Mentioned)
        {
            self.read_without_orders(at, typed, known);
        }
        self.note_unused_names(at, &used_names);
        self.first_above = first;
    }

    /// Such a sentence may be a heading, or a result in a form that we cannot read.
    fn read_without_orders(&mut self, at: usize, typed: String, known: &Known) {
        let sentence = &self.sentences[at];
        let has_room = self.orders.len() <= 2 * limits::COMMANDS_PER_MAIL;
        if !self.is_sound[at] && has_room && result_sheet::looks_like_a_result(sentence, known) {
            let command =
                Command::Competition(result_sheet::unread(UnreadResult::Form, sentence, known));
            self.orders.push(Order {
                prominence: Prominence::InProse,
                ..Order::plain(command, typed)
            });
        } else {
            self.sheet.note(sentence, self.sentences.get(at + 1));
        }
    }

    /// The game of a command that names none. `first` is where its sentence's orders begin.
    fn game_from_above(&mut self, at: usize, command: &Command, first: usize) -> Option<GameRef> {
        if matches!(command, Command::If(_)) {
            let leader = self
                .orders
                .iter()
                .rfind(|order| order.command.is_move() || order.is_condition());
            if let Some(leader) =
                leader.filter(|_| self.heading.as_ref().is_none_or(|heading| heading.is_used))
            {
                return leader.game.clone();
            }
        }
        if let Some(heading) = &mut self.heading {
            heading.is_used = true;
            return Some(heading.game.clone());
        }
        // "Offer draw" under "game 17: Nf3" is likely for that game, but did not say so.
        let above = self.orders[self.first_above..first]
            .last()
            .filter(|_| self.sentences[at].is_adjacent)?;
        let game = above
            .game
            .clone()
            .filter(|_| command.is_played() && !command.is_move())?;
        self.is_sound[at] &= matches!(command, Command::Say(_));
        Some(game)
    }

    /// A game that is named for no command is a heading, or else a doubt.
    fn note_unused_names(&mut self, at: usize, used: &[usize]) {
        let sentence = &self.sentences[at];
        for index in (0..sentence.pieces.len()).filter(|index| !used.contains(index)) {
            let Some(game) = game_at(sentence, index) else {
                continue;
            };
            if sentence.is_heading() && matches!(sentence.pieces[index].meaning, Meaning::Game(_)) {
                self.close_heading();
                self.heading = Some(Heading {
                    game,
                    sentence: at,
                    is_used: false,
                });
            } else {
                self.is_sound[at] = false;
                self.games_named.push(game);
            }
        }
    }

    /// One with nothing under it was likely meant for what stands above it.
    fn close_heading(&mut self) {
        let Some(heading) = self.heading.take().filter(|heading| !heading.is_used) else {
            return;
        };
        self.is_sound[heading.sentence] = false;
        if self.orders.is_empty() {
            self.games_named.push(heading.game.clone());
        }
        for order in self
            .orders
            .iter_mut()
            .filter(|order| order.game.is_none() && order.command.is_played())
        {
            (order.game, order.prominence) = (
                Some(heading.game.clone()),
                order.prominence.max(Prominence::InProse),
            );
        }
    }

    fn rest(&self, lines: &[OwnLine], known: &Known) -> Rest {
        let mut rest = Rest {
            games_named: self.games_named.clone(),
            ..Rest::default()
        };
        let is_exact = self.is_sound.iter().all(|&is_sound| is_sound);
        for (at, sentence) in self.sentences.iter().enumerate() {
            let text = text_of(&lines[sentence.sources.clone()]);
            rest.has_courtesies |= sentence
                .pieces
                .iter()
                .any(|piece| matches!(piece.meaning, Meaning::Around(_)));
            let gap = if sentence.is_adjacent { "\n" } else { "\n\n" };
            // E4: whatever is written about such a game may be analysis.
            let is_claim = |command: &Command| matches!(command, Command::Claim(_));
            let is_analysis = known.is_claiming_against_organiser
                && (sentence.commands().any(is_claim)
                    || !self.is_sound[at] && !speaks_of_trouble(&text));
            if is_analysis
                || sentence
                    .commands()
                    .any(|command| is_secret(command, is_exact, known))
            {
                rest.secret_lines.extend(sentence.sources.clone());
            }
            let is_for_us = self.cuts[at].len()
                + usize::from(sentence.has(Around::Signature) || sentence.has(Around::LeadIn))
                > 0;
            if !(is_for_us && sentence.has_only_known_words()) {
                rest.letter.extend([gap, &text]);
            }
            if self.is_sound[at] {
                rest.beside.push('\n');
                continue;
            }
            let is_remark = |piece: &Piece| {
                let is_cut = self.cuts[at].iter().any(|cut| cut.tokens == piece.tokens);
                piece.meaning == Meaning::Unknown
                    || piece.command().is_some() && !is_cut
                    || piece.certainty == Certainty::Possible
            };
            rest.has_remarks |= sentence.pieces.iter().any(is_remark)
                || self.cuts[at].is_empty()
                || speaks_of_trouble(&text);
            rest.beside
                .extend([gap, &without_commands(sentence, &self.cuts[at])]);
            let is_from_a_sheet = known.is_organiser
                && (sentence.commands().any(Command::is_report)
                    || result_sheet::looks_like_a_result(sentence, known));
            if is_from_a_sheet || !self.cuts[at].is_empty() && sentence.unknown_words().count() <= 1
            {
                rest.slips.push(text.clone());
            }
            rest.unsure_lines.push(text);
        }
        Rest {
            beside: squeeze(&rest.beside),
            letter: squeeze(&rest.letter),
            ..rest
        }
    }
}

/// Beside a move, a result among other words is news for the opponent, and needs no refusal.
fn quieten_small_talk(orders: &mut [Order]) {
    let has_play = orders
        .iter()
        .any(|order| order.command.is_played() && order.prominence < Prominence::Mentioned);
    for order in orders.iter_mut().filter(|_| has_play) {
        if matches!(
            order.command,
            Command::Competition(CompetitionCommand::UnreadResult(_))
        ) {
            order.prominence = Prominence::Mentioned;
        }
    }
}

/// A move that has not been played is as secret as a conditional one.
fn is_secret(command: &Command, is_exact: bool, known: &Known) -> bool {
    match command {
        Command::If(_) => true,
        Command::Moves(_) => !is_exact,
        Command::Say(text) => structure::holds_a_conditional(text, known),
        Command::Organise(Organising::For { text, .. }) => {
            structure::holds_a_conditional(text, known)
        }
        _ => false,
    }
}

/// Commands under a signature stay, since they may be part of it.
fn without_commands(sentence: &Sentence, cuts: &[&Piece]) -> String {
    let mut text = sentence.line.written.clone();
    for piece in cuts.iter().rev().filter(|_| !sentence.is_under_signature) {
        text.replace_range(sentence.line.written_span(piece.tokens.clone()), "\n");
    }
    text
}
