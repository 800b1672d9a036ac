//! The links at the top of every page.

use crate::text::{Language, say};
use crate::web::page::Link;

/// What is open to a visitor.
#[derive(Clone, Copy)]
pub struct Access {
    pub is_signed_in: bool,
    pub is_organiser: bool,
    pub is_club_public: bool,
    pub has_rehearsal: bool,
}

/// The public pages, and the visitor's own.
pub fn menu(language: Language, access: Access) -> [Vec<Link>; 2] {
    let is_open = access.is_signed_in || access.is_club_public;
    let public = [
        (say!(language, "page-menu-ladder"), "ladder"),
        (say!(language, "page-menu-competitions"), "competitions"),
        (say!(language, "page-menu-games"), "games"),
        (say!(language, "page-menu-rules"), "rules"),
    ];
    let own = [
        (
            access.is_signed_in,
            (say!(language, "page-menu-my-games"), "me"),
        ),
        (
            access.is_signed_in,
            (say!(language, "page-menu-my-data"), "me/data"),
        ),
        (
            access.is_organiser,
            (say!(language, "page-menu-desk"), "desk"),
        ),
        (
            !access.is_signed_in,
            (say!(language, "page-menu-sign-in"), "login"),
        ),
        (
            !access.is_signed_in,
            (say!(language, "page-menu-join"), "join"),
        ),
        (
            access.has_rehearsal,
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
