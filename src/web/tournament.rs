//! The cup, the championship and the play-off: a knockout as a bracket, an all-play-all as a cross-table.

use askama::Template;
use axum::extract::Path;

use super::Answered;
use super::page::{Cell, Flash, Link, Page, Part, Table, own_if};
use super::visitor::{Reader, Visitor};
use crate::club::{CompetitionId, Date, Format, Handicap, MemberId, Play, TournamentKind, WhiteIs};
use crate::referee::{MatchView, TableLine, TournamentView};
use crate::text::{Language, outcome, points};

#[derive(Debug, Template)]
#[template(path = "web/bracket.html")]
pub struct Bracket {
    rounds: Vec<Round>,
}

#[derive(Debug)]
struct Round {
    name: Cell,
    ties: Vec<Tie>,
}

#[derive(Debug)]
struct Tie {
    class: &'static str,
    seats: [Cell; 2],
    notes: Vec<Cell>,
}

/// Who looks at a tournament's page.
#[derive(Clone, Copy)]
pub struct Eye {
    pub reader: Option<MemberId>,
    /// A file on another site has no games to link to.
    pub has_links: bool,
}

fn day(date: Date) -> String {
    date.format("%-d %B %Y").to_string()
}

fn deadline(matches: &[MatchView]) -> Option<Date> {
    matches.iter().filter_map(|own| own.deadline).min()
}

/// How it stands, in a sentence.
pub fn state(view: &TournamentView) -> String {
    let under_way = view
        .rounds
        .iter()
        .find(|(_, matches)| matches.iter().any(|own| !own.is_over));
    outcome(Language::ENGLISH, view).unwrap_or_else(|| match under_way {
        Some((name, matches)) => {
            let by = matches
                .iter()
                .filter(|own| !own.is_over)
                .filter_map(|own| own.deadline)
                .min();
            format!(
                "Under way: {name}{}.",
                by.map(|date| format!(", to be finished by {}", day(date)))
                    .unwrap_or_default()
            )
        }
        None => format!(
            "{} entered so far. The last date for entries is {}.",
            view.entrants.len(),
            day(view.closes)
        ),
    })
}

/// K3, in a few words.
fn odds(own: &MatchView) -> Option<String> {
    let (handicap, [Some(one), Some(other)]) = (own.handicap?, &own.players) else {
        return None;
    };
    let (band, names) = (handicap.band(), [&one.name, &other.name]);
    let white = handicap.white().unwrap_or(0);
    let given = match band.white {
        _ if band.taken_off.is_empty() => String::new(),
        WhiteIs::Higher => format!(", without {}", band.pieces()),
        _ => format!(". {} plays without {}", names[1 - white], band.pieces()),
    };
    Some(format!(
        "{} has White{}{given}.",
        names[white],
        if band.double_move {
            " and two moves"
        } else {
            ""
        }
    ))
}

/// The matches that can be played now, each in a sentence. An all-play-all has only its earliest round here.
pub fn waiting(view: &TournamentView) -> Vec<String> {
    let is_ready = |own: &&MatchView| !own.is_over && own.players.iter().all(Option::is_some);
    let rounds = view
        .rounds
        .iter()
        .filter(|(_, matches)| matches.iter().any(|own| is_ready(&own)));
    let matches = rounds
        .take(if view.format == Format::Knockout {
            usize::MAX
        } else {
            1
        })
        .flat_map(|(_, matches)| matches);
    matches.filter(is_ready).map(fixture).collect()
}

/// A match that is to be played, with its deadline and its odds.
pub fn fixture(own: &MatchView) -> String {
    let by = own
        .deadline
        .map(|date| format!(", by {}", day(date)))
        .unwrap_or_default();
    format!("{own}{by}. {}", odds(own).unwrap_or_default())
        .trim_end()
        .to_owned()
}

fn game_links(own: &MatchView, eye: Eye) -> impl Iterator<Item = Cell> {
    own.games
        .iter()
        .filter(move |_| eye.has_links)
        .map(|id| Cell::new(format!("Game {id}")).to(format!("games/{id}")))
}

fn tie(own: &MatchView, round: usize, usual_deadline: Option<Date>, eye: Eye) -> Tie {
    let seat = |at: usize| match &own.players[at] {
        Some(player) => {
            let rating = own
                .handicap
                .map(|Handicap(ratings)| ratings[at].value.to_string())
                .unwrap_or_default();
            let cell = Cell::new(&player.name).detail(rating);
            match (own.winner.as_ref() == Some(player), own.is_over) {
                (true, _) => cell
                    .class("won")
                    .spoken(format!("{} goes through", player.name)),
                (false, true) => cell.class("lost"),
                (false, false) => cell,
            }
        }
        None => Cell::new(if round == 0 {
            "Bye"
        } else if own.is_over {
            "Nobody"
        } else {
            "To be decided"
        })
        .class("empty"),
    };
    let notes = [
        odds(own),
        own.is_unplayed.then(|| {
            if own.winner.is_some() {
                "Decided without a game."
            } else {
                "Not played in time."
            }
            .to_owned()
        }),
        own.deadline
            .filter(|_| !own.is_over && own.deadline != usual_deadline)
            .map(|date| format!("Extended to {}.", day(date))),
    ];
    let notes = notes
        .into_iter()
        .flatten()
        .map(Cell::from)
        .chain(game_links(own, eye))
        .collect();
    Tie {
        class: own_if(eye.reader, own.players.iter().flatten()),
        seats: [seat(0), seat(1)],
        notes,
    }
}

fn round_name(name: &str, matches: &[MatchView]) -> Cell {
    Cell::new(name).detail(
        deadline(matches)
            .map(|date| format!("by {}", day(date)))
            .unwrap_or_default(),
    )
}

fn bracket(view: &TournamentView, eye: Eye) -> Bracket {
    let round = |(at, (name, matches)): (usize, &(String, Vec<MatchView>))| Round {
        name: round_name(name, matches),
        ties: matches
            .iter()
            .map(|own| tie(own, at, deadline(matches), eye))
            .collect(),
    };
    Bracket {
        rounds: view.rounds.iter().enumerate().map(round).collect(),
    }
}

fn cross_table(view: &TournamentView, eye: Eye) -> Table {
    let mut table = Table::new(
        "The cross-table",
        &[("No.", "rung"), ("Player", "name"), ("Points", "number")],
    );
    table
        .head
        .extend((1..).zip(&view.table).map(|(number, line)| {
            Cell::new(number)
                .class("cross")
                .spoken(format!("against {}", line.member.name))
        }));
    table.head.push(Cell::new("Tie-break").class("number"));
    let row = |(at, line): (usize, &TableLine)| {
        let score = |(column, score): (usize, &Option<u32>)| {
            Cell::new(score.map(points).unwrap_or_default()).class(if column == at {
                "self"
            } else {
                ""
            })
        };
        let is_level = view
            .table
            .iter()
            .filter(|other| other.place == line.place)
            .count()
            > 1
            && line.points > 0;
        let name = Cell::new(&line.member.name).detail(if is_level {
            format!("shares place {}", line.place)
        } else {
            String::new()
        });
        let start = [
            Cell::new(at + 1),
            name,
            Cell::new(points(line.points)).class("total"),
        ];
        let cells = start
            .into_iter()
            .chain(line.scores.iter().enumerate().map(score))
            .chain([Cell::new(f64::from(line.tie_break) / 4.0)]);
        (own_if(eye.reader, [&line.member]), cells.collect())
    };
    Table {
        class: "grid",
        ..table
    }
    .with(view.table.iter().enumerate().map(row))
}

pub fn page(view: &TournamentView, eye: Eye) -> Page {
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
    match outcome(Language::ENGLISH, view) {
        Some(outcome) => page.callout(Flash::good(outcome)),
        None => page.text(state(view)),
    };
    if view.rounds.is_empty() {
        page.heading("Entries").push(Part::List(
            view.entrants
                .iter()
                .map(|entrant| entrant.name.to_string())
                .collect(),
        ));
    } else if view.format == Format::Knockout {
        page.heading("The draw")
            .push(Part::Bracket(bracket(view, eye)));
    } else {
        page.heading("The table").table(cross_table(view, eye), "");
        page.note("The tie-break is Sonneborn-Berger, and then the game between the tied players.")
            .heading("The rounds");
        page.group("cards", |cards| {
            for (name, matches) in &view.rounds {
                cards.group("card", |card| {
                    card.subheading(round_name(name, matches));
                    for own in matches {
                        let game = own.games.last().filter(|_| eye.has_links);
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

pub async fn show(Reader(visitor): Reader, Path(id): Path<String>) -> Answered {
    let id = id
        .parse::<CompetitionId>()
        .map_err(|_| visitor.not_found())?;
    let view = visitor
        .look(move |session| session.tournament_views(|tournament| tournament.id == id))
        .await?
        .pop();
    let view = view.ok_or_else(|| visitor.not_found())?;
    let mut page = page(
        &view,
        Eye {
            reader: visitor.id(),
            has_links: true,
        },
    );
    let name: String = url::form_urlencoded::byte_serialize(view.name.as_bytes()).collect();
    page.links(
        (view.play == Play::Email && !view.rounds.is_empty())
            .then(|| Link::new("Its games as PGN", format!("games.pgn?competition={name}"))),
    );
    visitor.show(page)
}

pub async fn list(Reader(visitor): Reader) -> Answered {
    let (all, live) = visitor
        .look(|session| {
            Ok((
                session.tournament_list()?,
                session.tournament_views(|tournament| tournament.winners.is_none())?,
            ))
        })
        .await?;
    let mut page = Page::new("Competitions");
    page.heading("Under way");
    if live.is_empty() {
        page.note("No cup or championship is being played just now.");
    }
    page.group("cards", |cards| {
        for view in &live {
            cards.group("card", |card| {
                card.subheading(Cell::new(&view.name).to(format!("competitions/{}", view.id)))
                    .text(state(view));
            });
        }
    });
    let past: Vec<Link> = all
        .iter()
        .filter(|past| past.winners.is_some())
        .map(|past| Link::new(&past.name, format!("competitions/{}", past.id)))
        .collect();
    if !past.is_empty() {
        page.heading("Finished").links(past);
    }
    visitor.show(page)
}

/// An address that stays the same from year to year.
async fn latest(visitor: &Visitor, kind: TournamentKind) -> Answered {
    let found = visitor
        .look(|session| session.tournament_list())
        .await?
        .into_iter()
        .find(|tournament| tournament.kind == kind);
    Ok(
        visitor.redirect(&found.map_or("competitions".to_owned(), |found| {
            format!("competitions/{}", found.id)
        })),
    )
}

pub async fn cup(Reader(visitor): Reader) -> Answered {
    latest(&visitor, TournamentKind::Cup).await
}

pub async fn championship(Reader(visitor): Reader) -> Answered {
    latest(&visitor, TournamentKind::Championship).await
}
