//! Who is asking, and how a page is shown to them.

use std::fmt::Display;
use std::net::{IpAddr, SocketAddr};
use std::sync::PoisonError;

use askama::Template;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use cookie::Cookie;

use super::client::{client, is_local};
use super::language::DEFAULT_LANGUAGE;
use super::response::{Answered, EarlyResponse};
use super::state::App;
use super::values::Values;
use crate::chess::Letters;
use crate::club::{Club, Member, MemberId, Purpose, Time, Zone};
use crate::dialogue::{Answer, Query};
use crate::notice::Exchange;
use crate::referee::Fault;
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Form, Layout, Link, Page};

pub const COOKIE: &str = "pawnpost";

pub struct Visitor {
    pub app: App,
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
        let cookies = parts
            .headers
            .get_all(header::COOKIE)
            .iter()
            .filter_map(|line| line.to_str().ok());
        let cookie = cookies
            .flat_map(Cookie::split_parse)
            .flatten()
            .find(|cookie| cookie.name() == COOKIE);
        let cookie = cookie.as_ref().map(Cookie::value);
        let member = app
            .writer
            .admit(Purpose::Session, cookie.unwrap_or_default())
            .await?;
        let peer = parts
            .extensions
            .get::<ConnectInfo<SocketAddr>>()
            .ok_or_else(|| Fault::Bug("no peer".to_owned()))?
            .ip()
            .to_canonical();
        Ok(Self {
            app: app.clone(),
            form_token: app
                .keyring
                .form_token(cookie.filter(|_| member.is_some()).unwrap_or_default()),
            member,
            language: DEFAULT_LANGUAGE,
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
}

impl AsRef<Visitor> for Visitor {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Visitor {
    pub fn club(&self) -> &Club {
        self.app.club()
    }

    pub fn may_see_public_pages(&self) -> bool {
        self.member.is_some() || !self.app.writer.config.web.members_only
    }

    pub fn id(&self) -> Option<MemberId> {
        self.member.as_ref().map(|member| member.id)
    }

    /// Whether a rehearsal's inboxes and clock are open to them.
    pub fn may_rehearse(&self) -> bool {
        self.is_local || self.member.as_ref().is_some_and(|member| member.organiser)
    }

    pub fn zone(&self) -> Zone {
        self.member
            .as_ref()
            .and_then(|member| member.preferences.zone)
            .unwrap_or(self.club().zone)
    }

    pub fn letters(&self) -> Letters {
        self.member
            .as_ref()
            .map(|member| member.preferences.letters)
            .unwrap_or_default()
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

    pub fn redirect(&self, path: &str) -> Response {
        Redirect::to(&format!("{}{path}", self.app.base)).into_response()
    }

    pub fn show(&self, mut page: Page) -> Answered {
        let language = self.language;
        let flashes = self
            .app
            .flashes
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let own = self
            .id()
            .and_then(|id| flashes.get(&id))
            .filter(|(number, _)| self.query.parsed("said") == Some(*number));
        page.flashes.extend(
            own.into_iter()
                .flat_map(|(_, flashes)| flashes.iter().cloned()),
        );
        drop(flashes);
        Ok(Html(
            Layout::of(
                language,
                self.club(),
                &self.app.base,
                &page,
                &self.path,
                self.menu(),
            )
            .render()?,
        )
        .into_response())
    }

    fn menu(&self) -> [Vec<Link>; 2] {
        let language = self.language;
        let is_open = self.member.is_some() || !self.app.writer.config.web.members_only;
        let public = [
            (say!(language, "page-menu-ladder"), "ladder"),
            (say!(language, "page-menu-competitions"), "competitions"),
            (say!(language, "page-menu-games"), "games"),
            (say!(language, "page-menu-rules"), "rules"),
        ];
        let own = [
            (
                self.member.is_some(),
                (say!(language, "page-menu-my-games"), "me"),
            ),
            (
                self.member.is_some(),
                (say!(language, "page-menu-my-data"), "me/data"),
            ),
            (
                self.member.as_ref().is_some_and(|member| member.organiser),
                (say!(language, "page-menu-desk"), "desk"),
            ),
            (
                self.member.is_none(),
                (say!(language, "page-menu-sign-in"), "login"),
            ),
            (
                self.app.is_rehearsal && self.may_rehearse(),
                (say!(language, "page-menu-rehearsal"), "rehearsal"),
            ),
        ];
        let link = |(text, href)| Link::new(text, href);
        [
            public.into_iter().filter(|_| is_open).map(link).collect(),
            own.into_iter()
                .filter(|&(is_shown, _)| is_shown)
                .map(|(_, own)| link(own))
                .collect(),
        ]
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

    pub fn not_found(&self) -> EarlyResponse {
        let language = self.language;
        self.refuse(
            StatusCode::NOT_FOUND,
            say!(language, "page-not-found-title"),
            say!(language, "page-not-found"),
        )
    }
}
