//! A browser with no script and no style: it follows redirects, keeps the cookie and fills in forms.

use std::collections::BTreeMap;

use regex::Regex;
use ureq::Agent;
use ureq::http::{HeaderMap, Response};

use crate::harness::assert_has;

pub struct Client {
    agent: Agent,
    base: String,
    pub cookie: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub action: String,
    pub is_post: bool,
    pub values: BTreeMap<String, String>,
}

impl Form {
    /// The same form, from the same showing of its page, with these values typed in.
    pub fn with(&self, values: &[(&str, &str)]) -> Self {
        let mut form = self.clone();
        let typed = values
            .iter()
            .map(|&(name, value)| (name.into(), value.into()));
        form.values.extend(typed);
        form
    }
}

pub fn agent() -> Agent {
    // A server that refuses a form unread closes the connection, perhaps just as it is used again.
    let config = Agent::config_builder().max_idle_connections(0);
    config
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None)
        .build()
        .into()
}

fn unescape(html: &str) -> String {
    let entities = [
        ("&#34;", "\""),
        ("&#39;", "'"),
        ("&#60;", "<"),
        ("&#62;", ">"),
        ("&#38;", "&"),
    ];
    entities
        .into_iter()
        .fold(html.to_owned(), |text, (entity, plain)| {
            text.replace(entity, plain)
        })
}

impl Client {
    pub fn new(base: String) -> Self {
        Self {
            agent: agent(),
            base,
            cookie: String::new(),
            status: 0,
            headers: HeaderMap::new(),
            body: String::new(),
        }
    }

    fn take(&mut self, mut response: Response<ureq::Body>, headers: &[(&str, &str)]) -> &mut Self {
        (self.status, self.headers) = (response.status().as_u16(), response.headers().clone());
        self.body = response.body_mut().read_to_string().unwrap();
        for line in self.headers.get_all("set-cookie") {
            let set = line.to_str().unwrap().split(';').next().unwrap();
            let name = &set[..=set.find('=').unwrap()];
            let others = self.cookie.split("; ").filter(|old| !old.starts_with(name));
            let all = others
                .chain([set])
                .filter(|one| !one.is_empty() && !one.ends_with('='));
            self.cookie = all.collect::<Vec<_>>().join("; ");
        }
        match self.header("location") {
            Some(path) => self.open_with(
                path.trim_start_matches('/').split('#').next().unwrap(),
                headers,
            ),
            None => self,
        }
    }

    pub fn header(&self, name: &str) -> Option<String> {
        Some(self.headers.get(name)?.to_str().unwrap().to_owned())
    }

    pub fn open(&mut self, path: &str) -> &mut Self {
        self.open_with(path, &[])
    }

    pub fn open_with(&mut self, path: &str, headers: &[(&str, &str)]) -> &mut Self {
        let request = self
            .agent
            .get(format!("{}{path}", self.base))
            .header("cookie", &self.cookie);
        self.take(
            headers
                .iter()
                .fold(request, |request, &(name, value)| {
                    request.header(name, value)
                })
                .call()
                .unwrap(),
            headers,
        )
    }

    pub fn post(&mut self, path: &str, headers: &[(&str, &str)], body: &str) -> &mut Self {
        let request = self
            .agent
            .post(format!("{}{path}", self.base))
            .header("cookie", &self.cookie);
        self.take(
            headers
                .iter()
                .fold(request, |request, &(name, value)| {
                    request.header(name, value)
                })
                .send(body)
                .unwrap(),
            &[],
        )
    }

    /// The first whose button, or whose fold's title, has this text.
    #[track_caller]
    pub fn form(&self, text: &str) -> Form {
        let find = |pattern: &str, html: &str| -> Vec<(String, String)> {
            let pattern = Regex::new(pattern).unwrap();
            pattern
                .captures_iter(html)
                .map(|found| (unescape(&found[1]), unescape(&found[2])))
                .collect()
        };
        let forms =
            Regex::new(r#"(?s)(?:<summary>([^<]*)</summary>)?<form action="([^"]*)"(.*?)<button[^>]*>([^<]*)<"#)
                .unwrap();
        let is_wanted = |found: &regex::Captures<'_>| {
            [1, 4].iter().any(|&at| {
                found
                    .get(at)
                    .is_some_and(|own| unescape(own.as_str()) == text)
            })
        };
        let found = forms
            .captures_iter(&self.body)
            .find(is_wanted)
            .unwrap_or_else(|| panic!("no form {text:?} in {}", self.text()));
        let mut values = find(
            r#"<select name="([^"]*)"[^>]*>\s*<option value="([^"]*)""#,
            &found[3],
        );
        values.extend(find(
            r#"<select name="([^"]*)".*?value="([^"]*)" selected"#,
            &found[3],
        ));
        values.extend(find(
            r#"<input type="(?:hidden|text|email|date|time|number)" name="([^"]*)" value="([^"]*)""#,
            &found[3],
        ));
        values.extend(find(r#"<textarea name="([^"]*)"[^>]*>([^<]*)"#, &found[3]));
        values.extend(find(r#"name="([^"]*)" value="(yes)" checked"#, &found[3]));
        Form {
            action: unescape(&found[2]),
            is_post: found[3].contains("method=\"post\""),
            values: values.into_iter().collect(),
        }
    }

    pub fn send(&mut self, form: &Form, headers: &[(&str, &str)]) -> &mut Self {
        let encoded = url::form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&form.values)
            .finish();
        if form.is_post {
            self.post(
                &form.action,
                &[
                    headers,
                    &[("content-type", "application/x-www-form-urlencoded")],
                ]
                .concat(),
                &encoded,
            )
        } else {
            self.open(&format!("{}?{encoded}", form.action))
        }
    }

    #[track_caller]
    pub fn press(&mut self, text: &str, values: &[(&str, &str)]) -> &mut Self {
        let form = self.form(text).with(values);
        self.send(&form, &[])
    }

    /// Presses “No, go back” beside the button with this text.
    #[track_caller]
    pub fn go_back(&mut self, yes: &str, values: &[(&str, &str)]) -> &mut Self {
        self.has("No, go back")
            .press(yes, &[values, &[("revise", "yes")]].concat())
    }

    #[track_caller]
    pub fn upload(&mut self, text: &str, file: &str, values: &[(&str, &str)]) -> &mut Self {
        let form = self.form(text).with(values);
        let part = |name: &str, more: &str, value: &str| {
            format!(
                "--x\r\nContent-Disposition: form-data; name=\"{name}\"{more}\r\n\r\n{value}\r\n"
            )
        };
        let parts: String = form
            .values
            .iter()
            .map(|(name, value)| part(name, "", value))
            .collect();
        let body = format!(
            "{parts}{}--x--\r\n",
            part("file", "; filename=\"file\"", file)
        );
        self.post(
            &form.action,
            &[("content-type", "multipart/form-data; boundary=x")],
            &body,
        )
    }

    /// The page's links, each with its text.
    pub fn links(&self) -> Vec<(String, String)> {
        let links = Regex::new(r#"<a [^>]*?href="([^"]*)"[^>]*>([^<]*)"#).unwrap();
        links
            .captures_iter(&self.body)
            .map(|found| {
                (
                    unescape(&found[1]).split('#').next().unwrap().to_owned(),
                    unescape(&found[2]),
                )
            })
            .collect()
    }

    #[track_caller]
    pub fn follow(&mut self, text: &str) -> &mut Self {
        let link = self
            .links()
            .into_iter()
            .find(|(_, own)| own == text)
            .unwrap_or_else(|| panic!("no link {text:?} in {}", self.text()));
        self.open(&link.0)
    }

    /// The page's text on one line, without its markup.
    pub fn text(&self) -> String {
        unescape(&Regex::new("<[^>]*>").unwrap().replace_all(&self.body, " "))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    pub fn has(&mut self, words: &str) -> &mut Self {
        assert_has(&self.text(), words);
        self
    }

    #[track_caller]
    pub fn is(&mut self, status: u16) -> &mut Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }
}
