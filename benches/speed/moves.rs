//! The moves of the benchmark's games. Each game is different, so that no picture comes ready from an earlier one.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use shakmaty::san::San;
use shakmaty::{Chess, File, Move, Position, Role};

/// A game's move of this number, counted from 0.
pub fn san(game: u32, ply: usize) -> String {
    let (mut random, mut position) = (StdRng::seed_from_u64(game.into()), Chess::default());
    let mut last = String::new();
    for _ in 0..=ply {
        let mut moves = position.legal_moves();
        moves.retain(|own| is_plain(&position, *own));
        let chosen = *moves.choose(&mut random).unwrap();
        last = San::from_move(&position, chosen).to_string();
        position.play_unchecked(chosen);
    }
    last
}

/// It gives no check, and could not be taken for a bishop's move.
fn is_plain(position: &Chess, own: Move) -> bool {
    let is_like_a_bishops =
        own.role() == Role::Pawn && own.is_capture() && own.from().unwrap().file() == File::B;
    !is_like_a_bishops && !position.clone().play(own).unwrap().is_check()
}
