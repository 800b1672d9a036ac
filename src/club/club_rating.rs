//! R1 and R2: the club's own rating for games by email. It is never stored, but replayed from the results.

use std::collections::BTreeMap;

use chrono::Months;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::ending::Score;
use super::game::Game;
use super::id::MemberId;
use super::time::{Date, Time};
use super::zone::Zone;
use crate::chess::{BySide, Side, Start};

const SYSTEM: Glicko2Config = Glicko2Config {
    tau: 0.5,
    convergence_tolerance: 0.000_001,
};
const NEWCOMER: Glicko2Rating = Glicko2Rating {
    rating: 1500.0,
    deviation: 350.0,
    volatility: 0.06,
};
const DEVIATION_FROM_ROSTER: f64 = 200.0;
const FEWEST_MOVES: i64 = 2;

/// All that the rating needs of a game that counts for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedResult {
    pub players: BySide<MemberId>,
    pub score: Score,
    pub ended_at: Time,
}

/// How a player stood at the end of a month.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClubRating {
    /// Its first date.
    pub month: Date,
    glicko: Glicko2Rating,
    /// All their rated games until then.
    pub games: usize,
}

impl RatedResult {
    /// R2.
    pub fn of(game: &Game) -> Option<Self> {
        let end = game.end?;
        let counts = !game.is_unrated
            && end.score != Score::Void
            && game.start == Start::default()
            && game.set_plies == 0
            && Side::BOTH
                .iter()
                .all(|&side| game.moves_made(side) >= FEWEST_MOVES);
        counts.then_some(Self {
            players: game.players,
            score: end.score,
            ended_at: end.at,
        })
    }

    fn outcome_for(self, side: Side) -> Outcomes {
        match self.score {
            Score::Win(winner) if winner == side => Outcomes::WIN,
            Score::Win(_) => Outcomes::LOSS,
            Score::Draw | Score::Void => Outcomes::DRAW,
        }
    }
}

impl ClubRating {
    /// Before any game.
    pub fn first(from_roster: Option<u16>, month: Date) -> Self {
        let glicko = from_roster.map_or(NEWCOMER, |rating| Glicko2Rating {
            rating: rating.into(),
            deviation: DEVIATION_FROM_ROSTER,
            ..NEWCOMER
        });
        Self {
            month,
            glicko,
            games: 0,
        }
    }

    pub fn rating(self) -> i32 {
        whole(self.glicko.rating)
    }

    pub fn deviation(self) -> i32 {
        whole(self.glicko.deviation)
    }

    /// A month with no games only widens the deviation.
    fn after(self, month: Date, games: &[(Glicko2Rating, Outcomes)]) -> Self {
        Self {
            month,
            glicko: glicko2_rating_period(&self.glicko, games, &SYSTEM),
            games: self.games + games.len(),
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a rating has four digits")]
fn whole(value: f64) -> i32 {
    value.round() as i32
}

/// For each player who has a rated game: how they began, and then each month from their first game's to the present.
pub fn replay_ratings(
    results: &[RatedResult],
    from_roster: impl Fn(MemberId) -> Option<u16>,
    zone: Zone,
    now: Time,
) -> BTreeMap<MemberId, Vec<ClubRating>> {
    let mut by_month: BTreeMap<Date, Vec<RatedResult>> = BTreeMap::new();
    for &result in results {
        by_month
            .entry(zone.month(result.ended_at.min(now)))
            .or_default()
            .push(result);
    }
    let mut histories: BTreeMap<MemberId, Vec<ClubRating>> = BTreeMap::new();
    let months = std::iter::successors(by_month.keys().next().copied(), |month| {
        month.checked_add_months(Months::new(1))
    });
    for month in months.take_while(|&month| month <= zone.month(now)) {
        let mut games: BTreeMap<MemberId, Vec<(Glicko2Rating, Outcomes)>> = BTreeMap::new();
        for result in by_month.get(&month).into_iter().flatten() {
            for side in Side::BOTH {
                let opponent = result.players[!side];
                let history = histories
                    .entry(opponent)
                    .or_insert_with(|| vec![ClubRating::first(from_roster(opponent), month)]);
                let game = history
                    .last()
                    .map(|last| (last.glicko, result.outcome_for(side)));
                games.entry(result.players[side]).or_default().extend(game);
            }
        }
        for (player, history) in &mut histories {
            let own = games.remove(player).unwrap_or_default();
            history.extend(history.last().map(|last| last.after(month, &own)));
        }
    }
    histories
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From "Example of the Glicko-2 system", by Mark Glickman.
    #[test]
    fn r1_agrees_with_the_published_example() {
        let rated = |rating, deviation| Glicko2Rating {
            rating,
            deviation,
            ..NEWCOMER
        };
        let games = [
            (rated(1400.0, 30.0), Outcomes::WIN),
            (rated(1550.0, 100.0), Outcomes::LOSS),
            (rated(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = ClubRating::first(Some(1500), Date::MIN)
            .after(Date::MIN, &games)
            .glicko;
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }
}
