//! Joining the club and its events. No door publishes the surname of somebody who may be a junior.

use super::club::{ANN, BOB, CY, OLIVE, TestClub};
use crate::club::DateOrder;

#[test]
fn a_name_that_hints_at_a_junior_is_asked_about() {
    let mut club = TestClub::new();
    club.tell(OLIVE, "add member Tim Little (jnr) tim@example.org")
        .are("Olive refused")
        .to(OLIVE)
        .says("may mean that this is a junior");
    for line in [
        "add junior Tim Little (jnr) tim@example.org",
        "add adult Sam Davis Jr sam@example.org",
        "add junior Di van der Berg di@example.org",
    ] {
        club.tell(OLIVE, line);
        club.reply(OLIVE, "yes");
    }
    for (typed, shown) in [("Tim", "Tim L."), ("Sam", "Sam Davis Jr"), ("Di", "Di B.")] {
        club.tell(ANN, &format!("play {typed}"))
            .to(ANN)
            .says(shown)
            .omits("Little");
    }
}

#[test]
fn a_stranger_who_may_be_a_junior_is_admitted_only_as_one_or_the_other() {
    let mut club = TestClub::new();
    let list = club.stranger(
        "Tim Little <tim@example.org>",
        "Joining",
        "I am 11 and would like to join the juniors",
    );
    let list = list.to(OLIVE).says("admit junior 1");
    club.reply_to(list, "admit 1")
        .are("Olive refused")
        .to(OLIVE)
        .says("“I am 11” may mean");
    club.reply_to(list, "admit junior 1")
        .are("Tim welcome, Olive receipt");
    club.tell(ANN, "play Tim").to(ANN).omits("Little");
}

#[test]
fn a_reply_to_the_opening_of_entries_proposes_that_event() {
    let mut club = TestClub::new();
    club.tell(OLIVE, "open cup until 1 March called Friends Bowl");
    let opened = club.reply(OLIVE, "yes");
    club.tell(ANN, "enter").to(ANN).says("enter Friends Bowl?");
    club.tell(BOB, "Count me in").to(BOB).omits("Friends Bowl");
    club.tell(OLIVE, "open championship until 1 March");
    club.reply(OLIVE, "yes");
    club.tell(BOB, "enter")
        .to(BOB)
        .says("Which would you like to enter?");
    for words in [
        "enter",
        "yes",
        "Yes please, count me in",
        "enter freinds bowl",
    ] {
        club.reply_to(opened.to(CY), words)
            .are("Cy question")
            .to(CY)
            .says("enter Friends Bowl?");
    }
    club.reply(CY, "yes").are("Cy receipt");
}

#[test]
fn a_roster_shows_its_juniors_by_their_ages_too() {
    let read = |text: &str| {
        crate::files::roster::read(
            text.as_bytes(),
            DateOrder::DayFirst,
            "2027-01-04".parse().unwrap(),
            None,
        )
    };
    for text in [
        "Name,Email\nBo Two (11),bo@example.org\n",
        "Name,Notes\nBo Two,aged 9 and collected by his mother\n",
        "Name,Notes\nBo Two,child\n",
        "Name,Section\nBo Two,Under 12s\n",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
    let roster = read("Name,Age\nBo Two,11\nJulia Child,40\n").unwrap();
    let juniors: Vec<_> = roster.rows.iter().map(|row| row.details.junior).collect();
    assert_eq!(juniors, [Some(true), Some(false)]);
}
