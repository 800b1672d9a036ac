//! A form that has been shown to come from one of our own pages, and the changes that it can ask for.

use std::sync::PoisonError;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Multipart, Request};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::Response;
use data_encoding::BASE64;
use subtle::ConstantTimeEq;

use super::access::Signed;
use super::client::header;
use super::response::{Answered, EarlyResponse};
use super::state::App;
use super::values::{BadForm, Values};
use super::visitor::Visitor;
use crate::club::MemberId;
use crate::daemon::Writer;
use crate::daemon::visit::{Feedback, MemberRequest, Stamp};
use crate::dialogue::{Command, Order, Words};
use crate::notice::About;
use crate::referee::Action;
use crate::text;
use crate::text::{Language, say};
use crate::web::page::Flash;

/// `Who` is the kind of visitor who may send it. A file is among the values, in base64.
pub struct Posted<Who> {
    pub who: Who,
    pub values: Values,
    stamp: Stamp,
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

async fn read(request: Request) -> Option<Values> {
    if !header(request.headers(), "content-type")?.starts_with("multipart/") {
        return Some(Values::parse(
            &Bytes::from_request(request, &()).await.ok()?,
        ));
    }
    let (mut parts, mut values) = (
        Multipart::from_request(request, &()).await.ok()?,
        Values::default(),
    );
    while let Some(field) = parts.next_field().await.ok()? {
        let (name, is_file) = (field.name()?.to_owned(), field.file_name().is_some());
        let bytes = field.bytes().await.ok()?;
        values = values.with(
            name,
            if is_file {
                BASE64.encode(&bytes)
            } else {
                String::from_utf8_lossy(&bytes).into_owned()
            },
        );
    }
    Some(values)
}

impl<Who> FromRequest<App> for Posted<Who>
where
    Who: FromRequestParts<App, Rejection = EarlyResponse> + AsRef<Visitor> + Send + Sync,
{
    type Rejection = EarlyResponse;

    async fn from_request(request: Request, app: &App) -> Result<Self, EarlyResponse> {
        let (mut parts, body) = request.into_parts();
        let who = Who::from_request_parts(&mut parts, app).await?;
        let language = who.as_ref().language;
        let refuse = |status, text| {
            who.as_ref()
                .refuse(status, say!(language, "page-nothing-done-title"), text)
        };
        let stale = || refuse(StatusCode::FORBIDDEN, say!(language, "page-form-stale"));
        if parts.method != Method::POST || !is_from_our_page(&parts.headers, &app.club().website) {
            return Err(stale());
        }
        let values = read(Request::from_parts(parts, body)).await;
        let values = values.ok_or_else(|| {
            refuse(
                StatusCode::BAD_REQUEST,
                say!(language, "page-form-too-large"),
            )
        })?;
        if values
            .text("token")
            .as_bytes()
            .ct_ne(who.as_ref().form_token.as_bytes())
            .into()
        {
            return Err(stale());
        }
        Ok(Self {
            who,
            values,
            stamp: app.writer.stamp(),
        })
    }
}

impl<Who: AsRef<Visitor>> Posted<Who> {
    pub fn writer(&self) -> &Writer {
        &self.who.as_ref().app.writer
    }

    /// Tells one filling of a form from another.
    pub fn once(&self) -> Option<u64> {
        self.values.parsed("once")
    }

    pub async fn carry_out(
        &self,
        member: MemberId,
        request: MemberRequest,
    ) -> Result<Feedback, EarlyResponse> {
        Ok(self
            .writer()
            .grant(member, request, self.once(), &self.stamp)
            .await?)
    }

    /// Sends the browser on to a page that begins with these words, so that reloading repeats nothing.
    pub fn conclude(&self, path: &str, flashes: Vec<Flash>) -> Response {
        let (visitor, number) = (self.who.as_ref(), rand::random());
        let mut all = visitor
            .app
            .flashes
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        all.extend(visitor.id().map(|id| (id, (number, flashes))));
        visitor.redirect(&format!("{path}?said={number}"))
    }
}

impl Posted<Signed> {
    /// Carries out what the form was read as, or says why it could not be read.
    pub async fn grant(&self, path: &str, request: Result<MemberRequest, BadForm>) -> Answered {
        let language = self.who.language;
        let undone = |reason| {
            Flash::bad(text::paragraph([
                say!(language, "page-nothing-done"),
                reason,
            ]))
        };
        let feedback = match request {
            Ok(request) => self.carry_out(self.who.me.id, request).await?,
            Err(problem) => return Ok(self.conclude(path, vec![undone(problem.explain(language))])),
        };
        let mut flashes: Vec<Flash> = feedback.news.into_iter().map(Flash::good).collect();
        for (_, reason) in feedback.refusals {
            flashes.push(if feedback.has_changed {
                Flash::bad(reason)
            } else {
                undone(reason)
            });
        }
        if flashes.is_empty() {
            flashes.push(Flash::good(say!(language, "page-done")));
        }
        Ok(self.conclude(path, flashes))
    }
}

/// `typed` is what the history records.
pub fn command(language: Language, about: About, command: Command, typed: &str) -> MemberRequest {
    MemberRequest::Words(
        about,
        Words::of_button(Order::plain(command, on_the_website(language, typed))),
    )
}

pub fn pressed(language: Language, action: Action, typed: &str) -> MemberRequest {
    MemberRequest::Button(action.into(), on_the_website(language, typed))
}

pub fn on_the_website(language: Language, typed: &str) -> String {
    say!(language, "page-typed-on-website", typed)
}
