//! Conditional moves.

use super::*;
use crate::club::{Format, GameId, Play, RatingKind, TournamentKind};
use crate::dialogue::{Answer, Query};
use crate::intent::{CompetitionInstruction, Instruction, MemberEdit};

/// 1. e4 e5, and Ann is to move.
fn begun() -> TestClub {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.play(1, "e4 e5");
    club
}

impl TestClub {
    fn history(&self) -> String {
        let Answer::History { entries, .. } = self.query(&Query::GameHistory(GameId(1))) else {
            panic!("no history")
        };
        entries.into_iter().map(|entry| entry.text + "\n").collect()
    }
}

#[test]
fn a_line_is_played_as_far_as_the_opponent_follows_it() {
    let mut club = begun();
    let sent = club.reply(ANN, "Nf3\nif Nc6 then Bb5 a6 Ba4\nif d6 then d4");
    sent.are("Ann receipt, Bob your-move")
        .to(ANN)
        .says("if 2... Nc6 then 3. Bb5 a6 4. Ba4")
        .says("if 2... d6 then 3. d4");
    club.wait("2d");
    let sent = club.reply(BOB, "Nc6");
    sent.are("Bob your-move, Ann moved")
        .to(BOB)
        .says("Ann Archer played 3. Bb5. It is your move.")
        .says("2... Nc6 and 3. Bb5");
    sent.to(ANN)
        .says("You played 3. Bb5")
        .says("if 3... a6 then 4. Ba4")
        .omits("d4");
    assert_eq!(club.game(1).time_left.white, span("30d"));
    club.reply(BOB, "Nf6")
        .are("Bob receipt, Ann your-move")
        .to(ANN)
        .omits("conditional");
    assert_eq!(club.score(), "e4 e5 Nf3 Nc6 Bb5 Nf6");
}

#[test]
fn a_run_of_both_sides_lines_gives_each_player_one_mail() {
    let mut club = begun();
    club.reply(ANN, "Nf3, if Nc6 then Bb5 a6 Ba4 Nf6 O-O");
    let sent = club.reply(BOB, "Nc6\nif Bb5 then a6 Ba4 b5");
    sent.are("Bob receipt, Ann your-move");
    for reader in [ANN, BOB] {
        sent.to(reader)
            .says("2... Nc6, 3. Bb5, 3... a6, 4. Ba4 and 4... b5");
    }
}

#[test]
fn lines_are_secret_from_the_opponent_and_from_organisers_until_the_end() {
    let mut club = begun();
    club.reply(ANN, "Nf3\nif Nc6 then Bb5");
    club.reply(ANN, "if d6 then Bc4").are("Ann receipt");
    club.reply(BOB, "conditionals")
        .are("Bob board")
        .to(BOB)
        .says("You have no conditional moves");
    club.reply(BOB, "pgn");
    club.write(BOB, "Nc6").are("Bob question");
    assert!(
        club.archive
            .iter()
            .filter(|mail| mail.to == BOB)
            .all(|mail| !mail.prose().contains("Bc4") && !mail.prose().contains("3. Bb5"))
    );
    assert!(
        !club.history().contains("Bb5")
            && club
                .history()
                .contains("Nf3\n(secret until the game is over)")
    );
    club.reply(ANN, "resign");
    assert!(club.history().contains("if Nc6 then Bb5"));
}

#[test]
fn lines_can_be_listed_replaced_and_cleared() {
    let mut club = begun();
    let your_move = club.last(ANN);
    club.reply(ANN, "Nf3");
    club.reply_to(&your_move, "if Nc6 then Bb5\nif Nf6 then Nxe5")
        .are("Ann receipt");
    club.reply(ANN, "If 2... Nc6 3. Bc4").are("Ann receipt");
    club.reply(ANN, "conditionals")
        .are("Ann board")
        .to(ANN)
        .says("then 3. Bc4")
        .says("then 3. Nxe5")
        .omits("Bb5");
    club.reply(ANN, "clear conditionals").are("Ann receipt");
    club.reply(BOB, "Nc6").are("Bob receipt, Ann your-move");
}

#[test]
fn a_faulty_line_never_spoils_the_move_above_it_and_is_never_played() {
    for (line, reason) in [
        ("if Nc6 then Bb6", "Bb6 is not a legal move for White"),
        ("if Nc5 then Bb5", "Nc5 is not a legal move for Black"),
        ("if Nc6 then Bb5 a6", "ends with one of yours"),
        ("if Nc6 Bb5 then a6 Ba4", "ends with one of yours"),
        (
            "if 3... Nc6 then Bb5",
            "number of the move Nc6 does not fit",
        ),
        ("if Nc6 then Bb5\nif Nc6 then Bc4", "neither is kept"),
    ] {
        let mut club = begun();
        club.reply(ANN, &format!("Nf3\n\n{line}"))
            .are("Ann receipt, Bob your-move, Ann refused")
            .to(ANN)
            .says(reason);
        club.reply(BOB, "Nc6");
        assert_eq!(club.score(), "e4 e5 Nf3 Nc6", "{line}");
    }
}

#[test]
fn a_line_that_is_not_understood_is_named_and_never_kept() {
    for line in [
        "if Nc6 then Bb5 looks strong",
        "if Nc6 then Bb5 or Bc4",
        "if Nc6 then I resign",
        "if Nc6 or d6 then Bb5",
        "if any then Bb5",
        "if Nc9 then Bb5",
        "if Nc6",
    ] {
        let mut club = begun();
        let sent = club.reply(ANN, &format!("Nf3\n\n{line}"));
        sent.are("Ann question")
            .to(ANN)
            .says("Do you want to play 2. Nf3 in game 1")
            .says(line);
        club.reply(ANN, "yes");
        club.reply_to(&club.last(BOB), "Nc6");
        assert_eq!(
            (club.score().as_str(), club.game(1).end),
            ("e4 e5 Nf3 Nc6", None),
            "{line}"
        );
    }
}

#[test]
fn a_line_that_a_client_has_wrapped_is_read_whole() {
    let mut club = begun();
    let line = "if Nc6 then Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5\nd4 Qc7 Nbd2";
    club.reply(ANN, &format!("Nf3\n{line}\nif d6 then\nd4"))
        .are("Ann receipt, Bob your-move")
        .to(ANN)
        .says("12. Nbd2")
        .says("then 3. d4");
}

#[test]
fn a_line_that_its_writer_broke_is_read_whole() {
    let mut club = begun();
    let sent = club.reply(ANN, "Nf3\nif d6\nthen d4\nif Nc6 then Bb5 a6\nBa4");
    sent.are("Ann receipt, Bob your-move")
        .to(ANN)
        .says("then 3. d4")
        .says("4. Ba4");
}

#[test]
fn a_faulty_line_is_as_secret_as_a_sound_one() {
    let mut club = begun();
    club.reply(ANN, "Nf3");
    club.reply(ANN, "if Nc6 or d6 then Bb5").are("Ann refused");
    assert!(!club.history().contains("Bb5"));
}

#[test]
fn a_reply_that_was_held_back_does_not_outlive_the_games_end() {
    let mut club = begun();
    club.reply(ANN, "Nf3\nif Nc6 then Bb5");
    club.reply(BOB, "Nc6\noffer draw");
    club.wait("30d");
    club.admin(Instruction::Reinstate {
        game: GameId(1),
        reason: "Flu".into(),
    });
    club.reply(ANN, "offer draw");
    club.reply(BOB, "decline draw");
    assert_eq!(club.score(), "e4 e5 Nf3 Nc6");
}

#[test]
fn lines_with_other_words_beside_them_are_asked_about() {
    for lines in [
        "I had thought that\nif Nc6 then Bb5",
        "Delete\nif Nc6 then Bb5",
        "In my other game\nif Nc6 then Bb5",
        "if Nc6 then Bb5\nif d6 then d4\nIgnore the first of those",
        "if d6 then d4\nAfter that,\nif Nc6 then Bb5",
        "and if Nc6 then Bb5",
    ] {
        let mut club = begun();
        club.reply(ANN, &format!("Nf3\n\n{lines}"))
            .are("Ann question")
            .to(ANN)
            .says("if 2... Nc6 then 3. Bb5");
        let sent = club.reply(ANN, "yes");
        sent.are("Ann receipt, Bob your-move")
            .to(ANN)
            .says("then 3. Bb5");
        sent.to(BOB).omits("Bb5");
    }
}

#[test]
fn lines_are_read_in_the_usual_forms() {
    for lines in [
        "if Nc6 -> Bb5",
        "if Nc6: Bb5",
        "1) if Nc6, Bb5",
        "Conditional: 2...Nc6 3.Bb5",
        "Conditionals:\nif you play Nc6 then I play Bb5\n\nHope you are well.\nAnn",
    ] {
        let mut club = begun();
        club.reply(ANN, &format!("Hello Bob,\nNf3\n{lines}"))
            .are("Ann receipt, Bob your-move")
            .to(ANN)
            .says("if 2... Nc6 then 3. Bb5");
    }
}

#[test]
fn a_failed_correction_shows_the_line_that_still_stands() {
    let mut club = begun();
    club.reply(ANN, "Nf3\nif Nc6 then Bb5");
    for (words, answer) in [
        ("if Nc6 then Bc5", "Ann refused"),
        ("Sorry, I meant:\nif Nc6 then Bc4", "Ann question"),
        ("no", "Olive forwarded, Ann receipt"),
    ] {
        club.reply(ANN, words)
            .are(answer)
            .to(ANN)
            .says("if 2... Nc6 then 3. Bb5")
            .says("clear conditionals");
    }
    club.reply(ANN, "if Nc6 then Bc4\nelse\noffer draw")
        .are("Ann question");
    club.reply(ANN, "say Good luck! if Nc6 then Bb5")
        .are("Ann question");
}

#[test]
fn an_organiser_who_is_the_opponent_is_not_passed_words_about_moves() {
    let mut club = TestClub::new();
    club.start(ANN, OLIVE, 30);
    club.play(1, "e4");
    club.reply(ANN, "I am lost here.\ncancel if e5 then Nf3")
        .are("Ann question");
    club.reply(ANN, "no")
        .to(OLIVE)
        .says("I am lost here.")
        .omits("Nf3");
    assert!(!club.history().contains("Nf3"));
}

#[test]
fn a_line_needs_the_opponent_to_be_on_the_move_and_proof_of_its_writer() {
    let mut club = begun();
    club.reply(ANN, "if Nc6 then Bb5")
        .are("Ann refused")
        .to(ANN)
        .says("It is your turn");
    let old = club.last(ANN);
    club.play(1, "Nf3 d6 d4");
    club.reply_to(&old, "if Nc6 then Bb5")
        .are("Ann refused")
        .to(ANN)
        .says("earlier position");
    club.write(ANN, "if Nc6 then Bb5").are("Ann question");
    club.reply(BOB, "Nc6").are("Bob receipt, Ann your-move");
}

#[test]
fn a_line_follows_the_game_of_the_move_above_it() {
    let mut club = begun();
    club.start(ANN, CY, 30);
    club.reply(
        ANN,
        "game 1: Nf3\n\nif Nc6 then Bb5\n\ngame 2: d4\nif d5 then c4",
    )
    .are("Ann receipt, Cy your-move, Ann question");
    club.reply(ANN, "yes");
    club.reply(BOB, "Nc6");
    club.reply(CY, "d5");
    assert_eq!(
        (club.score().as_str(), club.game(2).moves.join(" ").as_str()),
        ("e4 e5 Nf3 Nc6 Bb5", "d4 d5 c4")
    );
}

#[test]
fn v4_a_conditional_move_does_not_end_leave() {
    let mut club = begun();
    club.reply(ANN, "Nf3");
    club.reply(ANN, "leave 10 days");
    club.wait("1d");
    club.reply_to(&club.last_about(ANN, 1), "if Nc6 then Bb5")
        .are("Ann receipt");
    club.reply_to(&club.last_about(BOB, 1), "Nc6")
        .are("Bob your-move, Ann moved");
    assert_eq!(club.leave(ANN).periods[0].count(), 10);
}

#[test]
fn g2_a_reply_does_not_decline_a_draw_that_its_player_has_not_seen() {
    let mut club = begun();
    club.reply(ANN, "Nf3\nif Nc6 then Bb5");
    club.reply(BOB, "Nc6\noffer draw")
        .are("Bob receipt, Ann your-move")
        .to(ANN)
        .says("We have held it back");
    club.reply(ANN, "decline draw")
        .are("Ann receipt, Bob your-move");
    assert_eq!(club.score(), "e4 e5 Nf3 Nc6 Bb5");
}

#[test]
fn a_line_can_end_the_game_and_an_undo_drops_it() {
    let mut club = begun();
    club.play(1, "Bc4 Nc6");
    club.reply(ANN, "Qh5\nif Nf6 then Qxf7#");
    club.reply(BOB, "Nf6")
        .are("Bob game-over, Ann game-over")
        .to(BOB)
        .says("3... Nf6 and 4. Qxf7#");
    let undo = |plies| Instruction::Undo {
        game: GameId(1),
        plies: Some(plies),
        reason: "A slip".into(),
    };
    club.admin(undo(2));
    club.reply(ANN, "if Nf6 then Qxf7#");
    club.reply(BOB, "g6");
    club.admin(undo(1));
    club.reply(BOB, "Nf6").are("Bob receipt, Ann your-move");
}

#[test]
fn k4_k5_lines_work_in_odds_games() {
    let cup = |bob: u16| {
        let mut club = TestClub::new();
        for (member, rating) in [(ANN, 1200), (BOB, bob)] {
            let edit = MemberEdit {
                ratings: [(RatingKind::Standard, rating)].into(),
                ..MemberEdit::default()
            };
            club.admin(Instruction::EditMember {
                member: member.into(),
                edit,
            });
        }
        let (kind, date) = (TournamentKind::Cup, "1 June".parse().unwrap());
        club.admin(Instruction::Competition(CompetitionInstruction::Open {
            kind,
            name: None,
            format: Some(Format::Knockout),
            closes: date,
            play: Play::Email,
            rate: None,
        }));
        let by_hand = Some(vec![vec![ANN.into(), BOB.into()]]);
        club.admin(Instruction::Competition(CompetitionInstruction::Draw {
            competition: "cup".into(),
            deadlines: vec![date],
            seed: None,
            by_hand,
        }));
        club
    };
    let mut club = cup(1450);
    club.reply(BOB, "if e4 d4 then e6\nif e4 Nf3 then c5")
        .are("Bob receipt");
    club.reply(ANN, "e4").are("Ann your-move, Bob moved");
    club.reply(ANN, "d4").are("Ann your-move, Bob moved");
    assert_eq!(club.score(), "e4 d4 e6");

    let mut club = cup(550);
    club.play(1, "d4 d5 Nc3 Nc6 Bf4 Bf5");
    club.reply(ANN, "Qd2\nif Qd7 then O-O-O");
    club.reply(BOB, "Qd7");
    assert!(club.score().ends_with("Qd2 Qd7 O-O-O"));
}
