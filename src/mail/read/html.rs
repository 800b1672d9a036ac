//! Turns HTML into the lines that its writer saw, with quotes marked by `>` as in plain text.
//!
//! It runs over tokens with a stack of open elements and builds no tree, so that its time is linear.

use std::collections::HashMap;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::Unreadable;
use crate::config::limits;
use crate::pattern::{Pattern, pattern};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Preformatted,
    /// History that ends with the element.
    Quote,
    /// Unseen, struck out, or a signature.
    Skipped,
    /// History that runs to the end of the mail.
    End,
}

const VOID: [&str; 13] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];
/// These are often left open, and have no end tag to wait for.
const SELF_ENDING: [&str; 6] = ["p", "li", "td", "tr", "dd", "dt"];
const BLOCKS: [&str; 20] = [
    "p",
    "div",
    "blockquote",
    "li",
    "ul",
    "ol",
    "tr",
    "table",
    "pre",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "dd",
    "dt",
    "section",
    "body",
];

pattern!(
    END = r"(?i)divRplyFwdMsg|appendonsend|stopSpelling|zwchr|OLK_SRC_BODY_SECTION|mail-editor-reference-message|OutlookMessageHeader|moz-forward-container"
);
pattern!(QUOTE = r"(?i)yahoo_quoted|protonmail_quote|zmail_extra|^quote$");
pattern!(SIGNATURE = r"(?i)gmail_signature|moz-signature|protonmail_signature|composer_signature|^(?:x_)*signature$");
pattern!(UNSEEN = r"(?i)display:\s*none|visibility:\s*hidden|line-through");

pattern!(
    /// The rule that Outlook draws above the history.
    OUTLOOK_BORDER = r"(?i)border-top:\s*solid\s+#(?:e1e1e1|b5c4df)"
);

/// What the open elements, all together, do to text.
#[derive(Clone, Copy, Default)]
struct Effect {
    quotes: usize,
    is_skipped: bool,
    is_preformatted: bool,
}

#[derive(Default)]
struct Writer {
    text: String,
    line: String,
    open: Vec<(String, Effect)>,
    /// Where in `open` each name stands, so that no end tag has to search.
    places: HashMap<String, Vec<usize>>,
}

pub(super) fn to_text(html: &str) -> Result<String, Unreadable> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut writer = Writer::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name).into_owned();
                let role = role(&name, &tag);
                if role == Role::End && writer.effect().quotes == 0 {
                    break;
                }
                writer.start(name, role)?;
            }
            Token::EndTag(tag) => writer.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => writer.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    writer.end_block();
    Ok(writer.text)
}

fn role(name: &str, tag: &StartTag<()>) -> Role {
    let attribute = |wanted: &str| tag.attributes.get(wanted.as_bytes()).map(|value| String::from_utf8_lossy(value));
    let is_marked =
        |marks: &Pattern| ["id", "class", "name"].into_iter().filter_map(attribute).any(|value| marks.is_match(&value));
    match name {
        _ if is_marked(&END) => Role::End,
        "div" if attribute("style").is_some_and(|style| OUTLOOK_BORDER.is_match(&style)) => Role::End,
        "blockquote" => Role::Quote,
        _ if attribute("type").is_some_and(|kind| kind == "cite") => Role::Quote,
        _ if attribute("hidden").is_some() => Role::Skipped,
        _ if is_marked(&QUOTE) => Role::Quote,
        "style" | "script" | "title" | "template" | "xml" | "s" | "strike" | "del" => Role::Skipped,
        _ if is_marked(&SIGNATURE) || attribute("style").is_some_and(|style| UNSEEN.is_match(&style)) => Role::Skipped,
        "pre" => Role::Preformatted,
        _ if attribute("style").is_some_and(|style| style.replace(' ', "").contains("white-space:pre")) => {
            Role::Preformatted
        }
        _ => Role::Plain,
    }
}

impl Writer {
    fn effect(&self) -> Effect {
        self.effect_of(self.open.len())
    }

    /// Of the outermost `count` elements.
    fn effect_of(&self, count: usize) -> Effect {
        self.open[..count].last().map(|&(_, effect)| effect).unwrap_or_default()
    }

    fn close_from(&mut self, at: usize) {
        for (name, _) in self.open.drain(at..) {
            self.places.get_mut(&name).and_then(Vec::pop);
        }
    }

    fn start(&mut self, name: String, role: Role) -> Result<(), Unreadable> {
        if name == "br" {
            self.end_line();
        } else if BLOCKS.contains(&name.as_str()) || role == Role::Quote {
            self.end_block();
        } else if name == "td" {
            self.write(" ");
        }
        if SELF_ENDING.contains(&name.as_str()) && self.open.last().is_some_and(|(open, _)| *open == name) {
            self.close_from(self.open.len() - 1);
        }
        if !VOID.contains(&name.as_str()) {
            let mut effect = self.effect();
            effect.quotes += usize::from(role == Role::Quote);
            effect.is_skipped |= role == Role::Skipped;
            effect.is_preformatted |= role == Role::Preformatted;
            self.places.entry(name.clone()).or_default().push(self.open.len());
            self.open.push((name, effect));
        }
        if self.open.len() > limits::HTML_DEPTH { Err(Unreadable::DeepHtml) } else { Ok(()) }
    }

    fn end(&mut self, name: &str) {
        let Some(&at) = self.places.get(name).and_then(|places| places.last()) else { return };
        let quotes = self.open[at].1.quotes;
        // A stray `</span>` or `</p>` inside a quote must not let the rest of the quote out.
        let leaves_quote = self.effect().quotes > quotes;
        if BLOCKS.contains(&name) || quotes > self.effect_of(at).quotes {
            self.end_block();
        }
        if !leaves_quote {
            self.close_from(at);
        }
    }

    fn write(&mut self, text: &str) {
        let Effect { is_skipped, is_preformatted, .. } = self.effect();
        if is_skipped {
            return;
        }
        for c in text.chars() {
            match c {
                '\n' if is_preformatted => self.end_line(),
                _ if c.is_ascii_whitespace() && (self.line.is_empty() || self.line.ends_with(' ')) => {}
                _ if c.is_ascii_whitespace() => self.line.push(' '),
                _ => self.line.push(c),
            }
        }
    }

    fn end_block(&mut self) {
        if !self.line.is_empty() {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        if self.effect().quotes > 0 {
            // What was quoted no longer matters, only that something was.
            self.text.push_str(if self.line.is_empty() { ">\n" } else { "> ...\n" });
        } else {
            self.text.extend([&self.line, "\n"]);
        }
        self.line.clear();
    }
}
