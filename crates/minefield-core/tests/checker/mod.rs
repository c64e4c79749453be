//! A slow solver that shares nothing with the real one: it tries every way of mining the cells
//! around one count, or two.

use std::collections::{BTreeSet, HashMap, HashSet};

use minefield_core::{Cell, Field, Game};

pub(crate) struct Checker<'a> {
    field: &'a Field,
    /// Whether each settled cell is a mine.
    pub(crate) settled: HashMap<Cell, bool>,
    pub(crate) stood_on: HashSet<Cell>,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(field: &'a Field) -> Self {
        let game = Game::from(field.clone());
        let occupied = field.worms().iter().copied().chain(field.bill());
        let safe = Cell::all()
            .filter(|cell| cell.is_in_safe_row())
            .chain(occupied)
            .chain(game.view().cleared());
        let mines = game.view().shown_mines().map(|mine| (mine, true));
        Self {
            field,
            settled: safe.map(|cell| (cell, false)).chain(mines).collect(),
            stood_on: HashSet::from([Cell::START]),
        }
    }

    pub(crate) fn count(&self, cell: Cell) -> usize {
        cell.neighbours().filter(|&next| self.field.has_mine(next)).count()
    }

    /// Settles each cell on which all minings that fit the clues agree.
    pub(crate) fn combine(&mut self, clues: &[Cell]) {
        let covered: BTreeSet<Cell> = clues.iter().flat_map(|clue| clue.neighbours()).collect();
        let unknown: Vec<Cell> =
            covered.into_iter().filter(|cell| !self.settled.contains_key(cell)).collect();
        let is_mine = |mining: u32, cell: Cell| {
            unknown
                .iter()
                .position(|&other| other == cell)
                .map_or_else(|| self.settled[&cell], |bit| mining >> bit & 1 == 1)
        };
        let fits = |&mining: &u32| {
            clues.iter().all(|&clue| {
                clue.neighbours().filter(|&next| is_mine(mining, next)).count() == self.count(clue)
            })
        };
        let minings: Vec<u32> = (0..1 << unknown.len()).filter(fits).collect();
        for (bit, &cell) in unknown
            .iter()
            .enumerate()
            .filter(|(bit, _)| minings.iter().all(|mining| (mining ^ minings[0]) >> bit & 1 == 0))
        {
            self.settled.insert(cell, minings[0] >> bit & 1 == 1);
        }
    }

    fn open_clues(&self) -> Vec<Cell> {
        self.stood_on
            .iter()
            .copied()
            .filter(|clue| clue.neighbours().any(|next| !self.settled.contains_key(&next)))
            .collect()
    }

    fn walk_on_single_counts(&mut self) {
        loop {
            let before = (self.settled.len(), self.stood_on.len());
            self.open_clues().into_iter().for_each(|clue| self.combine(&[clue]));
            let next: Vec<Cell> = self.stood_on.iter().flat_map(|cell| cell.neighbours()).collect();
            self.stood_on.extend(next.into_iter().filter(|cell| {
                self.settled.get(cell) == Some(&false) && *cell != self.field.exit()
            }));
            if before == (self.settled.len(), self.stood_on.len()) {
                return;
            }
        }
    }

    /// Explores all that it can.
    pub(crate) fn explore(&mut self, with_pairs: bool) {
        loop {
            self.walk_on_single_counts();
            let (before, clues) =
                (self.settled.len(), if with_pairs { self.open_clues() } else { Vec::new() });
            let pairs = clues.iter().flat_map(|&one| clues.iter().map(move |&other| [one, other]));
            pairs
                .filter(|[one, other]| {
                    one < other
                        && one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
                            == 2
                })
                .for_each(|pair| self.combine(&pair));
            if self.settled.len() == before {
                return;
            }
        }
    }
}
