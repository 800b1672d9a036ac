//! Who is asking, and how a page is shown to them.

use std::fmt::Display;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use askama::Template;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::client::{client, header, is_local};
use super::cookies::{SESSION, cookie};
use super::language::preferred;
use super::menu::{Access, menu};
use super::response::{Answered, EarlyResponse, undone};
use super::state::App;
use super::values::Values;
use crate::chess::Letters;
use crate::club::{Club, Member, MemberId, Purpose, Time, Zone};
use crate::daemon::visit::done_already;
use crate::dialogue::{Answer, Query};
use crate::notice::Exchange;
use crate::referee::Fault;
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Flash, Form, Layout, Page};

#[derive(Clone)]
pub struct Visitor {
    pub app: App,
    club: Arc<Club>,
    pub member: Option<Member>,
    pub language: Language,
    pub query: Values,
    /// From the base, with its query.
    pub path: String,
    pub client: IpAddr,
    /// On the daemon's own machine, with no proxy between.
    pub is_local: bool,
    pub form_token: String,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = EarlyResponse;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, EarlyResponse> {
        if let Some(known) = parts.extensions.get::<Self>() {
            return Ok(known.clone());
        }
        let stranger = Self::stranger(parts, app)?;
        let pass = cookie(&parts.headers, SESSION).unwrap_or_default();
        Ok(match app.writer.admit(Purpose::Session, &pass).await? {
            None => stranger,
            Some(member) => Self {
                language: stranger.language_of(&member),
                member: Some(member),
                form_token: app.keyring.form_token(&pass),
                ..stranger
            },
        })
    }
}

impl AsRef<Visitor> for Visitor {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Visitor {
    /// Whatever their cookie says.
    pub fn stranger(parts: &Parts, app: &App) -> Result<Self, Fault> {
        let peer = parts
            .extensions
            .get::<ConnectInfo<SocketAddr>>()
            .ok_or_else(|| Fault::Bug("no peer".to_owned()))?
            .ip()
            .to_canonical();
        Ok(Self {
            app: app.clone(),
            club: app.club(),
            form_token: app.keyring.form_token(""),
            member: None,
            language: preferred(
                &app.club(),
                header(&parts.headers, "accept-language").unwrap_or_default(),
            ),
            query: Values::parse(parts.uri.query().unwrap_or_default().as_bytes()),
            path: parts
                .uri
                .path_and_query()
                .map_or("", |path| path.as_str())
                .trim_start_matches(['/', '\\'])
                .to_owned(),
            client: client(peer, &parts.headers),
            // Not every proxy says that it is one.
            is_local: !app.writer.config.web.has_url() && is_local(peer, &parts.headers),
        })
    }

    pub fn club(&self) -> &Club {
        &self.club
    }

    pub fn may_see_public_pages(&self) -> bool {
        self.member.is_some() || !self.app.writer.config.web.members_only
    }

    pub fn id(&self) -> Option<MemberId> {
        self.member.as_ref().map(|member| member.id)
    }

    pub fn is_organiser(&self) -> bool {
        self.member.as_ref().is_some_and(|member| member.organiser)
    }

    /// The path without its query.
    pub fn address(&self) -> &str {
        self.path.split('?').next().unwrap_or_default()
    }

    /// Whether a rehearsal's inboxes and clock are open to them.
    pub fn may_rehearse(&self) -> bool {
        self.is_local || self.is_organiser()
    }

    pub fn zone(&self) -> Zone {
        self.member
            .as_ref()
            .and_then(|member| member.preferences.zone)
            .unwrap_or(self.club().zone)
    }

    pub fn letters(&self) -> Letters {
        match &self.member {
            Some(member) => text::letters_of(self.club(), member.preferences),
            None => self.language.letters(),
        }
    }

    pub fn language_of(&self, member: &Member) -> Language {
        Language::of_member(self.club(), member.preferences).for_page()
    }

    /// For a page that has a member's link or password in place of their cookie, or that is only in English.
    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn time(&self, time: Time) -> String {
        let language = self.language;
        text::time(language, time, self.zone())
    }

    pub async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Exchange<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, EarlyResponse> {
        Ok(self.app.look(read).await?)
    }

    /// One of the command line's queries, so with juniors' surnames. A refusal means that there is no such page.
    pub async fn ask(&self, query: Query) -> Result<Answer, EarlyResponse> {
        self.look(move |exchange| crate::dialogue::query(exchange, &query))
            .await?
            .map_err(|_| self.not_found())
    }

    /// A form that posts to `action`, with this browser's token.
    pub fn form(&self, action: impl Into<String>, button: impl Into<String>) -> Form {
        let language = self.language;
        Form::get(language, action, button).post(&self.form_token)
    }

    /// One that posts back to a mailed link. The link is its proof, so it outlasts signing in or out.
    pub fn link_form(&self, button: impl Into<String>) -> Form {
        Form::get(self.language, self.address(), button).post(&self.link_token(self.address()))
    }

    pub(super) fn link_token(&self, address: &str) -> String {
        self.app.keyring.form_token(&format!("at {address}"))
    }

    /// Leads to the page for signing in, and from there back to this one.
    pub(super) fn sign_in_first(&self) -> EarlyResponse {
        self.redirect(&format!("login?{}", next_page(&self.path)))
            .into()
    }

    /// Somebody who has just pressed "Play" must not take the form that follows for success.
    pub(super) fn signed_out(&self) -> EarlyResponse {
        // The desk's forms go to addresses that have no page.
        let page = self.address().split("/do/").next().unwrap_or_default();
        let page = if page == "logout" { "" } else { page };
        undone(self.redirect(&format!("login?undone&{}", next_page(page)))).into()
    }

    pub fn redirect(&self, path: &str) -> Response {
        Redirect::to(&format!("{}{path}", self.app.base)).into_response()
    }

    pub fn show(&self, mut page: Page) -> Answered {
        let language = self.language;
        let sequel = self.id().zip(self.query.parsed("said"));
        if let Some(sequel) = sequel.and_then(|(id, number)| self.app.sequel(id, number)) {
            match &sequel.typed {
                Some(typed) => page.refill(typed, sequel.flashes),
                None => page.flashes.extend(sequel.flashes),
            }
        }
        if self.query.has("again") {
            page.flashes.push(Flash::good(done_already(language)));
        }
        let html = Html(
            Layout::of(
                language,
                self.club(),
                &self.app.base,
                &page,
                &self.path,
                menu(self.language, self.access()),
            )
            .render()?,
        );
        Ok(([("vary", "Accept-Language")], html).into_response())
    }

    fn access(&self) -> Access {
        Access {
            is_signed_in: self.member.is_some(),
            is_organiser: self.is_organiser(),
            is_club_public: !self.app.writer.config.web.members_only,
            has_rehearsal: self.app.is_rehearsal && self.may_rehearse(),
        }
    }

    pub fn refuse(
        &self,
        status: StatusCode,
        title: impl Display,
        text: impl Into<String>,
    ) -> EarlyResponse {
        let mut page = Page::new(title);
        page.text(text);
        self.show(page).map_or_else(
            |failure| failure,
            |response| (status, response).into_response().into(),
        )
    }

    pub fn nothing_done(&self, status: StatusCode, reason: impl Into<String>) -> EarlyResponse {
        self.refuse(
            status,
            say!(self.language, "page-nothing-done-title"),
            reason,
        )
    }

    pub fn not_found(&self) -> EarlyResponse {
        let language = self.language;
        self.refuse(
            StatusCode::NOT_FOUND,
            say!(language, "page-not-found-title"),
            say!(language, "page-not-found"),
        )
    }
}

fn next_page(path: &str) -> String {
    let mut query = url::form_urlencoded::Serializer::new(String::new());
    query.append_pair("next", path).finish()
}
