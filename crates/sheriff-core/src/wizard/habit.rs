//! How often a rival has lied or inspected.

use crate::Coins;

/// The chance of a lie or an inspection is counted in this many parts.
pub(super) const ALWAYS: i32 = 256;

/// One value for bags without a bribe, and one for bags with any.
#[derive(Clone, Copy, Default)]
pub(super) struct ByBribe<T> {
    pub(super) without: T,
    pub(super) with: T,
}

impl<T> ByBribe<T> {
    #[inline]
    pub(super) fn get(&self, bribe: Coins) -> &T {
        if bribe > Coins::ZERO { &self.with } else { &self.without }
    }

    pub(super) fn get_mut(&mut self, bribe: Coins) -> &mut T {
        if bribe > Coins::ZERO { &mut self.with } else { &mut self.without }
    }
}

/// How often something happened to a bag.
pub(super) struct Habit {
    /// The chance to assume before any bag. It then counts for as much as one bag.
    prior: ByBribe<i32>,
    seen: ByBribe<Frequency>,
}

#[derive(Default)]
struct Frequency {
    times: i32,
    out_of: i32,
}

impl Habit {
    pub(super) fn new(prior: ByBribe<i32>) -> Self {
        Self { prior, seen: ByBribe::default() }
    }

    pub(super) fn note(&mut self, bribe: Coins, happened: bool) {
        let seen = self.seen.get_mut(bribe);
        seen.times += i32::from(happened);
        seen.out_of += 1;
    }

    /// Out of [`ALWAYS`].
    pub(super) fn chance(&self, bribe: Coins) -> i32 {
        let seen = self.seen.get(bribe);
        (ALWAYS * seen.times + self.prior.get(bribe)) / (seen.out_of + 1)
    }
}
