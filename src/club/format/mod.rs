//! How a tournament's players meet, and who wins it. Each format has a module, and only this file tells them apart.

mod all_play_all;
mod knockout;
mod section;
mod team_match;

use serde::{Deserialize, Serialize};

use crate::club::result::Play;
use crate::club::{Match, MatchState, MemberId, RoundName, TieBreak};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Knockout,
    AllPlayAll,
    Section,
    #[serde(rename = "match")]
    TeamMatch,
    /// Its rounds are paired one at a time, by [`super::swiss`].
    Swiss,
}

impl Format {
    pub const ALL: &[Self] = &[
        Self::Section,
        Self::TeamMatch,
        Self::Swiss,
        Self::Knockout,
        Self::AllPlayAll,
    ];

    /// Its name on the command line, in forms, in the catalogues and in the organisers' phrases.
    pub fn name(self) -> &'static str {
        match self {
            Self::Knockout => "knockout",
            Self::AllPlayAll => "all-play-all",
            Self::Section => "section",
            Self::TeamMatch => "match",
            Self::Swiss => "swiss",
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
            Self::AllPlayAll | Self::Section => all_play_all::draw(players),
            Self::TeamMatch => team_match::draw(players),
            Self::Swiss => Vec::new(),
        }
    }

    /// The same for players as an organiser has grouped them; none if the groups do not fit the format.
    pub fn draw_by_hand(self, groups: &[Vec<MemberId>]) -> Option<Vec<Match>> {
        match self {
            Self::Knockout => knockout::draw_by_hand(groups),
            Self::AllPlayAll | Self::Section | Self::TeamMatch | Self::Swiss => {
                Some(self.draw(&groups.concat()))
            }
        }
    }

    /// A draw with a second game for each pair.
    pub fn doubled(matches: Vec<Match>) -> Vec<Match> {
        section::with_return_games(matches)
    }

    /// How many deadlines a draw by lot needs.
    pub fn deadlines_for(self, entrants: usize) -> usize {
        let players: Vec<MemberId> = (1..).map(MemberId).take(entrants.max(2)).collect();
        if self.has_one_end_date() {
            1
        } else {
            Match::rounds_in(&self.draw(&players))
        }
    }

    /// Whether all its games are open from the start.
    pub fn starts_at_once(self) -> bool {
        matches!(self, Self::Section | Self::TeamMatch)
    }

    /// E1: any other has a deadline for each round.
    pub fn has_one_end_date(self) -> bool {
        self.starts_at_once() || self == Self::Swiss
    }

    /// `round` is counted from 0.
    pub fn round_name(self, round: usize, rounds: usize) -> RoundName {
        match self {
            Self::Knockout => knockout::round_name(round, rounds),
            _ => RoundName::Round(round + 1),
        }
    }

    /// Whether a match needs a winner, so that a drawn game is followed by another (K6).
    pub fn replays_draws(self) -> bool {
        self == Self::Knockout
    }

    /// E9: the usual tie-breaks of its table, in order.
    pub fn tie_breaks(self, play: Play) -> &'static [TieBreak] {
        match self {
            Self::Knockout | Self::TeamMatch => &[],
            Self::AllPlayAll => all_play_all::TIE_BREAKS,
            Self::Section => section::tie_breaks(play),
            Self::Swiss => &[
                TieBreak::BuchholzCutOne,
                TieBreak::Buchholz,
                TieBreak::SonnebornBerger,
                TieBreak::DirectEncounter,
                TieBreak::Wins,
            ],
        }
    }

    /// One with no table is shown as a bracket.
    pub fn has_table(self) -> bool {
        self != Self::Knockout
    }

    /// Who has won, once every match is over. `leaders` are those at the top of the table.
    pub fn winners(self, matches: &[MatchState<'_>], leaders: Vec<MemberId>) -> Vec<MemberId> {
        match self {
            Self::Knockout => knockout::winners(matches),
            Self::AllPlayAll | Self::Section | Self::Swiss => leaders,
            // It is won by a club.
            Self::TeamMatch => Vec::new(),
        }
    }

    /// Whether these matches are a whole draw for so many entrants. Only damage to the store makes it false.
    pub fn is_whole_draw(self, matches: &[Match], entrants: usize) -> bool {
        match self {
            Self::Knockout => knockout::is_whole_draw(matches, entrants),
            Self::AllPlayAll | Self::Section => all_play_all::is_whole_draw(matches, entrants),
            Self::TeamMatch | Self::Swiss => Match::seats_nobody_twice_in_a_round(matches),
        }
    }
}
