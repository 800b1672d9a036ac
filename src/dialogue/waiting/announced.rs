//! M4: a move that plays itself unless its player objects.

use super::keeping::{close_confirmed, forward_remarks, repeat, send};
use crate::club::{Game, GameId, Member, MemberId, Span, Time};
use crate::dialogue::perform::perform_answered;
use crate::intent::{Question, questions};
use crate::notice::{Exchange, Repeat};
use crate::referee::{Fault, Tx, games};

const LEAST_TIME_FOR_CHAT: Span = Span::hours(2);

/// Whether a move can be left to play itself. That would also decline a draw, or end an absence.
fn may_play_unanswered(tx: &Tx<'_>, member: &Member, game: &Game) -> bool {
    let is_away = member.is_away(tx.now());
    member.preferences.chat
        && member.failing.is_empty()
        && !is_away
        && game.draw_offer != Some(!game.to_move)
}

/// Whether a move can be left to play itself, and there is time enough for that.
pub fn may_announce(tx: &Tx<'_>, member: &Member, game: &Game) -> Result<bool, Fault> {
    let clock = games::clock(tx, game)?;
    let time_left = clock.limit() - clock.spent(tx.counted(tx.now()));
    Ok(may_play_unanswered(tx, member, game) && time_left >= LEAST_TIME_FOR_CHAT)
}

/// The hourly job's look at a member's questions.
pub fn review(exchange: &mut Exchange<'_>, member: MemberId, until: Time) -> Result<(), Fault> {
    for mut question in exchange.questions(member)?.open {
        if questions::plays_after(exchange.tx(), &question).is_some_and(|at| at <= until) {
            question.is_announced = false;
            if play(exchange, member, &question)? {
                continue;
            }
            exchange.change_questions(member, |questions| {
                if let Some(open) = questions.find(question.number) {
                    open.is_announced = false;
                }
            })?;
        }
        if question.unanswered_at().is_some_and(|at| at <= until) {
            forward_remarks(exchange, member, &question)?;
        }
    }
    // This sets the next due time, even if nothing was due.
    exchange.change_questions(member, |_| ())
}

/// Says whether the move was played. If not, it is asked about for as long as its position stands.
fn play(exchange: &mut Exchange<'_>, member: MemberId, question: &Question) -> Result<bool, Fault> {
    let Some(action) = question.plain_move() else {
        return Ok(false);
    };
    exchange.act(|tx| games::settle(tx, action.game))?;
    let tx = exchange.tx();
    let is_played = may_play_unanswered(tx, &tx.member(member)?, &tx.game(action.game)?)
        && exchange
            .attempt(|exchange| perform_answered(exchange, member, question, &question.intents[0]))?
            .is_ok();
    if is_played {
        close_confirmed(exchange, member, question, true)?;
    } else if questions::stands(exchange.tx(), question)? {
        send(exchange, member, question, Some(Repeat::Stopped))?;
    }
    Ok(is_played)
}

/// Turns announced moves into questions, and returns their numbers.
pub fn stop_announced(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    is_concerned: impl Fn(GameId) -> bool,
) -> Result<Vec<u16>, Fault> {
    let is_stopped = |question: &Question| {
        question.is_announced
            && question
                .game_actions()
                .any(|action| is_concerned(action.game))
    };
    if !exchange.questions(member)?.open.iter().any(is_stopped) {
        return Ok(Vec::new());
    }
    exchange.change_questions(member, |questions| {
        let mut numbers = Vec::new();
        for question in questions
            .open
            .iter_mut()
            .filter(|question| is_stopped(question))
        {
            question.is_announced = false;
            numbers.push(question.number);
        }
        numbers
    })
}

/// Turns announced moves into questions, and tells the member so.
pub fn stop_and_ask(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    is_concerned: impl Fn(GameId) -> bool,
) -> Result<(), Fault> {
    for number in stop_announced(exchange, member, is_concerned)? {
        repeat(exchange, member, number, Repeat::Stopped)?;
    }
    Ok(())
}
