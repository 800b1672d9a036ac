//! Questions that wait for a `yes` (M2), as they are kept.

use crate::club::{Address, GameId, Span, Time};
use crate::intent::Intent;
use crate::referee::{Action, GameAction, Refusal};

/// M5: after this, the words beside a question go to the organisers.
pub const UNANSWERED_AFTER: Span = Span::hours(48);

/// M3: how many played mails must share some words.
pub const MAILS_TO_LEARN_FROM: usize = 3;

/// One member's open questions, and what their answers have taught us.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Questions {
    /// Numbers are not used again, so that an old key cannot answer a new question.
    pub last_number: u16,
    pub open: Vec<Question>,
    /// M3: the runs of words that are known to mean nothing, the latest last.
    pub fixed_text: Vec<String>,
    /// The other words in the last mails whose moves were played, the latest last.
    pub beside_last_moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub number: u16,
    pub asked_at: Time,
    pub doubt: Doubt,
    pub intents: Vec<Intent>,
    /// The words for each intent.
    pub typed: Vec<String>,
    /// The intents are readings of the same words, and only one is to be done.
    pub is_choice: bool,
    /// An organiser's lines that could not be done, which the summary repeats.
    pub skipped: Vec<(String, Refusal)>,
    /// When the mail arrived, if it was proven to be the member's.
    pub sent_at: Option<Time>,
    /// M4: it needs no answer.
    pub is_announced: bool,
    pub remarks: Option<Remarks>,
}

/// The words of a questioned mail that were not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remarks {
    pub words: Forward,
    pub lines: Vec<String>,
    /// Where fixed text is looked for (M3).
    pub beside: String,
    /// What the opponent is given under M4.
    pub letter: String,
    /// They go to the organisers unless the answer is yes.
    pub is_for_organisers: bool,
    /// They have gone at once, since they speak of illness or the like.
    pub is_passed_on: bool,
}

/// A member's words, as the organisers are given them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forward {
    pub text: String,
    /// Lines are counted from 0. An organiser who is playing the writer is not shown them.
    pub secret_lines: Vec<usize>,
    pub address: Option<Address>,
    pub is_proven: bool,
}

/// Why we ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    NoKey,
    OtherGame,
    OldMail,
    Unclear,
    /// The leave asked for has a start in the past.
    FromToday,
    Preference,
    Organiser,
    /// The leave asked for was too short, and has been made longer.
    ShortestLeave,
    /// `away` may have been meant for a round that is paired already.
    NextRound,
}

impl Questions {
    pub fn find(&mut self, number: u16) -> Option<&mut Question> {
        self.open
            .iter_mut()
            .find(|question| question.number == number)
    }

    /// Keeps nothing of what the member wrote.
    pub fn clear(&mut self) {
        *self = Self {
            last_number: self.last_number,
            ..Self::default()
        };
    }
}

impl Question {
    pub fn game_actions(&self) -> impl Iterator<Item = &GameAction> {
        self.intents.iter().filter_map(Intent::game_action)
    }

    /// Those of its game actions that have a move.
    pub fn moves(&self) -> impl Iterator<Item = &GameAction> {
        self.game_actions()
            .filter(|action| !action.moves.is_empty())
    }

    pub fn has_move(&self) -> bool {
        self.moves().next().is_some()
    }

    pub fn is_about(&self, game: GameId) -> bool {
        self.game_actions().any(|action| action.game == game)
    }

    /// Its action, if that is a move and nothing that binds the player beside it.
    pub fn plain_move(&self) -> Option<&GameAction> {
        let [Intent::Act(Action::Game(action))] = &self.intents[..] else {
            return None;
        };
        let move_alone = GameAction {
            moves: action.moves.clone(),
            say: action.say.clone(),
            ..GameAction::blank(action.game, action.revision)
        };
        (!action.moves.is_empty() && *action == move_alone).then_some(action)
    }

    /// The lines in which nothing was found to propose.
    pub fn left_out(&self) -> impl Iterator<Item = &String> {
        self.remarks
            .iter()
            .flat_map(|remarks| &remarks.lines)
            .filter(|line| !self.typed.contains(line))
    }

    /// M5: when its remarks go to the organisers, if they are to.
    pub fn unanswered_at(&self) -> Option<Time> {
        self.remarks
            .as_ref()
            .filter(|remarks| remarks.is_for_organisers)
            .map(|_| self.asked_at + UNANSWERED_AFTER)
    }
}
