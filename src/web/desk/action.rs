//! What an organiser can do at the desk, as a form and the request that it builds.

use super::access::Desk;
use crate::club::{Club, Date};
use crate::daemon::Request;
use crate::dialogue::Words;
use crate::intent::{CompetitionInstruction, Instruction};
use crate::web::page::{Form, FormField, Input, PageParts};
use crate::web::request::{BadForm, Values};

/// What an action is given beside its form's values.
#[derive(Clone, Copy)]
pub struct DeskContext<'a> {
    pub club: &'a Club,
    pub today: Date,
}

/// What a form asks for.
pub struct DeskOrder {
    pub job: DeskJob,
    /// For the organiser to read before they confirm.
    pub notes: Vec<String>,
}

pub enum DeskJob {
    /// All are done, or none.
    Instruct(Vec<Step>),
    /// A command for a member, as an organiser's mail would give it.
    Words(Words),
    /// One that does no harm if it is repeated.
    Request(Box<Request>),
}

#[derive(Clone)]
pub struct Step {
    /// What a refusal of it begins with, where a form has several.
    pub label: String,
    pub instruction: Instruction,
}

pub struct DeskAction {
    pub name: &'static str,
    pub title: &'static str,
    pub fields: fn(&Club) -> Vec<FormField>,
    pub build: fn(&Values, DeskContext<'_>) -> Result<DeskOrder, BadForm>,
}

impl From<Instruction> for DeskOrder {
    fn from(instruction: Instruction) -> Self {
        let label = String::new();
        Self {
            job: DeskJob::Instruct(vec![Step { label, instruction }]),
            notes: Vec::new(),
        }
    }
}

impl DeskAction {
    /// `values` fill its fields, and their `back` is the page to return to.
    pub fn form(&self, desk: &Desk, values: &Values, button: &str) -> Form {
        let fill = |field: FormField| {
            if values.has(&field.name) && field.input != Input::File {
                field.clone().value(values.text(&field.name))
            } else {
                field
            }
        };
        let here = desk.address();
        let form = desk
            .form(format!("desk/do/{}", self.name), button)
            .hidden("back", values.filled("back").as_deref().unwrap_or(here));
        form.with((self.fields)(desk.club()).into_iter().map(fill))
    }

    pub fn has_boxes(&self, desk: &Desk) -> bool {
        let fields = (self.fields)(desk.club());
        fields.iter().any(|field| field.input != Input::Hidden)
    }

    pub fn button(&self, desk: &Desk, values: &Values) -> Form {
        self.form(desk, values, self.title).quiet()
    }

    /// The same values again, out of sight.
    pub fn confirmation(&self, desk: &Desk, values: &Values) -> Form {
        let hidden = (self.fields)(desk.club())
            .into_iter()
            .filter(|field| !field.begins_row())
            .map(|field| FormField::hidden(&field.name, values.text(&field.name)));
        desk.form(format!("desk/do/{}", self.name), "Yes, do it")
            .hidden("back", back(values))
            .with(hidden)
            .confirming()
    }
}

/// Each action as a form behind its title.
pub fn offer(parts: &mut PageParts, desk: &Desk, actions: &[&DeskAction], values: &Values) {
    for action in actions {
        parts.fold(action.title, |fold| {
            fold.form(action.form(desk, values, "Continue"));
        });
    }
}

/// Never anywhere but the desk.
pub fn back(values: &Values) -> &str {
    Some(values.text("back"))
        .filter(|path| {
            path.starts_with("desk")
                && path
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || byte == b'/')
        })
        .unwrap_or("desk")
}

pub fn competition_order(admin: CompetitionInstruction) -> Result<DeskOrder, BadForm> {
    Ok(Instruction::Competition(admin).into())
}
