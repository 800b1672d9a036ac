//! Repeating and closing questions, and giving their words to the organisers.

use crate::club::MemberId;
use crate::dialogue::words::speaks_of_trouble;
use crate::intent::{Forward, MAILS_TO_LEARN_FROM, Question, questions};
use crate::notice::{Exchange, Notice, QuestionView, Repeat};
use crate::referee::{Fault, Person, games};
use crate::text::replace_lines;

pub(super) fn send(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    question: &Question,
    repeat: Option<Repeat>,
) -> Result<(), Fault> {
    let view = QuestionView {
        repeat,
        ..QuestionView::of(exchange.tx(), member, question)?
    };
    exchange.send(member, Notice::Question(Box::new(view)))
}

/// Puts a question again, if it still stands.
pub fn repeat(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    number: u16,
    why: Repeat,
) -> Result<(), Fault> {
    match exchange.questions(member)?.find(number) {
        Some(question) if questions::stands(exchange.tx(), question)? => {
            send(exchange, member, question, Some(why))
        }
        _ => Ok(()),
    }
}

/// Closes a question whose intents have been carried out.
pub fn close_confirmed(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    question: &Question,
    has_moved: bool,
) -> Result<(), Fault> {
    exchange.change_questions(member, |questions| {
        questions.open.retain(|open| open.number != question.number);
        if has_moved {
            let beside = question
                .remarks
                .as_ref()
                .map(|remarks| remarks.beside.clone());
            let last = &mut questions.beside_last_moves;
            last.push(beside.unwrap_or_default());
            last.drain(..last.len().saturating_sub(MAILS_TO_LEARN_FROM));
        }
    })
}

/// M5: gives the organisers a member's words, and says whether anybody can read any of them.
pub fn forward(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    words: &Forward,
) -> Result<bool, Fault> {
    let (writer, now) = (exchange.tx().member(member)?, exchange.tx().now());
    let from = Person::in_full(&writer);
    let running = games::running(exchange.tx(), member)?;
    let needs_leave = speaks_of_trouble(&words.text)
        && !running.is_empty()
        && !writer.is_suspended(now)
        && writer.leave.current(now).is_none();
    let organisers = exchange.organisers_but(Some(member))?;
    let mut is_read = false;
    for &organiser in &organisers {
        let is_opponent = running.iter().any(|game| game.side_of(organiser).is_some());
        let hidden_lines = if is_opponent {
            words.secret_lines.clone()
        } else {
            Vec::new()
        };
        let mut lines = words.text.lines().enumerate();
        is_read |= lines.any(|(at, line)| !line.is_empty() && !hidden_lines.contains(&at));
        let shown = replace_lines(&words.text, &hidden_lines, "-");
        exchange.send(
            organiser,
            Notice::Forwarded {
                from: from.clone(),
                address: words.address.clone(),
                is_proven: words.is_proven,
                words: shown,
                needs_leave,
                hidden_lines,
            },
        )?;
    }
    Ok(is_read)
}

/// M5: the same for the words beside a question, unless they have gone already.
pub fn forward_remarks(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    question: &Question,
) -> Result<bool, Fault> {
    let Some(remarks) = question
        .remarks
        .as_ref()
        .filter(|remarks| remarks.is_for_organisers)
    else {
        return Ok(false);
    };
    exchange.change_questions(member, |questions| {
        if let Some(Question {
            remarks: Some(kept),
            ..
        }) = questions.find(question.number)
        {
            kept.is_for_organisers = false;
        }
    })?;
    forward(exchange, member, &remarks.words)
}

/// Redates the questions that a system clock which was ahead has dated.
pub fn take_back_the_future(exchange: &mut Exchange<'_>) -> Result<(), Fault> {
    let now = exchange.tx().now();
    for member in exchange.tx().members()? {
        if exchange
            .questions(member.id)?
            .open
            .iter()
            .all(|question| question.asked_at <= now)
        {
            continue;
        }
        exchange.change_questions(member.id, |questions| {
            for question in &mut questions.open {
                question.asked_at = question.asked_at.min(now);
                question.sent_at = question.sent_at.min(Some(now));
            }
        })?;
    }
    Ok(())
}
