use alloc::vec::Vec;

use super::crowding::Crowding;
use super::explanations::Explanations;
use super::shares::Shares;
use super::{ByLength, CERTAIN};
use crate::afloat::Afloat;
use crate::cells::{Cells, LONGEST_SHIP};
use crate::{Cell, Direction, Radar};

/// An estimate of where the ships afloat are, in fixed point.
pub(crate) struct Posterior {
    /// The chance that a cell holds a ship that has been hit elsewhere.
    pub(crate) wounded: [u32; Cell::COUNT],
    /// How many ships are expected to be untouched.
    pub(crate) untouched: ByLength<u32>,
    /// The chance that an untouched ship covers a cell.
    pub(crate) covered: ByLength<[u32; Cell::COUNT]>,
    /// About how many fleets fit, if ships of equal length are told apart.
    pub(super) fleets: u128,
}

impl Posterior {
    /// Weighs the explanations once as if ships could overlap, and again with the crowding that this shows.
    pub(crate) fn of(radar: &Radar) -> Option<Self> {
        let explanations = Explanations::of(radar)?;
        let untried = radar.untried();
        let lengths = || Afloat::whole(radar.rules).iter().map(|(length, _)| length);

        // The weights of all the placements of an untouched ship together.
        let mut places = [0; LONGEST_SHIP + 1];
        for length in lengths() {
            places[length] = CERTAIN * count_placements(untried, length);
        }
        let equal_weights = alloc::vec![CERTAIN; explanations.wounded.len()];
        let rough = Shares::of(&explanations, &equal_weights, &places)?;
        let untouched_lengths = || lengths().filter(|&length| rough.untouched[length] > 0);

        // The crowding that those rough shares give.
        let mut one_ship = alloc::vec![Crowding::NONE; untouched_lengths().count()];
        let mut all_untouched = Crowding::NONE;
        for (length, crowding) in untouched_lengths().zip(&mut one_ship) {
            let placements = places[length] / CERTAIN;
            let chance = CERTAIN / placements;
            each_placement(untried, length, |start, direction| {
                crowding.add_whole(start, direction, length, chance)
            });
            // Only the wounded placements are measured against it.
            if !explanations.wounded.is_empty() {
                all_untouched.add_scaled(crowding, rough.untouched[length]);
            }
        }
        let all_wounded = wounded_crowding(&explanations, &rough);

        // Each placement now weighs as much as the room that the other ships leave it.
        let mut covered = [[0; Cell::COUNT]; LONGEST_SHIP + 1];
        for length in untouched_lengths() {
            let mut others = all_wounded.clone();
            for (other, crowding) in untouched_lengths().zip(&one_ship) {
                let itself = if other == length { CERTAIN } else { 0 };
                others.add_scaled(crowding, rough.untouched[other].saturating_sub(itself));
            }
            places[length] = 0;
            each_placement(untried, length, |start, direction| {
                let room = others.room_for_whole(start, direction, length);
                places[length] += room;
                for step in 0..length {
                    covered[length][start.index() + step * direction.stride()] += room;
                }
            });
        }
        let wounded = explanations.wounded.iter();
        let room: Vec<u32> =
            wounded.map(|placement| all_untouched.room_for(placement.line)).collect();
        let shares = Shares::of(&explanations, &room, &places)?;

        // From weights to chances.
        for length in untouched_lengths() {
            let scale = (u64::from(shares.untouched[length]) << 32) / u64::from(places[length]);
            for weight in &mut covered[length] {
                *weight = (u64::from(*weight) * scale).div_ceil(1 << 32) as u32;
            }
        }
        Some(Self {
            wounded: wounded_crowding(&explanations, &shares).cells,
            untouched: shares.untouched,
            covered,
            fleets: shares.fleets,
        })
    }

    pub(crate) fn chance(&self, cell: Cell) -> u32 {
        let untouched: u32 = self.covered.iter().map(|covered| covered[cell.index()]).sum();
        CERTAIN.min(self.wounded[cell.index()] + untouched)
    }
}

fn count_placements(untried: Cells, length: usize) -> u32 {
    Direction::ALL.iter().map(|&direction| untried.starts(direction, length).len() as u32).sum()
}

/// The directions are written out so that `visit` is compiled for each with a constant stride.
#[inline]
fn each_placement(untried: Cells, length: usize, mut visit: impl FnMut(Cell, Direction)) {
    for start in untried.starts(Direction::Horizontal, length).iter() {
        visit(start, Direction::Horizontal);
    }
    for start in untried.starts(Direction::Vertical, length).iter() {
        visit(start, Direction::Vertical);
    }
}

fn wounded_crowding(explanations: &Explanations, shares: &Shares) -> Crowding {
    let mut crowding = Crowding::NONE;
    for (placement, &chance) in explanations.wounded.iter().zip(&shares.wounded) {
        crowding.add(placement.line, chance);
    }
    crowding
}
