//! All the chance in a simulation.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::club::Span;
use crate::scenarios::span;

pub struct Dice(StdRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.0.random_ratio(percent, 100)
    }

    pub fn below(&mut self, end: i64) -> i64 {
        self.0.random_range(0..end)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.choose(&mut self.0)
    }

    pub fn weighted<T: Copy>(&mut self, choices: &[(u32, T)]) -> T {
        choices
            .choose_weighted(&mut self.0, |&(weight, _)| weight)
            .unwrap()
            .1
    }

    /// A random span from a second up to `longest`.
    pub fn within(&mut self, longest: Span) -> Span {
        Span(1 + self.below(longest.0))
    }

    /// A random span up to one of these lengths, which is chosen by its weight.
    pub fn span(&mut self, longest: &[(u32, &str)]) -> Span {
        let longest = self.weighted(longest);
        self.within(span(longest))
    }
}
