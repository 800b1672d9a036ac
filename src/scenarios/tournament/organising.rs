//! Entries, dates and rulings, where they do not go as planned.

use super::*;
use crate::club::{GameId, Score};

#[test]
fn k1_one_refused_entry_does_not_hold_up_the_other() {
    let mut club = TestClub::new();
    club.competition(open(TournamentKind::Cup, Format::Knockout, Play::Board));
    club.competition(open(
        TournamentKind::Championship,
        Format::AllPlayAll,
        Play::Board,
    ));
    let edit = MemberEdit {
        tier: Some(Tier::Supporter),
        ..MemberEdit::default()
    };
    club.admin(Instruction::EditMember {
        member: BOB.into(),
        edit,
    });
    club.tell(BOB, "enter both")
        .are("Bob receipt, Bob refused")
        .to(BOB)
        .says("ECF membership");
    club.tell(ANN, "enter cup");
    club.tell(ANN, "enter both").are("Ann receipt, Ann refused");
    club.tell(ANN, "enter both").are("Ann refused");
    assert_eq!(
        [CUP, CHAMPIONSHIP].map(|name| club.tournament(name).entrants.len()),
        [2, 1]
    );
}

#[test]
fn before_the_draw_entries_can_be_extended_or_the_cup_called_off() {
    let mut club = TestClub::new();
    let organise = |club: &mut TestClub, words| {
        club.tell(OLIVE, words);
        club.reply(OLIVE, "yes")
    };
    organise(&mut club, "open the cup until 6 Jan called Smith Memorial");
    club.wait("4d");
    organise(&mut club, "extend the cup to 20 Jan");
    club.wait("3d").to(ANN).says("reply “enter Smith Memorial”");
    club.reply(ANN, "enter Smith Memorial").are("Ann receipt");
    organise(&mut club, "call off the cup")
        .to(ANN)
        .says("Smith Memorial has been called off");
    club.tell(BOB, "enter cup").are("Bob refused");
    club.wait("14d").none();
}

#[test]
fn a_slip_in_a_date_is_refused_and_not_moved_to_another_year() {
    let (mut club, _) = cup(Play::Board, 1200, "1 Feb", "Ann v Bob");
    club.tell(ANN, "I lost to Bob on 25 Jan")
        .are("Ann refused")
        .to(ANN)
        .says("has not come yet");
    club.competition(open(
        TournamentKind::Championship,
        Format::Knockout,
        Play::Board,
    ));
    let backwards = draw(CHAMPIONSHIP, "1 March, 1 Feb", Some("Ann v Bob, Cy"));
    assert!(
        club.refuses(Instruction::Competition(backwards))
            .contains("each later than the one before")
    );
}

#[test]
fn what_a_deadline_mail_suggests_can_be_sent_back() {
    let (mut club, _) = cup(Play::Board, 1200, "14 Jan", "Ann v Bob");
    let warning = club.news("2027-01-08 00:00").to(OLIVE).clone();
    warning
        .says("“extend Handicap Cup 2027 to …”")
        .says("“award Handicap Cup 2027 match to Ann Archer against Bob Baker because …”");
    club.reply(OLIVE, "extend Handicap Cup 2027 to 20 Jan\naward Handicap Cup 2027 match to Ann Archer against Bob Baker because he is away");
    club.reply(OLIVE, "yes").to(OLIVE).says("It is done.");
    assert_eq!(
        club.matches(CUP),
        ["Ann Archer wins against Bob Baker without a game"]
    );
}

#[test]
fn a_match_whose_game_was_made_void_is_brought_to_the_organisers() {
    let (mut club, _) = cup(Play::Email, 1200, "1 June", "Ann v Bob");
    club.admin(Instruction::SetResult {
        game: GameId(1),
        score: Score::Void,
        reason: "A muddle".into(),
    });
    club.tell(OLIVE, "status")
        .to(OLIVE)
        .says("game 1 is over, but does not decide Ann Archer v Bob Baker");
}
