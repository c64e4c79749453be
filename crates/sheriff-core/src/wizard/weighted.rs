use alloc::vec::Vec;

use crate::Rng;

/// A probability of one, in fixed point. The product of two still fits in 64 bits.
pub(super) const CERTAIN: u64 = 1 << 30;

/// Scales weights to add up to about [`CERTAIN`].
pub(super) fn normalise<T>(items: &mut [(T, u64)]) {
    let total: u128 = items.iter().map(|&(_, weight)| u128::from(weight)).sum();
    for (_, weight) in items {
        *weight = (u128::from(*weight) * u128::from(CERTAIN) / total.max(1)) as u64;
    }
}

/// Items to draw from, each as often as its weight says.
pub(super) struct Weighted<T>(Vec<(T, u64)>);

impl<T: Copy> Weighted<T> {
    /// At least one weight is above zero.
    pub(super) fn new(mut items: Vec<(T, u64)>) -> Self {
        normalise(&mut items);
        let mut running = 0;
        for (_, weight) in &mut items {
            running += *weight;
            *weight = running;
        }
        Self(items)
    }

    pub(super) fn draw(&self, rng: &mut Rng) -> T {
        let point = u64::from(rng.below(self.0[self.0.len() - 1].1 as u32));
        self.0[self.0.partition_point(|&(_, running)| running <= point)].0
    }
}
