//! Ordinary moves in ordinary mail, which are played with no question.

use super::*;

#[test]
fn a_move_may_be_dressed_up() {
    texts_do(
        "Nf3",
        &[
            "Nf3",
            "1. Nf3",
            "Nf3!",
            "Nf3.",
            "*Nf3*",
            "“Nf3”",
            "[Nf3]",
            "- Nf3",
            "nf3",
            "N f 3",
            "g1 f3",
            "g1 -> f3",
            "7163",
            "♘f3",
            "knight to f3",
            "Nf3 (g1-f3)",
            "Nf3 :-)",
            "Nf3😀",
        ],
    );
}

#[test]
fn what_keyboards_do_is_undone() {
    texts_do(
        "Nf3",
        &[
            "1.\u{a0}Nf3",
            "\u{feff}N\u{200b}f3\u{200e}",
            "♘\u{fe0f}f3",
            "Ｎｆ３",
            "Ng1–f3",
            "Nf3…",
        ],
    );
    texts_do("e4", &["\u{435}4", "\u{415}2—\u{415}4"]);
}

#[test]
fn a_move_may_be_announced() {
    texts_do(
        "e4",
        &[
            "I play e4",
            "My move is e4",
            "My move is...e4",
            "Move 1: e4",
            "I'll open with e4",
            "I think I'll play e4",
            "I have decided to play e4.",
            "Please move my pawn from e2 to e4",
            "Here is my move:\n\ne4",
            "I'd like to play the following move:\ne4",
            "First move:\ne4",
            "Hier mein Zug:\ne4",
            "Opening with e4",
            "e4 is my first move.",
            "My move for game 17 is e4",
        ],
    );
}

#[test]
fn greetings_and_names_are_passed_over() {
    texts_do(
        "e4",
        &[
            "Dear Sir,\n\ne4\n\nYours faithfully,\n(Mrs) P. Player",
            "Tom - e4 - Pat",
            "Hope you are well\ne4",
            "Happy New Year! e4",
            "Apologies for the late reply - e4",
            "After a lot of thought I play e4",
            "e4 and good luck",
            "Thank you for your move. e4",
            "e4\nPat\nSent from my iPhone",
            "Ciao Tom,\ne4\nInviato da iPhone",
            "hi tom\n\ne4\n\npat x",
            "HELLO TOM MY MOVE IS E4 REGARDS PAT",
            "Hello Tom, e4 please. Thanks, Pat",
            "Tom, e4",
            "Cheers Tom\n\ne4",
            "Hi Tom\nHappy New Year\ne4",
            "e4 Pat Player",
            "e4 kind regards pat",
            "Lieber Tom, mein Zug ist e4. Viele Grüße, Pat",
            "Bonjour Tom,\n\nJe joue e4.\n\nAmicalement,\nPat",
            "Hola Tom, mi jugada es e4. Un saludo",
            "Beste Tom,\nMijn zet is e4\nMet vriendelijke groet,\nPat",
        ],
    );
}

#[test]
fn a_draw_may_be_offered_with_the_move() {
    texts_do("e4 draw", &["e4 draw?", "e4\nDraw?"]);
    texts_do(
        "e4 offer",
        &["e4 and I offer a draw", "e4 (draw offered)", "e4 (=)"],
    );
}

#[test]
fn a_resignation_may_be_gracious() {
    texts_do(
        "resign",
        &[
            "I resign",
            "Resigns.",
            "I resign. Well played!",
            "Congratulations Tom, I resign. Thanks for the game.",
            "Dear Tom,\n\nI resign.\n\nBest wishes,\nPat",
            "23. Resigns\n0-1",
        ],
    );
}
