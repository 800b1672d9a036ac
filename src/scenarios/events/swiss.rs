//! E8.

use super::*;
use crate::club::{Score, TournamentReport};
use crate::dialogue::{Answer, Query, read_result};
use crate::files::trf;
use crate::intent::{CompetitionInstruction, EventInstruction, Instruction, MemberEdit};
use crate::scenarios::club::SentMail;

/// Five players, with the first round paired on Monday 4 January.
fn swiss(options: &str) -> TestClub {
    let mut club = TestClub::new();
    club.add("Di Dale", MemberEdit::default());
    club.organise(&format!("open swiss Winter, 3 rounds{options}"));
    club.organise("entries for Winter: Ann, Bob, Cy, Di, Olive");
    club.organise("start Winter");
    club
}

impl TestClub {
    fn report(&self, name: &str) -> TournamentReport {
        let Answer::Report(report) = self.query(&Query::Report(name.into())) else {
            panic!("not a report")
        };
        *report
    }

    /// Waits for the evening before round 2, and returns the organiser's mail with its pairings.
    fn proposal(&mut self) -> SentMail {
        let sent = self.wait_until("2027-01-10 19:00");
        sent.0
            .into_iter()
            .find(|mail| mail.kind == "attention")
            .unwrap()
    }

    fn rounds_sent(&self) -> usize {
        self.event("Winter").rounds.len()
    }

    fn enter_result(&mut self, result: &str) {
        self.admin(Instruction::Competition(CompetitionInstruction::Record(
            read_result(result).unwrap(),
        )));
    }
}

#[test]
fn e8_a_round_asks_who_is_away_is_approved_by_one_reply_and_tells_each_player() {
    let mut club = swiss("");
    club.last(ANN)
        .says("Next you play Cy Cooper")
        .says("You are on board 1, on Monday 4 January 2027");
    club.enter_result("Ann beat Cy");
    let asked = club.wait_until("2027-01-07 10:00");
    club.reply_to(
        asked.to(CY).says("Round 2 is on Monday 11 January 2027"),
        "Sorry, I can't come.",
    )
    .to(CY)
    .says("get half a point");
    let sent = club.wait_until("2027-01-10 19:00");
    let proposal = sent.0.iter().find(|mail| mail.kind == "attention").unwrap();
    // The game of Bob and Di has been postponed, so each has half a point for the pairing.
    // The first colour goes by lot, and all the others follow from it.
    let (top, second, colour) = if proposal.prose().contains("Bob Baker v") {
        (
            "Bob Baker v Ann Archer",
            "Olive Oak v Di Dale",
            "you have Black",
        )
    } else {
        (
            "Ann Archer v Bob Baker",
            "Di Dale v Olive Oak",
            "you have White",
        )
    };
    proposal.says("Away: Cy Cooper").says(top).says(second);
    club.reply_to(proposal, "approve")
        .to("Di")
        .says("Round 2")
        .says(colour)
        .says("on Monday 11 January");
    club.reply_to(asked.to(BOB), "away")
        .to(BOB)
        .says("has been paired already");
    club.enter_result("Bob beat Di");
    assert_eq!(
        club.event("Winter")
            .table
            .iter()
            .map(|line| line.points.to_f64())
            .collect::<Vec<_>>(),
        [1.0, 1.0, 1.0, 0.5, 0.0]
    );
}

#[test]
fn e8_pairings_that_have_changed_are_not_approved_unseen_and_can_be_changed_by_hand() {
    let mut club = swiss("");
    let sent = club.wait_until("2027-01-10 19:00");
    let first = sent.0.iter().find(|mail| mail.kind == "attention").unwrap();
    let second = club.reply(CY, "away");
    club.reply_to(first, "yes")
        .to(OLIVE)
        .says("no longer the ones that wait");
    club.reply_to(second.to(OLIVE), "pair: Bob v Ann")
        .to(BOB)
        .says("Next you play Ann Archer, and you have White");
    assert_eq!(club.event("Winter").rounds[1].1.len(), 2);
}

#[test]
fn e8_with_no_legal_pairing_the_organiser_is_told_why_and_pairs_by_hand() {
    let mut club = TestClub::new();
    club.organise("open swiss Winter, 2 rounds, without approval");
    club.organise("start Winter: Ann v Bob");
    club.enter_result("Ann beat Bob");
    let sent = club.wait_until("2027-01-10 19:00");
    let stuck = sent.0.iter().find(|mail| mail.kind == "attention").unwrap();
    stuck
        .says("would have to meet again")
        .says("you may have to give every board");
    club.reply_to(stuck, "pair: Bob v Ann")
        .to(OLIVE)
        .says("have met already");
    club.reply(OLIVE, "yes");
    club.wait("9d");
    club.enter_result("Bob drew with Ann on 19 January");
    assert_eq!(
        club.event("Winter").winners.unwrap()[0].name.as_str(),
        "Ann Archer"
    );
}

#[test]
fn e8_by_email_a_round_starts_when_the_last_has_ended_and_takes_a_late_entrant() {
    let mut club = swiss(", by email at 10/50");
    club.add("Ed Eames", MemberEdit::default());
    club.organise("enter Ed in Winter");
    club.rule(1, Score::Draw);
    club.wait("1h");
    assert_eq!(club.event("Winter").rounds.len(), 1);
    club.rule(2, Score::Draw);
    club.wait("1h").to("Ed").says("Winter");
    assert_eq!(club.event("Winter").rounds[1].1.len(), 3);
}

#[test]
fn e8_a_swiss_moves_to_another_club_by_its_report() {
    let mut old = swiss("");
    old.enter_result("Ann beat Cy");
    old.reply(BOB, "away");
    old.reply(BOB, "yes");
    old.organise("withdraw Cy from Winter");
    let report = trf::read(trf::write(&old.report("Winter")).as_bytes()).unwrap();
    let import = Instruction::Event(EventInstruction::Import {
        name: None,
        report: Box::new(report),
        options: Box::default(),
    });
    let mut new = TestClub::new();
    assert!(new.refuses(import.clone()).contains("Dale, Di"));
    new.add("Di Dale", MemberEdit::default());
    new.admin(import).none();
    for club in [&mut old, &mut new] {
        club.organise("pair Winter");
    }
    assert_eq!(new.report("Winter"), old.report("Winter"));
    new.organise("pair Winter")
        .0
        .iter()
        .for_each(|mail| assert_ne!(mail.to, CY));
}

#[test]
fn e8_a_round_does_not_run_ahead_of_the_other_lines_of_its_mail() {
    for words in [
        "for Ann: away\napprove",
        "withdraw Ann from the swiss\napprove",
        "approve\nwithdraw Ann from the swiss",
    ] {
        let mut club = swiss("");
        let proposal = club.proposal();
        club.reply_to(&proposal, words).are("Olive question");
        let sent = club.reply(OLIVE, "yes");
        assert_eq!(club.rounds_sent(), 1);
        let fresh = sent.0.iter().find(|mail| mail.kind == "attention").unwrap();
        assert!(
            club.reply_to(fresh, "approve")
                .0
                .iter()
                .all(|mail| mail.to != ANN)
        );
        assert_eq!(club.rounds_sent(), 2);
    }
    let mut club = swiss("");
    let proposal = club.proposal();
    club.reply_to(&proposal, "withdraw Ann from the cup\napprove");
    assert_eq!(club.rounds_sent(), 1);
}

#[test]
fn e8_a_result_or_leave_that_changes_the_pairings_brings_new_ones() {
    let mut club = swiss("");
    let first = club.proposal();
    club.enter_result("Ann beat Cy");
    club.enter_result("Bob beat Di");
    let second = club.last(OLIVE);
    assert_ne!(first.id, second.id);
    club.reply_to(&first, "approve")
        .to(OLIVE)
        .says("no longer the ones that wait");
    club.reply(ANN, "leave 11 January to 20 January");
    let sent = club.reply_to(&second, "approve");
    assert_eq!(club.rounds_sent(), 1);
    assert!(sent.0.iter().any(|mail| {
        mail.prose()
            .contains("On leave, and so left out: Ann Archer")
    }));
}

#[test]
fn e8_irregular_boards_are_named_and_need_a_yes() {
    let mut club = swiss("");
    let proposal = club.proposal();
    for (words, warning) in [
        (
            "pair: Cy v Ann",
            "Cy Cooper and Ann Archer have met already",
        ),
        ("pair: Olive", "Olive Oak gets a bye, and has had a point"),
        ("pair: Ann, Bob", "each get a bye, for a full point"),
    ] {
        club.reply_to(&proposal, words)
            .are("Olive question")
            .to(OLIVE)
            .says(warning)
            .says("would have White against");
    }
    let fresh = club.reply(CY, "away");
    club.reply_to(fresh.to(OLIVE), "pair: Cy v Bob")
        .to(OLIVE)
        .says("Cy Cooper is paired, but is away");
    club.reply(OLIVE, "yes")
        .to(CY)
        .says("Next you play Bob Baker");
}

#[test]
fn e8_boards_can_stand_on_the_lines_below_pair() {
    for words in [
        "pair: Ann v Bob\nCy v Olive\nOlive",
        "pair:\nAnn v Bob\nCy v Olive",
    ] {
        let mut club = swiss("");
        let proposal = club.proposal();
        club.reply_to(&proposal, words)
            .to(CY)
            .says("Next you play Olive Oak, and you have White");
    }
}

#[test]
fn e8_away_is_asked_about_where_it_is_not_plain() {
    let mut club = swiss("");
    club.reply(ANN, "away")
        .are("Ann question")
        .to(ANN)
        .says("miss round 2 of Winter");
    let asked = club.wait_until("2027-01-07 10:00");
    for words in ["away please", "half point bye please", "bye"] {
        club.reply_to(asked.to(BOB), words)
            .to(BOB)
            .says("miss round 2 of Winter");
    }
    club.reply(BOB, "yes").to(BOB).says("get half a point");
    club.reply_to(asked.to(CY), "My aunt is visiting.")
        .to(CY)
        .says("reply “away”");
}

#[test]
fn e8_pairings_that_wait_are_sent_again_and_a_late_round_is_on_a_club_night() {
    let mut club = swiss("");
    club.proposal();
    for morning in ["2027-01-11 10:00", "2027-01-14 10:00"] {
        let sent = club.wait_until(morning);
        assert!(
            sent.0
                .iter()
                .any(|mail| mail.prose().contains("This is a reminder"))
        );
    }
    club.reply(OLIVE, "approve")
        .to(ANN)
        .says("on Monday 18 January");
}

#[test]
fn e8_a_player_on_leave_is_left_out_unless_they_say_in() {
    let mut club = swiss("");
    for player in [ANN, BOB] {
        club.reply(player, "leave 9 January to 20 January");
    }
    let asked = club.wait_until("2027-01-07 10:00");
    club.reply_to(asked.to(BOB).says("You are on leave"), "in");
    let proposal = club.proposal();
    let sent = club.reply_to(proposal.says("left out: Ann Archer."), "approve");
    sent.to(ANN).says("get half a point");
    sent.to(BOB).says("Next you play");
}

#[test]
fn e8_a_win_by_default_is_no_played_game() {
    let mut club = swiss("");
    for words in ["Ann beat Cy by default", "Ann 1-0 Cy (forfeit)"] {
        club.reply(OLIVE, words)
            .are("Olive refused")
            .to(OLIVE)
            .says("An organiser awards it");
    }
}

#[test]
fn e8_the_organiser_and_a_latecomer_are_told_what_follows() {
    let mut club = TestClub::new();
    club.organise("open swiss Winter, 4 rounds, lasting 300 days");
    club.organise("entries for Winter: Ann, Bob, Olive");
    club.write(OLIVE, "start Winter")
        .to(OLIVE)
        .says("no round after round 3");
    club.reply(OLIVE, "yes");
    assert_eq!(club.event("Winter").terms.ends, "2027-10-31".parse().ok());
    club.write(OLIVE, "extend round 2 of Winter to 20 January")
        .to(OLIVE)
        .says("Round 3, would have the date")
        .says("25 Jan");
    club.write(CY, "enter Winter")
        .to(CY)
        .says("an organiser can still add you");
}

#[test]
fn e8_a_german_who_cannot_come_is_asked_about_being_away() {
    let mut club = swiss("");
    let asked = club.wait_until("2027-01-07 10:00");
    club.reply_to(asked.to(BOB), "Ich kann leider nicht kommen")
        .to(BOB)
        .says("miss round 2 of Winter");
}

#[test]
fn e8_new_pairings_say_that_they_replace_the_old_and_a_waiting_round_has_a_date_to_come() {
    let mut club = swiss("");
    club.proposal().omits("replaces");
    club.reply(CY, "away")
        .to(OLIVE)
        .says("This replaces our earlier mail");
    club.wait_until("2027-01-14 10:00");
    let dates = club.event("Winter").swiss.unwrap().dates;
    assert_eq!(
        dates.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["2027-01-04", "2027-01-18", "2027-01-25"]
    );
}

#[test]
fn e8_a_screen_reader_gets_boards_and_standings_as_lists() {
    let mut club = swiss("");
    club.reply(OLIVE, "screen reader on");
    club.enter_result("Ann beat Cy");
    let proposal = club.proposal();
    proposal
        .says("Players, White first: Board 1: ")
        .omits("| Board");
    assert!(proposal.html.contains("<li>Board 1: "));
    club.write(OLIVE, "show Winter")
        .to(OLIVE)
        .says("Place 1: ")
        .says("Olive Oak (you), Games: ")
        .omits("..")
        .omits(".,");
}

#[test]
fn e8_a_result_in_reply_to_its_pairing_is_not_taken_for_the_ladders() {
    let mut club = swiss("");
    let pairing = club.last(ANN);
    for player in [ANN, CY] {
        club.reply(player, "enter ladder");
    }
    club.organise("start ladder");
    club.reply_to(&pairing, "I beat Cy").to(CY).says("Winter");
}

#[test]
fn e8_agreeing_with_the_receipt_does_not_undo_an_absence() {
    let mut club = swiss("");
    club.wait_until("2027-01-07 10:00");
    club.reply(ANN, "away");
    club.reply(ANN, "Yes thanks").are("Ann question");
    club.reply(BOB, "yes").to(BOB).says("you will be paired");
}

#[test]
fn e8_a_choice_that_cannot_be_read_or_used_is_named() {
    let mut club = TestClub::new();
    club.write(
        OLIVE,
        "open swiss Winter, 6 rounds, at the board, 90 minutes",
    )
    .are("Olive refused")
    .to(OLIVE)
    .says("from “90 minutes” on");
    club.write(OLIVE, "open swiss Winter, at the board, 15+10")
        .to(OLIVE)
        .says("The time control that you gave is left out");
}

#[test]
fn e8_players_by_email_are_told_when_a_round_puts_off_the_end_date() {
    let mut club = swiss(", by email, 10/50, ends 1 February");
    club.wait("40d");
    assert!(
        club.archive
            .iter()
            .any(|mail| mail.prose().contains("now runs until"))
    );
}
