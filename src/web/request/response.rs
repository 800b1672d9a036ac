//! What a handler gives back.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::chess::BadPosition;
use crate::referee::Fault;

pub type Answered = Result<Response, EarlyResponse>;

/// An answer in place of the one that was asked for.
pub struct EarlyResponse(pub Box<Response>);

/// Marks the answer to a form that did nothing, where its status does not say so.
#[derive(Clone, Copy)]
pub(super) struct Undone;

pub(super) fn undone(mut response: Response) -> Response {
    response.extensions_mut().insert(Undone);
    response
}

impl IntoResponse for EarlyResponse {
    fn into_response(self) -> Response {
        *self.0
    }
}

impl From<Response> for EarlyResponse {
    fn from(response: Response) -> Self {
        Self(Box::new(response))
    }
}

/// A bare status, which `mishap` makes a page of.
impl From<Fault> for EarlyResponse {
    fn from(fault: Fault) -> Self {
        tracing::error!(%fault, "a page could not be made");
        let status = if matches!(fault, Fault::Storage(_)) {
            StatusCode::SERVICE_UNAVAILABLE
        } else {
            StatusCode::INTERNAL_SERVER_ERROR
        };
        status.into_response().into()
    }
}

impl From<BadPosition> for EarlyResponse {
    fn from(error: BadPosition) -> Self {
        Fault::from(error).into()
    }
}

impl From<askama::Error> for EarlyResponse {
    fn from(error: askama::Error) -> Self {
        Fault::Bug(error.to_string()).into()
    }
}

/// A file for the browser to save.
pub fn download(kind: &'static str, name: &str, body: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind.to_owned()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        ),
    ];
    (headers, body).into_response()
}
