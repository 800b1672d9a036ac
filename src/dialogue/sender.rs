//! Works out whose mail it is, and why we believe that.

use super::converse::hear;
use super::message::{Author, Message, Proof, Verdict, Words};
use super::words::OwnWords;
use crate::club::{Address, MemberId};
use crate::referee::{About, Fault, Notice, Session, Topic};

/// A person's mail.
pub struct Incoming<'a> {
    pub from: &'a Address,
    /// The genuine keys in it, the most telling first.
    pub keys: &'a [(MemberId, Topic)],
    /// The club's provider has checked the sender.
    pub is_vouched: bool,
    pub may_be_repeating: bool,
    pub words: &'a OwnWords,
}

/// There is no verdict on a stranger's mail.
pub fn receive(session: &mut Session<'_>, mail: &Incoming<'_>) -> Result<Option<Verdict>, Fault> {
    let &Incoming {
        from,
        keys,
        is_vouched,
        may_be_repeating,
        words,
    } = mail;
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
        if session.senders(&session.member(member)?)?.contains(from) {
            let proof = if is_vouched {
                Proof::Provider
            } else {
                Proof::Key
            };
            if let About::Game { id, revision } = topic.about {
                session.take_back_loss(member, id, revision)?;
            }
            return hear(session, &message(member, proof, topic)).map(Some);
        }
    }
    if let Some(&(member, topic)) = keys.first() {
        session.note_words(
            &format!("A reply came from {from}, which is not this member's address"),
            &[],
        );
        let view = session.view_of(topic.about.game(), member)?;
        session.send(
            member,
            Notice::KeyElsewhere {
                from: from.clone(),
                view,
            },
        )?;
        // It may be the member, trying to stop a move from their other address.
        session.stop_and_ask(member, |game| Some(game) == topic.about.game())?;
    }
    let owners = session.members_at(from)?;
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
        messages = likely_authors(session, messages)?;
    }
    let mut verdict = None;
    for message in &messages {
        verdict = Some(hear(session, message)?);
    }
    Ok(verdict)
}

/// Of the members who share an address, those for whom a mail with no key makes sense. Each is asked, by name.
fn likely_authors(
    session: &mut Session<'_>,
    mut messages: Vec<Message>,
) -> Result<Vec<Message>, Fault> {
    let (mut likely, mut is_prose) = (Vec::new(), true);
    for message in &messages {
        let verdict = session.rehearse(|session| hear(session, message))?;
        is_prose &= verdict.is_unread;
        if verdict.refusals.is_empty() && !verdict.is_unread {
            likely.push(message.clone());
        }
    }
    if is_prose {
        for other in messages.split_off(1) {
            session.stop_and_ask(other.author.member, |_| true)?;
        }
    }
    Ok(if likely.is_empty() { messages } else { likely })
}
