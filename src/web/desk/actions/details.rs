//! The form with a member's details. It holds all of them, so a box that is emptied clears its detail.

use super::fields::rating;
use crate::club::{Address, Contact, Member, Name, RatingKind, Tier};
use crate::files::roster::cells;
use crate::intent::{Clearable, MemberEdit};
use crate::web::page::{FormField, Input};
use crate::web::request::{BadForm, Values};

pub fn detail_fields() -> Vec<FormField> {
    let tiers = [(String::new(), "Not known".to_owned())]
        .into_iter()
        .chain(Tier::ALL.map(|tier| (tier.to_string(), tier.to_string())));
    let mut fields = vec![
        Input::Text.field("name", "Name").required(),
        Input::Email.field("address", "Email address"),
    ];
    fields.extend(
        RatingKind::ALL
            .map(|kind| Input::Number.field(kind.to_string(), format!("Rating, {kind}"))),
    );
    fields.extend([
        Input::Text.field("code", "ECF code"),
        Input::choice(tiers).field("tier", "ECF membership"),
        Input::Date.field("expires", "It runs until"),
        Input::Text.field("also", "Other addresses that they write from"),
        Input::Member.field(
            "contact",
            "With no address, who gets their mail: a member, or a name and an address",
        ),
        Input::Tick.field("junior", "A junior"),
        Input::Email.field(
            "guardian",
            "A junior's guardian, who gets a copy of their mail",
        ),
        Input::Tick.field("organiser", "An organiser"),
    ]);
    fields
}

pub fn joined(values: impl IntoIterator<Item = impl ToString>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    values.join(", ")
}

/// What the form is filled in with. `contact` is the member who gets their mail, if one does.
pub fn values_of(member: &Member, contact: Option<&Member>) -> Values {
    let tick = |is_ticked| if is_ticked { "yes" } else { "" };
    let contact = match (
        &member.contact,
        contact.and_then(|own| own.addresses.first()),
    ) {
        (Some(Contact::Member(_)), Some(address)) => {
            let name: Option<Name> = contact.map(|own| own.name.clone());
            Some(Contact::Outside {
                name,
                address: address.clone(),
            })
        }
        (own, _) => own.clone(),
    };
    let mut values = Values::default()
        .with("member", member.id)
        .with("name", &member.name)
        .with("address", joined(member.addresses.first()))
        .with("also", joined(member.addresses.iter().skip(1)))
        .with("contact", joined(contact))
        .with("code", joined(&member.ecf_code))
        .with("tier", joined(member.membership.tier))
        .with("expires", joined(member.membership.expires))
        .with("junior", tick(member.junior))
        .with("guardian", joined(&member.guardian))
        .with("organiser", tick(member.organiser));
    for (kind, rating) in &member.ratings {
        values = values.with(kind.to_string(), rating.value);
    }
    values
}

/// By the same rule as a roster's.
fn addresses(text: &str) -> Result<Vec<Address>, BadForm> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    cells::addresses(text).map_err(|cause| format!("“{text}” {cause}.").into())
}

pub fn details(values: &Values) -> Result<MemberEdit, BadForm> {
    let mut edit = MemberEdit {
        cleared: vec![
            Clearable::Addresses,
            Clearable::Guardian,
            Clearable::EcfCode,
            Clearable::Membership,
            Clearable::Expires,
        ],
        add_addresses: [
            addresses(values.text("address"))?,
            addresses(values.text("also"))?,
        ]
        .concat(),
        contact: Some(values.filled("contact").unwrap_or("none".to_owned())),
        junior: Some(values.is_ticked("junior")),
        guardian: addresses(values.text("guardian"))?.into_iter().next(),
        organiser: Some(values.is_ticked("organiser")),
        ecf_code: values.optional("code")?,
        tier: values.optional("tier")?,
        expires: values.optional("expires")?,
        ..MemberEdit::default()
    };
    if edit.guardian.is_some() && edit.junior == Some(false) {
        let reason = "Only a junior has a guardian. Tick “A junior”, or empty the guardian's box.";
        return Err(reason.to_owned().into());
    }
    if let Some((_, address)) = Address::with_name(values.text("contact")) {
        addresses(address.as_str())?;
    }
    for kind in RatingKind::ALL {
        edit.ratings
            .insert(kind, rating(values, &kind.to_string())?.unwrap_or(0));
    }
    Ok(edit)
}
