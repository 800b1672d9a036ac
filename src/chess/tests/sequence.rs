use super::*;
use crate::chess::NoMove;

/// The new moves and whether they are anchored. `texts` has a bar between moves.
pub(super) fn new_moves(line: &Line, texts: &str) -> Result<(String, bool), NoMove> {
    let written: Vec<Written> = texts.split('|').map(written).collect();
    line.new_moves(&written, Letters::English)
        .map(|new| (new.sans.join(" "), new.is_anchored))
}

#[test]
fn the_new_move_is_found_after_the_game_so_far() {
    let line = play(&Start::default(), "e4 e5 Nf3");
    for (texts, is_anchored) in [
        ("Nc6", false),
        ("2...Nc6", true),
        ("2. Nc6", true),
        ("Nf3|Nc6", false),
        ("2. Nf3|Nc6", true),
        ("e4|e5|Nf3|Nc6", true),
        ("1. e2-e4|e7-e5|2. 7163|Nc6", true),
        ("Nc6|b8c6", false),
        ("b8|c6", false),
    ] {
        assert_eq!(
            new_moves(&line, texts),
            Ok(("Nc6".to_owned(), is_anchored)),
            "{texts}"
        );
    }
}

#[test]
fn moves_that_are_not_the_game_so_far_play_nothing() {
    let line = play(&Start::default(), "e4 e5 Nf3");
    for texts in [
        "Nc6|d6",
        "1. d4|e5|2. Nf3|Nc6",
        "2. Nf3|Nc6|3. Bb5",
        "3. Nf3|Nc6",
        "e4|e4|e5|Nf3|Nc6",
    ] {
        assert!(
            matches!(new_moves(&line, texts), Err(NoMove::Several(_))),
            "{texts}"
        );
    }
    assert!(new_moves(&line, "1. e4|e5|2. Nf3").is_err());
}

#[test]
fn a_wrong_number_is_refused() {
    let line = play(&Start::default(), "e4 e5");
    for (text, written) in [("1. Nf3", 1), ("3. Nf3", 3), ("2... Nf3", 2)] {
        assert_eq!(new_moves(&line, text), Err(NoMove::WrongNumber { written }));
    }
}
