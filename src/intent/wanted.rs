//! All that a member can ask for.

use crate::chess::Sought;
use crate::club::{CompetitionId, GameId, Purpose};
use crate::intent::{Fact, Instruction, Worded};
use crate::referee::{Action, CompetitionAction, GameAction, Person};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// An organiser's command. `preview` is what it would do, once that has been tried out.
    Instruct {
        instruction: Box<Instruction>,
        preview: Option<Worded<Vec<Fact>>>,
    },
    /// An organiser acts for a member who has phoned.
    For {
        member: Person,
        intent: Box<Intent>,
    },
    Act(Action),
    Enquire(Enquiry),
}

/// A request for a mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enquiry {
    Board(GameId),
    Pgn(GameId),
    AllPgn,
    ListConditions(GameId),
    Games,
    Help,
    /// `renew` makes the earlier pass worthless.
    Pass {
        purpose: Purpose,
        renew: bool,
    },
    Ladder,
    Tournament(CompetitionId),
    Members,
    Status,
    Rules,
    Honours,
    Events,
    Ratings,
    Where(GameId, Sought),
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<GameAction> for Intent {
    fn from(action: GameAction) -> Self {
        Self::Act(Action::Game(action))
    }
}

impl From<CompetitionAction> for Intent {
    fn from(action: CompetitionAction) -> Self {
        Self::Act(Action::Competition(action))
    }
}

impl From<Enquiry> for Intent {
    fn from(enquiry: Enquiry) -> Self {
        Self::Enquire(enquiry)
    }
}

impl From<Instruction> for Intent {
    fn from(instruction: Instruction) -> Self {
        Self::Instruct {
            instruction: Box::new(instruction),
            preview: None,
        }
    }
}

impl Intent {
    /// Whether it does nothing but write to the member, so that a forger gains nothing by it.
    pub fn is_harmless(&self) -> bool {
        match self {
            Self::Instruct { instruction, .. } => instruction.is_listing(),
            Self::Act(Action::Game(action)) => action.is_empty(),
            Self::For { .. } | Self::Act(_) | Self::Enquire(Enquiry::Pass { renew: true, .. }) => {
                false
            }
            Self::Enquire(_) => true,
        }
    }

    pub fn is_organising(&self) -> bool {
        matches!(self, Self::Instruct { .. } | Self::For { .. })
    }

    /// What is asked for, be it for the writer or for another member.
    pub fn inner(&self) -> &Self {
        match self {
            Self::For { intent, .. } => intent,
            own => own,
        }
    }

    pub fn game_action(&self) -> Option<&GameAction> {
        match self {
            Self::Act(Action::Game(action)) => Some(action),
            _ => None,
        }
    }

    /// The writer's own game that it is about.
    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::Enquire(
                Enquiry::Board(game)
                | Enquiry::Where(game, _)
                | Enquiry::Pgn(game)
                | Enquiry::ListConditions(game),
            ) => Some(*game),
            Self::Act(Action::Claim { game, .. }) => Some(*game),
            _ => self.game_action().map(|action| action.game),
        }
    }
}
