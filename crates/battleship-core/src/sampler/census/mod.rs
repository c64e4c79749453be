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

use super::CERTAIN;
use super::graph::below;
use crate::afloat::Afloat;
use crate::{Cell, Rng, Rules, Ship};

#[derive(Clone)]
pub(super) struct Census {
    rules: Rules,
    /// The first is the empty board and the last the finish. Edges lead only to later ones.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// How many fleets have a ship on each cell.
    covering: [u64; Cell::COUNT],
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
    ship: Option<Ship>,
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
        self.ship.map_or(0, |ship| ship.kind().length())
    }
}

impl State {
    fn after(self, start: &Start) -> Option<Self> {
        let long_ships = match start.ship.kind().length() {
            _ if start.covers & self.decided != 0 => return None,
            ..=Short::LONGEST => self.long_ships,
            length if self.long_ships.count(length) == 0 => return None,
            length => self.long_ships.without(length),
        };
        Some(Self { decided: self.decided | start.keeps_clear, long_ships })
    }
}

impl Census {
    /// `None` if no fleet fits.
    pub(super) fn take(scan: &Scan) -> Option<Self> {
        let (rules, covering) = (scan.rules, [0; Cell::COUNT]);
        let mut census = Self { rules, nodes: Vec::new(), edges: Vec::new(), covering };
        census.count_forwards(scan);
        census.count_back();
        (census.fleets() > 0).then_some(census)
    }

    fn count_forwards(&mut self, scan: &Scan) {
        let lengths = self.rules.ships().iter().map(|kind| kind.length());
        let long_ships = Afloat::of(lengths.filter(|&length| length > Short::LONGEST));
        // By the stop that they come to, which may be the one past the last.
        let mut waiting = alloc::vec![Vec::new(); scan.stops.len() + 1];
        for (number, stop) in scan.stops.iter().enumerate() {
            if number == 0 {
                let empty_board = Tally::one_way(Short::whole(self.rules));
                self.add_node(empty_board, State { decided: 0, long_ships }, stop, &mut waiting);
            }
            let mut arrivals = mem::take(&mut waiting[number]);
            arrivals.sort_unstable_by_key(|arrival| arrival.state);
            for alike in arrivals.chunk_by(|one, other| one.state == other.state) {
                if let Some(tally) = self.join(alike) {
                    self.add_node(tally, alike[0].state, stop, &mut waiting[number..]);
                }
            }
        }
        let mut finished = waiting.pop().unwrap_or_default();
        finished.retain(|arrival| arrival.state.long_ships == Afloat::of([]));
        self.join(&finished);
        self.nodes.push(Node { tally: Tally::one_way(Short::NONE), edges: 0..0 });
    }

    /// Leads these edges to the next node and gives its tally, unless they all need too many short ships.
    #[inline]
    fn join(&mut self, arrivals: &[Arrival]) -> Option<Tally> {
        let mut tally = Tally::default();
        for arrival in arrivals {
            let edge = self.edges[arrival.edge as usize];
            tally.add_arrivals(&self.nodes[edge.from as usize].tally, edge.length());
        }
        if tally.is_empty() {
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
        let mut add_edge = |ship: Option<Ship>, next: State| {
            let stops_passed = next.decided.trailing_ones();
            let state = State { decided: next.decided >> stops_passed, ..next };
            waiting[stops_passed as usize].push(Arrival { state, edge: self.edges.len() as u32 });
            self.edges.push(Edge { from, to: None, ship });
        };
        if stop.may_be_water {
            add_edge(None, State { decided: state.decided | 1, ..state });
        }
        for start in &stop.starts {
            if let Some(next) = state.after(start) {
                add_edge(Some(start.ship), next);
            }
        }
        self.nodes.push(Node { tally, edges: first_edge..self.edges.len() as u32 });
    }

    fn count_back(&mut self) {
        // The last node is the finish, whose one way is known.
        for number in (0..self.nodes.len() - 1).rev() {
            let (node, mut endings) = (&self.nodes[number], Tally::default());
            for (edge, next) in steps(node, &self.nodes, &self.edges) {
                let fleets = endings.add_endings(&node.tally, edge.length(), &next.tally);
                for cell in edge.ship.into_iter().flat_map(Ship::cells) {
                    self.covering[cell.index()] += fleets;
                }
            }
            self.nodes[number].tally = endings;
        }
    }

    fn fleets(&self) -> u64 {
        self.nodes[0].tally.ways(Short::whole(self.rules))
    }

    /// In fixed point, and zero only where no fleet has a ship.
    pub(super) fn chance(&self, cell: Cell) -> u32 {
        let covering = self.covering[cell.index()];
        let chance = u128::from(covering) * u128::from(CERTAIN) / u128::from(self.fleets());
        (chance as u32).max(u32::from(covering > 0))
    }

    /// The ships of one fleet, each fleet as likely as the others.
    pub(super) fn draw(&self, rng: &mut Rng) -> Vec<Ship> {
        let mut number = below(self.fleets().into(), rng) as u64;
        let (mut node, mut short) = (&self.nodes[0], Short::whole(self.rules));
        let mut ships = Vec::with_capacity(self.rules.ships().len());
        // The fleets from a node are numbered edge by edge.
        'walk: loop {
            for (edge, next) in steps(node, &self.nodes, &self.edges) {
                let Some(left) = short.without(edge.length()) else { continue };
                if number < next.tally.ways(left) {
                    ships.extend(edge.ship);
                    (node, short) = (next, left);
                    continue 'walk;
                }
                number -= next.tally.ways(left);
            }
            return ships;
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
