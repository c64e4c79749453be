//! Counts the fleets that fit ship by ship, under any rules and in a bounded number of steps.
//!
//! A layer holds the ways to lay so many ships, and ways that leave the same cells and ships meet in
//! one node. While the steps allowed are enough, every fleet is counted. When they are not, a layer
//! takes a random part of its steps, more of them from the nodes that promise more fleets, and each
//! step stands in for those that were passed over. So the counts are still right on average, and a
//! beam keeps its footing on a board so crowded that nearly every separate draw would fail.

mod layer;
mod outlook;

use alloc::vec::Vec;
use core::ops::Range;

use layer::{Layer, Share, Thinning, Tip};
use outlook::Board;

use super::places::Places;
use super::{Counts, pick};
use crate::Rng;
use crate::cells::Cells;
use crate::room::Line;

#[derive(Clone)]
pub(super) struct Beam {
    /// Layer by layer. The first is the empty board.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Whether no step was passed over.
    is_whole: bool,
    steps: usize,
}

/// Its counts tell ships of equal length apart.
#[derive(Clone)]
struct Node {
    ways_here: f64,
    ways_on: f64,
    edges: Range<u32>,
}

/// One ship is laid.
#[derive(Clone, Copy)]
struct Edge {
    line: Line,
    to: u32,
    /// How many steps it stands for.
    weight: f64,
}

impl Beam {
    /// Takes about so many steps at most.
    pub(super) fn of(places: &Places, steps: usize, rng: &mut Rng) -> Self {
        Self::grow(places, steps, Some(rng))
    }

    /// `None` unless so many steps count every fleet.
    pub(super) fn whole(places: &Places, steps: usize) -> Option<Self> {
        Some(Self::grow(places, steps, None)).filter(Self::is_whole)
    }

    /// Without random numbers, it stops where it would pass over a step.
    fn grow(places: &Places, steps: usize, mut rng: Option<&mut Rng>) -> Self {
        let board = Board::of(places);
        let mut beam = Self { nodes: Vec::new(), edges: Vec::new(), is_whole: true, steps: 0 };
        let mut layer = Layer::for_steps(1);
        if let Some(outlook) = board.outlook(board.start()) {
            layer.reach(outlook, 1.0);
        }
        beam.nodes.push(Node::reached_in(1.0));
        for ships_left in (1..=places.rules.ships().len()).rev() {
            let steps_left = steps.saturating_sub(beam.steps);
            let wanted: usize = layer.tips.iter().map(|tip| tip.choices).sum();
            let width = steps_left.div_ceil(ships_left).max(1);
            let (taken, thinning) = match &mut rng {
                Some(rng) if wanted > width => (width, Some(Thinning::to(width, &layer.tips, rng))),
                None if wanted > steps_left => return Self { is_whole: false, ..beam },
                _ => (wanted, None),
            };
            beam.is_whole &= thinning.is_none();
            let tips = core::mem::replace(&mut layer, Layer::for_steps(taken)).tips;
            beam.step_from(&tips, &board, thinning, &mut layer);
            beam.nodes.extend(layer.tips.iter().map(|tip| Node::reached_in(tip.ways_here)));
        }
        beam.count_back(layer.tips.len());
        beam
    }

    /// Adds the edges of the last nodes, which are these tips.
    fn step_from(
        &mut self,
        tips: &[Tip],
        board: &Board,
        mut thinning: Option<Thinning<'_>>,
        next_layer: &mut Layer,
    ) {
        for (number, tip) in (self.nodes.len() - tips.len()..).zip(tips) {
            let share =
                thinning.as_mut().map_or(Some(Share::ALL), |thinning| thinning.share_of(tip));
            let Some(share) = share else { continue };
            let (first_edge, mut next, mut passed) = (self.edges.len() as u32, share.first, 0);
            board.each_choice(tip.state, |room, length, ships| {
                let (end, weight) = (passed + room.len() as u32, share.weight * ships as f64);
                while next < f64::from(end) {
                    let (start, direction) = room.nth((next as u32 - passed) as usize);
                    let line = Line::new(start, direction, length);
                    if let Some(outlook) = board.outlook(board.after(tip.state, line)) {
                        let to =
                            self.nodes.len() + next_layer.reach(outlook, tip.ways_here * weight);
                        self.edges.push(Edge { line, to: to as u32, weight });
                    }
                    self.steps += 1;
                    next += share.stride;
                }
                passed = end;
            });
            self.nodes[number].edges = first_edge..self.edges.len() as u32;
        }
    }

    /// The last nodes, so many, are whole fleets.
    fn count_back(&mut self, finished: usize) {
        let unfinished = self.nodes.len() - finished;
        self.nodes[unfinished..].iter_mut().for_each(|node| node.ways_on = 1.0);
        for number in (0..unfinished).rev() {
            let ways = self.ways_on_from(&self.nodes[number]).map(|(_, ways)| ways).sum();
            self.nodes[number].ways_on = ways;
        }
    }

    /// Each edge of a node, with the ways to finish through it.
    fn ways_on_from(&self, node: &Node) -> impl Iterator<Item = (Edge, f64)> {
        let edges = &self.edges[node.edges.start as usize..node.edges.end as usize];
        edges.iter().map(|&edge| (edge, edge.weight * self.nodes[edge.to as usize].ways_on))
    }

    /// If so, its counts are exact, and its draws even.
    pub(super) fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub(super) fn has_a_fleet(&self) -> bool {
        self.nodes[0].ways_on > 0.0
    }

    /// How many it took.
    pub(super) fn steps(&self) -> usize {
        self.steps
    }

    pub(super) fn counts(&self) -> Counts {
        let mut counts = Counts::none();
        for node in self.nodes.iter().filter(|node| node.ways_on > 0.0) {
            for (edge, ways) in self.ways_on_from(node) {
                counts.add(edge.line, node.ways_here * ways);
            }
        }
        counts.fleets = self.nodes[0].ways_on;
        counts
    }

    /// The ships of one of its fleets. It must have one.
    pub(super) fn draw(&self, rng: &mut Rng) -> Vec<Cells> {
        let (mut node, mut ships) = (&self.nodes[0], Vec::new());
        while let Some(edge) = pick(self.ways_on_from(node), node.ways_on, rng) {
            ships.push(edge.line.cells());
            node = &self.nodes[edge.to as usize];
        }
        ships
    }
}

impl Node {
    fn reached_in(ways_here: f64) -> Self {
        Self { ways_here, ways_on: 0.0, edges: 0..0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sampler::CERTAIN;
    use crate::{Fleet, Radar, RuleOptions, Rules, Seed};

    #[test]
    fn passing_over_most_steps_changes_the_counts_little() {
        let mut rng = Rng::new(Seed::new(1));
        for (size, touch, shots) in [("5x5", true, 0), ("6x5", true, 3), ("7x8", false, 2)] {
            let options = RuleOptions::default().size(size.parse().unwrap()).touch(touch);
            let rules = Rules::Classic.with(&options).unwrap();
            let (fleet, mut radar) = (Fleet::random(rules, &mut rng), Radar::new(rules));
            for cell in rules.size().cells().step_by(8).take(shots) {
                radar.shoot_at(&fleet, cell);
            }
            let places = Places::of(&radar).unwrap();
            let whole = Beam::whole(&places, usize::MAX).unwrap();
            let part = Beam::of(&places, whole.steps() / 3, &mut rng);
            assert!(!part.is_whole() && part.steps() < whole.steps() / 2);
            let [whole, part] = [whole, part].map(|beam| beam.counts());
            assert!((0.95..1.05).contains(&(part.fleets / whole.fleets)), "{rules}");
            let [whole, part] = [whole, part].map(|counts| counts.chances(places.untried));
            let errors = whole.iter().zip(part).map(|(exact, told)| exact.abs_diff(told));
            assert!(errors.max() < Some(CERTAIN / 25), "{rules}");
        }
    }
}
