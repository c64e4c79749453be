use super::CERTAIN;
use crate::cells::Cells;
use crate::{Cell, Direction};

/// The untried cells of one placement, which need not be contiguous if it has been hit.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) cells: Cells,
    pub(super) direction: Direction,
}

/// How many ships are expected over each cell, and over each cell together with the next one.
///
/// Two straight ships share one more cell than they share steps between cells. Cells less steps
/// therefore counts each ship that a line would cross exactly once.
#[derive(Clone)]
pub(super) struct Crowding {
    pub(super) cells: [u32; Cell::COUNT],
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

    pub(super) fn add(&mut self, line: Line, chance: u32) {
        line.cells.iter().for_each(|cell| self.cells[cell.index()] += chance);
        line.steps()
            .iter()
            .for_each(|cell| self.steps[line.direction as usize][cell.index()] += chance);
    }

    /// Adds `other`, scaled by `ships`, an expected number in fixed point.
    pub(super) fn add_scaled(&mut self, other: &Self, ships: u32) {
        // Each factor gives up some precision so that the product fits.
        let add = |sum: &mut u32, &chance: &u32| *sum += (chance * (ships >> 6)) >> 10;
        self.cells.iter_mut().zip(&other.cells).for_each(|(sum, chance)| add(sum, chance));
        self.steps
            .as_flattened_mut()
            .iter_mut()
            .zip(other.steps.as_flattened())
            .for_each(|(sum, chance)| add(sum, chance));
    }

    #[inline]
    pub(super) fn room_for_whole(&self, start: Cell, direction: Direction, length: usize) -> u32 {
        let (mut index, mut crossed) = (start.index(), 0);
        for _ in 1..length {
            crossed += self.cells[index] - self.steps[direction as usize][index];
            index += direction.stride();
        }
        room(crossed + self.cells[index])
    }

    pub(super) fn room_for(&self, line: Line) -> u32 {
        let cells: u32 = line.cells.iter().map(|cell| self.cells[cell.index()]).sum();
        let steps: u32 =
            line.steps().iter().map(|cell| self.steps[line.direction as usize][cell.index()]).sum();
        room(cells - steps)
    }
}

impl Line {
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
    let root = (CERTAIN / 2).saturating_sub(crossed / 4).max(CERTAIN / 16);
    (root * root) >> 14
}
