//! L12: reporting, confirming, disputing and correcting results.

use super::*;

#[test]
fn l12_a_report_counts_when_matched_or_left_alone_and_waits_when_disputed() {
    let mut club = six(Play::Board);
    club.tell(ED, "I beat Bob")
        .to(BOB)
        .says("Is it right that Ed Eames beat Bob Baker?");
    club.tell(ED, "I beat Bob").are("Ed refused");
    club.reply(ED, "confirm").are("Ed refused");
    club.tell(FAY, "I beat Cy");
    club.tell(DI, "I beat Ann");
    club.wait("1d");
    club.tell(BOB, "I lost to Ed").are("Ed result, Bob result");
    club.tell(ANN, "I beat Di")
        .are("Di result, Ann result, Olive attention");
    club.wait("1d").are("Fay result, Cy result");
    assert_eq!(club.rungs(), "AEBFCD");
    club.wait("6d");
    club.tell(CY, "dispute")
        .are("Fay result, Cy result, Olive attention");
    club.wait("1s");
    club.tell(BOB, "dispute 1").are("Bob refused");
    club.tell(
        OLIVE,
        "uphold result 3\ncorrect result 2 to Cy beat Fay because the sheet says so",
    );
    club.reply(OLIVE, "yes");
    assert_eq!(club.rungs(), "DAEBCF");
}

#[test]
fn l12_a_late_or_annulled_result_gives_the_ladder_that_would_have_stood() {
    let mut club = six(Play::Board);
    club.wait("2d");
    club.record("Fay beat Ed");
    club.record("Ed beat Bob on 5 Jan");
    assert_eq!(club.rungs(), "AFEBCD");
    club.competition(CompetitionInstruction::Decide {
        result: ResultId(2),
        decision: Decision::Annul,
        reason: "A friendly".into(),
    })
    .to(BOB)
    .says("A friendly");
    assert_eq!(club.rungs(), "ABCDFE");
}

#[test]
fn wording_that_reads_either_way_gets_a_question_and_others_cannot_report() {
    let mut club = six(Play::Board);
    for words in ["result Bob won", "1-0"] {
        club.tell(ED, words).are("Ed question");
    }
    club.tell(CY, "Ed beat Bob")
        .are("Cy refused")
        .to(CY)
        .says("(rule L12)");
    club.tell(FAY, "I lost to Ann because I say so")
        .are("Fay refused");
    assert_eq!(club.rungs(), "ABCDEF");
}

#[test]
fn a_club_night_in_one_mail() {
    let mut club = six(Play::Board);
    club.tell(
        OLIVE,
        "Ed beat Bob\nZed beat Cy\nFay beat Ann\nDi drew with Cy\nFay beat Ann because both agreed",
    )
    .are("Olive question");
    let sent = club.reply(OLIVE, "yes");
    assert_eq!(sent.0.iter().filter(|mail| mail.to == OLIVE).count(), 1);
    sent.to(OLIVE)
        .says("Ed Eames beat Bob Baker")
        .says("No member is called “Zed”")
        .says("(rule L3)")
        .says("Reason: both agreed");
    assert_eq!(club.rungs(), "FAEBCD");
}

#[test]
fn a_reason_after_ones_own_result_gets_a_question_and_overrides_nothing() {
    let mut club = six(Play::Board);
    club.tell(ED, "I lost to Bob because I blundered")
        .are("Ed question");
    club.reply(ED, "yes").are("Bob result, Ed result");
    club.competition(CompetitionInstruction::Place {
        member: OLIVE.into(),
        rung: None,
    });
    club.tell(OLIVE, "I beat Ann because I say so")
        .are("Olive refused")
        .to(OLIVE)
        .says("(rule L3)");
}

#[test]
fn an_overriding_result_is_not_recorded_twice() {
    let mut club = six(Play::Board);
    club.record("Fay beat Ann because both agreed");
    let again =
        CompetitionInstruction::Record(read_result("Fay beat Ann because both agreed").unwrap());
    assert!(
        club.refuses(Instruction::Competition(again))
            .contains("We already have it")
    );
}

#[test]
fn an_arranged_rematch_can_be_reported() {
    let mut club = six(Play::Board);
    club.record("Bob beat Ed");
    club.wait("1d");
    club.competition(CompetitionInstruction::Arrange {
        challenger: ED.into(),
        opponent: BOB.into(),
        reason: "Both asked".into(),
    });
    club.reply(BOB, "I lost to Ed Eames on the ladder")
        .are("Ed result, Bob result");
    assert_eq!(club.rungs(), "AEBCDF");
}

#[test]
fn an_organiser_starts_from_the_clubs_order_and_lists_results_by_mail() {
    let mut club = TestClub::new();
    club.tell(OLIVE, "place Ann on rung 1")
        .to(OLIVE)
        .says("The ladder has not started");
    club.tell(OLIVE, "start the ladder in this order: Cy, Ann, Bob");
    club.reply(OLIVE, "yes");
    assert_eq!(club.rungs(), "CAB");
    club.tell(BOB, "I beat Ann");
    club.tell(OLIVE, "show results")
        .to(OLIVE)
        .says("Result 1: Bob Baker beat Ann Archer on 4 January 2027 (Ladder); waiting.");
    club.tell(BOB, "show results").are("Bob refused");
}

#[test]
fn a_heading_dates_a_club_night_and_no_line_of_it_is_passed_over() {
    let mut club = six(Play::Board);
    club.wait("1d");
    let night = "Results for Tuesday 5 January:\n\n1. Ed beat Bob\nFay 1-0 Cy\nCy beat Ann, Fay beat Ed\n\n\
                 Late Finishers\nDi beat Ann\n\nThanks\nOlive";
    club.tell(OLIVE, night)
        .are("Olive question")
        .to(OLIVE)
        .says("| Late Finishers");
    club.reply(OLIVE, "yes")
        .to(OLIVE)
        .says("Ed Eames beat Bob Baker on 5 January 2027")
        .says("Fay Finch beat Cy Cooper on 5 January 2027")
        .says("LEFT OUT | Di beat Ann This result is left out")
        .says("| Cy beat Ann, Fay beat Ed Cy Cooper already has a ladder game");
}
