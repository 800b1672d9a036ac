//! Writes the members as CSV that a spreadsheet opens safely and that [`super::read`] reads back.

use crate::club::{Contact, Member, RatingKind};

const HEADER: [&str; 19] = [
    "Forename",
    "Surname",
    "Email",
    "ECF code",
    "Standard",
    "Provisional",
    "Rapid",
    "Online",
    "Membership",
    "Expiry",
    "Junior",
    "Guardian email",
    "Contact",
    "Organiser",
    "Pieces",
    "Confirm moves",
    "Phone",
    "Time zone",
    "Language",
];

/// With one of these first, a spreadsheet takes a cell for a formula.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// Those who have left are not written. The byte order mark tells Excel that it is UTF-8.
pub fn write(members: &[Member]) -> csv::Result<Vec<u8>> {
    let mut file = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    file.write_record(HEADER)?;
    for member in members.iter().filter(|member| member.is_active()) {
        file.write_record(cells(member, members).iter().map(|cell| guard(cell)))?;
    }
    file.into_inner().map_err(|error| error.into_error().into())
}

fn cells(member: &Member, members: &[Member]) -> [String; 19] {
    fn text(values: impl IntoIterator<Item = impl ToString>) -> String {
        values
            .into_iter()
            .map(|value| value.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }
    let flag = |is_set| if is_set { "yes" } else { "no" }.to_owned();
    let (forename, surname) = member.split_name();
    let [standard, provisional, rapid, online] =
        RatingKind::ALL.map(|kind| text(member.ratings.get(&kind).map(|rating| rating.value)));
    // An id would mean somebody else in another store.
    let contact = member.contact.iter().filter_map(|contact| match contact {
        Contact::Member(id) => members
            .iter()
            .find(|other| other.id == *id)
            .and_then(|other| Some(format!("{} <{}>", other.name, other.addresses.first()?))),
        outside => Some(outside.to_string()),
    });
    [
        forename.to_owned(),
        surname.to_owned(),
        text(&member.addresses),
        text(&member.ecf_code),
        standard,
        provisional,
        rapid,
        online,
        text(member.membership.tier),
        text(member.membership.expires),
        flag(member.junior),
        text(&member.guardian),
        text(contact),
        flag(member.organiser),
        member.preferences.letters.name().to_owned(),
        flag(member.preferences.confirm_moves),
        text(&member.phone),
        text(member.preferences.zone.map(|zone| zone.0)),
        text(member.preferences.language.map(String::from)),
    ]
}

/// Puts an apostrophe before whatever could begin a formula. A spreadsheet that splits at semicolons sees
/// more cells than we wrote, so the places after those count too.
fn guard(cell: &str) -> String {
    let part = |part: &str| {
        if part
            .trim_start_matches([' ', '"', '\''])
            .starts_with(FORMULA)
        {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    cell.split(';').map(part).collect::<Vec<_>>().join(";")
}

pub(super) fn unguard(cell: &str) -> String {
    let parts = cell.split(';').map(|part| {
        part.strip_prefix('\'')
            .filter(|rest| guard(rest) == part)
            .unwrap_or(part)
    });
    parts.collect::<Vec<_>>().join(";")
}
