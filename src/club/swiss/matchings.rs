//! A set of perfect matchings, which is narrowed by one criterion after another.

use super::blossom::Solver;

#[derive(Clone, Copy)]
struct Edge {
    /// The lower vertex first.
    ends: [usize; 2],
    /// The set is of those matchings whose edges have the least of this in all, which keeps every earlier criterion.
    crossings: usize,
}

#[derive(Clone)]
pub struct Matchings {
    /// In the order of their ends.
    edges: Vec<Edge>,
    /// One matching of the set.
    mates: Vec<usize>,
}

fn signed(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

impl Matchings {
    /// All the matchings that cover every vertex, if there are any. `may_meet` is given the lower vertex first.
    pub fn all(size: usize, may_meet: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let pairs = (0..size).flat_map(|one| (one + 1..size).map(move |other| [one, other]));
        let edges: Vec<Edge> = pairs
            .filter(|&[one, other]| may_meet(one, other))
            .map(|ends| Edge { ends, crossings: 0 })
            .collect();
        let free = edges.iter().map(|edge| (edge.ends[0], edge.ends[1], 0));
        let mates = Solver::new(size, free, &[]).solve()?.mates;
        Some(Self { edges, mates })
    }

    /// A vertex's partner in one matching of the set.
    pub fn mate(&self, vertex: usize) -> usize {
        self.mates[vertex]
    }

    /// Keeps the matchings whose pairs cost the least in all. `cost` is given the lower vertex first.
    pub fn minimise(&mut self, cost: impl Fn(usize, usize) -> usize) {
        let pairs = self
            .mates
            .iter()
            .enumerate()
            .filter(|&(one, &other)| one < other);
        if pairs.clone().all(|(one, &other)| cost(one, other) == 0) {
            self.edges
                .retain(|edge| cost(edge.ends[0], edge.ends[1]) == 0);
            return;
        }
        // A crossing outweighs the whole cost of a matching that has the fewest.
        let crossing = 1 + pairs.map(|(one, &other)| cost(one, other)).sum::<usize>();
        let full_cost =
            |edge: &Edge| 2 * signed(edge.crossings * crossing + cost(edge.ends[0], edge.ends[1]));
        let priced: Vec<_> = self
            .edges
            .iter()
            .map(|edge| (edge.ends[0], edge.ends[1], full_cost(edge)))
            .collect();
        let free: Vec<_> = priced
            .iter()
            .filter(|&&(one, other, cost)| cost == 0 && self.mates[one] == other)
            .map(|&(one, other, _)| (one, other))
            .collect();
        let solution = Solver::new(self.mates.len(), priced.iter().copied(), &free)
            .solve()
            .expect("the set is never empty");
        let kept = |(one, other, cost)| {
            Some(Edge {
                ends: [one, other],
                crossings: solution.crossings(one, other, cost)?,
            })
        };
        self.edges = priced.into_iter().filter_map(kept).collect();
        self.mates = solution.mates;
    }

    /// Keeps the matchings that give a vertex its lowest possible partner.
    pub fn take_lowest_partner(&mut self, vertex: usize) {
        let partner = |one, other| match vertex {
            _ if one == vertex => Some(other),
            _ if other == vertex => Some(one),
            _ => None,
        };
        let lowest = self
            .edges
            .iter()
            .filter_map(|edge| partner(edge.ends[0], edge.ends[1]))
            .min()
            .unwrap_or(0);
        if !self.swap_partners(vertex, lowest) {
            self.minimise(|one, other| partner(one, other).map_or(0, |own| own - lowest));
        }
        let mate = self.mates[vertex];
        self.settle(|own| own == vertex || own == mate);
    }

    /// Matches two vertices, and their partners with each other, if that stays in the set. It spares most searches.
    fn swap_partners(&mut self, one: usize, other: usize) -> bool {
        let (left, also_left) = (self.mates[one], self.mates[other]);
        if left == other {
            return true;
        }
        let crossings = |pairs: [[usize; 2]; 2]| -> Option<usize> {
            let of_edge = |mut ends: [usize; 2]| {
                ends.sort_unstable();
                let at = self.edges.binary_search_by_key(&ends, |edge| edge.ends);
                Some(self.edges[at.ok()?].crossings)
            };
            pairs.into_iter().map(of_edge).sum()
        };
        let swapped = [[one, other], [left, also_left]];
        let after = crossings(swapped);
        if after.is_none() || after != crossings([[one, left], [other, also_left]]) {
            return false;
        }
        for [first, second] in swapped {
            (self.mates[first], self.mates[second]) = (second, first);
        }
        true
    }

    /// Keeps the matchings in which some vertices have the partners that they have in a subset.
    pub fn adopt(&mut self, subset: &Self, is_settled: impl Fn(usize) -> bool) {
        self.mates.clone_from(&subset.mates);
        self.settle(is_settled);
    }

    fn settle(&mut self, is_settled: impl Fn(usize) -> bool) {
        self.edges.retain(
            |&Edge {
                 ends: [one, other], ..
             }| !(is_settled(one) || is_settled(other)) || self.mates[one] == other,
        );
    }
}
