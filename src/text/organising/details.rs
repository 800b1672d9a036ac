//! A member's details in a list, as in "standard 1650 (was 1600), junior".

use crate::intent::{Detail, DetailValue, Difference, Worded};
use crate::notice::MemberSketch;
use crate::text::catalogue::{Language, say};
use crate::text::competitions::{rating_kind, tier};
use crate::text::games::letters_name;
use crate::text::phrases::{and_list, comma_list};

pub fn differences(language: Language, differences: &[Difference]) -> String {
    comma_list(
        language,
        differences.iter().map(|own| difference(language, own)),
    )
}

/// A member's number and details, for the list of members.
pub fn member_sketch(language: Language, sketch: &Worded<MemberSketch>) -> String {
    match sketch {
        Worded::Verbatim(words) => words.clone(),
        Worded::Typed(MemberSketch { id, details }) if details.is_empty() => format!("#{id}"),
        Worded::Typed(MemberSketch { id, details }) => {
            comma_list(language, [format!("#{id}"), differences(language, details)])
        }
    }
}

fn difference(language: Language, difference: &Difference) -> String {
    let label = label(language, difference.detail);
    match (
        value(language, &difference.was),
        value(language, &difference.is),
    ) {
        _ if difference.is == DetailValue::Flag(true) => label,
        (was, is) if was.is_empty() => say!(language, "detail-given", label, is),
        (was, is) if is.is_empty() => say!(language, "detail-removed", label, was),
        (was, is) => say!(language, "detail-changed", label, is, was),
    }
}

fn label(language: Language, detail: Detail) -> String {
    match detail {
        Detail::Name => say!(language, "detail-name"),
        Detail::Address => say!(language, "detail-address"),
        Detail::Phone => say!(language, "detail-phone"),
        Detail::GuestFrom => say!(language, "detail-guest-from"),
        Detail::Zone => say!(language, "detail-zone"),
        Detail::Language => say!(language, "detail-language"),
        Detail::Contact => say!(language, "detail-contact"),
        Detail::Junior => say!(language, "detail-junior"),
        Detail::Guardian => say!(language, "detail-guardian"),
        Detail::Organiser => say!(language, "detail-organiser"),
        Detail::EcfCode => say!(language, "detail-ecf-code"),
        Detail::Membership => say!(language, "detail-membership"),
        Detail::Expiry => say!(language, "detail-expiry"),
        Detail::Letters => say!(language, "detail-piece-letters"),
        Detail::ConfirmsMoves => say!(language, "detail-confirms-moves"),
        Detail::Rating(kind) => rating_kind(language, kind),
    }
}

fn value(language: Language, value: &DetailValue) -> String {
    match value {
        DetailValue::Flag(true) => say!(language, "detail-yes"),
        DetailValue::Flag(false) => say!(language, "detail-no"),
        DetailValue::Texts(texts) => and_list(language, texts),
        DetailValue::Tier(own) => tier(language, *own),
        DetailValue::Letters(letters) => letters_name(language, *letters),
    }
}
