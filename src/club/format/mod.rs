//! How a tournament's players meet, and who wins it. Each format has a module, and only this file tells them apart.

mod all_play_all;
mod knockout;

use serde::{Deserialize, Serialize};

use crate::club::{Match, MatchState, MemberId, RoundName, TableRow, TieBreak};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Knockout,
    AllPlayAll,
}

impl Format {
    /// A championship can have any of these, and usually has the first.
    pub const ALL: &[Self] = &[Self::AllPlayAll, Self::Knockout];

    /// Its name on the command line, in forms, in the catalogues and in the organisers' phrases.
    pub fn name(self) -> &'static str {
        match self {
            Self::Knockout => "knockout",
            Self::AllPlayAll => "all-play-all",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name() == name)
    }

    /// Every match, round by round, for players in the order of the lot.
    pub fn draw(self, players: &[MemberId]) -> Vec<Match> {
        match self {
            Self::Knockout => knockout::draw(players),
            Self::AllPlayAll => all_play_all::draw(players),
        }
    }

    /// The same for players as an organiser has grouped them; none if the groups do not fit the format.
    pub fn draw_by_hand(self, groups: &[Vec<MemberId>]) -> Option<Vec<Match>> {
        match self {
            Self::Knockout => knockout::draw_by_hand(groups),
            Self::AllPlayAll => Some(all_play_all::draw(&groups.concat())),
        }
    }

    /// How many rounds a draw by lot would have, and so how many deadlines it needs.
    pub fn rounds_for(self, entrants: usize) -> usize {
        let players: Vec<MemberId> = (1..).map(MemberId).take(entrants.max(2)).collect();
        Match::rounds_in(&self.draw(&players))
    }

    /// `round` is counted from 0.
    pub fn round_name(self, round: usize, rounds: usize) -> RoundName {
        match self {
            Self::Knockout => knockout::round_name(round, rounds),
            Self::AllPlayAll => RoundName::Round(round + 1),
        }
    }

    /// Whether a match needs a winner, so that a drawn game is followed by another (K6).
    pub fn replays_draws(self) -> bool {
        match self {
            Self::Knockout => true,
            Self::AllPlayAll => false,
        }
    }

    /// The tie-breaks of its table, in order; none if it has no table.
    pub fn tie_breaks(self) -> Option<&'static [TieBreak]> {
        match self {
            Self::Knockout => None,
            Self::AllPlayAll => Some(all_play_all::TIE_BREAKS),
        }
    }

    /// One with no table is shown as a bracket.
    pub fn has_table(self) -> bool {
        self.tie_breaks().is_some()
    }

    /// Who has won, once every match is over.
    pub fn winners(self, matches: &[MatchState<'_>], table: &[TableRow]) -> Vec<MemberId> {
        match self {
            Self::Knockout => knockout::winners(matches),
            Self::AllPlayAll => all_play_all::winners(table),
        }
    }

    /// Whether these matches are a whole draw for so many entrants. Only damage to the store makes it false.
    pub fn is_whole_draw(self, matches: &[Match], entrants: usize) -> bool {
        match self {
            Self::Knockout => knockout::is_whole_draw(matches, entrants),
            Self::AllPlayAll => all_play_all::is_whole_draw(matches, entrants),
        }
    }
}
