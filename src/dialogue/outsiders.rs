//! M5: what somebody who is not a member has written, as the organisers are given it.

use super::read::reading;
use super::words::{OwnWords, tidy_lines};
use crate::club::{Address, Member, MemberId, Name};
use crate::dialogue::read::known::Known;
use crate::notice::{Exchange, Stranger, strangers};
use crate::referee::{Fault, Identifier, Person, Tx};
use crate::text;

/// `key_holder` is the member whose key the mail had.
pub(super) fn take_mail(
    exchange: &mut Exchange<'_>,
    from: &Address,
    name: Option<&str>,
    words: &OwnWords,
    key_holder: Option<MemberId>,
) -> Result<(), Fault> {
    let (tx, name) = (
        exchange.tx(),
        name.and_then(|name| name.parse::<Name>().ok()),
    );
    let name = name.filter(|name| !name.as_str().contains('@'));
    let may_be = match key_holder {
        Some(id) => Some(tx.member(id)?),
        None => member_like(tx, from, name.as_ref())?,
    };
    let subject = words.subject.iter().map(|subject| subject.text.clone());
    let text: Vec<String> = subject.chain([without_moves(words)]).collect();
    let stranger = Stranger {
        name,
        may_be: may_be.as_ref().map(Person::in_full),
        ..unnumbered(tx, from, &text.join("\n\n"))
    };
    strangers::note(exchange, stranger)
}

/// The website's form. It says nothing of whether the address is a member's.
pub fn ask_to_join(
    exchange: &mut Exchange<'_>,
    name: Name,
    address: &Address,
    words: &str,
    is_junior: bool,
) -> Result<(), Fault> {
    let tx = exchange.tx();
    let stranger = Stranger {
        may_be: member_like(tx, address, Some(&name))?
            .as_ref()
            .map(Person::in_full),
        name: Some(name),
        wants_to_join: true,
        is_junior,
        ..unnumbered(tx, address, &tidy_lines(words))
    };
    strangers::note(exchange, stranger)
}

fn unnumbered(tx: &Tx<'_>, address: &Address, words: &str) -> Stranger {
    Stranger {
        number: 0,
        address: address.clone(),
        name: None,
        words: words.trim().to_owned(),
        wrote_at: tx.now(),
        wants_to_join: false,
        is_junior: false,
        may_be: None,
        is_told: false,
    }
}

/// One who has left the club is found too.
fn member_like(
    tx: &Tx<'_>,
    address: &Address,
    name: Option<&Name>,
) -> Result<Option<Member>, Fault> {
    let by_name = name.map(|name| Identifier::name(name.as_str()));
    Ok(tx
        .members_with(
            by_name
                .into_iter()
                .chain([Identifier::Address(address.clone())]),
        )?
        .into_iter()
        .next())
}

/// It may be a member's mail from a new address, and an organiser may be their opponent.
fn without_moves(words: &OwnWords) -> String {
    let body = OwnWords {
        subject: None,
        ..words.clone()
    };
    let read = reading::read(&body, &Known::anybody());
    let moves = read
        .reading
        .orders()
        .iter()
        .filter(|order| order.command.is_move() && read.reading.exact().is_some());
    let mut secret = read.rest.secret_lines.clone();
    for order in moves {
        secret.extend(
            read.text
                .lines()
                .position(|line| order.typed.contains(line) && !line.is_empty()),
        );
    }
    text::replace_lines(&read.text, &secret, "[…]")
}
