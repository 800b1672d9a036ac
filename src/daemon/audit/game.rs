//! A game's moves, its clock and its ending must tell one story.

use super::findings::{Auditor, Findings};
use crate::chess::{Line, Side};
use crate::club::{End, Ending, Game, Score, Span};
use crate::referee::Fault;

impl Auditor<'_> {
    pub(super) fn check_game(&self, game: &Game, findings: &mut Findings) -> Result<(), Fault> {
        self.check_two([game.players.white, game.players.black], findings)?;
        let line = game.line()?;
        check_plies(game, &line, findings);
        match game.end {
            None => {
                findings.unless(
                    line.natural_end().is_none(),
                    "goes on, though it is over on the board",
                );
                let is_legal = |sans: &Vec<String>| {
                    let mut ahead = Line::new(line.position().clone());
                    !sans.is_empty() && sans.iter().all(|san| ahead.push(san).is_ok())
                };
                let mut conditions = Side::BOTH
                    .into_iter()
                    .flat_map(|side| game.conditions[side].lines());
                findings.unless(
                    conditions.all(is_legal),
                    "has a conditional line that cannot be played",
                );
            }
            Some(end) => {
                findings.unless(
                    is_borne_out(end, game, &line),
                    "has an ending that its moves do not bear out",
                );
                findings.unless(
                    game.draw_offer.is_none(),
                    "is over, but a draw offer stands",
                );
            }
        }
        game.competition.map_or(Ok(()), |competition| {
            self.check_reported(game, competition, findings)
        })
    }
}

fn check_plies(game: &Game, line: &Line, findings: &mut Findings) {
    let movers = line
        .played()
        .iter()
        .map(|played| played.before.turn())
        .chain([line.position().turn()]);
    let recorded = game.plies.iter().map(|ply| ply.side).chain([game.to_move]);
    findings.unless(movers.eq(recorded.clone()), "has the wrong side to move");
    // K4: the first of a double opening is charged with the second.
    let is_charged_once = game
        .plies
        .iter()
        .zip(recorded.skip(1))
        .skip(game.set_plies)
        .all(|(ply, next)| match ply.charge {
            None => next == ply.side,
            Some(charge) => next != ply.side && charge.spent.min(charge.penalty) >= Span::ZERO,
        });
    findings.unless(
        is_charged_once,
        "has a move that is wrongly charged to the clock",
    );
    let long_move = Span::days(game.rules.long_move_days.into());
    let mut charges = game.plies.iter().filter_map(|ply| ply.charge);
    let is_earned = charges.all(|charge| charge.penalty == Span::ZERO || charge.spent > long_move);
    findings.unless(
        is_earned,
        "has a penalty on a move that was not long (rule C6)",
    );
}

fn is_borne_out(end: End, game: &Game, line: &Line) -> bool {
    let (natural, is_drawn) = (
        line.natural_end().map(Ending::from),
        end.score == Score::Draw,
    );
    let has_mover_lost = end.score == Score::Win(!game.to_move);
    match end.ending {
        Ending::Ruling => true,
        Ending::Checkmate => natural == Some(end.ending) && has_mover_lost,
        Ending::Stalemate
        | Ending::InsufficientMaterial
        | Ending::FivefoldRepetition
        | Ending::SeventyFiveMoves => natural == Some(end.ending) && is_drawn,
        Ending::ThreefoldRepetition | Ending::FiftyMoves => line.claim().is_some() && is_drawn,
        Ending::Agreement => natural.is_none() && is_drawn,
        Ending::Resignation => natural.is_none() && matches!(end.score, Score::Win(_)),
        Ending::Time => natural.is_none() && has_mover_lost,
    }
}
