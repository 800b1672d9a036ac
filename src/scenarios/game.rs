//! G1 to G3, and the commands of a game.

use super::*;
use crate::club::{Ending, GameId, Score};
use crate::daemon::{Reply, Request};
use crate::intent::Instruction;

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8";
const GAME: GameId = GameId(1);

fn begun() -> TestClub {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club
}

impl TestClub {
    fn outcome(&self) -> Option<(String, Ending)> {
        self.game(1)
            .end
            .map(|end| (end.score.to_string(), end.ending))
    }
}

#[test]
fn g1_some_endings_need_no_claim() {
    for (fen, san, result, ending) in [
        (
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1",
            "Ra8",
            "1-0",
            Ending::Checkmate,
        ),
        (
            "7k/8/8/6Q1/8/8/8/K7 w - - 0 1",
            "Qg6",
            "1/2-1/2",
            Ending::Stalemate,
        ),
        (
            "7k/8/8/8/8/8/1r6/KN6 w - - 0 1",
            "Kxb2",
            "1/2-1/2",
            Ending::InsufficientMaterial,
        ),
        (
            "7k/8/8/8/8/8/8/KR6 w - - 149 100",
            "Rb2",
            "1/2-1/2",
            Ending::SeventyFiveMoves,
        ),
        (
            "7k/8/6K1/8/8/8/8/R7 w - - 149 100",
            "Ra8",
            "1-0",
            Ending::Checkmate,
        ),
    ] {
        let mut club = TestClub::new();
        club.start_from(fen);
        club.reply(ANN, san).are("Ann game-over, Bob game-over");
        assert_eq!(club.outcome(), Some((result.into(), ending)));
        club.wait("60d").none();
    }
}

#[test]
fn g1_fivefold_repetition_ends_the_game() {
    let mut club = begun();
    club.play(1, &[SHUFFLE; 4].join(" "))
        .are("Bob game-over, Ann game-over");
    assert_eq!(club.outcome().unwrap().1, Ending::FivefoldRepetition);
}

#[test]
fn g1_threefold_repetition_is_claimed_by_the_player_to_move() {
    let mut club = begun();
    club.play(1, SHUFFLE);
    club.reply(ANN, "Nf3\nclaim draw")
        .are("Ann refused")
        .to(ANN)
        .says("Here the counts are 2 and 2. No move was played.");
    club.play(1, SHUFFLE)
        .to(ANN)
        .says("which you may now claim");
    club.reply(BOB, "claim draw").are("Bob refused");
    club.reply(ANN, "claim draw")
        .are("Ann game-over, Bob game-over");
    assert_eq!(
        club.outcome(),
        Some(("1/2-1/2".into(), Ending::ThreefoldRepetition))
    );
}

#[test]
fn g1_fifty_moves_are_claimed_with_the_move_that_completes_them() {
    let mut club = TestClub::new();
    club.start_from("7k/8/8/8/8/8/8/KR6 w - - 99 80");
    club.reply(ANN, "claim draw").are("Ann refused");
    club.reply(ANN, "80. Rb2, I claim a draw");
    assert_eq!(
        (club.outcome().unwrap().1, club.game(1).moves.len()),
        (Ending::FiftyMoves, 1)
    );
}

#[test]
fn g2_an_offer_stands_until_it_is_accepted_declined_or_moved_past() {
    let mut club = begun();
    club.reply(BOB, "accept draw").are("Bob refused");
    club.reply(ANN, "e4 draw?")
        .are("Ann receipt, Bob your-move")
        .to(BOB)
        .says("Ann Archer offers you a draw");
    club.reply(ANN, "accept draw").are("Ann refused");
    club.reply(ANN, "offer draw").are("Ann refused");
    club.reply(BOB, "decline")
        .are("Bob receipt, Ann draw-declined");
    let mut club = begun();
    club.play(1, "e4");
    club.reply(ANN, "draw").are("Ann receipt, Bob draw-offer");
    club.reply(BOB, "e5");
    assert_eq!(club.game(1).draw_offer, None);
    let mut club = begun();
    club.play(1, "e4 e5");
    club.reply(ANN, "offer draw");
    club.reply(ANN, "Nf3");
    club.reply(BOB, "draw").are("Bob game-over, Ann game-over");
    assert_eq!(club.outcome(), Some(("1/2-1/2".into(), Ending::Agreement)));
}

#[test]
fn g2_a_draw_is_not_taken_on_an_uncertain_word() {
    for words in ["Draw?", "yes", "offer draw"] {
        let mut club = begun();
        club.reply(ANN, "e4\noffer draw");
        club.reply(BOB, words)
            .are("Bob question")
            .to(BOB)
            .says("Do you want to accept the draw in game 1 against Ann Archer?");
        club.reply(BOB, "yes").are("Bob game-over, Ann game-over");
    }
}

#[test]
fn g2_a_player_may_resign_out_of_turn_and_still_say_thank_you() {
    let mut club = begun();
    club.reply(BOB, "I resign. Thank you!")
        .are("Bob game-over, Ann game-over");
    assert_eq!(club.outcome(), Some(("1-0".into(), Ending::Resignation)));
    club.reply(ANN, "say Thank you")
        .are("Ann receipt, Bob message");
    club.reply(ANN, "e4")
        .are("Ann refused")
        .to(ANN)
        .says("already over");
}

#[test]
fn what_cannot_be_played_is_explained_and_changes_nothing() {
    let mut club = begun();
    club.play(1, "d4 d5 Nf3 Nf6");
    let before = club.game(1);
    for (member, words, kind, explanation) in [
        (
            BOB,
            "e6",
            "refused",
            "It is not your turn: Ann Archer is to move",
        ),
        (BOB, "Nf6", "refused", "already been played"),
        (
            ANN,
            "Bb5\noffer draw\nsay hello",
            "refused",
            "no bishop of yours can go to b5",
        ),
        (
            ANN,
            "Nxe5",
            "refused",
            "there is nothing on e5 to capture. You could play, for example, Ne5",
        ),
        (ANN, "O-O", "refused", "you cannot castle"),
        (ANN, "7. e3", "refused", "The next is White's move 3"),
        (
            ANN,
            "Nd2",
            "question",
            "Reply “1” to play 3. Nbd2. Reply “2” to play 3. Nfd2.",
        ),
        (
            ANN,
            "e3\nc4",
            "question",
            "Reply “1” to play 3. e3. Reply “2” to play 3. c4.",
        ),
        (ANN, "e3\nresign", "question", "cannot all be done together"),
        (
            ANN,
            "Should it be e3 or c4?",
            "question",
            "Reply “1” to play 3. e3. Reply “2” to play 3. c4.",
        ),
        (
            ANN,
            "I nearly played e3",
            "question",
            "Do you want to play 3. e3 in game 1",
        ),
        (ANN, "game 9: e3", "refused", "There is no game 9"),
        (CY, "game 1: e3", "refused", "You are not playing in game 1"),
    ] {
        club.reply(member, words)
            .are(&format!("{member} {kind}"))
            .to(member)
            .says(explanation);
        assert_eq!(club.game(1), before, "{words}");
    }
}

#[test]
fn other_words_beside_a_move_reach_nobody() {
    let mut club = begun();
    club.reply(
        ANN,
        "Dear Bob,\n\ne4\n\nMy knee is playing up again.\nsay Привет, Bob!\n\nAnn",
    )
    .are("Ann question");
    let sent = club.reply(ANN, "yes");
    sent.are("Ann receipt, Bob your-move")
        .to(ANN)
        .says("were not passed on");
    sent.to(BOB).says("Привет, Bob!").omits("knee");
}

#[test]
fn board_pgn_games_and_help_answer_and_change_nothing() {
    let mut club = begun();
    club.play(1, "e4 e5");
    club.reply(ANN, "board")
        .are("Ann board")
        .to(ANN)
        .says("The last move was 1... e5. It is your move.");
    assert!(
        club.reply(ANN, "pgn")
            .are("Ann pgn")
            .to(ANN)
            .raw
            .contains("filename=\"game-1.pgn\"")
    );
    club.write(ANN, "games")
        .are("Ann games")
        .to(ANN)
        .says("Game 1 against Bob Baker: your move. The deadline is Friday 29 January");
    club.write(ANN, "help")
        .are("Ann help")
        .to(ANN)
        .says("“leave cancel” cancels leave");
}

#[test]
fn a_member_reads_and_writes_in_their_own_letters() {
    let mut club = begun();
    club.reply(BOB, "pieces French").are("Bob receipt");
    club.play(1, "Nf3").to(BOB).says("played 1. Cf3");
    club.play(1, "e5 e4 Re7").to(ANN).says("played 2... Ke7");
}

#[test]
fn a_member_who_confirms_moves_can_play_all_day() {
    let mut club = begun();
    club.reply(ANN, "confirm moves on");
    for file in "abcdefgh".chars() {
        for (white, black) in [(3, 6), (4, 5)] {
            club.reply_to(&club.last_about(ANN, 1), &format!("{file}{white}"))
                .are("Ann question");
            club.reply(ANN, "").are("Ann question");
            club.reply(ANN, "yes").are("Ann receipt, Bob your-move");
            club.reply(BOB, &format!("{file}{black}"));
        }
    }
    assert_eq!(club.game(1).moves.len(), 32);
}

#[test]
fn as_plays_for_a_member_with_the_same_rules_and_no_questions() {
    let mut club = begun();
    let mut phone = |text: &str| match club.request(Request::As {
        member: ANN.into(),
        text: text.into(),
        game: None,
    }) {
        (Reply::Heard { refusals, .. }, sent) => (refusals.concat(), sent),
        other => panic!("{other:?}"),
    };
    assert!(phone("e5").0.contains("not legal"));
    assert!(phone("e4?").0.contains("not certain"));
    assert!(phone("lovely weather").0.contains("no command"));
    let (refusals, sent) = phone("e4");
    sent.are("Ann receipt, Bob your-move");
    assert_eq!(refusals, "");
}

#[test]
fn g3_an_undo_takes_back_moves_and_their_time() {
    let mut club = begun();
    club.play(1, "f3 e5 g4");
    let before_mate = club.last(BOB);
    club.wait("3d");
    club.play(1, "Qh4");
    let undo = |plies| Instruction::Undo {
        game: GAME,
        plies,
        reason: "A slip of the finger".into(),
    };
    assert!(club.refuses(undo(Some(5))).contains("has 4 moves"));
    let sent = club.admin(undo(Some(2)));
    sent.are("Ann your-move, Bob ruling")
        .to(BOB)
        .says("taken back 2. g4 and 2... Qh4#")
        .says("A slip of the finger");
    assert_eq!(
        (club.outcome(), club.game(1).time_left.black),
        (None, span("30d"))
    );
    club.play(1, "e4");
    club.reply_to(&before_mate, "2... Qh4")
        .are("Bob refused")
        .to(BOB)
        .says("earlier position");
    club.reply(BOB, "resign");
    club.admin(undo(None));
    assert_eq!((club.outcome(), club.game(1).moves.len()), (None, 3));
}

#[test]
fn g3_time_that_is_given_moves_the_deadline_and_its_warning() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 1);
    club.wait("22h").are("Ann warning");
    let give = |player: &str, reason: &str| Instruction::GiveTime {
        game: GAME,
        player: player.into(),
        span: span("1d"),
        reason: reason.into(),
    };
    assert!(
        club.refuses(give(CY, "Flu"))
            .contains("not one of the players")
    );
    assert!(club.refuses(give(ANN, " ")).contains("reason is needed"));
    club.admin(give(ANN, "Flu"))
        .are("Ann ruling, Bob ruling")
        .to(ANN)
        .says("given you 1 day more");
    club.wait("26h").are("Ann warning");
    club.wait("1s").are("Ann game-over, Bob game-over");
}

#[test]
fn g3_a_game_lost_on_time_is_reinstated() {
    let mut club = begun();
    let reinstate = || Instruction::Reinstate {
        game: GAME,
        reason: "In hospital".into(),
    };
    assert!(club.refuses(reinstate()).contains("not lost on time"));
    club.wait("60d");
    club.admin(reinstate())
        .are("Ann your-move, Bob ruling")
        .to(BOB)
        .says("In hospital");
    club.wait("1d").none();
    club.play(1, "e4");
    assert_eq!(club.game(1).time_left.white, span("29d"));
}

#[test]
fn g3_an_organiser_sets_a_result() {
    let mut club = begun();
    let sent = club.admin(Instruction::SetResult {
        game: GAME,
        score: Score::Draw,
        reason: "Agreed at the club".into(),
    });
    sent.are("Ann game-over, Bob game-over")
        .to(ANN)
        .says("Agreed at the club");
    assert_eq!(club.outcome(), Some(("1/2-1/2".into(), Ending::Ruling)));
    club.wait("60d").none();
}
