//! A question as a mail or a page shows it.

use crate::club::{MemberId, Span, Time, Title};
use crate::intent::{Doubt, Fact, Intent, Question, Worded, questions};
use crate::referee::{
    Action, CompetitionAction, Fault, GameView, Refusal, ResultView, Tx, games, views,
};

/// Why a question is put again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// What came was no clear answer.
    Unanswered,
    /// It was an announced move, which now waits for a `yes`.
    Stopped,
    /// The answer was no, but the time for any other move has run out.
    LastChance,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionView {
    pub number: u16,
    pub doubt: Doubt,
    pub proposals: Vec<Proposal>,
    pub is_choice: bool,
    /// The lines that the proposals were read from.
    pub typed: String,
    /// The lines that were not understood.
    pub unread: Vec<String>,
    /// An organiser's lines that are left out, with the reasons.
    pub skipped: Vec<(String, Refusal)>,
    /// Why the other readings of the words are not proposed.
    pub ruled_out: Vec<Refusal>,
    pub repeat: Option<Repeat>,
    /// M2: until when a `yes` costs no thinking time.
    pub free_until: Option<Time>,
    /// M4: when the move may be played with no answer.
    pub plays_after: Option<Time>,
    /// M4: what goes to the opponent with the move.
    pub letter: Option<String>,
    /// M5: the lines that were not understood go to the organisers, unless the answer is yes.
    pub may_be_passed_on: bool,
    /// They have gone already.
    pub is_passed_on: bool,
    /// `chat on` would answer it.
    pub suggests_chat: bool,
}

/// An intent as a question shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub intent: Intent,
    /// The game that it is about.
    pub view: Option<Box<GameView>>,
    /// The result that it would report.
    pub result: Option<Worded<ResultView>>,
}

impl Proposal {
    /// The competition that it would put a result in.
    pub fn competition(&self) -> Option<&Title> {
        match (&self.result, &self.intent) {
            (Some(Worded::Typed(result)), _) => Some(&result.competition),
            (
                _,
                Intent::Instruct {
                    preview: Some(Worded::Typed(facts)),
                    ..
                },
            ) => facts.iter().find_map(|fact| match fact {
                Fact::Result(result, _) => Some(&result.competition),
                _ => None,
            }),
            _ => None,
        }
    }

    fn of(tx: &Tx<'_>, reader: MemberId, intent: &Intent) -> Result<Self, Fault> {
        let (mut view, mut result) = (None, None);
        if let Some(game) = intent.inner().game() {
            view = Some(Box::new(views::own_game(tx, &tx.game(game)?, reader)?));
        }
        if let Intent::Act(Action::Competition(CompetitionAction::Report(claim))) = intent.inner() {
            result = Some(Worded::Typed(views::claim(tx, claim)?));
        }
        Ok(Self {
            intent: intent.clone(),
            view,
            result,
        })
    }
}

impl QuestionView {
    pub fn of(tx: &Tx<'_>, member: MemberId, question: &Question) -> Result<Self, Fault> {
        let mut deadlines = Vec::new();
        for action in question.moves() {
            let game = tx.game(action.game)?;
            let clock = games::clock(tx, &game)?;
            // E4: the end date waits for no answer.
            let end = game
                .ends_on
                .map(|date| tx.calendar().end_of(date) - Span::SECOND);
            deadlines.extend(
                question
                    .sent_at
                    .and_then(|sent_at| clock.confirmation_deadline(sent_at))
                    .map(|until| end.map_or(until, |end| until.min(end))),
            );
        }
        let mut typed = question.typed.clone();
        typed.dedup();
        let (preferences, letter) = (
            tx.member(member)?.preferences,
            questions::letter(tx, question)?,
        );
        let remarks = question.remarks.as_ref();
        Ok(Self {
            number: question.number,
            doubt: question.doubt,
            proposals: question
                .intents
                .iter()
                .map(|intent| Proposal::of(tx, member, intent))
                .collect::<Result<_, _>>()?,
            is_choice: question.is_choice,
            typed: typed.join("\n"),
            unread: remarks
                .map(|remarks| remarks.lines.clone())
                .unwrap_or_default(),
            skipped: question.skipped.clone(),
            ruled_out: Vec::new(),
            repeat: None,
            free_until: deadlines
                .into_iter()
                .min()
                .filter(|&until| until >= tx.now()),
            plays_after: questions::plays_after(tx, question),
            may_be_passed_on: remarks.is_some_and(|remarks| remarks.is_for_organisers),
            is_passed_on: remarks.is_some_and(|remarks| remarks.is_passed_on),
            suggests_chat: letter.is_some() && !preferences.chat && !preferences.confirm_moves,
            letter: letter.filter(|_| preferences.chat),
        })
    }
}
