//! A tournament's rounds: a knockout's as a bracket, and any other's as cards.

use super::viewer::Viewer;
use crate::club::{Date, Handicap, RoundName};
use crate::referee::{MatchView, TournamentView};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Bracket, BracketMatch, BracketRound, Cell, PagePart, PageParts, own_if};

/// How far a round has come. Pages put rounds in this order where they cannot show them side by side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    UnderWay,
    ToCome,
    Over,
}

impl Stage {
    fn of(matches: &[MatchView]) -> Self {
        if matches.iter().any(MatchView::is_under_way) {
            Self::UnderWay
        } else if matches.iter().all(|own| own.is_over) {
            Self::Over
        } else {
            Self::ToCome
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::UnderWay => "under-way",
            Self::ToCome => "to-come",
            Self::Over => "over",
        }
    }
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
        Some(text::paragraph(text::match_terms(language, own))).filter(|terms| !terms.is_empty()),
        own.is_unplayed.then(|| {
            if own.winner.is_some() {
                say!(language, "page-bracket-no-game")
            } else {
                say!(language, "page-bracket-unplayed")
            }
        }),
        text::match_extension(language, own, usual_deadline),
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

fn round_name(language: Language, name: RoundName, matches: &[MatchView]) -> Cell {
    Cell::new(text::round(language, name)).detail(
        MatchView::deadline_of_round(matches)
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
        class: Stage::of(matches).class(),
        ties: matches
            .iter()
            .map(|own| tie(own, at, MatchView::deadline_of_round(matches), viewer))
            .collect(),
    };
    Bracket {
        caption: say!(language, "page-bracket-caption"),
        rounds: view.rounds.iter().enumerate().map(round).collect(),
    }
}

/// The rounds that are under way come first, and those that are over come last.
pub fn cards(page: &mut PageParts, view: &TournamentView, viewer: Viewer) {
    let language = viewer.language;
    let mut rounds: Vec<_> = view.rounds.iter().collect();
    rounds.sort_by_key(|(_, matches)| Stage::of(matches));
    for alike in rounds.chunk_by(|(_, one), (_, other)| Stage::of(one) == Stage::of(other)) {
        page.heading(match Stage::of(&alike[0].1) {
            Stage::UnderWay => say!(language, "page-rounds-under-way"),
            Stage::ToCome => say!(language, "page-rounds-to-come"),
            Stage::Over => say!(language, "page-rounds-over"),
        });
        page.group("cards", |cards| {
            for (name, matches) in alike {
                cards.group("card", |card| round_card(card, *name, matches, viewer));
            }
        });
    }
}

fn round_card(card: &mut PageParts, name: RoundName, matches: &[MatchView], viewer: Viewer) {
    let language = viewer.language;
    card.subheading(round_name(language, name, matches));
    let deadline = MatchView::deadline_of_round(matches);
    for own in matches {
        let mut line = Cell::new(text::match_line(language, own))
            .detail(text::match_notes(language, own, deadline))
            .class(own_if(viewer.reader, own.players.iter().flatten()));
        if let Some(id) = own.games.last().filter(|_| viewer.has_links) {
            line = line.to(format!("games/{id}"));
        }
        card.push(PagePart::Line(line));
    }
}
