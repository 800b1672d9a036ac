//! The command line, which must behave the same with the daemon running and without it.

use serde_json::{Value, json};

use crate::harness::{ANN, BOB, Club, Outcome, assert_has, mail};

const DAY: i64 = 86_400;

fn both_ways(check: impl Fn(&Club)) {
    for is_running in [false, true] {
        eprintln!("With the daemon running: {is_running}");
        let club = Club::rehearsal("");
        let _daemon = is_running.then(|| club.serve());
        assert_eq!(club.status()["daemon_running"], is_running);
        club.begin_game();
        check(&club);
    }
}

/// `actual` may have more keys than `expected`.
#[track_caller]
fn assert_fields(actual: &Value, expected: &Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(key), Some(value), "{key} in {actual:#}");
    }
}

#[test]
fn members_are_added_welcomed_and_listed() {
    both_ways(|club| {
        club.ok(&[
            "member",
            "add",
            "Cy Cole",
            "--standard",
            "1850",
            "--membership",
            "Gold",
            "--organiser",
        ]);
        let members = club.json(&["member", "list"]);
        assert_eq!(members.as_array().unwrap().len(), 3);
        assert_fields(
            &members[0],
            &json!({ "id": 1, "name": "Ann Archer", "email": ANN }),
        );
        assert_fields(
            &members[2],
            &json!({ "id": 3, "name": "Cy Cole", "email": null, "organiser": true }),
        );
        assert_has(&club.ok(&["member", "list"]), "1850");
        for name in ["Bob Baker", BOB, "2"] {
            assert_eq!(club.json(&["member", "show", name])["id"], 2);
        }
        let welcomed = club
            .letters()
            .filter(|letter| letter.kind == "welcome")
            .map(|letter| letter.to);
        assert_eq!(welcomed.collect::<Vec<_>>(), [ANN, BOB]);
    });
}

#[test]
fn a_game_is_shown_as_json() {
    both_ways(|club| {
        club.ok(&["advance", "2d"]);
        club.ok(&["as", "Ann Archer", "Nf3"]);
        let game = club.game();
        assert_fields(&game["white"], &json!({ "id": 1, "name": "Ann Archer" }));
        assert_fields(&game["black"], &json!({ "id": 2, "name": "Bob Baker" }));
        let expected = json!({
            "id": 1,
            "moves": ["Nf3"],
            "fen": "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
            "result": "*",
            "ending": null,
            "ended_at": null,
            "time_left": { "white": 28 * DAY, "black": 30 * DAY },
            "deadline": "2027-01-31T09:00:00Z",
            "marks": [],
        });
        assert_fields(&game, &expected);
        assert_eq!(club.json(&["game", "list"]), json!([game]));
        assert_eq!(
            club.json(&["game", "new", BOB, "1", "--rate", "10"])["id"],
            2
        );
        club.ok(&["as", BOB, "resign", "--game", "1"]);
        let over = json!({ "result": "1-0", "ending": "resignation", "ended_at": "2027-01-06T09:00:00Z", "deadline": null });
        assert_fields(&club.game(), &over);
        assert_has(&club.ok(&["game", "pgn", "1"]), "1. Nf3 1-0");
    });
}

#[test]
fn leave_is_booked_by_phone_and_shown() {
    both_ways(|club| {
        club.ok(&["as", ANN, "leave 3 May to 9 May"]);
        let leave = club.json(&["leave", "show", ANN]);
        assert_fields(
            &leave["periods"][0],
            &json!({ "first": "2027-05-03", "last": "2027-05-09" }),
        );
        assert_eq!(leave["left"]["2027"], 35);
        assert_eq!(club.last_to(BOB).kind, "leave");
    });
}

#[test]
fn advance_runs_the_hourly_job_and_an_outage_costs_nothing() {
    both_ways(|club| {
        club.ok(&["advance", "40d", "--outage"]);
        assert_fields(
            &club.game(),
            &json!({ "result": "*", "time_left": { "white": 30 * DAY, "black": 30 * DAY } }),
        );
        club.ok(&["advance", "25d5h"]);
        assert_fields(&club.status(), &json!({ "now": "2027-03-10T14:00:00Z" }));
        assert_fields(&club.game(), &json!({ "result": "0-1", "ending": "time" }));
        let kinds: Vec<String> = club
            .letters()
            .filter(|letter| letter.to == ANN)
            .map(|letter| letter.kind)
            .collect();
        assert_eq!(
            kinds,
            [
                "welcome",
                "your-move",
                "warning",
                "penalty",
                "reminder",
                "warning",
                "game-over"
            ]
        );
    });
}

#[test]
fn an_organiser_rules_on_a_game() {
    both_ways(|club| {
        let rule = |args: &[&str], reason: &str| {
            club.ok(&[&["game"], args, &["--reason", reason]].concat());
            for player in [ANN, BOB] {
                assert_has(&club.last_to(player).text, reason);
            }
            club.game()
        };
        club.ok(&["as", ANN, "f3"]);
        assert_eq!(rule(&["undo", "1"], "Misheard")["moves"], json!([]));
        assert_eq!(
            rule(&["give-time", "1", "white", "5d"], "Flooding")["time_left"]["white"],
            35 * DAY
        );
        club.run(&["game", "reinstate", "1", "--reason", "Early"])
            .refused("on time");
        club.ok(&["advance", "40d"]);
        assert_eq!(club.game()["ending"], "time");
        assert_eq!(rule(&["reinstate", "1"], "Hospital")["result"], "*");
        assert_eq!(
            rule(&["set-result", "1", "draw"], "Adjudicated")["result"],
            "1/2-1/2"
        );
    });
}

#[test]
fn ingest_takes_a_mail_once_from_a_pipe_or_a_file() {
    both_ways(|club| {
        let reply = club.last_to(ANN).reply("e4");
        club.pipe(
            &["ingest"],
            &format!(
                "From {ANN} Mon Jan  4 09:00:00 2027\n{}",
                reply.replace('\r', "")
            ),
        )
        .done();
        assert_eq!(club.moves(), ["e4"]);
        club.write("again.eml", &reply);
        assert_eq!(club.json(&["ingest", "again.eml"])["outcome"], "duplicate");
        club.pipe(&["ingest"], "").refused("not a mail");
        club.run(&["ingest", "missing.eml"]).refused("missing.eml");
    });
}

#[test]
fn a_refusal_exits_1_with_its_reason_and_changes_nothing() {
    both_ways(|club| {
        let state = || (club.json(&["game", "list"]), club.json(&["member", "list"]));
        let before = state();
        club.run(&["as", ANN, "e5"]).refused("not legal");
        club.run(&["as", BOB, "e5"]).refused("move");
        club.run(&["as", ANN, "lovely weather"])
            .refused("no command");
        club.run(&["as", "Zed", "e4"]).refused("Zed");
        club.run(&["game", "new", ANN, "Zed"]).refused("Zed");
        club.run(&["game", "new", ANN, BOB, "--rate", "13"])
            .refused("30");
        club.run(&["game", "show", "9", "--json"]).refused("9");
        club.run(&["leave", "show", "Zed"]).refused("Zed");
        club.run(&["outbox", "retry", "999"]).refused("999");
        assert_eq!(state(), before);
    });
}

#[test]
fn wrong_usage_exits_2_and_makes_no_store() {
    let club = Club::rehearsal("");
    for line in [
        "",
        "castle",
        "game show one",
        "advance soon",
        "member add Ann nowhere",
        "game undo 1",
        "as Ann",
    ] {
        let outcome = club.run(&line.split_whitespace().collect::<Vec<_>>());
        assert_eq!(
            (outcome.code, outcome.out.as_str(), outcome.err.is_empty()),
            (Some(2), "", false),
            "{line}"
        );
    }
    assert!(!club.path("data").exists());
}

#[test]
fn explain_needs_no_configuration_and_prints_a_line_a_file() {
    let club = Club::real("");
    club.write("move.eml", &mail(ANN, "Hello,\r\n\r\nknight to f3"));
    club.write(
        "away.eml",
        &format!("Auto-Submitted: auto-replied\r\n{}", mail(ANN, "e4")),
    );
    let out = club.ok(&[
        "--config",
        "none.toml",
        "explain",
        "--json",
        "move.eml",
        "away.eml",
    ]);
    let lines: Vec<Value> = out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(lines.len(), 2);
    assert_fields(
        &lines[0],
        &json!({ "file": "move.eml", "kind": "person", "commands": ["Nf3"] }),
    );
    assert_has(lines[0]["text"].as_str().unwrap(), "knight to f3");
    assert_fields(
        &lines[1],
        &json!({ "file": "away.eml", "kind": "automatic", "commands": [] }),
    );
    assert!(!club.path("data").exists());
}

#[test]
fn the_configuration_is_named_by_flag_then_environment_and_paths_follow_it() {
    let [here, by_environment, by_flag] = [(); 3].map(|()| Club::real(""));
    let run = |args: &[&str]| {
        let output = here
            .command(args)
            .env("PAWNPOST_CONFIG", by_environment.path("pawnpost.toml"))
            .output();
        Outcome::from(output.unwrap()).done();
        [&here, &by_environment, &by_flag].map(|club| club.path("data").exists())
    };
    assert_eq!(
        run(&[
            "--config",
            by_flag.path("pawnpost.toml").to_str().unwrap(),
            "status"
        ]),
        [false, false, true]
    );
    assert_eq!(run(&["status"]), [false, true, true]);
}

#[test]
fn the_demo_shows_a_game_a_leave_a_reminder_and_a_loss() {
    let out = Club::real("").ok(&["--config", "none.toml", "demo", "--exit"]);
    for part in ["Qxf7# 1-0", "leave is booked", "A reminder", "lost on time"] {
        assert_has(&out, part);
    }
}
