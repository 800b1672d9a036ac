//! K4 and K5.

use super::sequence::new_moves;
use super::*;
use crate::chess::Side;

pub(super) fn two_moves() -> Start {
    Start {
        double_move: true,
        ..start("rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
    }
}

pub(super) fn rookless(fen: &str) -> Start {
    Start {
        rookless_castling: true,
        ..start(fen)
    }
}

#[test]
fn white_moves_twice_and_only_at_the_start() {
    let turn = |sans| play(&two_moves(), sans).position().turn();
    assert_eq!(
        [
            turn("e4"),
            turn("e4 d4"),
            turn("e4 d4 e6"),
            turn("e4 d4 e6 Nf3")
        ],
        [Side::White, Side::Black].repeat(2)[..]
    );
    assert_eq!(
        play(&two_moves(), "e4 d4 e6 Nf3").score(),
        ["1. e4 d4 e6", "2. Nf3"]
    );
    assert!(play(&two_moves(), "e4 Qh5+").position().is_check());
    assert!(Line::replay(&Start::default(), ["e4", "d4"]).is_err());
}

#[test]
fn the_two_moves_come_together_or_apart() {
    let sans = |played, texts| {
        new_moves(&play(&two_moves(), played), texts)
            .map(|(sans, _)| sans)
            .ok()
    };
    assert_eq!(sans("", "1. e4|d4").as_deref(), Some("e4 d4"));
    assert_eq!(sans("", "e4|e5").as_deref(), Some("e4 e5"));
    assert_eq!(sans("", "e4").as_deref(), Some("e4"));
    assert_eq!(sans("e4", "d4").as_deref(), Some("d4"));
    assert_eq!(sans("e4", "1. e4|d4").as_deref(), Some("d4"));
    assert_eq!(sans("", "e4|d4|c4"), None);
    assert_eq!(sans("", "e4|Nf6"), None);
    assert_eq!(sans("e4", "d4|c4"), None);
}

/// `e3 e4` is the pawn's two steps, and `e2 e4` the two squares of one.
#[test]
fn two_squares_are_one_move_only_if_the_first_is_no_move() {
    let line = play(&two_moves(), "");
    assert_eq!(new_moves(&line, "e3|e4").unwrap().0, "e3 e4");
    assert_eq!(new_moves(&line, "e2|e4").unwrap().0, "e4");
}

#[test]
fn castling_without_the_rook_has_each_of_its_conditions() {
    for (ranks, sans, is_allowed) in [
        ("6k1/8/8/8/8/8/8/4K2R", "", true),
        ("6k1/8/8/8/8/8/8/4K2R", "Rh2 Kg7", true),
        ("6k1/8/8/8/8/8/8/4K2R", "Ke2 Kg7 Ke1 Kg8", false),
        ("r5k1/8/8/8/8/8/8/4K2R", "", true),
        ("1r4k1/8/8/8/8/8/8/4K2R", "", true),
        ("2r3k1/8/8/8/8/8/8/4K2R", "", false),
        ("3r2k1/8/8/8/8/8/8/4K2R", "", false),
        ("4r1k1/8/8/8/8/8/8/4K2R", "", false),
        ("6k1/8/8/8/8/8/8/R3K2R", "", false),
        ("6k1/8/8/8/8/8/8/n3K2R", "", false),
        ("6k1/8/8/8/8/8/8/1N2K2R", "", false),
        ("6k1/8/8/8/8/8/8/2B1K2R", "", false),
        ("6k1/8/8/8/8/8/8/3QK2R", "", false),
        ("6k1/8/8/8/8/8/8/3QK2R", "Qd2 Kg7", true),
    ] {
        let line = play(&rookless(&format!("{ranks} w K - 0 9")), sans);
        let expected = if is_allowed { "O-O-O" } else { "CannotCastle" };
        assert_eq!(
            outcome(line.position(), "0-0-0", Letters::English),
            expected,
            "{ranks} {sans}"
        );
    }
}

#[test]
fn the_king_goes_to_c1_and_no_rook_appears() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 9";
    let line = play(&rookless(fen), "O-O-O");
    assert_eq!(line.position().fen(), "4k3/8/8/8/8/8/8/2K4R b - - 1 9");
    assert_eq!(
        outcome(line.position(), "O-O-O", Letters::English),
        "CannotCastle"
    );
    assert_eq!(
        outcome(&position(fen), "O-O-O", Letters::English),
        "CannotCastle"
    );
    assert_eq!(
        outcome(&rookless(fen).position().unwrap(), "e1c1", Letters::English),
        "O-O-O"
    );
}
