//! Actions on the roster and on one member.

use super::details::{detail_fields, details};
use super::fields::file;
use crate::daemon::Request;
use crate::dialogue::{Command, Order, Organising, Words};
use crate::files::{rating_list, roster};
use crate::intent::{Instruction, MemberEdit, NewMember};
use crate::mail::read::typed_words;
use crate::web::desk::action::{DeskAction, DeskContext, DeskJob, DeskOrder};
use crate::web::page::{FormField, Input};
use crate::web::request::Values;

pub const ALL: &[DeskAction] = &[
    ADD, IMPORT, RATINGS, FETCH, EDIT, ACT_FOR, SUSPEND, RESUME, RENEW, RETIRE, ERASE,
];

fn whom() -> Vec<FormField> {
    vec![FormField::hidden("member", "")]
}

pub const ADD: DeskAction = DeskAction {
    name: "add",
    title: "Add a member",
    fields: |_| detail_fields(),
    build: |values, _| {
        Ok(Instruction::AddMember(NewMember {
            name: values.required("name")?,
            details: details(values)?,
        })
        .into())
    },
};

pub const IMPORT: DeskAction = DeskAction {
    name: "import",
    title: "Upload the roster",
    fields: |_| {
        vec![
            Input::File.field("file", "A CSV file or a spreadsheet"),
            FormField::tick("welcome", "Send new members a welcome", true),
            Input::choice([
                ("", "Ask me"),
                ("yes", "They are juniors"),
                ("no", "They are adults"),
            ])
            .field(
                "juniors",
                "Rows that only hint at a junior, as with “(jnr)”",
            ),
        ]
    },
    build: |values, DeskContext { club, today }| {
        let roster = roster::read(
            &file(values)?,
            club.date_order,
            today,
            values.filled("juniors").map(|answer| answer == "yes"),
        )
        .map_err(|error| format!("Nothing was imported: {error}"))?;
        Ok(DeskOrder {
            notes: roster.notes,
            ..Instruction::ImportRoster {
                rows: roster.rows,
                welcome: values.is_ticked("welcome"),
            }
            .into()
        })
    },
};

pub const RATINGS: DeskAction = DeskAction {
    name: "ratings",
    title: "Upload the ECF's rating list",
    fields: |_| vec![Input::File.field("file", "This month's list, as a CSV file")],
    build: |values, _| {
        let list = rating_list::read(&file(values)?)
            .map_err(|error| format!("The old ratings stay: {error}"))?;
        Ok(Instruction::ImportRatings {
            list: list.players,
            month: None,
        }
        .into())
    },
};

pub const FETCH: DeskAction = DeskAction {
    name: "fetch",
    title: "Fetch the ECF's rating list",
    fields: |_| Vec::new(),
    build: |_, _| {
        Ok(DeskOrder {
            job: DeskJob::Request(Box::new(Request::FetchRatings(None))),
            notes: vec![
                "The list is downloaded, and every member with an ECF code is updated.".to_owned(),
            ],
        })
    },
};

pub const EDIT: DeskAction = DeskAction {
    name: "edit",
    title: "Change their details",
    fields: |_| {
        [
            whom(),
            vec![FormField::hidden(Values::BEFORE, "")],
            detail_fields(),
        ]
        .concat()
    },
    build: |values, _| {
        Ok(Instruction::EditMember {
            member: values.required("member")?,
            edit: MemberEdit {
                name: values.changed("name")?,
                ..details(values)?
            },
        }
        .into())
    },
};

pub const ACT_FOR: DeskAction = DeskAction {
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
        Ok(DeskOrder {
            job: DeskJob::Words(Words::of_button(Order::plain(command, typed))),
            notes: Vec::new(),
        })
    },
};

pub const SUSPEND: DeskAction = DeskAction {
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
        Ok(Instruction::Suspend {
            member: values.required("member")?,
            from: values.required("date")?,
            until: values.optional("until")?,
            reason: None,
        }
        .into())
    },
};

pub const RESUME: DeskAction = DeskAction {
    name: "resume",
    title: "Bring them back",
    fields: |_| whom(),
    build: |values, _| {
        Ok(Instruction::Resume {
            member: values.required("member")?,
        }
        .into())
    },
};

pub const RENEW: DeskAction = DeskAction {
    name: "renew",
    title: "Renew their keys",
    fields: |_| whom(),
    build: |values, _| {
        Ok(Instruction::RenewKeys {
            member: values.required("member")?,
        }
        .into())
    },
};

pub const RETIRE: DeskAction = DeskAction {
    name: "retire",
    title: "Retire them",
    fields: |_| whom(),
    build: |values, _| {
        Ok(Instruction::Retire {
            member: values.required("member")?,
        }
        .into())
    },
};

pub const ERASE: DeskAction = DeskAction {
    name: "erase",
    title: "Erase them for good",
    fields: |_| whom(),
    build: |values, _| {
        Ok(Instruction::Erase {
            member: values.required("member")?,
        }
        .into())
    },
};
