//! E2, E3, E6 and E9.

use super::*;
use crate::chess::{Letters, Line, Side, Start};
use crate::club::{GameId, Score};
use crate::dialogue;
use crate::dialogue::{Answer, Command, Query};
use crate::intent::Instruction;
use crate::mail::read::typed_words;

#[test]
fn e2_all_games_start_at_once_with_one_mail_that_explains_them() {
    let mut club = TestClub::new();
    club.organise("open section Spring, double, 10/50 double 20, ends 1 June")
        .to(ANN)
        .says("each further day on it counts as two")
        .says("enter Spring");
    club.reply(ANN, "enter Spring");
    club.organise("entries for Spring: Bob, Cy");
    let sent = club.organise("start Spring");
    let to_ann: Vec<&str> = sent
        .0
        .iter()
        .filter(|mail| mail.to == ANN)
        .map(|mail| mail.kind.as_str())
        .collect();
    assert_eq!(to_ann, ["pairing", "your-move", "your-move"]);
    sent.0[0]
        .says("You have 4 games in it")
        .says("after Tuesday 1 June 2027 is adjudicated");
    for game in 1..=6 {
        club.play(game, "e4 e5");
        let has_ann_white = club.players(game)[0] == ANN;
        club.rule(
            game,
            if has_ann_white {
                Score::Win(Side::White)
            } else {
                Score::Draw
            },
        );
    }
    let view = club.event("Spring");
    assert_eq!(
        view.table
            .iter()
            .map(|line| line.points.to_f64())
            .collect::<Vec<_>>(),
        [3.0, 1.5, 1.5]
    );
    club.last(BOB)
        .says("Ann Archer")
        .says("the number of wins (WIN), Sonneborn-Berger (SB), their own games (DE)");
}

#[test]
fn e2_at_the_board_games_come_in_any_order_and_a_player_is_warned_once() {
    let mut club = TestClub::with_section("at the board, double, all games by 30 April");
    club.last(ANN)
        .says("All games must be played by Friday 30 April 2027")
        .says("You have White");
    club.reply(BOB, "I lost to Ann with black")
        .are("Ann result, Bob result");
    let view = club.event("Spring");
    assert_eq!(
        view.matches().find(|own| own.is_over).unwrap().players[0]
            .as_ref()
            .unwrap()
            .name
            .as_str(),
        "Ann Archer"
    );
    club.wait_until("2027-04-23 12:00");
    club.wait("1d")
        .are("Ann deadline, Bob deadline, Cy deadline, Olive deadline")
        .to(CY)
        .omits("award");
    club.wait("14d");
    assert_eq!(
        club.event("Spring").winners.unwrap()[0].name.as_str(),
        "Ann Archer"
    );
}

#[test]
fn e3_a_list_starts_sections_by_class_and_promotes_their_winners() {
    let mut club = TestClub::new();
    club.organise("open section Lower, 2 players, class under 1600, lasting 100 days");
    club.organise("open section Upper, 2 players, class 1600+");
    club.reply(ANN, "enter Upper")
        .are("Ann refused")
        .to(ANN)
        .says("1600 or more, and yours is 1500")
        .says("enter Lower");
    club.reply(ANN, "enter Lower");
    club.reply(BOB, "enter Lower").to(ANN);
    assert_eq!(club.event("Lower 1").terms.ends, "2027-04-14".parse().ok());
    assert_eq!(club.event("Lower").entrant_count, 0);
    let [white, black] = club.players(1);
    club.rule(1, Score::Win(Side::White))
        .to(&white)
        .says("you may play in the next class up, Upper");
    club.reply(&white, "enter Upper")
        .to(&white)
        .says("You have entered Upper");
    club.reply(&black, "enter Upper").to(&black).says("rule E3");
}

#[test]
fn e6_a_set_opening_is_explained_and_cannot_be_taken_back() {
    let mut club = TestClub::with_section("from 1. e4 e5 2. f4");
    let [white, black] = club.players(1);
    club.last_about(&black, 1)
        .says("every game begins with 1. e4 e5 2. f4")
        .says("has begun");
    club.play(1, "exf4 Nf3 g5 h4");
    assert_eq!(club.score(), "e4 e5 f4 exf4 Nf3 g5 h4");
    assert!(
        club.refuses(Instruction::Undo {
            game: GameId(1),
            plies: Some(5),
            reason: "No".into()
        })
        .contains('4')
    );
    club.reply_to(&club.last_about(&white, 1), "resign");
    let Answer::Ratings(lines) = club.query(&Query::Ratings) else {
        panic!("not ratings")
    };
    assert!(lines.iter().all(|line| line.games == 0));
}

#[test]
fn e6_both_games_of_a_pair_have_the_same_position_of_chess960() {
    let club = TestClub::with_section("double, from 960");
    for game in 1..=3 {
        assert!(club.game(game).start.is_chess960);
        assert_eq!(club.game(game).start, club.game(game + 3).start);
    }
    club.last(ANN).says("This is Chess960");
}

#[test]
fn the_public_sees_a_running_game_some_moves_behind() {
    let mut club = TestClub::with_section("hiding 2 moves");
    club.play(1, "e4 e5 Nf3 Nc6 Bb5 a6");
    let pgn = |club: &TestClub, reader| {
        let Answer::Pgn(pgn) = club.query(&Query::Public(reader, Box::new(Query::Pgn(GameId(1)))))
        else {
            panic!("no PGN")
        };
        pgn
    };
    assert!(pgn(&club, None).contains("1. e4 e5 *"));
    assert!(pgn(&club, Some(club.game(1).players.white.id)).contains("a6"));
    club.rule(1, Score::Draw);
    assert!(pgn(&club, None).contains("a6"));
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    let mut club = TestClub::new();
    club.write(OLIVE, "open swiss Winter, double")
        .to(OLIVE)
        .says("Only a section or a match");
    club.write(OLIVE, "open match Derby")
        .to(OLIVE)
        .says("needs the name of the other club");
    club.write(OLIVE, "open section Spring, from e4 e4")
        .to(OLIVE)
        .says("1... e4");
}

#[test]
fn e6_castling_in_chess960_is_read_in_every_usual_way() {
    let start = Start {
        fen: Some("rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1".to_owned()),
        is_chess960: true,
        ..Default::default()
    };
    let line = Line::replay(&start, []).unwrap();
    let meanings = |text: &str| {
        let (orders, _) = dialogue::orders_in(&typed_words(text));
        let Command::Moves(written) = &orders[0].command else {
            panic!("{text} is no move")
        };
        line.position()
            .meanings(&line.position().read(&written[0], Letters::English))
            .join(" ")
    };
    for text in [
        "O-O-O",
        "0-0-0",
        "castle queenside",
        "b1a1",
        "Kxa1",
        "Kb1-a1",
    ] {
        assert_eq!(meanings(text), "O-O-O", "{text}");
    }
    for text in ["O-O", "b1h1", "Kxh1", "b1g1"] {
        assert_eq!(meanings(text), "O-O", "{text}");
    }
    assert_eq!(meanings("Kc1"), "Kc1");
    assert_eq!(meanings("b1c1"), "Kc1 O-O-O");
}

#[test]
fn e1_a_choice_without_its_comma_and_an_opening_by_name_are_refused_with_examples() {
    let mut club = TestClub::new();
    for name in [
        "championship until 1 March",
        "Spring at the board",
        "Spring 10/50",
    ] {
        club.write(OLIVE, &format!("open section {name}"))
            .to(OLIVE)
            .says("Put a comma before each choice");
    }
    club.write(OLIVE, "open section Spring, from King's Gambit")
        .to(OLIVE)
        .says("1. e4 e5 2. f4")
        .omits("file");
    club.organise("open section Loose Ends 2027");
    club.reply(ANN, "ratings")
        .to(ANN)
        .says("No rated game has ended yet");
}

#[test]
fn an_umlaut_in_a_title_can_be_spelt_out() {
    let mut club = TestClub::new();
    club.organise("open section Frühjahrsturnier");
    club.reply(ANN, "anmelden Fruehjahrsturnier");
    club.reply(BOB, "enter Fruehjahrsturnier");
    assert_eq!(club.event("Fruehjahrsturnier").entrants.len(), 2);
}
