use alloc::vec::Vec;

use super::crowding::Crowding;
use super::explanations::{Explanations, Shares};
use super::{Afloat, CERTAIN};
use crate::cells::{Cells, LONGEST_SHIP};
use crate::{Cell, Direction, Radar};

type ByLength<T> = [T; LONGEST_SHIP + 1];

/// An estimate of where the ships afloat are, in fixed point.
pub(crate) struct Posterior {
    /// The chance that a cell holds a ship that has been hit elsewhere.
    pub(crate) wounded: [u32; Cell::COUNT],
    /// By length: how many ships are expected to be untouched, and the chance that one of them covers a cell.
    pub(crate) untouched: ByLength<u32>,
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

        let mut places = [0; LONGEST_SHIP + 1];
        lengths().for_each(|length| {
            places[length] = CERTAIN
                * Direction::ALL
                    .iter()
                    .map(|&way| untried.starts(way, length).len() as u32)
                    .sum::<u32>()
        });
        let rough =
            explanations.weigh(&alloc::vec![CERTAIN; explanations.wounded.len()], &places)?;
        let lengths = || lengths().filter(|&length| rough.untouched[length] > 0);

        let mut one_ship = [Crowding::NONE; LONGEST_SHIP + 1];
        let mut all_untouched = Crowding::NONE;
        for length in lengths() {
            let chance = CERTAIN / (places[length] / CERTAIN);
            each_placement(untried, length, |start, way| {
                one_ship[length].add_whole(start, way, length, chance)
            });
            all_untouched.add_scaled(&one_ship[length], rough.untouched[length]);
        }
        let all_wounded = wounded_crowding(&explanations, &rough);

        let mut covered = [[0; Cell::COUNT]; LONGEST_SHIP + 1];
        for length in lengths() {
            let mut others = all_wounded.clone();
            for other in lengths() {
                others.add_scaled(
                    &one_ship[other],
                    rough.untouched[other].saturating_sub(if other == length {
                        CERTAIN
                    } else {
                        0
                    }),
                );
            }
            places[length] = 0;
            each_placement(untried, length, |start, way| {
                let room = others.room_for_whole(start, way, length);
                places[length] += room;
                (0..length)
                    .for_each(|step| covered[length][start.index() + step * way.stride()] += room);
            });
        }
        let room: Vec<u32> =
            explanations.wounded.iter().map(|&(line, _)| all_untouched.room_for(line)).collect();
        let shares = explanations.weigh(&room, &places)?;

        for length in lengths() {
            let scale = (u64::from(shares.untouched[length]) << 32) / u64::from(places[length]);
            covered[length]
                .iter_mut()
                .for_each(|room| *room = (u64::from(*room) * scale).div_ceil(1 << 32) as u32);
        }
        Some(Self {
            wounded: wounded_crowding(&explanations, &shares).cells,
            untouched: shares.untouched,
            covered,
            fleets: shares.fleets,
        })
    }

    pub(crate) fn chance(&self, cell: Cell) -> u32 {
        CERTAIN.min(
            self.wounded[cell.index()]
                + self.covered.iter().map(|covered| covered[cell.index()]).sum::<u32>(),
        )
    }
}

#[inline]
fn each_placement(untried: Cells, length: usize, mut visit: impl FnMut(Cell, Direction)) {
    untried
        .starts(Direction::Horizontal, length)
        .iter()
        .for_each(|start| visit(start, Direction::Horizontal));
    untried
        .starts(Direction::Vertical, length)
        .iter()
        .for_each(|start| visit(start, Direction::Vertical));
}

fn wounded_crowding(explanations: &Explanations, shares: &Shares) -> Crowding {
    let mut crowding = Crowding::NONE;
    explanations
        .wounded
        .iter()
        .zip(&shares.wounded)
        .for_each(|(&(line, _), &chance)| crowding.add(line, chance));
    crowding
}
