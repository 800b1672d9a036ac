//! Trying an action out, showing what it would do, and doing it once the organiser agrees.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;

use super::access::Desk;
use super::action::{DeskContext, DeskJob, back};
use super::actions;
use super::page::{member_names, page};
use crate::daemon::Reply;
use crate::daemon::visit::{MemberRequest, done_already};
use crate::dialogue;
use crate::notice::About;
use crate::text;
use crate::web::page::{Flash, Link, PagePart};
use crate::web::request::{Answered, EarlyResponse, Posted, Values};

fn lines(text: &str) -> impl Iterator<Item = String> {
    text.lines()
        .filter(|line| !line.is_empty())
        .map(str::to_owned)
}

/// What the order would do, in words.
async fn preview(desk: &Desk, job: &DeskJob) -> Result<Result<String, String>, EarlyResponse> {
    let language = desk.language;
    Ok(match job {
        DeskJob::Admin(admin) => {
            let admin = admin.clone();
            let outcome = desk
                .look(move |exchange| dialogue::instruct(exchange, None, &admin))
                .await?;
            outcome
                .map(|performed| text::facts(language, &performed.facts))
                .map_err(|refusal| text::explain(language, desk.club(), &refusal, None))
        }
        DeskJob::Words(words) => desk.app.writer.preview(desk.me.id, words.clone()).await?,
        DeskJob::Request(_) => Ok(String::new()),
    })
}

/// What was done, or why nothing was.
async fn carry_out(
    posted: &Posted<Desk>,
    job: DeskJob,
) -> Result<Result<String, String>, EarlyResponse> {
    let organiser = posted.who.me.id;
    let reply = match job {
        DeskJob::Admin(admin) => {
            posted
                .writer()
                .administer(organiser, admin, posted.once())
                .await?
        }
        DeskJob::Request(request) => posted.writer().handle(request).await,
        DeskJob::Words(words) => {
            let refusal = posted
                .carry_out(organiser, MemberRequest::Words(About::Club, words))
                .await?
                .refusals
                .pop();
            return Ok(refusal.map_or(
                Ok("That is done, and the member has been told.".to_owned()),
                |(_, reason)| Err(reason),
            ));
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
    let language = desk.language;
    let action = actions::named(&name).ok_or_else(|| desk.not_found())?;
    if posted
        .writer()
        .has_granted(desk.me.id, posted.once())
        .await?
    {
        return Ok(posted.conclude(back(values), vec![Flash::good(done_already())]));
    }
    let today = desk
        .club()
        .zone
        .date(desk.look(|exchange| Ok(exchange.tx().now())).await?);
    let mut page = page(action.title);
    let tried = match tokio::task::block_in_place(|| {
        (action.build)(
            values,
            DeskContext {
                club: desk.club(),
                today,
            },
        )
    }) {
        Ok(order) => preview(desk, &order.job)
            .await?
            .map(|summary| (order, summary)),
        Err(problem) => Err(problem.explain(language)),
    };
    let problem = match tried {
        // What is done is what was shown: an undo that was meant for one move must not take back a later one.
        Ok((order, summary))
            if values.has("shown") && values.text("shown") == fingerprint(&summary) =>
        {
            match carry_out(&posted, order.job).await? {
                Ok(done) => return Ok(posted.conclude(back(values), vec![Flash::good(done)])),
                Err(reason) => reason,
            }
        }
        Ok((order, summary)) => {
            let lead = if values.has("shown") {
                "Things have changed since you were asked. Now this would be the outcome:"
            } else {
                "Nothing has been done yet. This would be the outcome:"
            };
            page = page.led_by(lead);
            page.group("card", |card| {
                card.0
                    .extend(lines(&summary).chain(order.notes).map(PagePart::Text))
            });
            page.group("buttons", |row| {
                row.form(
                    action
                        .confirmation(desk, values)
                        .hidden("shown", fingerprint(&summary)),
                );
                row.links([Link::new("No, go back", back(values)).class("button quiet")]);
            });
            return desk.show(page);
        }
        Err(problem) => problem,
    };
    page.flashes.push(Flash::bad(problem));
    // A box that was not ticked sends nothing, and must not spring back to its default.
    let typed = (action.fields)(desk.club())
        .iter()
        .fold(Values::default(), |typed, field| {
            typed.with(field.name, values.text(field.name))
        });
    page.form(action.form(desk, &typed.with("back", back(values)), "Continue"))
        .push(member_names(desk).await?);
    page.links([Link::new("Go back", back(values))]);
    Ok((StatusCode::UNPROCESSABLE_ENTITY, desk.show(page)?).into_response())
}

fn fingerprint(summary: &str) -> String {
    use sha2::Digest;
    data_encoding::HEXLOWER.encode(&sha2::Sha256::digest(summary)[..8])
}
