//! Games as a list of boards, White first: those of a section, of a match, or of a round of a Swiss.

use super::viewer::Viewer;
use crate::chess::Side;
use crate::club::{Play, RoundName};
use crate::referee::{MatchView, Person, TournamentView};
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, Link, PageParts, PageTable, own_if};

/// A round of a Swiss, counted from 0.
pub fn round(view: &TournamentView, round: usize, viewer: Viewer) -> Option<(String, PageTable)> {
    let (language, (name, matches)) = (viewer.language, view.rounds.get(round)?);
    let date = text::date(language, *view.swiss.as_ref()?.dates.get(round)?);
    let heading = match view.play {
        Play::Board => say!(language, "progress-round-on", round = name, date),
        Play::Email => say!(language, "progress-round-by", round = name, deadline = date),
    };
    Some((heading, table((1..).zip(matches), true, viewer)))
}

/// The latest round, and the way to the others.
pub fn swiss_rounds(page: &mut PageParts, view: &TournamentView, viewer: Viewer) {
    let shown = if viewer.has_links {
        1
    } else {
        view.rounds.len()
    };
    for (heading, boards) in (0..view.rounds.len())
        .rev()
        .take(shown)
        .filter_map(|at| round(view, at, viewer))
    {
        page.heading(heading).table(boards, "");
    }
    let link = |(number, (name, _)): (usize, &(RoundName, _))| {
        Link::new(
            text::round(viewer.language, *name),
            format!("competitions/{}/rounds/{number}", view.id),
        )
    };
    page.links(
        (1..)
            .zip(&view.rounds)
            .map(link)
            .filter(|_| viewer.has_links),
    );
}

pub fn all_games(page: &mut PageParts, view: &TournamentView, viewer: Viewer) {
    let mut games: Vec<(usize, &MatchView)> = view
        .rounds
        .iter()
        .flat_map(|(_, matches)| (1..).zip(matches))
        .collect();
    match view.teams {
        Some(_) => games.sort_by_key(|&(board, _)| board),
        None => games.sort_by_key(|(_, own)| {
            own.opponents()
                .map(|players| players.map(|player| &player.name))
        }),
    }
    page.heading(say!(viewer.language, "event-games"))
        .table(table(games.into_iter(), view.teams.is_some(), viewer), "");
}

fn table<'a>(
    boards: impl Iterator<Item = (usize, &'a MatchView)>,
    is_numbered: bool,
    viewer: Viewer,
) -> PageTable {
    let language = viewer.language;
    let head = [
        (say!(language, "column-board"), "rung"),
        (text::side(language, Side::White), "name"),
        (say!(language, "page-boards-result"), ""),
        (text::side(language, Side::Black), ""),
    ];
    let first = usize::from(!is_numbered);
    let row = |(board, own): (usize, &MatchView)| {
        let [white, black] = seats(own).map(|seat| match seat {
            Some(player) => Cell::new(&player.name),
            None => Cell::new(say!(language, "page-boards-bye")),
        });
        let cells = [Cell::new(board), white, result(own, viewer), black];
        (
            own_if(viewer.reader, own.players.iter().flatten()),
            cells.into_iter().skip(first).collect(),
        )
    };
    PageTable::new(say!(language, "event-games"), &head[first..]).with(boards.map(row))
}

/// White first, as the game was played.
fn seats(own: &MatchView) -> [&Option<Person>; 2] {
    let [first, second] = &own.players;
    if own.has_second_as_white {
        [second, first]
    } else {
        [first, second]
    }
}

fn result(own: &MatchView, viewer: Viewer) -> Cell {
    let (language, game) = (viewer.language, own.games.last());
    let score = match &own.winner {
        _ if !own.is_over => game
            .map(|game| say!(language, "page-bracket-game", game))
            .unwrap_or_default(),
        Some(_) if own.winner == *seats(own)[0] => "1–0".to_owned(),
        Some(_) => "0–1".to_owned(),
        None if own.is_unplayed => "0–0".to_owned(),
        None => "½–½".to_owned(),
    };
    let cell = Cell::new(if own.is_unplayed {
        say!(language, "page-boards-forfeit", score)
    } else {
        score
    });
    let cell = cell.detail(text::paragraph(
        own.hitch
            .into_iter()
            .flat_map(|_| text::match_terms(language, own)),
    ));
    match game.filter(|_| viewer.has_links) {
        Some(game) => cell.to(format!("games/{game}")),
        None => cell,
    }
}
