//! How a member's details differ from what they were.

use crate::chess::Letters;
use crate::club::{Member, RatingKind, Tier};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub detail: Detail,
    pub was: DetailValue,
    pub is: DetailValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Name,
    Address,
    Contact,
    Junior,
    Guardian,
    Organiser,
    EcfCode,
    Membership,
    Expiry,
    Letters,
    ConfirmsMoves,
    Rating(RatingKind),
    Phone,
    Zone,
    GuestFrom,
    Language,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DetailValue {
    Flag(bool),
    /// Names, addresses, numbers or dates. A detail that is not known has none.
    Texts(Vec<String>),
    Tier(Tier),
    Letters(Letters),
}

impl Difference {
    pub fn between(before: &Member, after: &Member) -> Vec<Self> {
        let mut differences = Vec::new();
        for ((detail, was), (_, is)) in details(before).into_iter().zip(details(after)) {
            if was != is {
                differences.push(Self { detail, was, is });
            }
        }
        differences
    }

    /// All that is known of a member beside their name.
    pub fn from_blank(member: &Member) -> Vec<Self> {
        Self::between(&Member::new(member.id, member.name.clone()), member)
    }
}

fn texts(values: impl IntoIterator<Item = impl ToString>) -> DetailValue {
    DetailValue::Texts(values.into_iter().map(|value| value.to_string()).collect())
}

fn details(member: &Member) -> Vec<(Detail, DetailValue)> {
    let tier = member
        .membership
        .tier
        .map_or(DetailValue::Texts(Vec::new()), DetailValue::Tier);
    let mut details = vec![
        (Detail::Name, texts([&member.name])),
        (Detail::Address, texts(&member.addresses)),
        (Detail::Phone, texts(&member.phone)),
        (Detail::GuestFrom, texts(&member.guest_from)),
        (
            Detail::Zone,
            texts(member.preferences.zone.map(|zone| zone.0)),
        ),
        (
            Detail::Language,
            texts(member.preferences.language.map(String::from)),
        ),
        (Detail::Contact, texts(&member.contact)),
        (Detail::Junior, DetailValue::Flag(member.junior)),
        (Detail::Guardian, texts(&member.guardian)),
        (Detail::Organiser, DetailValue::Flag(member.organiser)),
        (Detail::EcfCode, texts(&member.ecf_code)),
        (Detail::Membership, tier),
        (Detail::Expiry, texts(member.membership.expires)),
        (
            Detail::Letters,
            DetailValue::Letters(member.preferences.letters),
        ),
        (
            Detail::ConfirmsMoves,
            DetailValue::Flag(member.preferences.confirm_moves),
        ),
    ];
    for kind in RatingKind::ALL {
        details.push((
            Detail::Rating(kind),
            texts(member.ratings.get(&kind).map(|rating| rating.value)),
        ));
    }
    details
}
