//! The letters that are offered next, and their order.

use std::collections::HashSet;

use super::BATCH;
use crate::club::Time;
use crate::daemon::runner::Runner;
use crate::notice::Priority;
use crate::referee::Fault;
use crate::store::Queued;

/// Letters of the lowest priority are read in smaller lots, since any other letter makes them give way.
const OTHERS: usize = 16;

/// What the courier wants from the outbox.
pub struct Wanted {
    pub now: Time,
    pub suspects: Vec<u64>,
    /// Those that are on their way, wait behind one that is, or are suspects.
    pub passed_over: HashSet<u64>,
    /// How many urgent letters may go now, and how many if they are not urgent. None if there is no limit.
    pub allowance: Option<(usize, usize)>,
}

#[derive(Default)]
pub struct Batch {
    pub suspects: Vec<Queued>,
    /// The suspects that have left the outbox.
    pub gone: Vec<u64>,
    /// Those of the lowest priority come last. Otherwise they are in the order in which they were written.
    pub letters: Vec<Queued>,
    /// Letters were dropped as out of date, so that more may be due.
    pub has_dropped: bool,
    pub next_turn: Option<Time>,
    pub has_urgent: bool,
}

impl Runner {
    pub(super) fn batch(&mut self, wanted: &Wanted) -> Result<Batch, Fault> {
        let mut batch = Batch::default();
        for &serial in &wanted.suspects {
            let queued = self.store.letter(serial)?;
            match self.freshen(Vec::from_iter(queued))?.pop() {
                Some(queued) => batch.suspects.push(queued),
                None => batch.gone.push(serial),
            }
        }
        let mut due = |priorities: &[Priority], most: usize| {
            self.store
                .letters_due(priorities, wanted.now, most, &wanted.passed_over)
        };
        let (mut letters, mut room) = (Vec::new(), BATCH);
        if let Some((for_urgent, for_others)) = wanted.allowance {
            letters = due(&[Priority::Urgent], for_urgent.clamp(1, BATCH))?;
            batch.has_urgent = !letters.is_empty();
            letters.truncate(for_urgent);
            room = for_others.min(BATCH);
            letters.extend(due(
                &[Priority::Prompt],
                room.saturating_sub(letters.len()),
            )?);
            letters.sort_by_key(|queued| queued.serial);
        } else {
            letters.extend(due(&[Priority::Urgent, Priority::Prompt], room)?);
        }
        letters.extend(due(
            &[Priority::Other],
            room.saturating_sub(letters.len()).min(OTHERS),
        )?);
        let count = letters.len();
        batch.letters = self.freshen(letters)?;
        batch.has_dropped = batch.letters.len() < count;
        batch.next_turn = self.store.next_letter_at(&wanted.passed_over)?;
        Ok(batch)
    }
}
