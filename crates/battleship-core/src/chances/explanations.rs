//! Every way to cover the hits with sunk and wounded ships, merged into a graph.
//!
//! A node is the hits still uncovered and the ships still unused. The hits are covered cluster by
//! cluster, so explanations that used the same ships meet again, and the graph stays small however
//! many there are. Wounded ships are not checked against each other on untried cells.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::OverBudget;
use super::crowding::UntriedPart;
use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::sampler::Names;
use crate::{Cell, Radar};

/// The presets stay far below this. It bounds the work on a crowded board, and for nonsense.
const MOST_NODES: usize = 20_000;

/// A set of hits: one bit for each, in cluster order.
type Hits = u128;

/// The placements of one length that cover the same hits.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) length: usize,
    hits: Hits,
    /// The lowest of their bits.
    first_hit: u32,
}

/// One placement of a wounded ship.
#[derive(Clone, Copy)]
pub(super) struct Wounded {
    pub(super) line: UntriedPart,
    /// All its cells, hit or not.
    pub(super) whole: Cells,
    pub(super) claim: usize,
}

/// Nodes are ordered by `uncovered` first, so every edge leads to a lower node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    uncovered: Hits,
    unused: Afloat,
}

/// One ship covers the hits of a claim.
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) claim: usize,
    /// How many of the unused ships have the claim's length.
    pub(super) ships: u32,
}

/// A node with every hit covered.
pub(super) struct End {
    pub(super) node: usize,
    pub(super) untouched: Afloat,
}

pub(super) struct Explanations {
    pub(super) fleet: Afloat,
    pub(super) claims: Vec<Claim>,
    /// The claim of each placement of a sunk ship.
    pub(super) sunk: Vec<usize>,
    pub(super) wounded: Vec<Wounded>,
    /// Each comes after all that lead to its start.
    pub(super) edges: Vec<Edge>,
    /// How many nodes there are. Node 0 has every hit uncovered.
    pub(super) nodes: usize,
    pub(super) ends: Vec<End>,
}

impl Explanations {
    /// `None` if there are too many hits, or too many ways to explain them.
    pub(super) fn of(radar: &Radar) -> Option<Self> {
        if radar.hits.len() > radar.rules.fleet_cells() {
            return None;
        }
        let whole = Afloat::whole(radar.rules);
        let mut graph = Self {
            fleet: whole,
            claims: Vec::new(),
            sunk: Vec::new(),
            wounded: Vec::new(),
            edges: Vec::new(),
            nodes: 1,
            ends: Vec::new(),
        };
        let (bits, names) = (bits_by_cluster(radar.hits), Names::beyond_lengths(radar));
        for (length, _) in whole.iter() {
            graph.add_placements(radar, length, &bits, &names);
        }
        let start = Node { uncovered: (1 << radar.hits.len()) - 1, unused: whole };
        match graph.connect(start) {
            Ok(()) => Some(graph),
            Err(OverBudget) => None,
        }
    }

    /// Lists every place where a sunk or a wounded ship of this length can lie.
    fn add_placements(
        &mut self,
        radar: &Radar,
        length: usize,
        bits: &[u8; Cell::COUNT],
        names: &Names,
    ) {
        let first_of_length = self.claims.len();
        let mut claim_of = |line: Cells| {
            let hits: Hits = (line & radar.hits).iter().map(|cell| 1 << bits[cell.index()]).sum();
            match self.claims[first_of_length..].iter().position(|claim| claim.hits == hits) {
                Some(place) => first_of_length + place,
                None => {
                    self.claims.push(Claim { length, hits, first_hit: hits.trailing_zeros() });
                    self.claims.len() - 1
                }
            }
        };
        for sinking in radar.sinkings.iter().filter(|sinking| sinking.may_have_length(length)) {
            let wrecks = sinking.wrecks(length).filter(|&wreck| names.allow(wreck));
            wrecks.for_each(|wreck| self.sunk.push(claim_of(wreck)));
        }
        let untried = radar.untried();
        let open = untried | radar.plain_hits;
        open.lines_touching(radar.plain_hits, length).for_each(|(cells, direction)| {
            if cells.meets(untried) && names.allow(cells) {
                let line = UntriedPart { cells: cells & untried, direction };
                self.wounded.push(Wounded { line, whole: cells, claim: claim_of(cells) });
            }
        });
    }

    /// From each node, adds an edge for every claim that can cover its first uncovered hit.
    fn connect(&mut self, start: Node) -> Result<(), OverBudget> {
        let first_hit = |claim: usize| self.claims[claim].first_hit;
        let mut by_first_hit: Vec<usize> = (0..self.claims.len()).collect();
        by_first_hit.sort_by_key(|&claim| first_hit(claim));
        // Each node that is still to be left, with its number. No more edges can lead to the highest.
        let mut open = BTreeMap::from([(start, 0)]);
        while let Some((Node { uncovered, unused }, from)) = open.pop_last() {
            if uncovered == 0 {
                self.ends.push(End { node: from, untouched: unused });
                continue;
            }
            let hit = uncovered.trailing_zeros();
            let earlier = by_first_hit.partition_point(|&claim| first_hit(claim) < hit);
            let covering =
                by_first_hit[earlier..].iter().take_while(|&&claim| first_hit(claim) == hit);
            for &claim in covering {
                let Claim { length, hits, .. } = self.claims[claim];
                if hits & !uncovered == 0 && unused.count(length) > 0 {
                    let next = Node { uncovered: uncovered - hits, unused: unused.without(length) };
                    let to = *open.entry(next).or_insert(self.nodes);
                    if to == self.nodes {
                        self.nodes += 1;
                    }
                    self.edges.push(Edge { from, to, claim, ships: unused.count(length) as u32 });
                }
            }
            if self.nodes >= MOST_NODES {
                return Err(OverBudget);
            }
        }
        Ok(())
    }
}

/// The number of each hit's bit, with those that touch numbered together.
fn bits_by_cluster(hits: Cells) -> [u8; Cell::COUNT] {
    let mut bits = [0; Cell::COUNT];
    let mut next_bit = 0;
    let mut unnumbered = hits;
    while let Some(first) = unnumbered.first() {
        let mut reached = Cells::from(first);
        while !reached.is_empty() {
            for cell in reached.iter() {
                bits[cell.index()] = next_bit;
                next_bit += 1;
            }
            unnumbered = unnumbered - reached;
            reached = reached.neighbours() & unnumbered;
        }
    }
    bits
}
