//! Gathers a mail's commands for one game into one wish, and notices where they leave doubt.

use super::order::{Command, Order};
use crate::chess::{Letters, Line, Misfit, NoMove, Written};
use crate::referee::{Declaration, Refusal};

/// A question with more numbers than this is no help.
const MOST_READINGS: usize = 9;

#[derive(Clone, Debug, Default)]
pub struct Wish {
    pub moves: Vec<String>,
    /// The moves were shown to be meant for this position.
    pub is_anchored: bool,
    pub act: Option<Declaration>,
    pub announce: bool,
    pub say: Option<String>,
    pub gift: Option<u16>,
    pub is_doubtful: bool,
}

/// What the wish is measured against.
pub struct Table<'a> {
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

impl Table<'_> {
    /// One wish for each move that the orders may mean.
    pub fn gather(&self, orders: &[&Order], is_exact: bool) -> Result<Vec<Wish>, Refusal> {
        self.moves(orders, is_exact)?
            .into_iter()
            .map(|wish| self.complete(wish, orders))
            .collect()
    }

    fn complete(&self, mut wish: Wish, orders: &[&Order]) -> Result<Wish, Refusal> {
        let has_move = !wish.moves.is_empty();
        for order in orders {
            let act = match &order.command {
                Command::Draw if self.is_draw_offered && !has_move => Declaration::AcceptDraw,
                // An offer that answers an offer is surely agreement, but it did not say so.
                Command::SuggestDraw | Command::OfferDraw if self.is_draw_offered && !has_move => {
                    wish.is_doubtful = true;
                    Declaration::AcceptDraw
                }
                Command::Draw | Command::SuggestDraw | Command::OfferDraw => {
                    wish.is_doubtful |= self.is_draw_offered && order.command == Command::Draw;
                    Declaration::OfferDraw
                }
                // The move declines by itself.
                Command::DeclineDraw if has_move => continue,
                Command::DeclineDraw => Declaration::DeclineDraw,
                Command::AcceptDraw | Command::Resign if has_move => {
                    return Err(Refusal::Contradictory);
                }
                Command::AcceptDraw => Declaration::AcceptDraw,
                Command::Resign => Declaration::Resign,
                Command::ClaimDraw => Declaration::ClaimDraw,
                Command::StillThinking if has_move => return Err(Refusal::Contradictory),
                Command::StillThinking => {
                    wish.announce = true;
                    continue;
                }
                Command::Give(days)
                    if wish.gift.replace(*days).is_some_and(|other| other != *days) =>
                {
                    return Err(Refusal::Contradictory);
                }
                Command::Say(text) => {
                    wish.say = Some(
                        wish.say
                            .map_or_else(|| text.clone(), |said| format!("{said}\n{text}")),
                    );
                    continue;
                }
                _ => continue,
            };
            if wish.act.replace(act).is_some_and(|other| other != act) {
                return Err(Refusal::Contradictory);
            }
        }
        if wish.announce
            && matches!(
                wish.act,
                Some(Declaration::Resign | Declaration::AcceptDraw | Declaration::ClaimDraw)
            )
        {
            return Err(Refusal::Contradictory);
        }
        Ok(wish)
    }

    fn moves(&self, orders: &[&Order], is_exact: bool) -> Result<Vec<Wish>, Refusal> {
        let attached = orders.iter().find_map(|order| match &order.command {
            Command::Attached(moves) => Some(self.continuation(moves)),
            _ => None,
        });
        let written = written_moves(orders);
        if written.is_empty() {
            return match attached {
                Some(Some(moves)) => Ok(vec![Wish {
                    moves,
                    is_anchored: true,
                    ..Wish::default()
                }]),
                Some(None) if orders.len() == 1 => Err(Refusal::AttachmentDiffers),
                _ => Ok(vec![Wish::default()]),
            };
        }
        let no_move = match self.line.new_moves(&written, self.letters) {
            Ok(new) => {
                let is_queried = written.last().is_some_and(|last| last.queried);
                let is_doubtful = is_queried
                    || attached
                        .flatten()
                        .is_some_and(|attached| attached != new.sans);
                return Ok(vec![Wish {
                    moves: new.sans,
                    is_anchored: new.is_anchored,
                    is_doubtful,
                    ..Wish::default()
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
            .map(|san| Wish {
                moves: vec![san],
                is_anchored,
                is_doubtful: true,
                ..Wish::default()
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
