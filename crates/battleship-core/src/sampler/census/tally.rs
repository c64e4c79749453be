//! Counts that are kept side by side for every choice of the shortest ships.

use crate::afloat::{Afloat, ByLength};

/// Enough for the whole classic fleet, or for the boats and two-cell ships of the standard one.
const SLOTS: usize = 24;

/// The lengths that a [`Tally`] tells apart. A slot's number has a digit for each, which is how many
/// such ships are still to be placed.
#[derive(Clone)]
pub(super) struct Short {
    /// The worth of each length's digit, or 0 if it has none.
    strides: ByLength<usize>,
    /// 1 for the slots from which a ship of each length can be laid, and 0 for the others.
    can_lay: ByLength<Tally>,
    /// The [space](Afloat::space_apart) that the ships of each slot need.
    space: [u8; SLOTS],
    /// The slot with every ship still to be placed.
    pub(super) whole: usize,
}

impl Short {
    /// As many lengths as there are slots for, from the shortest.
    pub(super) fn among(ships: Afloat) -> Self {
        let can_lay = ByLength::<Tally>::default().map(|_| Tally([1.0; SLOTS]));
        let mut short = Self { strides: ByLength::default(), can_lay, space: [0; SLOTS], whole: 0 };
        for (length, count) in ships.iter() {
            let stride = short.whole + 1;
            if stride * (count + 1) <= SLOTS {
                let has_one = |slot: usize| !(slot / stride).is_multiple_of(count + 1);
                short.strides[length] = stride;
                short.can_lay[length] = Tally(core::array::from_fn(|slot| has_one(slot).into()));
                short.whole += stride * count;
                for slot in stride..=short.whole {
                    let one_more = Afloat::of([length]).space_apart() as u8;
                    short.space[slot] = short.space[slot - stride] + one_more;
                }
            }
        }
        short
    }

    pub(super) fn has(&self, length: usize) -> bool {
        self.strides[length] > 0
    }

    /// After a ship of any length, or of none for water. `None` if there is no such ship left.
    pub(super) fn after(&self, slot: usize, length: usize) -> Option<usize> {
        (self.can_lay[length].0[slot] > 0.0).then(|| slot - self.strides[length])
    }
}

/// A number of ways for each slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([f64; SLOTS]);

impl Tally {
    pub(super) fn one_way(slot: usize) -> Self {
        let mut tally = Self::default();
        tally.0[slot] = 1.0;
        tally
    }

    pub(super) fn ways(&self, slot: usize) -> f64 {
        self.0[slot]
    }

    /// Whether there is a way whose ships left need at most this space.
    #[inline]
    pub(super) fn has_a_way_within(&self, space: usize, short: &Short) -> bool {
        self.0.iter().zip(short.space).any(|(&ways, needed)| ways > 0.0 && space >= needed.into())
    }

    /// Adds the ways to get here from `before`, by laying a ship of this length.
    #[inline]
    pub(super) fn add_arrivals(&mut self, before: &Self, length: usize, short: &Short) {
        let stride = short.strides[length];
        let from = before.0[stride..].iter().zip(&short.can_lay[length].0[stride..]);
        for (ways, (before, can_lay)) in self.0.iter_mut().zip(from) {
            *ways += before * can_lay;
        }
    }

    /// The ways to finish by laying a ship of this length, if these are the ways after it.
    #[inline]
    pub(super) fn before(&self, length: usize, short: &Short) -> Self {
        let (stride, mut before) = (short.strides[length], short.can_lay[length]);
        for (ways, after) in before.0[stride..].iter_mut().zip(&self.0) {
            *ways *= after;
        }
        before
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ways, more)| *ways += more);
    }

    /// How many whole fleets these beginnings make with those endings.
    #[inline]
    pub(super) fn fleets_with(&self, endings: &Self) -> f64 {
        // Four sums, so that no addition waits for the one before.
        let mut sums = [0.0; 4];
        for slot in 0..SLOTS {
            sums[slot % 4] += self.0[slot] * endings.0[slot];
        }
        sums.iter().sum()
    }
}
