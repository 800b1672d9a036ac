//! What needs an organiser today, and board results.

use axum::extract::Path;

use super::{Action, Job, Order, offer, page, reason};
use crate::club::{ResultId, ResultState};
use crate::daemon::{OutboxAction, Reply, Request};
use crate::dialogue::read_result;
use crate::referee::{Admin, CompetitionAdmin, Decision, ResultView, Said};
use crate::store::Outbox;
use crate::text::{self, Language};
use crate::web::Answered;
use crate::web::form::{Field, Input, Values};
use crate::web::page::{Cell, Flash, Link, Part, Parts, Table};
use crate::web::visitor::{Organiser, Visitor};

const AT_A_TIME: usize = 50;

pub(super) const ACTIONS: &[Action] = &[RECORD, UPHOLD, CORRECT, ANNUL, RETRY, DROP];

fn said(values: &Values) -> Result<Said, String> {
    read_result(values.text("result")).ok_or_else(|| {
        "Write the result as “Ann beat Bob”, “Ann drew with Bob” or “Bob declined Ann at 19:30”.".to_owned()
    })
}

fn decide(values: &Values, decision: Decision) -> Result<Order, String> {
    Ok(Admin::Competition(CompetitionAdmin::Decide {
        result: values.required("id")?,
        decision,
        reason: values.text("reason").to_owned(),
    })
    .into())
}

fn change_outbox(values: &Values, action: OutboxAction, note: &str) -> Result<Order, String> {
    Ok(Order {
        job: Job::Request(Request::ChangeOutbox(action, Some(values.required("id")?))),
        notes: vec![note.to_owned()],
    })
}

const RECORD: Action = Action {
    name: "record",
    title: "Record a result",
    fields: |_| {
        vec![
            Input::Text
                .field(
                    "result",
                    "The result, as in: Ann beat Bob with white on 3 May",
                )
                .required(),
            Input::Text.field(
                "override",
                "Only to override the ladder's rules: the reason",
            ),
        ]
    },
    build: |values, _| {
        Ok(Admin::Competition(CompetitionAdmin::Record(Said {
            overriding: values.filled("override"),
            ..said(values)?
        }))
        .into())
    },
};

const UPHOLD: Action = Action {
    name: "uphold",
    title: "Let it stand",
    fields: |_| vec![Field::hidden("id", "")],
    build: |values, _| decide(values, Decision::Uphold),
};

const CORRECT: Action = Action {
    name: "correct",
    title: "Correct the result",
    fields: |_| {
        vec![
            Field::hidden("id", ""),
            Input::Text
                .field("result", "What really happened, as in: Bob beat Ann")
                .required(),
            reason(),
        ]
    },
    build: |values, _| decide(values, Decision::Correct(said(values)?)),
};

const ANNUL: Action = Action {
    name: "annul",
    title: "Annul the result",
    fields: |_| vec![Field::hidden("id", ""), reason()],
    build: |values, _| decide(values, Decision::Annul),
};

const RETRY: Action = Action {
    name: "retry",
    title: "Try again",
    fields: |_| vec![Field::hidden("id", "")],
    build: |values, _| change_outbox(values, OutboxAction::Retry, "The mail is tried again."),
};

const DROP: Action = Action {
    name: "drop",
    title: "Give it up",
    fields: |_| vec![Field::hidden("id", "")],
    build: |values, _| {
        change_outbox(
            values,
            OutboxAction::Drop,
            "The mail is dropped, and never sent.",
        )
    },
};

fn state(result: &ResultView) -> &'static str {
    match result.state {
        _ if result.is_disputed => "disputed",
        ResultState::Waiting => "waiting for the opponent",
        ResultState::Referred => "waiting for you",
        ResultState::Counted { .. } => "counts",
        ResultState::Annulled => "annulled",
    }
}

fn table<'a>(results: impl Iterator<Item = &'a ResultView>) -> Table {
    let row = |result: &ResultView| {
        let told = Cell::new(result)
            .to(format!("desk/results/{}", result.id))
            .detail(format!("{}; {}", result.competition, state(result)));
        (
            "",
            vec![Cell::new(result.id), told, Cell::date(result.date)],
        )
    };
    Table::new(
        "Results",
        &[("No.", "number"), ("Result", "name"), ("Date", "")],
    )
    .with(results.map(row))
}

async fn unsent_mail(visitor: &Visitor, parts: &mut Parts) {
    let Reply::Outbox(Outbox {
        mut letters,
        unreadable,
    }) = visitor.app.writer.handle(Request::Outbox).await
    else {
        return;
    };
    letters.retain(|queued| queued.attempts.is_some());
    parts.heading("Mail that has not gone");
    if letters.is_empty() && unreadable.is_empty() {
        parts.note("There is none.");
    }
    for serial in unreadable {
        parts.group("card", |card| {
            card.text(format!(
                "The record of mail {serial} cannot be read, so it can never go."
            ));
            card.buttons([DROP.button(visitor, &Values::default().with("id", serial))]);
        });
    }
    for queued in letters.iter().take(AT_A_TIME) {
        let (to, values) = (
            &queued.letter.to,
            Values::default().with("id", queued.serial),
        );
        let state = if queued.has_failed() {
            "It has failed"
        } else {
            "It is being tried again"
        };
        parts.group("card", |card| {
            card.subheading(
                Cell::new(&to.name)
                    .to(format!("desk/members/{}", to.member))
                    .detail(format!("{} mail to {}", queued.letter.kind(), to.address)),
            );
            card.text(format!(
                "{state}: {}",
                queued
                    .attempts
                    .as_ref()
                    .map_or("", |attempts| &attempts.last_error)
            ));
            card.buttons([
                RETRY.button(visitor, &values),
                DROP.button(visitor, &values),
            ]);
        });
    }
}

pub async fn show(Organiser(visitor): Organiser) -> Answered {
    let Reply::Status(status) = visitor.app.writer.handle(Request::Status).await else {
        return Err(visitor.not_found());
    };
    let open = visitor
        .look(|session| session.open_results(|result| result.is_disputed || result.is_pending()))
        .await?;
    let count =
        |number: usize, unit| format!("{number} {unit}{}", if number == 1 { "" } else { "s" });
    let mut page = page("The organiser's desk").led_by(format!(
        "The club has {}, and {} by email going on.",
        count(status.members, "member"),
        count(status.games_running, "game")
    ));
    if let Some(since) = status.clocks_held_since {
        page.callout(Flash::bad(format!(
            "All clocks have stood still since {}: {}.",
            visitor.time(since),
            status.troubles.join("; ")
        )));
    }
    page.heading("Needs your attention");
    let failing = status.attention.failing_addresses.iter().map(|entry| {
        let games = text::and_list(
            Language::ENGLISH,
            entry
                .games_at_risk
                .iter()
                .map(|game| format!("game {}", game.id)),
        );
        let risk = if games.is_empty() {
            String::new()
        } else {
            format!(" That puts {games} at risk.")
        };
        format!(
            "Mail to {} at {} is failing: {}.{risk}",
            entry.member.name, entry.failing.address, entry.failing.reason
        )
    });
    let items: Vec<String> = failing
        .chain(status.attention.items.iter().cloned())
        .collect();
    if items.is_empty() {
        page.note("Nothing does.")
    } else {
        page.push(Part::List(items))
    };
    page.heading("Results that are not settled").table(
        table(open.iter().map(|(result, _)| result)),
        "There are none.",
    );
    unsent_mail(&visitor, &mut page).await;
    visitor.show(page)
}

pub async fn results(Organiser(visitor): Organiser) -> Answered {
    let below = visitor.query.parsed("below").unwrap_or(ResultId(u32::MAX));
    let results = visitor
        .look(move |session| session.results_below(below, AT_A_TIME))
        .await?;
    let mut page = page("Results");
    page.group("card", |card| {
        card.form(RECORD.form(&visitor, &Values::default(), "Record it"));
    });
    page.heading("Recorded so far")
        .table(table(results.iter()), "There are none yet.");
    page.links(
        results
            .last()
            .filter(|last| last.id.0 > 1)
            .map(|last| Link::new("Older results", format!("desk/results?below={}", last.id))),
    );
    visitor.show(page)
}

pub async fn result(Organiser(visitor): Organiser, Path(id): Path<u32>) -> Answered {
    let found = visitor
        .look(move |session| session.results_below(ResultId(id.saturating_add(1)), 1))
        .await?
        .pop();
    let result = found
        .filter(|result| result.id.0 == id)
        .ok_or_else(|| visitor.not_found())?;
    let mut page = page(format!("Result {id}")).led_by(format!(
        "{result} on {}.",
        text::date(Language::ENGLISH, result.date)
    ));
    page.facts([
        ("Played for", result.competition.clone()),
        ("State", state(&result).to_owned()),
        ("Reason", result.reason.clone().unwrap_or_default()),
    ]);
    let values = Values::default().with("id", id);
    page.buttons((state(&result) != "counts").then(|| UPHOLD.button(&visitor, &values)));
    offer(&mut page, &visitor, &[&CORRECT, &ANNUL], &values);
    visitor.show(page)
}
