//! Games as anybody may see them: the list, one game to step through, and PGN.

use axum::extract::Path;

use crate::chess::{Line, Side};
use crate::club::{GameId, MemberId};
use crate::mail::write::{ending, odds_notes, phrase};
use crate::referee::{Answer, GameView, Query};
use crate::web::page::{Board, Cell, Link, MoveList, Page, PagePart, PageTable, own_if};
use crate::web::request::{Answered, EarlyResponse, PublicVisitor, Visitor, download};

const AT_A_TIME: usize = 40;
const PGN: &str = "application/x-chess-pgn";

pub fn players(view: &GameView) -> String {
    format!("{} v {}", view.players.white.name, view.players.black.name)
}

pub fn result(view: &GameView) -> String {
    view.result()
        .to_string()
        .replace("1/2", "½")
        .replace('-', "–")
        .replace('*', "no result")
}

pub fn state(view: &GameView) -> String {
    view.end.map_or_else(
        || format!("{} is to move.", view.to_move),
        |end| format!("{} {}.", result(view), ending(end.ending)),
    )
}

pub fn table(games: &[GameView], reader: Option<MemberId>) -> PageTable {
    let row = |view: &GameView| {
        let name = Cell::new(players(view))
            .to(format!("games/{}", view.id))
            .detail(view.competition.clone().unwrap_or_default());
        let state = if view.end.is_some() {
            result(view)
        } else {
            format!("move {}", view.moves_made.black + 1)
        };
        (
            own_if(reader, [&view.players.white, &view.players.black]),
            vec![Cell::new(view.id), name, state.into()],
        )
    };
    PageTable::new(
        "Games, the latest first",
        &[("No.", "number"), ("Players", "name"), ("State", "number")],
    )
    .with(games.iter().map(row))
}

/// The game that a path names, with the visitor's own conditional moves.
pub async fn find(visitor: &Visitor, id: &str) -> Result<GameView, EarlyResponse> {
    let (id, reader) = (id.parse().map_err(|_| visitor.not_found())?, visitor.id());
    visitor
        .look(move |session| session.game_view(id, reader))
        .await?
        .ok_or_else(|| visitor.not_found())
}

pub async fn list(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let (player, below) = (
        visitor.query.parsed::<MemberId>("player"),
        visitor.query.parsed("below"),
    );
    let games = visitor
        .look(move |session| session.latest_games(player, below, AT_A_TIME))
        .await?;
    let person = games
        .first()
        .zip(player)
        .and_then(|(view, player)| Some(&view.players[view.side_of(player)?]));
    let mut page = Page::new(person.map_or("Games by email".to_owned(), |person| {
        format!("The games of {}", person.name)
    }));
    page.table(table(&games, visitor.id()), "There are no games here.");
    let whose = person
        .map(|person| format!("player={}&", person.id))
        .unwrap_or_default();
    let older = games
        .last()
        .filter(|_| games.len() == AT_A_TIME)
        .map(|last| Link::new("Older games", format!("games?{whose}below={}", last.id)));
    page.links(older.into_iter().chain(person.map(|person| {
        Link::new(
            "All of them as PGN",
            format!("games.pgn?player={}", person.id),
        )
    })));
    visitor.show(page)
}

pub async fn show(PublicVisitor(visitor): PublicVisitor, Path(id): Path<String>) -> Answered {
    let view = find(&visitor, &id).await?;
    let (last, is_turned) = (view.moves.len(), visitor.query.has("turned"));
    let shown = visitor.query.parsed("ply").unwrap_or(last).min(last);
    let (whole, line) = (
        view.line()?,
        Line::replay(&view.start, view.moves[..shown].iter().map(String::as_str))?,
    );
    let at = |ply: usize, is_turned| {
        format!(
            "games/{}?ply={ply}{}#board",
            view.id,
            if is_turned { "&turned" } else { "" }
        )
    };
    let step =
        |text, ply: usize| Link::new(text, at(ply.min(last), is_turned)).class("button quiet");
    let mut page = Page::new(players(&view)).led_by(format!("Game {}. {}", view.id, state(&view)));
    page.group("columns play", |columns| {
        columns.group("column", |left| {
            left.push(PagePart::Board(Board::new(
                &line,
                if is_turned { Side::Black } else { Side::White },
            )));
            left.group("steps", |steps| {
                steps.links([
                    step("Start", 0),
                    step("‹ Back", shown.saturating_sub(1)),
                    step("Next ›", shown + 1),
                    step("End", last),
                ]);
            });
        });
        columns.group("column", |right| {
            let player = |side: Side| {
                (
                    side.to_string(),
                    Cell::new(&view.players[side].name)
                        .to(format!("games?player={}", view.players[side].id)),
                )
            };
            let fact = |label: &str, text: String| (label.to_owned(), Cell::from(text));
            right
                .heading("Moves")
                .push(PagePart::MoveList(MoveList::new(
                    &whole,
                    shown,
                    visitor.letters(),
                    |ply| at(ply, is_turned),
                )));
            if last == 0 {
                right.note("No move has been made yet.");
            }
            right.facts([
                player(Side::White),
                player(Side::Black),
                fact(
                    "Played for",
                    view.competition.clone().unwrap_or("A friendly".to_owned()),
                ),
                fact("Time limit", phrase::rate(view.rate, view.rules)),
                fact(
                    "Began",
                    phrase::date(visitor.club().zone.date(view.started_at)),
                ),
            ]);
            for note in odds_notes(&view.start) {
                right.note(note);
            }
            let own = visitor
                .id()
                .and_then(|id| view.side_of(id))
                .map(|_| Link::new("Play this game", format!("me/games/{}", view.id)));
            let links = [
                Link::new("Turn the board", at(shown, !is_turned)),
                Link::new("Download as PGN", format!("games/{}/pgn", view.id)),
            ];
            right.links(own.filter(|_| view.end.is_none()).into_iter().chain(links));
        });
    });
    visitor.show(page)
}

async fn send(visitor: &Visitor, query: Query, name: &str) -> Answered {
    // A PGN has public names, whoever asks for it.
    let Answer::Pgn(pgn) = visitor.ask(query).await? else {
        return Err(visitor.not_found());
    };
    Ok(download(PGN, name, pgn))
}

pub async fn pgn(PublicVisitor(visitor): PublicVisitor, Path(id): Path<String>) -> Answered {
    let id: GameId = id.parse().map_err(|_| visitor.not_found())?;
    send(&visitor, Query::Pgn(id), &format!("game-{id}.pgn")).await
}

/// A player is given by number only: a search by address would tell who is a member.
pub async fn export(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let (member, competition) = (
        visitor
            .query
            .parsed::<MemberId>("player")
            .map(|id| id.to_string()),
        visitor.query.filled("competition"),
    );
    if member.is_none() && competition.is_none() {
        return Err(visitor.not_found());
    }
    // When somebody is at their desk is their own business.
    let is_timed = member.is_some() && member == visitor.id().map(|id| id.to_string());
    send(
        &visitor,
        Query::Export {
            member,
            competition,
            is_timed,
        },
        "games.pgn",
    )
    .await
}
