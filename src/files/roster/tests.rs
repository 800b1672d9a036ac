use super::*;
use crate::club::{Member, MemberId, RatingKind, Tier};

fn roster(bytes: impl AsRef<[u8]>) -> Result<Roster, String> {
    read(
        bytes.as_ref(),
        DateOrder::DayFirst,
        "2027-01-04".parse().unwrap(),
        Some(false),
    )
    .map_err(|error| error.to_string())
}

/// Each row as "name|address|standard|provisional|expiry".
fn gist(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let row = |row: &RosterRow| {
        let edit = &row.details;
        let rating = |kind| {
            edit.ratings
                .get(&kind)
                .filter(|&&value| value > 0)
                .map(u16::to_string)
        };
        let cells = [
            Some(row.name.to_string()),
            edit.address.as_ref().map(ToString::to_string),
            rating(RatingKind::Standard),
            rating(RatingKind::Provisional),
            edit.expires.map(|date| date.to_string()),
        ];
        cells.map(Option::unwrap_or_default).join("|")
    };
    roster(bytes).unwrap().rows.iter().map(row).collect()
}

const EXPECTED: [&str; 2] = [
    "Zoë Archer|zoe@example.org|1650||2027-08-31",
    "Bob van Dam|||1087|",
];

#[test]
fn one_list_in_many_shapes() {
    for file in [
        "Name,Email,Rating,Expiry\nZoë Archer,zoe@example.org,1650,31/08/2027\nBob van Dam,,1087P,\n",
        "Members\n\nGrade;Surname;Forename;E-mail;Phone;Renewal date\n1.650;Archer;Zoë;ZOE@example.org ;0123;31.8.27\n;;;;;\n1087 P;van Dam;Bob;none;;-\nTotal: 2\n",
        "sep=;\r\nFull name;E-Mail Address;ECF rating (Sept);Expires\r\n\"Archer, Zoë\";Zoë <zoe@example.org>;1650K;Aug 2027\r\nvan Dam, Bob;n/a;1087p;\r\n",
        "No\tFirst name\tLast name\tAddress\tECF\tValid until\n1\tZoë\tArcher\tmailto:zoe@example.org\t1650.0\t46630\nJuniors\n2\tBob\tvan Dam\t\t1087*\n",
        "Player | Email | Standard | Expiry date\nZoë  Archer | zoe@example.org | 1,650 | 8/31/2027\nBob van Dam | | 1087P |\nZoë Archer | zoe@example.org | 1650 | 2027-08-31T00:00:00\n",
    ] {
        assert_eq!(gist(file), EXPECTED, "{file}");
        assert_eq!(
            gist(encoding_rs::WINDOWS_1252.encode(file).0),
            EXPECTED,
            "{file}"
        );
        assert_eq!(
            gist(
                file.encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect::<Vec<u8>>()
            ),
            EXPECTED,
            "{file}"
        );
    }
}

#[test]
fn a_workbook_with_a_cover_sheet_and_real_dates() {
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet()
        .write(0, 0, "Kept by the secretary")
        .unwrap();
    let sheet = book.add_worksheet();
    sheet
        .write(1, 1, "Members 2027")
        .unwrap()
        .write_row(3, 1, ["Name", "E-mail", "Grade", "Expiry"])
        .unwrap();
    sheet
        .write_row(4, 1, ["Zoë Archer", "zoe@example.org"])
        .unwrap()
        .write(4, 3, 1650)
        .unwrap();
    let format = rust_xlsxwriter::Format::new().set_num_format("mm/dd/yy");
    sheet
        .write_datetime_with_format(
            4,
            4,
            rust_xlsxwriter::ExcelDateTime::from_ymd(2027, 8, 31).unwrap(),
            &format,
        )
        .unwrap();
    sheet.write_row(6, 1, ["Bob van Dam", "", "1087P"]).unwrap();
    let bytes = book.save_to_buffer().unwrap();
    assert_eq!(gist(&bytes), EXPECTED);
    assert_eq!(roster(&bytes).unwrap().rows[1].number, 7);
}

#[test]
fn every_doubtful_cell_is_named_with_its_row() {
    let file = "Title\n\nName,Email,Grade,ECF code,Membership,Expiry\nAnn,ann smith@example.org,145,100000A,Gold,31 Aug\n\n,bob@example,lots,,Tin,\nCy,Cooper,cy@example.org,1,2,3,4\n";
    let error = roster(file).unwrap_err();
    for expected in [
        "Row 4: for Ann, “ann smith@example.org” under Email is not an email address",
        "Row 4: for Ann, “145” under Grade looks like an old three-digit grade",
        "Row 4: for Ann, “100000A” under ECF code is not an ECF code",
        "Row 4: for Ann, “31 Aug” under Expiry is not a date with its year",
        "Row 6: it has no name",
        "Row 6: “Tin” under Membership",
        "Row 7: it has more cells than the header",
    ] {
        assert!(error.contains(expected), "{expected} in {error}");
    }
    assert!(
        roster("Ann,ann@example.org")
            .unwrap_err()
            .contains("no row near its top is a header")
    );
}

#[test]
fn a_column_is_known_by_its_cells_where_its_name_is_not_enough() {
    let read = roster("Name,Address,Membership,ECF,DOB,Parent\nAnn Lee,1 High St,Full,ECF Gold,1/2/45,\nTom Lee,1 High St,Social,none,1/2/15,Mrs Lee\n").unwrap();
    assert_eq!(
        read.notes,
        ["These columns are not read: Address, Membership, Parent."]
    );
    let details: Vec<_> = read
        .rows
        .iter()
        .map(|row| (row.details.tier, row.details.junior))
        .collect();
    assert_eq!(
        details,
        [
            (Some(Tier::Gold), Some(false)),
            (Some(Tier::None), Some(true))
        ]
    );
}

#[test]
fn no_exported_cell_can_be_a_formula_and_each_name_comes_back() {
    let names = [
        "=cmd|' /C calc'!A0",
        "+Ann -Archer",
        "@Bob;=Sum(A1) Baker",
        "Smith, Jr",
        "Madonna",
        "'=x y",
    ];
    let members: Vec<Member> = (1..)
        .zip(names)
        .map(|(id, name)| Member::new(MemberId(id), name.parse().unwrap()))
        .collect();
    let file = write(&members).unwrap();
    let text = String::from_utf8(file.clone()).unwrap();
    assert!(
        text.split([',', ';', '\n']).all(|cell| !cell
            .trim_start_matches('"')
            .starts_with(['=', '+', '-', '@'])),
        "{text}"
    );
    assert_eq!(
        roster(file)
            .unwrap()
            .rows
            .iter()
            .map(|row| row.name.as_str())
            .collect::<Vec<_>>(),
        names
    );
}

#[test]
fn contacts_from_google_and_outlook_are_read_with_their_phones() {
    let google = "First Name,Last Name,Birthday,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Value\n\
        ALAN,O'BRIEN-McDONALD,--05-03,* myContacts,* Home,alan@example.org ::: al@example.net,01632 960123 ::: 07700 900123\n";
    let outlook = "First Name,Middle Name,Last Name,Birthday,E-mail Address,E-mail 2 Address,Mobile Phone,Home Phone\n\
        Alan,,O'Brien-McDonald,0/0/00,alan@example.org,al@example.net,,01632 960123\n";
    for file in [google, outlook] {
        let row = roster(file).unwrap().rows.remove(0);
        assert_eq!(row.name.as_str(), "Alan O'Brien-McDonald");
        assert_eq!(
            row.details.add_addresses,
            ["al@example.net".parse().unwrap()]
        );
        assert_eq!(row.details.phone, "01632 960123".parse().ok());
    }
}

#[test]
fn a_phone_or_a_zone_that_cannot_be_read_is_named_and_stops_nothing() {
    let read = roster(
        "Name,Tel,Language,Time zone\nAnn Archer,ask Bob,German,Munich\nBob Baker,,,Narnia\n",
    )
    .unwrap();
    assert_eq!(read.rows[0].details.zone.unwrap().0.name(), "Europe/Berlin");
    assert!(
        read.notes[0].contains("“ask Bob” under Tel") && read.notes[1].contains("“Narnia”"),
        "{:?}",
        read.notes
    );
}

#[test]
fn a_hint_at_a_junior_is_asked_about_and_never_becomes_a_surname() {
    let read = |file: &str, answer| {
        read(
            file.as_bytes(),
            DateOrder::DayFirst,
            "2027-01-04".parse().unwrap(),
            answer,
        )
    };
    for file in [
        "Name\nTom Smith (jnr)\n",
        "Name,Membership\nTom Smith,Junior Silver\n",
        "Name,Section\nTom Smith,U12\n",
        "Name,Grade\nJuniors,\nTom Smith,900\n",
    ] {
        assert!(
            read(file, None)
                .err()
                .unwrap()
                .to_string()
                .contains("may mean that this is a junior"),
            "{file}"
        );
        let row = read(file, Some(true)).unwrap().rows.remove(0);
        assert_eq!(
            (row.name.as_str(), row.details.junior),
            ("Tom Smith", Some(true))
        );
    }
    let row = read("Name,Junior\nTom Smith Jr,no\n", None)
        .unwrap()
        .rows
        .remove(0);
    assert_eq!(row.name.as_str(), "Tom Smith Jr");
}

#[test]
fn german_headings_and_cells_are_read() {
    let file = "Nachname;Vorname;E-Mail;DWZ;Sprache;Geburtsdatum;Telefon;Turnierleitung;Gültig bis\n\
        König;Eva;eva@example.org;1650-45;Deutsch;03.05.2015;030 23125123;nein;31.12.2027\n\
        Weber;Bernd;keine;1400;;24.12.1960;;ja;\n";
    assert_eq!(
        gist(file),
        [
            "Eva König|eva@example.org|1650||2027-12-31",
            "Bernd Weber||1400||"
        ]
    );
    let rows = roster(file).unwrap().rows;
    let (eva, bernd) = (&rows[0].details, &rows[1].details);
    assert_eq!((eva.junior, eva.organiser), (Some(true), Some(false)));
    assert_eq!((bernd.junior, bernd.organiser), (Some(false), Some(true)));
    assert!(eva.phone.is_some() && eva.language.is_some());
}
