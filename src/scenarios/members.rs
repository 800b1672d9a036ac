//! Members who are not the simple case, V7, and the organiser's work by mail.

use super::club::address;
use super::*;
use crate::club::{DateOrder, GameId, RatingKind, Span};
use crate::daemon::{Reply, Request};
use crate::dialogue::{Answer, Query};
use crate::files::roster;
use crate::intent::{Instruction, LooseDate, MemberEdit, NewMember};
use crate::mail::Key;

fn suspend(member: &str, from: &str, until: Option<&str>) -> Instruction {
    Instruction::Suspend {
        member: member.into(),
        from: from.parse().unwrap(),
        until: until.and_then(LooseDate::parse),
        reason: None,
    }
}

impl TestClub {
    fn import(&self, file: &str) -> Instruction {
        let rows = roster::read(
            file.as_bytes(),
            DateOrder::DayFirst,
            self.now().date_naive(),
            None,
        )
        .unwrap()
        .rows;
        Instruction::ImportRoster {
            rows,
            welcome: true,
        }
    }

    pub fn members(&self) -> Vec<crate::club::Member> {
        let Answer::Members(members) = self.query(&Query::Members) else {
            panic!("not members")
        };
        members
    }

    pub fn summary(&mut self, admin: Instruction) -> (String, club::Sent) {
        match self.request(Request::Instruct(admin)) {
            (Reply::Done(done), sent) => (done.summary, sent),
            (other, _) => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_contact_gets_the_mail_of_a_member_with_none_and_answers_for_them() {
    for (contact, at) in [
        ("Cy", "cy@example.org"),
        ("Jo Edge <jo@example.net>", "jo@example.net"),
    ] {
        let mut club = TestClub::new();
        let details = MemberEdit {
            contact: Some(contact.into()),
            ..MemberEdit::default()
        };
        club.admin(Instruction::AddMember(NewMember {
            name: "Edna Edge".parse().unwrap(),
            details,
        }))
        .are("Edna welcome");
        let mail = club.start("Edna", BOB, 30).to("Edna").clone();
        assert_eq!(
            mail.says("This mail is for Edna Edge, who has no email.")
                .address,
            at
        );
        club.reply_to(&mail, "e4")
            .are("Edna receipt, Bob your-move");
    }
}

#[test]
fn the_key_tells_a_parent_from_a_child_at_one_address() {
    let mut club = TestClub::new();
    club.add(
        "Tom Archer",
        MemberEdit {
            address: address(ANN).parse().ok(),
            ..MemberEdit::default()
        },
    );
    club.start(ANN, BOB, 30);
    club.start("Tom", CY, 30)
        .to("Tom")
        .says("Test Club This mail is for Tom Archer.");
    club.reply("Tom", "d4").are("Tom receipt, Cy your-move");
    club.write(ANN, "e4").are("Ann question");
    club.write(ANN, "resign").are("Ann question, Tom question");
    assert_eq!(
        [1, 2].map(|game| club.game(game).moves.concat()),
        ["", "d4"]
    );
}

#[test]
fn a_juniors_guardian_gets_keyless_copies_and_nobody_can_say_or_see_a_surname() {
    let mut club = TestClub::new();
    club.add(
        "Tom Young",
        MemberEdit {
            guardian: "mum@example.net".parse().ok(),
            ..MemberEdit::default()
        },
    );
    let sent = club.start("Tom", BOB, 30);
    sent.are("Tom your-move, Tom your-move, Bob game-started");
    let (own, copy) = (sent.0[0].clone(), sent.0[1].clone());
    assert_eq!(
        (
            copy.address.as_str(),
            Key::find_all(
                &[&copy.raw, &copy.text, &copy.html]
                    .map(String::as_str)
                    .concat()
            )
            .count()
        ),
        ("mum@example.net", 0)
    );
    club.reply_to(&copy, "f3").are("Olive forwarded");
    club.reply_to(&own, "e4\nsay I live at number 9")
        .to(BOB)
        .says("Tom Y played")
        .omits("number 9")
        .omits("Young")
        .omits("“say");
    club.reply(BOB, "say Hello Tom").are("Bob refused");
    assert!(
        matches!(club.query(&Query::Pgn(club.game(1).id)), Answer::Pgn(pgn) if pgn.contains("[White \"Tom Y\"]"))
    );
    assert_eq!(club.game(1).players.white.name.as_str(), "Tom Young");
}

#[test]
fn a_new_address_gets_the_waiting_games_and_the_old_one_is_a_strangers() {
    let mut club = TestClub::new();
    let old = club.start(ANN, BOB, 30).to(ANN).clone();
    let edit = MemberEdit {
        address: "ann@example.net".parse().ok(),
        ..MemberEdit::default()
    };
    let fresh = club
        .admin(Instruction::EditMember {
            member: ANN.into(),
            edit,
        })
        .are("Ann account, Ann your-move")
        .to(ANN)
        .clone();
    assert_eq!(
        club.reply_to(&old, "f3")
            .are("Ann account, Olive forwarded")
            .to(ANN)
            .address,
        "ann@example.net"
    );
    club.reply_to(&fresh, "e4")
        .are("Ann receipt, Bob your-move");
}

#[test]
fn v7_a_backdated_suspension_takes_back_penalties_and_a_loss() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.wait("40d");
    let (summary, sent) = club.summary(suspend(ANN, "6 Jan", None));
    assert!(
        summary.contains("The loss on time in game 1 is taken back"),
        "{summary}"
    );
    sent.are("Ann your-move, Bob ruling, Ann receipt, Bob leave");
    let game = club.game(1);
    assert_eq!(
        (
            game.end,
            game.deadline,
            game.marks.len(),
            game.time_left.white
        ),
        (None, None, 0, span("28d9h"))
    );
    club.wait("100d").none();
    club.admin(Instruction::Resume { member: ANN.into() })
        .are("Ann receipt, Bob leave, Ann your-move");
    club.wait("24d")
        .are("Ann warning, Ann penalty, Ann reminder, Ann warning, Ann game-over, Bob game-over");
    assert_eq!(club.leave(ANN).left[&2027], 42);
}

#[test]
fn v7_a_suspension_that_is_over_gives_back_its_days_and_no_more() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.wait("12d");
    club.play(1, "e4");
    club.wait("30d");
    club.admin(suspend(BOB, "1 March", None)).are("Bob receipt");
    assert!(club.game(1).end.is_some());
    club.admin(suspend(BOB, "20 Jan", Some("29 Jan")));
    assert_eq!(club.game(1).time_left.black, span("10d"));
    let (summary, _) = club.summary(suspend(ANN, "5 Jan", Some("9 Jan")));
    assert!(
        summary.contains("A penalty in game 1 is taken back"),
        "{summary}"
    );
    assert_eq!(club.game(1).time_left.white, span("23d"));
}

#[test]
fn v7_a_move_ends_a_suspension_as_it_ends_leave() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.admin(suspend(ANN, "today", None));
    club.wait("50d");
    club.play(1, "e4")
        .are("Bob leave, Ann receipt, Bob your-move");
    assert!(
        club.play(1, "e5")
            .to(ANN)
            .prose()
            .contains("Your deadline is")
    );
}

#[test]
fn retiring_stops_all_mail_at_once_and_leaves_the_games_to_the_organiser() {
    let mut club = TestClub::new();
    let old = club.start(ANN, BOB, 30).to(ANN).clone();
    club.runner
        .handle(Request::As {
            member: ANN.into(),
            text: "e4".into(),
            game: None,
        })
        .unwrap();
    let (summary, sent) = club.summary(Instruction::Retire { member: ANN.into() });
    assert!(
        summary.contains("Game 1: Ann Archer v Bob Baker"),
        "{summary}"
    );
    sent.are("Bob your-move, Bob leave");
    club.reply_to(&old, "resign").are("Olive forwarded");
    club.wait("100d").none();
    club.play(1, "e5").are("Bob receipt");
    club.wait("100d").none();
    club.reply(OLIVE, "status")
        .to(OLIVE)
        .says("Game 1 needs a result: Ann Archer has left the club.");
    club.admin(Instruction::Resume { member: ANN.into() })
        .are("Ann receipt, Bob leave, Ann your-move");
    club.wait("7d").are("Ann warning");
}

#[test]
fn erasing_leaves_the_games_and_nothing_of_the_person() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.reply(ANN, "e4\nsay My number is 0123");
    club.write(CY, "play Ann");
    club.admin(Instruction::Erase { member: ANN.into() })
        .are("Bob leave")
        .to(BOB)
        .omits("Archer");
    assert_eq!(
        (
            club.game(1).players.white.name.as_str(),
            club.game(1).moves.len()
        ),
        ("Former member 1", 1)
    );
    let stored = club.runner.store.dump().to_lowercase();
    assert!(
        ["archer", "ann@", "0123\""]
            .iter()
            .all(|trace| !stored.contains(trace)),
        "{stored}"
    );
    club.write(ANN, "help").are("Olive forwarded");
}

#[test]
fn erasing_finds_a_name_with_quotes_and_one_that_begins_a_line() {
    let mut club = TestClub::new();
    let name = "Dora \"Dot\" Quince";
    let address = Some("dot@example.org".parse().unwrap());
    club.add(
        name,
        MemberEdit {
            address,
            ..MemberEdit::default()
        },
    );
    club.start(name, BOB, 30);
    club.start(ANN, CY, 30);
    club.admin(Instruction::GiveTime {
        game: GameId(2),
        player: ANN.into(),
        span: Span::DAY,
        reason: format!("She was helping\n{name} to move house"),
    });
    club.admin(Instruction::Erase {
        member: name.into(),
    });
    let stored = club.runner.store.dump();
    assert!(!stored.contains("Quince"), "{stored}");
}

#[test]
fn a_membership_that_is_running_out_gets_one_reminder() {
    let mut club = TestClub::new();
    let expire = |date: &str| Instruction::EditMember {
        member: ANN.into(),
        edit: MemberEdit {
            expires: date.parse().ok(),
            ..MemberEdit::default()
        },
    };
    club.admin(expire("2027-02-28"));
    club.wait("24d").none();
    club.wait("1d")
        .are("Ann membership")
        .to(ANN)
        .says("Sunday 28 February 2027");
    club.wait("60d").none();
    club.admin(expire("2028-02-28"));
    club.wait("365d").are("Ann membership");
}

#[test]
fn a_roster_adds_and_updates_and_can_be_run_again() {
    let mut club = TestClub::new();
    let file = "Name,Email,Grade,Contact\nANN ARCHER,ann@example.org,1650,\nBob Baker,bob@example.net,,\nEdna Edge,,1200P,Dan Dale\nDan Dale,dan@example.org,,\nDan Dale,dale@example.org,,\n";
    assert!(
        club.refuses(club.import(file))
            .contains("Row 4 (Edna Edge): more than one member fits its contact")
    );
    let file = file.replace("1200P,Dan Dale", "1200P,dan@example.org");
    let before = club.members();
    let (Reply::Done(preview), sent) = club.request(Request::DryRun(club.import(&file))) else {
        panic!("refused")
    };
    assert_eq!((sent.0.len(), club.members()), (0, before));
    let (summary, sent) = club.summary(club.import(&file));
    assert!(
        preview.summary.ends_with(&summary) && summary.ends_with("3 new, 2 changed, 0 unchanged."),
        "{summary}"
    );
    assert!(
        summary.contains("Change Bob Baker: address bob@example.net (was bob@example.org)"),
        "{summary}"
    );
    sent.are("Bob account, Edna welcome, Dan welcome, Dan welcome");
    let (summary, sent) = club.summary(club.import(&file));
    assert!(
        summary.ends_with("0 new, 0 changed, 5 unchanged.") && sent.0.is_empty(),
        "{summary}"
    );
    assert_eq!(
        club.members()[4].ratings[&RatingKind::Provisional].value,
        1200
    );

    let exported = String::from_utf8(roster::write(&club.members()).unwrap()).unwrap();
    assert!(
        club.summary(club.import(&exported))
            .0
            .ends_with("0 new, 0 changed, 7 unchanged.")
    );
}

#[test]
fn a_row_that_may_be_somebody_else_stops_the_whole_import() {
    let mut club = TestClub::new();
    let reason = club.refuses(
        club.import("Name,Email\nNew Person,new@example.org\nRobert Baker,bob@example.org\n"),
    );
    assert!(
        reason.contains("Row 3 (Robert Baker): its address belongs to Bob Baker"),
        "{reason}"
    );
    assert_eq!(club.members().len(), 4);
    club.admin(
        club.import("Name,Email\nBob Baker,bob@example.org\nRobert Baker,bob@example.org\n"),
    )
    .are("Robert welcome");
}

#[test]
fn an_organisers_mail_gets_one_question_and_then_one_summary() {
    let mut club = TestClub::new();
    let words = "add member Dan d'Arcy dan_darcy@example.org\nnew game Dan v Cy 10\nretire Zed\nset rating of Ann to 1500P";
    let sent = club.reply(OLIVE, words);
    sent.are("Olive question")
        .to(OLIVE)
        .says("Dan d'Arcy would be added as member 5, address dan_darcy@example.org.")
        .says("No member is called “Zed”");
    assert_eq!(club.members().len(), 4);
    let sent = club.reply(OLIVE, "yes");
    sent.are("Dan welcome, Dan your-move, Cy game-started, Olive receipt")
        .to(OLIVE)
        .says("Ann Archer: provisional 1500.")
        .says("retire Zed");
    club.reply(OLIVE, "for Dan: e4")
        .are("Olive question")
        .to(OLIVE)
        .says("play 1. e4 in game 1 against Cy Cooper, for Dan d'Arcy");
    club.reply(OLIVE, "yes")
        .are("Dan receipt, Cy your-move, Olive receipt");
    club.reply(OLIVE, "undo game 1")
        .are("Olive refused")
        .to(OLIVE)
        .says("A reason is needed");
    club.reply(OLIVE, "undo game 1 because I misheard");
    club.play(1, "e5");
    club.reply(OLIVE, "yes").are("Olive refused");
    assert_eq!(club.game(1).moves.len(), 2);
}

#[test]
fn other_members_can_neither_see_nor_use_organisers_commands() {
    let mut club = TestClub::new();
    club.reply(OLIVE, "help")
        .to(OLIVE)
        .says("“retire Ann Smith”");
    club.reply(ANN, "help").to(ANN).omits("retire");
    for words in ["retire Bob", "members", "for Bob: leave 7 days"] {
        club.reply(ANN, words)
            .are("Ann refused")
            .to(ANN)
            .says("Only an organiser");
    }
}
