//! The newest layer of a beam, and how its steps are shared out.

use alloc::vec;
use alloc::vec::Vec;

use super::outlook::{Outlook, State};
use crate::Rng;
use crate::sampler::fraction;

/// Its nodes stay in the order of their parents, so that thinning spreads evenly over those too.
pub(super) struct Layer {
    pub(super) tips: Vec<Tip>,
    /// A hash table of the tips' numbers, with open addressing.
    slots: Vec<Option<u32>>,
}

/// A node whose steps are yet to be taken.
pub(super) struct Tip {
    pub(super) state: State,
    pub(super) ways_here: f64,
    promise: f64,
    pub(super) choices: usize,
}

/// Gives each tip a part of its steps, in proportion to the fleets that it promises.
pub(super) struct Thinning<'a> {
    steps_per_fleet: f64,
    /// The fraction of a step that the tips so far have left over.
    owed: f64,
    rng: &'a mut Rng,
}

/// Which steps of a tip are taken: those with the numbers `first`, `first + stride` and so on, rounded down.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub(super) first: f64,
    pub(super) stride: f64,
    /// How many steps each one stands for.
    pub(super) weight: f64,
}

impl Share {
    pub(super) const ALL: Self = Self { first: 0.0, stride: 1.0, weight: 1.0 };
}

impl Layer {
    /// For at most so many tips, or one more.
    pub(super) fn for_steps(steps: usize) -> Self {
        let slots = vec![None; (2 * steps + 2).next_power_of_two()];
        Self { tips: Vec::with_capacity(steps + 1), slots }
    }

    /// Adds ways to reach a state, and gives the number of its tip.
    #[inline]
    pub(super) fn reach(&mut self, outlook: Outlook, ways: f64) -> usize {
        let Outlook { state, promise, choices } = outlook;
        let mut slot = (state.hash() >> (u64::BITS - self.slots.len().ilog2())) as usize;
        while let Some(number) = self.slots[slot] {
            let tip = &mut self.tips[number as usize];
            if tip.state == state {
                tip.ways_here += ways;
                return number as usize;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = Some(self.tips.len() as u32);
        self.tips.push(Tip { state, ways_here: ways, promise, choices });
        self.tips.len() - 1
    }
}

impl Tip {
    /// A guess at how many pass through it.
    fn fleets(&self) -> f64 {
        self.ways_here * self.promise
    }
}

impl<'a> Thinning<'a> {
    /// The tips take at most `width` steps in all, which must be fewer than they have.
    pub(super) fn to(width: usize, tips: &[Tip], rng: &'a mut Rng) -> Self {
        const ROUNDS: usize = 4;
        // What a tip cannot use, because it has too few steps, goes to the others in the next round.
        let mut rate = 0.0;
        for _ in 0..ROUNDS {
            let (mut steps, mut fleets) = (width as f64, 0.0);
            for tip in tips {
                if rate * tip.fleets() >= tip.choices as f64 {
                    steps -= tip.choices as f64;
                } else {
                    fleets += tip.fleets();
                }
            }
            rate = (steps / fleets).max(rate);
        }
        Self { steps_per_fleet: rate, owed: fraction(rng), rng }
    }

    /// `None` if the next tip takes no step.
    #[inline]
    pub(super) fn share_of(&mut self, tip: &Tip) -> Option<Share> {
        let (due, choices) = (self.steps_per_fleet * tip.fleets(), tip.choices as f64);
        if due >= choices {
            return Some(Share::ALL);
        }
        self.owed += due;
        let steps = f64::from(self.owed as u32);
        self.owed -= steps;
        (steps > 0.0).then(|| {
            let stride = choices / steps;
            Share { first: fraction(self.rng) * stride, stride, weight: choices / due }
        })
    }
}
