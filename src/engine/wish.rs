//! Gathers a mail's commands for one game into one wish, and notices where they leave doubt.

use super::{Act, Command, Order, Refusal, Words};
use crate::chess::{Letters, Line, Misfit, NoMove, Position, Written};

#[derive(Debug, Default)]
pub(super) struct Wish {
    pub moves: Vec<String>,
    /// The moves were shown to be meant for this position.
    pub is_anchored: bool,
    pub act: Option<Act>,
    pub announce: bool,
    pub say: Option<String>,
    pub gift: Option<u16>,
    pub is_doubtful: bool,
}

/// What the wish is measured against.
pub(super) struct Table<'a> {
    pub line: &'a Line,
    pub letters: Letters,
    pub is_draw_offered: bool,
}

pub(super) fn written_moves(orders: &[&Order]) -> Vec<Written> {
    let moves = orders.iter().filter_map(|order| match &order.command {
        Command::Moves(moves) => Some(moves.iter().cloned()),
        _ => None,
    });
    moves.flatten().collect()
}

impl Table<'_> {
    pub fn gather(&self, orders: &[&Order], mentions: &[Written]) -> Result<Wish, Refusal> {
        let mut wish = self.moves(orders)?;
        let has_move = !wish.moves.is_empty();
        wish.is_doubtful |= orders.iter().any(|order| order.is_doubtful && !order.is_condition());
        wish.is_doubtful |= has_move && self.legal(mentions).iter().any(|other| !wish.moves.contains(other));
        for order in orders {
            let act = match &order.command {
                Command::Draw if self.is_draw_offered && !has_move => Act::AcceptDraw,
                // An offer that answers an offer is surely agreement, but it did not say so.
                Command::SuggestDraw | Command::OfferDraw if self.is_draw_offered && !has_move => {
                    wish.is_doubtful = true;
                    Act::AcceptDraw
                }
                Command::Draw | Command::SuggestDraw | Command::OfferDraw => {
                    wish.is_doubtful |= self.is_draw_offered && order.command == Command::Draw;
                    Act::OfferDraw
                }
                // The move declines by itself.
                Command::DeclineDraw if has_move => continue,
                Command::DeclineDraw => Act::DeclineDraw,
                Command::AcceptDraw | Command::Resign if has_move => return Err(Refusal::Contradictory),
                Command::AcceptDraw => Act::AcceptDraw,
                Command::Resign => Act::Resign,
                Command::ClaimDraw => Act::ClaimDraw,
                Command::StillThinking if has_move => return Err(Refusal::Contradictory),
                Command::StillThinking => {
                    wish.announce = true;
                    continue;
                }
                Command::Give(days) if wish.gift.replace(*days).is_some_and(|other| other != *days) => {
                    return Err(Refusal::Contradictory);
                }
                Command::Say(text) => {
                    wish.say = Some(wish.say.map_or_else(|| text.clone(), |said| format!("{said}\n{text}")));
                    continue;
                }
                _ => continue,
            };
            if wish.act.replace(act).is_some_and(|other| other != act) {
                return Err(Refusal::Contradictory);
            }
        }
        if wish.announce && matches!(wish.act, Some(Act::Resign | Act::AcceptDraw | Act::ClaimDraw)) {
            return Err(Refusal::Contradictory);
        }
        Ok(wish)
    }

    fn moves(&self, orders: &[&Order]) -> Result<Wish, Refusal> {
        let attached = orders.iter().find_map(|order| match &order.command {
            Command::Attached(moves) => Some(self.continuation(moves)),
            _ => None,
        });
        let written = written_moves(orders);
        if written.is_empty() {
            return match attached {
                Some(Some(moves)) => Ok(Wish { moves, is_anchored: true, ..Wish::default() }),
                Some(None) if orders.len() == 1 => Err(Refusal::AttachmentDiffers),
                _ => Ok(Wish::default()),
            };
        }
        let (moves, is_anchored, is_doubtful) = match self.line.new_moves(&written, self.letters) {
            Ok(new) => (new.sans, new.is_anchored, written.last().is_some_and(|last| last.queried)),
            Err(NoMove::Misfit { misfit: Misfit::Doubtful(san), .. })
                if !self.line.position().moves_again() || written.len() == 1 =>
            {
                (vec![san], false, true)
            }
            Err(no_move) => return Err(Refusal::Move(no_move)),
        };
        let is_doubtful = is_doubtful || attached.flatten().is_some_and(|attached| attached != moves);
        Ok(Wish { moves, is_anchored, is_doubtful, ..Wish::default() })
    }

    /// The move by which a whole score goes beyond the game.
    fn continuation(&self, score: &[Written]) -> Option<Vec<String>> {
        let is_one_longer = score.len() == self.line.played().len() + 1;
        self.line.new_moves(score, Letters::English).ok().filter(|_| is_one_longer).map(|new| new.sans)
    }

    /// The legal moves that these may mean.
    pub fn legal(&self, mentions: &[Written]) -> Vec<String> {
        let position = self.line.position();
        let meanings = mentions.iter().filter(|written| position.agrees_with_number(written)).flat_map(|written| {
            match position.read(written, self.letters) {
                Ok(found) => vec![position.san(found)],
                Err(Misfit::Doubtful(san)) => vec![san],
                Err(Misfit::Ambiguous(sans)) => sans,
                Err(Misfit::Illegal(_)) => Vec::new(),
            }
        });
        let mut sans: Vec<String> = meanings.collect();
        sans.sort();
        sans.dedup();
        sans
    }
}

/// What would be carried out at the starting position with no question: moves in SAN, and other commands by
/// their first word.
pub fn preview(words: &Words, letters: Letters) -> Vec<String> {
    let line = Line::new(Position::default());
    let table = Table { line: &line, letters, is_draw_offered: false };
    let mut commands = Vec::new();
    let mut games_moved = Vec::new();
    for order in &words.orders {
        // A faulty line is left out, and spoils nothing.
        if order.is_condition() && (order.is_doubtful || order.command == Command::If(None)) {
            continue;
        }
        if order.is_doubtful
            || matches!(
                order.command,
                Command::Leave(None) | Command::UnknownZone(_) | Command::Contest(super::ContestCommand::VagueResult)
            )
        {
            return Vec::new();
        }
        let together: Vec<&Order> =
            words.orders.iter().filter(|other| other.command.is_played() && other.game == order.game).collect();
        let wish =
            if order.command.is_played() { table.gather(&together, &words.mentions) } else { Ok(Wish::default()) };
        match (wish, &order.command) {
            (Err(_) | Ok(Wish { is_doubtful: true, .. }), _) => return Vec::new(),
            (Ok(_), Command::Moves(_) | Command::Attached(_)) if games_moved.contains(&&order.game) => {}
            (Ok(wish), Command::Moves(_) | Command::Attached(_)) => {
                games_moved.push(&order.game);
                commands.extend(wish.moves);
            }
            (Ok(_), command) => commands.push(command.word().to_owned()),
        }
    }
    commands
}
