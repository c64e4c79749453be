//! The secret of one game. Without it, some cells would always be tried last.

use super::weights::WHOLE;
use crate::{Cell, Rng};

/// For each cell, a liking from `-WHOLE` to `WHOLE`.
///
/// They last a whole game, because a fresh draw at each shot would average out.
#[derive(Clone, Debug)]
pub(super) struct Leanings([i64; Cell::COUNT]);

impl Leanings {
    pub(super) fn draw(rng: &mut Rng) -> Self {
        Self(core::array::from_fn(|_| i64::from(rng.below(2 * WHOLE as u32 + 1)) - WHOLE))
    }

    /// A factor in thousandths, which lies within `spread` of one.
    #[inline]
    pub(super) fn factor(&self, cell: Cell, spread: i64) -> i64 {
        WHOLE + self.0[cell.index()] * spread / WHOLE
    }
}
