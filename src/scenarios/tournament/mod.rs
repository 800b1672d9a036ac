//! K1 to K8.

mod championship;
mod naming;
mod organising;
mod reports;
mod sizes;

use super::*;
use crate::club::{Format, Play, RatingKind, ResultId, Tier, TimeControl, TournamentKind};
use crate::dialogue::{Answer, Query};
use crate::intent::{CompetitionInstruction, Decision, FirstOrder, Instruction, MemberEdit};
use crate::referee::{MatchView, TournamentView};

use crate::dialogue::{read_hand_draw, read_result};

const CUP: &str = "cup";
const CHAMPIONSHIP: &str = "championship";

fn open(kind: TournamentKind, format: Format, play: Play) -> CompetitionInstruction {
    CompetitionInstruction::Open {
        kind,
        name: None,
        format: Some(format),
        closes: "6 Jan".parse().unwrap(),
        play,
        rate: Some(TimeControl::days(20)),
    }
}

fn draw(competition: &str, deadlines: &str, by_hand: Option<&str>) -> CompetitionInstruction {
    let deadlines = deadlines
        .split(',')
        .map(|date| date.parse().unwrap())
        .collect();
    CompetitionInstruction::Draw {
        competition: competition.into(),
        deadlines,
        seed: by_hand.is_none().then_some(1),
        by_hand: by_hand.map(read_hand_draw),
    }
}

fn rated(rating: u16) -> MemberEdit {
    MemberEdit {
        ratings: [(RatingKind::Standard, rating)].into(),
        ..MemberEdit::default()
    }
}

impl TestClub {
    fn rate(&mut self, member: &str, rating: u16) -> club::Sent {
        self.admin(Instruction::EditMember {
            member: member.into(),
            edit: rated(rating),
        })
    }

    fn tournament(&self, name: &str) -> Box<TournamentView> {
        let Answer::Tournament(view) = self.query(&Query::Tournament(name.into())) else {
            panic!("not a tournament")
        };
        view
    }

    fn matches(&self, name: &str) -> Vec<String> {
        self.tournament(name)
            .rounds
            .iter()
            .flat_map(|(_, matches)| matches)
            .map(|own| crate::text::match_line(crate::text::Language::ENGLISH, own))
            .collect()
    }

    /// Without the digests, which come every week.
    fn news(&mut self, until: &str) -> club::Sent {
        club::Sent(
            self.wait_until(until)
                .0
                .into_iter()
                .filter(|mail| mail.kind != "digest")
                .collect(),
        )
    }
}

/// Ann is rated 1200, Cy 1250, and Bob as given.
fn cup(play: Play, bob: u16, deadlines: &str, by_hand: &str) -> (TestClub, club::Sent) {
    let mut club = TestClub::new();
    for (member, rating) in [(ANN, 1200), (BOB, bob), (CY, 1250)] {
        club.rate(member, rating);
    }
    club.competition(open(TournamentKind::Cup, Format::Knockout, play));
    let sent = club.competition(draw(CUP, deadlines, Some(by_hand)));
    (club, sent)
}

#[test]
fn k1_k2_entries_close_and_the_unrated_need_an_estimate() {
    let mut club = TestClub::new();
    club.tell(ANN, "enter cup").are("Ann refused");
    club.competition(open(TournamentKind::Cup, Format::Knockout, Play::Board));
    club.competition(open(
        TournamentKind::Championship,
        Format::AllPlayAll,
        Play::Board,
    ));
    club.admin(Instruction::EditMember {
        member: BOB.into(),
        edit: MemberEdit {
            tier: Some(Tier::Supporter),
            ..rated(1500)
        },
    });
    club.tell(ANN, "enter both").are("Ann receipt, Ann receipt");
    club.tell(BOB, "enter championship")
        .are("Bob refused")
        .to(BOB)
        .says("ECF membership");
    club.wait_until("2027-01-06 23:59");
    club.tell(BOB, "Please enter me in the cup")
        .are("Bob receipt");
    club.wait("1m");
    club.tell(CY, "enter cup")
        .are("Cy refused")
        .to(CY)
        .says("(rule K1)");
    assert!(
        club.refuses(Instruction::Competition(draw(CUP, "1 Feb", None)))
            .contains("need an estimate before the draw (rule K2): Ann Archer")
    );
    club.tell(OLIVE, "estimate Ann at 1050\nentries for the cup: Cy\nestimate Cy at 1000 in the cup\nwithdraw Cy from the cup\ndraw the cup with deadline 1 Feb");
    let sent = club.reply(OLIVE, "yes");
    let pairing = sent
        .to(ANN)
        .says("Ann Archer is rated 1050 (the organiser's estimate)")
        .says("Bob Baker is rated 1500 (standard, January 2027)");
    pairing
        .says("So Ann Archer has White, as the lower rated player. Bob Baker plays without the f7 pawn.")
        .says("White opens with two moves");
    assert!(pairing.raw.contains("image/png") && club.tournament(CUP).seed.is_some());
}

#[test]
fn k2_a_board_handicap_follows_the_ratings_until_the_first_game() {
    let (mut club, _) = cup(Play::Board, 1250, "1 Feb", "Ann v Bob");
    club.rate(BOB, 1299).none();
    club.rate(BOB, 1800)
        .are("Ann pairing, Bob pairing")
        .to(BOB)
        .says("changed the handicap")
        .says("without the a1 rook")
        .says("may still castle queenside");
    club.record("Ann drew with Bob")
        .to(BOB)
        .says("You have White")
        .says("30 minutes each and no increment");
    club.rate(BOB, 1200).none();
}

#[test]
fn k4_the_double_move_comes_in_one_mail_or_two_and_is_one_on_the_clock() {
    for mails in [&["e4 Qh5+"][..], &["e4", "Qh5"]] {
        let (mut club, _) = cup(Play::Email, 1650, "1 June", "Bob v Ann");
        for words in mails {
            club.reply(ANN, words);
        }
        club.last(BOB).says("You are in check, and it is your move");
        club.play(1, "g6");
        let game = club.game(1);
        assert_eq!(
            (game.moves.join(" "), game.moves_made.white),
            ("e4 Qh5+ g6".into(), 1)
        );
    }
}

#[test]
fn k5_white_castles_by_mail_without_the_rook() {
    let (mut club, _) = cup(Play::Email, 2100, "1 June", "Ann v Bob");
    club.play(1, "Nc3 a6 d4 a5 Bf4 a4 O-O-O");
    assert!(
        club.game(1)
            .line()
            .unwrap()
            .position()
            .fen()
            .contains("/2K2BNR b kq")
    );
}

#[test]
fn k6_an_email_rematch_starts_at_once_and_faster_with_colours_changed_only_when_level() {
    for (bob, whites) in [(1299, "ABAB"), (1300, "AAAA")] {
        let (mut club, _) = cup(Play::Email, bob, "1 June", "Ann v Bob");
        for game in 1..4 {
            club.reply_to(&club.last_about(ANN, game), "draw");
            club.reply_to(&club.last_about(BOB, game), "draw");
        }
        let games = [1, 2, 3, 4].map(|game| club.game(game));
        assert_eq!(
            games
                .each_ref()
                .map(|game| game.rate.period_days().unwrap()),
            [20, 10, 1, 1]
        );
        assert_eq!(
            games
                .iter()
                .map(|game| &game.players.white.name.as_str()[..1])
                .collect::<String>(),
            whites
        );
        club.admin(Instruction::Undo {
            game: games[2].id,
            plies: None,
            reason: "A slip".into(),
        });
        assert!(club.game(4).end.is_some());
        club.reply_to(&club.last_about(BOB, 3), "resign")
            .to(OLIVE)
            .says("Ann Archer has won Handicap Cup 2027");
    }
}

#[test]
fn k7_both_are_warned_then_out_and_the_next_opponent_goes_through_three_days_later() {
    let (mut club, sent) = cup(Play::Email, 1200, "14 Jan, 1 March", "Cy, Ann v Bob");
    sent.to(CY).says("you go through without playing");
    club.reply_to(&club.last_about(ANN, 1), "leave 20 days")
        .to(ANN)
        .says("Leave does not move a competition's deadline");
    club.news("2027-01-07 23:00").none();
    club.news("2027-01-08 00:00")
        .are("Ann deadline, Bob deadline, Olive deadline");
    club.news("2027-01-13 00:00")
        .are("Ann deadline, Bob deadline");
    club.news("2027-01-14 23:59").none();
    club.news("2027-01-15 00:00")
        .are("Ann deadline, Bob deadline, Olive deadline")
        .to(ANN)
        .says("both players are out")
        .omits("reply with the result");
    club.news("2027-01-17 23:59").none();
    club.news("2027-01-18 00:00")
        .to(CY)
        .says("Cy Cooper has won");
    assert_eq!(
        (
            club.game(1).result().to_string().as_str(),
            club.game(1).end.is_some()
        ),
        ("*", true)
    );
}

#[test]
fn k7_in_the_three_days_a_game_played_in_time_an_award_or_an_extension_saves_the_match() {
    let expired = || {
        let (mut club, _) = cup(Play::Board, 1200, "14 Jan, 15 Jan", "Cy, Ann v Bob");
        club.wait_until("2027-01-17 12:00");
        club
    };
    let mut club = expired();
    club.tell(ANN, "I beat Bob")
        .are("Ann refused")
        .to(ANN)
        .says("add its date");
    club.tell(ANN, "I beat Bob on 14 Jan");
    club.news("2027-01-19 12:00")
        .to(CY)
        .says("you play Ann Archer")
        .says("by the end of Tuesday 26 January");

    let mut club = expired();
    club.competition(CompetitionInstruction::Award {
        competition: CUP.into(),
        winner: BOB.into(),
        opponent: None,
        reason: "Ann never came".into(),
    })
    .to(ANN)
    .says("Ann never came");
    assert_eq!(club.matches(CUP)[2], "Cy Cooper v Bob Baker");

    let mut club = expired();
    club.competition(CompetitionInstruction::Extend {
        competition: CUP.into(),
        member: None,
        round: None,
        until: "20 Jan".parse().unwrap(),
    })
    .are("Ann deadline, Bob deadline");
    club.news("2027-01-20 20:00")
        .are("Ann deadline, Bob deadline");
    club.tell(ANN, "I lost to Bob");
    club.wait("30d");
    assert_eq!(club.tournament(CUP).winners, Some(Vec::new()));
}

#[test]
fn k7_c10_an_outage_moves_the_deadline_to_a_day_after_it() {
    let (mut club, _) = cup(Play::Board, 1200, "14 Jan", "Ann v Bob");
    club.wait_until("2027-01-14 12:00");
    club.outage("5d");
    club.news("2027-01-20 11:00").none();
    club.tell(ANN, "I lost to Bob");
    assert_eq!(club.matches(CUP), ["Bob Baker beat Ann Archer"]);
}

#[test]
fn a_corrected_result_pairs_the_next_round_afresh() {
    let (mut club, _) = cup(Play::Board, 1200, "1 Feb, 1 March", "Cy, Ann v Bob");
    club.record("Ann beat Bob");
    let correction = Decision::Correct(read_result("Bob beat Ann").unwrap());
    club.competition(CompetitionInstruction::Decide {
        result: ResultId(1),
        decision: correction,
        reason: "Misheard".into(),
    })
    .to(CY)
    .says("you play Bob Baker");
}

#[test]
fn with_games_in_two_competitions_a_report_must_name_one() {
    let (mut club, _) = cup(Play::Board, 1200, "1 Feb", "Ann v Bob");
    club.competition(CompetitionInstruction::StartLadder {
        is_new_season: false,
        everyone: true,
        order: FirstOrder::ByRating,
        play: None,
        rate: None,
    });
    club.tell(ANN, "I lost to Bob")
        .are("Ann question")
        .to(ANN)
        .says("or “Handicap Cup 2027”")
        .says("or “Ladder”");
    club.tell(ANN, "I lost to Bob on the ladder");
    assert_eq!(club.matches(CUP), ["Ann Archer v Bob Baker"]);
    club.tell(BOB, "I lost to Ann in the cup");
    assert_eq!(club.matches(CUP), ["Ann Archer beat Bob Baker"]);
    club.wait("7d")
        .to(CY)
        .says("Ann Archer has won Handicap Cup 2027");
}

#[test]
fn a_cup_of_eleven_is_played_by_email() {
    let mut club = TestClub::new();
    club.competition(open(TournamentKind::Cup, Format::Knockout, Play::Email));
    for (letter, rating) in ('a'..='k').zip((1000..).step_by(130)) {
        club.add(&format!("Player{letter} Surname"), rated(rating));
        club.tell(&format!("Player{letter}"), "enter cup");
    }
    club.competition(draw(CUP, "1 Feb, 1 March, 1 April, 1 May", None));
    for id in 1..=10 {
        let game = club.game(id);
        if game.start.double_move {
            club.play(id, "a3");
        }
        club.play(id, "f3 e5 g4 Qh4");
        // That is mate, unless White began without the queen and so has d1 for the king.
        if club.game(id).end.is_none() {
            let white = game.players.white.name.as_str().split(' ').next().unwrap();
            club.reply_to(&club.last_about(white, id), "resign");
        }
        club.wait("1d");
    }
    let view = club.tournament(CUP);
    assert_eq!(
        view.rounds
            .iter()
            .map(|(_, matches)| matches.len())
            .collect::<Vec<_>>(),
        [8, 4, 2, 1]
    );
    assert_eq!(
        view.winners,
        Some(vec![club.game(10).players.black.clone()])
    );
}
