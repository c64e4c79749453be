//! Drawing the hidden mines afresh.
//!
//! A cell that no count covers is drawn on its own. The others are drawn in turn, each with its exact
//! chance given those before it. That chance comes from adding up every way to go on, which is quick
//! because only the few cells whose counts are still unfinished bear on the rest.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::cells::Cells;
use crate::view::Known;
use crate::{Cell, Field, Rng, View};

const INNER_CELLS: usize = Cell::COUNT - 2 * Cell::COLUMNS;
/// A generated field's gate takes a few.
const TRIES_FOR_A_GATE: usize = 10_000;

/// A field that fits what is known, with a mine on `exploded`. `None` if no draw could open the gate.
pub(crate) fn field(known: &Known, exploded: Option<Cell>, rng: &mut Rng) -> Option<Field> {
    let solver = View { known, memory: None }.with_every_count().solver();
    let certain = solver.mines | exploded.into_iter().collect();
    let unknown = Cell::all().collect::<Cells>() - solver.safe - certain;
    let mut frontier = Frontier::new(known, certain, unknown);
    let uncounted = unknown - frontier.cells.iter().copied().collect();

    let mut landmarks = known.landmarks.clone();
    // These cells are safe, which a player learns only by standing on them.
    if landmarks.dead_end.iter().any(|cell| known.counts[cell.index()].is_none()) {
        landmarks.dead_end = Cells::default();
    }

    (0..TRIES_FOR_A_GATE).find_map(|_| {
        let is_mined =
            |_: &Cell| (rng.below(INNER_CELLS as u32) as usize) < landmarks.level.mines();
        let scattered: Cells = uncounted.iter().filter(is_mined).collect();
        let mines = certain | scattered | frontier.draw(rng);
        let field = Field { mines, landmarks: landmarks.clone() };
        field.check().is_ok().then_some(field)
    })
}

/// The unknown cells that some count covers.
struct Frontier<'a> {
    known: &'a Known,
    certain: Cells,
    /// Those that share a count come close together.
    cells: Vec<Cell>,
    /// For each of them, the cells that come after it.
    later: Vec<Cells>,
    /// How much likelier a cell is to be mined than free, before any count.
    odds: f64,
    /// By a place in `cells` and the earlier mines that still matter, the weight of all ways to go on.
    totals: BTreeMap<(usize, Cells), f64>,
}

impl<'a> Frontier<'a> {
    fn new(known: &'a Known, certain: Cells, unknown: Cells) -> Self {
        let mut left = unknown & known.trail.iter().copied().collect::<Cells>().grown();
        let (mut cells, mut later) = (Vec::new(), Vec::new());
        let mut stack = Vec::from_iter(left.iter());
        while let Some(cell) = stack.pop() {
            if left.contains(cell) {
                left.remove(cell);
                cells.push(cell);
                later.push(left);
                stack.extend(counts_around(known, cell).flat_map(|(clue, _)| clue.neighbours()));
            }
        }
        let mines = known.landmarks.level.mines();
        let odds = mines as f64 / (INNER_CELLS - mines) as f64;
        Self { known, certain, cells, later, odds, totals: BTreeMap::new() }
    }

    /// Sums and products of floats are the same on every platform, and so are these mines.
    fn draw(&mut self, rng: &mut Rng) -> Cells {
        let mut mines = Cells::default();
        for place in 0..self.cells.len() {
            let [free, mined] = self.weights(place, mines);
            let fraction = f64::from(rng.next_u32()) / (f64::from(u32::MAX) + 1.0);
            if fraction * (free + mined) < mined {
                mines.insert(self.cells[place]);
            }
        }
        mines
    }

    /// Those of all ways to go on from `mines`, with the cell at this place free and with it mined.
    fn weights(&mut self, place: usize, mines: Cells) -> [f64; 2] {
        let with_mine = mines | Cells::from_iter([self.cells[place]]);
        [self.total_after(place, mines), self.odds * self.total_after(place, with_mine)]
    }

    /// The weight of all ways to fill in the cells after this place.
    fn total_after(&mut self, place: usize, mines: Cells) -> f64 {
        let (later, all_mines) = (self.later[place], mines | self.certain);
        let can_be_met = |(clue, count): (Cell, usize)| {
            let found = all_mines.around(clue);
            (found..=found + later.around(clue)).contains(&count)
        };
        if !counts_around(self.known, self.cells[place]).all(can_be_met) {
            return 0.0;
        }
        if later.is_empty() {
            return 1.0;
        }
        let matters =
            |&mine: &Cell| counts_around(self.known, mine).any(|(clue, _)| later.around(clue) > 0);
        let key = (place, mines.iter().filter(matters).collect());
        if let Some(&total) = self.totals.get(&key) {
            return total;
        }
        let total = self.weights(place + 1, key.1).iter().sum();
        self.totals.insert(key, total);
        total
    }
}

/// The neighbours of a cell that have been stood on, with their counts.
fn counts_around(known: &Known, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
    cell.neighbours().filter_map(|clue| Some((clue, known.counts[clue.index()]?.into())))
}
