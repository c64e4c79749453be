//! The cells that can hold a ship, in the order in which a census decides them.

use alloc::vec::Vec;

use crate::cells::Cells;
use crate::room::Line;
use crate::sampler::places::Places;
use crate::{Cell, Rules};

/// Cells from one stop onwards, which is bit 0.
pub(super) type Ahead = u128;

pub(in crate::sampler) struct Scan {
    pub(super) rules: Rules,
    pub(super) stops: Vec<Stop>,
}

/// One cell.
pub(super) struct Stop {
    cell: Cells,
    /// This cell and the later ones.
    onwards: Cells,
    pub(super) may_be_water: bool,
    /// The ships whose first cell this is.
    pub(super) starts: Vec<Start>,
}

pub(super) struct Start {
    pub(super) line: Line,
    pub(super) covers: Ahead,
    pub(super) keeps_clear: Ahead,
}

impl Scan {
    /// By rows or by columns, whichever is less work.
    pub(in crate::sampler) fn of(places: &Places) -> Self {
        let footprints = places.all.iter().map(|place| place.line.cells());
        let usable = footprints.fold(places.hits, |cells, more| cells | more);
        let mut cells: Vec<Cell> = usable.iter().collect();
        let by_rows = Self { rules: places.rules, stops: stops(places, &cells) };
        cells.sort_by_key(|cell| cell.column());
        let by_columns = Self { rules: places.rules, stops: stops(places, &cells) };
        if by_rows.work() <= by_columns.work() { by_rows } else { by_columns }
    }

    /// The cells that are still to be decided at a stop.
    #[inline]
    pub(super) fn undecided(&self, stop: usize, mut decided: Ahead) -> Cells {
        let mut cells = self.stops[stop].onwards;
        while decided != 0 {
            cells = cells - self.stops[stop + decided.trailing_zeros() as usize].cell;
            decided &= decided - 1;
        }
        cells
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
    let (mut bits, mut numbers) = ([0; Cell::COUNT], [0; Cell::COUNT]);
    let mut stops = Vec::with_capacity(order.len());
    for (number, &cell) in order.iter().enumerate() {
        (bits[cell.index()], numbers[cell.index()]) = (1 << number, number);
        let onwards = order[number..].iter().fold(Cells::NONE, |cells, &cell| cells | cell.into());
        stops.push(Stop {
            cell: cell.into(),
            onwards,
            may_be_water: !places.hits.contains(cell),
            starts: Vec::new(),
        });
    }
    for line in places.all.iter().map(|place| place.line) {
        let number = numbers[line.start.index()];
        let ahead =
            |cells: Cells| cells.iter().map(|cell| bits[cell.index()]).sum::<Ahead>() >> number;
        let keeps_clear = ahead(places.rules.kept_clear_by(line.cells()));
        stops[number].starts.push(Start { line, covers: ahead(line.cells()), keeps_clear });
    }
    stops
}
