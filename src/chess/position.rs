//! A position, with the two departures from the FIDE Laws that odds games make (K4, K5).

use serde::{Deserialize, Serialize};
use shakmaty::fen::Fen;
use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, FromSetup, Move, MoveList,
    Position as _, Role, Square,
};

use super::Side;

/// Where a game begins. The default is the ordinary starting position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub fen: Option<String>,
    /// K4: White opens with two moves.
    pub double_move: bool,
    /// K5: White may castle queenside although the a1 rook was taken off.
    pub rookless_castling: bool,
    /// E6: castling follows the rules of Chess960.
    pub is_chess960: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("{0}")]
    Fen(String),
    #[error("{0} cannot be played there")]
    Move(String),
}

impl Start {
    pub fn position(&self) -> Result<Position, BadPosition> {
        let bad = |error: &dyn std::error::Error| BadPosition::Fen(error.to_string());
        let chess = match &self.fen {
            None => Chess::default(),
            Some(fen) => {
                let fen: Fen = fen.parse().map_err(|error| bad(&error))?;
                fen.into_position(CastlingMode::from_chess960(self.is_chess960))
                    .map_err(|error| bad(&error))?
            }
        };
        Ok(Position {
            chess,
            moves_again: self.double_move,
            rookless_castling: self.rookless_castling,
        })
    }
}

/// Two positions are equal when they are the same for the purpose of repetition.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    chess: Chess,
    moves_again: bool,
    rookless_castling: bool,
}

const WHITE_LONG_CASTLE: Move = Move::Castle {
    king: Square::E1,
    rook: Square::A1,
};

impl Position {
    pub fn turn(&self) -> Side {
        self.chess.turn().into()
    }

    /// The number that the next move bears in the score.
    pub fn number(&self) -> u32 {
        self.chess.fullmoves().get()
    }

    pub fn board(&self) -> &Board {
        self.chess.board()
    }

    pub fn fen(&self) -> String {
        Fen::from_position(&self.chess, EnPassantMode::Legal).to_string()
    }

    pub fn checked_king(&self) -> Option<Square> {
        let turn = Color::from_white(self.turn() == Side::White);
        self.board().king_of(turn).filter(|_| self.is_check())
    }

    pub fn is_check(&self) -> bool {
        self.chess.is_check()
    }

    /// Whether the next move is the first of a double opening, so that the turn stays.
    pub fn moves_again(&self) -> bool {
        self.moves_again
    }

    pub fn is_chess960(&self) -> bool {
        self.chess.castles().mode().is_chess960()
    }

    /// The square that stands for a move's end. In Chess960 a king may castle without moving, so it is the rook's.
    pub fn target(&self, played: Move) -> Square {
        if self.is_chess960() {
            played.to()
        } else {
            squares(played).1
        }
    }

    pub(super) fn chess(&self) -> &Chess {
        &self.chess
    }

    pub fn legal_moves(&self) -> MoveList {
        let mut moves = self.chess.legal_moves();
        if self.can_castle_without_rook() {
            moves.push(WHITE_LONG_CASTLE);
        }
        moves
    }

    fn can_castle_without_rook(&self) -> bool {
        let board = self.board();
        let is_safe = |square| {
            board
                .attacks_to(square, Color::Black, board.occupied())
                .is_empty()
        };
        self.rookless_castling
            && self.turn() == Side::White
            && board.occupied().is_disjoint(Bitboard::from_iter([
                Square::A1,
                Square::B1,
                Square::C1,
                Square::D1,
            ]))
            && [Square::C1, Square::D1, Square::E1]
                .into_iter()
                .all(is_safe)
    }

    pub(super) fn is_rookless_castle(&self, played: Move) -> bool {
        self.rookless_castling && played == WHITE_LONG_CASTLE
    }

    /// The position after one of [`Self::legal_moves`].
    pub fn after(&self, played: Move) -> Self {
        let mut chess = self.chess.clone();
        // To shakmaty this is a king's step of two squares; as a castle it would bring a rook into being.
        chess.play_unchecked(if self.is_rookless_castle(played) {
            Move::Normal {
                role: Role::King,
                from: Square::E1,
                capture: None,
                to: Square::C1,
                promotion: None,
            }
        } else {
            played
        });
        if self.moves_again {
            let mut setup = chess.to_setup(EnPassantMode::Legal);
            setup.swap_turn();
            // A first move that gives check cannot keep the turn.
            chess = Chess::from_setup(setup, CastlingMode::Standard).unwrap_or(chess);
        }
        let king_moved = self.turn() == Side::White && played.role() == Role::King;
        Self {
            chess,
            moves_again: false,
            rookless_castling: self.rookless_castling && !king_moved,
        }
    }

    /// A legal move in English SAN, with its sign of check or mate.
    pub fn san(&self, played: Move) -> String {
        let suffix = Suffix::from_position(&self.after(played).chess);
        SanPlus {
            san: San::from_move(&self.chess, played),
            suffix,
        }
        .to_string()
    }

    /// Reads back what [`Self::san`] wrote. What people type goes through [`super::Written`].
    pub fn parse_san(&self, san: &str) -> Result<Move, BadPosition> {
        let bad = || BadPosition::Move(san.to_owned());
        let SanPlus { san, .. } = san.parse().map_err(|_| bad())?;
        if san == San::from_move(&self.chess, WHITE_LONG_CASTLE) && self.can_castle_without_rook() {
            return Ok(WHITE_LONG_CASTLE);
        }
        san.to_move(&self.chess).map_err(|_| bad())
    }
}

/// The squares that the moving piece leaves and reaches; in castling, the king's.
pub fn squares(played: Move) -> (Square, Square) {
    let from = played.from().unwrap_or(played.to());
    match played.castling_side() {
        Some(side) => (from, Square::from_coords(side.king_to_file(), from.rank())),
        None => (from, played.to()),
    }
}
