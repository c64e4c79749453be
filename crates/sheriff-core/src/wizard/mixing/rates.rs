//! How often the sheriff opens a bag, for each claim.

use crate::wizard::endings::LEGAL_CODES;
use crate::wizard::odds::LARGEST_BAG;
use crate::wizard::outlook::PRECISION;
use crate::{Good, Offer, Rng};

/// A rate is counted in this many parts.
pub(super) const WHOLE: i32 = 1 << 14;
/// Where the rates start: near where they settle, and higher for a bag that can hide more.
const FIRST_RATE: i32 = WHOLE * 55 / 100;
const FIRST_RATE_PER_CARD: i32 = WHOLE * 8 / 100;
/// How far a coin of gain moves a rate. Long steps find the place, and short ones stay near it.
const FIRST_STEP: i32 = WHOLE / 400;
const LAST_STEP: i32 = WHOLE / 2000;
/// The other claims of the same count move this many times less.
const SHARED_LESSON: i32 = 6;
/// About how many lessons the smoothed rate spans.
const SMOOTHING: i32 = 12;

/// All that a sheriff hears of a bag without a bribe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub(super) declared: Good,
    pub(super) count: usize,
}

pub(super) struct Rates {
    /// By the declared good's code, and then by the count.
    claims: [[Rate; LARGEST_BAG + 1]; LEGAL_CODES],
    trials: i32,
    trials_done: i32,
}

#[derive(Clone, Copy)]
struct Rate {
    now: i32,
    /// Follows `now` slowly, and so evens out its hovering.
    smoothed: i32,
}

impl Rates {
    /// Rates that will [`learn`](Self::learn) this many times.
    pub(super) fn new(trials: usize) -> Self {
        let by_count = core::array::from_fn(|count| {
            let first = (FIRST_RATE + FIRST_RATE_PER_CARD * count as i32).min(WHOLE);
            Rate { now: first, smoothed: first }
        });
        Self { claims: [by_count; LEGAL_CODES], trials: trials as i32, trials_done: 0 }
    }

    /// Out of [`WHOLE`].
    #[inline]
    pub(super) fn of(&self, claim: Claim) -> i32 {
        self.claims[claim.declared.code()][claim.count].now
    }

    /// Notes a bag with this claim, from opening which the sheriff would have gained this value.
    pub(super) fn learn(&mut self, claim: Claim, gain: i32) {
        let shrinking_for = self.trials * 2 / 3;
        let left = (shrinking_for - self.trials_done).max(0);
        let step = LAST_STEP + (FIRST_STEP - LAST_STEP) * left / shrinking_for;
        self.trials_done += 1;

        let change = step * gain / PRECISION;
        // A liar can switch to another good at no cost, so the whole size of bag takes the lesson.
        for (code, by_count) in self.claims.iter_mut().enumerate() {
            let rate = &mut by_count[claim.count];
            let share = if code == claim.declared.code() { change } else { change / SHARED_LESSON };
            rate.now = (rate.now + share).clamp(0, WHOLE);
            rate.smoothed += (rate.now - rate.smoothed) / SMOOTHING;
        }
    }

    pub(super) fn draw_inspection(&self, offer: Offer, rng: &mut Rng) -> bool {
        (rng.below(WHOLE as u32) as i32)
            < self.claims[offer.declared().code()][offer.count()].smoothed
    }
}
