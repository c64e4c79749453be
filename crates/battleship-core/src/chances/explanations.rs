//! Every way to cover the hits with sunk and wounded ships, merged into a graph.
//!
//! A node is the hits still uncovered and the ships still unused. The hits are covered cluster by
//! cluster, so explanations that used the same ships meet again, and the graph stays small however
//! many there are. Wounded ships are not checked against each other on untried cells.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::crowding::Line;
use super::{Afloat, CERTAIN};
use crate::cells::{Cells, LONGEST_SHIP};
use crate::{Cell, Radar};

/// Real replies stay far below this. It bounds the work when they are nonsense.
const MOST_NODES: usize = 20_000;

/// The placements of one length that cover the same hits.
struct Claim {
    length: usize,
    /// One bit for each hit, in cluster order.
    hits: u32,
}

struct Edge {
    from: usize,
    to: usize,
    claim: usize,
    /// How many of the unused ships have the claim's length.
    ships: u32,
}

pub(super) struct Explanations {
    claims: Vec<Claim>,
    /// The one placement of each claim by a sunk ship, as that claim.
    sunk: Vec<usize>,
    /// Each placement of a wounded ship, with its claim.
    pub(super) wounded: Vec<(Line, usize)>,
    /// Each comes after all that lead to its start.
    edges: Vec<Edge>,
    nodes: usize,
    /// The nodes with every hit covered, and the ships that they leave untouched.
    ends: Vec<(usize, Afloat)>,
}

/// What weighing the explanations gives, in fixed point.
pub(super) struct Shares {
    /// The chance of each placement in [`Explanations::wounded`].
    pub(super) wounded: Vec<u32>,
    /// By length, how many ships are expected to be untouched.
    pub(super) untouched: [u32; LONGEST_SHIP + 1],
    /// About how many fleets fit, if ships of equal length are told apart.
    pub(super) fleets: u128,
}

impl Explanations {
    pub(super) fn of(radar: &Radar) -> Option<Self> {
        let (whole, untried) = (Afloat::whole(radar.rules), radar.untried());
        if radar.hits.len() > radar.rules.fleet_cells() {
            return None;
        }
        let bits = bits_by_cluster(radar.hits);
        let mut graph = Self {
            claims: Vec::new(),
            sunk: Vec::new(),
            wounded: Vec::new(),
            edges: Vec::new(),
            nodes: 1,
            ends: Vec::new(),
        };
        for (length, _) in whole.iter() {
            let first = graph.claims.len();
            let mut claim = |line: Cells| {
                let hits = (line & radar.hits).iter().map(|cell| bits[cell.index()]).sum();
                let known = graph.claims[first..].iter().position(|claim| claim.hits == hits);
                known.map(|place| first + place).unwrap_or_else(|| {
                    graph.claims.push(Claim { length, hits });
                    graph.claims.len() - 1
                })
            };
            for wreck in radar.sinkings.iter().flat_map(|sinking| sinking.wrecks(length)) {
                graph.sunk.push(claim(wreck));
            }
            for (line, direction) in
                (untried | radar.plain_hits).lines_touching(radar.plain_hits, length)
            {
                if line.meets(untried) {
                    graph.wounded.push((Line { cells: line & untried, direction }, claim(line)));
                }
            }
        }
        graph.connect((1 << radar.hits.len()) - 1, whole)?;
        Some(graph)
    }

    fn connect(&mut self, all_hits: u32, whole: Afloat) -> Option<()> {
        let mut by_first_hit: Vec<usize> = (0..self.claims.len()).collect();
        by_first_hit.sort_by_key(|&claim| self.claims[claim].hits.trailing_zeros());
        // Covering a hit lowers the key, so the highest has had all its edges in.
        let mut open = BTreeMap::from([((all_hits, whole), 0)]);
        while let Some(((uncovered, afloat), from)) = open.pop_last() {
            if uncovered == 0 {
                self.ends.push((from, afloat));
                continue;
            }
            let next = uncovered.trailing_zeros();
            let first = by_first_hit
                .partition_point(|&claim| self.claims[claim].hits.trailing_zeros() < next);
            for &claim in by_first_hit[first..]
                .iter()
                .take_while(|&&claim| self.claims[claim].hits.trailing_zeros() == next)
            {
                let Claim { length, hits } = self.claims[claim];
                if hits & !uncovered == 0 && afloat.count(length) > 0 {
                    let to = *open
                        .entry((uncovered - hits, afloat.without(length)))
                        .or_insert(self.nodes);
                    self.nodes = self.nodes.max(to + 1);
                    self.edges.push(Edge { from, to, claim, ships: afloat.count(length) as u32 });
                }
            }
            (self.nodes < MOST_NODES).then_some(())?;
        }
        Some(())
    }

    /// Sums over all explanations, forwards and then backwards. `None` if none has any weight.
    ///
    /// `wounded` has a weight for each wounded placement, and `places` for each length the weights of
    /// all its untouched placements together.
    pub(super) fn weigh(
        &self,
        wounded: &[u32],
        places: &[u32; LONGEST_SHIP + 1],
    ) -> Option<Shares> {
        let times =
            |value: u128, weight: u32| (value * u128::from(weight)).div_ceil(u128::from(CERTAIN));
        let mut weights = alloc::vec![0; self.claims.len()];
        self.sunk.iter().for_each(|&claim| weights[claim] += CERTAIN);
        self.wounded.iter().zip(wounded).for_each(|(&(_, claim), weight)| weights[claim] += weight);

        let mut before = alloc::vec![0; self.nodes];
        before[0] = u128::from(CERTAIN);
        for edge in &self.edges {
            before[edge.to] += times(before[edge.from], weights[edge.claim] * edge.ships);
        }
        let mut after = alloc::vec![0; self.nodes];
        let mut untouched = [0; LONGEST_SHIP + 1];
        for &(node, afloat) in &self.ends {
            let ships =
                afloat.iter().flat_map(|(length, count)| core::iter::repeat_n(length, count));
            after[node] =
                ships.fold(u128::from(CERTAIN), |ways, length| times(ways, places[length]));
            afloat.iter().for_each(|(length, count)| {
                untouched[length] += before[node] * after[node] * count as u128
            });
        }
        let mut through = alloc::vec![0; self.claims.len()];
        for edge in self.edges.iter().rev() {
            let onwards = times(after[edge.to], weights[edge.claim] * edge.ships);
            after[edge.from] += onwards;
            through[edge.claim] += before[edge.from] * onwards;
        }

        let total = Some(after[0]).filter(|&total| total > 0)?;
        let claims: Vec<u64> = through.iter().map(|part| part.div_ceil(total) as u64).collect();
        let share = |(&(_, claim), &weight): (&(Line, usize), &u32)| {
            (claims[claim] * u64::from(weight)).div_ceil(weights[claim].into()) as u32
        };
        Some(Shares {
            wounded: self.wounded.iter().zip(wounded).map(share).collect(),
            untouched: untouched.map(|part| part.div_ceil(total) as u32),
            fleets: total / u128::from(CERTAIN),
        })
    }
}

/// A bit for each hit, with those that touch numbered together.
fn bits_by_cluster(hits: Cells) -> [u32; Cell::COUNT] {
    let (mut bits, mut next, mut rest) = ([0; Cell::COUNT], 1, hits);
    while let Some(seed) = rest.first() {
        let mut rim = Cells::from(seed);
        while !rim.is_empty() {
            for cell in rim.iter() {
                (bits[cell.index()], next) = (next, next << 1);
            }
            rest = rest - rim;
            rim = rim.neighbours() & rest;
        }
    }
    bits
}
