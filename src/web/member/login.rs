//! Signing in by a mailed link, and signing out.
//!
//! Mail scanners open every link, so opening one only shows a button.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;

use crate::club::{Address, Purpose, Span};
use crate::limits;
use crate::mail::{Pass, PassToken};
use crate::text;
use crate::text::say;
use crate::web::page::{Flash, Input, Page};
use crate::web::request::{
    Answered, Counted, Jar, NEXT_PAGE, Posted, SESSION, Signed, Values, Visitor, cookie,
};

/// A path from our base, which can lead nowhere else and fits into a cookie.
fn own_page(path: &str) -> Option<&str> {
    let (address, query) = path.split_once('?').unwrap_or((path, ""));
    let is_plain = |text: &str, marks| {
        (text.chars()).all(|letter| letter.is_ascii_alphanumeric() || str::contains(marks, letter))
    };
    let is_name = |name: &str| !name.is_empty() && !name.starts_with('.') && is_plain(name, ".-");
    (address.split('/').all(is_name) && is_plain(query, "=&%+.-_")).then_some(path)
}

/// `given` may have an address that was typed, and the page that was asked for.
fn page(visitor: &Visitor, given: &Values, problem: Option<String>) -> Page {
    let language = visitor.language;
    let mut page =
        Page::new(say!(language, "page-login-title")).led_by(say!(language, "page-login-lead"));
    page.flashes.extend(problem.map(Flash::bad));
    let address = Input::Email
        .field("address", say!(language, "page-login-address"))
        .value(given.text("address"))
        .required();
    page.group("card narrow", |card| {
        card.form(
            visitor
                .form("login", say!(language, "page-login-send"))
                .hidden("next", own_page(given.text("next")).unwrap_or_default())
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
    visitor.show(page(&visitor, &visitor.query, undone))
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
                &posted.values,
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
    let (mut response, jar) = (visitor.show(page)?, Jar::of(&visitor.app));
    match own_page(posted.values.text("next")) {
        Some(next) => jar.set(response.headers_mut(), NEXT_PAGE, next, limits::LINK_LIFE),
        None => jar.remove(response.headers_mut(), NEXT_PAGE),
    }
    Ok(response)
}

fn spent(visitor: &Visitor) -> Answered {
    let language = visitor.language;
    let problem = say!(language, "page-login-link-spent");
    Ok((
        StatusCode::GONE,
        visitor.show(page(visitor, &Values::default(), Some(problem)))?,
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
    page.form(visitor.link_form(say!(language, "page-login-open")));
    page.note(say!(
        language,
        "page-login-stays",
        span = text::span(language, Span::from(limits::SIGNED_IN_FOR))
    ));
    visitor.show(page)
}

/// The link works once. A second tap on the same button is given the first one's answer, cookie and all.
pub async fn enter(
    Path(token): Path<String>,
    headers: HeaderMap,
    posted: Posted<Visitor>,
) -> Answered {
    let Some(member) = posted.writer().sign_in(&token).await? else {
        return open(posted.who, Path(token)).await;
    };
    let (app, life) = (&posted.who.app, limits::SIGNED_IN_FOR);
    let until = posted.writer().wall_clock() + Span::from(life);
    let pass = (app.keyring).token(Pass::of(&member, Purpose::Session), Some(until));
    let next = cookie(&headers, NEXT_PAGE).unwrap_or_default();
    let mut response = posted.who.redirect(own_page(&next).unwrap_or("me"));
    Jar::of(app).set(response.headers_mut(), SESSION, &pass, life);
    Jar::of(app).remove(response.headers_mut(), NEXT_PAGE);
    Ok(response)
}

pub async fn leave(posted: Posted<Signed>) -> Answered {
    posted.writer().sign_out(posted.who.me.id).await?;
    let mut response = posted.who.redirect("");
    Jar::of(&posted.who.app).remove(response.headers_mut(), SESSION);
    Ok(response)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_page_of_ours_is_returned_to() {
        for path in ["me/data", "games.pgn?player=1", "me/games/1?san=Nf3%2B"] {
            assert_eq!(own_page(path), Some(path));
        }
        for path in [
            "",
            "/evil.example",
            "//evil.example",
            "\\evil.example",
            "https://evil.example",
            "me/../../other",
            "me/%2e%2e/%2e%2e/other",
            "me?a; Domain=example",
        ] {
            assert_eq!(own_page(path), None, "{path}");
        }
    }
}
