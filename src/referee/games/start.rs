//! Starting games: from the beginning, from a position, or from where they stand on another server.

use super::records::{clock, publish, running};
use crate::chess::{BySide, Line, Start};
use crate::club::{
    CompetitionId, Date, Ending, Game, GameId, MemberId, Rules, Score, Span, TimeControl,
};
use crate::referee::{AdminError, Error, Fault, GameEvent, Reason, Refusal, Ruling, Tx, members};

/// C8: a player must be able to read of an imported game before their time is up.
const LEAST_TIME_LEFT: Span = Span::hours(12);

/// Returns the control that a game would have. A rate of C1 must be one of the club's.
pub fn check_rate(tx: &Tx<'_>, asked: TimeControl) -> Result<TimeControl, Refusal> {
    let Rules { rates, clock, .. } = &tx.club().rules;
    if asked.period_days().is_some() && !rates.contains(&asked) {
        return Err(Refusal::NoSuchRate {
            asked,
            rates: rates.clone(),
        });
    }
    Ok(asked.simplified(rates, *clock))
}

pub fn colours_by_lot(tx: &Tx<'_>, one: MemberId, other: MemberId) -> BySide<MemberId> {
    if tx.moment().lot.is_multiple_of(2) {
        BySide {
            white: one,
            black: other,
        }
    } else {
        BySide {
            white: other,
            black: one,
        }
    }
}

/// How a game is to be played.
#[derive(Clone, Debug)]
pub struct GameTerms {
    pub rate: TimeControl,
    pub competition: Option<CompetitionId>,
    pub start: Start,
    pub set_moves: Vec<String>,
    pub ends_on: Option<Date>,
    pub is_unrated: bool,
    /// It is one of several that its players are told of together.
    pub is_among_others: bool,
}

impl GameTerms {
    /// From the usual position.
    pub fn plain(rate: TimeControl, competition: Option<CompetitionId>) -> Self {
        Self {
            rate,
            competition,
            start: Start::default(),
            set_moves: Vec::new(),
            ends_on: None,
            is_unrated: false,
            is_among_others: false,
        }
    }
}

pub fn start(tx: &mut Tx<'_>, players: BySide<MemberId>, terms: GameTerms) -> Result<Game, Error> {
    let mut game = Game {
        competition: terms.competition,
        ends_on: terms.ends_on,
        is_unrated: terms.is_unrated,
        ..blank_game(tx, players, terms.start, terms.rate)?
    };
    game.open_with(&terms.set_moves);
    publish(
        tx,
        &game,
        if terms.is_among_others {
            GameEvent::StartedWithOthers
        } else {
            GameEvent::Started
        },
    )?;
    Ok(game)
}

/// An organiser's friendly, from the usual position unless another is given.
pub fn arrange(
    tx: &mut Tx<'_>,
    players: BySide<MemberId>,
    fen: Option<String>,
    rate: TimeControl,
) -> Result<Game, Error> {
    members::check_no_guests(tx, [players.white, players.black])?;
    let terms = GameTerms {
        start: playable(fen)?,
        ..GameTerms::plain(check_rate(tx, rate)?, None)
    };
    start(tx, players, terms)
}

/// Takes over a running game. `time_left` lasts until each side's next time control.
pub fn import(
    tx: &mut Tx<'_>,
    players: BySide<MemberId>,
    fen: Option<String>,
    rate: TimeControl,
    moves: &[String],
    time_left: BySide<Span>,
) -> Result<Game, Error> {
    if time_left.find(|&left| left < LEAST_TIME_LEFT).is_some() {
        return Err(AdminError::TooLittleTime(LEAST_TIME_LEFT).into());
    }
    let mut game = blank_game(tx, players, playable(fen)?, check_rate(tx, rate)?)?;
    let mut line = Line::new(game.start.position()?);
    for written in moves {
        let position = line.position();
        let played = position
            .parse_san(written)
            .map_err(|_| AdminError::BadMove(position.numbered(written)))?;
        line.push(&position.san(played))?;
        game.record(&line, &clock(tx, &game)?, Span::ZERO, tx.now());
        if !game.is_running() {
            return Err(AdminError::AlreadyOver.into());
        }
    }
    for other in running(tx, players.white)? {
        let imported = other.plies.iter().take(other.imported).map(|ply| &ply.san);
        if other.imported > 0
            && other.players == players
            && imported.eq(game.plies.iter().map(|ply| &ply.san))
        {
            return Err(AdminError::AlreadyImported(other.id).into());
        }
    }
    game.adopt(time_left);
    publish(tx, &game, GameEvent::Started)?;
    Ok(game)
}

fn playable(fen: Option<String>) -> Result<Start, AdminError> {
    let start = Start {
        fen,
        ..Start::default()
    };
    let position = start
        .position()
        .map_err(|error| AdminError::BadStart(error.to_string()))?;
    if Line::new(position).natural_end().is_some() {
        return Err(AdminError::AlreadyOver);
    }
    Ok(start)
}

fn blank_game(
    tx: &mut Tx<'_>,
    players: BySide<MemberId>,
    position: Start,
    rate: TimeControl,
) -> Result<Game, Error> {
    members::check_pair(tx, [players.white, players.black])?;
    let id = GameId(tx.next_id(|counters| &mut counters.game)?);
    Ok(Game::new(
        id,
        players,
        position,
        rate,
        tx.club().rules.clock,
        tx.now(),
    )?)
}

/// Closes a game with no result, if it is still running, because its match no longer needs it.
pub fn call_off(tx: &mut Tx<'_>, id: GameId, reason: Reason) -> Result<(), Fault> {
    let mut game = tx.game(id)?;
    if !game.is_running() {
        return Ok(());
    }
    game.finish(Score::Void, Ending::Ruling, &clock(tx, &game)?, tx.now());
    publish(tx, &game, GameEvent::Ruled(Ruling::Result, reason))
}
