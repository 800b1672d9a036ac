//! A member of the club.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::phone::Phone;
use crate::club::time_control::TimeControl;
use crate::club::{
    Address, Date, EcfCode, Leave, MemberId, Membership, Name, Passes, Pause, Preferences, Ratings,
    Rules, Tier, Time,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    /// The end of the name, where a roster has told it apart.
    pub surname: Option<String>,
    pub standing: Standing,
    /// Mail is taken from any of these. Notices go to the first, and answers to the one that wrote.
    pub addresses: Vec<Address>,
    /// Who gets the mail, and answers it, for a member with no address.
    pub contact: Option<Contact>,
    pub junior: bool,
    /// Gets a copy of a junior's mail, without the key.
    pub guardian: Option<Address>,
    pub organiser: bool,
    pub ecf_code: Option<EcfCode>,
    pub ratings: Ratings,
    pub membership: Membership,
    pub preferences: Preferences,
    pub leave: Leave,
    /// V7, and the time from retiring until coming back.
    pub suspensions: Vec<Pause>,
    /// The date of expiry that the member has been reminded of.
    pub reminded_of: Option<Date>,
    /// Raised to make every earlier key worthless.
    pub key_generation: u32,
    pub passes: Passes,
    /// When the daily mail goes, if a move is waiting for it.
    pub daily_mail_at: Option<Time>,
    /// Addresses to which mail has failed, and from which nothing has come since.
    pub failing: Vec<Failing>,
    /// C11: a clock of theirs may be standing still for want of a warning. It spares looking at all their games.
    #[serde(default)]
    pub may_be_held: bool,
    /// Somebody else has had the same [`Self::short_name`].
    #[serde(default)]
    pub shares_short_name: bool,
    #[serde(default)]
    pub phone: Option<Phone>,
    /// When the organisers were last told that this member has gone silent.
    #[serde(default)]
    pub reported_silent_at: Option<Time>,
    /// E7: the club of somebody who only plays in a match against ours.
    #[serde(default)]
    pub guest_from: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Active,
    /// Gets no mail, and none is taken from them.
    Retired,
    /// Retired, with nothing left but an id for their games.
    Erased,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contact {
    Member(MemberId),
    Outside {
        name: Option<Name>,
        address: Address,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failing {
    pub address: Address,
    pub since: Time,
    pub reason: String,
}

impl fmt::Display for Contact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Member(id) => write!(f, "#{id}"),
            Self::Outside {
                name: Some(name),
                address,
            } => write!(f, "{name} <{address}>"),
            Self::Outside {
                name: None,
                address,
            } => address.fmt(f),
        }
    }
}

impl Member {
    pub fn new(id: MemberId, name: Name) -> Self {
        Self {
            id,
            name,
            surname: None,
            standing: Standing::Active,
            addresses: Vec::new(),
            contact: None,
            junior: false,
            guardian: None,
            ecf_code: None,
            suspensions: Vec::new(),
            reminded_of: None,
            organiser: false,
            ratings: Ratings::default(),
            membership: Membership::default(),
            preferences: Preferences::default(),
            leave: Leave::default(),
            key_generation: 0,
            passes: Passes::default(),
            daily_mail_at: None,
            failing: Vec::new(),
            may_be_held: false,
            phone: None,
            guest_from: None,
            reported_silent_at: None,
            shares_short_name: false,
        }
    }

    /// V3, T4: the times in which this member's clock stands still in a game at some control.
    pub fn pauses(&self, rate: TimeControl) -> impl Iterator<Item = Pause> {
        self.leave
            .pauses()
            .filter(move |_| rate.allows_leave())
            .chain(self.suspensions.iter().copied())
    }

    pub fn is_active(&self) -> bool {
        self.standing == Standing::Active
    }

    /// On leave, or suspended.
    pub fn is_away(&self, at: Time) -> bool {
        self.is_suspended(at) || self.leave.pauses().any(|pause| pause.contains(at))
    }

    pub fn is_guest(&self) -> bool {
        self.guest_from.is_some()
    }

    /// L1: a member whose tier is not known may play.
    pub fn may_be_rated(&self, rules: &Rules, on: Date) -> bool {
        let Membership { tier, expires } = self.membership;
        !rules.needs_membership
            || tier.is_none_or(|tier| tier >= Tier::Bronze) && expires.is_none_or(|last| on <= last)
    }

    pub fn is_suspended(&self, now: Time) -> bool {
        self.suspensions.iter().any(|pause| pause.contains(now))
    }

    /// Ends whatever suspension is running.
    pub fn resume(&mut self, now: Time) {
        self.suspensions
            .iter_mut()
            .filter(|pause| pause.contains(now))
            .for_each(|pause| pause.until = now);
    }

    /// The addresses from which mail can speak for this member, apart from those of a contact who is a member.
    pub fn own_senders(&self) -> Vec<Address> {
        match &self.contact {
            _ if !self.is_active() => Vec::new(),
            _ if !self.addresses.is_empty() => self.addresses.clone(),
            Some(Contact::Outside { address, .. }) => vec![address.clone()],
            Some(Contact::Member(_)) => Vec::new(),
            None => self.guardian.iter().cloned().collect(),
        }
    }

    /// Forenames and surname. A name of one word is all surname.
    pub fn split_name(&self) -> (&str, &str) {
        let name = self.name.as_str();
        let told = self
            .surname
            .as_deref()
            .and_then(|surname| Some((name.strip_suffix(surname)?.strip_suffix(' ')?, surname)));
        // Words in lower case, as in "van der Berg", belong to the surname.
        let particle = name
            .match_indices(' ')
            .map(|(at, _)| at)
            .find(|&at| name[at + 1..].starts_with(char::is_lowercase));
        told.or_else(|| {
            particle
                .or(name.rfind(' '))
                .map(|at| (&name[..at], &name[at + 1..]))
        })
        .unwrap_or(("", name))
    }

    /// What others see. Members who would look alike are told apart by their numbers, which give nothing away.
    pub fn public_name(&self) -> Name {
        self.told_apart(self.short_name())
    }

    /// The same for an organiser to pick from, with a junior's surname.
    pub fn distinct_name(&self) -> Name {
        self.told_apart(self.name.clone())
    }

    fn told_apart(&self, name: Name) -> Name {
        if self.shares_short_name {
            Name::numbered(&name, self.id)
        } else {
            name
        }
    }

    /// The name, with only the initial of a junior's surname.
    pub fn short_name(&self) -> Name {
        match self.split_name() {
            (forenames, surname) if self.junior && !forenames.is_empty() => {
                // "Van der Berg" is filed under B.
                let is_particle = |word: &&str| {
                    [
                        "van", "von", "der", "den", "de", "la", "le", "du", "di", "da", "ten",
                        "ter",
                    ]
                    .contains(&word.to_lowercase().as_str())
                };
                let initial: String = surname
                    .split(' ')
                    .find(|word| !is_particle(word))
                    .unwrap_or(surname)
                    .chars()
                    .filter(|c| c.is_alphabetic())
                    .take(1)
                    .flat_map(char::to_uppercase)
                    .collect();
                Name(format!(
                    "{} {initial}",
                    forenames.split(' ').next().unwrap_or(forenames)
                ))
            }
            _ => self.name.clone(),
        }
    }

    /// Whether this member may learn another's full name.
    pub fn may_know_name_of(&self, other: &Self) -> bool {
        !other.junior || self.organiser || self.id == other.id
    }

    /// Players cannot send each other words where either is a junior.
    pub fn may_talk_with(&self, other: &Self) -> bool {
        !self.junior && !other.junior
    }

    /// The same id, and nothing else of the person.
    pub fn erased(&self) -> Self {
        let blank = Self::new(self.id, Name(format!("Former member {}", self.id)));
        let suspensions = self
            .suspensions
            .iter()
            .copied()
            .filter(|pause| pause.until == Pause::OPEN)
            .collect();
        Self {
            standing: Standing::Erased,
            key_generation: self.key_generation + 1,
            suspensions,
            ..blank
        }
    }
}
