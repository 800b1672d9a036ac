//! The quality criteria, C6 to C21, for one bracket.
//!
//! Players are numbered in their order for pairing, so that of two the lower number is the higher ranked. An odd field
//! has one more vertex, and whoever is matched with that has the bye.

use std::collections::BTreeSet;
use std::ops::Range;

use super::colours;
use super::competitor::{Competitor, Float, Strength};
use super::matchings::Matchings;

pub struct Bracket<'a> {
    pub players: &'a [Competitor],
    /// Those who have moved down, and then the residents.
    pub members: Vec<usize>,
    /// The scoregroup.
    pub residents: Range<usize>,
    /// Where the next scoregroup ends.
    pub next_end: usize,
    /// For each vertex, whether an earlier bracket has paired it.
    pub is_paired: &'a [bool],
}

impl Bracket<'_> {
    pub fn has(&self, player: usize) -> bool {
        player < self.residents.end && !self.is_paired[player]
    }

    pub fn has_moved_down(&self, player: usize) -> bool {
        player < self.residents.start
    }

    /// Whether a pair is made in this bracket.
    pub fn pairs(&self, higher: usize, lower: usize) -> bool {
        self.has(higher) && lower < self.residents.end
    }

    /// The higher player of a pair, if they leave a bracket that ends there.
    fn downfloater(&self, higher: usize, lower: usize, end: usize) -> Option<&Competitor> {
        (higher < end && end <= lower && !self.is_paired[higher]).then(|| &self.players[higher])
    }

    fn resident_score(&self) -> usize {
        self.players[self.residents.start].score
    }

    /// The scores in it, the highest first.
    fn scores(&self) -> Vec<usize> {
        let mut scores: Vec<usize> = self
            .members
            .iter()
            .map(|&player| self.players[player].score)
            .collect();
        scores.dedup();
        scores
    }

    pub fn apply_criteria(&self, pairings: &mut Matchings) {
        // C6 and C7.
        self.minimise_downfloaters(pairings, self.residents.end);
        // C8: the same for the following bracket.
        self.minimise_downfloaters(pairings, self.next_end);
        self.minimise_unplayed_games_of_bye(pairings);
        // C10 and C11, for topscorers and their opponents.
        for is_harmed in [colours::would_be_lopsided, colours::would_have_three_alike] {
            self.minimise_pairs(pairings, |higher, lower| {
                (higher.is_topscorer || lower.is_topscorer)
                    && colours::disappointed(higher, lower)
                        .is_some_and(|(player, _)| is_harmed(player))
            });
        }
        // C12: players who do not get their colour preference. C13: their strong one.
        for least in [Strength::Mild, Strength::Strong] {
            self.minimise_pairs(pairings, |higher, lower| {
                colours::disappointed(higher, lower).is_some_and(|(_, strength)| strength >= least)
            });
        }
        // C14 and C15 for the previous round, and C16 and C17 for two rounds before.
        for back in 0..2 {
            self.minimise_repeated_floats(pairings, back);
        }
        // C18 and C19, and likewise C20 and C21.
        for back in 0..2 {
            self.minimise_score_differences(pairings, back);
        }
    }

    fn minimise_pairs(
        &self,
        pairings: &mut Matchings,
        is_bad: impl Fn(&Competitor, &Competitor) -> bool,
    ) {
        pairings.minimise(|higher, lower| {
            (self.pairs(higher, lower) && is_bad(&self.players[higher], &self.players[lower]))
                .into()
        });
    }

    /// Their number, and then their scores in descending order.
    fn minimise_downfloaters(&self, pairings: &mut Matchings, end: usize) {
        pairings.minimise(|higher, lower| self.downfloater(higher, lower, end).is_some().into());
        for score in self.scores() {
            pairings.minimise(|higher, lower| {
                self.downfloater(higher, lower, end)
                    .is_some_and(|player| player.score == score)
                    .into()
            });
        }
    }

    /// C9, which is for a bracket with just one downfloater, who gets the bye.
    fn minimise_unplayed_games_of_bye(&self, pairings: &mut Matchings) {
        let bye = self.players.len();
        let mut outside = self
            .members
            .iter()
            .map(|&player| pairings.mate(player))
            .filter(|&mate| !self.has(mate));
        if (outside.next(), outside.next()) == (Some(bye), None) {
            pairings.minimise(|higher, lower| {
                if lower == bye {
                    self.players[higher].unplayed_rounds
                } else {
                    0
                }
            });
        }
    }

    /// Resident downfloaters who had a downfloat, and then opponents of those who have moved down who had an upfloat.
    fn minimise_repeated_floats(&self, pairings: &mut Matchings, back: usize) {
        pairings.minimise(|higher, lower| {
            let resident = self
                .downfloater(higher, lower, self.residents.end)
                .filter(|_| !self.has_moved_down(higher));
            resident
                .is_some_and(|player| player.floats[back] == Some(Float::Down))
                .into()
        });
        self.minimise_pairs(pairings, |higher, lower| {
            higher.score > lower.score && lower.floats[back] == Some(Float::Up)
        });
    }

    /// Those of players who have moved down and had a downfloat, and then those of their opponents who had an upfloat.
    fn minimise_score_differences(&self, pairings: &mut Matchings, back: usize) {
        // One who moves on will meet somebody lower still, which counts as a point more.
        let difference = |score: usize, is_paired: bool| {
            score - self.resident_score() + if is_paired { 0 } else { 2 }
        };
        let mut scores = self.scores();
        scores.retain(|&score| score > self.resident_score());
        let differences: BTreeSet<usize> = scores
            .iter()
            .flat_map(|&score| [difference(score, true), difference(score, false)])
            .collect();
        for &worst in differences.iter().rev() {
            pairings.minimise(|higher, lower| {
                let is_repeat = self.has(higher)
                    && self.has_moved_down(higher)
                    && self.players[higher].floats[back] == Some(Float::Down);
                (is_repeat
                    && difference(self.players[higher].score, self.pairs(higher, lower)) == worst)
                    .into()
            });
        }
        for score in scores {
            self.minimise_pairs(pairings, |higher, lower| {
                higher.score == score && lower.floats[back] == Some(Float::Up)
            });
        }
    }
}
