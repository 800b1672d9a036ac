//! C1 to C8, with every worked example.

use super::*;
use crate::club::{Ending, GameId, TimeControl};
use crate::intent::Instruction;

const NINE_MOVES: &str = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5";

#[test]
fn c1_the_rate_is_one_of_five_and_thirty_by_default() {
    let mut club = TestClub::new();
    let new_game = |rate| Instruction::NewGame {
        white: ANN.into(),
        black: BOB.into(),
        rate,
        fen: None,
    };
    assert!(
        club.refuses(new_game(Some(TimeControl::days(15))))
            .contains("Choose 1, 10, 20, 30 or 40 (rule C1)")
    );
    club.admin(new_game(None))
        .are("Ann your-move, Bob game-started")
        .to(BOB)
        .says("10 moves in 30 days");
    club.start(ANN, CY, 1)
        .to(CY)
        .says("10 moves in 1 day (Blitz)");
}

#[test]
fn c2_each_player_pays_to_the_second_for_their_own_moves() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.wait("2d1s");
    club.reply(ANN, "e4").are("Ann receipt, Bob your-move");
    club.wait("5h");
    let left = club.game(1).time_left;
    assert_eq!(
        (left.white, left.black),
        (span("27d23h59m59s"), span("29d19h"))
    );
}

#[test]
fn c3_ten_moves_in_four_days_leave_sixteen() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 10);
    club.play(1, NINE_MOVES);
    club.wait("4d");
    assert_eq!(club.game(1).time_left.white, span("6d"));
    club.play(1, "b4").to(ANN).says("You (White): 16 days left");
    assert_eq!(club.game(1).time_left.black, span("10d"));
}

#[test]
fn c4_the_tenth_move_after_25_hours_is_not_played() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 10);
    for pair in NINE_MOVES.split(' ').collect::<Vec<_>>().chunks(2) {
        club.wait("1d");
        club.play(1, &pair.join(" "));
    }
    let your_move = club.last(ANN);
    your_move.says("Your deadline is Thursday 14 January 2027 at 09:00 GMT");
    // The move began inside the last 48 hours, so its own mail was the warning.
    club.wait("25h").are("Ann game-over, Bob game-over");
    club.reply_to(&your_move, "b4")
        .are("Ann refused")
        .to(ANN)
        .says("lost on time on Thursday 14 January 2027 at 09:00");
    let game = club.game(1);
    assert_eq!(
        (game.moves.len(), game.end.unwrap().at, game.deadline),
        (18, time("2027-01-14 09:00"), None)
    );
}

#[test]
fn c4_exactly_zero_is_in_time_and_leaves_nothing() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 1);
    club.wait("24h").are("Ann warning");
    club.play(1, "e4 e5");
    assert_eq!(club.game(1).time_left.white, Span::ZERO);
    club.wait("1s").are("Ann game-over, Bob game-over");
}

#[test]
fn c4_a_bare_king_wins_on_time() {
    let mut club = TestClub::new();
    club.start_from("4k3/8/8/8/8/8/8/3QK3 w - - 0 1");
    club.wait("26d");
    assert_eq!(club.game(1).result().to_string(), "0-1");
}

#[test]
fn c6_c7_c8_silence_with_no_notice() {
    let mut club = TestClub::new();
    club.start(BOB, ANN, 30);
    club.reply(BOB, "d4")
        .to(ANN)
        .says("Your deadline is Friday 29 January 2027 at 09:00 GMT");
    club.wait("6d23h59m59s").none();
    club.wait("1s")
        .are("Ann warning")
        .to(ANN)
        .says("reply “still thinking” by Wednesday 13 January 2027 at 09:00");
    club.wait("3d").none();
    assert_eq!(
        (club.game(1).time_left.black, club.game(1).marks.len()),
        (span("20d"), 0)
    );
    club.wait("1s")
        .are("Ann penalty")
        .to(ANN)
        .says("(TL:-5d=15d)");
    assert_eq!(club.game(1).time_left.black, span("14d23h59m59s"));
    club.wait("5d23h59m58s").none();
    club.wait("1s")
        .are("Ann reminder, Olive attention")
        .to(ANN)
        .says("The last move was 1. d4. Please reply with yours.");
    assert_eq!(marks(&club.game(1)), ["(TL:-5d=15d)", "move reminded!"]);
    club.wait("6d23h59m59s").none();
    club.wait("1s").are("Ann warning");
    club.wait("2d").none();
    club.wait("1s")
        .are("Bob game-over, Ann game-over")
        .to(ANN)
        .says("You have lost on time");
    let end = club.game(1).end.unwrap();
    assert_eq!(
        (end.ending, end.at, end.score.to_string()),
        (Ending::Time, time("2027-01-29 09:00"), "1-0".into())
    );
    club.wait("100d").none();
}

#[test]
fn c5_notice_on_day_nine_exactly() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.wait("9d").are("Ann warning");
    let sent = club.reply(ANN, ">10 days");
    sent.are("Ann receipt, Bob still-thinking")
        .to(ANN)
        .says("Your deadline is Wednesday 3 February 2027 at 09:00 GMT");
    club.wait("16d23h").none();
    club.wait("1h").are("Ann reminder, Olive attention");
    assert_eq!(marks(&club.game(1)), ["move reminded!"]);
    club.wait("47h").none();
    club.wait("1h").are("Ann warning");
    club.wait("2d").none();
    club.wait("1s").are("Ann game-over, Bob game-over");
}

#[test]
fn c5_notice_at_nine_days_and_an_hour_is_refused() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.wait("9d1h");
    club.reply(ANN, "still thinking")
        .are("Ann refused")
        .to(ANN)
        .says("(rule C5)");
    club.wait("1d").are("Ann penalty");
}

#[test]
fn c5_a_notice_holds_for_one_move_and_only_from_the_player_to_move() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 40);
    club.reply(BOB, "more time").are("Bob refused");
    club.reply(ANN, "more time");
    club.reply(ANN, "more time").are("Ann receipt");
    club.wait("11d").none();
    club.play(1, "e4 e5");
    club.wait("11d").are("Ann warning, Ann penalty");
    assert_eq!(marks(&club.game(1)), ["(TL:-5d=14d)"]);
}

#[test]
fn c6_the_penalty_can_itself_lose_the_game() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    for moves in ["e4 e5", "d4 d5"] {
        club.wait("9d");
        club.play(1, moves);
    }
    club.last(ANN)
        .says("Your deadline is Monday 1 February 2027 at 09:00 GMT");
    club.wait("10d")
        .are("Ann warning, Ann warning, Olive attention");
    club.wait("1s")
        .are("Ann game-over, Bob game-over")
        .to(ANN)
        .says("It included the penalty of 5 days");
    let game = club.game(1);
    assert_eq!(
        (game.end.unwrap().at, game.time_left.white),
        (time("2027-02-01 09:00"), Span::days(-3))
    );
    assert_eq!(marks(&game), ["(TL:-5d=-3d)"]);
}

#[test]
fn c7_both_marks_go_with_the_move_and_the_penalty_stays_paid() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.wait("17d")
        .are("Ann warning, Ann penalty, Ann reminder, Olive attention");
    club.play(1, "e4");
    assert_eq!(
        (club.game(1).marks.len(), club.game(1).time_left.white),
        (0, span("8d"))
    );
}

#[test]
fn c8_blitz_has_one_warning_and_nothing_else() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 1);
    club.wait("19h59m59s").none();
    club.wait("1s").are("Ann warning");
    club.wait("4h").none();
    club.wait("30d").are("Ann game-over, Bob game-over");
    assert_eq!(
        (club.game(1).end.unwrap().at, club.game(1).marks.len()),
        (time("2027-01-05 09:00"), 0)
    );
}

#[test]
fn c8_warnings_that_fall_due_together_are_one_mail() {
    let mut club = TestClub::with(
        "[rules.clock]\nfinal_warning_hours = 72\n[rehearsal]\nstart = 2027-01-04T09:00:00Z",
    );
    club.start(ANN, BOB, 10);
    club.wait("10d").are("Ann warning, Olive attention");
}

#[test]
fn c8_no_early_warning_where_time_runs_out_before_day_ten() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 10);
    club.wait("12h");
    club.play(1, "e4 e5").to(ANN).omits("penalty");
    club.wait("7d11h").none();
    club.wait("2d").are("Ann warning, Olive attention");
}

#[test]
fn c8_a_deadline_is_shown_in_summer_time() {
    let mut club = TestClub::at("2027-03-27 09:00");
    club.start(ANN, BOB, 1)
        .to(ANN)
        .says("Sunday 28 March 2027 at 10:00 BST");
}

#[test]
fn hourly_steps_and_one_long_jump_send_the_same_mails() {
    let run = |steps: usize, step: &str| {
        let mut club = TestClub::at("2027-01-04 09:20");
        club.start(ANN, BOB, 30);
        club.reply(ANN, "leave 6 Jan to 12 Jan");
        (0..steps).for_each(|_| drop(club.wait(step)));
        (
            club.archive
                .iter()
                .map(|mail| (mail.to.clone(), mail.kind.clone()))
                .collect::<Vec<_>>(),
            club.game(1),
        )
    };
    assert_eq!(run(34 * 24, "1h"), run(1, "34d"));
}

fn marks(view: &crate::referee::GameView) -> Vec<String> {
    view.marks.iter().map(ToString::to_string).collect()
}

#[test]
fn g3_a_gift_moves_the_deadline_by_at_least_that_much() {
    for (rate, used) in [
        (10, "8d"),
        (10, "9d12h"),
        (20, "2d"),
        (20, "12d"),
        (1, "3h"),
    ] {
        for days in [1, 3, 12] {
            let mut club = TestClub::playing(rate);
            club.wait(used);
            let before = club.game(1).deadline.unwrap();
            club.admin(Instruction::GiveTime {
                game: GameId(1),
                player: ANN.into(),
                span: Span::days(days),
                reason: "Flu".into(),
            });
            let after = club.game(1).deadline.unwrap();
            assert!(after >= before + Span::days(days), "{rate} {used} {days}");
        }
    }
}
