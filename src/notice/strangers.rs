//! M5: mail from people who are not members goes to the organisers, at most once a day, and is not answered by us.

use super::contents::Notice;
use super::exchange::Exchange;
use super::office::Stranger;
use crate::club::{Span, Time};
use crate::referee::{AdminError, Error, Fault, Task};

/// No more senders than this go into one mail, whatever comes in.
const MOST_SENDERS: usize = 30;
const MOST_CHARS: usize = 2_000;
/// An organiser has this long to admit a sender, who is then forgotten.
const KEPT_FOR: Span = Span::days(30);

/// Keeps what a stranger has written. Its `number` is given here.
pub fn note(exchange: &mut Exchange<'_>, mut stranger: Stranger) -> Result<(), Fault> {
    let mut office = exchange.office()?;
    let has_room = office.strangers.iter().filter(|own| !own.is_told).count() < MOST_SENDERS;
    // Anybody can put an address on a mail, so a later one must not change who a number that was sent out stands for.
    let is_same = |own: &&mut Stranger| own.address == stranger.address && !own.is_told;
    let mut earlier = office.strangers.iter_mut().find(is_same);
    if let Some(earlier) = &mut earlier {
        earlier.is_junior |= stranger.is_junior;
    }
    match earlier {
        Some(earlier) if earlier.words.contains(&stranger.words) => {}
        Some(earlier) => {
            earlier.words = shortened(&format!("{}\n\n{}", earlier.words, stranger.words))
        }
        None if has_room => {
            office.last_stranger += 1;
            (stranger.number, stranger.words) = (office.last_stranger, shortened(&stranger.words));
            office.strangers.push(stranger);
        }
        None => office.strangers_left_out += 1,
    }
    exchange.pending.effects.office = Some(office);
    review(exchange, exchange.tx.now())
}

fn shortened(words: &str) -> String {
    match words.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_owned(),
    }
}

/// Tells the organisers of those who have written, if a day has passed, and forgets those of long ago.
pub fn review(exchange: &mut Exchange<'_>, until: Time) -> Result<(), Fault> {
    let mut office = exchange.office()?;
    office
        .strangers
        .retain(|own| until < own.wrote_at + KEPT_FOR);
    let senders: Vec<Stranger> = office
        .strangers
        .iter()
        .filter(|own| !own.is_told)
        .cloned()
        .collect();
    let mut next_mail = None;
    if !senders.is_empty() {
        next_mail = office
            .strangers_told_at
            .map(|at| at + Span::DAY)
            .filter(|&at| until < at);
        if next_mail.is_none() {
            let left_out = std::mem::take(&mut office.strangers_left_out);
            exchange.send_each(
                &exchange.organisers_but(None)?,
                &Notice::Strangers { senders, left_out },
            )?;
            office.strangers_told_at = Some(exchange.tx.now());
            for own in &mut office.strangers {
                own.is_told = true;
            }
        }
    }
    let forgotten_at = office.strangers.iter().map(|own| own.wrote_at + KEPT_FOR);
    exchange
        .tx
        .set_due(Task::Strangers, forgotten_at.chain(next_mail).min());
    exchange.pending.effects.office = Some(office);
    Ok(())
}

/// Takes a sender off the list, with their earlier mails, for an organiser to deal with.
pub fn take(exchange: &mut Exchange<'_>, number: u32) -> Result<Stranger, Error> {
    let mut office = exchange.office()?;
    let found = office
        .strangers
        .iter()
        .find(|own| own.number == number)
        .cloned();
    let found = found.ok_or(AdminError::NoSuchStranger(number))?;
    office
        .strangers
        .retain(|own| own.address != found.address || !own.is_told && own.number != number);
    exchange.pending.effects.office = Some(office);
    Ok(found)
}
