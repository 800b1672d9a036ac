//! What every POST passes before its handler runs: it must come from a page of ours, and it acts once.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use data_encoding::BASE64;
use subtle::ConstantTimeEq;

use super::client::header;
use super::cookies::Jar;
use super::response::{Answered, EarlyResponse, Undone};
use super::sendings::{Arrival, KeptAnswer, PageEdits, Turn};
use super::values::Values;
use super::visitor::Visitor;
use crate::daemon::visit::Stamp;
use crate::limits;
use crate::referee::Fault;
use crate::text::say;

/// What the guard hands on with the values of a form that has passed.
#[derive(Clone)]
pub(super) struct Passed {
    pub stamp: Arc<Stamp>,
    pub digest: u64,
    pub is_sent_anew: bool,
    pub changed_before: Vec<String>,
}

pub async fn guard_forms(visitor: Visitor, request: Request, next: Next) -> Answered {
    let (mut parts, body) = request.into_parts();
    parts.extensions.insert(visitor.clone());
    if parts.method != Method::POST {
        return Ok(next.run(Request::from_parts(parts, body)).await);
    }
    if !is_from_our_page(&parts.headers, &visitor.club().website) {
        return Err(stale(&visitor));
    }
    let values = read(&visitor, Request::from_parts(parts.clone(), body)).await?;
    let digest = values.digest(visitor.address());
    let page = PageEdits {
        id: Values::default()
            .with("once", values.text("once"))
            .digest(visitor.address()),
        changed: values.changed_names(),
    };
    let arrival =
        (visitor.app.sendings).arrive(sender(&visitor, &values), page, digest, Instant::now());
    let answer = match arrival {
        Arrival::Repeat(first) => first.answer().await.map(repeated),
        Arrival::First(turn) => {
            let passed = Passed {
                stamp: Arc::new(visitor.app.writer.stamp()),
                digest,
                is_sent_anew: turn.is_sent_anew,
                changed_before: turn.changed_before.clone(),
            };
            // A second tap makes the browser hang up on the first, which must still be seen through.
            let request = Request::from_parts(parts, Body::empty());
            let acting = tokio::spawn(act(visitor, turn, values, passed, request, next));
            acting.await.ok()
        }
    };
    let answer = answer.ok_or_else(|| Fault::Bug("a form's handler has panicked".to_owned()))?;
    Ok(answer.map(Body::from))
}

async fn act(
    visitor: Visitor,
    turn: Turn,
    values: Values,
    passed: Passed,
    mut request: Request,
    next: Next,
) -> KeptAnswer {
    let response = match check_token(&visitor, &values) {
        Ok(()) => {
            request.extensions_mut().insert((values, passed));
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    let (is_done, (parts, body)) = (is_done(&response), response.into_parts());
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let mut answer = KeptAnswer::from_parts(parts, body);
    if is_done && answer.status().is_redirection() && visitor.member.is_some() {
        Jar::of(&visitor.app).outdate_cached_pages(answer.headers_mut());
    }
    (visitor.app.sendings).settle(&turn, answer.clone(), is_done, Instant::now());
    answer
}

fn is_done<B>(response: &Response<B>) -> bool {
    let status = response.status();
    (status.is_success() || status.is_redirection())
        && response.extensions().get::<Undone>().is_none()
}

/// The first answer. If it leads to a page that says what was done, that page adds that it was done only once.
fn repeated(mut answer: KeptAnswer) -> KeptAnswer {
    let again = header(answer.headers(), "location")
        .filter(|to| is_done(&answer) && to.contains("?said="))
        .and_then(|to| HeaderValue::try_from(to.replacen("?said=", "?again&said=", 1)).ok());
    if let Some(again) = again {
        answer.headers_mut().insert(header::LOCATION, again);
    }
    answer
}

/// One browser. Those that have not signed in share a token, so each of their forms stands alone.
fn sender(visitor: &Visitor, values: &Values) -> u64 {
    let (token, mut hasher) = (values.text("token"), DefaultHasher::new());
    let is_shared = token == visitor.app.keyring.form_token("");
    (token, is_shared.then(|| values.text("once"))).hash(&mut hasher);
    hasher.finish()
}

/// Browsers say where a form came from. Other clients cannot be made to send one by another site.
fn is_from_our_page(headers: &HeaderMap, public_url: &str) -> bool {
    let is_ours = |origin: &str| {
        let host = origin.split_once("://").map(|(_, host)| host);
        host.is_some()
            && (host == header(headers, "host")
                || format!("{public_url}/").starts_with(&format!("{origin}/")))
    };
    match header(headers, "sec-fetch-site") {
        Some(relation) => ["same-origin", "none"].contains(&relation),
        None => header(headers, "origin").is_none_or(is_ours),
    }
}

fn check_token(visitor: &Visitor, values: &Values) -> Result<(), EarlyResponse> {
    let given = values.text("token");
    let is_given = |token: &str| bool::from(given.as_bytes().ct_eq(token.as_bytes()));
    if is_given(&visitor.form_token) || is_given(&visitor.link_token(visitor.address())) {
        Ok(())
    } else if visitor.member.is_none() && !given.is_empty() {
        Err(visitor.signed_out())
    } else {
        Err(stale(visitor))
    }
}

fn stale(visitor: &Visitor) -> EarlyResponse {
    let text = say!(visitor.language, "page-form-stale");
    visitor.nothing_done(StatusCode::FORBIDDEN, text)
}

async fn read(visitor: &Visitor, mut request: Request) -> Result<Values, EarlyResponse> {
    // An organiser's file comes back in base64 with the confirmation.
    let most = if visitor.is_organiser() {
        2 * limits::ROSTER_BYTES
    } else {
        limits::FORM_BYTES
    };
    DefaultBodyLimit::max(most).apply(&mut request);
    let kind = header(request.headers(), "content-type").unwrap_or_default();
    let values = if kind.starts_with("multipart/") {
        read_parts(request).await
    } else {
        let body = Bytes::from_request(request, &()).await;
        body.ok().map(|body| Values::parse(&body))
    };
    values.ok_or_else(|| {
        let text = say!(visitor.language, "page-form-too-large");
        visitor.nothing_done(StatusCode::BAD_REQUEST, text)
    })
}

async fn read_parts(request: Request) -> Option<Values> {
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    let mut values = Values::default();
    while let Some(field) = parts.next_field().await.ok()? {
        let (name, is_file) = (field.name()?.to_owned(), field.file_name().is_some());
        let bytes = field.bytes().await.ok()?;
        let value = if is_file {
            BASE64.encode(&bytes)
        } else {
            String::from_utf8_lossy(&bytes).into_owned()
        };
        values = values.with(name, value);
    }
    Some(values)
}
