//! What a page says, as parts that the templates lay out. Everything in a part is text, so that no name or
//! message can become markup.

use std::fmt::Display;

use askama::Template;

use super::board::{Board, Score};
use super::form::Form;
use super::tournament::Bracket;
use crate::club::{Club, Date, MemberId};
use crate::referee::Person;

#[derive(Debug, Default)]
pub struct Page {
    pub title: String,
    pub lead: Option<String>,
    /// Its neighbours within one section of the site.
    pub tabs: Vec<Link>,
    pub flashes: Vec<Flash>,
    pub parts: Parts,
}

#[derive(Debug, Default)]
pub struct Parts(pub Vec<Part>);

#[derive(Debug, Template)]
#[template(path = "web/part.html")]
struct Shown<'a> {
    parts: &'a [Part],
}

#[derive(Debug)]
pub enum Part {
    Heading(String),
    Subheading(Cell),
    Text(String),
    Note(String),
    Callout(Flash),
    List(Vec<String>),
    /// Something to copy, or somebody's own words.
    Verbatim(String),
    Links(Vec<Link>),
    Facts(Vec<(String, Cell)>),
    Table(Table),
    Form(Form),
    /// Closed until its title is pressed.
    Fold(String, Parts),
    /// The class says how the parts within are laid out.
    Group(&'static str, Parts),
    Board(Board),
    Score(Score),
    Bracket(Bracket),
    /// The names that fields for a member offer.
    Members(Vec<String>),
    Frame {
        title: String,
        address: String,
    },
}

#[derive(Clone, Debug)]
pub struct Flash {
    pub is_bad: bool,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub text: String,
    pub href: String,
    pub class: &'static str,
}

#[derive(Clone, Debug, Default, Template)]
#[template(path = "web/cell.html")]
pub struct Cell {
    pub text: String,
    pub href: Option<String>,
    pub class: &'static str,
    /// What a screen reader says in place of the text.
    pub spoken: Option<String>,
    /// A smaller line under the text.
    pub detail: Option<String>,
}

#[derive(Debug)]
pub struct Table {
    /// For screen readers.
    pub caption: String,
    pub class: &'static str,
    /// A head's class is its whole column's.
    pub head: Vec<Cell>,
    /// Each with its class.
    pub rows: Vec<(&'static str, Vec<Cell>)>,
}

#[derive(Template)]
#[template(path = "web/layout.html")]
pub struct Layout<'a> {
    club: &'a str,
    base: &'a str,
    page: &'a Page,
    path: &'a str,
    /// The public pages, and the visitor's own.
    menu: [Vec<Link>; 2],
    /// For a page that is shown away from the daemon, the style sheet itself.
    style: Option<&'static str>,
    is_bare: bool,
}

impl<'a> Layout<'a> {
    pub fn of(
        club: &'a Club,
        base: &'a str,
        page: &'a Page,
        path: &'a str,
        menu: [Vec<Link>; 2],
    ) -> Self {
        Self {
            club: &club.name,
            base,
            page,
            path,
            menu,
            style: None,
            is_bare: false,
        }
    }

    /// Needs no other file. `is_bare` leaves out the club's heading too, for a frame in another site's page.
    pub fn standalone(self, is_bare: bool) -> Self {
        Self {
            style: Some(super::STYLE),
            is_bare,
            ..self
        }
    }

    /// Whether a link is the one that best describes this page, among `links`.
    fn is_current(&self, link: &Link, links: &[Link]) -> bool {
        let here = self.path.split('?').next().unwrap_or_default();
        let is_above = |link: &&Link| {
            here.strip_prefix(&link.href)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        links
            .iter()
            .filter(is_above)
            .max_by_key(|link| link.href.len())
            .is_some_and(|best| best.href == link.href)
    }
}

impl Display for Parts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Shown { parts: &self.0 }.fmt(f)
    }
}

impl Page {
    pub fn new(title: impl Display) -> Self {
        Self {
            title: title.to_string(),
            ..Self::default()
        }
    }

    pub fn led_by(self, lead: impl Into<String>) -> Self {
        Self {
            lead: Some(lead.into()),
            ..self
        }
    }
}

impl std::ops::Deref for Page {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.parts
    }
}

impl std::ops::DerefMut for Page {
    fn deref_mut(&mut self) -> &mut Parts {
        &mut self.parts
    }
}

impl Parts {
    pub fn of(fill: impl FnOnce(&mut Self)) -> Self {
        let mut parts = Self::default();
        fill(&mut parts);
        parts
    }

    pub fn push(&mut self, part: Part) -> &mut Self {
        self.0.push(part);
        self
    }

    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Part::Heading(text.into()))
    }

    pub fn subheading(&mut self, cell: impl Into<Cell>) -> &mut Self {
        self.push(Part::Subheading(cell.into()))
    }

    pub fn text(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Part::Text(text.into()))
    }

    pub fn note(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Part::Note(text.into()))
    }

    pub fn callout(&mut self, flash: Flash) -> &mut Self {
        self.push(Part::Callout(flash))
    }

    pub fn form(&mut self, form: Form) -> &mut Self {
        self.push(Part::Form(form))
    }

    pub fn links(&mut self, links: impl IntoIterator<Item = Link>) -> &mut Self {
        let links: Vec<Link> = links.into_iter().collect();
        if links.is_empty() {
            self
        } else {
            self.push(Part::Links(links))
        }
    }

    /// Those with no value are left out.
    pub fn facts(
        &mut self,
        facts: impl IntoIterator<Item = (impl Into<String>, impl Into<Cell>)>,
    ) -> &mut Self {
        let facts = facts
            .into_iter()
            .map(|(label, value)| (label.into(), value.into()));
        self.push(Part::Facts(
            facts
                .filter(|(_, value): &(String, Cell)| !value.text.is_empty())
                .collect(),
        ))
    }

    /// `otherwise` is said where it has no rows.
    pub fn table(&mut self, table: Table, otherwise: &str) -> &mut Self {
        if table.rows.is_empty() {
            self.note(otherwise)
        } else {
            self.push(Part::Table(table))
        }
    }

    pub fn fold(&mut self, title: impl Into<String>, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.push(Part::Fold(title.into(), Self::of(fill)))
    }

    /// Left out if it stays empty.
    pub fn group(&mut self, class: &'static str, fill: impl FnOnce(&mut Self)) -> &mut Self {
        let parts = Self::of(fill);
        if parts.0.is_empty() {
            self
        } else {
            self.push(Part::Group(class, parts))
        }
    }

    pub fn buttons(&mut self, forms: impl IntoIterator<Item = Form>) -> &mut Self {
        self.group("buttons", |row| {
            row.0.extend(forms.into_iter().map(Part::Form))
        })
    }
}

impl Flash {
    pub fn good(text: impl Into<String>) -> Self {
        Self {
            is_bad: false,
            text: text.into(),
        }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self {
            is_bad: true,
            text: text.into(),
        }
    }
}

impl Link {
    pub fn new(text: impl Display, href: impl Into<String>) -> Self {
        Self {
            text: text.to_string(),
            href: href.into(),
            class: "",
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl Cell {
    pub fn new(text: impl Display) -> Self {
        Self {
            text: text.to_string(),
            ..Self::default()
        }
    }

    pub fn date(date: Date) -> Self {
        Self::new(date.format("%-d %b %Y")).class("date")
    }

    pub fn to(self, href: impl Into<String>) -> Self {
        Self {
            href: Some(href.into()),
            ..self
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn spoken(self, words: impl Into<String>) -> Self {
        Self {
            spoken: Some(words.into()),
            ..self
        }
    }

    pub fn detail(self, words: impl Into<String>) -> Self {
        Self {
            detail: Some(words.into()).filter(|words| !words.is_empty()),
            ..self
        }
    }
}

impl Table {
    /// Each head is its text and its column's class.
    pub fn new(caption: impl Into<String>, head: &[(&str, &'static str)]) -> Self {
        let head = head
            .iter()
            .map(|&(text, class)| Cell::new(text).class(class))
            .collect();
        Self {
            caption: caption.into(),
            class: "",
            head,
            rows: Vec::new(),
        }
    }

    pub fn with(mut self, rows: impl IntoIterator<Item = (&'static str, Vec<Cell>)>) -> Self {
        self.rows.extend(rows);
        self
    }
}

/// The class of a row that is about the reader.
pub fn own_if<'a>(
    reader: Option<MemberId>,
    people: impl IntoIterator<Item = &'a Person>,
) -> &'static str {
    if people.into_iter().any(|person| Some(person.id) == reader) {
        "own"
    } else {
        ""
    }
}
