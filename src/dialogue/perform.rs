//! Carries out an intent, by handing it to the referee or answering it.

use super::instruct;
use super::words::{speaks_of_trouble, tidy_lines};
use crate::club::{Grounds, MemberId, Time};
use crate::intent::{
    EventInstruction, Fact, Instruction, Intent, MemberFact, Question, Worded, questions,
};
use crate::notice::{Exchange, Notice, Report, enquiries};
use crate::referee::{
    Action, AdminError, CompetitionAction, Error, Refusal, apply, games, members,
};
use crate::text::{self, Language};

/// What is known of the mail that asked for something, if that had to wait for a `yes`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    /// M2: when that mail arrived.
    pub sent_at: Option<Time>,
    /// It held other words, which a receipt explains were not passed on.
    pub has_other_words: bool,
}

/// Returns what an organiser is to be told was done, which for a member's own intent is nothing.
pub fn perform(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    intent: &Intent,
    circumstances: Circumstances,
) -> Result<Vec<Fact>, Error> {
    if intent.is_organising() {
        members::check_organiser(&exchange.tx().member(member)?)?;
    }
    match intent {
        Intent::Enquire(enquiry) => enquiries::answer(exchange, member, *enquiry)?,
        Intent::Act(action) => {
            exchange.note_other_words(circumstances.has_other_words);
            exchange.act(|tx| apply(tx, member, action, circumstances.sent_at))?;
            if *action == Action::ThinkInAll {
                exchange.gather_letters();
            }
        }
        Intent::For { member, intent } => {
            if let Some(game) = intent.game() {
                exchange.act(|tx| games::settle(tx, game))?;
            }
            perform(exchange, member.id, intent, Circumstances::default())?;
            return Ok(vec![Fact::Member(MemberFact::ActedFor(
                member.name.clone(),
            ))]);
        }
        Intent::Instruct {
            instruction,
            preview,
        } => {
            let facts = instruct::carry_out(exchange, Some(member), instruction)?.facts;
            if !instruction.is_listing() {
                // An undo that was confirmed for one move must not take back a later one.
                if matches!(**instruction, Instruction::Undo { .. })
                    && !is_as_shown(preview.as_ref(), &facts)
                {
                    return Err(Refusal::PositionChanged.into());
                }
                let is_other_round = matches!(
                    **instruction,
                    Instruction::Event(EventInstruction::Pair { .. })
                ) && !is_as_shown(preview.as_ref(), &facts);
                if is_other_round || hides_harm(preview.as_ref(), &facts) {
                    return Err(AdminError::NotAsShown.into());
                }
                return Ok(facts);
            }
            let done = facts
                .into_iter()
                .map(|fact| Worded::Typed(vec![fact]))
                .collect();
            exchange.send(
                member,
                Notice::Report(Report {
                    done,
                    skipped: Vec::new(),
                    is_listing: true,
                }),
            )?;
        }
    }
    Ok(Vec::new())
}

/// Whether an instruction itself has done what its question said that it would.
pub fn is_as_shown(preview: Option<&Worded<Vec<Fact>>>, facts: &[Fact]) -> bool {
    let own = |facts: &[Fact]| {
        let mut own = facts.to_vec();
        own.retain(|fact| !matches!(fact, Fact::Follows(_)));
        own
    };
    match preview {
        None => true,
        Some(Worded::Typed(shown)) => own(shown) == own(facts),
        Some(Worded::Verbatim(shown)) => *shown == text::facts(Language::ENGLISH, &own(facts)),
    }
}

/// Whether something grave has followed that the question did not show.
fn hides_harm(preview: Option<&Worded<Vec<Fact>>>, facts: &[Fact]) -> bool {
    let Some(Worded::Typed(shown)) = preview else {
        return false;
    };
    facts
        .iter()
        .any(|fact| matches!(fact, Fact::Follows(own) if own.is_grave()) && !shown.contains(fact))
}

/// Does one of a question's intents, with the time and the letter that its mail has earned.
pub fn perform_answered(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    question: &Question,
    intent: &Intent,
) -> Result<Vec<Fact>, Error> {
    let mut intent = intent.clone();
    let has_chat = exchange.tx().member(member)?.preferences.chat;
    let letter = questions::letter(exchange.tx(), question)?.filter(|_| has_chat);
    let has_other_words = letter.is_none()
        && question.remarks.as_ref().is_some_and(|remarks| {
            !remarks.letter.is_empty() && !speaks_of_trouble(&remarks.letter)
        });
    if let (Intent::Act(Action::Game(action)), Some(letter)) = (&mut intent, letter) {
        action.say = Some(match action.say.take() {
            Some(said) => format!("{letter}\n{said}"),
            None => letter,
        });
    }
    let words = question.remarks.as_ref().map(|remarks| &remarks.letter);
    match (&mut intent, words.filter(|words| !words.is_empty())) {
        (
            Intent::Act(Action::Competition(CompetitionAction::Dispute(_, grounds @ None))),
            Some(words),
        ) => {
            *grounds = Some(Grounds::Words(words.clone()));
        }
        (Intent::Act(Action::Claim { claimed, .. }), Some(words)) => {
            claimed.analysis = tidy_lines(&format!("{words}\n{}", claimed.analysis));
        }
        _ => {}
    }
    perform(
        exchange,
        member,
        &intent,
        Circumstances {
            sent_at: question.sent_at,
            has_other_words,
        },
    )
}
