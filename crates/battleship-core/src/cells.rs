//! Sets of cells, as bitboards.

use core::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use crate::{Cell, Direction, Rng, Size};

pub(crate) const LONGEST_SHIP: usize = Size::LONGEST_SIDE;

/// A set of cells as a bitboard: bit `n` is the cell with index `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cells(u128);

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    /// The largest board. A game has only its own [`Size::board`].
    pub(crate) const ALL: Self = Self((1 << Cell::COUNT) - 1);
    /// A full row times this is the whole board, so it has the lowest bit of each row.
    const FIRST_COLUMN: u128 = Self::ALL.0 / ((1 << Cell::STRIDE) - 1);
    /// By direction and length.
    const LINES_FROM_A1: [[u128; Cell::STRIDE + 1]; 2] = {
        let [mut across, mut down] = [[0; Cell::STRIDE + 1]; 2];
        let mut length = 1;
        while length <= Cell::STRIDE {
            across[length] = across[length - 1] << 1 | 1;
            down[length] = down[length - 1] << Cell::STRIDE | 1;
            length += 1;
        }
        [across, down]
    };

    /// The top left corner of the largest board.
    #[inline]
    pub(crate) fn rectangle(columns: usize, rows: usize) -> Self {
        let [across, down] = &Self::LINES_FROM_A1;
        Self(across[columns] * down[rows])
    }

    /// The cells from `start` onwards. They must fit on the board.
    #[inline]
    pub(crate) fn line(start: Cell, direction: Direction, length: usize) -> Self {
        Self(Self::LINES_FROM_A1[direction as usize][length] << start.index())
    }

    /// Every `spacing`th diagonal, which no ship of that length can avoid.
    pub(crate) const fn diagonals(spacing: usize, offset: usize, rising: bool) -> Self {
        let mut bits = 0;
        let mut index = 0;
        while index < Cell::COUNT {
            let (column, row) = (Cell::at(index).column(), Cell::at(index).row());
            let diagonal = column + if rising { row } else { (spacing - 1) * row };
            if diagonal % spacing == offset {
                bits |= 1 << index;
            }
            index += 1;
        }
        Self(bits)
    }

    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell::at(self.0.trailing_zeros() as usize))
    }

    #[inline]
    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        core::iter::from_fn(move || {
            let first = self.first()?;
            self = self.without_first();
            Some(first)
        })
    }

    #[inline]
    pub(crate) fn choose(self, rng: &mut Rng) -> Option<Cell> {
        if self.is_empty() {
            return None;
        }
        // A bot often has one best cell, and counting a bitboard is slow.
        let count = if self.without_first().is_empty() { 1 } else { self.len() };
        let mut rest = self;
        for _ in 0..rng.below(count as u32) {
            rest = rest.without_first();
        }
        rest.first()
    }

    /// Those of these cells that have the highest score.
    #[inline]
    pub(crate) fn best_by<S: Ord + Copy>(self, mut score: impl FnMut(Cell) -> S) -> Option<Self> {
        let mut cells = self.iter();
        let first = cells.next()?;
        let (mut highest, mut best) = (score(first), Self::from(first));
        for cell in cells {
            let score = score(cell);
            if score > highest {
                highest = score;
                best = cell.into();
            } else if score == highest {
                best |= cell.into();
            }
        }
        Some(best)
    }

    /// Whether one ship, were it long enough, could cover them all.
    #[inline]
    pub(crate) fn is_in_one_line(self) -> bool {
        let Some(first) = self.first() else { return false };
        let row_start = Cell::at(first.index() - first.column());
        let row = Self::line(row_start, Direction::Horizontal, Cell::STRIDE);
        let column = Self(Self::FIRST_COLUMN << first.column());
        self.is_within(row) || self.is_within(column)
    }

    /// Those of these cells whose four neighbours are among them.
    pub(crate) fn interior(self) -> Self {
        Direction::ALL.into_iter().fold(self, |cells, direction| {
            cells & self.forward(direction) & self.backward(direction)
        })
    }

    /// Each cell moved one step right or down.
    #[inline]
    pub(crate) fn forward(self, direction: Direction) -> Self {
        Self(self.0 << direction.stride()) & Self::having_one_before(direction)
    }

    /// Each cell moved one step left or up.
    #[inline]
    pub(crate) fn backward(self, direction: Direction) -> Self {
        Self((self & Self::having_one_before(direction)).0 >> direction.stride())
    }

    #[inline]
    fn having_one_before(direction: Direction) -> Self {
        match direction {
            Direction::Horizontal => Self::ALL - Self(Self::FIRST_COLUMN),
            Direction::Vertical => Self::ALL,
        }
    }

    /// The cells one step from these along a direction.
    #[inline]
    pub(crate) fn beside(self, direction: Direction) -> Self {
        self.forward(direction) | self.backward(direction)
    }

    #[inline]
    pub(crate) fn neighbours(self) -> Self {
        self.beside(Direction::Horizontal) | self.beside(Direction::Vertical)
    }

    /// The cell with `rank` cells before it, which must exist.
    #[inline]
    pub(crate) fn nth(self, rank: usize) -> Cell {
        let (low, high) = (self.0 as u64, (self.0 >> u64::BITS) as u64);
        let (bits, rank, skipped) = match (rank as u32).checked_sub(low.count_ones()) {
            None => (low, rank as u32, 0),
            Some(rank) => (high, rank, u64::BITS),
        };
        Cell::at((skipped + nth_bit(bits, rank)) as usize)
    }

    /// These cells, and all that touch one at a side or a corner.
    #[inline]
    pub(crate) fn with_surroundings(self) -> Self {
        let wide = self | self.beside(Direction::Horizontal);
        wide | wide.beside(Direction::Vertical)
    }

    /// Where a ship can start so as to lie wholly on these cells. A one-cell boat counts as horizontal.
    #[inline]
    pub(crate) fn starts(self, direction: Direction, length: usize) -> Self {
        if length == 1 && direction == Direction::Vertical {
            return Self::NONE;
        }
        (1..length).fold(self, |starts, _| self & starts.backward(direction))
    }

    /// Where a ship can start so as to lie wholly on these cells and cover some of `touched`.
    #[inline]
    pub(crate) fn starts_touching(
        self,
        touched: Self,
        direction: Direction,
        length: usize,
    ) -> Self {
        self.starts(direction, length) - (self - touched).starts(direction, length)
    }

    /// Every way to lay a ship wholly on these cells so that it covers some of `touched`.
    #[inline]
    pub(crate) fn lines_touching(
        self,
        touched: Self,
        length: usize,
    ) -> impl Iterator<Item = (Self, Direction)> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let starts = self.starts_touching(touched, direction, length);
            let first = Self::line(Cell::A1, direction, length);
            starts.iter().map(move |start| (Self(first.0 << start.index()), direction))
        })
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl Sub for Cells {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Cells {
    type Output = Self;
    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// A number times this is in all eight bytes. Eight bytes times this are their running totals.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = 0x80 * EACH_BYTE;

/// For each byte, the places of its set bits in order.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut rank) = (byte, 0);
        while rest != 0 {
            table[byte][rank] = usize::trailing_zeros(rest) as u8;
            (rest, rank) = (rest & (rest - 1), rank + 1);
        }
        byte += 1;
    }
    table
};

/// The place of the set bit that has `rank` set bits below it, which must exist.
///
/// It has no branch, because sampling spends most of its time here.
#[inline]
fn nth_bit(bits: u64, rank: u32) -> u32 {
    let in_pairs = bits - (bits >> 1 & (0x55 * EACH_BYTE));
    let in_fours = (in_pairs & (0x33 * EACH_BYTE)) + (in_pairs >> 2 & (0x33 * EACH_BYTE));
    let in_bytes = (in_fours + (in_fours >> 4)) & (0x0F * EACH_BYTE);
    let running_totals = in_bytes.wrapping_mul(EACH_BYTE);
    // The subtraction clears the top bit of each byte whose total is above the rank.
    let beyond = !(((u64::from(rank) * EACH_BYTE) | TOP_BITS) - running_totals) & TOP_BITS;
    let byte_start = beyond.trailing_zeros() - 7;
    let in_earlier_bytes = (running_totals << 8 >> byte_start) as u8;
    let byte = (bits >> byte_start) as u8;
    byte_start
        + u32::from(SET_BITS[usize::from(byte)][rank as usize - usize::from(in_earlier_bytes)])
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::{Rules, Seed, Ship};

    #[test]
    fn shifted_bitboards_find_the_lines_that_trying_every_ship_finds() {
        let mut rng = Rng::new(Seed::new(1));
        let mut scattered = |in_ten| {
            Cells::ALL
                .iter()
                .filter(|_| rng.below(10) < in_ten)
                .fold(Cells::NONE, |set, cell| set | cell.into())
        };
        for &kind in Rules::Classic.kinds().iter().cycle().take(50) {
            let (open, touched) = (scattered(8), scattered(2));
            assert!(open.iter().enumerate().all(|(rank, cell)| open.nth(rank) == cell));
            let ships = Direction::ALL.into_iter().flat_map(|direction| {
                Cells::ALL.iter().filter_map(move |start| Ship::new(kind, start, direction))
            });
            let fitting = ships.filter(|ship| {
                ship.cells().all(|cell| open.contains(cell))
                    && ship.cells().any(|cell| touched.contains(cell))
            });
            let expected: Vec<Vec<Cell>> = fitting.map(|ship| ship.cells().collect()).collect();
            let found: Vec<Vec<Cell>> = open
                .lines_touching(touched, kind.length())
                .map(|(line, _)| line.iter().collect())
                .collect();
            assert_eq!(found, expected);
        }
    }
}
