//! Finds the first day of a leave whose length stands apart from it: "an operation on the 20th, so away for a fortnight".

use super::known::Known;
use super::meaning::Meaning;
use super::phrase_slot::PhraseSlot;
use super::sentences::Sentence;
use super::slots::Slots;
use super::tokens::ends_sentence;
use crate::dialogue::order::{Command, Order, Prominence};
use crate::intent::{Day, LooseDate, LooseDates, Until};
use crate::text;

/// It changes only leave that is guessed at, which is never booked without a question that shows its dates.
pub fn add_to_leave(orders: &mut [Order], sentences: &[Sentence], known: &Known) {
    for order in orders
        .iter_mut()
        .filter(|order| order.prominence > Prominence::Alone)
    {
        if let Command::Leave(Some(LooseDates {
            first,
            until: Until::Count(_),
        })) = &mut order.command
            && *first == LooseDate::TODAY
            && let Some(date) = sentences
                .iter()
                .find_map(|sentence| coming_date(sentence, known))
        {
            *first = date;
        }
    }
}

/// The first date among the words that were not understood, unless it is told of as past.
fn coming_date(sentence: &Sentence, known: &Known) -> Option<LooseDate> {
    let line = &sentence.line;
    let is_past = |at: usize| {
        let mut own_sentence = (0..at)
            .rev()
            .map(|before| line.key(before))
            .take_while(|key| !ends_sentence(key));
        own_sentence.any(|key| {
            text::vocabularies()
                .iter()
                .flat_map(|own| &own.past)
                .any(|word| word == key)
        })
    };
    let unknown = sentence
        .pieces
        .iter()
        .filter(|piece| piece.meaning == Meaning::Unknown);
    let (_, date) = unknown
        .map(|piece| piece.tokens.start)
        .find_map(|at| {
            let slots = Slots {
                line,
                language: text::vocabularies().first()?,
                known,
            };
            let end = slots.ends(PhraseSlot::Date, at).pop()?;
            // "Sat" and "sun" are words too.
            let is_word = end == at + 1 && line.key(at).len() <= 3;
            Some((at, slots.date(at..end).filter(|_| !is_word)?))
        })
        .filter(|&(at, _)| !is_past(at))?;
    (!matches!(date.day, Day::Relative(..0) | Day::LastWeekday)).then_some(date)
}
