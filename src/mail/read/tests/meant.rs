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
    texts_do("Nf3", &["1.\u{a0}Nf3", "\u{feff}N\u{200b}f3\u{200e}", "♘\u{fe0f}f3", "Ｎｆ３", "Ng1–f3", "Nf3…"]);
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
            "Dear Sir,\n\ne4\n\nYours faithfully,\nJ. R. Player",
            "hi tom\n\ne4\n\npat x",
            "HELLO TOM MY MOVE IS E4 REGARDS PAT",
            "Hello Tom, e4 please. Thanks, Pat",
            "Tom, e4",
            "Cheers Tom\n\ne4",
            "Hi Tom\nHappy New Year\ne4",
            "e4 Pat Player",
            "e4 kind regards pat",
            "Lieber Hans, mein Zug ist e4. Viele Grüße, Peter",
            "Bonjour Jean,\n\nJe joue e4.\n\nAmicalement,\nPierre",
            "Hola Juan, mi jugada es e4. Un saludo",
            "Beste Jan,\nMijn zet is e4\nMet vriendelijke groet,\nPiet",
        ],
    );
}

#[test]
fn chat_before_a_move_does_not_stop_it() {
    texts_do(
        "e4",
        &[
            "Hope you are well\ne4",
            "Did you have a good Christmas?\n\ne4",
            "Shall I see you on Tuesday?\n\ne4",
            "Sorry I was slow, we had the grandchildren staying\ne4",
            "Sorry, been busy.\n5254",
            "Happy New Year! e4",
            "Apologies for the late reply - e4",
            "Lovely day here. e4",
            "After a lot of thought I play e4",
            "The computer has been playing up, but here is my move: e4",
        ],
    );
}

#[test]
fn chat_after_a_move_does_not_stop_it() {
    texts_do(
        "e4",
        &[
            "e4, good luck",
            "e4 and good luck",
            "e4 of course",
            "e4\nuntil next time",
            "e4 hope you are well",
            "e4 - sorry I couldn't reply sooner",
            "e4. We were at the seaside last week.",
            "e4 (king's pawn)",
            "e4\n\nI have been out of the office all week.",
            "e4\n\nI don't play much these days, so go easy on me!",
            "e4\n\nIs it possible to get a lift on Tuesday?",
            "e4\n\nI'm away next week but will have my iPad.",
            "e4\n\nNo, we stayed at home this year.",
            "Yes, I had a lovely time.\n\ne4",
        ],
    );
}

#[test]
fn a_signature_adds_nothing() {
    texts_do(
        "e4",
        &[
            "e4\n-- \nPat\nresign",
            "e4\n\nRegards,\nPat\nResign",
            "e4\n\nRegards\nPat\n\n1. d4 is best by test",
            "e4\n\nPat\nNever resign!",
            "e4\n\nPat Player\nBoard\nExample Trust",
            "e4\n\nPat\nPlay Bridge Online",
            "e4\n\nPat Player\nFlat B4\nLondon\nE3 2AA\nExt\n7163",
            "e4\n\nIf you are not the intended recipient,\nplease ignore it.",
        ],
    );
}

#[test]
fn a_draw_may_be_offered_with_the_move() {
    texts_do("e4 draw", &["e4 draw?", "e4\nDraw?"]);
    texts_do("e4 offer", &["e4 and I offer a draw", "e4 (draw offered)", "e4 (=)"]);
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
            "Dear Tom,\n\nMy position is hopeless.\n\nI resign.\n\nBest wishes,\nPat",
            "I resign\n\nYou were much too strong.",
            "I resign\n\nPat Player\nClub Secretary",
        ],
    );
}
