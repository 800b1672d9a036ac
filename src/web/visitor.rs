//! Who is asking, and what they may see.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::ops::Deref;
use std::sync::PoisonError;

use askama::Template;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use cookie::Cookie;

use super::form::{Form, Values};
use super::page::{Layout, Link, Page};
use super::{Answered, App};
use crate::chess::{BadPosition, Letters};
use crate::club::{Club, Member, MemberId, Purpose, Time, Zone};
use crate::referee::{Answer, Fault, Query, Session};
use crate::text::{self, Language};

pub const COOKIE: &str = "pawnpost";

/// An answer in place of the one that was asked for.
pub struct Failure(pub Box<Response>);

pub struct Visitor {
    pub(super) app: App,
    pub member: Option<Member>,
    pub query: Values,
    /// From the base, with its query.
    pub path: String,
    pub client: IpAddr,
    /// On the daemon's own machine, with no proxy between.
    pub is_local: bool,
    pub form_token: String,
}

/// A visitor who may see the public pages.
pub struct Reader(pub Visitor);

/// A visitor who has signed in.
pub struct Signed {
    visitor: Visitor,
    pub me: Member,
}

pub struct Organiser(pub Signed);

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        *self.0
    }
}

impl From<Response> for Failure {
    fn from(response: Response) -> Self {
        Self(Box::new(response))
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        tracing::error!(%fault, "a page could not be made");
        let status = if matches!(fault, Fault::Storage(_)) {
            StatusCode::SERVICE_UNAVAILABLE
        } else {
            StatusCode::INTERNAL_SERVER_ERROR
        };
        (status, "The club's server has a fault, and nothing was done. Please try again later, or send a mail.")
            .into_response()
            .into()
    }
}

impl From<BadPosition> for Failure {
    fn from(error: BadPosition) -> Self {
        Fault::from(error).into()
    }
}

impl From<askama::Error> for Failure {
    fn from(error: askama::Error) -> Self {
        Fault::Bug(error.to_string()).into()
    }
}

pub fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

/// A proxy is believed only if it is on this machine or its network, and then only for the entry that it added.
fn client(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let is_near = match peer {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    };
    let forwarded = header(headers, "x-forwarded-for")
        .and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
    match forwarded.filter(|_| is_near).unwrap_or(peer) {
        // One household has a whole /64.
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

fn is_local(peer: IpAddr, headers: &HeaderMap) -> bool {
    let host =
        header(headers, "host").and_then(|host| url::Url::parse(&format!("http://{host}")).ok());
    peer.is_loopback()
        && ["x-forwarded-for", "forwarded", "x-real-ip"]
            .iter()
            .all(|&name| !headers.contains_key(name))
        && host
            .as_ref()
            .and_then(url::Url::host_str)
            .is_some_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&host))
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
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

impl FromRequestParts<App> for Reader {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let visitor = Visitor::from_request_parts(parts, app).await?;
        if app.writer.config.web.members_only && visitor.member.is_none() {
            Err(visitor.redirect("login").into())
        } else {
            Ok(Self(visitor))
        }
    }
}

impl FromRequestParts<App> for Signed {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let visitor = Visitor::from_request_parts(parts, app).await?;
        // Somebody who has just pressed "Play" must not take the form that follows for success.
        let login = if parts.method.is_safe() {
            "login"
        } else {
            "login?undone"
        };
        match visitor.member.clone() {
            Some(me) => Ok(Self { visitor, me }),
            None => Err(visitor.redirect(login).into()),
        }
    }
}

impl FromRequestParts<App> for Organiser {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let signed = Signed::from_request_parts(parts, app).await?;
        if signed.me.organiser {
            Ok(Self(signed))
        } else {
            Err(signed.refuse(
                StatusCode::FORBIDDEN,
                "For organisers only",
                "This page is for the club's organisers.",
            ))
        }
    }
}

impl Deref for Signed {
    type Target = Visitor;

    fn deref(&self) -> &Visitor {
        &self.visitor
    }
}

impl AsRef<Visitor> for Visitor {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl AsRef<Visitor> for Signed {
    fn as_ref(&self) -> &Visitor {
        self
    }
}

impl AsRef<Visitor> for Organiser {
    fn as_ref(&self) -> &Visitor {
        &self.0
    }
}

impl Visitor {
    pub fn club(&self) -> &Club {
        self.app.club()
    }

    pub fn id(&self) -> Option<MemberId> {
        self.member.as_ref().map(|member| member.id)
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
        text::time(Language::ENGLISH, time, self.zone())
    }

    pub async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Session<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Failure> {
        Ok(self.app.look(read).await?)
    }

    /// One of the command line's queries, so with juniors' surnames. A refusal means that there is no such page.
    pub async fn ask(&self, query: Query) -> Result<Answer, Failure> {
        self.look(move |session| session.query(&query))
            .await?
            .map_err(|_| self.not_found())
    }

    /// A form that posts to `action`, with this browser's token.
    pub fn form(&self, action: impl Into<String>, button: impl Into<String>) -> Form {
        Form::get(action, button).post(&self.form_token)
    }

    pub fn redirect(&self, path: &str) -> Response {
        Redirect::to(&format!("{}{path}", self.app.base)).into_response()
    }

    pub fn show(&self, mut page: Page) -> Answered {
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
        Ok(
            Html(Layout::of(self.club(), &self.app.base, &page, &self.path, self.menu()).render()?)
                .into_response(),
        )
    }

    fn menu(&self) -> [Vec<Link>; 2] {
        let is_open = self.member.is_some() || !self.app.writer.config.web.members_only;
        let public = [
            ("Ladder", "ladder"),
            ("Competitions", "competitions"),
            ("Games", "games"),
            ("Rules", "rules"),
        ];
        let own = [
            (self.member.is_some(), ("My games", "me")),
            (self.member.is_some(), ("My data", "me/data")),
            (
                self.member.as_ref().is_some_and(|member| member.organiser),
                ("Desk", "desk"),
            ),
            (self.member.is_none(), ("Sign in", "login")),
            (
                self.app.is_rehearsal && super::rehearsal::is_open_to(self),
                ("Rehearsal", "rehearsal"),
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

    pub fn refuse(&self, status: StatusCode, title: &str, text: &str) -> Failure {
        let mut page = Page::new(title);
        page.text(text);
        self.show(page).map_or_else(
            |failure| failure,
            |response| (status, response).into_response().into(),
        )
    }

    pub fn not_found(&self) -> Failure {
        self.refuse(
            StatusCode::NOT_FOUND,
            "No such page",
            "There is nothing at this address.",
        )
    }
}
