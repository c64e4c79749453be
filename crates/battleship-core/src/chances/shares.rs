//! Weighs all the explanations at once, by summing over their graph forwards and then backwards.

use alloc::vec;
use alloc::vec::Vec;

use super::explanations::{Explanations, Wounded};
use super::{ByLength, CERTAIN};
use crate::cells::LONGEST_SHIP;

/// The most that all the fleets may weigh. The rest of 128 bits is for two fractions and a count of ships.
const HEAVIEST: f64 = (1_u128 << 92) as f64;

/// What weighing the explanations gives, in fixed point.
pub(super) struct Shares {
    /// The chance of each placement in [`Explanations::wounded`].
    pub(super) wounded: Vec<u32>,
    /// How many ships are expected to be untouched.
    pub(super) untouched: ByLength<u32>,
    /// About how many fleets fit, if ships of equal length are told apart.
    pub(super) fleets: u128,
}

impl Shares {
    /// `wounded` has a weight for each wounded placement, and `places` for each length the weights of
    /// all its untouched placements together. `None` if no explanation has any weight.
    pub(super) fn of(
        graph: &Explanations,
        wounded: &[u32],
        places: &ByLength<u32>,
    ) -> Option<Self> {
        let mut claim_weights = vec![0; graph.claims.len()];
        for &claim in &graph.sunk {
            claim_weights[claim] += CERTAIN;
        }
        for (placement, weight) in graph.wounded.iter().zip(wounded) {
            claim_weights[placement.claim] += weight;
        }

        // Every fleet has as many ships, so lightening them all alike changes no share.
        let halvings = halvings_to_fit(graph, &claim_weights, places);
        let times = |value, weight: u32| times(value, weight.div_ceil(1 << halvings));

        // By node, the weight of all the ways to reach it.
        let mut before = vec![0; graph.nodes];
        before[0] = u128::from(CERTAIN);
        for edge in &graph.edges {
            before[edge.to] += times(before[edge.from], claim_weights[edge.claim] * edge.ships);
        }

        // By node, the weight of all the ways to complete the fleet from it.
        let mut after = vec![0; graph.nodes];
        let mut untouched = [0; LONGEST_SHIP + 1];
        for end in &graph.ends {
            let mut ways = u128::from(CERTAIN);
            for (length, count) in end.untouched.iter() {
                for _ in 0..count {
                    ways = times(ways, places[length]);
                }
            }
            after[end.node] = ways;
            let fleets = before[end.node] * ways;
            for (length, count) in end.untouched.iter() {
                untouched[length] += fleets * count as u128;
            }
        }
        // By claim, the weight of all the explanations that use it.
        let mut through = vec![0; graph.claims.len()];
        for edge in graph.edges.iter().rev() {
            let onwards = times(after[edge.to], claim_weights[edge.claim] * edge.ships);
            after[edge.from] += onwards;
            through[edge.claim] += before[edge.from] * onwards;
        }

        let total = after[0];
        if total == 0 {
            return None;
        }
        // On a crowded board, tiny weights that were rounded up can make a part far exceed the whole.
        let share = |part: u128, most: usize| match part {
            0 => 0,
            _ => part.div_ceil(total).min((most as u128 + 1) * u128::from(CERTAIN)) as u32,
        };
        let claim_chances: Vec<u64> = through.iter().map(|&part| share(part, 1).into()).collect();
        let ships: usize = graph.fleet.iter().map(|(_, count)| count).sum();
        // The placements of a claim share its chance by their weights.
        let chance = |&Wounded { claim, .. }: &Wounded, weight: u32| {
            (claim_chances[claim] * u64::from(weight)).div_ceil(claim_weights[claim].into()) as u32
        };
        let placements = graph.wounded.iter().zip(wounded);
        Some(Self {
            wounded: placements.map(|(placement, &weight)| chance(placement, weight)).collect(),
            untouched: core::array::from_fn(|at| share(untouched[at], graph.fleet.count(at))),
            fleets: (total / u128::from(CERTAIN)).saturating_mul(1 << (halvings * ships)),
        })
    }
}

/// How often the weight of every ship must be halved, for no sum to pass [`HEAVIEST`].
fn halvings_to_fit(graph: &Explanations, claim_weights: &[u32], places: &ByLength<u32>) -> usize {
    let mut anywhere = places.map(u64::from);
    for (claim, &weight) in graph.claims.iter().zip(claim_weights) {
        anywhere[claim.length] += u64::from(weight);
    }
    let fits = |&halvings: &usize| {
        let mut fleets = 1.0;
        for (length, count) in graph.fleet.iter() {
            let ship = (anywhere[length] >> halvings) / u64::from(CERTAIN) + 1;
            (0..count).for_each(|_| fleets *= ship as f64);
        }
        fleets < HEAVIEST
    };
    (0..u32::BITS as usize).find(fits).expect("a weight has only so many bits")
}

/// A product in fixed point. It is rounded up, so that nothing possible gets a weight of zero.
#[inline]
fn times(value: u128, weight: u32) -> u128 {
    (value * u128::from(weight) + u128::from(CERTAIN - 1)) / u128::from(CERTAIN)
}
