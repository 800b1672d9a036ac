//! An event, the cup, the championship or the ladder's play-off: entrants, and matches in rounds.
//!
//! Who stands where in a knockout is never stored. It follows from the draw, the results and the verdicts, so
//! a corrected result gives the bracket that would have stood.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::lot::toss;
use super::setup::Setup;

use crate::club::tie_break::TieBreak;
use crate::club::{
    Calendar, CompetitionId, Date, Format, GameId, GameResult, Match, MatchGame, MatchId,
    MatchOutcome, MatchState, MemberId, Play, RoundName, Seat, TimeControl, Title, Verdict,
};
use chrono::Datelike;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: CompetitionId,
    pub title: Title,
    pub kind: TournamentKind,
    pub format: Format,
    pub play: Play,
    pub rate: TimeControl,
    /// K1: the last date for entries. With none, they are taken until it starts.
    pub closes: Option<Date>,
    pub entrants: Vec<MemberId>,
    pub withdrawn: Vec<MemberId>,
    /// K2: the organisers' estimates for players who have no rating.
    pub estimates: Vec<(MemberId, u16)>,
    /// K8: the seed of the lot. A draw made by hand has none.
    pub seed: Option<u64>,
    pub drawn_on: Option<Date>,
    /// The matches, round by round. There are none until the draw.
    pub matches: Vec<Match>,
    /// The winners, once they have been announced. There may be none, or several who are level.
    pub winners: Option<Vec<MemberId>>,
    pub ended_on: Option<Date>,
    pub setup: Setup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentKind {
    Cup,
    Championship,
    /// L11, for this season of the ladder.
    PlayOff(CompetitionId),
    /// E1.
    Event,
}

impl TournamentKind {
    /// The formats that it can have, the usual one first.
    pub fn formats(self) -> &'static [Format] {
        match self {
            Self::Cup | Self::PlayOff(_) => &[Format::Knockout],
            Self::Championship => &[Format::AllPlayAll, Format::Knockout, Format::Section],
            Self::Event => Format::ALL,
        }
    }
}

impl Index<MatchId> for Tournament {
    type Output = Match;

    fn index(&self, id: MatchId) -> &Match {
        &self.matches[id.0]
    }
}

impl IndexMut<MatchId> for Tournament {
    fn index_mut(&mut self, id: MatchId) -> &mut Match {
        &mut self.matches[id.0]
    }
}

impl Tournament {
    pub fn new(
        id: CompetitionId,
        title: Title,
        kind: TournamentKind,
        format: Format,
        play: Play,
        rate: TimeControl,
        closes: Option<Date>,
    ) -> Self {
        Self {
            id,
            title,
            kind,
            format,
            play,
            rate,
            closes,
            entrants: Vec::new(),
            withdrawn: Vec::new(),
            estimates: Vec::new(),
            seed: None,
            drawn_on: None,
            ended_on: None,
            matches: Vec::new(),
            winners: None,
            setup: Setup::default(),
        }
    }

    pub fn estimate(&self, member: MemberId) -> Option<u16> {
        self.estimates
            .iter()
            .find(|&&(estimated, _)| estimated == member)
            .map(|&(_, rating)| rating)
    }

    pub fn is_drawn(&self) -> bool {
        !self.matches.is_empty()
    }

    /// One that was called off awaits nothing.
    pub fn awaits_draw(&self) -> bool {
        !self.is_drawn() && self.winners.is_none()
    }

    pub fn is_called_off(&self) -> bool {
        !self.is_drawn() && self.winners.is_some()
    }

    /// Whether a member has entered and not withdrawn.
    pub fn has_player(&self, member: MemberId) -> bool {
        self.entrants.contains(&member) && !self.withdrawn.contains(&member)
    }

    pub fn rounds(&self) -> usize {
        Match::rounds_in(&self.matches)
    }

    /// `round` is counted from 0.
    pub fn round_name(&self, round: usize) -> RoundName {
        self.format.round_name(round, self.rounds())
    }

    /// The match that a game by email was started for.
    pub fn match_of(&self, game: GameId) -> Option<MatchId> {
        let has_game = |own: &Match| {
            own.pairing
                .as_ref()
                .is_some_and(|pairing| pairing.games.contains(&game))
        };
        self.matches.iter().position(has_game).map(MatchId)
    }

    /// The match that the winner of this one goes on to, in a knockout.
    pub fn next_match(&self, id: MatchId) -> Option<MatchId> {
        let first_later = self.matches.iter().position(|own| own.drawn.is_none())?;
        Some(MatchId(first_later + id.0 / 2)).filter(|next| next.0 < self.matches.len())
    }

    /// The year that it is remembered by. Format 1 did not note when a tournament ended.
    pub fn year(&self) -> i32 {
        self.last_date().unwrap_or_default().year()
    }

    /// The date on which it ended, or else the last that it has.
    pub fn last_date(&self) -> Option<Date> {
        let last_deadline = self.matches.iter().filter_map(|own| own.deadline).max();
        self.ended_on.or(last_deadline).or(self.closes)
    }

    pub fn is_started_section(&self) -> bool {
        self.kind == TournamentKind::Event && self.format == Format::Section && self.is_drawn()
    }

    /// E4: whether a game that outlives its end date is adjudicated.
    pub fn adjudicates(&self) -> bool {
        self.play == Play::Email && self.format.has_one_end_date()
    }

    pub fn tie_breaks(&self) -> &[TieBreak] {
        match &self.setup.tie_breaks[..] {
            [] => self.format.tie_breaks(self.play),
            chosen => chosen,
        }
    }

    /// E8: the round of a Swiss that is to be paired next, counted from 0.
    pub fn next_round(&self) -> Option<usize> {
        let count = self.setup.swiss.as_ref()?.count;
        Some(self.rounds()).filter(|&round| round < count && self.winners.is_none())
    }

    /// A match's place in its round, counted from 1.
    pub fn board_of(&self, id: MatchId) -> usize {
        1 + id.0
            - self
                .matches
                .partition_point(|own| own.round < self[id].round)
    }

    /// L11: the game after a draw in a play-off.
    pub fn is_armageddon(&self, game: usize) -> bool {
        matches!(self.kind, TournamentKind::PlayOff(_)) && game > 0
    }

    /// Which of a match's two players has White in its game of this number, counted from 0 (K3, K6, L11).
    pub fn white(&self, id: MatchId, game: usize) -> usize {
        let by_odds = self[id]
            .pairing
            .as_ref()
            .and_then(|pairing| pairing.handicap?.white());
        match by_odds {
            Some(white) => white,
            None if self.is_armageddon(game) => toss(self.seed.unwrap_or(0), id),
            None => game % 2,
        }
    }

    /// The game that a match's players are to play next.
    pub fn next_game(&self, state: &MatchState<'_>) -> MatchGame {
        let number = state.counted().count();
        MatchGame {
            number,
            white: self.white(state.id, number),
            is_armageddon: self.is_armageddon(number),
            play: self.play,
        }
    }

    /// How each match stands, in the order of their ids.
    pub fn states<'a>(
        &self,
        results: &'a [GameResult],
        calendar: Calendar<'_>,
    ) -> Vec<MatchState<'a>> {
        let mut states: Vec<MatchState<'a>> = Vec::new();
        // Later matches take the winners of earlier ones two by two, in order.
        let mut earlier = 0;
        let mut by_match: BTreeMap<MatchId, Vec<&GameResult>> = BTreeMap::new();
        for result in results {
            if let Some(id) = result.match_id {
                by_match.entry(id).or_default().push(result);
            }
        }
        for (index, own) in self.matches.iter().enumerate() {
            let seats = match own.drawn {
                Some(seats) => seats.map(|seat| seat.map_or(Seat::Empty, Seat::Taken)),
                None => {
                    earlier += 2;
                    [earlier - 2, earlier - 1].map(|index| states[index].outcome.next_seat())
                }
            };
            let mut state = MatchState {
                id: MatchId(index),
                seats,
                results: Vec::new(),
                outcome: MatchOutcome::Undecided,
            };
            if let Some(players) = state.players() {
                state.results = by_match.remove(&state.id).unwrap_or_default();
                state.results.retain(|result| {
                    result.stands()
                        && result.encounter.is_between(players)
                        && (self.adjudicates()
                            || calendar.is_in_time(result.encounter.date, own.deadline))
                });
            }
            state.outcome = self.outcome(&state);
            states.push(state);
        }
        states
    }

    fn outcome(&self, state: &MatchState<'_>) -> MatchOutcome {
        let players = match state.seats {
            [Seat::Unknown, _] | [_, Seat::Unknown] => return MatchOutcome::Undecided,
            [Seat::Empty, Seat::Empty] => return MatchOutcome::Void,
            [Seat::Taken(only), Seat::Empty] | [Seat::Empty, Seat::Taken(only)] => {
                return MatchOutcome::Won(only);
            }
            [Seat::Taken(one), Seat::Taken(other)] => [one, other],
        };
        let pairing = self[state.id]
            .pairing
            .as_ref()
            .filter(|pairing| pairing.seats == players.map(Some));
        match pairing.and_then(|pairing| pairing.verdict) {
            Some(Verdict::Awarded(winner) | Verdict::Walkover(winner)) => {
                return MatchOutcome::Won(winner);
            }
            Some(Verdict::Unplayed) => return MatchOutcome::Void,
            None => {}
        }
        for (game, result) in state.counted().enumerate() {
            if let Some(winner) = result.encounter.winner() {
                return MatchOutcome::Won(winner);
            }
            if self.is_armageddon(game) {
                return MatchOutcome::Won(players[1 - self.white(state.id, game)]);
            }
            if !self.format.replays_draws() {
                return MatchOutcome::Drawn;
            }
        }
        MatchOutcome::Undecided
    }
}
