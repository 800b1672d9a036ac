//! The pages for requests that no handler has answered with a page of its own.

use std::time::Duration;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use super::request::{Answered, App, EarlyResponse, Visitor};
use crate::limits;
use crate::text::say;

/// The store may be what is at fault, so a page does not wait longer to learn whose menu it should have.
const PATIENCE: Duration = Duration::from_secs(1);

/// An address with a slash too many leads to the page that was meant.
pub async fn no_route(visitor: Visitor) -> Answered {
    let address = visitor.address();
    let meant = address.trim_end_matches('/');
    if meant == address {
        return Err(visitor.not_found());
    }
    let query = &visitor.path[address.len()..];
    Ok(visitor.redirect(&format!("{meant}{query}")))
}

/// Limits a request's time, and puts a page in place of any bare error, such as an extractor's.
pub async fn explain(State(app): State<App>, request: Request, next: Next) -> Answered {
    let (mut parts, body) = request.into_parts();
    let request = Request::from_parts(parts.clone(), body);
    let answered = timeout(limits::REQUEST_TIME, next.run(request)).await;
    let response = answered.unwrap_or_else(|_| StatusCode::GATEWAY_TIMEOUT.into_response());
    if !is_bare_error(&response) {
        return Ok(response);
    }
    let visitor = match timeout(PATIENCE, Visitor::from_request_parts(&mut parts, &app)).await {
        Ok(Ok(visitor)) => visitor,
        _ => Visitor::stranger(&parts, &app)?,
    };
    Err(page(&visitor, response.status()))
}

fn is_bare_error(response: &Response) -> bool {
    let (status, kind) = (
        response.status(),
        response.headers().get(header::CONTENT_TYPE),
    );
    (status.is_client_error() || status.is_server_error())
        && kind.is_none_or(|kind| kind.as_bytes().starts_with(b"text/plain"))
}

fn page(visitor: &Visitor, status: StatusCode) -> EarlyResponse {
    let language = visitor.language;
    match status {
        // All that an extractor can find wrong with an address is a part that names nothing.
        StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND => visitor.not_found(),
        StatusCode::METHOD_NOT_ALLOWED => {
            visitor.nothing_done(status, say!(language, "page-wrong-method"))
        }
        StatusCode::GATEWAY_TIMEOUT => visitor.refuse(
            status,
            say!(language, "page-too-slow-title"),
            say!(language, "page-too-slow"),
        ),
        _ if status.is_client_error() => {
            visitor.nothing_done(status, say!(language, "page-form-too-large"))
        }
        _ => visitor.refuse(
            status,
            say!(language, "page-fault-title"),
            say!(language, "page-fault"),
        ),
    }
}
