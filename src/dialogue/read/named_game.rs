//! Which game a sentence names for a command.

use super::known::Whose;
use super::meaning::Meaning;
use super::sentences::Sentence;
use crate::dialogue::order::GameRef;

pub fn game_at(sentence: &Sentence, index: usize) -> Option<GameRef> {
    let piece = &sentence.pieces[index];
    match &piece.meaning {
        Meaning::Game(game) => Some(game.clone()),
        Meaning::Name(Whose::OtherOpponent) => Some(GameRef::Opponent(
            sentence.line.written(piece.tokens.clone()).to_owned(),
        )),
        _ => None,
    }
}

/// The game that is named for a command in its own sentence, with the piece that names it.
///
/// A sentence names its games either all before their commands or all after them.
pub fn game_beside(sentence: &Sentence, index: usize) -> Option<(usize, GameRef)> {
    let pieces = &sentence.pieces;
    let is_known = |&at: &usize| pieces[at].meaning != Meaning::Unknown;
    let start = (0..index)
        .rev()
        .take_while(is_known)
        .last()
        .unwrap_or(index);
    let named = |at: usize| game_at(sentence, at).map(|game| (at, game));
    let first_command = (start..=index)
        .find(|&at| pieces[at].command().is_some())
        .unwrap_or(index);
    if (start..first_command).any(|at| named(at).is_some()) {
        (start..index).rev().find_map(named)
    } else {
        (index..pieces.len()).take_while(is_known).find_map(named)
    }
}
