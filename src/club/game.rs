//! A game by email: its moves, the time that each took, and how it ended.

use serde::{Deserialize, Serialize};

use super::time::Date;
use crate::chess::{BadPosition, BySide, Conditions, Line, Natural, Side, Start};
use crate::club::{
    Alert, Clock, ClockRules, CompetitionId, Ending, GameId, Mark, MemberId, Pause, Pauses, Rules,
    Score, Span, TakeBack, Time, TimeControl, Turn,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub players: BySide<MemberId>,
    /// What it is played for, and so what must hear of its end; none for a friendly.
    pub competition: Option<CompetitionId>,
    pub start: Start,
    pub rate: TimeControl,
    pub rules: ClockRules,
    pub started_at: Time,
    pub plies: Vec<Ply>,
    pub to_move: Side,
    pub turn: Turn,
    /// Time that an organiser or the opponent has added. In an imported game it may be negative.
    pub given: BySide<Span>,
    /// G2: the side whose offer stands.
    pub draw_offer: Option<Side>,
    /// G2: how many moves each side had made when its last offer was declined.
    pub declined_at: BySide<Option<i64>>,
    /// Each is secret from the other side.
    pub conditions: BySide<Conditions>,
    /// How many plies were played elsewhere, at times that are not known.
    pub imported: usize,
    /// Counts every change of position, so that a number is never used again after an undo.
    pub revision: u16,
    /// The revision that the last undo made.
    pub undone_at: u16,
    /// C9: no mail counts from before this.
    pub last_event: Time,
    pub end: Option<End>,
    /// E6: how many of the plies were set before it began. They cost no time, and cannot be taken back.
    pub set_plies: usize,
    /// E4: the date on which it is adjudicated, if it is still running.
    pub ends_on: Option<Date>,
    /// R2.
    pub is_unrated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub side: Side,
    pub san: String,
    pub began: Time,
    pub at: Time,
    /// None for the first of a double opening, which is charged with the second (K4).
    pub charge: Option<Charge>,
}

/// What a move cost. It is fixed when the move is accepted, so that nothing later can make that move late.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charge {
    pub spent: Span,
    pub penalty: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub at: Time,
    pub score: Score,
    pub ending: Ending,
    /// The cost of the move that was never made.
    pub charge: Charge,
}

impl Charge {
    fn of(clock: &Clock, spent: Span) -> Self {
        Self {
            spent,
            penalty: clock.penalty(spent),
        }
    }
}

impl Game {
    pub fn new(
        id: GameId,
        players: BySide<MemberId>,
        start: Start,
        rate: TimeControl,
        rules: ClockRules,
        now: Time,
    ) -> Result<Self, BadPosition> {
        Ok(Self {
            id,
            players,
            competition: None,
            to_move: start.position()?.turn(),
            start,
            rate,
            rules,
            started_at: now,
            plies: Vec::new(),
            turn: Turn::new(now),
            given: BySide::default(),
            draw_offer: None,
            declined_at: BySide::default(),
            conditions: BySide::default(),
            imported: 0,
            revision: 0,
            undone_at: 0,
            last_event: now,
            end: None,
            set_plies: 0,
            ends_on: None,
            is_unrated: false,
        })
    }

    /// E6: puts the moves of a set opening on the board.
    pub fn open_with(&mut self, moves: &[String]) {
        for san in moves {
            let (side, at) = (self.to_move, self.started_at);
            self.plies.push(Ply {
                side,
                san: san.clone(),
                began: at,
                at,
                charge: None,
            });
            self.to_move = !side;
        }
        self.set_plies = moves.len();
    }

    pub fn line(&self) -> Result<Line, BadPosition> {
        Line::replay(&self.start, self.plies.iter().map(|ply| ply.san.as_str()))
    }

    pub fn is_running(&self) -> bool {
        self.end.is_none()
    }

    /// C11: whether the clock stands still for want of a warning.
    pub fn is_held(&self) -> bool {
        self.is_running() && !self.is_adjudicated() && self.turn.warning.hold().is_some()
    }

    /// G4.
    pub fn allows_take_back(&self, rules: &Rules) -> bool {
        self.competition.is_none() || rules.take_back_in_competitions
    }

    /// G4: whether this member is asked to let their opponent take a move back.
    pub fn asks_take_back_of(&self, member: MemberId) -> bool {
        self.waits_for(member) && self.turn.take_back == Some(TakeBack::Asked)
    }

    pub fn side_of(&self, member: MemberId) -> Option<Side> {
        self.players.find(|&player| player == member)
    }

    pub fn opponent_of(&self, member: MemberId) -> Option<MemberId> {
        Some(self.players[!self.side_of(member)?])
    }

    pub fn mover(&self) -> MemberId {
        self.players[self.to_move]
    }

    pub fn waits_for(&self, member: MemberId) -> bool {
        self.is_running() && !self.is_adjudicated() && self.mover() == member
    }

    /// E4: whether it waits for claims or for a verdict.
    pub fn is_adjudicated(&self) -> bool {
        self.is_running() && self.turn.adjudication.is_some()
    }

    fn charges(&self, side: Side) -> impl Iterator<Item = Charge> {
        self.plies
            .iter()
            .filter(move |ply| ply.side == side)
            .filter_map(|ply| ply.charge)
    }

    pub fn moves_made(&self, side: Side) -> i64 {
        self.charges(side).map(|_| 1).sum()
    }

    /// What each of a side's moves has taken off its clock.
    fn costs(&self, side: Side) -> Vec<Span> {
        self.charges(side)
            .map(|charge| self.rate.cost_of(charge.spent) + charge.penalty)
            .collect()
    }

    /// C3, leaving out the move that is being thought about.
    fn budget(&self, side: Side) -> Span {
        self.rate.time_after(&self.costs(side), self.rules) + self.given[side]
    }

    /// T4.
    pub fn bank(&self, side: Side) -> Option<Span> {
        self.rate.bank_after(&self.costs(side))
    }

    /// T4: the instant by which the game is over even if both players use all their time.
    pub fn last_possible(&self, clock: &Clock, at: Time) -> Option<Time> {
        let most = |side| Some(self.rate.most_after(&self.costs(side))? + self.given[side]);
        Some(at + (most(Side::White)? + most(Side::Black)? - clock.spent(at)))
    }

    /// The clock of the player to move, given that player's pauses.
    pub fn clock(&self, pauses: &Pauses) -> Clock {
        Clock::new(
            self.rules,
            self.rate,
            self.budget(self.to_move),
            &self.turn,
            pauses,
        )
    }

    /// What the present move has cost so far. A clock that has run out stays where it fell.
    fn running_charge(&self, clock: &Clock, at: Time) -> Charge {
        match self.end {
            Some(end) => end.charge,
            None if clock.is_lost(at) => Charge {
                spent: clock.limit(),
                penalty: clock.penalty(clock.limit() + Span::SECOND),
            },
            None => Charge {
                spent: clock.spent(at).min(clock.limit()),
                penalty: clock.penalty_so_far(at),
            },
        }
    }

    /// C3.
    pub fn time_left(&self, clock: &Clock, at: Time) -> BySide<Span> {
        let mut left = BySide::new_with(|side| self.budget(side));
        let charge = self.running_charge(clock, at);
        left[self.to_move] = left[self.to_move] - self.rate.cost_of(charge.spent) - charge.penalty;
        left
    }

    pub fn is_penalised(&self, clock: &Clock, at: Time) -> bool {
        self.running_charge(clock, at).penalty > Span::ZERO
    }

    /// All the penalties so far, of both players.
    pub fn penalties(&self, clock: &Clock, at: Time) -> Span {
        self.plies
            .iter()
            .filter_map(|ply| ply.charge)
            .chain([self.running_charge(clock, at)])
            .map(|charge| charge.penalty)
            .sum()
    }

    /// C6 and C7: the marks of the present move.
    pub fn marks(&self, clock: &Clock, at: Time) -> Vec<Mark> {
        let mut marks = Vec::new();
        if self.is_penalised(clock, at) {
            marks.push(clock.penalty_mark());
        }
        if self.turn.was_told(Alert::Reminder) {
            marks.push(Mark::Reminded);
        }
        marks
    }

    /// Records the last move of `line`, which took `spent`, and ends the game if G1 says so.
    pub fn record(&mut self, line: &Line, clock: &Clock, spent: Span, at: Time) {
        let Some(played) = line.played().last() else {
            return;
        };
        let side = self.to_move;
        self.to_move = line.position().turn();
        let charge = (self.to_move != side).then(|| Charge::of(clock, spent));
        self.plies.push(Ply {
            side,
            san: played.san.clone(),
            began: self.turn.began,
            at,
            charge,
        });
        if charge.is_some() {
            // A game that stands still until further notice goes on doing so.
            let stoppages = self
                .turn
                .stoppages
                .iter()
                .copied()
                .filter(|pause| pause.until == Pause::OPEN)
                .collect();
            self.turn = Turn::new(at);
            self.turn.stoppages = stoppages;
        }
        if self.draw_offer == Some(!side) {
            self.decline_draw();
        }
        Side::BOTH
            .into_iter()
            .for_each(|owner| self.conditions[owner].follow(&played.san));
        self.revision = self.revision.wrapping_add(1);
        self.last_event = at;
        if let Some(natural) = line.natural_end() {
            let score = if natural == Natural::Checkmate {
                Score::Win(side)
            } else {
                Score::Draw
            };
            self.end = Some(End {
                at,
                score,
                ending: natural.into(),
                charge: Charge::default(),
            });
            self.draw_offer = None;
        }
    }

    pub fn decline_draw(&mut self) {
        if let Some(offerer) = self.draw_offer.take() {
            self.declined_at[offerer] = Some(self.moves_made(offerer));
        }
    }

    /// G2: how many more moves a side must make before it may offer a draw again.
    pub fn moves_until_offer(&self, side: Side) -> i64 {
        let gap = i64::from(self.rules.moves_between_offers);
        self.declined_at[side].map_or(0, |declined_at| {
            (declined_at + gap - self.moves_made(side)).max(0)
        })
    }

    /// Makes the moves so far those of another server, after which each side has `left`.
    pub fn adopt(&mut self, left: BySide<Span>) {
        self.imported = self.plies.len();
        self.given = BySide::new_with(|side| self.given[side] + left[side] - self.budget(side));
    }

    pub fn finish(&mut self, score: Score, ending: Ending, clock: &Clock, at: Time) {
        self.end = Some(End {
            at,
            score,
            ending,
            charge: self.running_charge(clock, at),
        });
        // A reply that a draw offer held back must not be set off later, in a game that is reopened.
        self.conditions[self.to_move] = Conditions::default();
        self.draw_offer = None;
        self.last_event = at;
    }

    /// C4: ends the game, dated at its deadline, if the player to move is out of time at `at`.
    pub fn judge(&mut self, clock: &Clock, at: Time) -> bool {
        let Some(deadline) = clock
            .deadline()
            .filter(|_| self.is_running() && clock.is_lost(at))
        else {
            return false;
        };
        self.finish(Score::Win(!self.to_move), Ending::Time, clock, at);
        self.end = self.end.map(|end| End {
            at: deadline,
            ..end
        });
        true
    }

    /// G3: takes back all but the first `keep` plies, with the time that they cost.
    pub fn undo(&mut self, keep: usize, now: Time) {
        self.to_move = self
            .plies
            .get(keep)
            .map_or(self.to_move, |first| first.side);
        self.plies.truncate(keep.max(self.imported));
        if keep < self.imported {
            // What those moves cost is not known, so each side keeps the time that it came with.
            let left = BySide::new_with(|side| self.budget(side));
            self.plies.truncate(keep);
            self.adopt(left);
        }
        self.revision = self.revision.wrapping_add(1);
        self.undone_at = self.revision;
        (self.declined_at, self.conditions) = Default::default();

        self.restart_move(now);
    }

    /// G3: lets the game go on, with the present move begun afresh.
    pub fn restart_move(&mut self, now: Time) {
        self.turn = Turn::new(now);
        self.draw_offer = None;
        self.last_event = now;
        self.end = None;
    }

    /// G3: adds to a side's time. `pauses` are those of the player to move.
    ///
    /// Where a coming penalty would swallow some of the gift, the gift serves as the notice of C5.
    pub fn give(&mut self, side: Side, span: Span, pauses: &Pauses, at: Time) {
        let before = self.clock(pauses);
        // T1: days that would count twice are given twice.
        let (budget, rate) = (self.budget(side), self.rate);
        self.given[side] =
            self.given[side] + rate.cost_of(rate.longest_move(budget) + span) - budget;
        let after = self.clock(pauses);
        let brings_penalty =
            before.penalty_deadline(at).is_none() && after.penalty_deadline(at).is_some();
        self.turn.announced |= side == self.to_move
            && (after.limit() < before.limit() + span || brings_penalty && !after.can_announce(at));
    }

    /// Adds what a side lacks of having `least` for its next move.
    pub fn top_up(&mut self, side: Side, least: Span) {
        self.given[side] = self.given[side] + (least - self.budget(side)).max(Span::ZERO);
    }

    /// V7: charges a side's moves again after pauses were added in the past. No charge ever grows.
    pub fn recount(&mut self, side: Side, pauses: &Pauses) {
        let long_move = Span::days(self.rules.long_move_days.into());
        for ply in self.plies.iter_mut().filter(|ply| ply.side == side) {
            if let Some(charge) = &mut ply.charge {
                charge.spent = charge.spent.min(pauses.thinking(ply.began, ply.at));
                if charge.spent <= long_move {
                    charge.penalty = Span::ZERO;
                }
            }
        }
    }

    /// Redates whatever a system clock that was ahead has dated.
    pub fn date_no_later_than(&mut self, now: Time) {
        let plies = self
            .plies
            .iter_mut()
            .flat_map(|ply| [&mut ply.began, &mut ply.at]);
        for time in plies
            .chain([&mut self.started_at, &mut self.last_event])
            .chain(self.turn.times())
        {
            *time = now.min(*time);
        }
    }

    /// The result as PGN writes it.
    pub fn result(&self) -> Score {
        self.end.map_or(Score::Void, |end| end.score)
    }
}
