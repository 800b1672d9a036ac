//! In a rehearsal only: every member's inbox, replies in their name through the real mail path, and the clock.
//!
//! The inboxes are the Maildir that the daemon delivers to. They hold links to sign in, so they are open only
//! on the daemon's own machine, and to organisers.

use std::fs;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;

use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse};
use axum::routing::get;

use super::page::{Cell, Flash, Input, Link, Page, PagePart, PageTable};
use super::request::{Answered, App, EarlyResponse, Posted, Visitor};
use crate::club::{Member, Span};
use crate::config::Destination;
use crate::daemon::{Reply, Request};
use crate::dialogue::{Answer, Query};
use crate::mail::Received;
use crate::web::request::DESK_LANGUAGE;

/// An inbox lists this many mails at a time.
const AT_A_TIME: usize = 15;
/// Enough for the headers of any mail of ours.
const HEAD_BYTES: u64 = 4_096;
/// The page waits this long for the outbox, so that it can show what a step has caused.
const PATIENCE: Duration = Duration::from_secs(5);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/rehearsal", get(overview).post(advance))
        .route("/rehearsal/{member}", get(inbox).post(reply))
        .route("/rehearsal/{member}/{file}", get(mail))
}

fn check(visitor: &Visitor) -> Result<(), EarlyResponse> {
    let text =
        "The rehearsal's controls are for organisers, and for a browser on the server itself.";
    if visitor.may_rehearse() {
        Ok(())
    } else {
        Err(visitor.refuse(StatusCode::FORBIDDEN, "For organisers only", text))
    }
}

fn maildir(visitor: &Visitor) -> Option<PathBuf> {
    let Destination::Maildir(folder) = &visitor.app.writer.config.outbound.url else {
        return None;
    };
    Some(folder.join("new"))
}

/// The headers of every mail, the latest first, each with its file's name.
fn heads(visitor: &Visitor) -> Vec<(String, Received)> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let (entry, mut head) = (entry.ok()?, Vec::new());
        File::open(entry.path())
            .ok()?
            .take(HEAD_BYTES)
            .read_to_end(&mut head)
            .ok()?;
        head.truncate(head.windows(4).position(|bytes| bytes == b"\r\n\r\n")? + 4);
        Some((
            entry.file_name().into_string().ok()?,
            Received::parse(&head)?,
        ))
    };
    let entries = maildir(visitor).and_then(|folder| fs::read_dir(folder).ok());
    let mut heads: Vec<_> =
        tokio::task::block_in_place(|| entries.into_iter().flatten().filter_map(read).collect());
    heads.sort_by(|(a, _), (b, _)| b.cmp(a));
    heads
}

/// Members can share an address, so a mail is told by its key. A guardian's copy has none.
fn is_for(mail: &Received, member: &Member) -> bool {
    match mail.reader() {
        Some(id) => id == member.id,
        None => mail.to_name == member.name.as_str(),
    }
}

fn open(visitor: &Visitor, file: &str) -> Result<Received, EarlyResponse> {
    let is_name = file
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
    let raw = maildir(visitor)
        .filter(|_| is_name)
        .and_then(|folder| fs::read(folder.join(file)).ok());
    raw.and_then(|raw| Received::parse(&raw))
        .ok_or_else(|| visitor.not_found())
}

async fn start(visitor: &Visitor, title: String, back: &str) -> Result<Page, EarlyResponse> {
    check(visitor)?;
    let now = visitor.look(|exchange| Ok(exchange.tx().now())).await?;
    let mut page = Page::new(title).led_by(format!(
        "In this rehearsal it is {}. Time moves only when you move it.",
        visitor.time(now)
    ));
    let step = |(text, span)| {
        visitor
            .form("rehearsal", text)
            .hidden("span", span)
            .hidden("member", back)
            .quiet()
    };
    page.buttons(
        [
            ("An hour on", "1h"),
            ("A day on", "1d"),
            ("A week on", "7d"),
        ]
        .map(step),
    );
    if maildir(visitor).is_none() {
        page.callout(Flash::bad(
            "This rehearsal sends real mail, so there are no inboxes here. For those, set outbound.url to a Maildir.",
        ));
    }
    Ok(page)
}

async fn overview(visitor: Visitor) -> Answered {
    let mut page = start(&visitor, "Rehearsal".to_owned(), "").await?;
    let Answer::Members(members) = visitor.ask(Query::Members).await? else {
        return Err(visitor.not_found());
    };
    let heads = heads(&visitor);
    let row = |member: &Member| {
        let mut own = heads
            .iter()
            .map(|(_, mail)| mail)
            .filter(|mail| is_for(mail, member));
        let name = Cell::new(&member.name)
            .to(format!("rehearsal/{}", member.id))
            .detail(if member.organiser { "organiser" } else { "" });
        (
            "",
            vec![
                name,
                own.next()
                    .map(|mail| Cell::new(&mail.subject))
                    .unwrap_or_default(),
            ],
        )
    };
    page.heading("Inboxes").text("Open one to read that member's mail and reply as them. To see their game manager, reply “login” and follow the link.");
    page.table(
        PageTable::new("Inboxes", &[("Member", "name"), ("Latest mail", "wide")])
            .with(members.iter().map(row)),
        "There are no members yet.",
    );
    visitor.speaking(DESK_LANGUAGE).show(page)
}

async fn inbox(visitor: Visitor, Path(id): Path<u32>) -> Answered {
    check(&visitor)?;
    let Answer::Member { member, .. } = visitor.ask(Query::Member(id.to_string())).await? else {
        return Err(visitor.not_found());
    };
    let mut page = start(
        &visitor,
        format!("The inbox of {}", member.name),
        &id.to_string(),
    )
    .await?;
    let own: Vec<_> = heads(&visitor)
        .into_iter()
        .filter(|(_, mail)| is_for(mail, &member))
        .collect();
    let place = own
        .iter()
        .position(|(file, _)| file == visitor.query.text("mail"))
        .unwrap_or(0);
    let (chosen, first) = (own.get(place), place - place % AT_A_TIME);
    let address = |file: &str| format!("rehearsal/{id}?mail={file}");
    let page_from =
        |text, place: Option<usize>| Some(Link::new(text, address(&own.get(place?)?.0)));
    let row = |(file, mail): &(String, Received)| {
        let date = mail
            .date
            .map(|date| {
                visitor
                    .zone()
                    .local(date)
                    .format("%-d %b, %H:%M")
                    .to_string()
            })
            .unwrap_or_default();
        let class = if chosen.is_some_and(|(chosen, _)| chosen == file) {
            "own"
        } else {
            ""
        };
        (
            class,
            vec![Cell::new(&mail.subject).to(address(file)).detail(date)],
        )
    };
    page.group("columns uneven", |columns| {
        columns.group("column", |left| {
            if let Some((file, mail)) = chosen {
                let words = Input::Lines
                    .field("words", format!("Reply as {}", member.name))
                    .required();
                left.heading(&mail.subject).form(
                    visitor
                        .form(format!("rehearsal/{id}"), "Send the reply")
                        .hidden("mail", file)
                        .with([words]),
                );
                left.push(PagePart::Frame {
                    title: "The mail".to_owned(),
                    address: format!("rehearsal/{id}/{file}"),
                });
            }
        });
        columns.group("column", |right| {
            right.heading("Mail").table(
                PageTable::new("Mail, the latest first", &[("Subject", "wide")])
                    .with(own.iter().skip(first).take(AT_A_TIME).map(row)),
                "No mail has come yet.",
            );
            let links = [
                page_from("Newer mail", first.checked_sub(AT_A_TIME)),
                page_from("Older mail", Some(first + AT_A_TIME)),
                Some(Link::new("Other inboxes", "rehearsal")),
            ];
            right.links(links.into_iter().flatten());
        });
    });
    visitor.speaking(DESK_LANGUAGE).show(page)
}

async fn mail(visitor: Visitor, Path((_, file)): Path<(u32, String)>) -> Answered {
    check(&visitor)?;
    let html = open(&visitor, &file)?
        .html
        .replacen("<head>", "<head><base target=\"_top\">", 1);
    let policy =
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";
    Ok(([(header::CONTENT_SECURITY_POLICY, policy)], Html(html)).into_response())
}

/// Carries the request out, and goes on to an inbox once the mail that it caused is there.
async fn step(posted: &Posted<Visitor>, request: Request, member: Option<u32>) -> Answered {
    if let Reply::No(reason) = posted.writer().handle(request).await {
        return Err(posted.who.refuse(
            StatusCode::UNPROCESSABLE_ENTITY,
            "Nothing was done",
            &reason,
        ));
    }
    drop(tokio::time::timeout(PATIENCE, posted.writer().outbox_emptied()).await);
    let path = member.map_or("rehearsal".to_owned(), |id| format!("rehearsal/{id}"));
    Ok(posted.conclude(&path, Vec::new()))
}

async fn advance(posted: Posted<Visitor>) -> Answered {
    check(&posted.who)?;
    let span: Span = posted
        .values
        .parsed("span")
        .ok_or_else(|| posted.who.not_found())?;
    step(
        &posted,
        Request::Advance {
            span,
            is_outage: false,
        },
        posted.values.parsed("member"),
    )
    .await
}

async fn reply(Path(id): Path<u32>, posted: Posted<Visitor>) -> Answered {
    check(&posted.who)?;
    let reply = open(&posted.who, posted.values.text("mail"))?.reply(posted.values.text("words"));
    let reply = reply.map_err(|error| {
        posted.who.refuse(
            StatusCode::UNPROCESSABLE_ENTITY,
            "Nothing was done",
            error.to_string(),
        )
    })?;
    step(&posted, Request::ingest(&reply.formatted()), Some(id)).await
}
