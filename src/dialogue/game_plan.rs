//! Gathers a mail's commands for one game into one plan, and notices where they leave doubt.

use super::order::{Command, Order};
use crate::chess::{Letters, Line, Misfit, NoMove, Written};
use crate::referee::{Declaration, Refusal};

/// A question with more numbers than this is no help.
const MOST_READINGS: usize = 9;

#[derive(Clone, Debug, Default)]
pub struct GamePlan {
    pub moves: Vec<String>,
    /// The moves were shown to be meant for this position.
    pub is_anchored: bool,
    pub declaration: Option<Declaration>,
    pub announce: bool,
    pub say: Option<String>,
    pub gift: Option<u16>,
    pub is_doubtful: bool,
}

/// What the plan is measured against.
pub struct GameContext<'a> {
    pub line: &'a Line,
    pub letters: Letters,
    pub is_draw_offered: bool,
}

pub fn written_moves(orders: &[&Order]) -> Vec<Written> {
    let moves = orders.iter().filter_map(|order| match &order.command {
        Command::Moves(moves) => Some(moves.iter().cloned()),
        _ => None,
    });
    moves.flatten().collect()
}

impl GameContext<'_> {
    /// One plan for each move that the orders may mean.
    pub fn gather(&self, orders: &[&Order], is_exact: bool) -> Result<Vec<GamePlan>, Refusal> {
        self.moves(orders, is_exact)?
            .into_iter()
            .map(|game_plan| self.complete(game_plan, orders))
            .collect()
    }

    fn complete(&self, mut game_plan: GamePlan, orders: &[&Order]) -> Result<GamePlan, Refusal> {
        let has_move = !game_plan.moves.is_empty();
        for order in orders {
            let declaration = match &order.command {
                Command::Draw if self.is_draw_offered && !has_move => Declaration::AcceptDraw,
                // An offer that answers an offer is surely agreement, but it did not say so.
                Command::SuggestDraw | Command::OfferDraw if self.is_draw_offered && !has_move => {
                    game_plan.is_doubtful = true;
                    Declaration::AcceptDraw
                }
                Command::Draw | Command::SuggestDraw | Command::OfferDraw => {
                    game_plan.is_doubtful |= self.is_draw_offered && order.command == Command::Draw;
                    Declaration::OfferDraw
                }
                // The move declines by itself.
                Command::DeclineDraw if has_move => continue,
                Command::DeclineDraw => Declaration::DeclineDraw,
                Command::AnswerTakeBack(false) if has_move => continue,
                Command::AnswerTakeBack(false) => Declaration::RefuseTakeBack,
                Command::AnswerTakeBack(true) => Declaration::AllowTakeBack,
                Command::TakeBack => Declaration::AskTakeBack,
                Command::AcceptDraw | Command::Resign if has_move => {
                    return Err(Refusal::Contradictory);
                }
                Command::AcceptDraw => Declaration::AcceptDraw,
                Command::Resign => Declaration::Resign,
                Command::ClaimDraw => Declaration::ClaimDraw,
                Command::StillThinking if has_move => return Err(Refusal::Contradictory),
                Command::StillThinking => {
                    game_plan.announce = true;
                    continue;
                }
                Command::Give(days)
                    if game_plan
                        .gift
                        .replace(*days)
                        .is_some_and(|other| other != *days) =>
                {
                    return Err(Refusal::Contradictory);
                }
                Command::Say(text) => {
                    game_plan.say = Some(
                        game_plan
                            .say
                            .map_or_else(|| text.clone(), |said| format!("{said}\n{text}")),
                    );
                    continue;
                }
                _ => continue,
            };
            if game_plan
                .declaration
                .replace(declaration)
                .is_some_and(|other| other != declaration)
            {
                return Err(Refusal::Contradictory);
            }
        }
        if game_plan.announce
            && matches!(
                game_plan.declaration,
                Some(Declaration::Resign | Declaration::AcceptDraw | Declaration::ClaimDraw)
            )
        {
            return Err(Refusal::Contradictory);
        }
        Ok(game_plan)
    }

    fn moves(&self, orders: &[&Order], is_exact: bool) -> Result<Vec<GamePlan>, Refusal> {
        let attached = orders.iter().find_map(|order| match &order.command {
            Command::Attached(moves) => Some(self.continuation(moves)),
            _ => None,
        });
        let written = written_moves(orders);
        if written.is_empty() {
            return match attached {
                Some(Some(moves)) => Ok(vec![GamePlan {
                    moves,
                    is_anchored: true,
                    ..GamePlan::default()
                }]),
                Some(None) if orders.len() == 1 => Err(Refusal::AttachmentDiffers),
                _ => Ok(vec![GamePlan::default()]),
            };
        }
        let no_move = match self.line.new_moves(&written, self.letters) {
            Ok(new) => {
                let is_queried = written.last().is_some_and(|last| last.queried);
                let is_doubtful = is_queried
                    || attached
                        .flatten()
                        .is_some_and(|attached| attached != new.sans);
                return Ok(vec![GamePlan {
                    moves: new.sans,
                    is_anchored: new.is_anchored,
                    is_doubtful,
                    ..GamePlan::default()
                }]);
            }
            Err(no_move) => no_move,
        };
        let is_double = self.line.position().moves_again() && written.len() > 1;
        let sans = match &no_move {
            NoMove::Misfit {
                misfit: Misfit::Doubtful(san),
                ..
            } if !is_double => vec![san.clone()],
            NoMove::Misfit {
                misfit: Misfit::Ambiguous(sans),
                ..
            } if !is_double => sans.clone(),
            NoMove::Misfit { .. } | NoMove::WrongNumber { .. } if is_exact => Vec::new(),
            // Where every word is a move, one that is not legal shows that the writer's board differs from ours.
            _ => Some(self.legal(&written))
                .filter(|sans| sans.len() > 1 || !is_exact)
                .unwrap_or_default(),
        };
        if sans.is_empty() || sans.len() > MOST_READINGS {
            return Err(Refusal::Move(no_move));
        }
        let is_anchored = written.iter().all(|written| written.number.is_some());
        Ok(sans
            .into_iter()
            .map(|san| GamePlan {
                moves: vec![san],
                is_anchored,
                is_doubtful: true,
                ..GamePlan::default()
            })
            .collect())
    }

    /// The move by which a whole score goes beyond the game.
    fn continuation(&self, score: &[Written]) -> Option<Vec<String>> {
        let is_one_longer = score.len() == self.line.played().len() + 1;
        self.line
            .new_moves(score, Letters::English)
            .ok()
            .filter(|_| is_one_longer)
            .map(|new| new.sans)
    }

    /// The legal moves that these may mean, in the order in which they were written.
    pub fn legal(&self, written: &[Written]) -> Vec<String> {
        let (position, mut sans) = (self.line.position(), Vec::new());
        for written in written
            .iter()
            .filter(|written| position.agrees_with_number(written))
        {
            for san in position.meanings(&position.read(written, self.letters)) {
                if !sans.contains(&san) {
                    sans.push(san);
                }
            }
        }
        sans
    }
}
