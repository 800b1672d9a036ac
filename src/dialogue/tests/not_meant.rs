//! Words that look like commands. They are asked about, or left alone.

use super::*;

#[test]
fn a_move_inside_a_sentence_is_not_played() {
    texts_do_nothing(&[
        "I nearly played e4",
        "How about e4?",
        "e4?",
        "e4 is tempting",
        "e4 Tomorrow",
        "e4 - too risky",
        "e4, I suppose",
        "e4 - is that how I do it?",
        "e4. Sorry, no.",
        "I'll play e4, once I have checked it",
        "Pawn on e4",
        "Sorry about e4",
        "I wondered about 1. e4",
        "Last time I regretted 1. e4",
        "The book gives 1. e4",
        "Sorry about 1. e4",
    ]);
}

#[test]
fn an_announcement_may_be_no_decision() {
    texts_do_nothing(&[
        "Every time I play e4, I lose.",
        "Before I play e4, a question",
        "If he agrees, my move is e4",
        "Against Sam I play e4",
        "In the game against the computer, my move is e4",
        "On Monday I will play\ne4",
        "Then I will play e4",
        "My wife asked what I usually open with. e4.",
    ]);
}

#[test]
fn the_opponents_move_may_be_the_subject() {
    texts_do_nothing(&[
        "Nice move, e4!",
        "Thank you for your move, e4",
        "Your move: e4",
        "Thank you for your move:\ne4",
        "You played:\ne4",
    ]);
}

#[test]
fn two_moves_are_no_move() {
    texts_do_nothing(&[
        "e4 or d4",
        "e4\nd4",
        "e4\nCheers\nd4",
        "e4\n\nI nearly played d4",
        "1. e4 e5 2. Nf3",
        "2. e4",
        "Nxf3",
    ]);
}

#[test]
fn a_sentence_may_run_over_its_line() {
    texts_do_nothing(&[
        "I was thinking about\n\ne4",
        "I won't play\ne4",
        "I dont want to play\ne4",
        "Possible moves\ne4",
        "I will probably go\ne4",
        "Dad is in ward\nB4\nif you want to visit.",
        "I am leaning towards\ne4",
        "The book gives:\n\n1. e4",
        "Do I write it like this?\ne4",
        "If you go there,\ne4",
        "I have been looking at the position for a long time now and the move I like\ne4\nneeds more thought.",
        "e4\nbut I need another day",
        "e4\nWould be a mistake",
        "Please ring me on extension\n5254",
        "Win, lose or\ndraw",
        "When is the cup\nDraw",
        "Draw\nyour own conclusions",
    ]);
}

#[test]
fn a_move_may_be_taken_back_in_the_same_mail() {
    texts_do_nothing(&[
        "e4\n\nPlease don't play it yet",
        "e4\n\nSorry, wrong game",
        "e4\n\nWould that be legal?",
        "e4\n\nActually make that D4",
        "e4\n\nRegards\nPat\n\nSorry, make that d4",
        "e4. Let me sleep on it.",
        "e4\n(not really)",
        "e4\nNo",
        "e4\n?",
        "I haven't decided yet.\ne4",
    ]);
}

#[test]
fn the_word_resign_is_not_a_resignation() {
    texts_do_nothing(&[
        "I won't resign yet",
        "Should I resign?",
        "Resign? Never!",
        "Resign\nNever!",
        "He told me to\nresign",
        "I resign myself to a long game",
        "I resign\nfrom the committee",
        "I wish to step down as treasurer.\n\nI resign.",
        "If you take my queen,\nI resign",
        "I resign\n\nOnly if you find the mate",
        "I resign\n\nI mean the game against Ann",
        "Hi Tom, please resign",
        "Time for you to give up!\nResign!",
        "Thanks\n\nPat\nResign",
        "e4\nI resign",
    ]);
}

#[test]
fn a_signature_alone_does_nothing() {
    texts_do_nothing(&[
        "Will reply soon.\n\nPat Player\nE4 7AB",
        "Will reply soon.\n\nPat Player\nChingford\nE4",
        "Will reply soon.\n\nPat\n\n\"1. e4\"\n- a wise man",
        "Regards, Pat\n1. e4!",
        "Postcode: E4",
        "A4 paper is fine",
        "b4 i move, a question",
    ]);
}

#[test]
fn an_out_of_office_text_books_no_leave() {
    texts_do_nothing(&[
        "Thanks for your message.\nOn holiday from 3rd May until 17th May.\nFor urgent matters please contact Jane.",
        "I am away and will reply on my return.\n\nHoliday 3 May to 17 May",
        "Leave it with me",
    ]);
}

#[test]
fn no_list_of_phrases_is_needed_to_hold_a_move_back() {
    texts_do_nothing(&[
        "e4\nThat's only pencilled in, mind.",
        "Parked in bay\nG3",
        "e4\nHalt, nein, bitte noch nicht ausführen!",
        "e4\nまだです",
        "I resign\nJust pulling your leg.",
        "Tom says:\ne4",
        "[quote]\ne4\n[/quote]",
        "e4\nplay it tomorrow",
        "e4\nchallenge Derek first",
        "e4\nleave from Easter",
        "e4\nTomorrow",
        "e4\n-----\nnot really",
    ]);
}

#[test]
fn signs_count_as_words() {
    texts_do_nothing(&[
        "e4 😜",
        "e4 ;)",
        "I resign :-)",
        "I resign 😂",
        "~resign~",
        "r̶e̶s̶i̶g̶n̶",
        "e4 ¿",
        "e4 ❌",
        "Ooo, nice move",
    ]);
}

#[test]
fn known_words_in_the_wrong_order_do_nothing() {
    texts_do_nothing(&[
        "Tom resigns",
        "Tom e4",
        "Love e4",
        "Resign, Tom",
        "Hi Ann\ne4",
        "e4\ngame 2",
        "My move is\nresign",
        "e4 if e5 then Nf3",
        "e4\nif e5 then Nf3\nresign",
        "say I was thinking of\ne4",
        "Please give 3 days",
        "si e4",
    ]);
}

#[test]
fn a_resignation_that_names_nobody_may_be_advice() {
    texts_do_nothing(&[
        "Your move Tom. Resign!",
        "Your turn.\nResign",
        "Dear Tom,\nResign!",
        "Tom Taylor\nresigns",
        "Resign! Tom",
        "say Your position is hopeless.\nResign.",
    ]);
    texts_do(
        "resign",
        &[
            "Dear Tom,\n\nresign\n\nPat",
            "Tom: resign",
            "Nice move Tom. I resign",
        ],
    );
    texts_do("say resign", &["say Well played.\nresign"]);
}

#[test]
fn a_word_of_assent_answers_only_a_question() {
    texts_do_nothing(&["Go ahead", "Sure", "Cancel", "Klopt"]);
}
