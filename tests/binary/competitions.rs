//! The ladder, the cup and the championship, by the command line and by replies to the club's mail.

use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Club, Letter, Outcome, Smtp, assert_has, peer};

const ECF: &str = "[ecf]\nclub_code = '1234'\nresults_officer = 'Olga Oak'\nresults_officer_address = 'olga@example.org'\n\
                   treasurer = 'Tom Till'\ntreasurer_address = 'tom@example.org'";

/// Each player has one name and a rating. Olga organises, and has no membership to play with.
fn club_of(players: &[(&str, u16)], tables: &str) -> Club {
    let club = Club::rehearsal(&format!("{ECF}\n{tables}"));
    let rows: String = players
        .iter()
        .map(|(name, rating)| format!("{name},{},{rating},Bronze,no\n", address(name)))
        .collect();
    club.write(
        "roster.csv",
        &format!("Name,Email,Rating,Membership,Organiser\n{rows}Olga,olga@example.org,,None,yes\n"),
    );
    club.ok(&["member", "import", "roster.csv"]);
    club
}

const FOUR: [(&str, u16); 4] = [("Ann", 1200), ("Bob", 1300), ("Cy", 1400), ("Di", 1850)];

fn address(name: &str) -> String {
    format!("{}@example.org", name.to_lowercase())
}

fn last(club: &Club, name: &str) -> Letter {
    club.last_to(&address(name))
}

/// Answers the last mail to a member, and returns the one that is then the last.
fn reply(club: &Club, name: &str, words: &str) -> Letter {
    club.pipe(&["ingest"], &last(club, name).reply(words))
        .done();
    last(club, name)
}

#[track_caller]
fn assert_says(letter: &Letter, kind: &str, words: &str) {
    assert_has(
        &letter.text.split_whitespace().collect::<Vec<_>>().join(" "),
        words,
    );
    assert_eq!(letter.kind, kind);
}

fn rungs(club: &Club) -> String {
    let ladder = club.json(&["ladder", "show"]);
    let names = ladder["rungs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|rung| rung["member"]["name"].as_str().unwrap());
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_ladder_season_goes_from_a_club_night_to_a_champion_over_smtp() {
    let club = club_of(&FOUR, "[rules.ladder]\nplay_off_games = 1");
    let daemon = club.serve();
    let send = |name: &str, words: &str| {
        Smtp::open(daemon.smtp()).send(&last(&club, name).reply(words), "250");
        last(&club, name)
    };
    assert_has(&club.ok(&["ladder", "start", "--all"]), "(rule L1): Olga");
    assert_says(&send("Ann", "challenge Di"), "refused", "(rule L3)");

    send("Olga", "Cy beat Ann with white\nZed beat Bob");
    assert_says(&send("Olga", "yes"), "receipt", "No member is called “Zed”");
    send("Di", "I won my ladder game against Bob this evening");
    send("Bob", "dispute");
    assert_eq!(rungs(&club), "Cy Ann Bob Di");
    send(
        "Olga",
        "correct result 2 to Di drew with Bob because the scoresheet says so",
    );
    send("Olga", "yes");
    club.ok(&["advance", "7d"]);
    assert_says(&last(&club, "Cy"), "digest", "1 Cy ▲ 2 1 (you)");

    club.ok(&["ladder", "play-off", "tomorrow"]);
    club.ok(&["advance", "1d"]);
    assert_says(
        &last(&club, "Ann"),
        "pairing",
        "you play Bob, and you have White",
    );
    send("Ann", "I drew with Bob");
    assert_says(
        &send("Bob", "confirm"),
        "pairing",
        "White has 10 minutes and Black has 7",
    );
    send("Ann", "I lost to Bob");
    club.ok(&["ladder", "award", "Bob", "--reason", "Cy went home"]);
    assert_says(&last(&club, "Di"), "winner", "Bob has won");

    let file = club.ok(&["ladder", "ecf-file", "--event-code", "E1"]);
    assert_has(
        &file,
        "#PIN1=3#SCORE=10#PIN2=1#GAME DATE=04/01/2027#COLOUR=WHITE\r\n#PIN1=4#SCORE=55#PIN2=2",
    );
    assert_eq!(file.matches("#SCORE").count(), 3);
    club.ok(&["ladder", "new-season"]);
    assert_eq!(rungs(&club), "Ann Bob Cy Di");
    assert_eq!(
        club.json(&["ladder", "show", "--season", "1"])["champion"]["name"],
        "Bob"
    );
    daemon.stop();
}

#[test]
fn on_a_ladder_by_email_the_game_moves_the_rungs() {
    let club = club_of(&FOUR, "");
    club.ok(&[
        "ladder", "start", "--all", "--play", "email", "--rate", "10",
    ]);
    reply(&club, "Di", "challenge Bob");
    reply(&club, "Bob", "accept");
    club.run(&["as", "Cy", "challenge Bob"])
        .refused("(rule L5). You can challenge Ann.");
    reply(&club, "Bob", "resign");
    assert_eq!(rungs(&club), "Ann Di Bob Cy");
    club.run(&["ladder", "ecf-file", "--event-code", "E1"])
        .refused("no rated games");
}

#[test]
fn a_cup_at_the_board_has_odds_a_rematch_and_a_deadline() {
    let club = club_of(&FOUR, "");
    club.ok(&["cup", "open", "--closes", "2027-01-06"]);
    assert_says(
        &reply(&club, "Ann", "enter cup"),
        "receipt",
        "You have entered",
    );
    club.ok(&[
        "cup",
        "draw",
        "--deadlines",
        "2027-01-20,2027-03-01",
        "--by-hand",
        "Ann v Di, Bob v Cy",
    ]);
    assert_says(
        &last(&club, "Ann"),
        "pairing",
        "Di plays without the a1 rook. White may still castle queenside",
    );
    reply(&club, "Ann", "I drew with Di in the cup");
    assert_says(
        &reply(&club, "Di", "yes"),
        "pairing",
        "30 minutes each and no increment",
    );
    reply(&club, "Di", "I lost to Ann in the cup");

    club.ok(&["advance", "19d"]);
    assert_says(&last(&club, "Bob"), "deadline", "both players are out");
    assert_eq!(club.json(&["cup", "show"])["winner"], Value::Null);
    club.ok(&["advance", "1d"]);
    let cup = club.json(&["cup", "show"]);
    assert_eq!(cup["winner"], json!({ "id": 1, "name": "Ann" }));
    assert_eq!(cup["rounds"][1][0]["players"], json!([cup["winner"], null]));
}

#[test]
fn games_by_email_start_in_every_band_and_pgn_extract_reads_them() {
    let names: Vec<[String; 2]> = ('a'..='j')
        .map(|band| ["Low", "High"].map(|name| format!("{name}{band}")))
        .collect();
    let pairs = names.iter().zip((1000..).step_by(100));
    let players: Vec<_> = pairs
        .flat_map(|([low, high], rating)| [(low.as_str(), 1000), (high.as_str(), rating)])
        .collect();
    // Six byes make the first round one of sixteen matches.
    let byes = ["Uma", "Vic", "Wyn", "Xan", "Yul", "Zoe"];
    let club = club_of(
        &[players, byes.map(|name| (name, 1000)).to_vec()].concat(),
        "",
    );
    let draw: Vec<String> = names
        .iter()
        .map(|pair| pair.join(" v "))
        .chain(byes.map(String::from))
        .collect();
    let daemon = club.serve();
    club.ok(&["cup", "open", "--closes", "today", "--play", "email"]);
    club.ok(&[
        "cup",
        "draw",
        "--deadlines",
        "1 Feb,1 Mar,1 Apr,1 May,1 Jun",
        "--by-hand",
        &draw.join(","),
    ]);

    let (cup, mut pgn) = (club.json(&["cup", "show"]), String::new());
    for (band, [low, high]) in names.iter().enumerate() {
        let id = cup["rounds"][0][band]["games"][0].to_string();
        let odds = club.json(&["handicap", "1000", &(1000 + 100 * band).to_string()]);
        let (game, players) = (
            club.json(&["game", "show", &id]),
            if odds["white"] == "higher" {
                [high, low]
            } else {
                [low, high]
            },
        );
        assert_eq!(
            (&game["fen"], &game["white"]["name"]),
            (&odds["fen"], &json!(players[0])),
            "band {band}"
        );
        let turns: &[&str] = match band {
            2 | 4 => &["e4 d4", "e6"],
            9 => &["Nc3", "a6", "d4", "a5", "Bf4", "a4", "O-O-O", "e6"],
            _ => &["e4", "e6"],
        };
        for (player, words) in players.iter().cycle().zip(turns) {
            club.ok(&["as", player, words, "--game", &id]);
        }
        assert_eq!(
            club.json(&["game", "show", &id])["moves"],
            json!(turns.join(" ").split(' ').collect::<Vec<_>>())
        );
        pgn += &(club.ok(&["game", "pgn", &id]) + "\n");
    }
    daemon.stop();

    let Some(pgn_extract) = peer("pgn-extract") else {
        return;
    };
    club.write("odds.pgn", &pgn);
    let read = Outcome::from(
        Command::new(pgn_extract)
            .arg("-s")
            .arg(club.path("odds.pgn"))
            .output()
            .unwrap(),
    );
    // The game in which White castled without the rook takes two records.
    assert_eq!(
        (read.err.as_str(), read.out.matches("[Event ").count()),
        ("", 11),
        "{pgn}"
    );
}

#[test]
fn an_all_play_all_ends_in_a_cross_table_and_an_ecf_file() {
    let club = club_of(&FOUR[..3], "");
    reply(
        &club,
        "Olga",
        "open the championship until 6 Jan\nentries for the championship: Ann, Bob and Cy",
    );
    reply(&club, "Olga", "yes");
    assert_says(
        &reply(&club, "Olga", "enter championship"),
        "refused",
        "ECF membership",
    );
    club.ok(&["championship", "draw", "--deadlines", "1 Feb,1 Mar,1 Apr"]);
    for result in ["Ann beat Bob", "Bob drew with Cy", "Cy drew with Ann"] {
        club.ok(&["result", "add", result]);
    }
    let championship = club.json(&["championship", "show"]);
    assert_eq!(championship["winner"]["name"], "Ann");
    assert_eq!(championship["table"][0]["scores"], json!([null, 0.5, 1.0]));
    let file = club.ok(&["championship", "ecf-file", "--event-code", "E2"]);
    assert_eq!(
        (
            file.matches("#SCORE").count(),
            file.matches("#COLOUR").count()
        ),
        (3, 3)
    );
}

#[test]
fn a_knockout_championship_by_email_has_no_odds() {
    let club = club_of(&FOUR, "");
    club.ok(&[
        "championship",
        "open",
        "--closes",
        "today",
        "--format",
        "knockout",
        "--play",
        "email",
    ]);
    club.ok(&[
        "championship",
        "draw",
        "--deadlines",
        "1 June",
        "--by-hand",
        "Ann v Di",
    ]);
    assert_eq!(
        club.game()["fen"],
        club.json(&["handicap", "1000", "1000"])["fen"]
    );
    assert_says(
        &reply(&club, "Di", "resign"),
        "winner",
        "Ann has won Club Championship 2027",
    );
}
