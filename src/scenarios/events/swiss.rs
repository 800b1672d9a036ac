//! E8.

use super::*;
use crate::club::{Score, TournamentReport};
use crate::dialogue::{Answer, Query, read_result};
use crate::files::trf;
use crate::intent::{CompetitionInstruction, EventInstruction, Instruction, MemberEdit};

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
    proposal
        .says("Away: Cy Cooper")
        .says("Bob Baker v Ann Archer")
        .says("Olive Oak v Di Dale");
    club.reply_to(proposal, "approve")
        .to("Di")
        .says("Round 2")
        .says("you have Black")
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
    club.reply_to(stuck.says("would have to meet again"), "pair: Bob v Ann");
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
}
