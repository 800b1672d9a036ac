//! E1 to E9: all that a tournament can have beside its format, its control and its entries.

use std::str::FromStr;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::id::{CompetitionId, MemberId};
use super::matches::Seats;
use super::name::Name;
use super::points::HalfPoints;
use super::time::{Date, Time};
use crate::chess::{Opening, Side};
use crate::club::swiss::NoPairing;
use crate::club::tie_break::TieBreak;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Each pair plays one game with each colour.
    pub is_double: bool,
    pub ends: Option<Date>,
    /// For how many days it runs from its start, if it has no end date yet.
    pub span_days: Option<u16>,
    pub opening: Opening,
    /// For Chess960's positions, and for the first colour in a Swiss.
    pub seed: u64,
    /// With none, it has the usual ones of its format.
    pub tie_breaks: Vec<TieBreak>,
    /// How many of each side's latest moves in a running game are kept from the public.
    pub hidden_moves: u16,
    pub list: Option<StandingList>,
    /// The standing list that it was started from.
    pub from_list: Option<CompetitionId>,
    pub teams: Option<Teams>,
    pub swiss: Option<SwissRounds>,
}

/// E3. It is never drawn itself, and its entrants are those who are waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingList {
    pub size: usize,
    pub class: RatingClass,
    pub sections_started: u32,
}

/// Both limits are in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingClass {
    pub lowest: Option<u16>,
    pub highest: Option<u16>,
}

/// E7.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    pub against: Name,
    /// The other club's.
    pub captain: Option<MemberId>,
    /// The entrants who play for the other club.
    pub guests: Vec<MemberId>,
    pub agreed: Vec<MemberId>,
    /// The score that the captain was last sent, ours first.
    pub told_score: Option<[HalfPoints; 2]>,
}

/// E8.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwissRounds {
    pub count: usize,
    /// Between the rounds at the board.
    pub every_days: u16,
    pub half_point_byes: u16,
    pub needs_approval: bool,
    pub first_colour: Side,
    /// At the board, the date of each round. By email, its deadline.
    pub dates: Vec<Date>,
    pub absences: Vec<Absence>,
    /// How far the next round has come.
    pub stage: RoundStage,
    /// Counts the proposals, so that an answer to an earlier one approves nothing.
    pub proposals: u16,
    /// When the organisers were last written to about the pairings that wait.
    pub told_at: Option<Time>,
    /// Those who will play the next round although they are on leave.
    pub attending: Vec<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absence {
    pub member: MemberId,
    pub round: usize,
    pub score: HalfPoints,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundStage {
    Waiting,
    /// The players have been asked whether they will be away.
    Asked(Time),
    /// The organisers have these pairings to approve.
    Proposed(Vec<Seats>),
    /// They have been told that there is no legal pairing.
    Stuck(NoPairing),
}

impl Setup {
    const USUAL_SPAN_DAYS: u16 = 365;

    /// It is told only while there is no end date, and only where the usual one holds for certain.
    pub fn span_days(&self) -> Option<u16> {
        self.span_days
            .or(self.list.map(|_| Self::USUAL_SPAN_DAYS))
            .filter(|_| self.ends.is_none())
    }

    /// For an event that starts today.
    pub fn end_date(&self, today: Date) -> Date {
        self.ends.unwrap_or(
            today + TimeDelta::days(self.span_days.unwrap_or(Self::USUAL_SPAN_DAYS).into()),
        )
    }
}

impl RatingClass {
    pub fn contains(self, rating: i32) -> bool {
        self.lowest.is_none_or(|lowest| rating >= lowest.into())
            && self.highest.is_none_or(|highest| rating <= highest.into())
    }
}

impl FromStr for RatingClass {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const HOW: &str = "write a class as in 1500-1799, under 1500 or 1800+";
        let text = text
            .to_lowercase()
            .replace(' ', "")
            .replace(['–', '—'], "-")
            .replace("to", "-");
        let number = |text: &str| {
            text.parse::<u16>()
                .ok()
                .filter(|&rating| rating > 0)
                .ok_or(HOW)
        };
        let (lowest, highest) =
            if let Some(limit) = text.strip_prefix("under").or(text.strip_prefix('u')) {
                (None, Some(number(limit)? - 1))
            } else if let Some(lowest) = text.strip_suffix('+') {
                (Some(number(lowest)?), None)
            } else {
                let (lowest, highest) = text.split_once('-').ok_or(HOW)?;
                (Some(number(lowest)?), Some(number(highest)?))
            };
        if highest.is_some() && lowest > highest {
            Err(HOW)
        } else {
            Ok(Self { lowest, highest })
        }
    }
}

impl Teams {
    pub fn waits_for(&self, player: MemberId) -> bool {
        self.guests.contains(&player) && !self.agreed.contains(&player)
    }
}

impl SwissRounds {
    /// The first club night from `earliest` on, for a round at the board that was planned for some date.
    pub fn night_from(&self, planned: Date, earliest: Date) -> Date {
        let step = if self.every_days.is_multiple_of(7) {
            7
        } else {
            self.every_days.into()
        };
        let late = (earliest - planned).num_days().max(0);
        planned + TimeDelta::days((late + step - 1) / step * step)
    }

    /// The date that a round at the board would have if it were sent today.
    pub fn night_of(&self, round: usize, today: Date) -> Date {
        self.dates
            .get(round)
            .map_or(today, |&planned| self.night_from(planned, today))
    }

    pub fn is_away(&self, member: MemberId, round: usize) -> bool {
        self.absences
            .iter()
            .any(|own| own.member == member && own.round == round)
    }

    /// What a player's next absence scores.
    pub fn score_of_absence(&self, member: MemberId) -> HalfPoints {
        let taken = self
            .absences
            .iter()
            .filter(|own| own.member == member && own.score > HalfPoints::LOSS);
        if taken.count() < self.half_point_byes.into() {
            HalfPoints::DRAW
        } else {
            HalfPoints::LOSS
        }
    }
}
