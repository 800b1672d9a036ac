//! Recording board results, and ruling on them.

use super::fields::reason;
use crate::dialogue::read_result;
use crate::intent::{CompetitionInstruction, Decision, Instruction, Said};
use crate::web::desk::action::{DeskAction, DeskOrder};
use crate::web::page::{FormField, Input};
use crate::web::request::{BadForm, Values};

pub const ALL: &[DeskAction] = &[RECORD, UPHOLD, RESTORE, CORRECT, ANNUL];

fn said(values: &Values) -> Result<Said, BadForm> {
    read_result(values.text("result")).ok_or_else(|| {
        "Write the result as “Ann 1-0 Bob”, “Ann beat Bob”, “Ann drew with Bob” or “Bob declined Ann at 19:30”."
            .to_owned()
            .into()
    })
}

fn decide(values: &Values, decision: Decision) -> Result<DeskOrder, BadForm> {
    Ok(Instruction::Competition(CompetitionInstruction::Decide {
        result: values.required("id")?,
        decision,
        reason: values.text("reason").to_owned(),
    })
    .into())
}

pub const RECORD: DeskAction = DeskAction {
    name: "record",
    title: "Record a forfeit, or a game that breaks the ladder's rules",
    fields: |_| {
        vec![
            Input::Text
                .field(
                    "result",
                    "The result, as in: Ann beat Bob on 3 May, or Bob declined Ann at 19:30",
                )
                .required(),
            Input::Text.field(
                "override",
                "Only to override the ladder's rules: the reason",
            ),
        ]
    },
    build: |values, _| {
        Ok(
            Instruction::Competition(CompetitionInstruction::Record(Said {
                overriding: values.filled("override"),
                ..said(values)?
            }))
            .into(),
        )
    },
};

pub const UPHOLD: DeskAction = DeskAction {
    name: "uphold",
    title: "Let it stand",
    fields: |_| vec![FormField::hidden("id", "")],
    build: |values, _| decide(values, Decision::Uphold),
};

pub const RESTORE: DeskAction = DeskAction {
    name: "restore",
    title: "Make it count again",
    ..UPHOLD
};

pub const CORRECT: DeskAction = DeskAction {
    name: "correct",
    title: "Correct the result",
    fields: |_| {
        vec![
            FormField::hidden("id", ""),
            Input::Text
                .field("result", "What really happened, as in: Bob beat Ann, or Bob beat Ann in the cup on 3 May")
                .required(),
            reason(),
            Input::Tick.field("override", "Set the ladder's rules aside for it"),
        ]
    },
    build: |values, _| {
        let overriding = values
            .filled("reason")
            .filter(|_| values.is_ticked("override"));
        decide(
            values,
            Decision::Correct(Said {
                overriding,
                ..said(values)?
            }),
        )
    },
};

pub const ANNUL: DeskAction = DeskAction {
    name: "annul",
    title: "Annul the result",
    fields: |_| vec![FormField::hidden("id", ""), reason()],
    build: |values, _| decide(values, Decision::Annul),
};
