//! How a question stands in the club as it is now.

use crate::club::{Game, Pauses, Span, Time};
use crate::intent::{Question, Questions};
use crate::referee::{Fault, GameAction, Tx, games};

const TIME_TO_OBJECT: Span = Span::HOUR;

/// M2: a question stands while its position does.
pub fn stands(tx: &Tx<'_>, question: &Question) -> Result<bool, Fault> {
    for intent in &question.intents {
        let Some(action) = intent.inner().game_action() else {
            return Ok(true);
        };
        let game = tx.game(action.game)?;
        if game.revision == action.revision && (game.is_running() || action.is_only_talk()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// M4: when an announced move may be played. The hour to object does not run in an outage, when the announcement
/// may not have left.
pub fn plays_after(tx: &Tx<'_>, question: &Question) -> Option<Time> {
    if !question.is_announced {
        return None;
    }
    let outages: Pauses = tx.outages().0.iter().map(|outage| outage.pause()).collect();
    outages.reaches(question.asked_at, TIME_TO_OBJECT)
}

/// When the hourly job must next look at a member's questions.
pub fn next_due(tx: &Tx<'_>, questions: &Questions) -> Option<Time> {
    questions
        .open
        .iter()
        .flat_map(|question| [question.unanswered_at(), plays_after(tx, question)])
        .flatten()
        .min()
}

/// M4: what the opponent would be given with the move, if its player has `chat on`.
pub fn letter(tx: &Tx<'_>, question: &Question) -> Result<Option<String>, Fault> {
    let (Some(action), Some(remarks), Some(_)) =
        (question.plain_move(), &question.remarks, question.sent_at)
    else {
        return Ok(None);
    };
    let can_talk = games::can_talk(tx, &tx.game(action.game)?)?;
    Ok((can_talk && !remarks.letter.is_empty()).then(|| remarks.letter.clone()))
}

/// M2: whether the time has run out in a game, so that only a `yes` to this question can save it.
pub fn is_last_chance(tx: &Tx<'_>, question: &Question) -> Result<bool, Fault> {
    let Some(sent_at) = question.sent_at else {
        return Ok(false);
    };
    let now = tx.counted(tx.arrived());
    for action in question.moves() {
        let game = tx.game(action.game)?;
        if game.revision == action.revision && game.is_running() {
            let clock = games::clock(tx, &game)?;
            if clock.is_overdue(now)
                && !clock.is_lost(now)
                && clock.is_confirmed_in_time(sent_at, now)
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The latest question about a game's present position. One that may be forged comes after any other.
pub fn about(questions: Questions, game: &Game) -> Option<Question> {
    let is_about_it =
        |action: &GameAction| action.game == game.id && action.revision == game.revision;
    let about_it = questions
        .open
        .into_iter()
        .filter(|question| question.game_actions().any(is_about_it));
    about_it.max_by_key(|question| question.sent_at.is_some())
}
