//! Preferences, courtesies between players, and games that come and go as PGN.

use super::*;
use crate::chess::BySide;
use crate::dialogue::{Answer, Query};
use crate::files::game_file;
use crate::intent::Instruction;

fn begun(rate: u16) -> TestClub {
    let mut club = TestClub::new();
    club.start(ANN, BOB, rate);
    club
}

#[test]
fn time_can_be_given_to_the_opponent_and_to_nobody_else() {
    let mut club = begun(30);
    club.reply(BOB, "give 3 days")
        .are("Bob receipt, Ann time-given")
        .to(ANN)
        .says("Bob Baker has given you 3 days more.");
    club.reply(ANN, "e4\ngive him 1 day")
        .are("Ann receipt, Bob your-move")
        .to(BOB)
        .says("has given you 1 day more");
    club.reply(BOB, "give 300 days")
        .are("Bob refused")
        .to(BOB)
        .says("at most 60 days");
    club.reply(BOB, "Please give me 3 days");
    for words in [
        "I am in hospital, so please\ngive 5 days",
        "Could you\ngive 3 days",
        "Please give 3 days",
    ] {
        club.reply(BOB, words).are("Bob question");
    }
    assert_eq!(
        club.game(1).time_left,
        BySide {
            white: span("33d"),
            black: span("31d")
        }
    );
}

#[test]
fn c6_a_gift_is_not_swallowed_by_a_penalty_that_it_brings_about() {
    let mut club = begun(10);
    club.wait("9d12h");
    club.reply(BOB, "give 5 days");
    assert_eq!(club.game(1).deadline, Some(time("2027-01-19 09:00")));
}

#[test]
fn g3_an_undo_of_imported_moves_leaves_both_sides_their_time() {
    let mut club = TestClub::new();
    let moves = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5";
    club.admin(
        import(
            &ELSEWHERE.replace("1. e4 e5 2. Nf3 {hm} (2. f4)", moves),
            "20d",
        )
        .unwrap(),
    );
    club.admin(Instruction::Undo {
        game: crate::club::GameId(1),
        plies: Some(2),
        reason: "Copied wrongly".into(),
    });
    assert_eq!(
        club.game(1).time_left,
        BySide {
            white: span("20d"),
            black: span("3d4h")
        }
    );
}

#[test]
fn g2_after_a_declined_offer_its_player_waits_ten_moves() {
    let mut club = begun(30);
    club.reply(ANN, "a3\noffer draw");
    club.reply(BOB, "a6");
    club.reply(ANN, "offer draw")
        .are("Ann refused")
        .to(ANN)
        .says("after 10 more moves");
    club.reply(ANN, "b3\noffer draw")
        .are("Ann receipt, Bob your-move, Ann refused")
        .to(BOB)
        .omits("offers you a draw");
    club.play(1, "b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5");
    club.reply(ANN, "offer draw")
        .to(ANN)
        .says("after 1 more move ");
    club.reply(ANN, "c4\noffer draw")
        .are("Ann receipt, Bob your-move")
        .to(BOB)
        .says("offers you a draw");
    club.reply(BOB, "decline draw");
    club.reply(BOB, "offer draw")
        .are("Bob receipt, Ann draw-offer");
    club.reply(ANN, "accept draw")
        .are("Ann game-over, Bob game-over");
}

#[test]
fn the_daily_mail_stands_in_for_a_mail_per_move() {
    let mut club = begun(30);
    club.start(CY, BOB, 30);
    club.reply(BOB, "daily mail on").are("Bob receipt");
    club.play(1, "e4").are("Ann receipt");
    club.play(2, "d4").are("Cy receipt");
    club.wait_until("2027-01-05 06:59").none();
    club.wait("1m")
        .are("Bob your-move")
        .to(BOB)
        .says("2 games are waiting")
        .says("The last move was 1. e4")
        .says("1. d4");
    club.reply(BOB, "game 1: e5\ngame 2: d5")
        .are("Bob question");
    club.reply(BOB, "yes");
    club.play(1, "Nf3").are("Ann receipt");
    club.wait("1d").are("Bob your-move");
    club.reply(BOB, "Nc6").are("Bob receipt, Ann your-move");
    club.wait("3d").none();
}

#[test]
fn the_daily_mail_holds_nothing_back_that_could_cost_the_game() {
    let mut club = begun(1);
    club.reply(BOB, "daily mail on");
    club.play(1, "e4").are("Ann receipt, Bob your-move");

    let mut club = begun(10);
    club.reply(BOB, "daily mail on");
    club.reply_to(&club.last_about(ANN, 1), "e4\noffer draw")
        .are("Ann receipt, Bob your-move");
    club.wait("6d");
    club.play(1, "e5 Nf3").are("Ann receipt, Bob your-move");
}

#[test]
fn with_receipts_off_only_those_with_news_still_come() {
    let mut club = begun(30);
    club.reply(ANN, "receipts off").are("Ann receipt");
    club.play(1, "e4").are("Bob your-move");
    club.play(1, "e5");
    club.reply(ANN, "Nf4 Nf5").are("Ann question");
    club.reply(ANN, "leave 1 March 2072 to 14 March 2072")
        .are("Ann refused")
        .to(ANN)
        .says("check the year");
    club.reply(ANN, "leave 7 days");
    club.play(1, "Nf3")
        .are("Bob leave, Ann receipt, Bob your-move")
        .to(ANN)
        .says("ended your leave");
}

#[test]
fn plain_text_has_no_other_part_and_can_be_answered() {
    let mut club = begun(30);
    club.reply(BOB, "plain text on");
    let sent = club.play(1, "e4");
    assert!(!sent.to(BOB).raw.contains("multipart") && sent.to(ANN).raw.contains("image/png"));
    club.reply(BOB, "e5").are("Bob receipt, Ann your-move");
    assert!(club.reply(BOB, "pgn").to(BOB).raw.contains("game-1.pgn"));
}

#[test]
fn times_are_shown_in_a_zone_of_ones_own() {
    let mut club = begun(10);
    club.reply(BOB, "timezone Narnia").are("Bob refused");
    club.reply(BOB, "timezone GMT+1").are("Bob refused");
    club.reply(BOB, "time zone America/New_York")
        .are("Bob receipt");
    let sent = club.play(1, "e4");
    sent.to(BOB).says("Thursday 14 January 2027 at 04:00 EST");
    sent.to(ANN).says("Thursday 14 January 2027 at 09:00 GMT");
    club.reply(BOB, "timezone são paulo")
        .to(BOB)
        .says("America/Sao_Paulo");
    club.reply(BOB, "timezone club")
        .to(BOB)
        .says("Europe/London");
}

fn import(pgn: &str, white_left: &str) -> Result<Instruction, String> {
    let left = BySide {
        white: span(white_left),
        black: span("3d4h"),
    };
    game_file::read(pgn.as_bytes(), BySide::default(), None, left)
        .map(Instruction::ImportGame)
        .map_err(|error| error.to_string())
}

const ELSEWHERE: &str = "[White \"Archer, Ann\"]\n[Black \"Baker, Bob\"]\n[Result \"*\"]\n\n1. e4 e5 2. Nf3 {hm} (2. f4) *";

#[test]
fn an_imported_game_goes_on_with_the_time_that_was_left() {
    let mut club = TestClub::new();
    club.admin(import(ELSEWHERE, "45d").unwrap())
        .are("Ann game-started, Bob your-move")
        .to(BOB)
        .says("goes on here");
    assert_eq!(
        club.game(1).time_left,
        BySide {
            white: span("45d"),
            black: span("3d4h")
        }
    );
    assert!(
        club.refuses(import(ELSEWHERE, "45d").unwrap())
            .contains("imported already")
    );
    club.wait("26h");
    club.reply(BOB, "Nc6");
    let query = Query::Export {
        member: Some(BOB.into()),
        competition: None,
        is_timed: true,
    };
    let Answer::Pgn(pgn) = club.query(&query) else {
        panic!("no PGN")
    };
    assert!(
        pgn.contains("1. e4 e5 2. Nf3 Nc6 {[%emt 26:00:00] 2027-01-05T11:00:00Z} *"),
        "{pgn}"
    );
}

#[test]
fn a_file_that_is_no_running_game_is_refused_with_its_cause() {
    let mut club = TestClub::new();
    for (pgn, left, cause) in [
        (
            ELSEWHERE.replace("Nf3", "Nf4"),
            "5d",
            "2. Nf4 in the file is not legal",
        ),
        (
            ELSEWHERE.replace("Archer", "Nobody"),
            "5d",
            "No member is called",
        ),
        (
            ELSEWHERE.replace("e4 e5 2. Nf3", "f3 e5 2. g4 Qh4#"),
            "5d",
            "already be over",
        ),
        (ELSEWHERE.replace('*', "1-0"), "5d", "has a result"),
        (ELSEWHERE.replace("Archer, Ann", "?"), "5d", "who has White"),
        (format!("[Variant \"Atomic\"]\n{ELSEWHERE}"), "5d", "Atomic"),
        (
            format!("{ELSEWHERE}\n\n{ELSEWHERE}"),
            "5d",
            "exactly one game",
        ),
        (ELSEWHERE.to_owned(), "1h", "at least 12h"),
    ] {
        let reason = import(&pgn, left).map_or_else(|reason| reason, |admin| club.refuses(admin));
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn a_pass_goes_to_its_member_and_to_nobody_else() {
    let mut club = TestClub::new();
    let guardian = Some("parent@example.org".parse().unwrap());
    club.add(
        "Tom Young",
        crate::intent::MemberEdit {
            guardian,
            ..Default::default()
        },
    );
    let sent = club.write("Tom", "login");
    let link = sent
        .are("Tom login")
        .to("Tom")
        .text
        .lines()
        .find(|line| line.contains("/login/"))
        .unwrap()
        .to_owned();
    assert_eq!(sent.to("Tom").address, "tom@example.org");
    club.reply("Tom", &format!("This does not work\n{link}"))
        .to(OLIVE)
        .says("/login/(key removed)");
    club.write(ANN, "xfcc renew").are("Ann question");
}
