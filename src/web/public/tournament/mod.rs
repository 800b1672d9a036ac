//! The cup, the championship and the play-off: a knockout as a bracket, an all-play-all as a cross-table.

mod cross_table;
mod rounds;
mod summary;
mod viewer;

use self::cross_table::cross_table;
use self::rounds::{bracket, round_name};
use crate::club::{Format, Play};
use crate::mail::write::outcome;
use crate::referee::TournamentView;
use crate::web::page::{Flash, Link, Page, PagePart};

pub use self::summary::{fixture, state, waiting};
pub use self::viewer::Viewer;

pub fn page(view: &TournamentView, viewer: Viewer) -> Page {
    let format = if view.format == Format::Knockout {
        "A knockout"
    } else {
        "An all-play-all"
    };
    let place = if view.play == Play::Board {
        "at the club"
    } else {
        "by email"
    };
    let mut page = Page::new(&view.name).led_by(format!("{format}, played {place}."));
    match outcome(view) {
        Some(outcome) => page.callout(Flash::good(outcome)),
        None => page.text(state(view)),
    };
    if view.rounds.is_empty() {
        page.heading("Entries").push(PagePart::List(
            view.entrants
                .iter()
                .map(|entrant| entrant.name.to_string())
                .collect(),
        ));
    } else if view.format == Format::Knockout {
        page.heading("The draw")
            .push(PagePart::Bracket(bracket(view, viewer)));
    } else {
        page.heading("The table")
            .table(cross_table(view, viewer), "");
        page.note("The tie-break is Sonneborn-Berger, and then the game between the tied players.")
            .heading("The rounds");
        page.group("cards", |cards| {
            for (name, matches) in &view.rounds {
                cards.group("card", |card| {
                    card.subheading(round_name(name, matches));
                    for own in matches {
                        let game = own.games.last().filter(|_| viewer.has_links);
                        match game {
                            Some(id) => card.links([Link::new(own, format!("games/{id}"))]),
                            None => card.text(own.to_string()),
                        };
                    }
                });
            }
        });
    }
    if let Some(seed) = view.seed {
        page.note(format!("Drawn by lot, with the seed {seed}."));
    }
    page
}
