//! What is worked out from the records for nearly every mail, kept until they change.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::batch::written_under;
use super::tree::Tree;
use super::{Writes, keys};
use crate::club::{GameId, MemberId, NameWords};
use crate::referee::Fault;

#[derive(Default)]
pub(super) struct Ready {
    pub name_words: RefCell<Option<Arc<NameWords>>>,
    running: RefCell<Option<Running>>,
}

/// The index of running games, both ways round. It shows who plays whom without a game being read.
#[derive(Default)]
struct Running {
    by_member: BTreeSet<(MemberId, GameId)>,
    by_game: BTreeSet<(GameId, MemberId)>,
}

impl Ready {
    pub fn opponents(
        &self,
        tree: &Tree,
        member: MemberId,
    ) -> Result<Vec<(GameId, MemberId)>, Fault> {
        let mut known = self.running.borrow_mut();
        let running = match &mut *known {
            Some(running) => running,
            None => known.insert(Running::read(tree)?),
        };
        Ok(running.opponents(member))
    }

    /// Must be told of every transaction.
    pub fn follow(&mut self, writes: &Writes) {
        let is_written = |prefix| written_under(writes, prefix).next().is_some();
        if is_written(keys::MEMBERS) || is_written(keys::TOURNAMENTS) {
            *self.name_words.get_mut() = None;
        }
        if let Some(running) = self.running.get_mut() {
            for (key, value) in written_under(writes, keys::ALL_RUNNING) {
                running.set(key.as_bytes(), value.is_some());
            }
        }
    }
}

impl Running {
    fn read(tree: &Tree) -> Result<Self, Fault> {
        let mut running = Self::default();
        for record in tree.scan(keys::ALL_RUNNING) {
            running.set(&record?.0, true);
        }
        Ok(running)
    }

    fn set(&mut self, key: &[u8], is_running: bool) {
        let Some((member, game)) = keys::running_game_in(key) else {
            return;
        };
        if is_running {
            self.by_member.insert((member, game));
            self.by_game.insert((game, member));
        } else {
            self.by_member.remove(&(member, game));
            self.by_game.remove(&(game, member));
        }
    }

    fn opponents(&self, member: MemberId) -> Vec<(GameId, MemberId)> {
        let games = self
            .by_member
            .range((member, GameId(0))..=(member, GameId(u32::MAX)));
        games
            .flat_map(|&(_, game)| {
                self.by_game
                    .range((game, MemberId(0))..=(game, MemberId(u32::MAX)))
            })
            .copied()
            .filter(|&(_, player)| player != member)
            .collect()
    }
}
