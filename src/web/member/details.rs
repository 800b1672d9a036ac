//! What the club has on a member, for the member themselves and for organisers.

use crate::club::Member;
use crate::text;
use crate::text::{Language, say};

pub fn member_facts(language: Language, member: &Member) -> Vec<(String, String)> {
    vec![
        (say!(language, "page-details-name"), member.name.to_string()),
        (
            say!(language, "page-details-email"),
            text::comma_list(language, &member.addresses),
        ),
        (
            say!(language, "page-details-phone"),
            text::comma_list(language, &member.phone),
        ),
        (
            say!(language, "page-details-contact"),
            text::comma_list(language, &member.contact),
        ),
        (
            say!(language, "page-details-guardian"),
            text::comma_list(language, &member.guardian),
        ),
        (
            say!(language, "page-details-ratings"),
            ratings(language, member),
        ),
        (
            say!(language, "page-details-ecf-code"),
            text::comma_list(language, &member.ecf_code),
        ),
        (
            say!(language, "page-details-membership"),
            membership(language, member),
        ),
    ]
}

pub fn ratings(language: Language, member: &Member) -> String {
    let ratings = member.ratings.iter().map(|(&kind, rating)| {
        say!(
            language,
            "page-details-rating",
            rating = rating.value,
            kind = text::rating_kind(language, kind)
        )
    });
    text::comma_list(language, ratings)
}

fn membership(language: Language, member: &Member) -> String {
    let tier = member
        .membership
        .tier
        .map(|tier| text::tier(language, tier));
    let date = member
        .membership
        .expires
        .map(|date| text::date(language, date));
    match (tier, date) {
        (Some(tier), Some(date)) => say!(language, "page-details-tier-until", tier, date),
        (None, Some(date)) => say!(language, "page-details-until", date),
        (tier, None) => tier.unwrap_or_default(),
    }
}
