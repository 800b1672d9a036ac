//! D1 and D2.

use super::*;
use crate::intent::NewMember;

#[test]
fn d1_the_digest_is_personal_and_tells_organisers_more() {
    let mut club = six(Play::Board);
    club.record("Ed beat Bob");
    club.start(ED, FAY, 30);
    club.tell(DI, "digest off");
    let sent = club.wait_until("2027-01-10 18:00");
    sent.are("Ann digest, Bob digest, Cy digest, Olive digest, Ed digest, Fay digest");
    let digest = sent
        .to(ED)
        .says("Test Club One game is waiting for your move. Game 1 against Fay Finch");
    digest
        .says("2 Ed Eames ▲ 3 1 (you)")
        .says("Ed Eames beat Bob Baker")
        .says("You can challenge Ann Archer")
        .omits("organiser");
    assert!(digest.raw.contains("List-Unsubscribe:"));
    let later = club.wait("28d");
    later
        .to(OLIVE)
        .says("No ladder game for 28 days: Ann Archer, Ed Eames")
        .omits("▲")
        .omits("beat");
}

#[test]
fn d2_exactly_once_a_week_across_summer_time_and_once_after_an_outage() {
    let mut club = six(Play::Board);
    let digests = |sent: club::Sent| {
        sent.0
            .iter()
            .filter(|mail| mail.to == ANN && mail.kind == "digest")
            .count()
    };
    assert_eq!(digests(club.wait_until("2027-03-28 16:59")), 11);
    assert_eq!(digests(club.wait("1m")), 1);
    assert_eq!(digests(club.wait("2h")), 0);
    assert_eq!(digests(club.outage("17d")), 1);
    assert_eq!(digests(club.wait_until("2027-04-18 16:59")), 0);
    assert_eq!(digests(club.wait("1m")), 1);
}

/// A ladder with these members below the usual ones.
fn long_ladder(names: &[String]) -> TestClub {
    let mut club = TestClub::new();
    for name in names {
        club.admin(Instruction::AddMember(NewMember {
            name: name.parse().unwrap(),
            details: MemberEdit::default(),
        }));
    }
    club.competition(start(FirstOrder::ByRating, Play::Board));
    club
}

/// Six names for each letter up to `last`.
fn zeds(last: char) -> Vec<String> {
    ('a'..=last)
        .flat_map(|one| ('a'..='f').map(move |other| format!("Zed{one}{other}")))
        .collect()
}

#[test]
fn d1_a_ladder_of_over_fifty_is_cut_to_its_top_and_the_readers_surroundings() {
    let names = zeds('h');
    let mut fifty = long_ladder(&names[..46]);
    let digests = fifty.wait("7d");
    digests.to(ANN).says("50 Zedhd").omits("For every rung");

    let mut club = long_ladder(&names);
    club.competition(CompetitionInstruction::Place {
        member: BOB.into(),
        rung: Some(30),
    });
    club.wait("7d");
    club.record("Bob beat Zedeb");
    let digests = club.wait("7d");
    digests
        .to(BOB)
        .says("10 Zedba 0 | … | 24 Zeddc")
        .says("29 Bob Baker ▲ 1 1 (you) | 30 Zedeb ▼ 1 1")
        .says("34 Zedef 0 For every rung");
    digests.to(ANN).says("10 Zedba 0 For every rung");
    club.tell(BOB, "ladder").to(BOB).says("52 Zedhf");
}

#[test]
fn d1_a_busy_week_is_cut_to_the_latest_results_and_the_readers_own() {
    let mut club = long_ladder(&zeds('e'));
    club.record("Ann beat Bob");
    for step in 1..=3 {
        club.wait("1d");
        for group in zeds('e').chunks_exact(2 * step) {
            (0..step).for_each(|at| {
                drop(club.record(&format!("{} beat {}", group[at], group[at + step])))
            });
        }
    }
    let digests = club.wait("4d");
    digests
        .to(ANN)
        .says("Ann Archer beat Bob Baker")
        .says("Zedec beat Zedef")
        .says("of 45 in all")
        .omits("Zedaa beat Zedab");
}

#[test]
fn d1_a_german_organisers_chores_are_wholly_in_english() {
    let mut club = six(Play::Board);
    club.reply(OLIVE, "Sprache Deutsch");
    club.tell(BOB, "I beat Ann");
    club.reply(ANN, "dispute");
    club.wait_until("2027-01-10 18:00")
        .to(OLIVE)
        .says("Bob Baker beat Ann Archer")
        .says("Rangliste");
}

#[test]
fn d1_a_screen_reader_gets_the_ladder_as_a_list_of_rungs() {
    let mut club = six(Play::Board);
    club.reply(ED, "screen reader on");
    club.record("Ed beat Bob");
    let sent = club.wait_until("2027-01-10 18:00");
    let digest = sent.to(ED).says("Rung 2: Ed Eames (you), up 3, Games: 1.");
    assert!(digest.html.contains("<li>Rung 1: ") && !digest.html.contains("italic"));
}
