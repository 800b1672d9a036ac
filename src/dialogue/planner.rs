//! What plans are made with, and what they are.

use super::message::Proof;
use crate::club::Member;
use crate::intent::{Doubt, Intent};
use crate::notice::About;
use crate::referee::Tx;

#[derive(Debug)]
pub struct Plan {
    /// One for each way in which the words can be read.
    pub intents: Vec<Intent>,
    pub doubt: Option<Doubt>,
}

/// It only reads the club.
pub struct Planner<'a> {
    pub tx: &'a Tx<'a>,
    pub member: Member,
    pub proof: Proof,
    pub about: About,
    pub may_be_repeating: bool,
}

impl Plan {
    pub fn sure(intent: impl Into<Intent>) -> Self {
        Self {
            intents: vec![intent.into()],
            doubt: None,
        }
    }
}
