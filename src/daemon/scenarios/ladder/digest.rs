//! D1 and D2.

use super::*;
use crate::engine::NewMember;

#[test]
fn d1_the_digest_is_personal_and_tells_organisers_more() {
    let mut club = six(Play::Board);
    club.record("Ed beat Bob");
    club.start(ED, FAY, 30);
    club.tell(DI, "digest off");
    let sent = club.wait_until("2027-01-10 18:00");
    sent.are("Ann digest, Bob digest, Cy digest, Olive digest, Ed digest, Fay digest");
    let digest = sent.to(ED).says("Test Club One game is waiting for your move. Game 1 against Fay Finch");
    digest
        .says("2 Ed Eames ▲ 3 1 (you)")
        .says("Ed Eames beat Bob Baker")
        .says("You can challenge Ann Archer")
        .omits("organiser");
    assert!(digest.raw.contains("List-Unsubscribe:"));
    let later = club.wait("28d");
    later.to(OLIVE).says("No ladder game for 28 days: Ann Archer, Ed Eames").omits("▲").omits("beat");
}

#[test]
fn d2_exactly_once_a_week_across_summer_time_and_once_after_an_outage() {
    let mut club = six(Play::Board);
    let digests = |sent: club::Sent| sent.0.iter().filter(|mail| mail.to == ANN && mail.kind == "digest").count();
    assert_eq!(digests(club.wait_until("2027-03-28 16:59")), 11);
    assert_eq!(digests(club.wait("1m")), 1);
    assert_eq!(digests(club.wait("2h")), 0);
    assert_eq!(digests(club.outage("17d")), 1);
    assert_eq!(digests(club.wait_until("2027-04-18 16:59")), 0);
    assert_eq!(digests(club.wait("1m")), 1);
}

#[test]
fn d1_a_long_ladder_is_cut_to_its_top_the_reader_and_the_climbers() {
    let mut club = Club::new();
    let names = ('a'..='e').flat_map(|one| ('a'..='f').map(move |other| format!("Zed{one}{other}")));
    let details = MemberEdit::default();
    for name in names {
        club.admin(Admin::AddMember(NewMember { name: name.parse().unwrap(), details: details.clone() }));
    }
    club.contest(start(FirstOrder::ByRating, Play::Board));
    club.record("Zedef beat Zedee");
    club.wait("7d").to(ANN).says("6 Zedab 0 | … | 33 Zedef ▲ 1 1 For every rung").omits("▼");
}
