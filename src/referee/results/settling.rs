//! Settling a result: by the opponent's word or silence, by an organiser, or by the end of a game by email.

use super::records::{named, save, silence_ends};
use crate::chess::Side;
use crate::club::{
    CompetitionId, Encounter, Ending, Game, GameResult, MatchId, Outcome, ResultId, ResultState,
    Score, Time, Zone,
};
use crate::referee::fault::Fault;
use crate::referee::{Error, Event, ResultEvent, Task, Tx, members, tournaments};

/// Makes a result count, or annuls it, and lets its tournament move on.
pub(super) fn settle(
    tx: &mut Tx<'_>,
    mut result: GameResult,
    event: ResultEvent,
) -> Result<GameResult, Error> {
    (result.is_disputed, result.dispute) = (false, None);
    result.state = match event {
        ResultEvent::Annulled => ResultState::Annulled,
        _ => ResultState::Counted { at: tx.now() },
    };
    save(tx, &result);
    tx.emit(Event::Result(result.clone(), event));
    if let Some(tournament) = tx.tournament_if_any(result.competition)? {
        tournaments::follow_results(tx, tournament)?;
    }
    Ok(result)
}

/// The hourly job's look at a result that waits for the opponent.
pub fn review(tx: &mut Tx<'_>, id: ResultId, until: Time) -> Result<(), Error> {
    let mut result = named(tx, id)?;
    let due = silence_ends(tx, &result);
    if due.is_none_or(|due| until < due) {
        tx.set_due(Task::Result(id), due);
        return Ok(());
    }
    // Silence is no consent to a forfeit, nor from a player whom the report never reached.
    let mut is_consent = result.encounter.outcome != Outcome::Forfeit;
    for player in result.encounter.players {
        is_consent &= !members::addresses(tx, &tx.member(player)?)?.is_empty();
    }
    if is_consent {
        settle(tx, result, ResultEvent::Counted)?;
    } else {
        result.state = ResultState::Referred;
        save(tx, &result);
        tournaments::refresh_proposal(tx, result.competition)?;
        tx.emit(Event::Result(result, ResultEvent::Referred));
    }
    Ok(())
}

/// Must be called whenever the result of a game by email appears, changes or is taken back.
pub fn take_from_game(tx: &mut Tx<'_>, game: &Game) -> Result<(), Error> {
    let Some(competition) = game.competition else {
        return Ok(());
    };
    let earlier = tx
        .results(competition)?
        .into_iter()
        .find(|result| result.game == Some(game.id));
    let Some(encounter) = encounter_of(game, tx.club().zone) else {
        match earlier.filter(GameResult::stands) {
            Some(earlier) => {
                settle(tx, earlier, ResultEvent::Annulled)?;
            }
            // Its result was annulled before, and its match may have been decided since.
            None if game.is_running()
                && let Some(tournament) = tx.tournament_if_any(competition)? =>
            {
                tournaments::follow_results(tx, tournament)?
            }
            None => {}
        }
        return Ok(());
    };
    let id = match earlier {
        Some(earlier) if earlier.stands() => earlier.id,
        annulled => {
            if let Some(annulled) = annulled {
                save(
                    tx,
                    &GameResult {
                        game: None,
                        ..annulled
                    },
                );
            }
            ResultId(tx.next_id(|counters| &mut counters.result)?)
        }
    };
    let tournament = tx.tournament_if_any(competition)?;
    let match_id = tournament.as_ref().and_then(|own| own.match_of(game.id));
    if let Some((tournament, id)) = tournament.zip(match_id)
        && game.end.is_some_and(|end| end.ending == Ending::Ruling)
    {
        tournaments::make_room(tx, tournament, id, encounter);
    }
    let result = GameResult {
        match_id,
        game: Some(game.id),
        ..GameResult::reported(id, competition, encounter, None, tx.now())
    };
    settle(tx, result, ResultEvent::Counted)?;
    Ok(())
}

/// There is none for a game that is running, or that was closed with no result.
fn encounter_of(game: &Game, zone: Zone) -> Option<Encounter> {
    let end = game.end?;
    let (first, outcome) = match end.score {
        Score::Win(side) => (side, Outcome::Win),
        Score::Draw => (Side::White, Outcome::Draw),
        Score::Void => return None,
    };
    Some(Encounter {
        players: [game.players[first], game.players[!first]],
        outcome,
        white: Some(game.players.white),
        date: zone.date(end.at),
    })
}

/// A result that has counted elsewhere since its date, and is news to nobody.
pub fn take_over(
    tx: &mut Tx<'_>,
    competition: CompetitionId,
    match_id: MatchId,
    encounter: Encounter,
) -> Result<(), Fault> {
    let id = ResultId(tx.next_id(|counters| &mut counters.result)?);
    let at = tx.club().zone.start_of(encounter.date);
    let result = GameResult {
        match_id: Some(match_id),
        state: ResultState::Counted { at },
        ..GameResult::reported(id, competition, encounter, None, at)
    };
    save(tx, &result);
    Ok(())
}
