//! Every way to lay ships over the tracked cells, counted and merged into a graph.
//!
//! The tracked cells are decided in order: the first one left is under some ship, or is water. Ways
//! that leave the same cells and ships meet in one node, so the graph stays small however many
//! there are.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use super::places::{Place, Places};
use crate::Rng;
use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::chances::OverBudget;

/// A number of drafts, in which ships of one length are told apart. It is below 220 to the power of
/// the number of ships, so 94 bits are enough.
pub(super) type Ways = u128;

/// What is left to decide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    undecided: Cells,
    unplaced: Afloat,
}

/// A state that can be completed.
#[derive(Clone)]
struct Node {
    ways: Ways,
    unplaced: Afloat,
    /// Empty once every tracked cell is decided.
    edges: Range<usize>,
}

/// One decision about a cell.
#[derive(Clone)]
struct Edge {
    /// The ways through this edge and the node's earlier ones.
    ways_so_far: Ways,
    /// The places of a claim, or none for water.
    places: Range<usize>,
    to: usize,
}

/// The places of one length that cover the same tracked cells.
struct Claim {
    length: usize,
    cells: Cells,
    places: Range<usize>,
}

#[derive(Clone)]
pub(super) struct Graph {
    /// Those that cover a tracked cell, claim by claim.
    places: Vec<Place>,
    /// The start is the last.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

impl Graph {
    /// `None` if there is no way. `ways_to_end` counts the ways for the ships left over at the end.
    pub(super) fn new(
        all: &Places,
        tracked: Cells,
        ways_to_end: &dyn Fn(Afloat) -> Ways,
        steps_left: &mut usize,
    ) -> Result<Option<Self>, OverBudget> {
        let (places, claims) = claims(all, tracked);
        let mut builder = Builder {
            all,
            claims: &claims,
            ways_to_end,
            known: BTreeMap::new(),
            steps_left: *steps_left,
            graph: Self { places, nodes: Vec::new(), edges: Vec::new() },
        };
        let start = builder.node(State { undecided: tracked, unplaced: Afloat::whole(all.rules) });
        *steps_left = builder.steps_left;
        if *steps_left == 0 { Err(OverBudget) } else { Ok(start.map(|_| builder.graph)) }
    }

    pub(super) fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Follows one path, as likely as it has ways. Gives `lay` its ships, and returns those left over.
    #[inline]
    pub(super) fn walk(&self, rng: &mut Rng, mut lay: impl FnMut(&Place)) -> Afloat {
        let mut node = &self.nodes[self.nodes.len() - 1];
        loop {
            let edge = match &self.edges[node.edges.clone()] {
                [] => return node.unplaced,
                [only] => only,
                edges => {
                    let way = below(node.ways, rng);
                    &edges[edges.partition_point(|edge| edge.ways_so_far <= way)]
                }
            };
            if let Some(place) = rng.choose(&self.places[edge.places.clone()]) {
                lay(place);
            }
            node = &self.nodes[edge.to];
        }
    }
}

/// The places that cover a tracked cell, and their claims in the order of their first cells.
fn claims(all: &Places, tracked: Cells) -> (Vec<Place>, Vec<Claim>) {
    let claimed = |place: &Place| (place.space & tracked, place.line.length());
    let mut places: Vec<Place> =
        all.all.iter().copied().filter(|place| place.space.meets(tracked)).collect();
    places.sort_by_key(claimed);
    let mut claims = Vec::new();
    let mut start = 0;
    for alike in places.chunk_by(|one, other| claimed(one) == claimed(other)) {
        let (cells, length) = claimed(&alike[0]);
        claims.push(Claim { length, cells, places: start..start + alike.len() });
        start += alike.len();
    }
    claims.sort_by_key(|claim| claim.cells.first());
    (places, claims)
}

struct Builder<'a> {
    all: &'a Places,
    claims: &'a [Claim],
    ways_to_end: &'a dyn Fn(Afloat) -> Ways,
    /// The node of each state met so far, or `None` for a dead end.
    known: BTreeMap<State, Option<usize>>,
    /// Once they are used up, every state passes for a dead end.
    steps_left: usize,
    graph: Graph,
}

impl Builder<'_> {
    fn node(&mut self, state: State) -> Option<usize> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if let Some(&known) = self.known.get(&state) {
            return known;
        }
        let node = self.new_node(state);
        self.known.insert(state, node);
        node
    }

    fn new_node(&mut self, state: State) -> Option<usize> {
        let State { undecided, unplaced } = state;
        if (undecided & self.all.hits).len() > unplaced.cells() {
            return None;
        }
        let edges = self.edges_from(state);
        let ways = match edges.last() {
            Some(last) => last.ways_so_far,
            None if undecided.is_empty() => (self.ways_to_end)(unplaced),
            None => 0,
        };
        if ways == 0 {
            return None;
        }
        let start = self.graph.edges.len();
        self.graph.edges.extend(edges);
        self.graph.nodes.push(Node { ways, unplaced, edges: start..self.graph.edges.len() });
        Some(self.graph.nodes.len() - 1)
    }

    /// Each decision about the first undecided cell that can be completed.
    fn edges_from(&mut self, State { undecided, unplaced }: State) -> Vec<Edge> {
        let mut edges = Vec::new();
        let Some(cell) = undecided.first() else { return edges };
        let (claims, may_be_water) = (self.claims, !self.all.hits.contains(cell));
        let mut ways_so_far = 0;
        let mut add = |next: State, places: Range<usize>, choices: usize| {
            if let Some(to) = self.node(next) {
                ways_so_far += choices as Ways * self.graph.nodes[to].ways;
                edges.push(Edge { ways_so_far, places, to });
            }
        };
        if may_be_water {
            add(State { undecided: undecided - cell.into(), unplaced }, 0..0, 1);
        }
        let earlier = claims.partition_point(|claim| claim.cells.first() < Some(cell));
        for claim in claims[earlier..].iter().take_while(|claim| claim.cells.first() == Some(cell))
        {
            let ships = unplaced.count(claim.length);
            if ships > 0 && claim.cells.is_within(undecided) {
                let next = State {
                    undecided: undecided - claim.cells,
                    unplaced: unplaced.without(claim.length),
                };
                add(next, claim.places.clone(), ships * claim.places.len());
            }
        }
        edges
    }
}

/// A number in `0..bound`, each as likely as the others. The bound is at least 1.
#[inline]
fn below(bound: Ways, rng: &mut Rng) -> Ways {
    let mask = Ways::MAX.unbounded_shr((bound - 1).leading_zeros());
    loop {
        let high = if mask > Ways::from(u64::MAX) { rng.next_u64() } else { 0 };
        let number = (Ways::from(high) << 64 | Ways::from(rng.next_u64())) & mask;
        if number < bound {
            return number;
        }
    }
}
