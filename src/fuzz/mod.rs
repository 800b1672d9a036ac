//! Entry points for `cargo fuzz`, one for each reader of outside input that we wrote.
//!
//! Each takes any bytes, and panics only where a reader breaks a promise.

use crate::chess::{Letters, Line, Opening, Start};
use crate::club::{Address, Date, DateOrder, RatingClass, TieBreak, TimeControl};
use crate::daemon::smtp::conversation::{Next, Protocol, SmtpConversation};
use crate::daemon::smtp::data::Data;
use crate::dialogue::{self, Command, OwnWords, Stage};
use crate::files::trf;
use crate::intent::LooseDates;
use crate::mail::Key;
use crate::mail::read::{Envelope, Mail, Origin, typed_words};

const READERS: [fn(&[u8]); 10] = [
    mail,
    text_body,
    html_body,
    words,
    dates,
    authentication_results,
    smtp,
    smtp_data,
    report,
    event_options,
];

/// Both sides can castle, and White can promote, take en passant, and take on c4 with a pawn or a bishop.
const BUSY_POSITION: &str = "r3k2r/1P3ppp/8/3pP3/2p5/1P1B1N2/5PPP/RN2K2R w KQkq d6 0 12";

/// The first byte picks the reader: `0` to `9`, in the order of [`READERS`].
pub fn any_reader(input: &[u8]) {
    if let Some((&choice, rest)) = input.split_first() {
        READERS[usize::from(choice) % READERS.len()](rest);
    }
}

fn read(raw: &[u8]) -> Option<Mail> {
    let Ok(mail) = Mail::read(raw, &Envelope::default()) else {
        return Mail::read_headers(raw, &Envelope::default());
    };
    assert!(
        matches!(mail.origin, Origin::Person | Origin::List) || mail.words == OwnWords::default(),
        "a machine has words"
    );
    check(&mail.words);
    Some(mail)
}

fn read_after(headers: &str, rest: &[u8]) -> Option<Mail> {
    read(&[b"From: ann@example.org\r\n", headers.as_bytes(), rest].concat())
}

/// Says whether anything would be done without a question.
fn check(words: &OwnWords) -> bool {
    let name = |name: &str| name.parse().expect("the name is a constant");
    let stage = Stage {
        writer: name("Ann Archer"),
        opponents: vec![name("Tom Taylor")],
        letters: None,
    };
    let explained = dialogue::explain(words, &stage).expect("words alone cannot cause a fault");
    assert!(
        Key::find_all(&explained.text).next().is_none(),
        "a key would be passed on"
    );
    assert!(
        explained.commands.is_empty() || explained.unknown_lines.is_empty(),
        "unknown words were acted on"
    );
    !explained.commands.is_empty()
}

fn mail(raw: &[u8]) {
    read(raw);
}

fn text_body(body: &[u8]) {
    read_after(
        "Content-Type: text/plain; charset=utf-8; format=flowed\r\n\r\n",
        body,
    );
}

fn html_body(body: &[u8]) {
    read_after("Content-Type: text/html; charset=utf-8\r\n\r\n", body);
}

fn words(text: &[u8]) {
    let text = String::from_utf8_lossy(text);
    let words = typed_words(&text);
    if check(&words) {
        assert!(
            !check(&typed_words(&format!("{text}\n\nzqzq"))),
            "a word below went unnoticed"
        );
    }
    let start = Start {
        fen: Some(BUSY_POSITION.to_owned()),
        ..Start::default()
    };
    let line = Line::replay(&start, []).expect("the position is a constant");
    for order in &dialogue::orders_in(&words).0 {
        match &order.command {
            Command::Moves(written) => {
                for new in Letters::ALL
                    .into_iter()
                    .filter_map(|letters| line.new_moves(written, letters).ok())
                {
                    assert!(
                        Line::replay(&start, new.sans.iter().map(String::as_str)).is_ok(),
                        "an illegal move"
                    );
                }
            }
            Command::Leave(Some(dates)) => resolve(*dates),
            _ => {}
        }
    }
}

fn report(file: &[u8]) {
    if let Ok(report) = trf::read(file)
        && report.players.len() < 50
    {
        drop(report.pair_next_round());
        let again = trf::read(trf::write(&report).as_bytes()).expect("our own report can be read");
        assert_eq!(again.table(&TieBreak::ALL), report.table(&TieBreak::ALL));
    }
}

fn event_options(text: &[u8]) {
    let text = String::from_utf8_lossy(text);
    if let Ok(rate) = text.parse::<TimeControl>() {
        assert_eq!(rate.to_string().parse(), Ok(rate));
    }
    if let Ok(opening) = Opening::read(&text) {
        assert!(opening.line().is_ok(), "an opening cannot be played");
    }
    if let Ok(class) = text.parse::<RatingClass>() {
        assert!(
            class
                .lowest
                .or(class.highest)
                .is_none_or(|limit| class.contains(limit.into()))
        );
    }
}

fn dates(text: &[u8]) {
    if let Some(dates) = LooseDates::parse(&String::from_utf8_lossy(text)) {
        resolve(dates);
    }
}

fn resolve(dates: LooseDates) {
    let leap_day = Date::from_ymd_opt(2028, 2, 29).expect("2028 is a leap year");
    for order in [DateOrder::DayFirst, DateOrder::MonthFirst] {
        if let Some((dates, _)) = dates.resolve(leap_day, order) {
            assert_eq!(
                dates.years().map(|year| dates.count_in(year)).sum::<i64>(),
                dates.count()
            );
        }
    }
}

fn authentication_results(value: &[u8]) {
    if read_after("Authentication-Results: ", value)
        .is_some_and(|mail| mail.dmarc_passed_at.is_some())
    {
        let letters: Vec<u8> = value
            .iter()
            .filter(|byte| byte.is_ascii_alphabetic())
            .copied()
            .collect();
        let mut letters = letters.iter().map(u8::to_ascii_lowercase);
        assert!(
            b"dmarcpass"
                .iter()
                .all(|&wanted| letters.any(|letter| letter == wanted)),
            "a pass from nowhere"
        );
    }
}

fn smtp(commands: &[u8]) {
    let club: Address = "chess@club.example"
        .parse()
        .expect("the address is a constant");
    for protocol in [Protocol::Smtp, Protocol::Lmtp] {
        let mut conversation = SmtpConversation::new(protocol, club.clone(), true);
        for line in commands.split_inclusive(|&byte| byte == b'\n') {
            let (reply, next) = conversation.command(line);
            assert!(
                reply
                    .lines()
                    .all(|line| line.bytes().take(3).all(|byte| byte.is_ascii_digit()))
            );
            match next {
                Next::Data(envelope) => assert!(
                    envelope.recipients.iter().all(|to| club.receives(to)),
                    "a relay"
                ),
                Next::Close => break,
                Next::Command | Next::StartTls => {}
            }
        }
    }
}

/// The mail and its end are the same however the network cuts up the bytes.
fn smtp_data(bytes: &[u8]) {
    let collect = |size: usize| {
        let mut data = Data::default();
        let end = bytes
            .chunks(size)
            .enumerate()
            .find_map(|(chunk, bytes)| Some(chunk * size + data.feed(bytes)?));
        (end, data.into_mail())
    };
    let whole = collect(bytes.len().max(1));
    assert!(
        whole
            .0
            .is_none_or(|end| bytes[..end] == *b".\r\n" || bytes[..end].ends_with(b"\r\n.\r\n"))
    );
    assert_eq!(collect(1), whole);
    assert_eq!(collect(3), whole);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fuzzer is not built with the tests, so this is what keeps its promises true of ordinary input.
    #[test]
    fn the_promises_hold_for_every_start_of_ordinary_input() {
        for input in [
            "0From: ann@example.org\nAuto-Submitted: auto-replied\n\ne4",
            "1Hello \nTom, e4\nsay ppaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n> resign",
            "2<p>♘f3<blockquote>d4</p></blockquote>",
            "312. b8=Q+\nleave 29 Feb to 1 March",
            "428 Dec 2028 for two weeks",
            "5mx.example; dmarc=pass (p=none) header.from=\"example.org\"\r\n\r\ne4",
            "6EHLO a\r\nMAIL FROM:<>\r\nRCPT TO:<tom@example.org>\r\nRCPT TO:<chess@club.example>\r\nDATA\r\n",
            "7a\r\n..b\n.\n\r\n.\r\nQUIT",
        ] {
            (0..=input.len()).for_each(|end| any_reader(&input.as_bytes()[..end]));
        }
    }
}
