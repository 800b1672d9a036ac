//! Format 2 acts only on a mail that is wholly understood.
//!
//! Members start with `chat on`, so that their habits go on working, and are owed a mail that says so. Questions no
//! longer lapse, and those that have lapsed already must not come back.

use serde_json::{Value, json};

use crate::club::{Span, Time};
use crate::referee::{Fault, Records};
use crate::store::{Transaction, keys};

/// How long a question stood in format 1.
const OPEN_FOR: Span = Span::hours(48);

pub fn migrate(transaction: &mut Transaction<'_>) -> Result<(), Fault> {
    transaction.rewrite(keys::MEMBERS, |member| {
        if member["standing"] != "erased" {
            set(member.get_mut("preferences"), json!({ "chat": true }));
        }
    })?;

    // Since the daemon last worked there has been an outage, in which nothing lapses.
    let store = &*transaction.store;
    let now = store
        .rehearsal_time()
        .ok()
        .flatten()
        .or(store.working_at().ok());
    let outages = store.outages().unwrap_or_default();
    transaction.rewrite(keys::QUESTIONS, |questions| {
        set(
            Some(questions),
            json!({ "fixed_text": [], "beside_last_moves": [] }),
        );
        if let Some(open) = questions.get_mut("open").and_then(Value::as_array_mut) {
            open.retain(|question| {
                lapses_at(question).is_none_or(|at| now <= Some(outages.postpone(at)))
            });
            for own in open {
                update_question(own);
            }
        }
    })?;

    transaction.rewrite(keys::LETTERS, |queued| {
        set(
            queued.pointer_mut("/letter/notice/dropped"),
            json!({ "is_passed_on": false, "words": "" }),
        );
        set(
            queued.pointer_mut("/letter/notice/unread"),
            json!({ "words": "" }),
        );
        if let Some(notice) = queued.pointer_mut("/letter/notice/question") {
            update_question_notice(notice);
        }
    })?;
    transaction.put(keys::ANNOUNCEMENT_OWED, &true)
}

fn update_question_notice(notice: &mut Value) {
    let repeat = (notice["is_repeated"] == true).then_some("unanswered");
    let fields = json!({
        "doubt": doubt(notice), "repeat": repeat, "is_choice": false, "unread": [], "suggests_chat": false,
        "may_be_passed_on": false,
    });
    set(Some(notice), fields);
    for proposal in items(notice.get_mut("proposals")) {
        update_proposal(proposal);
    }
    remove(notice, ["is_repeated", "lapses_at"]);
}

fn update_question(question: &mut Value) {
    let asked_at = lapses_at(question).map(|at| at - OPEN_FOR);
    let fields = json!({ "doubt": doubt(question), "asked_at": asked_at, "is_choice": false, "is_announced": false });
    set(Some(question), fields);
    for deed in items(question.get_mut("deeds")) {
        update_deed(deed);
    }
    remove(question, ["lapses_at", "quoted"]);
}

/// The words for a reported result move from the deed to the proposal that shows it.
fn update_proposal(proposal: &mut Value) {
    let places = [
        "/deed/contest/report/summary",
        "/deed/for/deed/contest/report/summary",
    ];
    let summary = places
        .iter()
        .find_map(|place| proposal.pointer(place))
        .cloned();
    set(Some(proposal), json!({ "result": summary }));
    if let Some(own) = proposal.get_mut("deed") {
        update_deed(own);
    }
}

/// Asking to see a competition is no longer among the deeds in a contest.
fn update_deed(deed: &mut Value) {
    if let Some(inner) = deed.pointer_mut("/for/deed") {
        return update_deed(inner);
    }
    if let Some(Value::Object(report)) = deed.pointer_mut("/contest/report") {
        report.remove("summary");
    }
    if deed["contest"] == "show_ladder" || deed["contest"].get("show_tournament").is_some() {
        *deed = deed["contest"].take();
    }
}

fn items(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    list.and_then(Value::as_array_mut).into_iter().flatten()
}

fn lapses_at(question: &Value) -> Option<Time> {
    question["lapses_at"].as_str()?.parse().ok()
}

/// Conditional lines no longer have a doubt of their own.
fn doubt(holder: &Value) -> Value {
    if holder["doubt"] == "conditions" {
        json!("unclear")
    } else {
        holder["doubt"].clone()
    }
}

fn set(object: Option<&mut Value>, fields: Value) {
    if let (Some(Value::Object(object)), Value::Object(fields)) = (object, fields) {
        object.extend(fields);
    }
}

fn remove(object: &mut Value, names: [&str; 2]) {
    if let Value::Object(object) = object {
        object.retain(|name, _| !names.contains(&name.as_str()));
    }
}
