//! An organiser's commands for members.

use super::{Line, Row, admin, row};
use crate::club::{Address, DateOrder, LooseDate, Rating, RatingKind};
use crate::engine::{Admin, MemberEdit, NewMember, Organising};
use crate::mail::read::typed_words;

pub(super) const ROWS: &[Row] = &[
    row("status", "lists what needs your attention", "status", |_| Some(Organising::Status)),
    row("members", "lists the members", "(?:list )?members", |_| Some(Organising::Members)),
    row(
        "for Ann Smith: Nf3",
        "carries out any member's command for someone who phoned",
        "for WHO ?: ?(?<text>.+)",
        |line| {
            let words = typed_words(line.get("text")?);
            // "For game 17: Nf3" and "for me: Nf3" are the writer's own moves.
            let first = line.who().split(' ').next()?.to_lowercase();
            (!words.orders.is_empty()
                && !["game", "me", "my", "now", "you", "white", "black", "example"].contains(&first.as_str()))
            .then(|| Organising::For { member: line.who(), words })
        },
    ),
    row(
        "add member Ann Smith ann@example.org",
        "adds and welcomes a member; the address may be left out",
        r"(?:add|new) member:? (?<text>.+)|add (?<with_address>.+ \S+@\S+)",
        |line| {
            let text = line.get("text").or(line.get("with_address"))?;
            let (name, address) = if text.contains('@') {
                Address::with_name(text).map(|(name, address)| (name, Some(address)))?
            } else {
                (text, None)
            };
            admin(Admin::AddMember(NewMember {
                name: name.parse().ok()?,
                details: MemberEdit { address, ..MemberEdit::default() },
            }))
        },
    ),
    row(
        "set address of Ann Smith to ann@example.net",
        "changes a detail; so do name, rating, rapid, online, ECF code, membership, expiry, contact, guardian and junior",
        "(?:set|change) (?:the )?FIELD (?:of|for) WHO to (?<text>.+)",
        change,
    ),
    row("", "", "(?:set|change) WHO['’]s FIELD to (?<text>.+)", change),
    row(
        "suspend Ann Smith from 3 May",
        "stops their clocks for illness, and takes back penalties and losses on time since then; add until and a date if you know it",
        "suspend WHO(?: from (?<from>.+?))?(?: (?:until|to) (?<until>.+?))?(?:BECAUSE)?",
        |line| {
            let from = line.get("from").map_or(Some(LooseDate::TODAY), LooseDate::parse)?;
            admin(Admin::Suspend {
                member: line.who(),
                from,
                until: line.optional("until", LooseDate::parse)?,
                reason: line.get("reason").map(str::to_owned),
            })
        },
    ),
    row(
        "resume member Ann Smith",
        "ends a suspension, or brings a retired member back",
        "(?:resume member|unsuspend) WHO",
        |line| admin(Admin::Resume { member: line.who() }),
    ),
    row(
        "retire Ann Smith",
        "stops all their mail, and lists their games for you to settle",
        "retire (?:member )?WHO",
        |line| admin(Admin::Retire { member: line.who() }),
    ),
    row("erase member Ann Smith", "forgets them for good", "erase member WHO", |line| {
        admin(Admin::Erase { member: line.who() })
    }),
    row(
        "renew keys for Ann Smith",
        "makes their earlier mails worthless to others",
        "renew keys (?:for |of )?WHO",
        |line| admin(Admin::RenewKeys { member: line.who() }),
    ),
];

fn change(line: &Line<'_>) -> Option<Organising> {
    admin(Admin::EditMember { member: line.who(), edit: edit(&line.get("field")?.to_lowercase(), line.get("text")?)? })
}

fn edit(field: &str, value: &str) -> Option<MemberEdit> {
    let mut edit = MemberEdit::default();
    let address = || Address::with_name(value).map(|(_, address)| address);
    let rating = || value.trim_end_matches(['P', 'p']).parse().ok().filter(|&value| value <= Rating::HIGHEST);
    match field.trim_end_matches(" rating") {
        "address" | "email" | "email address" => edit.address = Some(address()?),
        "name" => edit.name = Some(value.parse().ok()?),
        "rating" | "standard" if !value.ends_with(['P', 'p']) => {
            edit.ratings.extend([(RatingKind::Standard, rating()?)])
        }
        "rating" | "standard" | "provisional" => {
            edit.ratings.extend([(RatingKind::Standard, 0), (RatingKind::Provisional, rating()?)])
        }
        "rapid" => edit.ratings.extend([(RatingKind::Rapid, rating()?)]),
        "online" => edit.ratings.extend([(RatingKind::Online, rating()?)]),
        "ecf code" | "code" => edit.ecf_code = Some(value.parse().ok()?),
        "membership" => edit.tier = Some(value.parse().ok()?),
        // The club's order of day and month is not known here, so the date must be the same in any order that fits.
        "expiry" => {
            let date = LooseDate::parse(value)?;
            let mut readings =
                [DateOrder::DayFirst, DateOrder::MonthFirst].into_iter().filter_map(|order| date.exact(order));
            edit.expires = Some(readings.next().filter(|&first| readings.all(|other| other == first))?);
        }
        "contact" => edit.contact = Some(value.to_owned()),
        "guardian" => edit.guardian = Some(address()?),
        "junior" => edit.junior = Some(["no", "yes"].iter().position(|word| value.eq_ignore_ascii_case(word))? == 1),
        _ => return None,
    }
    Some(edit)
}
