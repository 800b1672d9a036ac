//! The roster, and one member.

use axum::extract::Path;

use super::{Action, Context, Job, Order, all_members, file, games, offer, page};
use crate::club::{Address, Member, Rating, RatingKind, Tier};
use crate::daemon::Request;
use crate::dialogue::{self, Command, Organising, Words};
use crate::files::{rating_list, roster};
use crate::mail::read::typed_words;
use crate::referee::{Admin, Answer, Fault, MemberEdit, NewMember, Query};
use crate::text::{self, Language};
use crate::web::form::{Field, Input, Values};
use crate::web::page::{Cell, Link, Table};
use crate::web::visitor::Organiser;
use crate::web::{Answered, download};

pub(super) const ACTIONS: &[Action] = &[
    ADD, IMPORT, RATINGS, FETCH, EDIT, ACT_FOR, SUSPEND, RESUME, RENEW, RETIRE, ERASE,
];

const RATING_FIELDS: [(&str, RatingKind); 4] = [
    ("standard", RatingKind::Standard),
    ("provisional", RatingKind::Provisional),
    ("rapid", RatingKind::Rapid),
    ("online", RatingKind::Online),
];

fn whom() -> Vec<Field> {
    vec![Field::hidden("member", "")]
}

fn detail_fields() -> Vec<Field> {
    let tiers = [(String::new(), "Not known".to_owned())]
        .into_iter()
        .chain(Tier::ALL.map(|tier| (tier.to_string(), tier.to_string())));
    let mut fields = vec![
        Input::Text.field("name", "Name").required(),
        Input::Email.field("address", "Email address"),
    ];
    fields.extend(
        RATING_FIELDS.map(|(name, kind)| Input::Number.field(name, format!("Rating, {kind}"))),
    );
    fields.extend([
        Input::Text.field("code", "ECF code"),
        Input::choice(tiers).field("tier", "ECF membership"),
        Input::Date.field("expires", "It runs until"),
        Input::Email.field("also", "Add another address that they write from"),
        Input::Text.field(
            "contact",
            "With no address, who gets their mail: a member, NAME <ADDRESS>, or none",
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

fn details(values: &Values) -> Result<MemberEdit, String> {
    let rating = |(name, kind)| match values.optional::<u16>(name)?.unwrap_or(0) {
        value @ ..=Rating::HIGHEST => Ok((kind, value)),
        _ => Err(format!("A rating is at most {}.", Rating::HIGHEST)),
    };
    Ok(MemberEdit {
        address: values.optional("address")?,
        add_addresses: values.optional("also")?.into_iter().collect(),
        remove_addresses: values.optional("remove")?.into_iter().collect(),
        contact: values.filled("contact"),
        junior: Some(values.is_ticked("junior") || values.filled("guardian").is_some()),
        guardian: values.optional("guardian")?,
        organiser: Some(values.is_ticked("organiser")),
        ecf_code: values.optional("code")?,
        ratings: RATING_FIELDS
            .into_iter()
            .map(rating)
            .collect::<Result<_, _>>()?,
        tier: values.optional("tier")?,
        expires: values.optional("expires")?,
        ..MemberEdit::default()
    })
}

const ADD: Action = Action {
    name: "add",
    title: "Add a member",
    fields: |_| detail_fields(),
    build: |values, _| {
        Ok(Admin::AddMember(NewMember {
            name: values.required("name")?,
            details: details(values)?,
        })
        .into())
    },
};

const EDIT: Action = Action {
    name: "edit",
    title: "Change their details",
    fields: |_| {
        [
            whom(),
            detail_fields(),
            vec![Input::Email.field(
                "remove",
                "An address to remove; emptying the box above does not",
            )],
        ]
        .concat()
    },
    build: |values, _| {
        Ok(Admin::EditMember {
            member: values.required("member")?,
            edit: MemberEdit {
                name: values.optional("name")?,
                ..details(values)?
            },
        }
        .into())
    },
};

const IMPORT: Action = Action {
    name: "import",
    title: "Upload the roster",
    fields: |_| {
        vec![
            Input::File.field("file", "A CSV file or a spreadsheet"),
            Field::tick("welcome", "Send new members a welcome", true),
        ]
    },
    build: |values, Context { club, today }| {
        let roster = roster::read(&file(values)?, club.date_order, today)
            .map_err(|error| format!("Nothing was imported: {error}"))?;
        Ok(Order {
            notes: roster.notes,
            ..Admin::ImportRoster {
                rows: roster.rows,
                welcome: values.is_ticked("welcome"),
            }
            .into()
        })
    },
};

const RATINGS: Action = Action {
    name: "ratings",
    title: "Upload the ECF's rating list",
    fields: |_| vec![Input::File.field("file", "This month's list, as a CSV file")],
    build: |values, _| {
        let list = rating_list::read(&file(values)?)
            .map_err(|error| format!("The old ratings stay: {error}"))?;
        Ok(Admin::ImportRatings {
            list: list.players,
            month: None,
        }
        .into())
    },
};

const FETCH: Action = Action {
    name: "fetch",
    title: "Fetch the ECF's rating list",
    fields: |_| Vec::new(),
    build: |_, _| {
        Ok(Order {
            job: Job::Request(Request::FetchRatings(None)),
            notes: vec![
                "The list is downloaded, and every member with an ECF code is updated.".to_owned(),
            ],
        })
    },
};

const ACT_FOR: Action = Action {
    name: "for",
    title: "Act for them, if they have phoned",
    fields: |_| {
        [
            whom(),
            vec![
                Input::Text
                    .field("words", "What they would have written, as in: game 3: Nf3")
                    .required(),
            ],
        ]
        .concat()
    },
    build: |values, _| {
        let (member, text): (String, String) =
            (values.required("member")?, values.required("words")?);
        let typed = format!("for member {member}: {text}");
        let command = Command::Organise(Organising::For {
            member,
            text: typed_words(&text).text(),
        });
        Ok(Order {
            job: Job::Words(Words::of_button(dialogue::Order::plain(command, typed))),
            notes: Vec::new(),
        })
    },
};

const SUSPEND: Action = Action {
    name: "suspend",
    title: "Stop their clocks, for illness or the like",
    fields: |_| {
        [
            whom(),
            vec![
                Input::Date
                    .field("date", "From; a past date takes back losses on time")
                    .required(),
                Input::Date.field("until", "Until, if that is known"),
            ],
        ]
        .concat()
    },
    build: |values, _| {
        Ok(Admin::Suspend {
            member: values.required("member")?,
            from: values.required("date")?,
            until: values.optional("until")?,
            reason: None,
        }
        .into())
    },
};

const RESUME: Action = Action {
    name: "resume",
    title: "Bring them back",
    fields: |_| whom(),
    build: |values, _| {
        Ok(Admin::Resume {
            member: values.required("member")?,
        }
        .into())
    },
};

const RENEW: Action = Action {
    name: "renew",
    title: "Renew their keys",
    fields: |_| whom(),
    build: |values, _| {
        Ok(Admin::RenewKeys {
            member: values.required("member")?,
        }
        .into())
    },
};

const RETIRE: Action = Action {
    name: "retire",
    title: "Retire them",
    fields: |_| whom(),
    build: |values, _| {
        Ok(Admin::Retire {
            member: values.required("member")?,
        }
        .into())
    },
};

const ERASE: Action = Action {
    name: "erase",
    title: "Erase them for good",
    fields: |_| whom(),
    build: |values, _| {
        Ok(Admin::Erase {
            member: values.required("member")?,
        }
        .into())
    },
};

fn text(values: impl IntoIterator<Item = impl ToString>) -> String {
    values
        .into_iter()
        .map(|value| value.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

fn ratings(member: &Member) -> String {
    text(
        member
            .ratings
            .iter()
            .map(|(kind, rating)| format!("{} {kind}", rating.value)),
    )
}

/// For the member themselves, and for organisers.
pub fn member_facts(member: &Member) -> Vec<(&'static str, String)> {
    let expiry = member
        .membership
        .expires
        .map(|date| format!("until {}", text::date(Language::ENGLISH, date)));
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

fn standing(member: &Member) -> String {
    let notes = [
        (!member.is_active(), "retired"),
        (member.organiser, "organiser"),
        (member.junior, "junior"),
        (!member.failing.is_empty(), "mail is failing"),
    ];
    text(
        notes
            .into_iter()
            .filter_map(|(holds, note)| holds.then_some(note)),
    )
}

pub async fn list(Organiser(visitor): Organiser) -> Answered {
    let mut members = all_members(&visitor).await?;
    members.sort_by(|a, b| (!a.is_active(), &a.name).cmp(&(!b.is_active(), &b.name)));
    let row = |member: &Member| {
        let name = Cell::new(&member.name)
            .to(format!("desk/members/{}", member.id))
            .detail(text(&member.addresses));
        (
            "",
            vec![name, Cell::from(ratings(member)).detail(standing(member))],
        )
    };
    let mut page = page("Members");
    offer(
        &mut page,
        &visitor,
        &[&ADD, &IMPORT, &RATINGS, &FETCH],
        &Values::default(),
    );
    page.heading("The roster").table(
        Table::new("Members", &[("Member", "name"), ("Ratings", "")]).with(members.iter().map(row)),
        "There are none yet.",
    );
    page.links([Link::new("Download the roster", "desk/members.csv")]);
    visitor.show(page)
}

pub async fn export(Organiser(visitor): Organiser) -> Answered {
    let csv = roster::write(&all_members(&visitor).await?)
        .map_err(|error| Fault::Bug(error.to_string()))?;
    Ok(download("text/csv; charset=utf-8", "members.csv", csv))
}

fn values_of(member: &Member) -> Values {
    let tick = |is_ticked| if is_ticked { "yes" } else { "" }.to_owned();
    let plain = [
        ("member", member.id.to_string()),
        ("name", member.name.to_string()),
        (
            "address",
            member
                .addresses
                .first()
                .map(Address::to_string)
                .unwrap_or_default(),
        ),
        ("code", text(&member.ecf_code)),
        ("tier", text(member.membership.tier)),
        ("expires", text(member.membership.expires)),
        ("junior", tick(member.junior)),
        ("guardian", text(&member.guardian)),
        ("organiser", tick(member.organiser)),
    ];
    let ratings = RATING_FIELDS.map(|(name, kind)| {
        (
            name,
            text(member.ratings.get(&kind).map(|rating| rating.value)),
        )
    });
    plain
        .into_iter()
        .chain(ratings)
        .fold(Values::default(), |values, (name, value)| {
            values.with(name, value)
        })
}

pub async fn show(Organiser(visitor): Organiser, Path(id): Path<u32>) -> Answered {
    let Answer::Member { member, games } = visitor.ask(Query::Member(id.to_string())).await? else {
        return Err(visitor.not_found());
    };
    let now = visitor.look(|session| Ok(session.now())).await?;
    let (mut page, values) = (page(&member.name), values_of(&member));
    let more = [
        ("Notes", standing(&member)),
        (
            "Leave",
            text(
                member
                    .leave
                    .coming(now)
                    .map(|dates| text::dates(Language::ENGLISH, dates)),
            ),
        ),
        (
            "Clocks",
            if member.is_suspended(now) {
                "stopped"
            } else {
                ""
            }
            .to_owned(),
        ),
        (
            "Failing",
            text(
                member
                    .failing
                    .iter()
                    .map(|failing| format!("{}: {}", failing.address, failing.reason)),
            ),
        ),
    ];
    page.facts(member_facts(&member).into_iter().skip(1).chain(more));
    page.links(games.iter().map(|game| {
        Link::new(
            format!("Game {} against {}", game.id, game.opponent.name),
            format!("desk/games/{}", game.id),
        )
    }));
    offer(
        &mut page,
        &visitor,
        if member.is_active() {
            &[&EDIT, &ACT_FOR, &SUSPEND]
        } else {
            &[&EDIT]
        },
        &values,
    );
    // This page goes with the member.
    let erase = ERASE.button(&visitor, &values.clone().with("back", "desk/members"));
    let buttons = [
        (member.is_suspended(now), &RESUME),
        (member.is_active(), &RENEW),
        (member.is_active(), &RETIRE),
    ];
    page.buttons(
        buttons
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, action)| action.button(&visitor, &values))
            .chain([erase]),
    );
    games::history(&visitor, Query::MemberHistory(id.to_string()), &mut page).await?;
    visitor.show(page)
}
