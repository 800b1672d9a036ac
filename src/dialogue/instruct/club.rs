//! An organiser's instructions for the whole club, and for strangers who have written to it.

use super::member;
use crate::club::{Address, MemberId, Name};
use crate::dialogue::lookup;
use crate::dialogue::words::tidy_lines;
use crate::intent::{ClubFact, ClubInstruction, Fact, MemberEdit, NewMember, Performed};
use crate::limits;
use crate::notice::{Exchange, announcements, strangers};
use crate::referee::{AdminError, Error, rules, tournaments};

pub fn carry_out(
    exchange: &mut Exchange<'_>,
    organiser: Option<MemberId>,
    instruction: &ClubInstruction,
) -> Result<Performed, Error> {
    let facts = match instruction {
        ClubInstruction::Announce { text, to } => {
            vec![announce(exchange, organiser, text, to.as_deref())?]
        }
        ClubInstruction::SetRules(wanted) => {
            let changes = exchange.act(|tx| rules::change(tx, wanted))?;
            changes.into_iter().map(ClubFact::RuleChanged).collect()
        }
        ClubInstruction::Dismiss { sender } => vec![ClubFact::Dismissed(
            strangers::take(exchange, *sender)?.address,
        )],
        ClubInstruction::Admit {
            sender,
            name,
            junior,
        } => return admit(exchange, *sender, name.clone(), *junior),
        ClubInstruction::Recognise { sender, member } => {
            return recognise(exchange, *sender, member);
        }
    };
    Ok(Performed {
        id: None,
        facts: facts.into_iter().map(Fact::Club).collect(),
    })
}

fn announce(
    exchange: &mut Exchange<'_>,
    organiser: Option<MemberId>,
    text: &str,
    to: Option<&str>,
) -> Result<ClubFact, Error> {
    if text.chars().count() > limits::ANNOUNCEMENT_CHARS {
        return Err(AdminError::TooManyWords.into());
    }
    let text = tidy_lines(text);
    if text.is_empty() {
        return Err(AdminError::NoWords.into());
    }
    let to = to
        .map(|name| lookup::competition(exchange.tx(), name))
        .transpose()?;
    let readers = announcements::send(exchange, organiser, to, &text)?;
    let to = to
        .map(|id| tournaments::title_of(exchange.tx(), id))
        .transpose()?;
    Ok(ClubFact::Announced { text, to, readers })
}

fn admit(
    exchange: &mut Exchange<'_>,
    sender: u32,
    name: Option<Name>,
    junior: Option<bool>,
) -> Result<Performed, Error> {
    let stranger = strangers::take(exchange, sender)?;
    let junior = junior.or(stranger.is_junior.then_some(true));
    if let Some(hint) = stranger.junior_hint().filter(|_| junior.is_none()) {
        return Err(AdminError::MayBeJunior(hint.to_owned()).into());
    }
    let new = NewMember {
        name: name
            .or(stranger.name)
            .ok_or(AdminError::NamelessStranger(sender))?,
        details: MemberEdit {
            address: Some(stranger.address),
            junior,
            ..MemberEdit::default()
        },
    };
    member::add(exchange, &new)
}

/// The new address gets the member's mail only if the usual one is failing, or there is none.
fn recognise(exchange: &mut Exchange<'_>, sender: u32, name: &str) -> Result<Performed, Error> {
    let address = strangers::take(exchange, sender)?.address;
    let before = lookup::member(exchange.tx(), name)?;
    if !before.is_active() {
        return Err(AdminError::HasLeft(before.name).into());
    }
    let is_failing = |usual: &Address| before.failing.iter().any(|own| own.address == *usual);
    let takes_over = before.addresses.first().is_none_or(is_failing);
    let edit = MemberEdit {
        address: takes_over.then(|| address.clone()),
        add_addresses: vec![address.clone()],
        ..MemberEdit::default()
    };
    let performed = member::edit(exchange, &before.id.to_string(), &edit)?;
    if !takes_over {
        exchange.announce_added_address(&exchange.tx().member(before.id)?, &address)?;
    }
    Ok(performed)
}
