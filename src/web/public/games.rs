//! Games as anybody may see them: the list, one game to step through, and PGN.

use axum::extract::Path;
use axum::http::StatusCode;

use crate::chess::{Line, Side};
use crate::club::{GameId, MemberId, Score};
use crate::dialogue::{Answer, Query};
use crate::referee::{GameView, views};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Board, Cell, Link, MoveList, Page, PagePart, PageTable, own_if};
use crate::web::request::{Answered, EarlyResponse, PublicVisitor, Visitor, download};

const AT_A_TIME: usize = 40;
const PGN: &str = "application/x-chess-pgn";

pub fn players(language: Language, view: &GameView) -> String {
    say!(
        language,
        "page-game-players",
        white = view.players.white.name,
        black = view.players.black.name
    )
}

fn result(language: Language, view: &GameView) -> String {
    match view.end.map(|end| end.score) {
        None | Some(Score::Void) => say!(language, "page-game-no-result"),
        Some(score) => score.to_string().replace("1/2", "½").replace('-', "–"),
    }
}

pub fn state(language: Language, view: &GameView) -> String {
    if view.adjudication.is_some() {
        return say!(language, "match-adjudicated");
    }
    view.end.map_or_else(
        || say!(language, "page-game-to-move", side = view.to_move),
        |end| {
            if end.score == Score::Void {
                return say!(language, "page-game-closed");
            }
            say!(
                language,
                "page-game-ended",
                result = result(language, view),
                ending = text::ending(language, end)
            )
        },
    )
}

pub fn table(language: Language, games: &[GameView], reader: Option<MemberId>) -> PageTable {
    let row = |view: &GameView| {
        let name = Cell::new(players(language, view))
            .to(format!("games/{}", view.id))
            .detail(competition(language, view).unwrap_or_default());
        let state = match view.end {
            Some(_) => result(language, view),
            None => view.line().map_or(String::new(), |line| {
                let number = line.position().number();
                say!(language, "page-games-at-move", number)
            }),
        };
        (
            own_if(reader, [&view.players.white, &view.players.black]),
            vec![Cell::new(view.id), name, state.into()],
        )
    };
    PageTable::new(
        say!(language, "page-games-caption"),
        &[
            (say!(language, "page-games-number"), "number"),
            (say!(language, "page-games-players"), "name"),
            (say!(language, "page-games-state"), "number"),
        ],
    )
    .with(games.iter().map(row))
}

/// The game that a path names, with the visitor's own conditional moves.
pub async fn find(visitor: &Visitor, id: &str) -> Result<GameView, EarlyResponse> {
    let (id, reader) = (id.parse().map_err(|_| visitor.not_found())?, visitor.id());
    visitor
        .look(move |exchange| views::game_by_id(exchange.tx(), id, reader))
        .await?
        .ok_or_else(|| visitor.not_found())
}

pub async fn list(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let language = visitor.language;
    let (player, below) = (
        visitor.query.parsed::<MemberId>("player"),
        visitor.query.parsed("below"),
    );
    let games = visitor
        .look(move |exchange| views::latest_games(exchange.tx(), player, below, AT_A_TIME))
        .await?;
    let person = games
        .first()
        .zip(player)
        .and_then(|(view, player)| Some(&view.players[view.side_of(player)?]));
    let mut page = Page::new(person.map_or(say!(language, "page-games-title"), |person| {
        say!(language, "page-games-of-player", name = person.name)
    }));
    page.table(
        table(language, &games, visitor.id()),
        say!(language, "page-games-none"),
    );
    let whose = person
        .map(|person| format!("player={}&", person.id))
        .unwrap_or_default();
    let older = games
        .last()
        .filter(|_| games.len() == AT_A_TIME)
        .map(|last| {
            Link::new(
                say!(language, "page-games-older"),
                format!("games?{whose}below={}", last.id),
            )
        });
    page.links(older.into_iter().chain(person.map(|person| {
        Link::new(
            say!(language, "page-games-pgn"),
            format!("games.pgn?player={}", person.id),
        )
    })));
    visitor.show(page)
}

pub async fn show(PublicVisitor(visitor): PublicVisitor, Path(id): Path<String>) -> Answered {
    let language = visitor.language;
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
    let mut page = Page::new(players(language, &view)).led_by(text::paragraph([
        say!(language, "page-game-number", game = view.id),
        state(language, &view),
    ]));
    page.group("columns play", |columns| {
        columns.group("column", |left| {
            left.push(PagePart::Board(Board::new(
                language,
                &line,
                if is_turned { Side::Black } else { Side::White },
            )));
            left.group("steps", |steps| {
                steps.links([
                    step(say!(language, "page-game-start"), 0),
                    step(say!(language, "page-game-back"), shown.saturating_sub(1)),
                    step(say!(language, "page-game-next"), shown + 1),
                    step(say!(language, "page-game-end"), last),
                ]);
            });
        });
        columns.group("column", |right| {
            let player = |side: Side| {
                (
                    text::side(language, side),
                    Cell::new(&view.players[side].name)
                        .to(format!("members/{}", view.players[side].id)),
                )
            };
            let fact = |label: String, text: String| (label, Cell::from(text));
            right
                .heading(say!(language, "page-game-moves"))
                .push(PagePart::MoveList(MoveList::new(
                    &whole,
                    shown,
                    visitor.letters(),
                    |ply| at(ply, is_turned),
                )));
            if last == 0 {
                right.note(say!(language, "page-game-no-moves"));
            }
            right.facts([
                player(Side::White),
                player(Side::Black),
                fact(
                    say!(language, "page-game-played-for"),
                    competition(language, &view).unwrap_or(say!(language, "page-game-friendly")),
                ),
                fact(
                    say!(language, "page-game-time-limit"),
                    text::rate(language, view.rate, view.rules),
                ),
                fact(
                    say!(language, "page-game-began"),
                    text::date(language, visitor.club().zone.date(view.started_at)),
                ),
            ]);
            let hidden = (view.hidden_moves > 0)
                .then(|| say!(language, "page-game-hidden", moves = view.hidden_moves));
            let opening = text::opening_note(language, visitor.letters(), &view);
            for note in text::odds_notes(language, &view.start)
                .into_iter()
                .chain(opening)
                .chain(hidden)
            {
                right.note(note);
            }
            let own = visitor.id().and_then(|id| view.side_of(id)).map(|_| {
                Link::new(
                    say!(language, "page-game-play"),
                    format!("me/games/{}", view.id),
                )
            });
            let links = [
                Link::new(
                    say!(language, "page-game-turn-board"),
                    at(shown, !is_turned),
                ),
                Link::new(
                    say!(language, "page-game-pgn"),
                    format!("games/{}/pgn", view.id),
                ),
            ];
            right.links(own.filter(|_| view.end.is_none()).into_iter().chain(links));
        });
    });
    visitor.show(page)
}

async fn send(visitor: &Visitor, query: Query, name: &str) -> Answered {
    // A PGN has public names, whoever asks for it.
    let Answer::Pgn(pgn) = visitor
        .ask(Query::Public(visitor.id(), Box::new(query)))
        .await?
    else {
        return Err(visitor.not_found());
    };
    if pgn.trim().is_empty() {
        let language = visitor.language;
        return Err(visitor.refuse(
            StatusCode::NOT_FOUND,
            say!(language, "page-games-title"),
            say!(language, "page-games-none-to-download"),
        ));
    }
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

/// What a game is played for, unless it is a friendly.
pub fn competition(language: Language, view: &GameView) -> Option<String> {
    view.competition
        .as_ref()
        .map(|title| text::title(language, title))
}
