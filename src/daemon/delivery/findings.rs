//! What the relay's answers mean for the rest of a batch.

/// What the answers since the last batch have shown.
#[derive(Default)]
pub struct Findings {
    /// Why the rest of the batch is not offered.
    pub halt: Option<Halt>,
    /// A letter has been taken, or has stayed for a reason of its own.
    pub has_learnt: bool,
    /// A letter was refused for a reason that may be the club's.
    pub has_refusal: bool,
    pub refusals_in_a_row: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Down,
    Refused,
    /// The relay takes what it had refused.
    Relented,
    /// One connection too many was turned away, and its letter is to go on another.
    Crowded,
}

impl Findings {
    pub fn learn(&mut self) {
        (self.has_learnt, self.refusals_in_a_row) = (true, 0);
    }
}
