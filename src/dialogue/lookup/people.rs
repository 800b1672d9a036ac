//! Finds the one member who is meant, or says why there is none.

use super::names::{Asker, fitting, juniors_like, resembling};
use crate::chess::Side;
use crate::club::names::words;
use crate::club::{Address, Contact, Game, Member, MemberId, Name, Standing};
use crate::referee::{
    AdminError, CompetitionError, Error, Identifier, Person, Refusal, Tx, members,
};

/// More names than this are no help.
const MOST_SUGGESTED: usize = 4;

/// A name, an address or an id, among all members.
pub fn member(tx: &Tx<'_>, text: &str) -> Result<Member, Error> {
    if let Ok(id) = text.trim().parse()
        && let Some(member) = tx.member_if_any(id)?
        && member.standing != Standing::Erased
    {
        return Ok(member);
    }
    let mut all = tx.members()?;
    all.retain(|member| member.standing != Standing::Erased);
    // Somebody who has left is meant only if nobody else fits.
    if fitting(&all, text, Asker::Organiser)
        .iter()
        .any(|member| member.is_active())
    {
        all.retain(Member::is_active);
    }
    one_of(&all, text, Asker::Organiser)
}

/// A name that fits both the writer and one other member means the other.
pub fn other_member(tx: &Tx<'_>, writer: &Member, text: &str) -> Result<Member, Error> {
    let mut others = members::active_with_guests(tx)?;
    // E7: a guest is meant only where no member is.
    if fitting(&others, text, Asker::Member(writer))
        .iter()
        .any(|other| !other.is_guest())
    {
        others.retain(|other| !other.is_guest());
    }
    let asker = Asker::Member(writer);
    if fitting(&others, text, asker).len() > 1 {
        others.retain(|other| other.id != writer.id);
    }
    one_of(&others, text, asker)
}

/// A junior's full name from another member is always asked about, whether it is right or wrong.
pub fn one_of(among: &[Member], text: &str, asker: Asker<'_>) -> Result<Member, Error> {
    let choices = match (fitting(among, text, asker), asker) {
        (only, _) if only.len() == 1 => return Ok(only[0].clone()),
        (none, Asker::Member(_)) if none.is_empty() => juniors_like(among, text),
        (several, _) => several,
    };
    let people = |members: Vec<&Member>| {
        let person = |member: &Member| match asker {
            Asker::Organiser => Person::in_full(member),
            Asker::Member(_) => member.into(),
        };
        members.into_iter().map(person).collect()
    };
    let (near, text) = (resembling(among, text, asker), text.to_owned());
    let refusal = if !choices.is_empty() {
        Refusal::WhichMember {
            text,
            choices: people(choices),
        }
    } else if (1..=MOST_SUGGESTED).contains(&near.len()) {
        Refusal::Misspelt {
            text,
            choices: people(near),
        }
    } else {
        Refusal::NoSuchMember(text)
    };
    Err(refusal.into())
}

/// The members named, none of whom may be named twice.
pub fn distinct_members(tx: &Tx<'_>, names: &[String]) -> Result<Vec<Member>, Error> {
    let mut found: Vec<Member> = Vec::new();
    for name in names {
        let member = member(tx, name)?;
        if found.contains(&member) {
            return Err(CompetitionError::NamedTwice(member.name).into());
        }
        found.push(member);
    }
    Ok(found)
}

/// A colour, or a player's name.
pub fn side(tx: &Tx<'_>, game: &Game, text: &str) -> Result<Side, Error> {
    if let Some(side) = Side::BOTH
        .into_iter()
        .find(|side| text.eq_ignore_ascii_case(&side.to_string()))
    {
        return Ok(side);
    }
    let players = [
        tx.member(game.players.white)?,
        tx.member(game.players.black)?,
    ];
    let side = one_of(&players, text, Asker::Organiser)
        .ok()
        .and_then(|player| game.side_of(player.id));
    side.ok_or_else(|| {
        AdminError::NotInGame {
            text: text.to_owned(),
            game: game.id,
        }
        .into()
    })
}

/// The contact for a member: another member, `NAME <ADDRESS>`, or `none`.
pub fn contact(tx: &Tx<'_>, of: MemberId, text: &str) -> Result<Option<Contact>, Error> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(None);
    }
    let possible = |mut members: Vec<Member>| {
        members
            .retain(|member| member.is_active() && member.id != of && !member.addresses.is_empty());
        members
    };
    let Some((name, address)) = Address::with_name(text) else {
        // A long roster names many contacts in full, and each is then found without reading every member.
        let mut among = possible(tx.members_with([Identifier::name(text)])?);
        if among
            .iter()
            .all(|member| words(member.name.as_str()) != words(text))
        {
            among = possible(tx.members()?);
        }
        if fitting(&among, text, Asker::Organiser).is_empty() {
            return Err(AdminError::BadContact(text.to_owned()).into());
        }
        return Ok(Some(Contact::Member(
            one_of(&among, text, Asker::Organiser)?.id,
        )));
    };
    let name: Option<Name> = name.parse().ok();
    let mut owners = possible(tx.members_with([Identifier::Address(address.clone())])?);
    owners.retain(|member| member.addresses.contains(&address));
    let named = match &name {
        Some(name) => fitting(&owners, name.as_str(), Asker::Organiser),
        None => owners.iter().collect(),
    };
    Ok(Some(match named[..] {
        [only] => Contact::Member(only.id),
        _ => Contact::Outside { name, address },
    }))
}
