//! G1.

use super::*;
use crate::chess::{Claim, Natural};

#[test]
fn some_positions_end_the_game_by_themselves() {
    for (fen, sans, end) in [
        (
            "7k/8/6K1/8/8/8/8/R7 w - - 0 1",
            "Ra8#",
            Some(Natural::Checkmate),
        ),
        (
            "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1",
            "Qf7",
            Some(Natural::Stalemate),
        ),
        (
            "7k/8/8/8/8/8/r7/KN6 w - - 0 1",
            "Kxa2",
            Some(Natural::InsufficientMaterial),
        ),
        (
            "6bk/8/8/8/8/8/8/KB6 w - - 0 1",
            "",
            Some(Natural::InsufficientMaterial),
        ),
        ("5b1k/8/8/8/8/8/8/KB6 w - - 0 1", "", None),
        ("7k/8/8/8/8/8/8/KNN5 w - - 0 1", "", None),
        ("7k/8/6K1/8/8/8/8/R7 w - - 148 90", "Ra2", None),
        (
            "7k/8/6K1/8/8/8/8/R7 w - - 149 90",
            "Ra2",
            Some(Natural::SeventyFiveMoves),
        ),
        (
            "7k/8/6K1/8/8/8/8/R7 w - - 149 90",
            "Ra8#",
            Some(Natural::Checkmate),
        ),
    ] {
        assert_eq!(play(&start(fen), sans).natural_end(), end, "{fen} {sans}");
    }
}

#[test]
fn the_third_repetition_may_be_claimed_and_the_fifth_ends_the_game() {
    let after = |rounds| play(&Start::default(), &"Nf3 Nf6 Ng1 Ng8 ".repeat(rounds));
    assert_eq!(after(1).claim(), None);
    assert_eq!(after(2).claim(), Some(Claim::ThreefoldRepetition));
    assert_eq!(after(3).natural_end(), None);
    assert_eq!(after(4).natural_end(), Some(Natural::FivefoldRepetition));
}

#[test]
fn a_position_is_the_same_only_with_the_same_rights() {
    for (sans, count) in [
        ("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6", 1),
        ("e4 Nf6 e5 d5 Nf3 Nc6 Ng1 Nb8", 1),
        // No pawn could have taken e4 in passing.
        ("e4 Nf6 Nf3 Ng8 Ng1", 2),
    ] {
        assert_eq!(play(&Start::default(), sans).repetitions(), count, "{sans}");
    }
}

#[test]
fn fifty_quiet_moves_may_be_claimed() {
    let start = start("7k/8/8/8/8/8/P7/KR6 w - - 99 70");
    assert_eq!(play(&start, "").claim(), None);
    assert_eq!(play(&start, "Rb2").claim(), Some(Claim::FiftyMoves));
    assert_eq!(play(&start, "a3").claim(), None);
}
