//! What the onlooker keeps from one step to the next.

use std::collections::{BTreeMap, BTreeSet};

use super::told::Told;
use crate::club::{Date, Game, GameId, MemberId, Pause, Time};
use crate::daemon::post::Taken;
use crate::intent::Instruction;
use crate::referee::{Action, GameAction};
use crate::simulation::mail::MemberMail;

/// What a step was.
#[derive(Clone, Copy)]
pub enum StepCause<'a> {
    Mail {
        mail: &'a MemberMail,
        taken: Taken,
        arrived: Time,
    },
    Organiser(&'a Instruction),
    HourlyJob,
}

#[derive(Default)]
pub struct Ledger {
    /// The games as they were after the last step.
    pub(super) games: BTreeMap<GameId, Game>,
    pub(super) leave: BTreeMap<MemberId, BTreeSet<Date>>,
    /// Each conditional move that has been given: its game, its player, and all the moves up to and with it.
    pub(super) foreseen: BTreeSet<(GameId, MemberId, Vec<String>)>,
    pub(super) mails_read: BTreeSet<u64>,
    pub(super) last_serial: u64,
    pub(super) told: BTreeMap<GameId, Told>,
    /// When the clocks must stand still, by the onlooker's own watch.
    pub(super) outages: Vec<Pause>,
    /// How often each kind of thing has happened.
    pub counts: BTreeMap<&'static str, u32>,
}

impl StepCause<'_> {
    /// What a player asked for in just this position of this game.
    pub(super) fn meant(self, game: &Game) -> Option<(MemberId, GameAction)> {
        match self {
            Self::Mail {
                mail:
                    MemberMail {
                        author,
                        meaning: Some(Action::Game(action)),
                        ..
                    },
                ..
            } => (action.game == game.id && action.revision == game.revision)
                .then(|| (*author, action.clone())),
            _ => None,
        }
    }
}

impl Ledger {
    pub fn count(&mut self, name: &'static str) {
        *self.counts.entry(name).or_default() += 1;
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.values()
    }
}
