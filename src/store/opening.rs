//! Opens the store: checks it, makes it if it is new, and migrates it if it is old.

use super::format::FORMAT;
use super::{Folder, Store, failed, keys, soundness};
use crate::club::Time;
use crate::referee::Fault;

/// What a store is made with. One that exists ignores it.
pub struct Birth {
    pub secret: [u8; 32],
    pub now: Time,
    pub rehearsal: Option<Time>,
}

impl Store {
    pub fn open(folder: &Folder, birth: &Birth) -> Result<Self, Fault> {
        let mut store = Self::of(soundness::open(folder)?, folder.set_aside())?;
        store.has_lost_journal = store.format()? > 1 && !folder.journal().exists();
        if store.get::<[u8; 32]>(keys::SECRET)?.is_none() {
            folder.note_format().map_err(failed)?;
            store.write(|transaction| {
                transaction.put(keys::FORMAT, &FORMAT)?;
                transaction.put(keys::SECRET, &birth.secret)?;
                transaction.set_working_at(birth.now)?;
                birth
                    .rehearsal
                    .map_or(Ok(()), |start| transaction.set_rehearsal_time(start))
            })?;
            store.sync()?;
        }
        store.upgrade(folder, birth.now)?;
        if !store.tree.has_journal() {
            store.begin_journal(&folder.journal(), birth.now)?;
        }
        Ok(store)
    }
}
