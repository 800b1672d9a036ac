use super::{read, write};
use crate::club::{HalfPoints, RoundEntry};

fn line(number: u16, name: &str, rounds: &str) -> String {
    format!("001 {number:4}      {name:33} 1500{:37}{rounds}\n", "")
}

fn sample() -> String {
    [
        "012 Winter Swiss\n142 3\n".to_owned(),
        line(1, "Weiß, Günter", "     3 w 1  0000 - H"),
        line(2, "Baker, Bob", "  0000 - U"),
        line(3, "Cooper, Cy", "     1 b 0"),
    ]
    .concat()
}

#[test]
fn a_report_is_the_same_however_it_was_saved() {
    let clean = read(sample().as_bytes()).unwrap();
    assert_eq!(
        clean.cards[0].rounds[1],
        RoundEntry::Absent(HalfPoints::DRAW)
    );
    assert_eq!(
        (
            clean.rounds_paired(),
            clean.pair_next_round().unwrap().boards
        ),
        (1, vec![[2, 1]])
    );
    let wide: Vec<u8> = format!("\u{feff}{}", sample())
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for saved in [
        sample().replace('\n', "\r").into_bytes(),
        format!("\u{feff}{}\n\n", sample().replace('\n', "  \r\n")).into_bytes(),
        sample().replace("Günter  ", "Günter").into_bytes(),
        sample().replace("1500    ", "1500\t").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&sample()).0.into_owned(),
        wide,
    ] {
        assert_eq!(
            read(&saved).unwrap(),
            clean,
            "{}",
            String::from_utf8_lossy(&saved)
        );
    }
    assert_eq!(read(write(&clean).as_bytes()).unwrap().cards, clean.cards);
}

#[test]
fn a_faulty_report_is_refused_by_line() {
    for (right, wrong, problem) in [
        (
            "1 b 0",
            "1 b 1",
            "line 3: round 1 does not agree with line 5",
        ),
        (
            "1 b 0",
            "1 w 0",
            "line 3: round 1 does not agree with line 5",
        ),
        ("3 w 1", "9 w 1", "line 3: round 1 names player 9"),
        ("0000 - U", "0000 - Q", "line 4: round 1 has “0000 - Q”"),
        ("0000 - U", " 0000 - U", "line 4: round 1 has"),
        (
            "001    3",
            "001    2",
            "line 5: an earlier line has the starting number 2",
        ),
        ("001    3", "OO1    3", "line 5: it should give 001"),
        (
            "142 3",
            "142 three",
            "line 2: it should give the number of rounds",
        ),
        ("142 3", "XXA    1  1.0", "line 2: acceleration"),
        (
            "142 3",
            "162  W 3.0    D 1.0",
            "line 2: another way of scoring",
        ),
    ] {
        let error = read(sample().replace(right, wrong).as_bytes())
            .unwrap_err()
            .to_string();
        assert!(error.starts_with(problem), "{error}");
    }
}
