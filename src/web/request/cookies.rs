//! The cookies that the pages set.

use std::time::Duration;

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::Cookie;

use super::state::WebState;

/// The pass of a member who has signed in.
pub const SESSION: &str = "pawnpost";
/// The page to open once they have.
pub const NEXT_PAGE: &str = "pawnpost-next";
/// Never read: it is there to be changed.
const LAST_FORM: &str = "pawnpost-form";

pub fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter();
    lines
        .filter_map(|line| line.to_str().ok())
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|cookie| cookie.name() == name)
        .map(|cookie| cookie.value().to_owned())
}

pub struct Jar<'a> {
    path: &'a str,
    is_secure: bool,
}

impl<'a> Jar<'a> {
    pub fn of(app: &'a WebState) -> Self {
        Self {
            path: &app.base,
            is_secure: app.club().website.starts_with("https:"),
        }
    }

    pub fn set(&self, headers: &mut HeaderMap, name: &str, value: &str, life: Duration) {
        let (path, seconds) = (self.path, life.as_secs());
        let secure = if self.is_secure { "; Secure" } else { "" };
        let line = format!(
            "{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"
        );
        if let Ok(line) = HeaderValue::try_from(line) {
            headers.append(header::SET_COOKIE, line);
        }
    }

    pub fn remove(&self, headers: &mut HeaderMap, name: &str) {
        self.set(headers, name, "", Duration::ZERO);
    }

    /// Chromium's Back shows a page as it was left, in spite of `no-store`, unless a cookie has changed since.
    pub fn outdate_cached_pages(&self, headers: &mut HeaderMap) {
        let value = rand::random::<u32>().to_string();
        self.set(headers, LAST_FORM, &value, Duration::from_hours(1));
    }
}
