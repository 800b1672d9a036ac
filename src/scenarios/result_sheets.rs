//! Results as a secretary sends them: nothing on a sheet is guessed at, and no word of it is dropped.

use super::club::{ANN, BOB, CY, OLIVE, TestClub};
use crate::dialogue::read_result;
use crate::intent::{CompetitionInstruction, Instruction};

/// Ann and Bob have a match in the Friends Bowl, and could meet on the ladder too.
fn two_competitions() -> TestClub {
    let mut club = TestClub::new();
    for line in [
        "start ladder in this order: Ann, Bob, Cy",
        "open cup until 6 Jan called Friends Bowl",
        "entries for the cup: Ann, Bob",
    ] {
        club.tell(OLIVE, line);
        club.reply(OLIVE, "yes");
    }
    for name in [ANN, BOB] {
        club.tell(OLIVE, &format!("estimate {name} at 1500 in the cup"));
        club.reply(OLIVE, "yes");
    }
    club.wait("3d");
    club.tell(OLIVE, "draw the cup with deadlines 1 March: Ann v Bob");
    club.reply(OLIVE, "yes");
    club
}

fn record(text: &str) -> Instruction {
    Instruction::Competition(CompetitionInstruction::Record(read_result(text).unwrap()))
}

#[test]
fn the_command_line_never_guesses_at_d_and_knows_a_competitions_own_name() {
    let mut club = two_competitions();
    assert!(
        club.refuses(record("Cy d. Bob"))
            .contains("“Cy beat Bob” or “Cy drew with Bob”")
    );
    assert!(
        club.refuses(record("Bob beat Ann in the Winter Vase"))
            .contains("Winter Vase")
    );
    club.record("Bob beat Ann in the Friends Bowl")
        .to(ANN)
        .says("Friends Bowl");
}

#[test]
fn a_line_that_is_not_wholly_read_is_left_out_once_with_its_reason() {
    let mut club = two_competitions();
    for (line, reason) in [
        ("Bob 1-0 Ann (default)", "no game was played"),
        ("Bob 1-0 Ann (blitz)", "did not understand “blitz”"),
        ("Last week:\nBob 1-0 Ann", "the heading “Last week:”"),
        ("Friendlies\nBob 1-0 Ann", "the heading “Friendlies”"),
        ("Baker, Bob 1-0 Archer, Ann", "looks like a result"),
        ("Bob 1 Ann 1", "looks like a result"),
    ] {
        let asked = club.tell(OLIVE, &format!("Results for 5 January\nCy 1-0 Bob\n{line}"));
        let mail = asked.are("Olive question").to(OLIVE);
        mail.says(reason)
            .says("with Cy Cooper as White")
            .omits("Result 2");
        assert_eq!(
            mail.prose().matches(line.lines().last().unwrap()).count(),
            1,
            "{line}"
        );
    }
    club.reply(OLIVE, "yes")
        .to(OLIVE)
        .says("looks like a result")
        .omits("leave");
    club.tell(BOB, "I beat Ann by default")
        .to(BOB)
        .says("no game was played");
}

#[test]
fn a_heading_names_the_competition_of_the_lines_below() {
    let mut club = two_competitions();
    for (heading, competition) in [
        ("Ladder results", "(Ladder)"),
        ("Ladder:", "(Ladder)"),
        ("Ladder results for 5 January", "5 January 2027 (Ladder)"),
        ("Cup:", "(Friends Bowl)"),
        ("Friends Bowl", "(Friends Bowl)"),
        ("Results for the cup", "(Friends Bowl)"),
    ] {
        club.tell(OLIVE, &format!("{heading}\nBob beat Ann"))
            .are("Olive question")
            .to(OLIVE)
            .says(competition)
            .omits("Which competition");
    }
}

#[test]
fn which_competition_is_answered_with_one_word() {
    for (writer, line, answer, competition) in [
        (BOB, "I beat Ann", "ladder", "Ladder"),
        (BOB, "I beat Ann", "Friends Bowl", "Friends Bowl"),
        (OLIVE, "Bob beat Ann", "in the cup", "Friends Bowl"),
    ] {
        let mut club = two_competitions();
        club.tell(writer, line).to(writer).says("Which competition");
        let sent = club.reply(writer, answer);
        let recorded = format!("result 1 ({competition})");
        assert!(
            sent.0.iter().any(|mail| mail.prose().contains(&recorded)),
            "{answer}"
        );
    }
}

#[test]
fn a_reply_to_a_pairing_means_its_competition() {
    two_competitions()
        .reply(BOB, "I beat Ann")
        .to(ANN)
        .says("result 1 (Friends Bowl)");
}

#[test]
fn a_surname_is_not_taken_for_the_verb() {
    for (text, first, second) in [
        ("Rob Drew drew Ray Todd", "Rob Drew", "Ray Todd"),
        ("Rob drew Drew Todd", "Rob", "Drew Todd"),
    ] {
        assert_eq!(
            read_result(text).unwrap().players,
            [first, second].map(|name| Some(name.to_owned()))
        );
    }
}

#[test]
fn results_that_wait_for_a_yes_are_listed_and_an_organiser_is_answered_for_longer() {
    let mut club = two_competitions();
    let asked = club.tell(OLIVE, "Cy beat Bob");
    club.tell(OLIVE, "status")
        .to(OLIVE)
        .says("mailed “Cy beat Bob” on")
        .says("has not been carried out");
    club.reply_to(asked.to(OLIVE), "yes");
    club.tell(OLIVE, "status")
        .to(OLIVE)
        .omits("has not been carried out");
    for _ in 0..25 {
        club.tell(OLIVE, "Ann beat Zed").are("Olive refused");
    }
}

#[test]
fn a_refused_line_with_a_slip_in_it_troubles_no_organiser() {
    let mut club = two_competitions();
    club.tell(ANN, "challenge Cy Quarington")
        .are("Ann refused")
        .to(ANN)
        .omits("no command");
    club.tell(CY, "challenge Cy, and the hall roof is leaking")
        .are("Olive forwarded, Cy refused");
}

#[test]
fn d_is_asked_about_as_a_win_or_a_draw() {
    for (answer, recorded) in [
        ("1", "Cy Cooper beat Bob Baker"),
        ("2", "Cy Cooper drew with Bob Baker"),
    ] {
        let mut club = two_competitions();
        let asked = club.tell(OLIVE, "Cy d. Bob");
        asked
            .to(OLIVE)
            .says("Which did you mean?")
            .omits("or “Ladder”");
        asked
            .are("Olive question")
            .to(OLIVE)
            .says("Cy Cooper beat Bob Baker")
            .says("Cy Cooper drew with Bob Baker");
        club.reply(OLIVE, "yes").are("Olive question");
        club.reply(OLIVE, answer).to(BOB).says(recorded);
    }
}

#[test]
fn d_on_a_sheet_has_a_question_of_its_own() {
    let mut club = two_competitions();
    let asked = club.tell(OLIVE, "Cy d. Bob yesterday\nAnn bt Bob in the Friends Bowl");
    asked.are("Olive question, Olive question");
    club.reply(OLIVE, "2")
        .to(CY)
        .says("Cy Cooper drew with Bob Baker");
}

#[test]
fn a_misspelt_name_gets_a_suggestion_wherever_it_stands() {
    for (line, meant) in [
        ("Cy 1-0 Bob Bakker", "Bob Baker"),
        ("Cy beat Bob Bakker", "Bob Baker"),
        ("Cy Coper 1-0 Bob Bakker", "Cy Cooper"),
    ] {
        let sent = two_competitions().tell(OLIVE, line);
        sent.are("Olive refused").to(OLIVE).says(meant);
    }
}

#[test]
fn d_is_asked_about_with_no_full_stop_and_of_ones_own_game() {
    for (writer, words) in [(OLIVE, "Cy d Bob"), (CY, "I d. Bob"), (BOB, "Cy d. me")] {
        let sent = two_competitions().tell(writer, words);
        sent.to(writer)
            .says("Cy Cooper beat Bob Baker")
            .says("drew with");
    }
}

#[test]
fn a_line_with_a_question_of_its_own_is_not_left_out_of_the_other() {
    let mut club = two_competitions();
    let asked = club.tell(OLIVE, "Ann bt Bob in the Friends Bowl\nCy d. Bob yesterday");
    asked.0[0].omits("Cy d. Bob");
    club.reply_to(&asked.0[0], "yes")
        .to(OLIVE)
        .omits("Cy d. Bob");
}

#[test]
fn a_question_says_why_the_game_cannot_count_in_the_other_competition() {
    let mut club = two_competitions();
    club.wait_until("2027-03-06 09:00");
    club.tell(BOB, "I beat Ann on 28 February")
        .are("Bob question")
        .to(BOB)
        .says("(Ladder)")
        .says("The time for that match in Friends Bowl is over");
}

#[test]
fn a_date_before_the_ladder_began_is_named_as_the_reason() {
    two_competitions()
        .tell(OLIVE, "Cy beat Bob on 1 December")
        .to(OLIVE)
        .says("outside the ladder's season");
}
