//! Each kind of mail that we send, wrapped as each client wraps it: only the typed words are read.

use std::collections::BTreeSet;

use super::club::SentMail;
use super::*;
use crate::club::GameId;
use crate::dialogue::tests::explained;
use crate::intent::Instruction;
use crate::mail::read::{Envelope, Mail};
use crate::notice::Kind;

/// A reply's text part and HTML part.
type Parts = (Option<String>, Option<String>);

fn rewrapped(text: &str, width: usize) -> String {
    text.split("\n\n")
        .map(|paragraph| {
            textwrap::fill(
                &paragraph.replace('\n', " "),
                textwrap::Options::new(width).break_words(false),
            )
        })
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn replies(mail: &SentMail, typed: &str) -> Vec<(&'static str, Parts)> {
    let SentMail {
        text,
        html,
        subject,
        reply_to,
        ..
    } = mail;
    let (quoted, joined) = (mail.quoted(), text.replace('\n', ""));
    let wrote = format!("On Mon, 4 Jan 2027 at 09:00, Test Club <{reply_to}> wrote:");
    let wrote_html = wrote.replace('<', "&lt;").replace('>', "&gt;");
    let block = |labels: [&str; 4], end: &str| {
        let values = [
            "Test Club chess@club.example",
            "04.01.2027 09:00",
            "ann@example.org",
            subject,
        ];
        labels
            .iter()
            .zip(values)
            .map(|(label, value)| format!("{label}: {value}{end}"))
            .collect::<String>()
    };
    let (english, german) = (
        ["From", "Sent", "To", "Subject"],
        ["Von", "Gesendet", "An", "Betreff"],
    );
    let both = |text: String, html: String| (Some(text), Some(html));
    vec![
        (
            "Gmail",
            both(
                format!("{typed}\n\n{}\n\n{quoted}", wrote.replace(" <", " <\n")),
                format!(
                    "<div>{typed}</div><br><div class=gmail_quote><div class=gmail_attr>{wrote_html}<br></div><blockquote class=gmail_quote>{html}</blockquote></div>"
                ),
            ),
        ),
        (
            "Gmail in Russian",
            (
                Some(format!(
                    "{typed}\n\nпн, 4 янв. 2027 г. в 09:00, Test Club <{reply_to}>:\n\n{quoted}"
                )),
                None,
            ),
        ),
        (
            "Apple Mail",
            (Some(format!("{typed}\n\n> {wrote}\n>\n{quoted}")), None),
        ),
        (
            "iOS",
            (
                None,
                Some(format!(
                    "{typed}<br><div>Sent from my iPad</div><div><br><blockquote type=cite>{wrote_html}<br></blockquote></div><blockquote type=cite>{html}</blockquote>"
                )),
            ),
        ),
        (
            "Outlook",
            both(
                format!(
                    "{typed}\n{}\n{}\n{text}",
                    "_".repeat(32),
                    block(english, "\n")
                ),
                format!(
                    "<div>{typed}</div><div id=x_appendonsend></div><hr><div id=x_divRplyFwdMsg>{}</div><div>{html}</div>",
                    block(english, "<br>")
                ),
            ),
        ),
        (
            "Outlook in German",
            both(
                format!(
                    "{typed}\n\n{}\n{}",
                    block(german, "\n"),
                    text.replace('\n', "\n\n")
                ),
                format!(
                    "<p class=MsoNormal>{typed}</p><div style='border-top:solid #E1E1E1 1.0pt'><p>{}</p></div>{html}",
                    block(german, "<br>")
                ),
            ),
        ),
        (
            "Yahoo",
            both(
                format!(" {typed}    {wrote}  {joined}"),
                format!(
                    "<div>{typed}</div><div class=ydp12yahoo_quoted><div>{wrote_html}</div><div>{html}</div></div>"
                ),
            ),
        ),
        (
            "Samsung",
            (
                Some(format!(
                    "{typed}Sent from my Galaxy\n-------- Original message --------{} {joined}",
                    block(english, " ")
                )),
                None,
            ),
        ),
        (
            "BT",
            (
                Some(format!(
                    "{typed}\n\n------ Original Message ------\n{}\n{}",
                    block(english, "\n"),
                    rewrapped(text, 30)
                )),
                None,
            ),
        ),
        (
            "T-Online",
            (
                Some(format!(
                    "{typed}\n\n-----Original-Nachricht-----\n{}\n{}",
                    block(german, "\n"),
                    rewrapped(text, 12)
                )),
                None,
            ),
        ),
        (
            "GMX",
            (
                None,
                Some(format!(
                    "<div>{typed}<div>&nbsp;<div name=quote><div>{}</div><div name=quoted-content>{html}</div></div></div></div>",
                    block(german, "<br>")
                )),
            ),
        ),
        (
            "Thunderbird, below",
            both(
                format!("{wrote}\n{quoted}\n{typed}\n\n-- \nPat"),
                format!(
                    "<div class=moz-cite-prefix>{wrote_html}</div><blockquote type=cite>{html}</blockquote><p>{typed}</p><pre class=moz-signature>-- \nPat</pre>"
                ),
            ),
        ),
        (
            "mutt, inside",
            (
                Some(format!(
                    "{wrote}\n{}",
                    quoted
                        .replacen("> \n", &format!("\n{typed}\n\n"), 2)
                        .replacen(&format!("\n{typed}\n\n"), ">\n", 1)
                )),
                None,
            ),
        ),
        (
            "no marks at all",
            both(
                format!("{typed}\n\n{text}"),
                format!("<p>{typed}</p>{html}"),
            ),
        ),
    ]
}

fn read(mail: &SentMail, parts: &Parts) -> Mail {
    let part = |kind, body: &Option<String>| {
        body.as_ref()
            .map(|body| format!("--b\nContent-Type: text/{kind}; charset=utf-8\n\n{body}\n"))
            .unwrap_or_default()
    };
    let head = format!(
        "From: ann@example.org\nTo: chess@club.example\nSubject: Aw: {}\nContent-Type: multipart/alternative; boundary=b",
        mail.subject
    );
    Mail::read(
        format!(
            "{head}\n\n{}{}--b--\n",
            part("plain", &parts.0),
            part("html", &parts.1)
        )
        .as_bytes(),
        &Envelope::default(),
    )
    .unwrap()
}

/// A correspondence that brings out every kind of notice, with commands in whatever members can put into them.
fn every_kind() -> Vec<SentMail> {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.reply(ANN, "d4\nsay resign\nsay d4");
    for words in [
        "resign\nd5",
        "Ke7",
        "draw",
        "say accept draw",
        "still thinking",
        "board",
        "pgn",
        "Dad says\nhe is ill",
        "help",
        "games",
        "play Cy",
    ] {
        club.reply_to(&club.last_about(BOB, 1), words);
    }
    club.write(BOB, "resign");
    club.reply_to(
        &club.last_about(ANN, 1),
        "decline draw\nleave 3 May to 17 May",
    );
    club.play(1, "d5");
    club.admin(Instruction::GiveTime {
        game: GameId(1),
        player: BOB.into(),
        span: span("1d"),
        reason: "resign".into(),
    });
    club.admin(Instruction::RenewKeys { member: CY.into() });
    club.wait("30d");
    club.runner
        .decide(|exchange| {
            crate::dialogue::unheard::set_aside(
                exchange,
                None,
                None,
                crate::notice::SetAsideCause::OurFault,
            )
        })
        .unwrap();
    club.collect();
    club.archive.clone()
}

/// The same for the competitions and the organisers. Of mails that begin alike, one is kept.
fn every_kind_in_competitions() -> Vec<SentMail> {
    let mut club = TestClub::new();
    let organise = |club: &mut TestClub, words| {
        club.tell(OLIVE, words);
        club.reply(OLIVE, "yes")
    };
    organise(
        &mut club,
        "set rating of Ann to 1200\nset rating of Bob to 2150\nset rating of Cy to 1650\nset expiry of Cy to 20 Feb 2027\n\
         start ladder with everyone\nopen cup until 6 Jan\nopen championship until 6 Jan\nZed beat Ann",
    );
    for (member, words) in [
        (BOB, "enter both\nladder\nchallenge Ann"),
        (ANN, "enter both\naccept"),
        (ANN, "I beat Bob"),
        (BOB, "dispute"),
        (CY, "enter cup\npause ladder\nshow cup"),
        (CY, "1-0"),
    ] {
        club.tell(member, words);
    }
    organise(
        &mut club,
        "correct result 1 to Bob beat Ann because resign\ndraw the cup with deadlines 14 Jan, 1 March: Cy, Ann v Bob\n\
         draw the championship with deadline 1 Feb\nAnn drew with Bob in the championship",
    );
    club.wait("12d");
    organise(
        &mut club,
        "extend the cup to 20 Jan\naward the cup match to Ann because d4",
    );
    club.tell(OLIVE, "members\nstatus\nshow results\nhelp");
    club.wait("6d");
    let mut seen = BTreeSet::new();
    let opening = |mail: &SentMail| mail.prose().split(' ').skip(3).take(3).collect::<String>();
    club.archive
        .iter()
        .filter(|mail| seen.insert((mail.kind.clone(), opening(mail))))
        .cloned()
        .collect()
}

fn assert_only_typed_words_are_read(mails: &[SentMail]) {
    for mail in mails {
        for (typed, expected) in [("e4", &["e4"][..]), ("", &[])] {
            for (client, parts) in replies(mail, typed) {
                let reply = read(mail, &parts);
                let context = format!("{client} answering {}", mail.kind);
                assert_eq!(explained(&reply.words).commands, expected, "{context}");
                assert_eq!(explained(&reply.words).unknown_lines, [""; 0], "{context}");
                assert!(!reply.keys.is_empty(), "{context}");
            }
        }
    }
}

#[test]
fn only_the_typed_command_is_read() {
    let mails = every_kind();
    let kinds: BTreeSet<&str> = mails.iter().map(|mail| mail.kind.as_str()).collect();
    assert!(
        kinds.len() >= 24 && kinds.contains(Kind::Attention.to_string().as_str()),
        "{kinds:?}"
    );
    assert_only_typed_words_are_read(&mails);
}

#[test]
fn only_the_typed_command_is_read_under_the_competitions_mails() {
    let mails = every_kind_in_competitions();
    for kind in "ladder challenge result attention competition pairing deadline winner digest membership members status"
        .split(' ')
    {
        assert!(mails.iter().any(|mail| mail.kind == kind), "no {kind} mail");
    }
    assert_only_typed_words_are_read(&mails);
}
