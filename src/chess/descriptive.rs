//! Descriptive notation: `P-K4`, `Kt-KB3`, `PxP`. It names squares from the mover's side of the board.

use regex::regex;
use shakmaty::{Bitboard, File, Move, Rank, Role};

use super::Side;
use super::position::squares;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Descriptive {
    piece: NamedPiece,
    target: MoveTarget,
    promotion: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NamedPiece {
    role: Role,
    /// Where it may stand. Only a pawn's name tells that, since the king's rook can be anywhere by now.
    files: Bitboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MoveTarget {
    Square { files: Bitboard, rank: Rank },
    Capture(NamedPiece),
}

impl Descriptive {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text
            .to_ascii_uppercase()
            .replace(' ', "")
            .replace("KT", "N");
        let notation = regex!(
            r"(?x)^(?<from>[KQ]?[RNB]?)??(?<piece>[KQRBNP])
              (?: -?(?<file>[KQ]?[RNB]|[KQ])(?<rank>[1-8]) | X(?<standing>[KQ]?[RNB]?)??(?<taken>[QRBNP]) )
              (?:[=/(](?<promotion>[QRBN])\)?)? (?:E\.?P)? (?:CH|CHECK|MATE|\+)?$"
        );
        let found = notation.captures(&text)?;
        let group = |name| found.name(name).map_or("", |group| group.as_str());
        let role = |name| group(name).chars().next().and_then(Role::from_char);
        let piece = |role, name| NamedPiece {
            role,
            files: if role == Role::Pawn {
                files(name)
            } else {
                Bitboard::FULL
            },
        };
        let target = match role("taken") {
            Some(taken) => MoveTarget::Capture(piece(taken, group("standing"))),
            None => MoveTarget::Square {
                files: files(group("file")),
                rank: Rank::from_char(group("rank").chars().next()?)?,
            },
        };
        Some(Self {
            piece: piece(role("piece")?, group("from")),
            target,
            promotion: role("promotion"),
        })
    }

    pub fn fits(self, candidate: Move, mover: Side) -> bool {
        let (from, to) = squares(candidate);
        let reaches_target = match self.target {
            MoveTarget::Square { files, rank } => {
                files.contains(to)
                    && to.rank()
                        == if mover == Side::White {
                            rank
                        } else {
                            rank.flip_vertical()
                        }
            }
            MoveTarget::Capture(taken) => {
                candidate.capture() == Some(taken.role) && taken.files.contains(to)
            }
        };
        reaches_target
            && candidate.role() == self.piece.role
            && self.piece.files.contains(from)
            && self
                .promotion
                .is_none_or(|role| candidate.promotion() == Some(role))
    }
}

/// `KB` is the f-file, and `B` is that or the c-file.
fn files(name: &str) -> Bitboard {
    const NAMES: [&str; 8] = ["QR", "QN", "QB", "Q", "K", "KB", "KN", "KR"];
    let mut files = Bitboard::EMPTY;
    for (file, own) in File::ALL.into_iter().zip(NAMES) {
        if own.ends_with(name) {
            files |= Bitboard::from_file(file);
        }
    }
    files
}
