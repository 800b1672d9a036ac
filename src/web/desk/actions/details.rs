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
        Input::Text.field("phone", "Phone"),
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
        .with("phone", joined(&member.phone))
        .with("code", joined(&member.ecf_code))
        .with("tier", joined(member.membership.tier))
        .with("expires", joined(member.membership.expires))
        .with("junior", tick(member.junior))
        .with("guardian", joined(&member.guardian))
        .with("organiser", tick(member.organiser));
    for (kind, rating) in &member.ratings {
        values = values.with(kind.to_string(), rating.value);
    }
    values.remembered()
}

/// By the same rule as a roster's.
fn addresses(text: &str) -> Result<Vec<Address>, BadForm> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    cells::addresses(text).map_err(|cause| format!("“{text}” {cause}.").into())
}

pub fn details(values: &Values) -> Result<MemberEdit, BadForm> {
    let guardian = addresses(values.text("guardian"))?.into_iter().next();
    if guardian.is_some() && !values.is_ticked("junior") {
        let reason = "Only a junior has a guardian. Tick “A junior”, or empty the guardian's box.";
        return Err(reason.to_owned().into());
    }
    if let Some((_, address)) = Address::with_name(values.text("contact")) {
        addresses(address.as_str())?;
    }
    let tick = |name| values.is_changed(name).then(|| values.is_ticked(name));
    let mut edit = MemberEdit {
        contact: values
            .is_changed("contact")
            .then(|| values.filled("contact").unwrap_or("none".to_owned())),
        junior: tick("junior"),
        organiser: tick("organiser"),
        guardian: guardian.filter(|_| values.is_changed("guardian")),
        phone: values.changed("phone")?,
        ecf_code: values.changed("code")?,
        tier: values.changed("tier")?,
        expires: values.changed("expires")?,
        ..MemberEdit::default()
    };
    if values.is_changed("address") || values.is_changed("also") {
        edit.cleared.push(Clearable::Addresses);
        edit.add_addresses = [
            addresses(values.text("address"))?,
            addresses(values.text("also"))?,
        ]
        .concat();
    }
    for (name, detail) in [
        ("guardian", Clearable::Guardian),
        ("phone", Clearable::Phone),
        ("code", Clearable::EcfCode),
        ("tier", Clearable::Membership),
        ("expires", Clearable::Expires),
    ] {
        edit.cleared
            .extend(values.is_changed(name).then_some(detail));
    }
    for kind in RatingKind::ALL {
        let name = kind.to_string();
        if values.is_changed(&name) {
            edit.ratings
                .insert(kind, rating(values, &name)?.unwrap_or(0));
        }
    }
    Ok(edit)
}
