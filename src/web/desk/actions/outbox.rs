//! Actions on mail that has not gone.

use crate::daemon::{OutboxAction, Request};
use crate::web::desk::action::{DeskAction, DeskJob, DeskOrder};
use crate::web::page::FormField;
use crate::web::request::{BadForm, Values};

pub const ALL: &[DeskAction] = &[RETRY, DROP];

fn change_outbox(values: &Values, action: OutboxAction, note: &str) -> Result<DeskOrder, BadForm> {
    Ok(DeskOrder {
        job: DeskJob::Request(Box::new(Request::ChangeOutbox(
            action,
            Some(values.required("id")?),
        ))),
        notes: vec![note.to_owned()],
    })
}

pub const RETRY: DeskAction = DeskAction {
    name: "retry",
    title: "Try again",
    fields: |_| vec![FormField::hidden("id", "")],
    build: |values, _| {
        change_outbox(
            values,
            OutboxAction::Retry,
            "The mail is tried again, unless it is out of date or its address has been replaced.",
        )
    },
};

pub const DROP: DeskAction = DeskAction {
    name: "drop",
    title: "Give it up",
    fields: |_| vec![FormField::hidden("id", "")],
    build: |values, _| {
        change_outbox(
            values,
            OutboxAction::Drop,
            "The mail is dropped, and never sent.",
        )
    },
};
