//! A form that has passed the guard, the changes that it can ask for, and the page that follows it.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::response::Response;

use super::access::Signed;
use super::guard::Passed;
use super::response::{Answered, EarlyResponse, undone};
use super::state::{App, Sequel};
use super::values::{BadForm, Values};
use super::visitor::Visitor;
use crate::club::MemberId;
use crate::daemon::Writer;
use crate::daemon::grant::{Feedback, MemberRequest};
use crate::dialogue::{Command, Order, Words};
use crate::notice::About;
use crate::referee::{Action, Fault};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Flash, Typed};

/// `Who` is the kind of visitor who may send it. A file is among the values, in base64.
pub struct Posted<Who> {
    pub who: Who,
    pub values: Values,
    passed: Passed,
}

impl<Who> FromRequest<App> for Posted<Who>
where
    Who: FromRequestParts<App, Rejection = EarlyResponse> + Send + Sync,
{
    type Rejection = EarlyResponse;

    async fn from_request(request: Request, app: &App) -> Result<Self, EarlyResponse> {
        let (mut parts, _) = request.into_parts();
        let passed = parts.extensions.remove::<(Values, Passed)>();
        let (values, passed) =
            passed.ok_or_else(|| Fault::Bug("a form has no guard".to_owned()))?;
        Ok(Self {
            who: Who::from_request_parts(&mut parts, app).await?,
            values,
            passed,
        })
    }
}

impl<Who: AsRef<Visitor>> Posted<Who> {
    pub fn writer(&self) -> &Writer {
        &self.who.as_ref().app.writer
    }

    /// Tells this form with these values from any other, for the store to remember beyond a restart.
    pub fn once(&self) -> Option<u64> {
        self.values.has("once").then_some(self.passed.digest)
    }

    /// Whether a box is to be acted on. Somebody who has gone back to a page may have put one as it was.
    pub fn is_meant(&self, name: &str) -> bool {
        self.values.is_changed(name) || self.passed.changed_before.iter().any(|own| own == name)
    }

    /// Whether it is the “Yes” of a page that asked first.
    pub fn is_confirmed(&self) -> bool {
        self.values.is_ticked("confirmed")
    }

    /// Whether it is that page's “No, go back”.
    pub fn is_revised(&self) -> bool {
        self.values.is_ticked("revise")
    }

    pub async fn carry_out(
        &self,
        member: MemberId,
        request: MemberRequest,
    ) -> Result<Feedback, EarlyResponse> {
        // Who sends A, then B, then A wants A. But a “Yes” answers its question only once.
        let is_meant_again = self.passed.is_sent_anew && !self.is_confirmed();
        let once = self.once().filter(|_| !is_meant_again);
        let stamp = &self.passed.stamp;
        Ok(self.writer().grant(member, request, once, stamp).await?)
    }

    /// Sends the browser on to a page that begins with these words, so that reloading repeats nothing.
    pub fn conclude(&self, path: &str, flashes: Vec<Flash>) -> Response {
        self.lead_to(path, flashes, None)
    }

    /// Nothing was done. The form on that page is shown again as it was filled in, under these words.
    pub fn hand_back(&self, path: &str, flashes: Vec<Flash>) -> Response {
        undone(self.lead_to(path, flashes, Some(self.typed())))
    }

    fn typed(&self) -> Typed {
        self.values.typed_for(self.who.as_ref().address())
    }

    fn lead_to(&self, path: &str, flashes: Vec<Flash>, typed: Option<Typed>) -> Response {
        let (visitor, number) = (self.who.as_ref(), rand::random());
        let place = if typed.is_some() { "#typed" } else { "" };
        if let Some(member) = visitor.id() {
            let sequel = Sequel {
                number,
                flashes,
                typed,
            };
            visitor.app.keep_sequel(member, sequel);
        }
        visitor.redirect(&format!("{path}?said={number}{place}"))
    }
}

impl Posted<Signed> {
    /// Carries out what the form was read as, or says why it could not be read.
    pub async fn grant(&self, path: &str, request: Result<MemberRequest, BadForm>) -> Answered {
        if self.is_revised() {
            return Ok(self.hand_back(path, Vec::new()));
        }
        let language = self.who.language;
        let feedback = match request {
            Ok(request) => self.carry_out(self.who.me.id, request).await?,
            Err(problem) => return Ok(self.refuse(path, [problem.explain(language)])),
        };
        let is_whole = feedback.refusals.is_empty();
        let reasons = feedback.refusals.into_iter().map(|(_, reason)| reason);
        if !is_whole && !feedback.has_changed {
            return Ok(self.refuse(path, reasons));
        }
        let news = feedback.news.into_iter().map(Flash::good);
        let mut flashes: Vec<Flash> = news.chain(reasons.map(Flash::bad)).collect();
        if flashes.is_empty() {
            flashes.push(Flash::good(say!(language, "page-done")));
        }
        Ok(self.lead_to(path, flashes, (!is_whole).then(|| self.typed())))
    }

    pub(super) fn refuse(&self, path: &str, reasons: impl IntoIterator<Item = String>) -> Response {
        let first = say!(self.who.language, "page-nothing-done");
        let text = text::paragraph([first].into_iter().chain(reasons));
        self.hand_back(path, vec![Flash::bad(text)])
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
