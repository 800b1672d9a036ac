//! A tournament's page: a bracket, a cross-table, the boards of a match, or the standings of a Swiss.

mod boards;
mod cross_table;
mod rounds;
mod standings;
mod summary;
mod viewer;

use self::cross_table::cross_table;
use self::rounds::{bracket, cards};
use crate::chess::Letters;
use crate::club::Format;
use crate::referee::{EventTerms, TournamentView};
use crate::text;
use crate::text::say;
use crate::web::page::{Flash, Page, PagePart};

pub use self::boards::round;
pub use self::summary::{fixture, state, waiting};
pub use self::viewer::Viewer;

pub fn page(view: &TournamentView, viewer: Viewer) -> Page {
    let language = viewer.language;

    let mut page = Page::new(text::title(language, &view.title)).led_by(say!(
        language,
        "page-tournament-lead",
        format = view.format,
        play = view.play
    ));
    if let Some(year) = view.year {
        let ended = say!(language, "page-tournament-ended", year = year.to_string());
        page.lead = Some(text::paragraph(page.lead.take().into_iter().chain([ended])));
    }
    match text::outcome(language, view) {
        Some(outcome) => page.callout(Flash::good(outcome)),
        None => page.text(state(language, view)),
    };
    // A Swiss whose rounds have overtaken its end date gets a new one when the next is paired.
    let last_round = view.swiss.as_ref().and_then(|swiss| swiss.dates.last());
    let terms = EventTerms {
        ends: view.terms.ends.filter(|ends| Some(ends) >= last_round),
        ..view.terms.clone()
    };
    let terms = text::event_terms(language, viewer.rules, Letters::English, &terms);
    if view.rounds.is_empty() {
        page.0.extend(terms.into_iter().map(PagePart::Text));
        page.heading(say!(language, "page-tournament-entrants"))
            .push(PagePart::List(
                view.entrants
                    .iter()
                    .map(|entrant| entrant.name.to_string())
                    .collect(),
            ));
        return page;
    }
    match view.format {
        Format::Knockout => {
            page.heading(say!(language, "page-tournament-draw"))
                .push(PagePart::Bracket(bracket(view, viewer)));
        }
        Format::AllPlayAll => {
            table(&mut page, view, viewer);
            cards(&mut page, view, viewer);
        }
        Format::Section => {
            table(&mut page, view, viewer);
            boards::all_games(&mut page, view, viewer);
        }
        Format::TeamMatch => boards::all_games(&mut page, view, viewer),
        Format::Swiss => {
            table(&mut page, view, viewer);
            boards::swiss_rounds(&mut page, view, viewer);
        }
    }
    if !terms.is_empty() {
        page.heading(say!(language, "page-event-terms"))
            .0
            .extend(terms.into_iter().map(PagePart::Text));
    }
    if let Some(seed) = view.seed_of_draw() {
        page.note(say!(
            language,
            "page-tournament-seed",
            seed = seed.to_string()
        ));
    }
    page
}

fn table(page: &mut Page, view: &TournamentView, viewer: Viewer) {
    let language = viewer.language;
    page.heading(say!(language, "page-tournament-table"));
    match view.swiss {
        Some(_) => page
            .table(standings::standings(view, viewer), "")
            .note(say!(language, "page-standings-key")),
        None => page.table(cross_table(view, viewer), ""),
    };
    page.0
        .extend(text::tie_breaks(language, &view.terms.tie_breaks).map(PagePart::Note));
}
