//! An organiser's instructions for games.

use crate::chess::BySide;
use crate::club::{Game, GameId, MemberId, Outage, Score, Span, TimeControl};
use crate::dialogue::lookup;
use crate::intent::{Fact, GameFact, GameHeading, GameImport, Performed};
use crate::notice::Exchange;
use crate::referee::{Error, Ruling, Tx, games, outages, tournaments};

fn performed(game: &Game, fact: GameFact) -> Performed {
    Performed {
        id: Some(game.id.0),
        facts: vec![Fact::Game(fact)],
    }
}

fn players(tx: &Tx<'_>, [white, black]: [&String; 2]) -> Result<BySide<MemberId>, Error> {
    Ok(BySide {
        white: lookup::member(tx, white)?.id,
        black: lookup::member(tx, black)?.id,
    })
}

pub fn arrange(
    exchange: &mut Exchange<'_>,
    names: [&String; 2],
    rate: Option<TimeControl>,
    fen: Option<String>,
) -> Result<Performed, Error> {
    let players = players(exchange.tx(), names)?;
    let rate = rate.unwrap_or(exchange.tx().club().rules.default_rate);
    let game = exchange.act(|tx| games::arrange(tx, players, fen, rate))?;
    Ok(performed(
        &game,
        GameFact::Begun(GameHeading::of(exchange.tx(), &game)?),
    ))
}

pub fn import(exchange: &mut Exchange<'_>, import: &GameImport) -> Result<Performed, Error> {
    let players = players(
        exchange.tx(),
        [&import.players.white, &import.players.black],
    )?;
    let rate = import
        .rate
        .unwrap_or(exchange.tx().club().rules.default_rate);
    let game = exchange.act(|tx| {
        games::import(
            tx,
            players,
            import.fen.clone(),
            rate,
            &import.moves,
            import.time_left,
        )
    })?;
    Ok(performed(
        &game,
        GameFact::Imported {
            game: GameHeading::of(exchange.tx(), &game)?,
            to_move: game.to_move,
        },
    ))
}

pub fn give_time(
    exchange: &mut Exchange<'_>,
    id: GameId,
    player: &str,
    span: Span,
    reason: &str,
) -> Result<Performed, Error> {
    let to = lookup::side(exchange.tx(), &games::named(exchange.tx(), id)?, player)?;
    rule(exchange, id, reason, |tx| {
        games::give_time(tx, id, to, span, reason)
    })
}

pub fn rule(
    exchange: &mut Exchange<'_>,
    id: GameId,
    reason: &str,
    make: impl FnOnce(&mut Tx<'_>) -> Result<Ruling, Error>,
) -> Result<Performed, Error> {
    let ruling = exchange.act(make)?;
    let game = exchange.tx().game(id)?;
    let fact = GameFact::Ruled {
        game: GameHeading::of(exchange.tx(), &game)?,
        ruling,
        score: game.result(),
    };
    let mut facts = vec![Fact::Game(fact), Fact::Because(reason.trim().to_owned())];
    let has_no_result = game.end.is_some_and(|end| end.score == Score::Void);
    if has_no_result && tournaments::has_open_match(exchange.tx(), &game)? {
        facts.push(Fact::Game(GameFact::NeedsAward));
    }
    Ok(Performed {
        id: Some(id.0),
        facts,
    })
}

pub fn release(exchange: &mut Exchange<'_>, id: GameId) -> Result<Performed, Error> {
    let game = exchange.act(|tx| games::release(tx, id))?;
    Ok(performed(
        &game,
        GameFact::Released {
            game: GameHeading::of(exchange.tx(), &game)?,
            to_move: game.to_move,
        },
    ))
}

pub fn correct_outage(
    exchange: &mut Exchange<'_>,
    number: Option<usize>,
    outage: Option<Outage>,
) -> Result<Performed, Error> {
    let spared = exchange.act(|tx| outages::correct(tx, number, outage))?;
    let mut facts = vec![Fact::Game(GameFact::OutagesCorrected)];
    if !spared.is_empty() {
        facts.push(Fact::Game(GameFact::Spared(spared)));
    }
    Ok(Performed { id: None, facts })
}
