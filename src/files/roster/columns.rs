//! Which column is which, by the names that secretaries give them.

use crate::club::{EcfCode, RatingKind};
use crate::files::row::Row;
use crate::files::sheet::{Sheet, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterField {
    Name,
    Forename,
    Surname,
    Email,
    Code,
    Rating(RatingKind),
    Tier,
    Expires,
    Junior,
    Born,
    Age,
    Guardian,
    Contact,
    Organiser,
    Pieces,
    ConfirmMoves,
    Phone,
    Language,
    Zone,
}

/// Each name as [`plain`] makes it, the surest first. Where two columns fit a field, the surer one is taken.
const NAMES: &[(RosterField, &str)] = &[
    (
        RosterField::Name,
        "fullname name membername playername membersname playersname names member player vollername spielername mitgliedsname spieler mitglied",
    ),
    (
        RosterField::Forename,
        "forename forenames firstname firstnames givenname givennames christianname first vorname vornamen rufname",
    ),
    (
        RosterField::Surname,
        "surname lastname familyname secondname last nachname familienname zuname",
    ),
    (
        RosterField::Email,
        "email emailaddress emailaddr emailaddresses emails mail email1 emailaddress1 primaryemail homeemail contactemail email2 emailaddress2 otheremail otheremails secondemail workemail alternativeemail email1value email2value email3value email2address email3address emailadresse mailadresse",
    ),
    (
        RosterField::Code,
        "ecfcode ecfratingcode ecfgradingcode ratingcode gradingcode gradecode ecfref ecfreference gradingref graderef ecfid ecfno ecfnumber code ref",
    ),
    (
        RosterField::Rating(RatingKind::Standard),
        "standard standardrating standardgrade ecfstandard otbstandard standardplay std ecfrating rating currentrating ecfgrade grade grading currentgrade classical longplay otb otbrating dwz wertungszahl wertung elo",
    ),
    (
        RosterField::Rating(RatingKind::Provisional),
        "provisional provisionalrating provisionalgrade",
    ),
    (
        RosterField::Rating(RatingKind::Rapid),
        "rapid rapidrating rapidgrade ecfrapid otbrapid rapidplay rapidplayrating rapidplaygrade schnellschach",
    ),
    (
        RosterField::Rating(RatingKind::Online),
        "online onlinerating onlinegrade ecfonline onlinestandard",
    ),
    (
        RosterField::Tier,
        "ecfmembership ecftier membershiptier tier ecfmembershiplevel ecfmembershiptype ecflevel membershiplevel membership membershiptype membershipcategory ecfmember level category",
    ),
    (
        RosterField::Expires,
        "ecfexpiry ecfmembershipexpiry membershipexpiry membershipexpires membershipexpirydate expiry expires expirydate expiration expirationdate expireson validuntil validto renewal renewaldate renewaldue gultigbis gueltigbis ablaufdatum",
    ),
    (
        RosterField::Junior,
        "junior isjunior under18 u18 jugend jugendlich jugendlicher minderjahrig minderjaehrig",
    ),
    (RosterField::Age, "age ageyears ageinyears currentage alter"),
    (
        RosterField::Born,
        "dateofbirth dob birthdate born birthday geburtsdatum geburtstag geboren gebdatum geb",
    ),
    (
        RosterField::Guardian,
        "guardianemail parentemail parentsemail guardiansemail parentguardianemail guardian parentguardian parent emaileltern emaildereltern elternemail erziehungsberechtigte erziehungsberechtigter eltern",
    ),
    (
        RosterField::Contact,
        "contact namedcontact mailcontact kontaktperson",
    ),
    (
        RosterField::Organiser,
        "organiser organizer turnierleitung turnierleiter spielleiter",
    ),
    (RosterField::Pieces, "pieces pieceletters figuren"),
    (
        RosterField::Phone,
        "phone phonenumber phoneno telephone telephonenumber telephoneno tel telno mobile mobilephone mobilenumber mobileno primaryphone phone1value homephone landline phone2value businessphone telefon telefonnummer telefonnr telnr handy handynummer mobil mobiltelefon festnetz",
    ),
    (
        RosterField::Language,
        "language preferredlanguage lang sprache",
    ),
    (RosterField::Zone, "timezone zone tz zeitzone"),
    (RosterField::ConfirmMoves, "confirmmoves"),
];

/// The field, and how sure the name is: the lower the surer.
fn field(heading: &str) -> Option<(RosterField, usize)> {
    let find = |name: String| {
        NAMES.iter().find_map(|&(field, names)| {
            Some((field, names.split(' ').position(|known| known == name)?))
        })
    };
    // "Rating (Sept 2026)" and "Grade 2026".
    let before_remark = heading.split(['(', '[']).next().unwrap_or(heading);
    let undated = before_remark.trim_end_matches(|c: char| !c.is_alphabetic());
    find(plain(heading))
        .or_else(|| find(plain(before_remark)))
        .or_else(|| find(plain(undated)))
}

/// The known columns in a row, if it has one for names.
pub fn score(row: &Row) -> usize {
    let fields: Vec<RosterField> = row
        .cells
        .iter()
        .filter_map(|cell| Some(field(cell)?.0))
        .collect();
    if fields.iter().any(|field| {
        matches!(
            field,
            RosterField::Name | RosterField::Surname | RosterField::Forename
        )
    }) {
        fields.len()
    } else {
        0
    }
}

pub struct RosterColumns {
    used: Vec<(RosterField, usize)>,
    pub ignored: Vec<String>,
}

impl RosterColumns {
    pub fn of(sheet: &Sheet) -> Self {
        let mut candidates = Vec::new();
        for (column, heading) in sheet.header.cells.iter().enumerate() {
            let values = || {
                sheet
                    .rows
                    .iter()
                    .map(|row| row.cell(column))
                    .filter(|cell| !super::cells::is_blank(cell))
            };
            let most = |fits: &dyn Fn(&str) -> bool| {
                values().filter(|cell| fits(cell)).count() * 2 > values().count()
            };
            let some =
                |fits: &dyn Fn(&str) -> bool| values().next().is_none() || values().any(fits);
            let is_code = |cell: &str| cell.len() > 6 && cell.parse::<EcfCode>().is_ok();
            let has_at = |cell: &str| cell.contains('@');
            // Some names mean different things in different clubs, and only the cells can tell.
            let found = match (plain(heading).as_str(), field(heading)) {
                ("address" | "adresse", _) if most(&has_at) => Some((RosterField::Email, 99)),
                ("contact", _)
                    if most(&|cell| has_at(cell) && !cell.contains(' '))
                        && !sheet
                            .header
                            .cells
                            .iter()
                            .any(|other| matches!(field(other), Some((RosterField::Email, _)))) =>
                {
                    Some((RosterField::Email, 99))
                }
                ("ecf", _) if most(&is_code) => Some((RosterField::Code, 99)),
                ("ecf", _) if most(&|cell| super::cells::tier(cell).is_ok()) => {
                    Some((RosterField::Tier, 99))
                }
                ("ecf", _) if most(&|cell| super::cells::rating(cell).is_ok()) => {
                    Some((RosterField::Rating(RatingKind::Standard), 99))
                }
                ("code" | "ref" | "ecfno" | "ecfnumber" | "ecfid", found) => {
                    found.filter(|_| some(&is_code))
                }
                (_, found @ Some((RosterField::Tier, _))) => found.filter(|_| {
                    some(&|cell| {
                        super::cells::tier(cell)
                            .is_ok_and(|tier| tier > Some(crate::club::Tier::None))
                            || cell.eq_ignore_ascii_case("none")
                    })
                }),
                (_, found @ Some((RosterField::Guardian, _))) => found.filter(|_| some(&has_at)),
                (_, found @ Some((RosterField::Contact, _))) => {
                    found.filter(|_| some(&|cell| cell.contains(char::is_alphabetic)))
                }
                (_, found @ Some((RosterField::Name, _))) => found.filter(|_| {
                    values().next().is_none()
                        || most(&|cell| {
                            cell.contains(char::is_alphabetic)
                                && !matches!(
                                    plain(cell).as_str(),
                                    "yes" | "no" | "y" | "n" | "ja" | "nein"
                                )
                        })
                }),
                (_, found) => found,
            };
            candidates.extend(found.map(|(field, rank)| (rank, column, field)));
        }
        candidates.sort_by_key(|&(rank, column, _)| (rank, column));
        let mut used: Vec<(RosterField, usize)> = Vec::new();
        for (_, column, field) in candidates {
            if matches!(field, RosterField::Email | RosterField::Phone)
                || used.iter().all(|&(known, _)| known != field)
            {
                used.push((field, column));
            }
        }
        let is_ignored = |&(column, heading): &(usize, &String)| {
            // An export of contacts has dozens of empty ones.
            let is_filled = sheet.rows.iter().any(|row| !row.cell(column).is_empty());
            is_filled && !heading.is_empty() && used.iter().all(|&(_, known)| known != column)
        };
        Self {
            ignored: sheet
                .header
                .cells
                .iter()
                .enumerate()
                .filter(is_ignored)
                .map(|(_, heading)| heading.clone())
                .collect(),
            used,
        }
    }

    pub fn all(&self, field: RosterField) -> impl Iterator<Item = usize> {
        self.used
            .iter()
            .filter(move |&&(known, _)| known == field)
            .map(|&(_, column)| column)
    }

    /// The row's cell for a field, unless there is none or it says nothing.
    pub fn cell<'a>(&self, row: &'a Row, field: RosterField) -> Option<&'a str> {
        self.all(field)
            .next()
            .map(|column| row.cell(column))
            .filter(|cell| !super::cells::is_blank(cell))
    }
}
