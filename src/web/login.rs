//! Signing in by a mailed link, signing out, and stopping the digest by its link.
//!
//! Mail scanners open every link, so opening one only shows a button.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::Answered;
use super::form::{Form, Input};
use super::limiter::Counted;
use super::page::{Flash, Page};
use super::posted::{Posted, pressed};
use super::visitor::{COOKIE, Failure, Signed, Visitor};
use crate::club::{Address, Member, Purpose, Span};
use crate::config::limits;
use crate::mail::write::phrase;
use crate::mail::{Pass, PassToken};
use crate::referee::{Action, CompetitionAction};

fn page(visitor: &Visitor, problem: Option<&str>) -> Page {
    let mut page = Page::new("Sign in")
        .led_by("There is no password. We mail you a link, and that opens your games.");
    page.flashes.extend(problem.map(Flash::bad));
    let address = Input::Email
        .field("address", "Your email address, as the club has it")
        .required();
    page.group("card narrow", |card| {
        card.form(visitor.form("login", "Send me a link").with([address]));
    });
    page.note("You can also reply “login” to any mail from the club.");
    page
}

pub async fn ask(visitor: Visitor) -> Answered {
    let undone = visitor
        .query
        .has("undone")
        .then_some("You had been signed out, so nothing was done. Please sign in and do it again.");
    visitor.show(page(&visitor, undone))
}

/// The answer is the same for a member's address as for any other.
pub async fn send(posted: Posted<Visitor>) -> Answered {
    let visitor = &posted.who;
    let Some(address) = posted.values.parsed::<Address>("address") else {
        return Ok((
            StatusCode::UNPROCESSABLE_ENTITY,
            visitor.show(page(visitor, Some("That is not an email address.")))?,
        )
            .into_response());
    };
    let admit = |what, most| {
        visitor
            .app
            .limiter
            .admit(what, 1, most, posted.writer().wall_clock())
    };
    if !admit(Counted::LinksBy(visitor.client), limits::LINKS_PER_CLIENT)
        || !admit(Counted::links_to(&address), limits::LINKS_PER_ADDRESS)
    {
        let text = "Several links have been asked for just now. Please look for them in your mail, or try again in an hour. You can also reply “login” to any mail from the club.";
        return Err(visitor.refuse(StatusCode::TOO_MANY_REQUESTS, "Please wait a while", text));
    }
    posted.writer().mail_links(address);
    let mut page = Page::new("Please look at your mail");
    page.text(format!(
        "If that is a member's address, a link is on its way. It works for {}.",
        phrase::span(Span::from(limits::LINK_LIFE))
    ));
    page.note(
        "If nothing comes, look in your Junk folder, or reply “login” to any mail from the club.",
    );
    visitor.show(page)
}

fn spent(visitor: &Visitor) -> Answered {
    let problem = "That link has been used, or is too old. Please ask for a new one.";
    Ok((
        StatusCode::GONE,
        visitor.show(page(visitor, Some(problem)))?,
    )
        .into_response())
}

pub async fn open(visitor: Visitor, Path(token): Path<String>) -> Answered {
    let Some(member) = visitor.app.writer.admit(Purpose::Login, &token).await? else {
        // People keep the mail, and use it as their bookmark.
        let is_own =
            PassToken::parse(&token).is_some_and(|token| Some(token.member) == visitor.id());
        return if is_own {
            Ok(visitor.redirect("me"))
        } else {
            spent(&visitor)
        };
    };
    let mut page = Page::new(format!("Welcome, {}", member.public_name()));
    page.form(visitor.form(format!("login/{token}"), "Open my games"));
    page.note(format!(
        "This browser then stays signed in for {}. On a computer that others use, sign out under “My data”.",
        phrase::span(Span::from(limits::SIGNED_IN_FOR))
    ));
    visitor.show(page)
}

fn with_cookie(visitor: &Visitor, value: &str, seconds: u64, path: &str) -> Response {
    let secure = if visitor.club().site.starts_with("https:") {
        "; Secure"
    } else {
        ""
    };
    let cookie = format!(
        "{COOKIE}={value}; Path={}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}",
        visitor.app.base
    );
    ([(header::SET_COOKIE, cookie)], visitor.redirect(path)).into_response()
}

pub async fn enter(Path(token): Path<String>, posted: Posted<Visitor>) -> Answered {
    let Some(member) = posted.writer().sign_in(&token).await? else {
        return open(posted.who, Path(token)).await;
    };
    let until = posted.writer().wall_clock() + Span::from(limits::SIGNED_IN_FOR);
    let cookie = posted
        .who
        .app
        .keyring
        .token(Pass::of(&member, Purpose::Session), Some(until));
    Ok(with_cookie(
        &posted.who,
        &cookie,
        limits::SIGNED_IN_FOR.as_secs(),
        "me",
    ))
}

pub async fn leave(posted: Posted<Signed>) -> Answered {
    posted.writer().sign_out(posted.who.me.id).await?;
    Ok(with_cookie(&posted.who, "", 0, ""))
}

async fn subscriber(visitor: &Visitor, token: &str) -> Result<Member, Failure> {
    let text = "This link no longer works. To stop the weekly digest, reply “digest off” to any mail from the club.";
    visitor
        .app
        .writer
        .admit(Purpose::Unsubscribe, token)
        .await?
        .ok_or_else(|| visitor.refuse(StatusCode::GONE, "Nothing was done", text))
}

pub async fn offer_unsubscribe(visitor: Visitor, Path(token): Path<String>) -> Answered {
    subscriber(&visitor, &token).await?;
    let mut page = Page::new("Stop the weekly digest?")
        .led_by("Mail about your own games and deadlines still comes.");
    page.form(Form::get(format!("unsubscribe/{token}"), "Stop the digest").post(""));
    visitor.show(page)
}

/// RFC 8058: a mail provider posts here with no page of ours before it, so the link is all the proof there is.
pub async fn unsubscribe(visitor: Visitor, Path(token): Path<String>) -> Answered {
    let member = subscriber(&visitor, &token).await?;
    let writer = &visitor.app.writer;
    if !member.preferences.no_digest {
        writer
            .grant(
                member.id,
                pressed(
                    Action::Competition(CompetitionAction::Digest(false)),
                    "digest off",
                ),
                None,
                &writer.stamp(),
            )
            .await?;
    }
    visitor.show(
        Page::new("The digest is stopped")
            .led_by("To get it again, reply “digest on” to any mail from the club."),
    )
}
