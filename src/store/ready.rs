//! What is worked out from the records for nearly every mail, kept until they change.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Bound;
use std::sync::Arc;

use super::{Writes, keys};
use crate::club::{GameId, MemberId, NameWords};

#[derive(Default)]
pub(super) struct Ready {
    pub name_words: RefCell<Option<Arc<NameWords>>>,
    /// A game's players never change.
    pub players: RefCell<HashMap<GameId, [MemberId; 2]>>,
}

impl Ready {
    /// Must be told of every transaction.
    pub fn follow(&mut self, writes: &Writes) {
        let is_written = |prefix: &str| {
            let mut from_prefix =
                writes.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
            from_prefix
                .next()
                .is_some_and(|(key, _)| key.starts_with(prefix))
        };
        if is_written(keys::MEMBERS) || is_written(keys::TOURNAMENTS) {
            *self.name_words.get_mut() = None;
        }
    }
}
