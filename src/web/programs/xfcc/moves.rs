//! `MakeAMove`: a move or a declaration from a chess program.

use std::sync::PoisonError;

use crate::chess::{Letters, Line, Misfit, Side, Written};
use crate::club::{Ending, Member};
use crate::daemon::grant::MemberRequest;
use crate::mail::read::said_text;
use crate::referee::{Available, Choice, Declaration, GameAction, GameView, Refusal, views};
use crate::text::say;
use crate::web::request::{EarlyResponse, Values, Visitor};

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
        declaration: act,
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
        _ if !Available::in_view(view, line, side).allows(Choice::Move) => {
            return Err("NotYourTurn");
        }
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

pub async fn make_a_move(
    visitor: &Visitor,
    member: &Member,
    values: &Values,
) -> Result<&'static str, EarlyResponse> {
    let language = visitor.language;
    let stamp = visitor.app.writer.stamp();
    let Some(id) = values.parsed("gameId") else {
        return Ok("InvalidGameID");
    };
    let find = || visitor.look(move |exchange| views::game_by_id(exchange.tx(), id, None));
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

    let fetched = visitor
        .app
        .fetched
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .get(&(member.id, id))
        .copied();
    if !view.has_come_from(fetched.unwrap_or(0)) {
        return Ok("InvalidMoveNumber");
    }
    let typed = say!(language, "page-typed-in-program", typed = action.in_words());
    let outcome = visitor
        .app
        .writer
        .grant(
            member.id,
            MemberRequest::Button(action.clone().into(), typed),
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
