//! R1 and R2, and `play anyone`.

use super::*;
use crate::club::{GameId, MemberId, RatingKind, Score};
use crate::dialogue::{Answer, Query};
use crate::intent::{Instruction, MemberEdit};

impl TestClub {
    /// Those who have a rated game.
    fn ratings(&self) -> Vec<(String, i32, i32)> {
        let Answer::Ratings(lines) = self.query(&Query::Ratings) else {
            panic!("not ratings")
        };
        lines
            .iter()
            .filter(|line| line.games > 0)
            .map(|line| (line.member.name.to_string(), line.rating, line.deviation))
            .collect()
    }
}

#[test]
fn r1_the_list_is_the_results_replayed() {
    let mut club = TestClub::playing(30);
    club.play(1, "f3 e5 g4 Qh4#");
    assert_eq!(
        club.ratings(),
        [
            ("Bob Baker".into(), 1662, 290),
            ("Ann Archer".into(), 1338, 290)
        ]
    );
    club.reply(ANN, "ratings").to(ANN).says("Bob Baker 1662 1");
    club.admin(Instruction::SetResult {
        game: GameId(1),
        score: Score::Draw,
        reason: "A slip".into(),
    });
    assert_eq!(club.ratings()[0].1, 1500);
    club.wait("200d");
    assert_eq!(club.ratings()[0].2, 291);
}

#[test]
fn r2_short_games_and_unrated_friendlies_do_not_count() {
    let mut club = TestClub::playing(30);
    club.play(1, "e4 e5 Nf3");
    club.reply(BOB, "resign");
    club.reply(CY, "play Olive 10 unrated")
        .to(OLIVE)
        .says("does not count for the club's ratings");
    club.reply(OLIVE, "accept");
    club.play(2, "f3 e5 g4 Qh4#");
    assert_eq!(club.ratings(), []);
}

#[test]
fn play_anyone_asks_the_nearest_in_strength_and_then_the_next() {
    let mut club = TestClub::new();
    for (member, rating) in [(ANN, 1900), (BOB, 1200), (CY, 1850), (OLIVE, 1700)] {
        let edit = MemberEdit {
            ratings: [(RatingKind::Standard, rating)].into(),
            ..MemberEdit::default()
        };
        club.admin(Instruction::EditMember {
            member: member.into(),
            edit,
        });
    }
    club.reply(ANN, "play anyone")
        .are("Ann receipt, Cy challenge");
    club.reply(CY, "decline")
        .to(OLIVE)
        .says("about their own strength");
    club.reply(OLIVE, "play anyone");
    assert!(
        club.game(1).side_of(MemberId(1)).is_some() && club.game(1).side_of(MemberId(4)).is_some()
    );
}
