//! Turns HTML into the lines that its writer saw, with quotes marked by `>` as in plain text.
//!
//! It runs over tokens with a stack of open elements and builds no tree, so that its time is linear.

use std::collections::{HashMap, HashSet};

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use regex::{Regex, regex};

use crate::dialogue::{LineKind, OwnLine};
use crate::limits;
use crate::notice::Unreadable;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Preformatted,
    /// History that ends with the element.
    Quote,
    Unseen,
    /// It holds rules of style, which can strike other elements out.
    Style,
    /// Struck out, or perhaps a quote.
    Suspect,
    Signature,
    /// History that runs to the end of the mail.
    End,
}

const VOID: [&str; 13] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
    "wbr",
];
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

/// What the open elements, all together, do to text.
#[derive(Clone, Copy, Default)]
struct Effect {
    quotes: usize,
    is_unseen: bool,
    is_style: bool,
    is_suspect: bool,
    is_signature: bool,
    is_preformatted: bool,
}

#[derive(Default)]
struct LineCollector {
    lines: Vec<OwnLine>,
    line: String,
    /// These two say whether any of the line that is being written is suspect, and whether any is no signature.
    has_suspect_words: bool,
    has_own_words: bool,
    struck_classes: HashSet<String>,
    open: Vec<(String, Effect)>,
    /// Where in `open` each name stands, so that no end tag has to search.
    places: HashMap<String, Vec<usize>>,
}

pub(super) fn to_lines(html: &str) -> Result<Vec<OwnLine>, Unreadable> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut writer = LineCollector::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name).into_owned();
                let role = role(&name, &tag, &writer.struck_classes);
                if role == Role::End && writer.effect().quotes == 0 {
                    writer.end_block();
                    writer.lines.push(OwnLine::new("> ...", LineKind::Plain));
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
    Ok(writer.lines)
}

fn role(name: &str, tag: &StartTag<()>, struck_classes: &HashSet<String>) -> Role {
    let attribute = |wanted: &str| {
        tag.attributes
            .get(wanted.as_bytes())
            .map(|value| String::from_utf8_lossy(value))
    };
    let is_marked = |marks: &Regex| {
        ["id", "class", "name"]
            .into_iter()
            .filter_map(attribute)
            .any(|value| marks.is_match(&value))
    };
    let has_style = |style: &Regex| attribute("style").is_some_and(|value| style.is_match(&value));
    let has_struck_class = || {
        attribute("class").is_some_and(|classes| {
            classes
                .split(' ')
                .any(|class| struck_classes.contains(class))
        })
    };
    let history = regex!(
        "(?i-u)divRplyFwdMsg|appendonsend|stopSpelling|zwchr|OLK_SRC_BODY_SECTION|mail-editor-reference-message|OutlookMessageHeader|moz-forward-container"
    );
    let signature = regex!(
        "(?i-u)gmail_signature|moz-signature|protonmail_signature|composer_signature|^(?:x_)*signature$"
    );
    match name {
        _ if is_marked(history) => Role::End,
        // The rule that Outlook draws above the history.
        "div" if has_style(regex!(r"(?i-u)border-top:\s*solid\s+#(?:e1e1e1|b5c4df)")) => Role::End,
        // Gmail's indent button makes one with no mark, so these words may be the writer's own.
        "blockquote"
            if tag.attributes.len() == 1
                && has_style(regex!(r"(?i-u)border:\s*(?:medium\s+)?none")) =>
        {
            Role::Suspect
        }
        "blockquote" => Role::Quote,
        _ if attribute("type").is_some_and(|kind| kind == "cite") => Role::Quote,
        _ if attribute("hidden").is_some() => Role::Unseen,
        _ if is_marked(regex!(
            "(?i-u)yahoo_quoted|protonmail_quote|zmail_extra|^quote$"
        )) =>
        {
            Role::Quote
        }
        "style" => Role::Style,
        "script" | "title" | "template" | "xml" => Role::Unseen,
        _ if has_style(regex!(r"(?i-u)display:\s*none|visibility:\s*hidden")) => Role::Unseen,
        "s" | "strike" | "del" => Role::Suspect,
        _ if has_style(regex!("(?i-u)line-through")) || has_struck_class() => Role::Suspect,
        _ if is_marked(signature) => Role::Signature,
        "pre" => Role::Preformatted,
        _ if attribute("style")
            .is_some_and(|style| style.replace(' ', "").contains("white-space:pre")) =>
        {
            Role::Preformatted
        }
        _ => Role::Plain,
    }
}

impl LineCollector {
    fn effect(&self) -> Effect {
        self.effect_of(self.open.len())
    }

    /// The effect that the outermost `count` elements have together.
    fn effect_of(&self, count: usize) -> Effect {
        self.open[..count]
            .last()
            .map(|&(_, effect)| effect)
            .unwrap_or_default()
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
        if SELF_ENDING.contains(&name.as_str())
            && self.open.last().is_some_and(|(open, _)| *open == name)
        {
            self.close_from(self.open.len() - 1);
        }
        if !VOID.contains(&name.as_str()) {
            let mut effect = self.effect();
            effect.quotes += usize::from(role == Role::Quote);
            effect.is_unseen |= role == Role::Unseen;
            effect.is_style |= role == Role::Style;
            effect.is_suspect |= role == Role::Suspect;
            effect.is_signature |= role == Role::Signature;
            effect.is_preformatted |= role == Role::Preformatted;
            self.places
                .entry(name.clone())
                .or_default()
                .push(self.open.len());
            self.open.push((name, effect));
        }
        if self.open.len() > limits::HTML_DEPTH {
            Err(Unreadable::DeepHtml)
        } else {
            Ok(())
        }
    }

    fn end(&mut self, name: &str) {
        let Some(&at) = self.places.get(name).and_then(|places| places.last()) else {
            return;
        };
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
        let Effect {
            is_unseen,
            is_style,
            is_suspect,
            is_signature,
            is_preformatted,
            ..
        } = self.effect();
        if is_style {
            return self.note_struck_classes(text);
        } else if is_unseen {
            return;
        }
        for c in text.chars() {
            match c {
                '\n' if is_preformatted => self.end_line(),
                _ if c.is_ascii_whitespace()
                    && (self.line.is_empty() || self.line.ends_with(' ')) => {}
                _ if c.is_ascii_whitespace() => self.line.push(' '),
                _ => {
                    self.has_suspect_words |= is_suspect;
                    self.has_own_words |= !is_signature;
                    self.line.push(c);
                }
            }
        }
    }

    fn note_struck_classes(&mut self, style: &str) {
        let rules = style.split('}').filter_map(|rule| rule.rsplit_once('{'));
        for (selectors, _) in
            rules.filter(|(_, declarations)| declarations.contains("line-through"))
        {
            let classes = regex!(r"(?-u)\.[\w-]+").find_iter(selectors);
            self.struck_classes
                .extend(classes.map(|class| class.as_str()[1..].to_owned()));
        }
    }

    fn end_block(&mut self) {
        if !self.line.is_empty() {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        let text = std::mem::take(&mut self.line);
        let line = if self.effect().quotes > 0 {
            // What was quoted no longer matters, only that something was.
            OwnLine::new(if text.is_empty() { ">" } else { "> ..." }, LineKind::Plain)
        } else if self.has_suspect_words {
            OwnLine::new(text, LineKind::Suspect)
        } else {
            OwnLine::new(
                text,
                if self.has_own_words {
                    LineKind::Plain
                } else {
                    LineKind::Aside
                },
            )
        };
        // One more than is ever read shows that there was more.
        if self.lines.len() <= limits::TEXT_LINES {
            self.lines.push(line);
        }
        (self.has_suspect_words, self.has_own_words) = (false, false);
    }
}
