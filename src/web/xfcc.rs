//! Xfcc, the SOAP protocol by which Scid and ChessBase fetch games and send moves.
//!
//! Scid cuts the answer apart with patterns, so the template's spelling of the tags matters.

use std::sync::PoisonError;

use askama::Template;
use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;

use super::Answered;
use super::form::Values;
use super::limiter::Counted;
use super::visitor::{Failure, Visitor};
use crate::chess::{Letters, Line, Misfit, Played, Position, Side, Written, pgn};
use crate::club::{Ending, Member, Score, Span};
use crate::config::limits;
use crate::daemon::visit::Wish;
use crate::mail::read::said_text;
use crate::referee::{Action, Declaration, GameAction, GameView, Refusal};

/// A finished game stays in the list this long, so that a program learns its result.
const KEPT_FOR: Span = Span::days(30);
/// Finished games are looked for among this many of the member's latest.
const LATEST: usize = 200;
const MOST_TAGS: usize = 100;

#[derive(Template)]
#[template(path = "web/xfcc.xml")]
enum Response {
    Games(Vec<Vec<(&'static str, String)>>),
    Moved(&'static str),
    Fault(&'static str),
}

/// The operation's name and its arguments. The parser refuses a DTD, and with it every trick with entities.
fn parse(xml: &str) -> Option<(String, Values)> {
    // The parser recurses, and a request has no need of many elements.
    let xml = Some(xml.trim_start_matches(['\u{feff}', ' ', '\r', '\n']))
        .filter(|xml| xml.matches('<').count() <= MOST_TAGS)?;
    let document = roxmltree::Document::parse(xml).ok()?;
    let call = document
        .descendants()
        .find(|node| node.tag_name().name() == "Body")?
        .first_element_child()?;
    let arguments = call.children().filter(roxmltree::Node::is_element);
    let values = arguments.fold(Values::default(), |values, node| {
        values.with(node.tag_name().name(), node.text().unwrap_or_default())
    });
    Some((call.tag_name().name().to_owned(), values))
}

fn describe(
    visitor: &Visitor,
    view: &GameView,
    side: Side,
) -> Result<Vec<(&'static str, String)>, Failure> {
    let (line, club) = (view.line()?, visitor.club());
    let moves = pgn::ordinary_tail(&line);
    let fen = moves
        .first()
        .map_or(line.position(), |first| &first.before)
        .fen();
    let is_set_up = fen != Position::default().fen();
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
            tag(view.competition.as_deref().unwrap_or(pgn::FRIENDLY)),
        ),
        ("site", tag(&club.name)),
        (
            "myTurn",
            (view.end.is_none() && view.to_move == side).to_string(),
        ),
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
        ("message", String::new()),
        ("gameLink", format!("{}/games/{}", club.site, view.id)),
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
        (
            "timeControl",
            format!("{}/{}", view.rules.moves_per_period, view.rate.span().0),
        ),
    ]);
    Ok(fields)
}

async fn my_games(visitor: &Visitor, member: &Member) -> Result<Response, Failure> {
    let id = member.id;
    let games = visitor.look(move |session| {
        let is_recent = |view: &GameView| {
            view.end
                .is_some_and(|end| session.now() < end.at + KEPT_FOR)
        };
        Ok(session
            .own_games(id)?
            .into_iter()
            .chain(
                session
                    .latest_games(Some(id), None, LATEST)?
                    .into_iter()
                    .filter(is_recent),
            )
            .collect::<Vec<_>>())
    });
    let games = games.await?;
    let undone = games
        .iter()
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
        .filter_map(|view| Some(describe(visitor, &view, view.side_of(id)?)));
    Ok(Response::Games(described.collect::<Result<_, _>>()?))
}

/// What a request means in a game, or the protocol's name for what is wrong with it.
fn read(
    values: &Values,
    view: &GameView,
    line: &Line,
    side: Side,
) -> Result<GameAction, &'static str> {
    let flags = [
        ("resign", Declaration::Resign),
        ("acceptDraw", Declaration::AcceptDraw),
        ("claimDraw", Declaration::ClaimDraw),
        ("offerDraw", Declaration::OfferDraw),
    ];
    let mut acts = flags
        .into_iter()
        .filter(|(name, _)| ["1", "true"].contains(&values.text(name)))
        .map(|(_, act)| act);
    let (act, number, text) = (
        acts.next(),
        values.parsed::<u32>("movecount"),
        values.text("myMove"),
    );
    if acts.next().is_some() {
        return Err("InvalidMove");
    }
    let action = GameAction {
        act,
        say: values.filled("myMessage").map(|words| said_text(&words)),
        ..GameAction::blank(view.id, view.revision)
    };
    let written = Written::scan(text, false)
        .filter(|(_, rest)| rest.trim_matches(['!', '?']).is_empty())
        .map(|(written, _)| written);
    // Beside a flag, Scid sends the last move on its board, whoever made it.
    let is_last_move = line
        .played()
        .last()
        .zip(written.as_ref())
        .is_some_and(|(last, written)| {
            number == Some(last.before.number())
                && last.before.read(written, Letters::English) == Ok(last.played)
        });
    match act {
        Some(Declaration::Resign | Declaration::AcceptDraw) => return Ok(action),
        Some(_) if text.is_empty() || is_last_move => return Ok(action),
        _ if view.to_move != side => return Err("NotYourTurn"),
        _ if number != Some(line.position().number()) => return Err("InvalidMoveNumber"),
        _ => {}
    }
    match line
        .position()
        .read(&written.ok_or("InvalidMove")?, Letters::English)
    {
        Ok(found) => Ok(GameAction {
            moves: vec![line.position().san(found)],
            ..action
        }),
        Err(Misfit::Ambiguous(_)) => Err("MoveIsAmbiguous"),
        Err(_) => Err("InvalidMove"),
    }
}

async fn make_a_move(
    visitor: &Visitor,
    member: &Member,
    values: &Values,
) -> Result<&'static str, Failure> {
    let stamp = visitor.app.writer.stamp();
    let Some(id) = values.parsed("gameId") else {
        return Ok("InvalidGameID");
    };
    let find = || visitor.look(move |session| session.game_view(id, None));
    let Some(view) = find().await? else {
        return Ok("InvalidGameID");
    };
    let Some(side) = view.side_of(member.id) else {
        return Ok("NotYourGame");
    };
    let over = |view: &GameView| {
        view.end.map(|end| {
            if end.ending == Ending::Time && view.to_move == side {
                "LostOnTime"
            } else {
                "NotYourTurn"
            }
        })
    };
    let action = match over(&view).map_or_else(
        || view.line().map(|line| read(values, &view, &line, side)),
        |over| Ok(Err(over)),
    )? {
        Ok(action) => action,
        Err(wrong) => return Ok(wrong),
    };
    // After an undo, even the right move number may have been meant for another position.
    let fetched = visitor
        .app
        .fetched
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .get(&(member.id, id))
        .copied();
    if fetched.unwrap_or(0) < view.undone_at {
        return Ok("InvalidMoveNumber");
    }
    let typed = format!("{} (from a chess program)", action.in_words());
    let outcome = visitor
        .app
        .writer
        .grant(
            member.id,
            Wish::Action(Action::Game(action.clone()), typed),
            None,
            &stamp,
        )
        .await?;
    Ok(match outcome.refusals.first().map(|(refusal, _)| refusal) {
        None => "Success",
        Some(Refusal::OfferTooSoon(_)) if !action.moves.is_empty() => "Success",
        Some(Refusal::GameOver) => find()
            .await?
            .as_ref()
            .and_then(over)
            .unwrap_or("NotYourTurn"),
        Some(Refusal::Overdue) if view.to_move == side => "LostOnTime",
        Some(Refusal::NotYourTurn | Refusal::Overdue) => "NotYourTurn",
        Some(Refusal::NoDrawOffer) => "NoDrawWasOffered",
        Some(Refusal::PositionChanged) => "InvalidMoveNumber",
        Some(_) => "InvalidMove",
    })
}

async fn admit(visitor: &Visitor, values: &Values) -> Result<Option<Member>, Failure> {
    let app = &visitor.app;
    let count = |attempts| {
        app.limiter.admit(
            Counted::WrongPasswords(visitor.client),
            attempts,
            limits::WRONG_PASSWORDS_PER_CLIENT,
            app.writer.wall_clock(),
        )
    };
    if !count(0) {
        return Ok(None);
    }
    let member = app
        .writer
        .admit_program(
            values.text("username").to_owned(),
            values.text("password").to_owned(),
        )
        .await?;
    count(member.is_none().into());
    Ok(member)
}

/// The password in the request is the proof. The cookie counts for nothing here.
pub async fn answer(visitor: Visitor, body: Bytes) -> Answered {
    let response = match parse(&String::from_utf8_lossy(&body)) {
        Some((call, values)) => match (call.as_str(), admit(&visitor, &values).await?) {
            ("GetMyGames", Some(member)) => my_games(&visitor, &member).await?,
            ("GetMyGames", None) => Response::Fault("AuthenticationFailed"),
            ("MakeAMove", Some(member)) => Response::Moved(
                make_a_move(&visitor, &member, &values)
                    .await
                    .unwrap_or("ServerError"),
            ),
            ("MakeAMove", None) => Response::Moved("AuthenticationFailed"),
            _ => Response::Fault("FeatureUnavailable"),
        },
        None => Response::Fault("The request is not one of Xfcc."),
    };
    // SOAP 1.1, 6.2.
    let status = if matches!(response, Response::Fault(_)) {
        StatusCode::INTERNAL_SERVER_ERROR
    } else {
        StatusCode::OK
    };
    Ok((
        status,
        [(header::CONTENT_TYPE, "text/xml; charset=utf-8")],
        response.render()?,
    )
        .into_response())
}
