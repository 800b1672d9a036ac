//! One season of the ladder. Its order is never stored: it is the history replayed (L7, L12).

use super::names;
use crate::club::{
    CompetitionId, Date, Dates, Encounter, GameResult, Member, MemberId, Outcome, Pause, Play,
    RatingKind, ResultId, Time, TimeControl,
};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub id: CompetitionId,
    pub season: u32,
    pub play: Play,
    pub rate: TimeControl,
    pub started_on: Option<Date>,
    /// The order at the start; until then, those who have entered.
    pub first_order: Vec<MemberId>,
    pub placings: Vec<Placing>,
    pub pauses: Vec<(MemberId, Pause)>,
    /// L5: dates on which the club is closed.
    pub closed: Vec<Dates>,
    pub play_off_on: Option<Date>,
    /// When the play-off or the next season began.
    pub ended_on: Option<Date>,
}

/// A player joins, is moved, or leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub member: MemberId,
    /// Counted from 1, and the bottom if it is beyond that; none takes the player off.
    pub rung: Option<usize>,
    pub date: Date,
    /// The last result that had been reported by then.
    pub after: ResultId,
}

impl Ladder {
    pub fn new(id: CompetitionId, season: u32, rate: TimeControl) -> Self {
        Self {
            id,
            season,
            play: Play::Board,
            rate,
            started_on: None,
            first_order: Vec::new(),
            placings: Vec::new(),
            pauses: Vec::new(),
            closed: Vec::new(),
            play_off_on: None,
            ended_on: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.started_on.is_some() && self.ended_on.is_none()
    }

    pub fn is_paused(&self, member: MemberId, at: Time) -> bool {
        self.pauses
            .iter()
            .any(|&(paused, pause)| paused == member && pause.contains(at))
    }

    /// The rung that a member had, if the last that happened to them was to be taken off on that date.
    pub fn rung_given_up(
        &self,
        member: MemberId,
        on: Date,
        results: &[GameResult],
    ) -> Option<usize> {
        let at = self.placings.iter().rposition(|own| own.member == member)?;
        let removal = self.placings[at];
        if removal.rung.is_some() || removal.date != on {
            return None;
        }
        let mut then = self.clone();
        then.placings.truncate(at);
        let mut results = results.to_vec();
        results.retain(|result| (result.encounter.date, result.id) <= (on, removal.after));
        let order = then.order(&results, None);
        Some(order.iter().position(|&own| own == member)? + 1)
    }

    /// From the top; as it was when a date began, if one is given.
    pub fn order(&self, results: &[GameResult], before: Option<Date>) -> Vec<MemberId> {
        enum Happening {
            Game(Encounter),
            Placing(Placing),
        }
        let games = results
            .iter()
            .filter(|result| result.counts())
            .map(|result| {
                (
                    (result.encounter.date, result.id),
                    Happening::Game(result.encounter),
                )
            });
        let mut events: Vec<_> = games
            .chain(
                self.placings
                    .iter()
                    .map(|&placing| ((placing.date, placing.after), Happening::Placing(placing))),
            )
            .collect();
        events.sort_by_key(|&(when, _)| when);
        let mut order = Order::of(self.first_order.clone());
        for (_, event) in events
            .into_iter()
            .take_while(|&((date, _), _)| before.is_none_or(|before| date < before))
        {
            match event {
                Happening::Game(played) => order.climb(played),
                Happening::Placing(placing) => order.place(placing),
            }
        }
        order.players
    }
}

/// The players from the top, with where each stands, so that a game costs the same on a ladder of any length.
struct Order {
    players: Vec<MemberId>,
    /// By member's number.
    places: Vec<Option<usize>>,
}

impl Order {
    fn of(players: Vec<MemberId>) -> Self {
        let mut order = Self {
            players,
            places: Vec::new(),
        };
        order.renumber(0..order.players.len());
        order
    }

    fn place_of(&self, member: MemberId) -> Option<usize> {
        *self.places.get(member.0 as usize)?
    }

    fn renumber(&mut self, places: Range<usize>) {
        for at in places {
            let number = self.players[at].0 as usize;
            self.places.resize(self.places.len().max(number + 1), None);
            self.places[number] = Some(at);
        }
    }

    /// L7.
    fn climb(&mut self, played: Encounter) {
        let [Some(first), Some(second)] = played.players.map(|player| self.place_of(player)) else {
            return;
        };
        let moved = match played.outcome {
            Outcome::Draw => first.min(second) + 1..first.max(second) + 1,
            Outcome::Win | Outcome::Forfeit if first > second => second..first + 1,
            Outcome::Win | Outcome::Forfeit => return,
        };
        self.players[moved.clone()].rotate_right(1);
        self.renumber(moved);
    }

    fn place(&mut self, Placing { member, rung, .. }: Placing) {
        let mut first_moved = self.players.len();
        if let Some(at) = self.place_of(member) {
            self.players.remove(at);
            (self.places[member.0 as usize], first_moved) = (None, at);
        }
        if let Some(rung) = rung {
            let at = rung.saturating_sub(1).min(self.players.len());
            self.players.insert(at, member);
            first_moved = first_moved.min(at);
        }
        self.renumber(first_moved..self.players.len());
    }
}

/// L2: the unrated at the top, and then from the lowest rating down to the highest.
pub fn order_by_rating(mut members: Vec<Member>) -> Vec<MemberId> {
    let kinds = [
        RatingKind::Standard,
        RatingKind::Provisional,
        RatingKind::Rapid,
    ];
    let rating = |member: &Member| {
        kinds
            .iter()
            .find_map(|kind| member.ratings.get(kind))
            .map(|rating| rating.value)
    };
    members.sort_by_cached_key(|member| {
        (
            rating(member),
            names::words(member.name.as_str()),
            member.id,
        )
    });
    members.into_iter().map(|member| member.id).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::club::ResultState;

    proptest! {
            #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]
            #[test]
            fn any_history_leaves_each_player_on_exactly_one_rung(
                history in prop::collection::vec((1..12u32, 1..12u32, 0..6u8, 0..20u64), 0..80),
            ) {
                let mut ladder = Ladder { first_order: (1..9).map(MemberId).collect(), ..Ladder::new(CompetitionId(1), 1, TimeControl::days(30)) };
                let mut results = Vec::new();
                for (id, (one, other, kind, day)) in (1..).zip(history) {
                    let (date, member) = (Date::default() + chrono::Days::new(day), MemberId(one));
                    match [Outcome::Win, Outcome::Draw, Outcome::Forfeit].get(usize::from(kind)) {
                        Some(&outcome) if one != other => results.push(GameResult {
    state: ResultState::Counted { at: Time::UNIX_EPOCH },
    ..GameResult::reported(ResultId(id), ladder.id, Encounter { players: [member, MemberId(other)], outcome, white: None, date }, None, Time::UNIX_EPOCH)
                        }),
                        _ => ladder.placings.push(Placing { member, rung: (kind != 5).then_some(other as usize), date, after: ResultId(id) }),
                    }
                }
                let order = ladder.order(&results, None);
                for member in (1..12).map(MemberId) {
                    let last = ladder.placings.iter().filter(|placing| placing.member == member).max_by_key(|placing| (placing.date, placing.after));
                    let is_on = last.map_or(member.0 < 9, |placing| placing.rung.is_some());
                    prop_assert_eq!(order.iter().filter(|&&other| other == member).count(), usize::from(is_on));
                }
            }
        }
}
