use super::odds::{rookless, two_moves};
use super::*;
use crate::chess::pgn::{Record, write};

fn written_pgn(start: &Start, sans: &str, result: &str) -> String {
    write(
        &[("White", "Ann".to_owned()), ("Result", String::new())],
        &play(start, sans),
        &[],
        result,
    )
}

#[test]
fn a_name_cannot_leave_its_tag() {
    let text = write(
        &[("White", "A \"B\" \\\r\n[Result \"1-0\"]".to_owned())],
        &play(&Start::default(), "e4"),
        &[],
        "*",
    );
    assert_eq!(
        text,
        "[White \"A \\\"B\\\" \\\\  [Result \\\"1-0\\\"]\"]\n\n1. e4 *\n\n"
    );
}

#[test]
fn a_long_game_is_wrapped_and_reads_back() {
    let sans = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4 c6 cxb5 axb5 Nc3 Bb7";
    let text = written_pgn(&Start::default(), sans, "1/2-1/2");
    assert!(
        text.lines().all(|line| line.len() < 80) && !text.contains("FEN"),
        "{text}"
    );
    assert_eq!(Record::read(text.as_bytes()).unwrap().moves.join(" "), sans);
}

#[test]
fn another_start_is_given_as_a_fen() {
    assert_eq!(
        written_pgn(&start("4k3/8/8/8/8/8/8/4K2R b K - 0 9"), "Kd7 O-O", "1-0"),
        r#"[White "Ann"]
[Result "1-0"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/4K2R b K - 0 9"]

9... Kd7 10. O-O 1-0

"#
    );
}

#[test]
fn a_double_opening_starts_after_its_first_move() {
    assert_eq!(
        written_pgn(&two_moves(), "e4 d4 e6", "*"),
        r#"[White "Ann"]
[Result "*"]
[SetUp "1"]
[FEN "rnbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1"]

{White opened with two moves, the first of them e4} 1. d4 e6 *

"#
    );
}

#[test]
fn castling_without_the_rook_begins_a_second_record() {
    assert_eq!(
        written_pgn(
            &rookless("4k3/8/8/8/8/8/8/4K2R w K - 0 9"),
            "Rh2 Ke7 O-O-O Ke6",
            "1-0"
        ),
        r#"[White "Ann"]
[Result "*"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 9"]

9. Rh2 Ke7 {10. O-O-O follows, without the rook; the game goes on in the next
record} *

[White "Ann"]
[Result "1-0"]
[SetUp "1"]
[FEN "8/4k3/8/8/8/8/7R/2K5 b - - 3 10"]

{Continued after 10. O-O-O, played without the rook} 10... Ke6 1-0

"#
    );
}

#[test]
fn only_the_main_line_of_a_single_game_is_read() {
    assert_eq!(
        Record::read(b"1. e4! {or d4} (1. c4 c5) e5 $1 *")
            .unwrap()
            .moves,
        ["e4", "e5"]
    );
    assert!(Record::read(b"1. e4 *\n\n[Event \"?\"]\n\n1. d4 *\n").is_none());
    assert!(Record::read(b"").is_none());
}
