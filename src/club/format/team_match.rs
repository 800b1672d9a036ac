//! E7: two teams, board by board.

use crate::club::id::MemberId;
use crate::club::matches::Match;

/// The players are in the order of the boards, on each ours first. We have White on the odd boards.
pub(super) fn draw(players: &[MemberId]) -> Vec<Match> {
    let board = |(at, pair): (usize, &[MemberId])| {
        let white = at % 2;
        Match::new(0, Some([Some(pair[white]), Some(pair[1 - white])]))
    };
    players.chunks_exact(2).enumerate().map(board).collect()
}
