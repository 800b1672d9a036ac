//! A tournament's rounds, and a knockout's as a bracket.

use super::summary::odds;
use super::viewer::Viewer;
use crate::club::{Date, Handicap, RoundName};
use crate::referee::{MatchView, TournamentView};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Bracket, BracketMatch, BracketRound, Cell, own_if};

fn deadline(matches: &[MatchView]) -> Option<Date> {
    matches.iter().filter_map(|own| own.deadline).min()
}

fn game_links(own: &MatchView, viewer: Viewer) -> impl Iterator<Item = Cell> {
    let language = viewer.language;
    own.games
        .iter()
        .filter(move |_| viewer.has_links)
        .map(move |id| {
            Cell::new(say!(language, "page-bracket-game", game = id)).to(format!("games/{id}"))
        })
}

fn tie(
    own: &MatchView,
    round: usize,
    usual_deadline: Option<Date>,
    viewer: Viewer,
) -> BracketMatch {
    let language = viewer.language;
    let seat = |at: usize| match &own.players[at] {
        Some(player) => {
            let rating = own
                .handicap
                .map(|Handicap(ratings)| ratings[at].value.to_string())
                .unwrap_or_default();
            let cell = Cell::new(&player.name).detail(rating);
            match (own.winner.as_ref() == Some(player), own.is_over) {
                (true, _) => cell.class("won").spoken(say!(
                    language,
                    "page-bracket-winner",
                    name = player.name
                )),
                (false, true) => cell.class("lost"),
                (false, false) => cell,
            }
        }
        None => Cell::new(if round == 0 {
            say!(language, "page-bracket-bye")
        } else if own.is_over {
            say!(language, "page-bracket-nobody")
        } else {
            say!(language, "page-bracket-undecided")
        })
        .class("empty"),
    };
    let notes = [
        odds(language, own),
        own.is_unplayed.then(|| {
            if own.winner.is_some() {
                say!(language, "page-bracket-no-game")
            } else {
                say!(language, "page-bracket-unplayed")
            }
        }),
        own.deadline
            .filter(|_| !own.is_over && own.deadline != usual_deadline)
            .map(|date| {
                say!(
                    language,
                    "page-bracket-extended",
                    date = text::short_date(language, date)
                )
            }),
    ];
    let notes = notes
        .into_iter()
        .flatten()
        .map(Cell::from)
        .chain(game_links(own, viewer))
        .collect();
    BracketMatch {
        class: own_if(viewer.reader, own.players.iter().flatten()),
        seats: [seat(0), seat(1)],
        notes,
    }
}

pub fn round_name(language: Language, name: RoundName, matches: &[MatchView]) -> Cell {
    Cell::new(text::round(language, name)).detail(
        deadline(matches)
            .map(|date| {
                say!(
                    language,
                    "page-round-until",
                    date = text::short_date(language, date)
                )
            })
            .unwrap_or_default(),
    )
}

pub fn bracket(view: &TournamentView, viewer: Viewer) -> Bracket {
    let language = viewer.language;
    let round = |(at, (name, matches)): (usize, &(RoundName, Vec<MatchView>))| BracketRound {
        name: round_name(language, *name, matches),
        ties: matches
            .iter()
            .map(|own| tie(own, at, deadline(matches), viewer))
            .collect(),
    };
    Bracket {
        caption: say!(language, "page-bracket-caption"),
        rounds: view.rounds.iter().enumerate().map(round).collect(),
    }
}
