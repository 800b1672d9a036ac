//! Actions for the whole club, and for strangers who have written to it.

use super::fields::member;
use crate::club::RuleNumber;
use crate::intent::{ClubInstruction, Instruction};
use crate::text;
use crate::text::Language;
use crate::web::desk::action::{DeskAction, DeskOrder};
use crate::web::page::{FormField, Input};
use crate::web::request::{BadForm, Values};

pub const ALL: &[DeskAction] = &[ANNOUNCE, RULES, ADMIT, RECOGNISE, DISMISS];

fn order(instruction: ClubInstruction) -> Result<DeskOrder, BadForm> {
    Ok(Instruction::Club(instruction).into())
}

pub const ANNOUNCE: DeskAction = DeskAction {
    name: "announce",
    title: "Write to the members",
    fields: |_| {
        vec![
            Input::Lines.field("words", "Your words").required(),
            Input::Competition.field(
                "to",
                "Only to the players of this competition; empty for all members",
            ),
        ]
    },
    build: |values, _| {
        order(ClubInstruction::Announce {
            text: values.required("words")?,
            to: values.filled("to"),
        })
    },
};

pub const RULES: DeskAction = DeskAction {
    name: "rules",
    title: "Change the numbers in the rules",
    fields: |_| {
        let field = |rule: &RuleNumber| {
            Input::Number
                .field(rule.name, text::rule_name(Language::ENGLISH, rule.name))
                .required()
        };
        RuleNumber::ALL
            .iter()
            .map(field)
            .chain([FormField::hidden(Values::BEFORE, "")])
            .collect()
    },
    build: |values, _| {
        let mut wanted = Vec::new();
        for rule in RuleNumber::ALL {
            wanted.extend(
                values
                    .changed(rule.name)?
                    .map(|value| (rule.name.to_owned(), value)),
            );
        }
        order(ClubInstruction::SetRules(wanted))
    },
};

fn sender() -> FormField {
    FormField::hidden("sender", "")
}

pub const ADMIT: DeskAction = DeskAction {
    name: "admit",
    title: "Add them as a new member",
    fields: |_| {
        vec![
            sender(),
            Input::Text.field("name", "Name").required(),
            Input::choice([
                ("", "As their words show"),
                ("yes", "A junior"),
                ("no", "An adult"),
            ])
            .field("junior", "Their age"),
        ]
    },
    build: |values, _| {
        order(ClubInstruction::Admit {
            sender: values.required("sender")?,
            name: values.optional("name")?,
            junior: values.filled("junior").map(|answer| answer == "yes"),
        })
    },
};

pub const RECOGNISE: DeskAction = DeskAction {
    name: "recognise",
    title: "This is a member's other address",
    fields: |_| vec![sender(), member("member", "Member")],
    build: |values, _| {
        order(ClubInstruction::Recognise {
            sender: values.required("sender")?,
            member: values.required("member")?,
        })
    },
};

pub const DISMISS: DeskAction = DeskAction {
    name: "dismiss",
    title: "Take it off the list",
    fields: |_| vec![sender()],
    build: |values, _| {
        order(ClubInstruction::Dismiss {
            sender: values.required("sender")?,
        })
    },
};
