//! What an organiser can choose for an event, and which choices go together.

use serde::{Deserialize, Serialize};

use crate::chess::{BadPosition, Opening, Side};
use crate::club::{
    Date, Format, MemberId, Name, Play, RatingClass, RoundStage, Setup, StandingList, SwissRounds,
    Teams, TieBreak, TimeControl,
};
use crate::referee::refusal::{AdminError, CompetitionError, Error, Unfit};
use crate::referee::tx::Tx;

const MOST_PLAYERS_IN_SECTION: usize = 60;
const MOST_ROUNDS: usize = 30;
const USUAL_ROUNDS: usize = 5;
const USUAL_DAYS_BETWEEN_ROUNDS: u16 = 7;

/// What is left out is as usual.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventOptions {
    pub play: Option<Play>,
    pub rate: Option<TimeControl>,
    pub is_double: bool,
    /// Moves, a FEN or `960`.
    pub from: Option<String>,
    pub tie_breaks: Vec<TieBreak>,
    pub hidden_moves: Option<u16>,
    pub span_days: Option<u16>,
    pub size: Option<usize>,
    pub class: Option<RatingClass>,
    pub against: Option<Name>,
    pub rounds: Option<usize>,
    pub every_days: Option<u16>,
    pub half_point_byes: Option<u16>,
    pub needs_approval: Option<bool>,
}

impl EventOptions {
    /// Sections and matches are usually by email, and so is anything that is given a time control.
    pub fn play(&self, format: Format) -> Play {
        let is_by_email = format.starts_at_once() || self.rate.is_some() || self.from.is_some();
        self.play.unwrap_or(if is_by_email {
            Play::Email
        } else {
            Play::Board
        })
    }

    pub fn setup(
        &self,
        tx: &Tx<'_>,
        format: Format,
        ends: Option<Date>,
        captain: Option<MemberId>,
    ) -> Result<Setup, Error> {
        let opening = self.opening()?;
        self.check(format, &opening, ends, captain)
            .map_err(CompetitionError::Unfit)?;
        let seed = tx.moment().lot >> 16;
        let teams = |against| Teams {
            against,
            captain,
            guests: Vec::new(),
            agreed: Vec::new(),
            told_score: None,
        };
        Ok(Setup {
            is_double: self.is_double,
            ends,
            span_days: self.span_days,
            opening,
            seed,
            tie_breaks: self.tie_breaks.clone(),
            hidden_moves: self.hidden_moves.unwrap_or(0),
            list: self.size.map(|size| StandingList {
                size,
                class: self.class.unwrap_or_default(),
                sections_started: 0,
            }),
            from_list: None,
            teams: self.against.clone().map(teams),
            swiss: (format == Format::Swiss).then(|| SwissRounds {
                count: self.rounds.unwrap_or(USUAL_ROUNDS),
                every_days: self.every_days.unwrap_or(USUAL_DAYS_BETWEEN_ROUNDS),
                half_point_byes: self
                    .half_point_byes
                    .unwrap_or(tx.club().rules.half_point_byes),
                needs_approval: self
                    .needs_approval
                    .unwrap_or(self.play(format) == Play::Board),
                first_colour: if seed.is_multiple_of(2) {
                    Side::White
                } else {
                    Side::Black
                },
                dates: Vec::new(),
                absences: Vec::new(),
                stage: RoundStage::Waiting,
                proposals: 0,
                told_at: None,
                attending: Vec::new(),
            }),
        })
    }

    fn opening(&self) -> Result<Opening, AdminError> {
        let Some(text) = &self.from else {
            return Ok(Opening::Usual);
        };
        let bad = |error| match error {
            BadPosition::Fen(reason) => AdminError::BadStart(reason),
            BadPosition::Move(written) => AdminError::BadOpening(written),
        };
        let opening = Opening::read(text).map_err(bad)?;
        match opening.line().map_err(bad)?.natural_end() {
            Some(_) => Err(AdminError::AlreadyOver),
            None => Ok(opening),
        }
    }

    fn check(
        &self,
        format: Format,
        opening: &Opening,
        ends: Option<Date>,
        captain: Option<MemberId>,
    ) -> Result<(), Unfit> {
        let is_swiss_option = self.rounds.is_some()
            || self.every_days.is_some()
            || self.half_point_byes.is_some()
            || self.needs_approval.is_some();
        let faults = [
            (self.is_double && !format.starts_at_once(), Unfit::Double),
            (
                self.size.is_some() && format != Format::Section
                    || self.class.is_some() && self.size.is_none(),
                Unfit::List,
            ),
            (
                self.size
                    .is_some_and(|size| !(2..=MOST_PLAYERS_IN_SECTION).contains(&size)),
                Unfit::Size,
            ),
            (
                ends.is_some() && (self.size.is_some() || self.span_days.is_some()),
                Unfit::End,
            ),
            (
                [self.span_days, self.every_days].contains(&Some(0)),
                Unfit::NoDays,
            ),
            (
                self.against.is_some() != (format == Format::TeamMatch)
                    || captain.is_some() && self.against.is_none(),
                Unfit::Against,
            ),
            (is_swiss_option && format != Format::Swiss, Unfit::Swiss),
            (
                self.rounds
                    .is_some_and(|rounds| !(1..=MOST_ROUNDS).contains(&rounds)),
                Unfit::Rounds,
            ),
            (
                !self.tie_breaks.is_empty() && format.tie_breaks(Play::Board).is_empty(),
                Unfit::TieBreaks,
            ),
            (
                (*opening == Opening::Chess960 || self.hidden_moves.is_some())
                    && self.play(format) == Play::Board,
                Unfit::Email,
            ),
        ];
        faults
            .into_iter()
            .find(|&(holds, _)| holds)
            .map_or(Ok(()), |(_, unfit)| Err(unfit))
    }
}
