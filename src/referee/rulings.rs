//! G3: what only an organiser can do to a game. Both players are told, with the reason.

use serde::{Deserialize, Serialize};

use super::{AdminError, Error, GameEvent, Session};
use crate::chess::{Played, Side};
use crate::club::{Ending, Game, GameId, Score, Span};

/// A player who is put back on the move by a ruling has at least this long, or the game's rate if that is less.
const LEAST_TIME: Span = Span::days(2);

/// A ruling as the players hear of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    /// The moves taken back, each with its number; none where only the ending was.
    Undone(Vec<String>),
    TimeGiven {
        to: Side,
        span: Span,
    },
    Reinstated,
    Result,
}

impl Session<'_> {
    /// Takes back moves. With no count it takes back the last thing: a resignation or the like, or one move.
    pub(super) fn undo(
        &mut self,
        id: GameId,
        plies: Option<usize>,
        reason: &str,
    ) -> Result<Ruling, Error> {
        let mut game = self.game(id)?;
        let line = game.line()?;
        if game.end.is_some_and(|end| end.ending == Ending::Time) {
            return Err(AdminError::LostOnTime(id).into());
        }
        let is_ended_by_word = !game.is_running() && line.natural_end().is_none();
        let plies = plies.unwrap_or(usize::from(!is_ended_by_word));
        let keep = game
            .plies
            .len()
            .checked_sub(plies)
            .filter(|_| plies > 0 || is_ended_by_word);
        let keep = keep.ok_or(AdminError::TooFewMoves {
            game: id,
            played: game.plies.len(),
        })?;
        game.undo(keep, self.moment.now);
        game.top_up(game.to_move, LEAST_TIME.min(game.rate.span()));
        self.announce_ruling(
            &game,
            Ruling::Undone(line.played()[keep..].iter().map(Played::numbered).collect()),
            reason,
        )
    }

    pub(super) fn give_time(
        &mut self,
        id: GameId,
        player: &str,
        span: Span,
        reason: &str,
    ) -> Result<Ruling, Error> {
        let mut game = self.game(id)?;
        if !game.is_running() {
            return Err(AdminError::GameOver(id).into());
        }
        if span <= Span::ZERO {
            return Err(AdminError::NoTime.into());
        }
        let to = self.side_named(&game, player)?;
        self.add_time(&mut game, to, span)?;
        self.announce_ruling(&game, Ruling::TimeGiven { to, span }, reason)
    }

    fn side_named(&self, game: &Game, player: &str) -> Result<Side, Error> {
        let players = [
            self.member(game.players.white)?,
            self.member(game.players.black)?,
        ];
        let by_name = || {
            super::session::pick_member(&players, player)
                .ok()
                .and_then(|member| game.side_of(member.id))
        };
        let by_colour = Side::BOTH
            .into_iter()
            .find(|side| player.eq_ignore_ascii_case(&side.to_string()));
        by_colour.or_else(by_name).ok_or_else(|| {
            AdminError::NotInGame {
                text: player.to_owned(),
                game: game.id,
            }
            .into()
        })
    }

    pub(super) fn reinstate(&mut self, id: GameId, reason: &str) -> Result<Ruling, Error> {
        let mut game = self.game(id)?;
        if game.end.is_none_or(|end| end.ending != Ending::Time) {
            return Err(AdminError::NotLostOnTime(id).into());
        }
        game.restart_move(self.moment.now);
        game.top_up(game.to_move, LEAST_TIME.min(game.rate.span()));
        self.announce_ruling(&game, Ruling::Reinstated, reason)
    }

    pub(super) fn set_result(
        &mut self,
        id: GameId,
        score: Score,
        reason: &str,
    ) -> Result<Ruling, Error> {
        let mut game = self.game(id)?;
        let at = game.end.map_or(self.moment.now, |end| end.at);
        game.finish(score, Ending::Ruling, &self.clock(&game)?, at);
        self.announce_ruling(&game, Ruling::Result, reason)
    }

    pub(super) fn announce_ruling(
        &mut self,
        game: &Game,
        ruling: Ruling,
        reason: &str,
    ) -> Result<Ruling, Error> {
        if reason.trim().is_empty() {
            return Err(AdminError::NoReason.into());
        }
        let is_result_changed = self.game(game.id)?.end != game.end;
        self.put_game(game)?;
        self.tell_both(
            game,
            &GameEvent::Ruled {
                ruling: ruling.clone(),
                reason: reason.trim().to_owned(),
            },
        )?;
        if is_result_changed {
            self.report_result(game)?;
        }
        Ok(ruling)
    }
}
