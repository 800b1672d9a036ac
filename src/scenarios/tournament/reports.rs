//! One game is recorded once, and a `yes` does no more harm than its question showed.

use super::*;

fn results(club: &TestClub) -> usize {
    let Answer::Results(results) = club.query(&Query::Results(None)) else {
        panic!("not results")
    };
    results.len()
}

#[test]
fn a_draw_that_both_players_report_on_different_days_is_one_game() {
    for (later, words) in [
        ("1d", "I drew with Ann"),
        ("1d", "I drew with Ann on 5 January"),
        ("4d", "I drew with Ann"),
    ] {
        let (mut club, _) = cup(Play::Board, 1210, "1 Feb", "Ann v Bob");
        club.tell(ANN, "I drew with Bob");
        club.wait(later);
        if club.tell(BOB, words).to(BOB).kind == "question" {
            club.reply(BOB, "yes");
        }
        club.wait("3d");
        assert_eq!(results(&club), 1, "{later} {words}");

        club.tell(BOB, "I drew with Ann today");
        assert_eq!(results(&club), 2, "{later} {words}");
    }
}

#[test]
fn organisers_are_told_who_disputes_a_result_and_why() {
    for (words, told) in [
        (
            "I drew with Ann",
            "Bob Baker disputes it, and says that it was a draw.",
        ),
        (
            "dispute because her flag fell",
            "Bob Baker disputes it: “her flag fell”",
        ),
        (
            "dispute\nHer flag fell first.",
            "Bob Baker disputes it: “Her flag fell first.”",
        ),
    ] {
        let (mut club, _) = cup(Play::Board, 1210, "1 Feb", "Ann v Bob");
        club.tell(ANN, "I beat Bob");
        if club.reply(BOB, words).to(BOB).kind == "question" {
            club.reply(BOB, "yes");
        }
        club.last(OLIVE).says(told);
        club.last(ANN).omits("flag");
    }
}

#[test]
fn a_yes_does_not_undo_a_match_that_its_question_did_not_show() {
    let (mut club, _) = cup(Play::Board, 1210, "1 Feb, 1 Mar", "Ann v Bob, Cy");
    club.record("Ann beat Bob");
    let asked = club.tell(OLIVE, "correct result 1 to Bob beat Ann because of a slip");
    asked
        .to(OLIVE)
        .says("between Ann Archer and Cy Cooper would be off");
    club.record("Ann beat Cy");
    club.reply_to(asked.to(OLIVE), "yes")
        .to(OLIVE)
        .says("would now do more than we said");
    assert!(club.tournament(CUP).winners.is_some());
}

#[test]
fn k7_a_deadline_that_has_passed_is_not_given_as_one_to_meet() {
    let (mut club, _) = cup(Play::Email, 1210, "8 Jan", "Ann v Bob");
    let board = |club: &mut TestClub| {
        let sent = club.reply_to(&club.last_about(ANN, 1), "board");
        sent.to(ANN).clone()
    };
    board(&mut club).says("must be over by the end of Friday 8 January");
    club.wait("5d");
    board(&mut club)
        .says("was to be over by the end of Friday 8 January")
        .omits("must be over");
}

#[test]
fn k6_a_draw_that_is_corrected_to_a_win_calls_the_replay_off() {
    let (mut club, _) = cup(Play::Board, 1210, "1 Feb, 1 Mar", "Ann v Bob, Cy");
    club.record("Ann drew with Bob");
    club.tell(OLIVE, "correct result 1 to Ann beat Bob because of a slip")
        .to(OLIVE)
        .says("would need no replay");
    club.reply(OLIVE, "yes");
    club.last(BOB).says("your replay against Ann Archer is off");
}

#[test]
fn annulling_shows_the_played_match_that_it_undoes_and_upholding_drops_its_reason() {
    let (mut club, _) = cup(Play::Board, 1210, "1 Feb, 1 Mar", "Ann v Bob, Cy");
    club.record("Ann beat Bob");
    club.record("Ann beat Cy");
    club.tell(OLIVE, "annul result 1 because it was a friendly")
        .to(OLIVE)
        .says("between Ann Archer and Cy Cooper would be off");
    club.reply(OLIVE, "yes");
    club.tell(OLIVE, "uphold result 1");
    club.reply(OLIVE, "yes").to(BOB).omits("friendly");
    club.tell(OLIVE, "annul result 1 because it was a friendly after all")
        .to(OLIVE)
        .says("between Ann Archer and Cy Cooper would be off");
}
