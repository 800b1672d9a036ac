//! Plays conditional moves when the opponent's move calls for them.

use super::{Error, Session};
use crate::chess::Line;
use crate::club::{Game, Time};

impl Session<'_> {
    /// Plays both sides' conditional moves for as long as one answers the last, and returns how many did.
    /// They come at the instant of that move, so they cost no time, and they end nobody's leave.
    pub(super) fn run_conditions(
        &self,
        game: &mut Game,
        line: &mut Line,
        at: Time,
    ) -> Result<usize, Error> {
        let before = game.plies.len();
        // A move would decline the offer, which its player has not seen (G2).
        while game.is_running() && game.draw_offer != Some(!game.to_move) {
            let Some(san) = game.conditions[game.to_move].reply().cloned() else {
                break;
            };
            if !self.member(game.mover())?.is_active() {
                break;
            }
            line.push(&san)?;
            let clock = self.clock(game)?;
            game.record(line, &clock, clock.spent(self.counted(at)), at);
        }
        Ok(game.plies.len() - before)
    }
}
