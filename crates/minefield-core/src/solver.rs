//! Deduction from the counts alone, one or two at a time. It never sees a mine.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::Cell;
use crate::cells::Cells;
use crate::field::Landmarks;

/// Where a cell that shares a neighbour with another can lie.
const PARTNERS: [(isize, isize); 8] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -2), (0, 2), (-2, 0), (2, 0)];

/// The counts that settled a cell.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    /// It has no other cells left for its mines.
    Cornered(Cell),
    /// All of its mines are located.
    Satisfied(Cell),
    Pair(Pair),
}

#[derive(Clone, Copy)]
struct Deduction {
    reason: Reason,
    /// How many cells were deduced before this one.
    order: u16,
}

/// Two counts that differ by as much as `more` has unknown cells to itself. Those must then all be
/// mines, and the cells that `fewer` has to itself must all be safe.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub(crate) more: Cell,
    pub(crate) fewer: Cell,
}

#[derive(Clone, Copy)]
enum Finding {
    Mine,
    Safe,
}

#[derive(Clone)]
pub(crate) struct Solver {
    pub(crate) safe: Cells,
    pub(crate) mines: Cells,
    counts: [Option<u8>; Cell::COUNT],
    deductions: [Option<Deduction>; Cell::COUNT],
    deduced: u16,
    /// Counts that have not been looked at since something next to them changed. They are
    /// taken in turn and the 0s first, so that a cell's reason is a short one.
    stale: VecDeque<Cell>,
    /// Counts that did not settle their neighbours alone.
    open: Cells,
    /// Cells proven safe, for the caller to take.
    pub(crate) newly_safe: Vec<Cell>,
}

impl Solver {
    pub(crate) fn new(landmarks: &Landmarks) -> Self {
        Self {
            safe: landmarks.given_safe(),
            mines: landmarks.shown_mines,
            counts: [None; Cell::COUNT],
            deductions: [None; Cell::COUNT],
            deduced: 0,
            stale: VecDeque::new(),
            open: Cells::default(),
            newly_safe: Vec::new(),
        }
    }

    /// Notes the count on a cell that the player has stood on.
    pub(crate) fn read(&mut self, cell: Cell, count: usize) {
        self.counts[cell.index()] = Some(count as u8);
        if count == 0 {
            self.stale.push_front(cell)
        } else {
            self.stale.push_back(cell)
        }
        if self.safe.insert(cell) {
            self.mark_stale_around(cell);
        }
    }

    /// `None` for a cell that was known from the start, was walked on unproven, or is not settled.
    pub(crate) fn reason(&self, cell: Cell) -> Option<Reason> {
        self.deductions[cell.index()].map(|deduction| deduction.reason)
    }

    /// The earlier deductions on which that of `cell` rests.
    pub(crate) fn premises(&self, cell: Cell) -> Vec<Cell> {
        let Some(Deduction { reason, order }) = self.deductions[cell.index()] else {
            return Vec::new();
        };
        let around = |clue: Cell| Cells::from_iter(clue.neighbours());
        let needed = match reason {
            Reason::Cornered(clue) => around(clue) & self.safe,
            Reason::Satisfied(clue) => around(clue) & self.mines,
            Reason::Pair(Pair { more, fewer }) => {
                (around(more) & self.safe) | (around(fewer) & self.mines)
            }
        };
        let is_earlier =
            |other: &Cell| self.deductions[other.index()].is_some_and(|other| other.order < order);
        needed.iter().filter(is_earlier).collect()
    }

    /// Draws every conclusion that needs only one count at a time.
    pub(crate) fn deduce_singly(&mut self) {
        while let Some(clue) = self.stale.pop_front() {
            let Some(lacking) = self.lacking(clue) else { continue };
            let unknown = self.unknown(clue).count();
            if lacking == 0 || lacking == unknown {
                self.open.remove(clue);
                match lacking {
                    0 => self.settle(clue, None, Finding::Safe, Reason::Satisfied(clue)),
                    _ => self.settle(clue, None, Finding::Mine, Reason::Cornered(clue)),
                }
            } else {
                self.open.insert(clue);
            }
        }
    }

    /// Draws every conclusion.
    pub(crate) fn deduce(&mut self) {
        self.deduce_singly();
        while let Some(pair @ Pair { more, fewer }) = self.find_pair() {
            self.settle(more, Some(fewer), Finding::Mine, Reason::Pair(pair));
            self.settle(fewer, Some(more), Finding::Safe, Reason::Pair(pair));
            self.deduce_singly();
        }
    }

    fn find_pair(&self) -> Option<Pair> {
        self.open.iter().find_map(|more| {
            let partners =
                PARTNERS.into_iter().filter_map(|(right, down)| more.offset(right, down));
            let open_partners = partners.filter(|&fewer| self.open.contains(fewer));
            open_partners.map(|fewer| Pair { more, fewer }).find(|&pair| self.settles_a_cell(pair))
        })
    }

    #[inline]
    fn settles_a_cell(&self, Pair { more, fewer }: Pair) -> bool {
        let unshared = |clue: Cell, other: Cell| {
            self.unknown(clue).filter(|cell| cell.distance(other) > 1).count()
        };
        let (Some(lacking_more), Some(lacking_fewer)) = (self.lacking(more), self.lacking(fewer))
        else {
            return false;
        };
        let mines = unshared(more, fewer);
        lacking_more == lacking_fewer + mines && mines + unshared(fewer, more) > 0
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
    fn settle(&mut self, clue: Cell, partner: Option<Cell>, finding: Finding, reason: Reason) {
        for cell in clue.neighbours() {
            let is_shared = partner.is_some_and(|partner| cell.distance(partner) <= 1);
            if is_shared || !self.is_unknown(cell) {
                continue;
            }
            match finding {
                Finding::Mine => {
                    self.mines.insert(cell);
                }
                Finding::Safe => {
                    self.safe.insert(cell);
                    self.newly_safe.push(cell);
                }
            }
            self.deductions[cell.index()] = Some(Deduction { reason, order: self.deduced });
            self.deduced += 1;
            self.mark_stale_around(cell);
        }
    }

    #[inline]
    fn mark_stale_around(&mut self, cell: Cell) {
        self.stale.extend(cell.neighbours().filter(|&clue| self.open.contains(clue)));
    }
}
