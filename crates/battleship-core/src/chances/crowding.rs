use super::CERTAIN;
use crate::cells::Cells;
use crate::{Cell, Direction};

/// The untried cells of one placement, which need not be contiguous if it has been hit.
#[derive(Clone, Copy)]
pub(super) struct UntriedPart {
    pub(super) cells: Cells,
    pub(super) direction: Direction,
}

/// Where ships are expected to lie, so as to tell how many of them a new line would cross.
///
/// Adding up `cells` along the line counts a ship once for each cell that it shares with the line.
/// A ship that shares `n` cells also shares the `n - 1` steps between them, so taking away the sum
/// of `steps` leaves each ship counted once.
#[derive(Clone)]
pub(super) struct Crowding {
    /// How many ships are expected to cover each cell.
    pub(super) cells: [u32; Cell::COUNT],
    /// By direction, how many are expected to cover both a cell and the next one.
    steps: [[u32; Cell::COUNT]; 2],
}

impl Crowding {
    pub(super) const NONE: Self = Self { cells: [0; Cell::COUNT], steps: [[0; Cell::COUNT]; 2] };

    #[inline]
    pub(super) fn add_whole(
        &mut self,
        start: Cell,
        direction: Direction,
        length: usize,
        chance: u32,
    ) {
        let mut index = start.index();
        for _ in 1..length {
            self.cells[index] += chance;
            self.steps[direction as usize][index] += chance;
            index += direction.stride();
        }
        self.cells[index] += chance;
    }

    pub(super) fn add(&mut self, line: UntriedPart, chance: u32) {
        for cell in line.cells.iter() {
            self.cells[cell.index()] += chance;
        }
        for cell in line.steps().iter() {
            self.steps[line.direction as usize][cell.index()] += chance;
        }
    }

    /// Adds `other`, scaled by `ships`, an expected number in fixed point.
    pub(super) fn add_scaled(&mut self, other: &Self, ships: u32) {
        if ships == 0 {
            return;
        }
        // The 16 bits of the fraction are dropped in two parts, so that the product fits.
        let scaled = |chance: u32| (chance * (ships >> 6)) >> 10;
        for (sum, &chance) in self.cells.iter_mut().zip(&other.cells) {
            *sum += scaled(chance);
        }
        let steps = self.steps.as_flattened_mut();
        for (sum, &chance) in steps.iter_mut().zip(other.steps.as_flattened()) {
            *sum += scaled(chance);
        }
    }

    /// The chance that an untouched ship in this place crosses no other.
    #[inline]
    pub(super) fn room_for_whole(&self, start: Cell, direction: Direction, length: usize) -> u32 {
        let (mut index, mut crossed) = (start.index(), 0);
        for _ in 1..length {
            crossed += self.cells[index] - self.steps[direction as usize][index];
            index += direction.stride();
        }
        room(crossed + self.cells[index])
    }

    /// The same for the untried cells of a wounded ship.
    pub(super) fn room_for(&self, line: UntriedPart) -> u32 {
        let cells: u32 = line.cells.iter().map(|cell| self.cells[cell.index()]).sum();
        let steps: u32 =
            line.steps().iter().map(|cell| self.steps[line.direction as usize][cell.index()]).sum();
        room(cells - steps)
    }
}

impl UntriedPart {
    /// The cells whose next cell is in the line too.
    fn steps(self) -> Cells {
        self.cells & self.cells.backward(self.direction)
    }
}

/// The chance of crossing no ship, given how many one expects to cross.
///
/// For one other ship it is 1 - x and for many e^-x; (1 - x/2)^2 lies between. It never reaches zero,
/// because an estimate must not rule anything out.
#[inline]
fn room(crossed: u32) -> u32 {
    // Half of 1 - x/2, so that its square fits. The shift makes up for the two halves.
    let half_root = (CERTAIN / 2).saturating_sub(crossed / 4).max(CERTAIN / 16);
    (half_root * half_root) >> 14
}
