//! Numbers of fleets. They pass 64 bits on a large board, so they are floating-point. Only the four
//! basic operations are used, which give the same result on every machine.

use alloc::boxed::Box;

use super::CERTAIN;
use crate::afloat::ByLength;
use crate::cells::{Cells, LONGEST_SHIP};
use crate::room::Line;
use crate::{Cell, Direction, Rng};

/// How many fleets there are, and how many have each ship, on any one scale.
#[derive(Clone)]
pub(super) struct Counts {
    pub(super) fleets: f64,
    /// What the boats that are never laid add to every untried cell.
    pub(super) boats: f64,
    /// By length, direction and first cell.
    ships: Box<ByLength<[[f64; Cell::COUNT]; 2]>>,
}

impl Counts {
    pub(super) fn none() -> Self {
        let ships = Box::new([[[0.0; Cell::COUNT]; 2]; LONGEST_SHIP + 1]);
        Self { fleets: 0.0, boats: 0.0, ships }
    }

    #[inline]
    pub(super) fn add(&mut self, line: Line, fleets: f64) {
        self.ships[line.length()][line.direction as usize][line.start.index()] += fleets;
    }

    /// In fixed point. A cell has zero only if it is tried or no counted fleet has a ship there.
    pub(super) fn chances(&self, untried: Cells) -> [u32; Cell::COUNT] {
        let mut covered = [self.boats; Cell::COUNT];
        for (length, by_direction) in self.ships.iter().enumerate() {
            for (direction, by_start) in Direction::ALL.into_iter().zip(by_direction) {
                for (start, &fleets) in by_start.iter().enumerate().filter(|&(_, &n)| n > 0.0) {
                    (0..length).for_each(|at| covered[start + at * direction.stride()] += fleets);
                }
            }
        }
        let mut chances = [0; Cell::COUNT];
        for cell in untried.iter().filter(|cell| covered[cell.index()] > 0.0) {
            // The nudge keeps an error in the last bit from making a certain cell uncertain.
            let chance = covered[cell.index()] / self.fleets * f64::from(CERTAIN) + 1e-3;
            chances[cell.index()] = (chance as u32).clamp(1, CERTAIN);
        }
        chances
    }
}

/// At least 0 and below 1.
#[inline]
pub(super) fn fraction(rng: &mut Rng) -> f64 {
    const BITS: u32 = f64::MANTISSA_DIGITS;
    (rng.next_u64() >> (u64::BITS - BITS)) as f64 / (1_u64 << BITS) as f64
}

/// One of the items, each as likely as its part of their total weight. `None` if none has any.
#[inline]
pub(super) fn pick<T>(
    items: impl Iterator<Item = (T, f64)>,
    total: f64,
    rng: &mut Rng,
) -> Option<T> {
    let (mut left, mut picked) = (fraction(rng) * total, None);
    for (item, weight) in items.filter(|&(_, weight)| weight > 0.0) {
        picked = Some(item);
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    picked
}
