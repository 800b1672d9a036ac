use super::*;
use crate::club::Rules;

const EXAMPLE: &str = include_str!("../../config/pawnpost.example.toml");
const CLUB: &str =
    "[club]\nname = \"Club\"\naddress = \"chess@club.example\"\ntimezone = \"Europe/London\"\n";

fn parse(text: &str) -> Result<Config, String> {
    Config::parse(text, Path::new("/etc/club/pawnpost.toml")).map_err(|error| error.to_string())
}

#[test]
fn the_example_and_a_bare_club_both_give_the_defaults() {
    for text in [EXAMPLE, CLUB] {
        let config = parse(text).unwrap();
        assert_eq!(config.store, Path::new("/etc/club/data"));
        assert_eq!(
            config.outbound.url,
            Destination::Maildir("/etc/club/outbox".into())
        );
        assert_eq!(
            config.inbound.smtp.unwrap().listen.to_string(),
            "127.0.0.1:2525"
        );
        assert_eq!(config.rehearsal, None);
    }
}

#[test]
fn every_key_that_the_example_comments_out_is_real_and_shows_the_default_rules() {
    let uncommented = EXAMPLE.lines().map(|line| {
        line.strip_prefix('#')
            .filter(|rest| !rest.starts_with(' '))
            .unwrap_or(line)
    });
    let config = parse(&uncommented.collect::<Vec<_>>().join("\n")).unwrap();
    assert_eq!(config.club.rules, Rules::default());
    assert_eq!(
        config.inbound.imap.unwrap().server().password,
        Some(Secret::File {
            file: "/etc/club/mailbox-password".into()
        })
    );
}

#[test]
fn a_relay_url_gives_port_security_and_login() {
    let config = parse(&format!(
        "{CLUB}[outbound]\nurl = \"smtp://me%40club.example:p%2Fw@mail.example?tls=required\""
    ))
    .unwrap();
    let Destination::Relay(server) = config.outbound.url else {
        panic!("not a relay")
    };
    assert_eq!(
        (server.port, server.security, server.user.as_deref()),
        (587, Security::StartTls, Some("me@club.example"))
    );
    assert_eq!(server.password.unwrap().reveal().unwrap(), "p/w");
}

#[test]
fn a_mistake_is_named_with_its_line_and_no_password() {
    for (extra, expected) in [
        ("colour = \"red\"", "line 5: unknown key `colour`"),
        ("[store]\n\npth = \"x\"", "line 7: unknown key `pth`"),
        (
            "[inbound.smtp]\nlisten = \"everywhere\"",
            "line 6: \"everywhere\" is not an address to listen on",
        ),
        (
            "[outbound]\nurl = \"http://me:hunter2@mail.example\"",
            "line 6: the url must look like",
        ),
        ("[outbound]\npassword = \"hunter2", "line 6"),
        ("[outbound]\npassword = hunter2", "line 6"),
        (
            "[outbound]\nurl = \"smtp://me:hunter2@mail.example\"",
            "would log in without TLS",
        ),
        (
            "[inbound.imap]\nurl = \"imaps://mail.example\"",
            "needs a password",
        ),
        ("[rules]\ndefault_rate = 7", "default_rate must be one of"),
    ] {
        let error = parse(&format!("{CLUB}{extra}")).unwrap_err();
        assert!(
            error.contains(expected) && !error.contains("hunter2"),
            "{error}"
        );
    }
    assert!(
        parse(&CLUB.replace("Europe/London", "London"))
            .unwrap_err()
            .contains("line 4: \"London\" is not a timezone")
    );
}

#[test]
fn a_file_saved_by_windows_reads_the_same() {
    let windows = CLUB.replace("Club", "Café").replace('\n', "\r\n");
    let utf16: Vec<u8> = "\u{feff}"
        .encode_utf16()
        .chain(windows.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        utf16,
        format!("\u{feff}{windows}").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
    ] {
        assert_eq!(parse(&text::decode(&bytes)).unwrap().club.name, "Café");
    }
}
