//! Edmonds' blossom algorithm for the perfect matching of least cost, which is that of greatest weight with signs turned.
//!
//! It grows one alternating tree at a time. A vertex's potential includes the duals of the blossoms around it, so an
//! edge between two outermost nodes is tight when its cost is the sum of its ends' potentials. Costs must be even.

/// An edge, from its first vertex to its second.
type Link = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Unreached,
    Outer,
    /// With the edge by which it leads back to the root.
    Inner(Link),
}

/// A vertex, or a blossom: an odd ring of nodes in which all but one vertex, its base, are matched.
struct Node {
    parent: Option<usize>,
    base: usize,
    dual: i64,
    label: Label,
    /// Each with its edge to the next. The first holds the base.
    ring: Vec<(usize, Link)>,
}

pub struct Solver {
    neighbours: Vec<Vec<(usize, i64)>>,
    mates: Vec<Option<usize>>,
    potentials: Vec<i64>,
    /// The outermost node that each vertex is in.
    tops: Vec<usize>,
    /// The vertices first, under their own numbers.
    nodes: Vec<Node>,
    /// The vertices in the outer nodes of the present tree.
    outer: Vec<usize>,
}

/// A cheapest matching, with the proof of that, which also shows what all the other cheapest ones have in common.
pub struct Solution {
    pub mates: Vec<usize>,
    potentials: Vec<i64>,
    /// For each vertex, the blossoms around it that have a dual, the outermost first.
    blossoms: Vec<Vec<(usize, i64)>>,
}

impl Solution {
    /// How many blossoms an edge leads out of; none if no cheapest matching has the edge.
    ///
    /// The cheapest matchings are those of the remaining edges that lead out of the fewest blossoms in all.
    pub fn crossings(&self, one: usize, other: usize, cost: i64) -> Option<usize> {
        let (ours, theirs) = (&self.blossoms[one], &self.blossoms[other]);
        let shared = ours
            .iter()
            .zip(theirs)
            .take_while(|(own, their)| own == their)
            .count();
        let shared_duals: i64 = ours[..shared].iter().map(|&(_, dual)| dual).sum();
        let is_tight = cost == self.potentials[one] + self.potentials[other] - 2 * shared_duals;
        is_tight.then(|| ours.len() + theirs.len() - 2 * shared)
    }
}

impl Solver {
    /// No cost may be negative. `free_pairs` cost nothing, and are where the search begins.
    pub fn new(
        size: usize,
        edges: impl Iterator<Item = (usize, usize, i64)>,
        free_pairs: &[Link],
    ) -> Self {
        let mut neighbours = vec![Vec::new(); size];
        for (one, other, cost) in edges {
            neighbours[one].push((other, cost));
            neighbours[other].push((one, cost));
        }
        let vertex = |base| Node {
            parent: None,
            base,
            dual: 0,
            label: Label::Unreached,
            ring: Vec::new(),
        };
        let mut solver = Self {
            neighbours,
            mates: vec![None; size],
            potentials: vec![0; size],
            tops: (0..size).collect(),
            nodes: (0..size).map(vertex).collect(),
            outer: Vec::new(),
        };
        free_pairs.iter().for_each(|&link| solver.join(link));
        solver
    }

    /// There is none if no matching covers every vertex.
    pub fn solve(mut self) -> Option<Solution> {
        for root in 0..self.mates.len() {
            while self.mates[root].is_none() {
                self.grow_tree(root)?;
            }
        }
        let blossoms = (0..self.mates.len())
            .map(|vertex| self.blossoms_around(vertex))
            .collect();
        Some(Solution {
            mates: self.mates.into_iter().collect::<Option<_>>()?,
            potentials: self.potentials,
            blossoms,
        })
    }

    fn blossoms_around(&self, vertex: usize) -> Vec<(usize, i64)> {
        let around =
            std::iter::successors(self.nodes[vertex].parent, |&node| self.nodes[node].parent);
        let mut blossoms: Vec<_> = around
            .map(|node| (node, self.nodes[node].dual))
            .filter(|&(_, dual)| dual > 0)
            .collect();
        blossoms.reverse();
        blossoms
    }

    fn join(&mut self, (one, other): Link) {
        self.mates[one] = Some(other);
        self.mates[other] = Some(one);
    }

    fn label(&self, vertex: usize) -> Label {
        self.nodes[self.tops[vertex]].label
    }

    fn vertices(&self, node: usize) -> Vec<usize> {
        let (mut vertices, mut open) = (Vec::new(), vec![node]);
        while let Some(node) = open.pop() {
            vertices.extend((node < self.mates.len()).then_some(node));
            open.extend(self.nodes[node].ring.iter().map(|&(child, _)| child));
        }
        vertices
    }

    fn make_outer(&mut self, node: usize) {
        self.nodes[node].label = Label::Outer;
        self.outer.extend(self.vertices(node));
    }

    /// Ends when the root is matched, or when a blossom has been opened, after which the tree is grown afresh.
    fn grow_tree(&mut self, root: usize) -> Option<()> {
        for &node in &self.tops {
            self.nodes[node].label = Label::Unreached;
        }
        self.outer.clear();
        self.make_outer(self.tops[root]);
        while !self.follow_tight_edges() {
            self.raise_duals(self.greatest_step()?);
            if self.open_spent_blossom() {
                break;
            }
        }
        Some(())
    }

    /// Says whether it has found a way to match the root.
    fn follow_tight_edges(&mut self) -> bool {
        let mut done = 0;
        while let Some(&vertex) = self.outer.get(done) {
            done += 1;
            // A way out is looked for first, since that spares building blossoms.
            let tight = self.neighbours[vertex]
                .iter()
                .filter(|&&(other, cost)| cost == self.potentials[vertex] + self.potentials[other])
                .map(|&(other, _)| other);
            let is_free = |&other: &usize| {
                self.mates[other].is_none() && self.label(other) == Label::Unreached
            };
            if let Some(free) = tight.clone().find(is_free) {
                self.augment((vertex, free));
                return true;
            }
            for other in Vec::from_iter(tight) {
                self.extend_tree(vertex, other);
            }
        }
        false
    }

    fn extend_tree(&mut self, vertex: usize, other: usize) {
        let node = self.tops[other];
        match (self.nodes[node].label, self.mates[self.nodes[node].base]) {
            (Label::Outer, _) if node != self.tops[vertex] => self.shrink((vertex, other)),
            (Label::Unreached, Some(mate)) => {
                self.nodes[node].label = Label::Inner((other, vertex));
                self.make_outer(self.tops[mate]);
            }
            _ => {}
        }
    }

    /// The nodes from a vertex's own up to the root, which is left out. Each has its edge to the next.
    fn path_to_root(&self, vertex: usize) -> Vec<(usize, Link)> {
        let (mut path, mut node) = (Vec::new(), self.tops[vertex]);
        loop {
            let Node { base, label, .. } = self.nodes[node];
            let link = match (label, self.mates[base]) {
                (Label::Inner(link), _) => link,
                (_, Some(mate)) => (base, mate),
                (_, None) => return path,
            };
            path.push((node, link));
            node = self.tops[link.1];
        }
    }

    /// Makes a blossom of the ring that an edge between two outer nodes closes.
    fn shrink(&mut self, (one, other): Link) {
        let (mut down, mut up) = (self.path_to_root(one), self.path_to_root(other));
        while !down.is_empty() && down.last() == up.last() {
            down.pop();
            up.pop();
        }
        let mut ring = Vec::new();
        for &(_, (inside, above)) in down.iter().rev() {
            ring.push((self.tops[above], (above, inside)));
        }
        ring.push((self.tops[one], (one, other)));
        ring.extend(up);
        let blossom = self.nodes.len();
        for &(child, _) in &ring {
            if self.nodes[child].label != Label::Outer {
                self.make_outer(child);
            }
            self.nodes[child].parent = Some(blossom);
        }
        let base = self.nodes[ring[0].0].base;
        self.nodes.push(Node {
            parent: None,
            base,
            dual: 0,
            label: Label::Outer,
            ring,
        });
        self.make_top(blossom);
    }

    fn make_top(&mut self, node: usize) {
        self.nodes[node].parent = None;
        for vertex in self.vertices(node) {
            self.tops[vertex] = node;
        }
    }

    /// Swaps matched and unmatched edges from an unmatched vertex back to the root.
    fn augment(&mut self, last: Link) {
        let path = self.path_to_root(last.0);
        let unmatched = path.into_iter().skip(1).step_by(2).map(|(_, link)| link);
        for link in unmatched.chain([last]) {
            self.match_across(link, [self.tops[link.0], self.tops[link.1]]);
        }
    }

    /// Matches the ends of an edge, each of which becomes the base of its node.
    fn match_across(&mut self, link: Link, nodes: [usize; 2]) {
        self.rebase(nodes[0], link.0);
        self.rebase(nodes[1], link.1);
        self.join(link);
    }

    fn rebase(&mut self, node: usize, base: usize) {
        if self.nodes[node].base == base {
            return;
        }
        let mut holder = base;
        while let Some(parent) = self.nodes[holder].parent
            && parent != node
        {
            holder = parent;
        }
        self.rebase(holder, base);
        let mut ring = std::mem::take(&mut self.nodes[node].ring);
        let place = ring
            .iter()
            .take_while(|&&(child, _)| child != holder)
            .count();
        ring.rotate_left(place);
        for pair in ring[1..].chunks_exact(2) {
            self.match_across(pair[0].1, [pair[0].0, pair[1].0]);
        }
        self.nodes[node].ring = ring;
        self.nodes[node].base = base;
    }

    /// Each outermost blossom, once.
    fn top_blossoms(&self) -> impl Iterator<Item = usize> {
        let is_its_base =
            |&(vertex, &node): &(usize, &usize)| node != vertex && self.nodes[node].base == vertex;
        self.tops
            .iter()
            .enumerate()
            .filter(is_its_base)
            .map(|(_, &node)| node)
    }

    fn inner_blossoms(&self) -> impl Iterator<Item = usize> {
        self.top_blossoms()
            .filter(|&node| matches!(self.nodes[node].label, Label::Inner(_)))
    }

    /// How far the duals can move before an edge is tight or a blossom spent. With no limit, the root cannot be matched.
    fn greatest_step(&self) -> Option<i64> {
        let limit = |vertex: usize, (other, cost): (usize, i64)| {
            let slack = cost - self.potentials[vertex] - self.potentials[other];
            match self.label(other) {
                Label::Unreached => Some(slack),
                Label::Outer if self.tops[other] != self.tops[vertex] => Some(slack / 2),
                _ => None,
            }
        };
        let of_edges = self.outer.iter().flat_map(|&vertex| {
            self.neighbours[vertex]
                .iter()
                .filter_map(move |&edge| limit(vertex, edge))
        });
        of_edges
            .chain(self.inner_blossoms().map(|node| self.nodes[node].dual))
            .min()
    }

    fn raise_duals(&mut self, step: i64) {
        let change = |label| match label {
            Label::Outer => step,
            Label::Inner(_) => -step,
            Label::Unreached => 0,
        };
        for vertex in 0..self.mates.len() {
            self.potentials[vertex] += change(self.label(vertex));
        }
        for node in Vec::from_iter(self.top_blossoms()) {
            self.nodes[node].dual += change(self.nodes[node].label);
        }
    }

    /// Opens an inner blossom whose dual has run out, and says whether there was one.
    fn open_spent_blossom(&mut self) -> bool {
        let Some(spent) = self
            .inner_blossoms()
            .find(|&node| self.nodes[node].dual == 0)
        else {
            return false;
        };
        for (child, _) in std::mem::take(&mut self.nodes[spent].ring) {
            self.make_top(child);
        }
        true
    }
}
