//! The PGN of games that do not begin as usual, read by python-chess.

use std::process::Command;

use crate::harness::{ANN, BOB, Club, leave_out};

/// Prints whether each game is Chess960, and its moves.
const READER: &str = "
import io, sys, chess.pgn
for text in sys.argv[1:]:
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors and game.board().is_valid()
    print(game.board().chess960, *[move.uci() for move in game.mainline_moves()])
";

/// `.ci/run` installs it there.
fn python(script: &str) -> Command {
    let mut command = Command::new("python3");
    command
        .env(
            "PYTHONPATH",
            concat!(env!("CARGO_MANIFEST_DIR"), "/target/python"),
        )
        .args(["-c", script]);
    command
}

#[test]
fn python_chess_reads_chess960_and_a_set_opening() {
    if !python("import chess.pgn")
        .output()
        .is_ok_and(|output| output.status.success())
    {
        return leave_out("python-chess is not installed");
    }
    for (from, start) in [
        ("960", "True"),
        ("1. e4 e5 2. f4 exf4", "False e2e4 e7e5 f2f4 e5f4"),
    ] {
        let club = Club::rehearsal("");
        club.ok(&["member", "add", "Ann Archer", ANN]);
        club.ok(&["member", "add", "Bob Baker", BOB]);
        club.ok(&[
            "event", "open", "Spring", "--format", "section", "--games", "2", "--from", from,
        ]);
        club.ok(&["event", "enter", "Spring", "Ann", "Bob"]);
        club.ok(&["event", "start", "Spring"]);
        club.ok(&["as", "Ann", "a3"]);
        let games = ["1", "2"].map(|id| club.ok(&["game", "pgn", id]));
        let output = python(READER).args(games).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let text = String::from_utf8(output.stdout).unwrap();
        let mut lines: Vec<&str> = text.lines().collect();
        lines.sort_unstable();
        assert_eq!(lines, [start, &format!("{start} a2a3")]);
    }
}
