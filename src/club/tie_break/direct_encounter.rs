//! Direct encounter (article 6): the games between those who are still level.

use std::collections::{BTreeMap, BTreeSet};

use super::opposition::Opposition;
use crate::club::points::{HalfPoints, QuarterPoints};

/// Each player's place among them, counted from 1. All have 0 if their games part none of them.
pub(super) fn places(level: &[usize], field: &Opposition<'_>) -> Vec<QuarterPoints> {
    let groups = part(level.to_vec(), field);
    let mut places = BTreeMap::new();
    let mut place = QuarterPoints::from(if groups.len() > 1 {
        HalfPoints::WIN
    } else {
        HalfPoints::LOSS
    });
    for group in groups {
        places.extend(group.iter().map(|&player| (player, place)));
        place = group
            .iter()
            .map(|_| HalfPoints::WIN.into())
            .chain([place])
            .sum();
    }
    level.iter().map(|player| places[player]).collect()
}

/// What a player has scored against the others, and the most that it could be with the games that they have not played.
#[derive(Clone, Copy)]
struct MiniScore {
    player: usize,
    scored: f64,
    most: f64,
}

/// Groups from the top. The rule is applied again to each group that it leaves.
fn part(level: Vec<usize>, field: &Opposition<'_>) -> Vec<Vec<usize>> {
    let members: BTreeSet<usize> = level.iter().copied().collect();
    let mut scores: Vec<MiniScore> = level
        .iter()
        .map(|&player| mini_score(player, &members, field))
        .collect();
    scores.sort_by(|one, other| other.scored.total_cmp(&one.scored));
    let groups: Vec<&[MiniScore]> = if scores.iter().all(|own| own.most <= own.scored) {
        scores
            .chunk_by(|one, other| one.scored <= other.scored)
            .collect()
    } else {
        // Not all have met, so only a player whom nobody could catch is parted from the rest.
        let is_clear = |&at: &usize| {
            scores[at + 1..]
                .iter()
                .all(|other| other.most < scores[at].scored)
        };
        let (clear, rest) = scores.split_at((0..scores.len() - 1).take_while(is_clear).count());
        clear.chunks(1).chain([rest]).collect()
    };
    if groups.len() <= 1 {
        return vec![level];
    }
    groups
        .into_iter()
        .flat_map(|group| part(group.iter().map(|own| own.player).collect(), field))
        .collect()
}

fn mini_score(player: usize, level: &BTreeSet<usize>, field: &Opposition<'_>) -> MiniScore {
    // Several games against one opponent count as their average.
    let mut games: BTreeMap<usize, (f64, f64)> = BTreeMap::new();
    for &entry in &field.cards[player].rounds {
        let counts = entry.is_played() || !field.is_swiss && !entry.is_pending();
        if let Some((opponent, _)) = entry.pairing()
            && counts
            && level.contains(&opponent)
        {
            let (points, count) = games.entry(opponent).or_default();
            *points += entry.score().to_f64();
            *count += 1.0;
        }
    }
    let scored: f64 = games
        .values()
        .fold(0.0, |sum, (points, count)| sum + points / count);
    let unmet = if field.is_swiss {
        level.len() - 1 - games.len()
    } else {
        0
    };
    MiniScore {
        player,
        scored,
        most: scored + unmet as f64,
    }
}
