//! Showing a form again as it was filled in.

use std::collections::BTreeMap;

use super::cell::Flash;
use super::form::{Form, FormField, Input};
use super::parts::{Page, PagePart, PageParts};

/// Hidden fields that differ between two showings of one form.
const PASSING: [&str; 3] = ["token", "once", "revision"];

/// What was sent to an address.
#[derive(Clone, Debug)]
pub struct Typed {
    pub action: String,
    pub values: BTreeMap<String, String>,
}

impl Typed {
    fn is_from(&self, form: &Form) -> bool {
        let (hidden, boxes): (Vec<&FormField>, Vec<_>) = form
            .fields
            .iter()
            .filter(|field| !PASSING.contains(&field.name.as_str()))
            .partition(|field| field.input == Input::Hidden);
        form.action == self.action
            && (hidden.iter()).all(|field| self.values.get(&field.name) == Some(&field.value))
            && (boxes.iter()).any(|field| self.values.contains_key(&field.name))
    }

    /// A box that was not ticked sends nothing, and must not spring back to its default.
    fn fill(&self, form: &mut Form) {
        let is_typed = |field: &&mut FormField| !matches!(field.input, Input::Hidden | Input::File);
        for field in form.fields.iter_mut().filter(is_typed) {
            field.value = self.values.get(&field.name).cloned().unwrap_or_default();
        }
    }
}

impl PageParts {
    fn form_of(&mut self, typed: &Typed) -> Option<&mut Form> {
        self.0.iter_mut().find_map(|part| match part {
            PagePart::Form(form) => typed.is_from(form).then_some(form),
            PagePart::Fold(_, parts) | PagePart::Group(_, parts) => parts.form_of(typed),
            _ => None,
        })
    }

    /// A fold stands open if it has such a form.
    pub(super) fn has_refilled_form(&self) -> bool {
        self.0.iter().any(|part| match part {
            PagePart::Form(form) => form.remarks.is_some(),
            PagePart::Fold(_, parts) | PagePart::Group(_, parts) => parts.has_refilled_form(),
            _ => false,
        })
    }
}

impl Page {
    /// The remarks go above the form, which is at `#typed`. If it is no longer here, they go to the top.
    pub fn refill(&mut self, typed: &Typed, remarks: Vec<Flash>) {
        match self.parts.form_of(typed) {
            Some(form) => {
                typed.fill(form);
                form.remarks = Some(remarks);
            }
            None => self.flashes.extend(remarks),
        }
    }
}
