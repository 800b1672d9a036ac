//! Which competition a name or an id means.

use super::*;

fn open_cup(club: &mut TestClub, name: &str) {
    club.competition(CompetitionInstruction::Open {
        kind: TournamentKind::Cup,
        name: name.parse().ok(),
        format: None,
        closes: "6 Jan".parse().unwrap(),
        play: Play::Board,
        rate: None,
    });
}

fn call_off(competition: &str) -> Instruction {
    Instruction::Competition(CompetitionInstruction::CallOff {
        competition: competition.into(),
    })
}

#[test]
fn e1_a_whole_title_of_one_word_means_that_competition_alone() {
    let mut club = TestClub::new();
    open_cup(&mut club, "Cup");
    open_cup(&mut club, "Junior Cup");
    for (name, players) in [("Cup", "Ann v Bob"), ("Junior Cup", "Bob v Ann")] {
        club.rate(ANN, 1500);
        club.rate(BOB, 1500);
        club.competition(draw(name, "1 Feb", Some(players)));
        if name == "Cup" {
            // Only the Junior Cup could still be called off.
            assert!(club.refuses(call_off("Cup")).contains("has been made"));
        }
    }
    club.record("Ann beat Bob in the cup");
    assert!(club.tournament("#1").winners.is_some());
    assert!(club.tournament("#2").winners.is_none());
}

#[test]
fn e1_an_id_tells_two_competitions_of_one_name_apart() {
    let mut club = TestClub::new();
    open_cup(&mut club, "Cup 2");
    club.admin(call_off("#1"));
    open_cup(&mut club, "Cup 2");
    assert!(club.refuses(call_off("#1")).contains("is over"));
    assert!(club.refuses(call_off("#3")).contains("#3"));
    assert_eq!(club.tournament("Cup 2").id, club.tournament("#2").id);
}
