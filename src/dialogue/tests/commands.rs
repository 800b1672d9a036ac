//! Commands other than moves, and which game they are for.

use super::*;
use crate::club::{DateOrder, GameId};
use crate::dialogue::order::GameRef;
use crate::dialogue::{Command, orders_in, read_result, reads_as_command};
use crate::text::{self, Language, Section};

fn commands(text: &str) -> Vec<Command> {
    orders_in(&typed_words(text))
        .0
        .into_iter()
        .map(|order| order.command)
        .collect()
}

pub fn examples() -> impl Iterator<Item = &'static str> {
    examples_in(Language::ENGLISH)
}

pub fn examples_in(language: Language) -> impl Iterator<Item = &'static str> {
    use Section::*;
    let sections = [
        Game,
        Leave,
        Friendly,
        Competitions,
        Results,
        AnyTime,
        Settings,
        Organisers,
    ];
    sections
        .into_iter()
        .flat_map(move |section| text::help(language, section))
        .map(|(example, _)| example)
}

#[test]
fn every_example_in_help_is_exactly_its_command() {
    for example in examples() {
        let [command] = &commands(example)[..] else {
            panic!("{example} gives {:?}", commands(example))
        };
        let word = command.word();
        assert!(
            ["move", "result", "organise"].contains(&word) || example.starts_with(word),
            "{example} is {word}"
        );
        for typed in [
            example.to_uppercase(),
            format!("Hello,\n\n“{example}”\n\nThanks\nPat"),
        ] {
            // Free text at the end of a line takes a closing quotation mark with it.
            if word == "organise" && typed.contains('“') {
                continue;
            }
            let explanation = explained(&typed_words(&typed));
            assert_eq!(
                (explanation.unknown_lines.len(), commands(&typed).len()),
                (0, 1),
                "{typed}"
            );
            assert_eq!(commands(&typed)[0].word(), word, "{typed}");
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
        let [Command::Leave(Some(dates))] = commands(body)[..] else {
            panic!("{body}")
        };
        let (dates, _) = dates
            .resolve("2027-03-10".parse().unwrap(), DateOrder::DayFirst)
            .unwrap();
        assert_eq!(
            format!("{} {}", dates.first, dates.last),
            "2027-05-03 2027-05-17"
        );
        texts_do("leave", &[body]);
    }
    assert_eq!(commands("leave from Easter"), [Command::Leave(None)]);
}

#[test]
fn one_mail_may_move_in_several_games() {
    let body = "game 17: e4\n#2 d4\n\nGame 4\nNf3\n\nc4 in game 9";
    let games: Vec<_> = orders_in(&typed_words(body))
        .0
        .into_iter()
        .filter_map(|order| order.game)
        .collect();
    let id = |id| GameRef::Id(GameId(id));
    assert_eq!(games, [id(17), id(2), id(4), id(9)]);
    texts_do("e4 d4 Nf3 c4", &[body]);
    texts_do(
        "e4 d4",
        &[
            "e4\nAnn Smith: d4",
            "e4\nAnn - d4",
            "e4\nAgainst Ann I play d4",
            "e4 in game 1, d4 in game 2",
        ],
    );
    texts_propose("e4 d4", &["e4\nAnn 1. d4"]);
    texts_propose("e4 offer", &["game 17: e4\noffer draw"]);
}

#[test]
fn what_is_said_is_passed_on_as_written_and_never_obeyed() {
    assert_eq!(
        commands("say I nearly played *e4* – resign!"),
        [Command::Say("I nearly played *e4* – resign!".into())]
    );
    let long = "It was lovely to see you both on Tuesday, and we hope that the";
    assert_eq!(
        commands(&format!("say {long}\nroof is mended")),
        [Command::Say(format!("{long} roof is mended"))]
    );
    texts_do(
        "e4 say",
        &[
            "e4\nsay Good luck",
            "e4\nsay Filthy weather.\nThe bins have blown over.\nPat",
        ],
    );
    texts_do("say e4", &["say Good luck\ne4", "say Filthy weather.\ne4"]);
    assert_eq!(
        commands("say Dear Tom,\nIt rains.\nSent from my iPad"),
        [Command::Say("Dear Tom,\nIt rains.".into())]
    );
    texts_propose("e4 say", &["e4\nsay Filthy weather.\n\nScrap that move."]);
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
        assert!(reads_as_command(words), "{words}");
    }
    texts_propose("withdraw", &["leave the ladder"]);
    texts_propose("accept", &["Happy to accept"]);
}

#[test]
fn an_organiser_may_put_it_another_way() {
    for (text, example) in [
        (
            "Please change Ann Smith's address to ann@example.net.",
            "set address of Ann Smith to ann@example.net",
        ),
        (
            "add Ann Smith ann@example.org",
            "add member Ann Smith ann@example.org",
        ),
        (
            "set expiry of Ann to 31/08/2028",
            "set expiry of Ann to 31 Aug 2028",
        ),
        ("open the cup, closing on 1 March", "open cup until 1 March"),
        (
            "enter Ann Smith in the cup",
            "entries for the cup: Ann Smith",
        ),
        (
            "take Ann Smith off the ladder",
            "remove Ann Smith from the ladder",
        ),
    ] {
        assert!(
            reads_as_command(text) && commands(text) == commands(example),
            "{text}"
        );
    }
    for text in [
        "put me on the ladder",
        "remove me from the ladder",
        "add salt",
        "set expiry of Ann to 1/8/2028",
    ] {
        assert!(
            commands(text)
                .iter()
                .all(|command| command.word() != "organise"),
            "{text}"
        );
    }
}

fn gist(text: &str) -> Option<String> {
    let said = read_result(text)?;
    let [first, second] = said.players.map(|name| name.unwrap_or("me".into()));
    let details = [
        said.colour.map(|colour| format!("{colour:?}")),
        said.declined_at.map(|at| at.to_string()),
        said.date.map(|_| "dated".into()),
        said.competition,
        said.overriding,
    ];
    Some(
        format!(
            "{first} {:?} {second} {}",
            said.outcome,
            details.into_iter().flatten().collect::<Vec<_>>().join(" ")
        )
        .trim()
        .to_owned(),
    )
}

#[test]
fn the_winner_comes_first_however_it_is_put() {
    for (text, expected) in [
        ("I beat Bob", "me Win Bob"),
        ("ann van dam beat bob love", "ann van dam Win bob love"),
        (
            "i lost to Bob van Dam with black.",
            "Bob van Dam Win me (1, Black)",
        ),
        ("Bob beat me yesterday", "Bob Win me dated"),
        ("Last night I drew with Bob", "me Draw Bob dated"),
        (
            "Ann Archer beat Bob Baker on 5 Jan with white in the cup",
            "Ann Archer Win Bob Baker (0, White) dated the cup",
        ),
        (
            "Ann beat Bob in the Summer Cup on Tuesday",
            "Ann Win Bob dated the Summer Cup",
        ),
        ("Ann and Bob drew (ladder)", "Ann Draw Bob ladder"),
        ("Bob declined at 7.30pm", "me Forfeit Bob 19:30:00"),
        (
            "Bob declined Ann at 8:00 on 5/1",
            "Ann Forfeit Bob 20:00:00 dated",
        ),
        (
            "Ann beat Bob because both agreed",
            "Ann Win Bob both agreed",
        ),
        ("I beat Bob last Tuesday", "me Win Bob dated"),
        (
            "I beat A. Smith at the club on Tuesday night",
            "me Win A. Smith dated",
        ),
        ("On Tuesday I beat Bob in 34 moves", "me Win Bob dated"),
        ("I won my ladder game against Bob", "me Win Bob ladder"),
        (
            "Unfortunately I lost my game to Bob this evening",
            "Bob Win me dated",
        ),
        ("I played Bob on 5 Jan and lost", "Bob Win me dated"),
        ("I played Bob last night and we drew", "me Draw Bob dated"),
        ("I was beaten by Bob in our cup match", "Bob Win me cup"),
        ("Lost to Bob, 0-1", "Bob Win me"),
        ("Drew Smith beat Bob", "Drew Smith Win Bob"),
        ("Bob beat me (I was white)", "Bob Win me (1, White)"),
        ("3. Ann beat Bob (5 Jan)", "Ann Win Bob dated"),
        ("Cup: Ann beat Bob, 5 Jan", "Ann Win Bob dated Cup"),
        ("Tuesday: Ann drew with Bob", "Ann Draw Bob dated"),
        (
            "Bob declined Ann's challenge at 7.30 last night",
            "Ann Forfeit Bob 19:30:00 dated",
        ),
    ] {
        assert_eq!(gist(text).as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn talk_about_results_is_no_report() {
    for text in [
        "I nearly beat Bob",
        "I never beat him",
        "I beat Bob last year",
        "Did I beat Bob?",
        "If I beat Bob",
        "I'll beat Bob",
        "I beat Bob on a whim",
        "I beat you",
        "lost to Bob",
        "Beat Bob",
        "I lost with honour",
        "I played well and won",
        "I played Bob and nearly won",
        "Last year I beat Bob",
    ] {
        assert_eq!(gist(text), None, "{text}");
    }
    for text in [
        "1-0",
        "result Bob won",
        "I won!",
        "Bob declined my challenge",
    ] {
        assert_eq!(
            commands(text),
            [Command::Competition(
                crate::dialogue::CompetitionCommand::VagueResult
            )],
            "{text}"
        );
    }
}
