//! Turns answers into values of the configuration.

use std::convert::Infallible;
use std::fmt::Display;

use anyhow::Result;

use crate::config::WebAddress;

pub fn quoted(text: impl Display) -> String {
    toml::Value::String(text.to_string()).to_string()
}

pub fn any_text(text: &str) -> Result<String, Infallible> {
    Ok(text.to_owned())
}

/// A server as a provider's help page gives it, as a URL. The port tells which kind of TLS it takes.
pub fn server_url(scheme: &str, text: &str) -> Result<String, &'static str> {
    if text.contains('@') {
        Err("give the server alone; the login is asked for separately")
    } else if text.contains("://") {
        Ok(text.to_owned())
    } else if [":25", ":143", ":587"]
        .iter()
        .any(|port| text.ends_with(port))
    {
        Ok(format!("{scheme}://{text}?tls=required"))
    } else {
        Ok(format!("{scheme}s://{text}"))
    }
}

pub fn web_url(text: &str) -> Result<Option<String>, &'static str> {
    let url = if text.contains("://") {
        text.to_owned()
    } else {
        format!("https://{text}")
    };
    if text.is_empty() {
        Ok(None)
    } else {
        WebAddress::try_from(url.clone()).map(|_| Some(url))
    }
}
