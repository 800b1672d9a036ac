//! What the club has on a member, for the member themselves and for organisers.

use crate::club::Member;
use crate::mail::write::phrase;

pub fn text(values: impl IntoIterator<Item = impl ToString>) -> String {
    values
        .into_iter()
        .map(|value| value.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn ratings(member: &Member) -> String {
    text(
        member
            .ratings
            .iter()
            .map(|(kind, rating)| format!("{} {kind}", rating.value)),
    )
}

pub fn member_facts(member: &Member) -> Vec<(&'static str, String)> {
    let expiry = member
        .membership
        .expires
        .map(|date| format!("until {}", phrase::date(date)));
    vec![
        ("Name", member.name.to_string()),
        ("Email", text(&member.addresses)),
        ("Contact", text(&member.contact)),
        ("Guardian", text(&member.guardian)),
        ("Ratings", ratings(member)),
        ("ECF code", text(&member.ecf_code)),
        (
            "Membership",
            text(
                member
                    .membership
                    .tier
                    .map(|tier| tier.to_string())
                    .into_iter()
                    .chain(expiry),
            ),
        ),
    ]
}
