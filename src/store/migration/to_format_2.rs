//! Format 2 acts only on a mail that is wholly understood.
//!
//! Members start with `chat on`, so that their habits go on working, and are owed a mail that says so. Questions no
//! longer lapse, and those that have lapsed already must not come back. Juniors whose public names were
//! the same are told apart. The games that count for the club's rating get an index.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::json::{items, remove, set};
use super::standings;
use crate::club::{Game, Member, RatedResult, Span, Time, names};
use crate::notice::Priority;
use crate::referee::{Fault, Records};
use crate::store::{Queued, Transaction, format, keys};

/// How long a question stood in format 1.
const OPEN_FOR: Span = Span::hours(48);

pub fn migrate(transaction: &mut Transaction<'_>) -> Result<(), Fault> {
    let mut short_names = HashMap::<_, usize>::new();
    transaction.rewrite(keys::MEMBERS, |member| {
        *short_names.entry(short_name(member)).or_default() += 1;
    })?;
    transaction.rewrite(keys::MEMBERS, |member| {
        if short_names.get(&short_name(member)) > Some(&1) {
            set(Some(member), json!({ "shares_short_name": true }));
        }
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

    let mut letters = Vec::new();
    transaction.rewrite(keys::LETTERS, |queued| {
        if let Some(notice) = queued.pointer_mut("/letter/notice") && *notice == "welcome" {
*notice = json!({ "welcome": { "is_by_email_only": false, "has_ladder": false, "open": [] } });
}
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
        if let Some(letter) = queued.get_mut("letter") {
            standings::update_letter(letter);
        }
        letters.extend(format::read::<Queued>(queued.to_string().as_bytes()));
    })?;
    // Format 1 had no queue between the urgent letters and the others.
    for queued in letters {
        transaction.remove(keys::queued(
            Priority::Other,
            queued.retry_at(),
            queued.serial,
        ));
        transaction.put(queued.index_key(), &(queued.retry_at(), queued.serial))?;
    }
    index_rated_games(transaction)?;
    transaction.put(keys::ANNOUNCEMENT_OWED, &true)
}

/// The cup's games are never rated.
fn index_rated_games(transaction: &mut Transaction<'_>) -> Result<(), Fault> {
    let mut cups = Vec::new();
    transaction.rewrite(keys::TOURNAMENTS, |tournament| {
        cups.extend((tournament["kind"] == "cup").then(|| tournament["id"].clone()));
    })?;
    let mut rated = Vec::new();
    transaction.rewrite("game/", |game| {
        if cups.contains(&game["competition"]) {
            set(Some(game), json!({ "is_unrated": true }));
        }
        let game = format::read::<Game>(game.to_string().as_bytes()).ok();
        rated.extend(game.and_then(|game| Some((game.id, RatedResult::of(&game)?))));
    })?;
    rated
        .iter()
        .try_for_each(|entry| transaction.put(keys::rated(entry.0), entry))
}

fn short_name(member: &Value) -> Option<Vec<String>> {
    let member: Member = format::read(member.to_string().as_bytes()).ok()?;
    Some(names::words(member.short_name().as_str()))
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
    remove(notice, &["is_repeated", "lapses_at"]);
}

fn update_question(question: &mut Value) {
    let asked_at = lapses_at(question).map(|at| at - OPEN_FOR);
    let fields = json!({ "doubt": doubt(question), "asked_at": asked_at, "is_choice": false, "is_announced": false });
    set(Some(question), fields);
    for deed in items(question.get_mut("deeds")) {
        update_deed(deed);
    }
    remove(question, &["lapses_at", "quoted"]);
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

/// Asking to see a competition is no longer among the deeds in a contest, and a dispute may have grounds.
fn update_deed(deed: &mut Value) {
    if let Some(inner) = deed.pointer_mut("/for/deed") {
        return update_deed(inner);
    }
    if let Some(Value::Object(report)) = deed.pointer_mut("/contest/report") {
        report.remove("summary");
    }
    if let Some(result) = deed.pointer_mut("/contest/dispute") {
        *result = json!([result.take(), null]);
    }
    if deed["contest"] == "show_ladder" || deed["contest"].get("show_tournament").is_some() {
        *deed = deed["contest"].take();
    }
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
