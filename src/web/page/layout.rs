//! What surrounds every page: the club's name, the menus and the style sheet.

use askama::Template;

use super::cell::Link;
use super::parts::Page;
use crate::club::Club;
use crate::text::{Language, say};

pub const STYLE: &str = concat!(
    include_str!("../../../templates/web/style.css"),
    include_str!("../../../templates/web/tables.css"),
    include_str!("../../../templates/web/board.css"),
);

#[derive(Template)]
#[template(path = "web/layout.html")]
pub struct Layout<'a> {
    language: Language,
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
        language: Language,
        club: &'a Club,
        base: &'a str,
        page: &'a Page,
        path: &'a str,
        menu: [Vec<Link>; 2],
    ) -> Self {
        Self {
            language,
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
            style: Some(STYLE),
            is_bare,
            ..self
        }
    }

    fn skip_label(&self) -> String {
        say!(self.language, "page-skip")
    }

    fn club_menu_label(&self) -> String {
        say!(self.language, "page-menu-club")
    }

    fn own_menu_label(&self) -> String {
        say!(self.language, "page-menu-own")
    }

    fn tabs_label(&self) -> String {
        say!(self.language, "page-menu-section")
    }

    fn footer(&self) -> String {
        say!(self.language, "page-footer", club = self.club)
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
