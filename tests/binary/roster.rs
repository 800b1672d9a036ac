//! The secretary's work: the roster in and out, and ratings from a file and from a server.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use crate::harness::{ANN, BOB, Club, OLGA, assert_has};

const ROSTER: &str = "\
Members 2026/27;;;;;;;
;;;;;;;
Surname;Forename;E-mail;Grade;ECF code;Membership;Expiry;Parent email;Contact;Organiser;Phone
Archer;Ann;ann@example.org;1650P;100000H;Bronze;31/08/2027;;;;01234 567890

Núñez;Bob;bob@example.net;1800;100001K;Gold;Aug-27;;;;
Núñez;Kit;kit@example.net;UG;;;;bob@example.net;;;
Ives;=Ivor;;1400;;;;;Ann Archer;;
Oak;Olga;olga@example.com;;;;;;;yes;
";

fn with_roster(tables: &str) -> Club {
    let club = Club::rehearsal(tables);
    fs::write(
        club.path("roster.csv"),
        encoding_rs::WINDOWS_1252.encode(ROSTER).0,
    )
    .unwrap();
    club
}

fn member(club: &Club, at: usize) -> Value {
    club.json(&["member", "list"])[at].take()
}

#[test]
fn a_roster_is_tried_imported_run_again_exported_and_read_back() {
    let club = with_roster("");
    let trial = club.run(&["member", "import", "roster.csv", "--dry-run"]);
    assert_has(&trial.done(), "Add Bob Núñez: address bob@example.net");
    assert_eq!(club.json(&["member", "list"]), json!([]));

    assert_has(&club.ok(&["member", "import", "roster.csv"]), "5 new");
    assert_has(
        &club.ok(&["member", "import", "roster.csv"]),
        "0 new, 0 changed, 5 unchanged",
    );
    assert_eq!(member(&club, 0)["ratings"]["provisional"]["value"], 1650);
    let readers: Vec<String> = club.letters().map(|letter| letter.to).collect();
    assert_eq!(readers, [ANN, BOB, "kit@example.net", BOB, ANN, OLGA]);

    let (export, other) = (club.ok(&["member", "export"]), Club::rehearsal(""));
    assert_has(&export, "\n'=Ivor,Ives");
    other.write("export.csv", &export);
    other.ok(&["member", "import", "export.csv", "--no-welcome"]);
    assert_eq!(
        other.json(&["member", "list"]),
        club.json(&["member", "list"])
    );
    assert_eq!(other.letters().count(), 0);
}

#[test]
fn a_spreadsheet_is_imported_whole_or_not_at_all() {
    let club = Club::rehearsal("");
    let save = |bobs_address: &str| {
        let (mut book, expiry) = (
            Workbook::new(),
            ExcelDateTime::from_ymd(2027, 8, 31).unwrap(),
        );
        let sheet = book.add_worksheet();
        sheet.write(0, 0, "Our members").unwrap();
        sheet
            .write_row_matrix(
                2,
                1,
                [
                    ["Name", "Email"],
                    ["Archer, Ann", ANN],
                    ["Bob Baker", bobs_address],
                ],
            )
            .unwrap();
        sheet
            .write_row(2, 3, ["Rating", "Expires"])
            .unwrap()
            .write(3, 3, 1650)
            .unwrap();
        sheet
            .write_with_format(3, 4, &expiry, &Format::new().set_num_format("dd/mm/yy"))
            .unwrap();
        book.save(club.path("roster.xlsx")).unwrap();
    };
    save("bob at home");
    club.run(&["member", "import", "roster.xlsx"])
        .refused("Row 5: for Bob Baker, “bob at home” under Email");
    assert_eq!(club.json(&["member", "list"]), json!([]));
    save(BOB);
    club.ok(&["member", "import", "roster.xlsx"]);
    let ann = member(&club, 0);
    assert_eq!(
        [&ann["name"], &ann["membership"]["expires"]],
        ["Ann Archer", "2027-08-31"]
    );
    assert_eq!(ann["ratings"]["standard"]["value"], 1650);
}

/// Forty players, of whom Ann comes first and has this rating.
fn rating_list(ann: u16) -> String {
    let rows = (0..40).map(|at| {
        format!(
            "{},\"Surname, Forename\",{},K,Riverside\n",
            100_000 + u32::from(at),
            ann + at
        )
    });
    format!(
        "ECF_code,full_name,original_standard,standard_original_category,club_name\n{}",
        rows.collect::<String>()
    )
}

fn response(status: &str, length: usize, body: &str) -> String {
    format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}")
}

fn whole(body: &str) -> String {
    response("200 OK", body.len(), body)
}

/// Gives every request the response that it holds at the time.
fn rating_server() -> (String, Arc<Mutex<String>>) {
    let (listener, response) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        Arc::new(Mutex::new(String::new())),
    );
    let (address, held) = (
        format!("http://{}/list", listener.local_addr().unwrap()),
        response.clone(),
    );
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .find(String::is_empty);
            (&stream)
                .write_all(held.lock().unwrap().as_bytes())
                .unwrap();
        }
    });
    (address, response)
}

#[test]
fn ratings_are_refreshed_monthly_and_a_bad_download_keeps_the_old_ones() {
    let (address, served) = rating_server();
    let club = with_roster(&format!("[ratings]\nrefresh = true\nurl = '{address}'"));
    let serve = |response| *served.lock().unwrap() = response;
    let rating = || member(&club, 0)["ratings"]["standard"].take();
    club.ok(&["member", "import", "roster.csv", "--no-welcome"]);
    club.write("list.csv", &rating_list(1600));
    club.ok(&["ratings", "import", "list.csv"]);
    assert_eq!(
        member(&club, 0)["ratings"],
        json!({ "standard": { "value": 1600, "month": "2027-01-01" } })
    );
    serve(whole(&rating_list(1700)));
    club.ok(&["ratings", "import", &address]);

    let next = rating_list(1);
    let first_rows: String = next.split_inclusive('\n').take(20).collect();
    for (bad, reason) in [
        (response("503 Busy", 0, ""), "answered 503"),
        (whole(""), "not a rating list: it is empty\r"),
        (
            response("200 OK", next.len(), &first_rows),
            "the download was cut short",
        ),
        (whole(&first_rows), "19 players where the last had 40"),
    ] {
        club.ok(&["as", "Olga", "digest off"]);
        let (before, told) = (rating(), club.letters().count());
        serve(bad);
        club.ok(&["advance", "31d"]);
        club.ok(&["advance", "2h"]);
        assert_eq!(
            (rating(), club.letters().count()),
            (before.clone(), told + 1)
        );
        assert_has(&club.last_to(OLGA).text, reason);
        serve(whole(&rating_list(1700)));
        club.ok(&["advance", "1d"]);
        assert_ne!(rating()["month"], before["month"]);
    }
}

#[test]
fn a_stray_cell_or_a_flood_of_empty_ones_costs_nothing() {
    let club = Club::rehearsal("");
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row_matrix(0, 0, [["Name", "Email"], ["Ann Archer", ANN]])
        .unwrap()
        .write(1_048_575, 77, "x")
        .unwrap();
    workbook.save(club.path("stray.xlsx")).unwrap();
    club.run(&["member", "import", "stray.xlsx"])
        .refused("Row 1048576");

    club.write(
        "wide.csv",
        &format!("Name,Email{}\nAnn Archer,{ANN}\n", ",".repeat(1_500_000)),
    );
    assert_has(&club.ok(&["member", "import", "wide.csv"]), "Ann Archer");
    club.write(
        "long.csv",
        &format!("Name\n{}", "Ann Archer\n".repeat(50_001)),
    );
    club.run(&["member", "import", "long.csv"])
        .refused("more than 50000 rows");
    club.write(
        "commas.csv",
        &format!("Name,Email\nAnn Archer{}", ",".repeat(5_000_000)),
    );
    club.run(&["member", "import", "commas.csv"])
        .refused("a row is longer than 4 MB");
    let namesakes: String = (0..101)
        .map(|number| format!("Bo Bell,bo{number}@example.org\n"))
        .collect();
    club.write("namesakes.csv", &format!("Name,Email\n{namesakes}"));
    club.run(&["member", "import", "namesakes.csv"])
        .refused("Row 102 (Bo Bell): more than 100 rows");
}
