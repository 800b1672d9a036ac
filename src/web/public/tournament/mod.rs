//! The cup, the championship and the play-off: a knockout as a bracket, an all-play-all as a cross-table.

mod cross_table;
mod rounds;
mod summary;
mod viewer;

use self::cross_table::cross_table;
use self::rounds::{bracket, cards};
use crate::referee::TournamentView;
use crate::text;
use crate::text::say;
use crate::web::page::{Flash, Page, PagePart};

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
    if view.rounds.is_empty() {
        page.heading(say!(language, "page-tournament-entrants"))
            .push(PagePart::List(
                view.entrants
                    .iter()
                    .map(|entrant| entrant.name.to_string())
                    .collect(),
            ));
    } else if !view.format.has_table() {
        page.heading(say!(language, "page-tournament-draw"))
            .push(PagePart::Bracket(bracket(view, viewer)));
    } else {
        page.heading(say!(language, "page-tournament-table"))
            .table(cross_table(view, viewer), "");
        page.note(say!(language, "page-tournament-tie-break"));
        cards(&mut page, view, viewer);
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
