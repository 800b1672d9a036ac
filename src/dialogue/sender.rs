//! Works out whose mail it is, and why we believe that.

use super::converse::hear;
use super::message::{Author, Hearing, Message, Proof, Words};
use super::words::OwnWords;
use crate::club::{Address, MemberId};
use crate::dialogue::{outsiders, waiting};
use crate::notice::{About, Exchange, Note, Notice, Topic};
use crate::referee::{Fault, games, members};

/// A person's mail.
pub struct Incoming<'a> {
    pub from: &'a Address,
    pub sender_name: Option<&'a str>,
    /// The genuine keys in it, the most telling first.
    pub keys: &'a [(MemberId, Topic)],
    /// The club's provider has checked the sender.
    pub is_vouched: bool,
    /// It is dated among the mails whose marks have been pruned, so it may have been seen before.
    pub may_be_forgotten: bool,
    /// A mail with its Message-ID, but other words, has been acted on.
    pub has_used_id: bool,
    pub words: &'a OwnWords,
}

/// There is no hearing of a stranger's mail, which goes to the organisers.
pub fn receive(exchange: &mut Exchange<'_>, mail: &Incoming<'_>) -> Result<Option<Hearing>, Fault> {
    let &Incoming {
        from,
        keys,
        is_vouched,
        words,
        ..
    } = mail;
    // Neither is ignored: only its writer's clock may be wrong, or it may be a new mail under an old id. Both are asked about.
    let may_be_repeating = mail.may_be_forgotten || mail.has_used_id;
    let message = |member, proof, topic| Message {
        author: Author {
            member,
            address: Some(from.clone()),
            proof,
            topic,
            may_be_repeating,
        },
        words: Words::Written(words.clone()),
    };
    for &(member, topic) in keys {
        if members::addresses(exchange.tx(), &exchange.tx().member(member)?)?.contains(from) {
            let proof = if is_vouched {
                Proof::Provider
            } else {
                Proof::Key
            };
            if let About::Game { id, revision } = topic.about {
                exchange.act(|tx| games::take_back_loss(tx, member, id, revision))?;
            }
            return hear(exchange, &message(member, proof, topic)).map(Some);
        }
    }
    if let Some(&(member, topic)) = keys.first() {
        exchange.note(Note::KeyElsewhere(from.clone()));
        let view = exchange.view_for(topic.about.game(), member)?;
        exchange.send(
            member,
            Notice::KeyElsewhere {
                from: from.clone(),
                view,
            },
        )?;
        // It may be the member, trying to stop a move from their other address.
        waiting::stop_and_ask(exchange, member, |game| Some(game) == topic.about.game())?;
    }
    let owners = exchange.records().members_at(from)?;
    if owners.is_empty() {
        let key_holder = keys.first().map(|&(member, _)| member);
        outsiders::take_mail(exchange, from, mail.sender_name, words, key_holder)?;
        return Ok(None);
    }
    // An answer to somebody else's mail was hardly meant for the writer's own game.
    let proof = if is_vouched && keys.is_empty() && owners.len() == 1 {
        Proof::Provider
    } else {
        Proof::None
    };
    let mut messages: Vec<Message> = owners
        .into_iter()
        .map(|member| message(member, proof, Topic::default()))
        .collect();
    if messages.len() > 1 {
        messages = likely_authors(exchange, messages)?;
    }
    let mut hearing = None;
    for message in &messages {
        hearing = Some(hear(exchange, message)?);
    }
    Ok(hearing)
}

/// Of the members who share an address, those for whom a mail with no key makes sense. Each is asked, by name.
fn likely_authors(
    exchange: &mut Exchange<'_>,
    mut messages: Vec<Message>,
) -> Result<Vec<Message>, Fault> {
    let (mut likely, mut is_prose) = (Vec::new(), true);
    for message in &messages {
        let hearing = exchange.try_out(|exchange| hear(exchange, message))?;
        is_prose &= hearing.is_unread;
        if hearing.refusals.is_empty() && !hearing.is_unread {
            likely.push(message.clone());
        }
    }
    if is_prose {
        for other in messages.split_off(1) {
            waiting::stop_and_ask(exchange, other.author.member, |_| true)?;
        }
    }
    Ok(if likely.is_empty() { messages } else { likely })
}
