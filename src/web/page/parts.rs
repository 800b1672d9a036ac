//! What a page says, as parts that the templates lay out. Everything in a part is text, so that no name or
//! message can become markup.

use std::fmt::Display;

use askama::Template;

use super::board::{Board, MoveList};
use super::bracket::Bracket;
use super::cell::{Cell, Flash, Link};
use super::form::{Form, Input};
use super::graph::Graph;
use super::table::PageTable;

#[derive(Debug, Default)]
pub struct Page {
    pub title: String,
    pub lead: Option<String>,
    /// Its neighbours within one section of the site.
    pub tabs: Vec<Link>,
    pub flashes: Vec<Flash>,
    pub parts: PageParts,
}

#[derive(Debug, Default)]
pub struct PageParts(pub Vec<PagePart>);

#[derive(Debug, Template)]
#[template(path = "web/part.html")]
struct Shown<'a> {
    parts: &'a [PagePart],
}

#[derive(Debug)]
pub enum PagePart {
    Heading(String),
    Subheading(Cell),
    Line(Cell),
    Text(String),
    Note(String),
    Callout(Flash),
    List(Vec<String>),
    /// Something to copy, or somebody's own words.
    Verbatim(String),
    Links(Vec<Link>),
    Facts(Vec<(String, Cell)>),
    Table(PageTable),
    Form(Form),
    /// Closed until its title is pressed.
    Fold(String, PageParts),
    /// The class says how the parts within are laid out.
    Group(&'static str, PageParts),
    Board(Board),
    MoveList(MoveList),
    Bracket(Bracket),
    /// The names that the fields of this kind offer.
    Offered(Input, Vec<String>),
    /// Things to do, each with a link to where it is done.
    Agenda(Vec<(String, Link)>),
    Frame {
        title: String,
        address: String,
    },
    Graph(Graph),
}

impl Display for PageParts {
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
    type Target = PageParts;

    fn deref(&self) -> &PageParts {
        &self.parts
    }
}

impl std::ops::DerefMut for Page {
    fn deref_mut(&mut self) -> &mut PageParts {
        &mut self.parts
    }
}

impl PageParts {
    pub fn of(fill: impl FnOnce(&mut Self)) -> Self {
        let mut parts = Self::default();
        fill(&mut parts);
        parts
    }

    pub fn push(&mut self, part: PagePart) -> &mut Self {
        self.0.push(part);
        self
    }

    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(PagePart::Heading(text.into()))
    }

    pub fn subheading(&mut self, cell: impl Into<Cell>) -> &mut Self {
        self.push(PagePart::Subheading(cell.into()))
    }

    pub fn text(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(PagePart::Text(text.into()))
    }

    pub fn note(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(PagePart::Note(text.into()))
    }

    pub fn callout(&mut self, flash: Flash) -> &mut Self {
        self.push(PagePart::Callout(flash))
    }

    pub fn form(&mut self, form: Form) -> &mut Self {
        self.push(PagePart::Form(form))
    }

    pub fn links(&mut self, links: impl IntoIterator<Item = Link>) -> &mut Self {
        let links: Vec<Link> = links.into_iter().collect();
        if links.is_empty() {
            self
        } else {
            self.push(PagePart::Links(links))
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
        self.push(PagePart::Facts(
            facts
                .filter(|(_, value): &(String, Cell)| !value.text.is_empty())
                .collect(),
        ))
    }

    /// `otherwise` is said where it has no rows.
    pub fn table(&mut self, table: PageTable, otherwise: impl Into<String>) -> &mut Self {
        if table.rows.is_empty() {
            self.note(otherwise)
        } else {
            self.push(PagePart::Table(table))
        }
    }

    pub fn fold(&mut self, title: impl Into<String>, fill: impl FnOnce(&mut Self)) -> &mut Self {
        self.push(PagePart::Fold(title.into(), Self::of(fill)))
    }

    /// Left out if it stays empty.
    pub fn group(&mut self, class: &'static str, fill: impl FnOnce(&mut Self)) -> &mut Self {
        let parts = Self::of(fill);
        if parts.0.is_empty() {
            self
        } else {
            self.push(PagePart::Group(class, parts))
        }
    }

    pub fn buttons(&mut self, forms: impl IntoIterator<Item = Form>) -> &mut Self {
        self.group("buttons", |row| {
            row.0.extend(forms.into_iter().map(PagePart::Form))
        })
    }
}
