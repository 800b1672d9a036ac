//! A proposal is safe, so one is looked for wherever it may be.

use super::*;

#[test]
fn a_move_is_found_under_chat() {
    texts_propose(
        "e4",
        &[
            "Did you have a good Christmas?\n\ne4",
            "Shall I see you on Tuesday?\n\ne4",
            "Sorry I was slow, we had the grandchildren staying\ne4",
            "Sorry, been busy.\n5254",
            "Lovely day here. e4",
            "The computer has been playing up, but here is my move: e4",
        ],
    );
}

#[test]
fn a_move_is_found_above_chat() {
    texts_propose(
        "e4",
        &[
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
    texts_propose(
        "e4",
        &[
            "e4\n\nRegards,\nPat\nResign",
            "e4\n\nRegards\nPat\n\n1. d4 is best by test",
            "e4\n\nPat\nNever resign!",
            "e4\n\nPat Player\nBoard\nExample Trust",
            "e4\n\nPat\nPlay bridge online",
            "e4\n\nPat Player\nFlat B4\nLondon\nE3 2AA\nExt\n7163",
            "e4\n\nIf you are not the intended recipient,\nplease ignore it.",
        ],
    );
}

#[test]
fn a_command_is_found_inside_prose() {
    texts_propose(
        "accept",
        &[
            "I accept your offer of a draw, it was a fair fight.",
            "Oh very well, a draw it is",
        ],
    );
    texts_propose(
        "leave",
        &[
            "Please book me leave from 10 to 20 February",
            "We are away in Spain from 3 May until 17 May",
        ],
    );
    texts_propose("result", &["Hi Sue, I beat Chris tonight"]);
    texts_propose(
        "enter",
        &[
            "Please can I enter both",
            "I should like to sign up for the cup this year",
        ],
    );
    texts_propose(
        "resign",
        &[
            "My position is hopeless, so I am resigning",
            "White resigns",
            "I give up",
        ],
    );
    texts_propose(
        "e4 offer",
        &["e4, and what about a draw while we are at it"],
    );
}

#[test]
fn descriptive_notation_is_proposed() {
    texts_propose(
        "e4",
        &[
            "P-K4",
            "1. P-K4",
            "p-k4",
            "P - K4",
            "pawn to king four",
            "King's pawn to king 4",
            "I play P-K4",
        ],
    );
    texts_propose("Nf3", &["Kt-KB3", "N-KB3", "knight to king's bishop three"]);
    texts_propose("Nc3 Nf3", &["N-B3", "Kt-B3"]);
    texts_propose("b4 c4 f4", &["P-B4"]);
}

#[test]
fn dictation_is_proposed() {
    texts_propose(
        "d4",
        &[
            "Pawn to D four",
            "pawn to dee for",
            "D four",
            "Pawn 2 d4",
            "porn to d4",
        ],
    );
    texts_propose("Nc3", &["Night to see three", "knight to C 3"]);
}

#[test]
fn other_languages_letters_and_pieces_are_proposed() {
    texts_propose(
        "Nf3",
        &[
            "Sf3",
            "Cf3",
            "Jf3",
            "Springer auf f3",
            "paard naar f3",
            "cavalier en f3",
            "caballo a f3",
        ],
    );
    texts_propose("c3 Nc3", &["Pc3"]);
    texts_do("e4", &["Pe4"]);
}

#[test]
fn other_languages_commands_are_proposed() {
    texts_propose(
        "resign",
        &[
            "Ich muss leider aufgeben",
            "Ik geef op",
            "J'abandonne",
            "Me rindo",
        ],
    );
    texts_propose(
        "offer",
        &[
            "Jetzt biete ich Remis an",
            "Ik bied remise aan",
            "Je propose la nulle",
            "Ofrezco tablas",
        ],
    );
    texts_propose(
        "accept",
        &[
            "Remis ist akzeptiert",
            "Ik neem de remise aan",
            "J'accepte la nulle",
            "Acepto las tablas",
        ],
    );
    texts_propose(
        "leave",
        &[
            "Verreist vom 10. bis 20. Februar",
            "Ik ben van 10 t/m 20 februari op vakantie",
            "Je suis en congé du 1er au 12 mars",
            "Vacaciones del 10 al 20 de febrero",
        ],
    );
}

#[test]
fn what_only_looks_like_a_command_is_not_proposed() {
    texts_propose(
        "",
        &[
            "Dad is in hospital",
            "Pat Player\nLondon E4 7AB",
            "It would be for the best",
            "Back soon",
            "Born in 1948",
        ],
    );
}

#[test]
fn a_refusal_is_not_proposed_as_its_opposite() {
    texts_propose(
        "",
        &[
            "I won't resign yet",
            "Never give up",
            "I am not going to resign",
        ],
    );
    texts_propose(
        "decline",
        &[
            "I would rather play on",
            "It is too early for a draw",
            "I cannot accept a draw here",
        ],
    );
    texts_do("decline", &["Draw? No thanks"]);
}
