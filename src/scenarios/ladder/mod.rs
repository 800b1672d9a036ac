//! L1 to L12 with every worked example.

mod digest;
mod reports;

use super::*;
use crate::club::{Play, RatingKind, ResultId, Tier, TimeControl};
use crate::dialogue::{Answer, Query, read_result};
use crate::files::results_file;
use crate::intent::{CompetitionInstruction, Decision, FirstOrder, Instruction, MemberEdit};
use crate::referee::LadderView;

const DI: &str = "Di";
const ED: &str = "Ed";
const FAY: &str = "Fay";

fn start(order: FirstOrder, play: Play) -> CompetitionInstruction {
    CompetitionInstruction::StartLadder {
        is_new_season: false,
        everyone: order == FirstOrder::ByRating,
        order,
        play: Some(play),
        rate: Some(TimeControl::days(10)),
    }
}

/// A B C D E F.
fn six(play: Play) -> TestClub {
    let mut club = TestClub::new();
    for name in ["Di Dale", "Ed Eames", "Fay Finch"] {
        club.add(name, MemberEdit::default());
    }
    club.competition(start(
        FirstOrder::Given([ANN, BOB, CY, DI, ED, FAY].map(String::from).to_vec()),
        play,
    ));
    club.wait("1d10h");
    club
}

impl TestClub {
    pub fn competition(&mut self, admin: CompetitionInstruction) -> club::Sent {
        self.admin(Instruction::Competition(admin))
    }

    pub fn record(&mut self, text: &str) -> club::Sent {
        self.competition(CompetitionInstruction::Record(read_result(text).unwrap()))
    }

    pub fn ladder(&self, season: Option<u32>) -> LadderView {
        let Answer::Ladder(view) = self.query(&Query::Ladder(season)) else {
            panic!("not a ladder")
        };
        view
    }

    /// The players' initials, from the top.
    fn rungs(&self) -> String {
        self.ladder(None)
            .rungs
            .iter()
            .map(|rung| &rung.member.name.as_str()[..1])
            .collect()
    }

    /// Replies to the member's welcome, which is about nothing in particular.
    pub fn tell(&mut self, member: &str, words: &str) -> club::Sent {
        let welcome = self
            .archive
            .iter()
            .find(|mail| mail.to == member)
            .unwrap()
            .clone();
        self.reply_to(&welcome, words)
    }
}

#[test]
fn l1_l2_the_lowest_rated_start_at_the_top_and_later_joiners_at_the_bottom() {
    let mut club = TestClub::new();
    let rated = |kind, value| MemberEdit {
        ratings: [(kind, value)].into(),
        ..MemberEdit::default()
    };
    for (member, edit) in [
        (ANN, rated(RatingKind::Standard, 1500)),
        (BOB, rated(RatingKind::Rapid, 1400)),
        (CY, rated(RatingKind::Provisional, 1400)),
    ] {
        club.admin(Instruction::EditMember {
            member: member.into(),
            edit,
        });
    }
    club.add(
        "Di Dale",
        MemberEdit {
            tier: Some(Tier::Supporter),
            ..MemberEdit::default()
        },
    );
    club.add("Ed Eames", rated(RatingKind::Online, 2000));
    club.tell(DI, "enter ladder")
        .are("Di refused")
        .to(DI)
        .says("(rule L1)");
    for member in [ANN, CY, BOB, ED] {
        club.tell(member, "enter ladder")
            .are(&format!("{member} receipt"));
    }
    club.competition(CompetitionInstruction::StartLadder {
        is_new_season: false,
        everyone: false,
        order: FirstOrder::ByRating,
        play: None,
        rate: None,
    });
    club.tell(OLIVE, "I'd like to join the ladder");
    assert_eq!(club.rungs(), "EBCAO");
    club.competition(CompetitionInstruction::Place {
        member: OLIVE.into(),
        rung: Some(2),
    });
    club.tell(BOB, "withdraw ladder");
    assert_eq!(club.rungs(), "EOCA");
}

#[test]
fn l7_the_worked_examples() {
    for (reporter, words, after) in [
        (BOB, "I lost to Ed", "AEBCDF"),
        (ED, "I drew with Bob", "ABECDF"),
        (CY, "I drew with Bob", "ABCDEF"),
        (ED, "Bob beat me", "ABCDEF"),
    ] {
        let mut club = six(Play::Board);
        club.tell(reporter, words);
        club.wait("48h");
        assert_eq!(
            (
                club.rungs().as_str(),
                club.ladder(None)
                    .rungs
                    .iter()
                    .map(|rung| rung.games)
                    .sum::<usize>()
            ),
            (after, 2),
            "{words}"
        );
    }
}

#[test]
fn l3_a_challenge_reaches_four_active_players() {
    let mut club = six(Play::Board);
    club.tell(FAY, "challenge Ann")
        .are("Fay refused")
        .to(FAY)
        .says("(rule L3). You can challenge Bob Baker, Cy Cooper, Di Dale or Ed Eames.");
    club.tell(ANN, "I lost to Fay").are("Ann refused");
    club.tell(ANN, "challenge Bob")
        .are("Ann refused")
        .to(ANN)
        .says("a challenge goes upwards");
    club.tell(CY, "pause ladder").are("Cy receipt");
    club.tell(FAY, "challenge Cy").are("Fay refused");
    club.tell(ANN, "I lost to Fay");
    assert_eq!(club.rungs(), "FABCDE");
    club.tell(DI, "leave 7 days");
    assert_eq!(
        club.ladder(None)
            .rungs
            .iter()
            .map(|rung| rung.active)
            .collect::<Vec<_>>(),
        [true, true, true, false, false, true]
    );
}

#[test]
fn l4_declining_before_eight_is_a_loss_once_confirmed() {
    let mut club = six(Play::Board);
    club.tell(ED, "Bob declined at 20:00")
        .are("Ed refused")
        .to(ED)
        .says("(rule L4)");
    club.tell(BOB, "Ed declined at 19:00").are("Bob refused");
    club.tell(ED, "Bob declined at 19:59")
        .are("Ed receipt, Bob result");
    club.tell(DI, "Bob declined at 19:00")
        .are("Di refused")
        .to(DI)
        .says("already forfeited");
    let question = club.last(BOB);
    club.wait("48h").are("Olive attention");
    assert_eq!(club.rungs(), "ABCDEF");
    club.reply_to(&question, "confirm");
    assert_eq!(
        (club.rungs().as_str(), club.ladder(None).rungs[1].games),
        ("AEBCDF", 0)
    );
    club.tell(BOB, "challenge Ed")
        .are("Bob receipt, Ed challenge");
}

#[test]
fn l4_a_game_in_range_when_the_date_began_counts() {
    let mut club = six(Play::Board);
    club.record("Di beat Ann");
    club.record("Fay beat Cy");
    assert_eq!(club.rungs(), "DABFCE");
    club.wait("1d");
    club.competition(CompetitionInstruction::Place {
        member: ANN.into(),
        rung: Some(1),
    });
    club.tell(ANN, "I lost to Ed").are("Ed result, Ann result");
}

#[test]
fn l5_an_accepted_challenge_binds_both_until_a_result_a_withdrawal_or_its_lapse() {
    let mut club = six(Play::Board);
    club.tell(ED, "challenge Bob\nchallenge Cy");
    club.tell(FAY, "challenge Bob");
    club.tell(BOB, "accept").are("Bob question");
    let sent = club.tell(BOB, "accept Ed");
    sent.are(
        "Ed challenge, Cy challenge, Fay challenge, Bob challenge, Ed challenge, Bob challenge",
    )
    .to(ED)
    .says("a pawn from a closed hand")
    .says("60 minutes plus 10 seconds");
    club.tell(FAY, "challenge Bob")
        .are("Fay refused")
        .to(FAY)
        .says("(rule L5). You can challenge Cy Cooper or Di Dale.");
    club.tell(BOB, "I lost to Di").are("Bob refused");
    club.tell(BOB, "withdraw challenge")
        .are("Ed challenge, Bob challenge");
    club.tell(FAY, "challenge Bob");
    club.reply(BOB, "yes");
    club.competition(CompetitionInstruction::CloseClub {
        first: "10 Jan".parse().unwrap(),
        last: "12 Jan".parse().ok(),
    });
    let challenges = |sent: club::Sent| {
        sent.0
            .iter()
            .filter(|mail| mail.kind == "challenge")
            .count()
    };
    assert_eq!(
        (challenges(club.wait("17d")), challenges(club.wait("1s"))),
        (0, 2)
    );
    assert_eq!(club.rungs(), "ABCDEF");
}

#[test]
fn l8_l9_one_game_a_date_and_no_rematch_until_both_have_played() {
    let mut club = six(Play::Board);
    club.tell(ED, "I beat Bob");
    club.tell(ED, "I lost to Ann")
        .are("Ed refused")
        .to(ED)
        .says("(rule L8)");
    club.reply(BOB, "confirm");
    club.wait("1d");
    club.tell(ED, "I lost to Ann");
    for (challenger, opponent) in [(BOB, ED), (ED, BOB)] {
        club.tell(challenger, &format!("challenge {opponent}"))
            .to(challenger)
            .says("Bob Baker must play somebody else first (rule L9)");
    }
    club.tell(CY, "I lost to Bob");
    club.tell(BOB, "challenge Ed")
        .are("Bob receipt, Ed challenge");
}

#[test]
fn by_email_every_ending_moves_the_ladder_and_frees_both() {
    let mut club = six(Play::Email);
    let begin = |club: &mut TestClub, challenger: &str, opponent: &str| {
        club.tell(challenger, &format!("challenge {opponent}"));
        club.reply(opponent, "accept");
    };
    begin(&mut club, ED, BOB);
    club.tell(FAY, "challenge Ed").to(FAY).says("(rule L5)");
    club.tell(BOB, "I lost to Ed").are("Bob refused");
    club.reply_to(&club.last_about(BOB, 1), "resign");
    assert_eq!(club.rungs(), "AEBCDF");
    begin(&mut club, FAY, ED);
    club.reply_to(&club.last_about(FAY, 2), "draw");
    club.reply_to(&club.last_about(ED, 2), "draw");
    assert_eq!(club.rungs(), "AEFBCD");
    begin(&mut club, BOB, ANN);
    let is_bob_white = club.game(3).players.white.name.as_str().starts_with(BOB);
    if is_bob_white {
        club.play(3, "e4");
    }
    club.wait("11d");
    assert_eq!(club.rungs(), "BAEFCD");
    club.admin(Instruction::Reinstate {
        game: club.game(3).id,
        reason: "Ill".into(),
    });
    assert_eq!(club.rungs(), "AEFBCD");
    club.tell(ED, "challenge Ann").to(ED).says("(rule L5)");
}

#[test]
fn l11_a_drawn_play_off_game_goes_to_armageddon_and_a_new_season_starts_afresh() {
    let mut club = TestClub::with(
        "[rules.ladder]\nplay_off_games = 1\n[rehearsal]\nstart = 2027-01-04T09:00:00Z",
    );
    club.add("Di Dale", MemberEdit::default());
    club.competition(start(FirstOrder::ByRating, Play::Board));
    club.record("Bob beat Cy");
    club.record("Di beat Olive");
    club.competition(CompetitionInstruction::SetPlayOff("6 Jan".parse().unwrap()));
    club.wait("2d")
        .are("Bob competition, Cy pairing, Di pairing")
        .to(CY)
        .says("you play Di Dale, and you have White");
    club.tell(ANN, "challenge Bob").are("Ann refused");
    let armageddon = club.record("Cy drew with Di").to(CY).clone();
    let black = if armageddon
        .says("a draw wins for Black")
        .prose()
        .contains("You have Black")
    {
        CY
    } else {
        DI
    };
    club.record("Cy drew with Di")
        .to(BOB)
        .says(&format!("you play {black}"))
        .says("you have White");
    club.record(&format!("{black} beat Bob"))
        .to(ANN)
        .says("has won Ladder play-off");
    assert!(
        club.ladder(None)
            .champion
            .unwrap()
            .name
            .as_str()
            .starts_with(black)
    );

    club.competition(CompetitionInstruction::StartLadder {
        is_new_season: true,
        everyone: false,
        order: FirstOrder::LastSeason,
        play: None,
        rate: None,
    });
    assert_eq!(
        (
            club.ladder(None).rungs[1].games,
            club.ladder(Some(1)).rungs[1].games
        ),
        (0, 1)
    );
    club.tell(CY, "challenge Bob")
        .are("Cy receipt, Bob challenge");
}

#[test]
fn l10_the_results_file_has_the_played_board_games() {
    let mut club = six(Play::Board);
    let edit = MemberEdit {
        name: "Éd #1 Eames".parse().ok(),
        ecf_code: "100000H".parse().ok(),
        ..MemberEdit::default()
    };
    club.admin(Instruction::EditMember {
        member: ED.into(),
        edit,
    });
    club.record("Bob lost to Eames with white");
    club.record("Cy declined Fay at 19:00");
    club.tell(DI, "I beat Ann");
    let Answer::RatedGames(rated) = club.query(&Query::RatedLadderGames(None)) else {
        panic!("not games")
    };
    let text = |text: &str| text.to_owned();
    let ecf = crate::config::Ecf {
        club_code: text("1234"),
        results_officer: text("R"),
        results_officer_address: text("r@x"),
        treasurer: text("T"),
        treasurer_address: text("t@x"),
    };
    let file = results_file::write(&rated, &ecf, "E1", 2)
        .unwrap()
        .replace("\r\n", "\n");
    assert!(
        file.starts_with(
            "#EVENT DETAILS\n#EVENT CODE=E1\n#SUBMISSION INDEX=2\n#EVENT NAME=Ladder\n#EVENT DATE=05/01/2027\n"
        ),
        "{file}"
    );
    let end = "#PLAYER LIST\n#PIN=2#NAME=Baker, Bob#CLUB CODE=1234\n#PIN=6#ECF CODE=100000H#NAME=Eames, Ed  1#CLUB CODE=1234\n\
               #OTHER RESULTS=Ladder\n#PIN1=6#SCORE=10#PIN2=2#GAME DATE=05/01/2027#COLOUR=BLACK\n#FINISH#\n";
    assert!(file.ends_with(end), "{file}");
}
