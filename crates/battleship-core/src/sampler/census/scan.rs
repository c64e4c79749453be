//! The cells that can hold a ship, in the order in which a census decides them.

use alloc::vec::Vec;

use crate::cells::Cells;
use crate::sampler::places::Places;
use crate::{Cell, Rules, Ship};

/// Cells from one stop onwards, which is bit 0. No ship reaches further than five lines of the board.
pub(super) type Ahead = u64;

pub(in crate::sampler) struct Scan {
    pub(super) rules: Rules,
    pub(super) stops: Vec<Stop>,
}

/// One cell.
pub(super) struct Stop {
    pub(super) may_be_water: bool,
    /// The ships whose first cell this is.
    pub(super) starts: Vec<Start>,
}

pub(super) struct Start {
    pub(super) ship: Ship,
    pub(super) covers: Ahead,
    pub(super) keeps_clear: Ahead,
}

impl Scan {
    /// By rows or by columns, whichever is less work.
    pub(in crate::sampler) fn of(places: &Places) -> Self {
        let footprints = places.all.iter().map(|place| place.ship.footprint());
        let usable = footprints.fold(places.hits, |cells, more| cells | more);
        let mut cells: Vec<Cell> = usable.iter().collect();
        let by_rows = Self { rules: places.rules, stops: stops(places, &cells) };
        cells.sort_by_key(|cell| cell.column());
        let by_columns = Self { rules: places.rules, stops: stops(places, &cells) };
        if by_rows.work() <= by_columns.work() { by_rows } else { by_columns }
    }

    /// A guess at the size of a census. Its nodes at a stop differ in which ships reach past it, and
    /// about four at a time can.
    pub(in crate::sampler) fn work(&self) -> u64 {
        let mut reaching: Vec<Ahead> = Vec::new();
        let mut work = 0;
        for stop in &self.stops {
            work += (reaching.len() as u64).pow(4);
            reaching.extend(stop.starts.iter().map(|start| start.keeps_clear));
            reaching.iter_mut().for_each(|ahead| *ahead >>= 1);
            reaching.retain(|&ahead| ahead != 0);
        }
        work
    }
}

fn stops(places: &Places, order: &[Cell]) -> Vec<Stop> {
    let stop = |(number, &cell): (usize, &Cell)| {
        let ahead = |cells: Cells| {
            let within_reach = order[number..].iter().zip(0..Ahead::BITS);
            within_reach.map(|(&later, bit)| Ahead::from(cells.contains(later)) << bit).sum()
        };
        let start = |ship: Ship| Start {
            ship,
            covers: ahead(ship.footprint()),
            keeps_clear: ahead(places.rules.kept_clear_by(ship.footprint())),
        };
        let ships = places.all.iter().map(|place| place.ship).filter(|ship| ship.start() == cell);
        Stop { may_be_water: !places.hits.contains(cell), starts: ships.map(start).collect() }
    };
    order.iter().enumerate().map(stop).collect()
}
