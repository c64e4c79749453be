//! Deduction from the counts alone, one or two at a time. It never sees a mine.

use alloc::vec::Vec;

use crate::Cell;
use crate::cells::Cells;

/// Where a cell that shares a neighbour with another can lie.
const PARTNERS: [(isize, isize); 8] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -2), (0, 2), (-2, 0), (2, 0)];

/// The counts that settled a cell: the same one twice if one was enough.
pub(crate) type Reason = [Cell; 2];

#[derive(Clone)]
pub(crate) struct Solver {
    pub(crate) safe: Cells,
    pub(crate) mines: Cells,
    counts: [Option<u8>; Cell::COUNT],
    /// For each deduced cell, why, and how many were deduced before it.
    reasons: [Option<(Reason, u16)>; Cell::COUNT],
    deduced: u16,
    /// Counts that have not been looked at since something next to them changed.
    stale: Vec<Cell>,
    /// Counts that did not settle their neighbours alone.
    open: Cells,
    /// Cells proven safe, for the caller to take.
    pub(crate) newly_safe: Vec<Cell>,
}

impl Solver {
    pub(crate) fn new(worms: &[Cell]) -> Self {
        let mut safe = Cells::safe_rows();
        worms.iter().for_each(|&worm| _ = safe.insert(worm));
        Self {
            safe,
            mines: Cells::default(),
            counts: [None; Cell::COUNT],
            reasons: [None; Cell::COUNT],
            deduced: 0,
            stale: Vec::new(),
            open: Cells::default(),
            newly_safe: Vec::new(),
        }
    }

    /// Notes the count on a cell that the player has stood on.
    pub(crate) fn read(&mut self, cell: Cell, count: usize) {
        self.counts[cell.index()] = Some(count as u8);
        self.stale.push(cell);
        if self.safe.insert(cell) {
            self.touch_around(cell);
        }
    }

    /// `None` for a cell that was known from the start, was walked on unproven, or is not settled.
    pub(crate) fn reason(&self, cell: Cell) -> Option<Reason> {
        self.reasons[cell.index()].map(|(reason, _)| reason)
    }

    /// The cells next to `clue` that had been deduced by the time that it helped to settle `cell`.
    pub(crate) fn premises(&self, cell: Cell, clue: Cell) -> impl Iterator<Item = Cell> {
        let order = |cell: Cell| self.reasons[cell.index()].map(|(_, order)| order);
        clue.neighbours().filter(move |&other| order(other).is_some() && order(other) < order(cell))
    }

    /// Draws every conclusion that needs only one count at a time.
    pub(crate) fn deduce_singly(&mut self) {
        while let Some(clue) = self.stale.pop() {
            let Some(lacking) = self.lacking(clue) else { continue };
            let unknown = self.unknown(clue).count();
            if lacking == 0 || lacking == unknown {
                self.open.remove(clue);
                self.settle(clue, None, lacking > 0, [clue, clue]);
            } else {
                self.open.insert(clue);
            }
        }
    }

    /// Draws every conclusion.
    pub(crate) fn deduce(&mut self) {
        self.deduce_singly();
        while let Some([more, fewer]) = self.telling_pair() {
            self.settle(more, Some(fewer), true, [more, fewer]);
            self.settle(fewer, Some(more), false, [more, fewer]);
            self.deduce_singly();
        }
    }

    /// Two counts that differ by as much as the first has cells to itself. Those must then all be
    /// mines, and the cells that the second has to itself must all be safe.
    fn telling_pair(&self) -> Option<[Cell; 2]> {
        self.open.iter().find_map(|more| {
            let partners =
                PARTNERS.into_iter().filter_map(|(right, down)| more.offset(right, down));
            let own = |clue: Cell, other: Cell| {
                self.unknown(clue).filter(|cell| cell.distance(other) > 1).count()
            };
            let tells = |&fewer: &Cell| {
                own(more, fewer) + own(fewer, more) > 0
                    && self.lacking(more)
                        == self.lacking(fewer).map(|lacking| lacking + own(more, fewer))
            };
            partners
                .filter(|&fewer| self.open.contains(fewer))
                .find(tells)
                .map(|fewer| [more, fewer])
        })
    }

    /// How many mines next to a clue have not been located.
    #[inline]
    fn lacking(&self, clue: Cell) -> Option<usize> {
        self.counts[clue.index()].map(|count| usize::from(count) - self.mines.around(clue))
    }

    #[inline]
    fn unknown(&self, clue: Cell) -> impl Iterator<Item = Cell> {
        clue.neighbours().filter(|&cell| self.is_unknown(cell))
    }

    #[inline]
    fn is_unknown(&self, cell: Cell) -> bool {
        !self.safe.contains(cell) && !self.mines.contains(cell)
    }

    /// Settles the unknown neighbours of `clue`, except those that it shares with `partner`.
    fn settle(&mut self, clue: Cell, partner: Option<Cell>, as_mines: bool, reason: Reason) {
        for cell in clue
            .neighbours()
            .filter(|cell| partner.is_none_or(|partner| cell.distance(partner) > 1))
        {
            if !self.is_unknown(cell) {
                continue;
            }
            if as_mines {
                self.mines.insert(cell);
            } else {
                self.safe.insert(cell);
                self.newly_safe.push(cell);
            }
            self.reasons[cell.index()] = Some((reason, self.deduced));
            self.deduced += 1;
            self.touch_around(cell);
        }
    }

    #[inline]
    fn touch_around(&mut self, cell: Cell) {
        self.stale.extend(cell.neighbours().filter(|&clue| self.open.contains(clue)));
    }
}
