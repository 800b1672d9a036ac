//! Whose fault a refusal is, by what else the relay takes. The words of its reply decide nothing.
//!
//! A refusal is the club's fault unless that letter goes on being refused while other mail flows: it is refused, a
//! letter that has never been refused is taken straight afterwards, and it is refused again. A limit that gives back
//! room for one mail at a time does not look like that, since the letters that were refused are offered first.

use std::collections::{HashSet, VecDeque};

use crate::club::Address;
use crate::store::Queued;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The club is at fault until something shows otherwise, which is an outage (C10).
    Club,
    /// This letter, or its address, is refused where others are taken.
    Recipient,
    /// The letter was singled out before any of it was sent, so that only the address can be meant.
    Address,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Seen {
    RefusedEarlier,
    RefusedInThisPass,
    OthersTakenSince,
}

#[derive(Default)]
pub struct Evidence {
    /// The letters whose refusal is not explained, the next to be offered first.
    suspects: VecDeque<(u64, Seen)>,
    singled_out: HashSet<Address>,
}

impl Evidence {
    /// Begins a pass over the outbox, and gives the suspects that are to be offered ahead of other mail.
    pub fn begin_pass(&mut self, most: usize) -> Vec<u64> {
        for (_, seen) in self
            .suspects
            .iter_mut()
            .filter(|(_, seen)| *seen == Seen::RefusedInThisPass)
        {
            *seen = Seen::RefusedEarlier;
        }
        self.suspects
            .make_contiguous()
            .sort_by_key(|&(_, seen)| seen != Seen::OthersTakenSince);
        self.suspects
            .iter()
            .take(most)
            .map(|&(serial, _)| serial)
            .collect()
    }

    pub fn is_suspect(&self, serial: u64) -> bool {
        self.suspects.iter().any(|&(suspect, _)| suspect == serial)
    }

    pub fn suspects(&self) -> impl Iterator<Item = u64> {
        self.suspects.iter().map(|&(serial, _)| serial)
    }

    pub fn blames_the_club(&self) -> bool {
        !self.suspects.is_empty()
    }

    /// Stops suspecting a letter that has left the outbox by some other way.
    pub fn forget(&mut self, serial: u64) {
        self.suspects.retain(|&(suspect, _)| suspect != serial);
    }

    pub fn note_taken(&mut self, queued: &Queued) {
        self.singled_out.remove(&queued.letter.to.address);
        if self.is_suspect(queued.serial) {
            // The relay takes what it has refused, so the others deserve a fresh start too.
            self.suspects.clear();
        } else if queued.attempts.is_none() {
            for (_, seen) in self
                .suspects
                .iter_mut()
                .filter(|(_, seen)| *seen == Seen::RefusedInThisPass)
            {
                *seen = Seen::OthersTakenSince;
            }
        }
    }

    /// The relay has kept silent over a letter to this address, while it took letters that were offered later.
    pub fn note_overtaken(&mut self, address: &Address) {
        self.singled_out.insert(address.clone());
    }

    /// For a letter that was offered together with others, and so says nothing about when they were refused.
    pub fn note_taken_in_a_rush(&mut self, queued: &Queued) {
        self.singled_out.remove(&queued.letter.to.address);
    }

    /// `takes_other_address` says that the relay was asked about another address just then, and had no objection.
    pub fn note_refused(&mut self, queued: &Queued, takes_other_address: bool) -> Blame {
        let address = &queued.letter.to.address;
        let is_singled_out = takes_other_address
            || self
                .suspects
                .contains(&(queued.serial, Seen::OthersTakenSince))
            || self.singled_out.contains(address)
            || queued
                .attempts
                .as_ref()
                .is_some_and(|attempts| attempts.is_singled_out);
        self.forget(queued.serial);
        if !is_singled_out {
            self.suspects
                .push_back((queued.serial, Seen::RefusedInThisPass));
            return Blame::Club;
        }
        self.singled_out.insert(address.clone());
        if takes_other_address {
            Blame::Address
        } else {
            Blame::Recipient
        }
    }
}
