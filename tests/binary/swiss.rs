//! Pairings and tie-breaks against `gacrux`, FIDE's own program, in tournaments that it makes up from fixed seeds.
//!
//! `PAWNPOST_TOURNAMENTS=5000` makes it the long run; see `docs/testing.md`.

use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

use serde_json::{Value, json};

use crate::harness::{files, leave_out};

const FIRST_ROUND: usize = 89;
const ROUND_WIDTH: usize = 10;
const TIE_BREAKS: [&str; 3] = ["BH/C1,BH,SB,DE,WIN", "DE,WIN,SB,BH", "WIN,SB,DE,BH/C1"];

/// `.ci/run` installs it there.
fn peer(module: &str, arguments: &str) -> Option<String> {
    let output = Command::new("python3")
        .env(
            "PYTHONPATH",
            concat!(env!("CARGO_MANIFEST_DIR"), "/target/python"),
        )
        .args(["-m", &format!("gacrux.{module}")])
        .args(arguments.split(' '))
        .output()
        .ok()?;
    output
        .status
        .success()
        .then(|| String::from_utf8(output.stdout).unwrap())
}

fn ours(arguments: &[&str], file: &Path) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_pawnpost"))
        .arg("trf")
        .args(arguments)
        .arg(file)
        .arg("--json")
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| json!(String::from_utf8_lossy(&output.stderr)))
}

/// The file as it stood before a round, and how the peer then paired that round.
fn before_round(text: &str, round: usize) -> (String, Vec<[u64; 2]>, Option<u64>) {
    let (mut file, mut pairs, mut bye) = (String::new(), Vec::new(), None);
    let start = FIRST_ROUND + ROUND_WIDTH * round;
    for line in text.lines() {
        let Some(cell) = line
            .get(start..start + ROUND_WIDTH)
            .filter(|_| line.starts_with("001"))
        else {
            file += &format!("{line}\n");
            continue;
        };
        let number = line[4..8].trim().parse().unwrap();
        let mut mark = "";
        match cell.split_whitespace().collect::<Vec<_>>()[..] {
            [opponent, "w", _] => pairs.push([number, opponent.parse().unwrap()]),
            [_, "b", _] => {}
            [_, _, "U"] => bye = Some(number),
            _ => mark = cell,
        }
        file += &format!("{}{mark}\n", &line[..start]);
    }
    (file, pairs, bye)
}

fn pairing_differences(file: &Path, rounds: usize) -> Vec<String> {
    let (text, draft) = (
        fs::read_to_string(file).unwrap(),
        file.with_extension("draft"),
    );
    let mut differences = Vec::new();
    for round in 0..rounds {
        let (before, pairs, bye) = before_round(&text, round);
        fs::write(&draft, before).unwrap();
        let paired = ours(&["pair"], &draft);
        let mut own: Vec<[u64; 2]> =
            serde_json::from_value(paired["pairs"].clone()).unwrap_or_default();
        own.sort_unstable();
        if (&own, paired["bye"].as_u64()) != (&pairs, bye) {
            differences.push(format!(
                "{} round {}: {paired}, and not {pairs:?} with bye {bye:?}",
                file.display(),
                round + 1
            ));
        }
    }
    differences
}

fn ranking_difference(file: &Path, tie_breaks: &str) -> Option<String> {
    let table = peer(
        "tiebreakchecker",
        &format!(
            "-i {} -s -r -dT -t PTS {}",
            file.display(),
            tie_breaks.replace(',', " ")
        ),
    )
    .unwrap();
    let numbers = |line: &str| line.split('\t').map(|cell| cell.parse().unwrap()).collect();
    let theirs: Vec<Vec<f64>> = table.lines().skip(1).map(numbers).collect();
    let row = |line: &Value| {
        let values = [&line["place"], &line["number"], &line["points"]]
            .into_iter()
            .chain(line["tie_breaks"].as_array().unwrap());
        values.map(|value| value.as_f64().unwrap()).collect()
    };
    let own: Vec<Vec<f64>> = ours(&["rank", "--tie-breaks", tie_breaks], file)
        .as_array()
        .unwrap()
        .iter()
        .map(row)
        .collect();
    let (own, theirs) = own
        .iter()
        .zip(&theirs)
        .find(|(own, theirs)| own != theirs)?;
    Some(format!(
        "{} by {tie_breaks}: {own:?}, and not {theirs:?}",
        file.display()
    ))
}

/// Each number stands for one tournament, of 5 to 100 players. Small ones are the hardest, so most are small.
fn differences(number: usize, folder: &Path) -> Vec<String> {
    let players = 5 + number * 37 % if number % 4 == 3 { 96 } else { 24 };
    let most_rounds = (3 + number % 9).min(players * 2 / 3);
    let chances = ["0.02 0.05 0.04", "0.0 0.0 0.0", "0.08 0.08 0.1"][number % 3];
    let folder = folder.join(number.to_string());
    fs::create_dir(&folder).unwrap();
    let (colour, output) = (["w", "b"][number / 5 % 2], folder.join("T%d.trf"));
    let can_be_made = |rounds: &usize| {
        let arguments = format!(
            "-N {rounds} -p {players} -R 2200 12 50.0 -S {chances} -t {colour} -g {number} 1 -o {}",
            output.display()
        );
        peer("tournamentgenerator", &arguments).is_some()
    };
    // The peer gives up on a tournament that comes to a round with no legal pairing.
    let rounds = (1..=most_rounds).rev().find(can_be_made).unwrap();
    let file = files(&folder).pop().unwrap();
    let mut found = pairing_differences(&file, rounds);
    found.extend(ranking_difference(&file, TIE_BREAKS[number / 3 % 3]));
    println!("tournament {number}: {found:?}");
    found
}

#[test]
fn e8_e9_pairings_and_tie_breaks_are_those_of_fides_program() {
    if peer("tiebreakchecker", "-V").is_none() {
        return leave_out("gacrux is not installed");
    }
    let count = env::var("PAWNPOST_TOURNAMENTS").map_or(16, |count| count.parse().unwrap());
    let (folder, workers) = (
        tempfile::tempdir().unwrap(),
        thread::available_parallelism().unwrap().get(),
    );
    let path = folder.path();
    let found: Vec<String> = thread::scope(|scope| {
        let share = |first: usize| {
            scope.spawn(move || {
                (first..count)
                    .step_by(workers)
                    .flat_map(|number| differences(number, path))
                    .collect::<Vec<_>>()
            })
        };
        Vec::from_iter((0..workers).map(share))
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    });
    assert!(
        found.is_empty(),
        "{} differences, with their files in {}:\n{}",
        found.len(),
        folder.keep().display(),
        found.join("\n")
    );
}
