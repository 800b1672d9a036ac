//! Signing in by a mailed link, and signing out.
//!
//! Mail scanners open every link, so opening one only shows a button.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::club::{Address, Purpose, Span};
use crate::config::limits;
use crate::mail::{Pass, PassToken};
use crate::text;
use crate::text::say;
use crate::web::page::{Flash, Input, Page};
use crate::web::request::{Answered, COOKIE, Counted, Posted, Signed, Visitor};

fn page(visitor: &Visitor, problem: Option<String>) -> Page {
    let language = visitor.language;
    let mut page =
        Page::new(say!(language, "page-login-title")).led_by(say!(language, "page-login-lead"));
    page.flashes.extend(problem.map(Flash::bad));
    let address = Input::Email
        .field("address", say!(language, "page-login-address"))
        .required();
    page.group("card narrow", |card| {
        card.form(
            visitor
                .form("login", say!(language, "page-login-send"))
                .with([address]),
        );
    });
    page.note(say!(language, "page-login-by-mail"));
    page
}

pub async fn ask(visitor: Visitor) -> Answered {
    let language = visitor.language;
    let undone = visitor
        .query
        .has("undone")
        .then(|| say!(language, "page-login-signed-out"));
    visitor.show(page(&visitor, undone))
}

/// The answer is the same for a member's address as for any other.
pub async fn send(posted: Posted<Visitor>) -> Answered {
    let language = posted.who.language;
    let visitor = &posted.who;
    let Some(address) = posted.values.parsed::<Address>("address") else {
        return Ok((
            StatusCode::UNPROCESSABLE_ENTITY,
            visitor.show(page(
                visitor,
                Some(say!(language, "page-login-bad-address")),
            ))?,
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
        let text = say!(language, "page-login-wait");
        return Err(visitor.refuse(
            StatusCode::TOO_MANY_REQUESTS,
            say!(language, "page-login-wait-title"),
            text,
        ));
    }
    posted.writer().mail_links(address);
    let mut page = Page::new(say!(language, "page-login-sent-title"));
    page.text(say!(
        language,
        "page-login-sent",
        span = text::span(language, Span::from(limits::LINK_LIFE))
    ));
    page.note(say!(language, "page-login-nothing-comes"));
    visitor.show(page)
}

fn spent(visitor: &Visitor) -> Answered {
    let language = visitor.language;
    let problem = say!(language, "page-login-link-spent");
    Ok((
        StatusCode::GONE,
        visitor.show(page(visitor, Some(problem)))?,
    )
        .into_response())
}

pub async fn open(visitor: Visitor, Path(token): Path<String>) -> Answered {
    let language = visitor.language;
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
    let mut page = Page::new(say!(
        language,
        "page-login-welcome",
        name = member.public_name()
    ));
    page.form(visitor.form(format!("login/{token}"), say!(language, "page-login-open")));
    page.note(say!(
        language,
        "page-login-stays",
        span = text::span(language, Span::from(limits::SIGNED_IN_FOR))
    ));
    visitor.show(page)
}

fn with_cookie(visitor: &Visitor, value: &str, seconds: u64, path: &str) -> Response {
    let secure = if visitor.club().website.starts_with("https:") {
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
