//! E7: makes guests of the other club's players, from a list as their captain has sent it.

use regex::regex;

use super::member::apply_edit;
use super::tournament::{performed, undrawn};
use crate::club::{Address, Member, MemberId, Name, Rating, RatingKind, names};
use crate::config::limits;
use crate::dialogue::lookup;
use crate::intent::{
    Difference, Fact, MemberEdit, MemberFact, NewMember, Performed, TournamentFact,
};
use crate::notice::Exchange;
use crate::referee::{CompetitionError, Error, Identifier, members, tournaments};

pub fn add(exchange: &mut Exchange<'_>, event: &str, list: &str) -> Result<Performed, Error> {
    let event = undrawn(exchange.tx(), event)?;
    let club = event
        .setup
        .teams
        .ok_or_else(|| CompetitionError::NotMatch(event.title.clone()))?
        .against;
    if list.trim().is_empty() || list.lines().count() > limits::GUEST_LINES {
        return Err(CompetitionError::BadGuest(1, String::new()).into());
    }
    let (mut ids, mut facts) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(list.trim().lines().map(str::trim)) {
        let is_heading =
            ids.is_empty() && regex!(r"(?i)^[^@]*\bname\b[^@]*mail[^@]*$").is_match(line);
        if line.is_empty() || is_heading {
            continue;
        }
        let new =
            read_guest(line).ok_or_else(|| CompetitionError::BadGuest(number, line.to_owned()))?;
        let guest = find_or_add(exchange, new, &club)?;
        facts.push(Fact::Member(MemberFact::Added {
            name: guest.name.clone(),
            id: guest.id,
            details: Difference::from_blank(&guest),
        }));
        ids.push(guest.id);
    }
    exchange.act(|tx| tournaments::enter_all(tx, event.id, &ids))?;
    let mut performed = performed(
        event.id,
        event.title,
        TournamentFact::GuestsEntered {
            count: ids.len(),
            play: event.play,
        },
    );
    performed.facts.splice(..0, facts);
    Ok(performed)
}

/// Somebody whom the club knows, or else a name with an address.
pub fn captain(exchange: &mut Exchange<'_>, text: &str, club: &Name) -> Result<MemberId, Error> {
    match read_guest(text) {
        Some(new) => Ok(find_or_add(exchange, new, club)?.id),
        None => Ok(lookup::member(exchange.tx(), text)?.id),
    }
}

/// A guest from an earlier match is not made again.
fn find_or_add(exchange: &mut Exchange<'_>, new: NewMember, club: &Name) -> Result<Member, Error> {
    let mut known = exchange
        .tx()
        .members_with(new.details.address.clone().map(Identifier::Address))?;
    known.retain(|own| {
        own.is_guest()
            && own.is_active()
            && names::words(own.name.as_str()) == names::words(new.name.as_str())
    });
    let before = match known.pop() {
        Some(guest) => guest,
        None => exchange.act(|tx| members::blank(tx, new.name))?,
    };
    apply_edit(
        exchange,
        &before,
        &MemberEdit {
            guest_from: Some(club.clone()),
            ..new.details
        },
    )
}

/// A name, one address and perhaps a rating, in any order and with anything between them. A board's number may lead.
fn read_guest(line: &str) -> Option<NewMember> {
    let (mut name, mut details) = (Vec::new(), MemberEdit::default());
    let line = regex!(r"(?i)^\s*(board\s*)?[0-9]{1,2}\b[.):]?").replace(line, "");
    for word in regex!(r#"[^\s,;|<>()\[\]"]+"#)
        .find_iter(&line)
        .map(|word| word.as_str())
    {
        if word.contains('@') {
            let address: Address = word
                .trim_start_matches("mailto:")
                .trim_end_matches('.')
                .parse()
                .ok()?;
            if details
                .address
                .replace(address.clone())
                .is_some_and(|other| other != address)
            {
                return None;
            }
        } else if word.contains(|c: char| c.is_ascii_digit()) {
            let rating = word
                .trim_end_matches(['.', 'P', 'p', 'A', 'K'])
                .parse()
                .ok()
                .filter(|rating| (100..=Rating::HIGHEST).contains(rating))?;
            if details
                .ratings
                .insert(RatingKind::Standard, rating)
                .is_some()
            {
                return None;
            }
        } else if word.contains(char::is_alphabetic) && !word.eq_ignore_ascii_case("unrated") {
            name.push(word);
        }
    }
    details.address.is_some().then_some(NewMember {
        name: name.join(" ").parse().ok()?,
        details,
    })
}
