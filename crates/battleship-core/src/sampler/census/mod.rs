//! Counts every fleet that fits, where ships may not touch.
//!
//! The cells are decided one by one: each is water, or the first cell of a ship. Beginnings that
//! leave the same cells and the same long ships meet in one node, whose [`Tally`] tells them apart
//! by their short ships. Counting forwards gives the ways to reach each node, and counting back the
//! ways to finish from it. A crowded board has few nodes, and is just where sampling fails.

mod scan;
mod tally;

use alloc::vec::Vec;
use core::mem;
use core::num::NonZeroU32;
use core::ops::Range;

pub(super) use scan::Scan;
use scan::{Ahead, Start, Stop};
use tally::{Short, Tally};

use super::{Counts, pick};
use crate::Rng;
use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::chances::OverBudget;
use crate::room::{Line, space_apart};

#[derive(Clone)]
pub(super) struct Census {
    short: Short,
    /// The first is the empty board and the last the finish. Edges lead only to later ones.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    counts: Counts,
}

#[derive(Clone)]
struct Node {
    /// The ways to get here, until counting back replaces them with the ways to finish.
    tally: Tally,
    edges: Range<u32>,
}

/// One decision about a cell.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    /// `None` for a dead end.
    to: Option<NonZeroU32>,
    /// `None` for water.
    ship: Option<Line>,
}

/// What the decisions so far leave to the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    decided: Ahead,
    long_ships: Afloat,
}

/// An edge whose node is yet to be made.
#[derive(Clone, Copy)]
struct Arrival {
    state: State,
    edge: u32,
}

impl Edge {
    fn length(self) -> usize {
        self.ship.map_or(0, Line::length)
    }
}

impl State {
    fn after(self, start: &Start, short: &Short) -> Option<Self> {
        let long_ships = match start.line.length() {
            _ if start.covers & self.decided != 0 => return None,
            length if short.has(length) => self.long_ships,
            length if self.long_ships.count(length) == 0 => return None,
            length => self.long_ships.without(length),
        };
        Some(Self { decided: self.decided | start.keeps_clear, long_ships })
    }
}

impl Census {
    pub(super) fn take(scan: &Scan, most_nodes: usize) -> Result<Self, OverBudget> {
        let short = Short::among(Afloat::whole(scan.rules));
        let mut census =
            Self { short, nodes: Vec::new(), edges: Vec::new(), counts: Counts::none() };
        census.count_forwards(scan, most_nodes)?;
        census.count_back();
        Ok(census)
    }

    fn count_forwards(&mut self, scan: &Scan, most_nodes: usize) -> Result<(), OverBudget> {
        let lengths = scan.rules.ships().iter().map(|kind| kind.length());
        let long_ships = Afloat::of(lengths.filter(|&length| !self.short.has(length)));
        // By the stop that they come to, which may be the one past the last.
        let mut waiting = alloc::vec![Vec::new(); scan.stops.len() + 1];
        for (number, stop) in scan.stops.iter().enumerate() {
            if number == 0 {
                let empty_board = Tally::one_way(self.short.whole);
                self.add_node(empty_board, State { decided: 0, long_ships }, stop, &mut waiting);
            }
            let mut arrivals = mem::take(&mut waiting[number]);
            arrivals.sort_unstable_by_key(|arrival| arrival.state);
            let earlier = self.nodes.len();
            for alike in arrivals.chunk_by(|one, other| one.state == other.state) {
                let state = alike[0].state;
                let space = space_apart(scan.undecided(number, state.decided));
                if let Some(for_short_ships) = space.checked_sub(state.long_ships.space_apart())
                    && let Some(tally) = self.join(alike, for_short_ships)
                {
                    self.add_node(tally, state, stop, &mut waiting[number..]);
                }
            }
            // It is better to give up early, as soon as the stops to come are likely to be too large.
            let to_come = (self.nodes.len() - earlier) * (scan.stops.len() - number) / 2;
            if self.nodes.len() + to_come > most_nodes {
                return Err(OverBudget);
            }
        }
        let mut finished = waiting.pop().unwrap_or_default();
        finished.retain(|arrival| arrival.state.long_ships == Afloat::of([]));
        self.join(&finished, 0);
        self.nodes.push(Node { tally: Tally::one_way(0), edges: 0..0 });
        Ok(())
    }

    /// Leads these edges to the next node and gives its tally, unless the short ships rule them
    /// all out: too many are used, or those left need more than the `space`.
    #[inline]
    fn join(&mut self, arrivals: &[Arrival], space: usize) -> Option<Tally> {
        let mut tally = Tally::default();
        for arrival in arrivals {
            let edge = self.edges[arrival.edge as usize];
            tally.add_arrivals(&self.nodes[edge.from as usize].tally, edge.length(), &self.short);
        }
        if !tally.has_a_way_within(space, &self.short) {
            return None;
        }
        for arrival in arrivals {
            self.edges[arrival.edge as usize].to = NonZeroU32::new(self.nodes.len() as u32);
        }
        Some(tally)
    }

    /// `waiting` begins at this stop.
    #[inline]
    fn add_node(&mut self, tally: Tally, state: State, stop: &Stop, waiting: &mut [Vec<Arrival>]) {
        let (from, first_edge) = (self.nodes.len() as u32, self.edges.len() as u32);
        let mut add_edge = |ship: Option<Line>, next: State| {
            let stops_passed = next.decided.trailing_ones();
            let state = State { decided: next.decided >> stops_passed, ..next };
            waiting[stops_passed as usize].push(Arrival { state, edge: self.edges.len() as u32 });
            self.edges.push(Edge { from, to: None, ship });
        };
        if stop.may_be_water {
            add_edge(None, State { decided: state.decided | 1, ..state });
        }
        for start in &stop.starts {
            if let Some(next) = state.after(start, &self.short) {
                add_edge(Some(start.line), next);
            }
        }
        self.nodes.push(Node { tally, edges: first_edge..self.edges.len() as u32 });
    }

    fn count_back(&mut self) {
        // The last node is the finish, whose one way is known.
        for number in (0..self.nodes.len() - 1).rev() {
            let (node, mut endings) = (&self.nodes[number], Tally::default());
            for (edge, next) in steps(node, &self.nodes, &self.edges) {
                let by_edge = next.tally.before(edge.length(), &self.short);
                endings.add(&by_edge);
                if let Some(line) = edge.ship {
                    self.counts.add(line, node.tally.fleets_with(&by_edge));
                }
            }
            self.nodes[number].tally = endings;
        }
        // A board with no usable cell has only the finish.
        if let [start, _, ..] = &self.nodes[..] {
            self.counts.fleets = start.tally.ways(self.short.whole);
        }
    }

    pub(super) fn size(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn has_a_fleet(&self) -> bool {
        self.counts.fleets > 0.0
    }

    pub(super) fn into_counts(self) -> Counts {
        self.counts
    }

    /// The ships of one fleet, each fleet as likely as the others.
    pub(super) fn draw(&self, rng: &mut Rng) -> Vec<Cells> {
        let (mut node, mut slot) = (&self.nodes[0], self.short.whole);
        let mut ships = Vec::new();
        loop {
            let choices = steps(node, &self.nodes, &self.edges).filter_map(|(edge, next)| {
                let left = self.short.after(slot, edge.length())?;
                Some(((edge, next, left), next.tally.ways(left)))
            });
            let Some((edge, next, left)) = pick(choices, node.tally.ways(slot), rng) else {
                return ships;
            };
            ships.extend(edge.ship.map(Line::cells));
            (node, slot) = (next, left);
        }
    }
}

/// Each edge of a node that leads on, with the node that it leads to.
#[inline]
fn steps<'a>(
    node: &Node,
    nodes: &'a [Node],
    edges: &'a [Edge],
) -> impl Iterator<Item = (Edge, &'a Node)> + use<'a> {
    let own = &edges[node.edges.start as usize..node.edges.end as usize];
    own.iter().filter_map(|&edge| Some((edge, &nodes[edge.to?.get() as usize])))
}
