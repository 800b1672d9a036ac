//! K2 and K3: the odds that a difference in rating gives.

use serde::{Deserialize, Serialize};
use shakmaty::{Board, Square};

use crate::chess::Start;
use crate::club::{Date, Member, RatingKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WhiteIs {
    /// Named first in the draw.
    First,
    Lower,
    Higher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub white: WhiteIs,
    pub taken_off: &'static [Square],
    pub double_move: bool,
}

/// One for each hundred points.
const BANDS: [Band; 10] = {
    use Square::{A1, B1, D1, F7};
    use WhiteIs::{First, Higher, Lower};
    const fn band(white: WhiteIs, taken_off: &'static [Square], double_move: bool) -> Band {
        Band {
            white,
            taken_off,
            double_move,
        }
    }
    [
        band(First, &[], false),
        band(Lower, &[], false),
        band(Lower, &[], true),
        band(Lower, &[F7], false),
        band(Lower, &[F7], true),
        band(Higher, &[B1], false),
        band(Higher, &[A1], false),
        band(Higher, &[D1], false),
        band(Higher, &[B1, D1], false),
        band(Higher, &[A1, D1], false),
    ]
};

impl Band {
    pub fn between(one: u16, other: u16) -> Self {
        BANDS[usize::from(one.abs_diff(other) / 100).min(BANDS.len() - 1)]
    }

    pub fn fen(self) -> String {
        let mut board = Board::default();
        self.taken_off
            .iter()
            .for_each(|&square| board.discard_piece_at(square));
        format!(
            "{board} w {} - 0 1",
            if self.lacks_rook() { "Kkq" } else { "KQkq" }
        )
    }

    /// K5.
    pub fn lacks_rook(self) -> bool {
        self.taken_off.contains(&Square::A1)
    }

    pub fn start(self) -> Start {
        Start {
            is_chess960: false,
            fen: (!self.taken_off.is_empty()).then(|| self.fen()),
            double_move: self.double_move,
            rookless_castling: self.lacks_rook(),
        }
    }
}

/// The rating that a handicap rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingUsed {
    pub value: u16,
    /// Its kind and month; none for an organiser's estimate.
    pub source: Option<(RatingKind, Date)>,
}

impl RatingUsed {
    /// K2.
    pub fn of(member: &Member, estimate: Option<u16>) -> Option<Self> {
        let listed = member
            .ratings
            .first_key_value()
            .map(|(&kind, rating)| Self {
                value: rating.value,
                source: Some((kind, rating.month)),
            });
        listed.or(estimate.map(|value| Self {
            value,
            source: None,
        }))
    }
}

/// Both players' ratings, in the order of the draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap(pub [RatingUsed; 2]);

impl Handicap {
    pub fn band(self) -> Band {
        Band::between(self.0[0].value, self.0[1].value)
    }

    /// Which of the two has White; none where the band leaves that to the draw.
    pub fn white(self) -> Option<usize> {
        let lower = usize::from(self.0[1].value < self.0[0].value);
        match self.band().white {
            WhiteIs::First => None,
            WhiteIs::Lower => Some(lower),
            WhiteIs::Higher => Some(1 - lower),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::{MemberId, Rating};

    #[test]
    fn k3_both_edges_of_every_band() {
        let expected = [
            "First 1 pppppppp RNBQKBNR KQkq",
            "Lower 1 pppppppp RNBQKBNR KQkq",
            "Lower 2 pppppppp RNBQKBNR KQkq",
            "Lower 1 ppppp1pp RNBQKBNR KQkq",
            "Lower 2 ppppp1pp RNBQKBNR KQkq",
            "Higher 1 pppppppp R1BQKBNR KQkq",
            "Higher 1 pppppppp 1NBQKBNR Kkq",
            "Higher 1 pppppppp RNB1KBNR KQkq",
            "Higher 1 pppppppp R1B1KBNR KQkq",
            "Higher 1 pppppppp 1NB1KBNR Kkq",
        ];
        for (low, expected) in (0..).step_by(100).zip(expected) {
            for difference in [low, if low == 900 { 2000 } else { low + 99 }] {
                for band in [
                    Band::between(1000, 1000 + difference),
                    Band::between(1000 + difference, 1000),
                ] {
                    let fen = band.start().position().unwrap().fen();
                    let parts: Vec<&str> = fen.split(['/', ' ']).collect();
                    assert_eq!(
                        format!(
                            "{:?} {} {} {} {}",
                            band.white,
                            1 + u8::from(band.double_move),
                            parts[1],
                            parts[7],
                            parts[9]
                        ),
                        expected
                    );
                    assert_eq!(band.start().rookless_castling, low == 600 || low == 900);
                }
            }
        }
    }

    #[test]
    fn k2_each_kind_of_rating_gives_way_to_the_one_before() {
        let mut member = Member::new(MemberId(1), "Ann".parse().unwrap());
        assert_eq!(RatingUsed::of(&member, None), None);
        assert_eq!(
            RatingUsed::of(&member, Some(900)),
            Some(RatingUsed {
                value: 900,
                source: None
            })
        );
        for (value, kind) in (1000..).zip([
            RatingKind::Online,
            RatingKind::Rapid,
            RatingKind::Provisional,
            RatingKind::Standard,
        ]) {
            member.ratings.insert(
                kind,
                Rating {
                    value,
                    month: Date::default(),
                },
            );
            assert_eq!(
                RatingUsed::of(&member, Some(900)),
                Some(RatingUsed {
                    value,
                    source: Some((kind, Date::default()))
                })
            );
        }
    }
}
