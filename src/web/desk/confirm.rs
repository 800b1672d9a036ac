//! Trying an action out, showing what it would do, and doing it once the organiser agrees.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;

use super::access::Desk;
use super::action::{DeskAction, DeskContext, DeskJob, DeskOrder, Step, back};
use super::actions;
use super::page::{offer_names, page};
use crate::club::Name;
use crate::daemon::Reply;
use crate::daemon::grant::MemberRequest;
use crate::daemon::visit::done_already;
use crate::notice::About;
use crate::text::Language;
use crate::web::page::{Flash, Link};
use crate::web::request::{Answered, EarlyResponse, Posted, Values, fingerprint};
use crate::{dialogue, text};

/// Beyond this many, those who get mail are only counted.
const MOST_READERS_NAMED: usize = 12;

#[derive(Default)]
struct Preview {
    /// A line for each thing that would be done.
    summary: String,
    /// The same for afterwards, with the full names that only the desk has.
    done: Option<String>,
    readers: Vec<Name>,
}

/// Either this, or why not.
type Outcome<T> = Result<Result<T, String>, EarlyResponse>;

async fn preview(desk: &Desk, job: &DeskJob) -> Outcome<Preview> {
    match job {
        DeskJob::Instruct(steps) => preview_steps(desk, steps.clone()).await,
        DeskJob::Words(words) => {
            let (writer, organiser) = (&desk.app.writer, desk.me.id);
            let question = match writer.preview(organiser, words.clone()).await? {
                Ok(question) => question,
                Err(reason) => return Ok(Err(reason)),
            };
            let trial = writer
                .try_out(organiser, MemberRequest::Words(About::Club, words.clone()))
                .await?;
            let follows = trial
                .consequences
                .iter()
                .map(|own| text::consequence(desk.language.for_preview(), own));
            let lines: Vec<String> = [question].into_iter().chain(follows).collect();
            Ok(Ok(Preview {
                summary: lines.join("\n"),
                ..Preview::default()
            }))
        }
        DeskJob::Request(_) => Ok(Ok(Preview::default())),
    }
}

async fn preview_steps(desk: &Desk, steps: Vec<Step>) -> Outcome<Preview> {
    let (language, organiser) = (desk.language, desk.me.id);
    desk.look(move |exchange| {
        let (mut facts, mut reasons) = (Vec::new(), Vec::new());
        for Step { label, instruction } in steps {
            match dialogue::instruct(exchange, Some(organiser), &instruction)? {
                Ok(performed) => facts.extend(performed.facts),
                Err(refusal) => {
                    let reason = text::explain(language, exchange.tx().club(), &refusal, None);
                    reasons.push(text::paragraph([label, reason]));
                }
            }
        }
        if !reasons.is_empty() {
            return Ok(Err(reasons.join("\n")));
        }
        Ok(Ok(Preview {
            summary: text::facts(language.for_preview(), &facts),
            done: Some(text::facts(language, &facts)),
            readers: Vec::from_iter(exchange.readers()?),
        }))
    })
    .await
}

/// Says what was done.
async fn carry_out(posted: &Posted<Desk>, job: DeskJob) -> Outcome<String> {
    let (organiser, writer) = (posted.who.me.id, posted.writer());
    let reply = match job {
        DeskJob::Instruct(steps) => {
            let instructions = steps.into_iter().map(|step| step.instruction).collect();
            writer
                .administer(organiser, instructions, posted.once())
                .await?
        }
        DeskJob::Request(request) => writer.handle(*request).await,
        DeskJob::Words(words) => {
            let request = MemberRequest::Words(About::Club, words);
            return Ok(
                match posted.carry_out(organiser, request).await?.refusals.pop() {
                    None => Ok("That is done, and the member has been told.".to_owned()),
                    Some((_, reason)) => Err(reason),
                },
            );
        }
    };
    Ok(match reply {
        Reply::No(reason) => Err(reason),
        Reply::Done(done) => Ok(done.summary),
        _ => Ok("That is done.".to_owned()),
    })
}

pub async fn act(Path(name): Path<String>, posted: Posted<Desk>) -> Answered {
    let (desk, values) = (&posted.who, &posted.values);
    let action = actions::named(&name).ok_or_else(|| desk.not_found())?;
    if posted.is_revised() {
        return Ok(posted.hand_back(back(values), Vec::new()));
    }
    if posted
        .writer()
        .has_granted(desk.me.id, posted.once())
        .await?
    {
        return Ok(posted.conclude(
            back(values),
            vec![Flash::good(done_already(Language::ENGLISH))],
        ));
    }
    let context = DeskContext {
        club: desk.club(),
        today: desk.look(|exchange| Ok(exchange.tx().today())).await?,
    };
    let order = match tokio::task::block_in_place(|| (action.build)(values, context)) {
        Ok(order) => order,
        Err(problem) => return refuse(desk, action, values, problem.explain(desk.language)).await,
    };
    let preview = match preview(desk, &order.job).await? {
        Ok(preview) => preview,
        Err(reason) => return refuse(desk, action, values, reason).await,
    };
    // What is done is what was shown: an undo that was meant for one move must not take back a later one.
    if values.text("shown") != fingerprint(&preview.summary) {
        return ask(desk, action, values, order, &preview);
    }
    match carry_out(&posted, order.job).await? {
        Ok(done) => Ok(posted.conclude(
            back(values),
            vec![Flash::good(preview.done.unwrap_or(done))],
        )),
        Err(reason) => refuse(desk, action, values, reason).await,
    }
}

fn ask(
    desk: &Desk,
    action: &DeskAction,
    values: &Values,
    order: DeskOrder,
    preview: &Preview,
) -> Answered {
    let mut page = page(action.title).led_by(if values.has("shown") {
        "Things have changed since you were asked. Now this would be the outcome:"
    } else {
        "Nothing has been done yet. This would be the outcome:"
    });
    page.group("card", |card| {
        let lines = preview.summary.lines().filter(|line| !line.is_empty());
        for line in lines.map(str::to_owned).chain(order.notes) {
            card.text(line);
        }
        match preview.readers.len() {
            0 => card,
            1..=MOST_READERS_NAMED => {
                let names = text::and_list(desk.language, &preview.readers);
                card.note(format!("Mail goes to {names}."))
            }
            count => card.note(format!("Mail goes to {count} members.")),
        };
    });
    let form = action.confirmation(desk, values);
    page.form(form.hidden("shown", fingerprint(&preview.summary)));
    desk.show(page)
}

/// Shows the form again as it was filled in.
async fn refuse(desk: &Desk, action: &DeskAction, values: &Values, reason: String) -> Answered {
    let mut page = page(action.title);
    page.flashes.push(Flash::bad(reason));
    // A box that was not ticked sends nothing, and must not spring back to its default.
    let mut typed = Values::default().with("back", back(values));
    for field in (action.fields)(desk.club()) {
        typed = typed.with(&field.name, values.text(&field.name));
    }
    if action.has_boxes(desk) {
        page.form(action.form(desk, &typed, "Continue"));
        offer_names(desk, &mut page).await?;
    }
    page.links([Link::new("Go back", back(values))]);
    Ok((StatusCode::UNPROCESSABLE_ENTITY, desk.show(page)?).into_response())
}
