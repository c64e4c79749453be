//! Probabilities in integers, and drawing by them.

use alloc::vec::Vec;

use crate::Rng;

/// A probability of one, in fixed point. The product of two still fits in 64 bits.
pub(super) const CERTAIN: u64 = 1 << 30;

/// One of several possibilities, as likely as its share of their weights.
#[derive(Clone, Copy)]
pub(super) struct Weighted<T> {
    pub(super) item: T,
    pub(super) weight: u64,
}

impl<T> Weighted<T> {
    pub(super) fn new(item: T, weight: u64) -> Self {
        Self { item, weight }
    }

    pub(super) fn map<U>(self, change: impl FnOnce(T) -> U) -> Weighted<U> {
        Weighted::new(change(self.item), self.weight)
    }
}

/// Scales weights to add up to about [`CERTAIN`].
pub(super) fn normalise<T>(options: &mut [Weighted<T>]) {
    let total: u128 = options.iter().map(|option| u128::from(option.weight)).sum();
    for option in options {
        option.weight = (u128::from(option.weight) * u128::from(CERTAIN) / total.max(1)) as u64;
    }
}

/// Items to draw from, each as often as its weight says.
pub(super) struct Sampler<T> {
    /// Each weight includes those before it.
    cumulative: Vec<Weighted<T>>,
    total: u32,
}

impl<T: Copy> Sampler<T> {
    /// At least one weight is above zero.
    pub(super) fn new(mut options: Vec<Weighted<T>>) -> Self {
        normalise(&mut options);
        let mut total = 0;
        for option in &mut options {
            total += option.weight;
            option.weight = total;
        }
        Self { cumulative: options, total: total as u32 }
    }

    pub(super) fn draw(&self, rng: &mut Rng) -> T {
        let point = u64::from(rng.below(self.total));
        let index = self.cumulative.partition_point(|option| option.weight <= point);
        self.cumulative[index].item
    }
}
