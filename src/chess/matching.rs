//! Finds the legal move that a written one means.
//!
//! A move is returned only when exactly one fits and nothing in the text speaks against it.

use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, File, Move, Position as _, Rank, Role, Square};

use super::position::squares;
use super::written::{PieceName, Shape, WrittenStep};
use super::{Letters, Position, Side, Written};

/// Why a written move is not simply played. Moves are in English SAN.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Misfit {
    Illegal(Illegal),
    Ambiguous(Vec<String>),
    /// Only this move fits, but the writer may have had another in mind.
    Doubtful(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Illegal {
    pub obstacle: Obstacle,
    /// Legal moves that come close.
    pub instead: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    NothingToCapture { square: String },
    InCheck,
    ExposesKing,
    CannotCastle,
    UnknownLetter(char),
    NothingFits,
    Unreachable { piece: String, square: String },
}

/// One way to understand a [`WrittenStep`].
#[derive(Clone, Copy)]
struct StepReading {
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
}

impl Position {
    pub fn read(&self, written: &Written, letters: Letters) -> Result<Move, Misfit> {
        let own = self.read_shape(written, written.shape, letters);
        let mut written = written.clone();
        let other_role = written
            .piece_letter()
            .and_then(|letter| letters.other_role(letter));
        if let Some(role) = other_role
            && !own.as_ref().is_ok_and(|found| found.role() == role)
        {
            written.may_be_of(role);
        }
        let Some(rival) = written.rival else {
            return own;
        };
        let mut sans = self.meanings(&own);
        let mut others = self.meanings(&self.read_shape(&written, rival, letters));
        others.retain(|san| !sans.contains(san));
        if others.is_empty() {
            return own;
        }
        sans.append(&mut others);
        Err(if sans.len() == 1 {
            Misfit::Doubtful(sans.remove(0))
        } else {
            Misfit::Ambiguous(sans)
        })
    }

    /// The legal moves that a reading leaves open, in English SAN.
    pub fn meanings(&self, read: &Result<Move, Misfit>) -> Vec<String> {
        match read {
            Ok(found) => vec![self.san(*found)],
            Err(Misfit::Doubtful(san)) => vec![san.clone()],
            Err(Misfit::Ambiguous(sans)) => sans.clone(),
            Err(Misfit::Illegal(_)) => Vec::new(),
        }
    }

    fn read_shape(
        &self,
        written: &Written,
        shape: Shape,
        letters: Letters,
    ) -> Result<Move, Misfit> {
        let found = match shape {
            Shape::Descriptive(described) => {
                let moves: Vec<Move> = self
                    .legal_moves()
                    .into_iter()
                    .filter(|&m| described.fits(m, self.turn()))
                    .collect();
                if moves.is_empty() {
                    return Err(self.illegal(Obstacle::NothingFits, |_| false));
                }
                self.single(&moves, true)?
            }
            Shape::Castle(side) => {
                let fits = |m: &Move| {
                    m.is_castle() && side.is_none_or(|side| m.castling_side() == Some(side))
                };
                let moves: Vec<Move> = self.legal_moves().into_iter().filter(fits).collect();
                if moves.is_empty() {
                    return Err(self.illegal(Obstacle::CannotCastle, |m| m.role() == Role::King));
                }
                self.single(&moves, side.is_none())?
            }
            Shape::Step(step) => self.read_step(written, step, letters)?,
        };
        // A check that is none suggests that the writer's board differs from ours.
        self.single(
            &[found],
            written.is_guess || written.claims_check && !self.after(found).is_check(),
        )
    }

    /// Whether a written move's number, if it has one, is that of the next move.
    pub fn agrees_with_number(&self, written: &Written) -> bool {
        written.number.is_none_or(|number| {
            number.value == self.number() && !(number.black && self.turn() == Side::White)
        })
    }

    fn read_step(
        &self,
        written: &Written,
        step: WrittenStep,
        letters: Letters,
    ) -> Result<Move, Misfit> {
        let role_of = |name| match name {
            PieceName::Role(role) => Ok(role),
            PieceName::Letter(letter) => letters
                .role(letter)
                .ok_or_else(|| self.illegal(Obstacle::UnknownLetter(letter), |_| false)),
        };
        let promotion = step.promotion.map(role_of).transpose()?;
        if let Some(castle) = self.king_onto_rook(step, letters) {
            return Ok(castle);
        }
        let readings = readings(step, step.piece.map(role_of).transpose()?, letters);
        let fitting = |reading: &StepReading| -> Vec<Move> {
            let fits = |m: &Move| {
                reading.fits(*m, step.to)
                    && (m.is_capture() || !step.captures)
                    && (promotion.is_none() || m.promotion() == promotion)
            };
            self.legal_moves().into_iter().filter(fits).collect()
        };

        // `bxc4` and `12. Bxc4` mean what their case says; the other reading is a second choice.
        let is_even = written.case_is_unsure && step.file.is_some_and(char::is_uppercase);
        let (first, second) = readings.split_at(readings.len().min(if is_even { 2 } else { 1 }));
        let mut moves: Vec<Move> = first.iter().flat_map(fitting).collect();
        if moves.is_empty() {
            moves = second.iter().flat_map(fitting).collect();
        }
        moves.dedup();
        // In Chess960 a king's step can end where castling would, and `Kg1` is then the step.
        if step.file.is_none() && moves.iter().any(|m| !m.is_castle()) {
            moves.retain(|m| !m.is_castle());
        }
        let Some(&found) = moves.first() else {
            return Err(self.explain(step, &readings));
        };

        let thwarted = |reading: &StepReading| {
            !reading.fits(found, step.to) && self.aims_at(*reading, step.to)
        };
        let is_king_jump = found.is_castle() && step.file.is_none();
        // `b1c3` is far likelier a slip for a knight's move than a bishop's move that needs no rank.
        let is_from_file = |file: char| file.eq_ignore_ascii_case(&squares(found).0.file().char());
        let is_needless_rank = step.rank.is_some()
            && step.piece.is_none()
            && !step.file.is_some_and(is_from_file)
            && !self.has_twin(found);
        let may_be_descriptive = matches!(written.rival, Some(Shape::Descriptive(_)));
        self.single(
            &moves,
            first.iter().any(thwarted) || is_king_jump || is_needless_rank || may_be_descriptive,
        )
    }

    /// Chess960's own way to write castling, as in `b1a1` or `Kxa1`.
    fn king_onto_rook(&self, step: WrittenStep, letters: Letters) -> Option<Move> {
        let is_king = |name| match name {
            PieceName::Role(role) => role == Role::King,
            PieceName::Letter(letter) => letters.role(letter) == Some(Role::King),
        };
        if !self.is_chess960() || step.piece.is_some_and(|name| !is_king(name)) {
            return None;
        }
        let readings = readings(step, step.piece.map(|_| Role::King), letters);
        self.legal_moves().into_iter().find(|m| {
            m.is_castle()
                && m.to() == step.to
                && readings
                    .iter()
                    .any(|reading| reading.fits(*m, squares(*m).1))
        })
    }

    fn single(&self, moves: &[Move], is_doubtful: bool) -> Result<Move, Misfit> {
        match moves {
            [only] if is_doubtful => Err(Misfit::Doubtful(self.san(*only))),
            [only] => Ok(*only),
            _ => Err(Misfit::Ambiguous(
                moves.iter().map(|&m| self.san(m)).collect(),
            )),
        }
    }

    /// Whether another piece of the same kind can make the same move.
    fn has_twin(&self, found: Move) -> bool {
        self.legal_moves()
            .iter()
            .any(|m| *m != found && m.role() == found.role() && m.to() == found.to())
    }

    /// Whether a piece that fits the reading attacks the square, even if it may not go there.
    fn aims_at(&self, reading: StepReading, to: Square) -> bool {
        let (board, us) = (self.board(), self.chess().turn());
        let mut attackers = board.attacks_to(to, us, board.occupied());
        attackers &= reading
            .role
            .map_or(Bitboard::FULL, |role| board.by_role(role));
        attackers &= reading.file.map_or(Bitboard::FULL, Bitboard::from_file);
        attackers &= reading.rank.map_or(Bitboard::FULL, Bitboard::from_rank);
        if !self.chess().them().contains(to) && self.chess().maybe_ep_square() != Some(to) {
            attackers &= !board.pawns();
        }
        attackers.any() && !self.chess().us().contains(to)
    }

    fn explain(&self, step: WrittenStep, readings: &[StepReading]) -> Misfit {
        let square = step.to.to_string();
        let reaches = |m: &Move| readings.iter().any(|reading| reading.fits(*m, step.to));
        if step.captures
            && self.board().piece_at(step.to).is_none()
            && self.legal_moves().iter().any(reaches)
        {
            return self.illegal(Obstacle::NothingToCapture { square }, reaches);
        }
        if self.is_check() {
            return self.illegal(Obstacle::InCheck, |_| true);
        }
        let standing = |reading: &StepReading| {
            self.board()
                .role_at(Square::from_coords(reading.file?, reading.rank?))
        };
        let role = readings
            .first()
            .and_then(|reading| reading.role.or_else(|| standing(reading)));
        let is_stopped = readings
            .iter()
            .any(|&reading| self.aims_at(reading, step.to))
            && !self.legal_moves().iter().any(reaches);
        let obstacle = if is_stopped {
            Obstacle::ExposesKing
        } else {
            Obstacle::Unreachable {
                piece: role.map_or("piece", role_name).to_owned(),
                square,
            }
        };
        self.illegal(obstacle, |m| Some(m.role()) == role || m.to() == step.to)
    }

    fn illegal(&self, obstacle: Obstacle, is_close: impl Fn(&Move) -> bool) -> Misfit {
        let mut instead: Vec<String> = self
            .legal_moves()
            .into_iter()
            .filter(is_close)
            .map(|m| self.san(m))
            .collect();
        instead.sort();
        Misfit::Illegal(Illegal { obstacle, instead })
    }
}

/// The ways to understand a step, the likelier first. There are two when its first letter names both a
/// file and a piece.
fn readings(step: WrittenStep, named: Option<Role>, letters: Letters) -> Vec<StepReading> {
    let file = step
        .file
        .and_then(|file| File::from_char(file.to_ascii_lowercase()));
    if named.is_some() {
        return vec![StepReading {
            role: named,
            file,
            rank: step.rank,
        }];
    }
    let as_file = match step.rank {
        Some(_) => Some(StepReading {
            role: None,
            file,
            rank: step.rank,
        }),
        None if file == Some(step.to.file()) && !step.is_file_named => None,
        None => Some(StepReading {
            role: Some(Role::Pawn),
            file: file.or(Some(step.to.file())),
            rank: None,
        }),
    };
    let letter = step.file.filter(|_| !step.is_file_named);
    let as_piece = letter.and_then(|letter| letters.role(letter));
    let as_piece = as_piece.map(|role| StepReading {
        role: Some(role),
        file: None,
        rank: step.rank,
    });
    let order = if step.file.is_some_and(char::is_uppercase) {
        [as_piece, as_file]
    } else {
        [as_file, as_piece]
    };
    order.into_iter().flatten().collect()
}

impl StepReading {
    fn fits(self, candidate: Move, target: Square) -> bool {
        let (from, to) = squares(candidate);
        to == target
            && self.role.is_none_or(|role| role == candidate.role())
            && self.file.is_none_or(|file| file == from.file())
            && self.rank.is_none_or(|rank| rank == from.rank())
    }
}

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::King => "king",
        Role::Queen => "queen",
        Role::Rook => "rook",
        Role::Bishop => "bishop",
        Role::Knight => "knight",
        Role::Pawn => "pawn",
    }
}
