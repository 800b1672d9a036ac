//! `GetMyGames`: a member's games as the protocol describes them.

use std::sync::PoisonError;

use crate::chess::{Played, Position, Side, pgn};
use crate::club::{Member, Score, Span};
use crate::referee::{GameView, views};
use crate::text::say;
use crate::web::public::games::competition;
use crate::web::request::{EarlyResponse, Visitor};

/// A finished game stays in the list this long, so that a program learns its result.
const KEPT_FOR: Span = Span::days(30);

/// Finished games are looked for among this many of the member's latest.
const LATEST: usize = 200;

/// Each tag of one game, with its text.
pub type XfccGame = Vec<(&'static str, String)>;

fn describe(
    visitor: &Visitor,
    view: &GameView,
    side: Side,
    message: String,
) -> Result<XfccGame, EarlyResponse> {
    let language = visitor.language;
    let (line, club) = (view.line()?, visitor.club());
    let moves = pgn::ordinary_tail(&line);
    let fen = moves
        .first()
        .map_or(line.position(), |first| &first.before)
        .fen();
    let is_set_up = fen != Position::default().fen() || view.start.is_chess960;
    let numbered = |(at, ply): (usize, &Played)| {
        if at == 0 || ply.before.turn() == Side::White {
            ply.numbered()
        } else {
            ply.san.clone()
        }
    };
    let result = match view.end.map(|end| end.score) {
        None => "Ongoing",
        Some(Score::Win(Side::White)) => "WhiteWins",
        Some(Score::Win(Side::Black)) => "BlackWins",
        Some(Score::Draw) => "Draw",
        Some(Score::Void) => "Cancelled",
    };
    // Programs put these into PGN tags as they are.
    let tag = |text: &str| text.replace(['"', '\\'], "'");
    // A program shows this as all the time there is, so for the player to move it allows for a coming penalty.
    let clock = |owner: Side| {
        let Span(left) = view.safe_time[owner].max(Span::ZERO);
        [left / 86_400, left / 3_600 % 24, left / 60 % 60].map(|part| part.to_string())
    };
    let mut fields = vec![
        ("id", view.id.to_string()),
        ("white", tag(view.players.white.name.as_str())),
        ("black", tag(view.players.black.name.as_str())),
        (
            "event",
            tag(&competition(language, view).unwrap_or(say!(language, "page-xfcc-friendly"))),
        ),
        ("site", tag(&club.name)),
        ("myTurn", view.waits_for(view.players[side].id).to_string()),
        ("hasWhite", (side == Side::White).to_string()),
    ];
    fields.extend(
        ["daysPlayer", "hoursPlayer", "minutesPlayer"]
            .into_iter()
            .zip(clock(side)),
    );
    fields.extend(
        ["daysOpponent", "hoursOpponent", "minutesOpponent"]
            .into_iter()
            .zip(clock(!side)),
    );
    fields.extend([
        (
            "moves",
            moves
                .iter()
                .enumerate()
                .map(numbered)
                .collect::<Vec<_>>()
                .join(" "),
        ),
        ("drawOffered", (view.draw_offer == Some(!side)).to_string()),
        ("message", message),
        ("gameLink", format!("{}/games/{}", club.website, view.id)),
        ("whiteElo", "0".to_owned()),
        ("blackElo", "0".to_owned()),
        (
            "eventDate",
            club.zone
                .date(view.started_at)
                .format("%Y.%m.%d")
                .to_string(),
        ),
        ("round", "-".to_owned()),
        ("setup", is_set_up.to_string()),
        ("fen", if is_set_up { fen } else { String::new() }),
        ("result", result.to_owned()),
        ("timeControl", view.rate.pgn_tag(view.rules)),
    ]);
    fields.extend(
        view.start
            .is_chess960
            .then(|| ("variant", "chess960".to_owned())),
    );
    Ok(fields)
}

pub async fn my_games(visitor: &Visitor, member: &Member) -> Result<Vec<XfccGame>, EarlyResponse> {
    let id = member.id;
    let games = visitor.look(move |exchange| {
        let is_recent = |view: &GameView| {
            view.end
                .is_some_and(|end| exchange.tx().now() < end.at + KEPT_FOR)
        };
        let ended = views::latest_games(exchange.tx(), Some(id), None, LATEST)?
            .into_iter()
            .filter(is_recent);
        let mut games = Vec::new();
        for view in views::own_games(exchange.tx(), id)?
            .into_iter()
            .chain(ended)
        {
            if let Some(side) = view.side_of(id) {
                let said = exchange
                    .records()
                    .last_words(view.players[!side].id, view.id)?;
                // Words are shown until the next move but one.
                let said = said.filter(|said| said.moves + 1 >= view.moves.len());
                games.push((view, side, said.unwrap_or_default().text));
            }
        }
        Ok(games)
    });
    let games = games.await?;
    let undone = games
        .iter()
        .map(|(view, ..)| view)
        .filter(|view| view.undone_at > 0)
        .map(|view| ((id, view.id), view.revision));
    visitor
        .app
        .fetched
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .extend(undone);
    let described = games
        .into_iter()
        .map(|(view, side, message)| describe(visitor, &view, side, message));
    described.collect()
}
