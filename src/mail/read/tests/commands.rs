//! Commands other than moves, and which game they are for.

use super::*;
use crate::club::{DateOrder, GameId};
use crate::engine::{Command, GameRef};
use crate::mail::read::{Section, help};

fn commands(body: &str) -> Vec<Command> {
    text(body).words.orders.into_iter().map(|order| order.command).collect()
}

#[test]
fn every_example_in_help_reads_as_its_command() {
    for (example, _) in [
        Section::Game,
        Section::Leave,
        Section::Friendly,
        Section::Competitions,
        Section::Results,
        Section::AnyTime,
        Section::Settings,
    ]
    .into_iter()
    .flat_map(help)
    {
        for typed in [example.to_owned(), example.to_uppercase(), format!("Hello,\n\n“{example}”\n\nThanks\nPat")] {
            let words = text(&typed).words;
            let [order] = &words.orders[..] else { panic!("{typed} gives {:?}", words.orders) };
            let is_move = order.command.word() == "move" && example.ends_with("Nf3");
            assert!(
                is_move || order.command.word() == "result" || example.starts_with(order.command.word()),
                "{typed} gives {order:?}"
            );
            assert!(!order.is_doubtful && !words.has_prose, "{typed}");
        }
    }
}

#[test]
fn leave_is_asked_for_in_several_ways() {
    for body in [
        "leave 3 May to 17 May",
        "holiday 3/5 - 17/5",
        "Hello,\nOn holiday from 3rd May until 17th May.\nThanks\nPat",
        "Please book vacation 2027-05-03 to 2027-05-17",
    ] {
        let [Command::Leave(Some(dates))] = commands(body)[..] else { panic!("{body}") };
        let (dates, _) = dates.resolve("2027-03-10".parse().unwrap(), DateOrder::DayFirst).unwrap();
        assert_eq!(format!("{} {}", dates.first, dates.last), "2027-05-03 2027-05-17");
        texts_do("leave", &[body]);
    }
    assert_eq!(commands("leave from Easter"), [Command::Leave(None)]);
}

#[test]
fn one_mail_may_move_in_several_games() {
    let body = "game 17: e4\nAnn Smith: d4\n\nGame 4\nNf3\n\nc4 in game 9";
    let games: Vec<_> = text(body).words.orders.into_iter().filter_map(|order| order.game).collect();
    let id = |id| GameRef::Id(GameId(id));
    assert_eq!(games, [id(17), GameRef::Opponent("Ann Smith".to_owned()), id(4), id(9)]);
    texts_do("e4 d4 Nf3 c4", &[body]);
    texts_do(NOTHING, &["game 17: e4\noffer draw"]);
}

#[test]
fn what_is_said_is_passed_on_as_written_and_never_obeyed() {
    assert_eq!(commands("say I nearly played *e4* – resign!"), [Command::Say("I nearly played *e4* – resign!".into())]);
    let long = "It was lovely to see you both on Tuesday, and we hope that the";
    assert_eq!(commands(&format!("say {long}\nroof is mended")), [Command::Say(format!("{long} roof is mended"))]);
    texts_do("e4 say", &["e4\nsay Good luck"]);
}

#[test]
fn other_words_are_noticed() {
    for (body, has_prose, mentions) in [
        ("Dear Tom,\ne4\nRegards\nPat", false, 0),
        ("e4\nThe roses are out.", true, 0),
        ("Dad is in hospital", true, 0),
        ("I nearly played Nf3", true, 1),
        ("> Nf3", false, 0),
    ] {
        let words = text(body).words;
        assert_eq!((words.has_prose, words.mentions.len()), (has_prose, mentions), "{body}");
    }
}

#[test]
fn the_subject_counts_where_the_body_has_no_command() {
    for (subject, body, expected) in [
        ("e4", "", "e4"),
        ("My move is e4", "Regards\nPat", "e4"),
        ("=?utf-8?q?=E2=99=98f3?=", "Sent from my iPad", "Nf3"),
        ("help", "", "help"),
        ("d4", "e4", "e4"),
        ("Re: [Your move] e4", "", NOTHING),
        ("Aw: e4", "Thanks", NOTHING),
        ("Re: resign", "> resign", NOTHING),
        ("Resign", "From the committee, that is.", NOTHING),
    ] {
        assert_eq!(does(&read(&format!("Subject: {subject}\n"), body)), expected, "{subject}");
    }
}

#[test]
fn competitions_are_asked_for_in_members_own_words() {
    for (words, plain) in [
        ("Please put me on the ladder", "enter the ladder"),
        ("Please enter my name for the cup", "enter the cup"),
        ("I'd like to play in the cup", "enter the cup"),
        ("Count me in for the cup", "enter the cup"),
        ("Please take me off the ladder", "withdraw the ladder"),
        ("I wish to withdraw from the cup", "withdraw the cup"),
        ("I challenge Bob for Tuesday", "challenge Bob"),
        ("I accept Ann's challenge", "accept Ann"),
        ("Who can I challenge?", "ladder"),
        ("Yes that's right", "yes"),
        ("Please stop the weekly digest", "digest off"),
    ] {
        assert_eq!(commands(words), commands(plain), "{words}");
        assert_ne!(does(&text(words)), NOTHING, "{words}");
    }
    for unsure in ["leave the ladder", "Happy to accept"] {
        assert!(matches!(&text(unsure).words.orders[..], [order] if order.is_doubtful), "{unsure}");
    }
}
