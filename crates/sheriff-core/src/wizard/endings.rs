//! Who took the titles in the imagined games, and what more cards would have changed.

use crate::seat::SEATS;
use crate::table::Table;
use crate::titles::Race;
use crate::{Coins, Good, Seat};

/// A hand of ten beers brings 40 wine. In 2018, a bag and a hand of silk bring 33 cheese.
pub(super) const MOST_GAINED: usize = 40;
/// One more than the highest code of a legal good.
pub(super) const LEGAL_CODES: usize = Good::Sugar.code() + 1;

/// The wizard's score once for each rival, less all of theirs.
#[inline]
pub(super) fn lead(table: &Table, me: Seat, score: impl Fn(Seat) -> Coins) -> i32 {
    let weight = |seat| if seat == me { table.players as i32 - 1 } else { -1 };
    table.seats().map(|seat| weight(seat) * score(seat).get()).sum()
}

/// How the title races stood in a number of imagined endings.
#[derive(Clone)]
pub(super) struct Endings {
    pub(super) count: i32,
    /// For each good, what gaining its `n`th card added to the lead.
    pub(super) steps: [[i32; MOST_GAINED + 1]; LEGAL_CODES],
}

impl Default for Endings {
    fn default() -> Self {
        Self { count: 0, steps: [[0; MOST_GAINED + 1]; LEGAL_CODES] }
    }
}

impl Endings {
    pub(super) fn merge(&mut self, other: &Self) {
        self.count += other.count;
        for (step, more) in self.steps.as_flattened_mut().iter_mut().zip(other.steps.as_flattened())
        {
            *step += more;
        }
    }
    pub(super) fn add(&mut self, ending: &Table, me: Seat) {
        self.count += 1;
        let mut holdings = [[0; Good::CODES]; SEATS];
        for seat in ending.seats() {
            holdings[seat.index()] = ending.stall(seat).holdings(ending.edition);
        }
        for &good in ending.edition.legal_goods() {
            let held = |seat: Seat| holdings[seat.index()][good.code()];
            let lead_with = |gain: usize| {
                let count = |seat: Seat| held(seat) + if seat == me { gain } else { 0 };
                let race = Race::between(ending, count);
                lead(ending, me, |seat| race.bonus(good, seat, count(seat)))
            };
            // Titles can change only on catching up with someone or on passing them.
            let gaps = ending
                .seats()
                .filter_map(|seat| held(seat).checked_sub(held(me)))
                .filter(|&gap| gap <= MOST_GAINED);
            let mut turning_points =
                gaps.fold(0_u64, |points, gap| points | 0b11 << gap) & ((2 << MOST_GAINED) - 2);
            let mut before = lead_with(0);
            while turning_points != 0 {
                let gain = turning_points.trailing_zeros() as usize;
                let after = lead_with(gain);
                self.steps[good.code()][gain] += after - before;
                (before, turning_points) = (after, turning_points & (turning_points - 1));
            }
        }
    }
}
