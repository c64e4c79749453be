//! A count of ships by length, packed into one word for the searches.

use crate::Rules;
use crate::cells::LONGEST_SHIP;

/// Indexed by a ship's length.
pub(crate) type ByLength<T> = [T; LONGEST_SHIP + 1];

/// How many ships of each length are not accounted for: four bits for each length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Afloat(u64);

impl Afloat {
    pub(crate) fn whole(rules: Rules) -> Self {
        Self::of(rules.ships().iter().map(|kind| kind.length()))
    }

    pub(crate) fn of(lengths: impl IntoIterator<Item = usize>) -> Self {
        Self(lengths.into_iter().map(|length| 1 << (4 * length)).sum())
    }

    #[inline]
    pub(crate) fn count(self, length: usize) -> usize {
        (self.0 >> (4 * length) & 0xF) as usize
    }

    /// There must be a ship of this length.
    #[inline]
    pub(crate) fn without(self, length: usize) -> Self {
        Self(self.0 - (1 << (4 * length)))
    }

    /// How many cells they cover.
    pub(crate) fn cells(self) -> usize {
        self.iter().map(|(length, count)| length * count).sum()
    }

    /// The [space](crate::room::space_apart) that they need if they may not touch.
    #[inline]
    pub(crate) fn space_apart(self) -> usize {
        self.iter().map(|(length, count)| 2 * (length + 1) * count).sum()
    }

    /// 0 if there is no ship.
    #[inline]
    pub(crate) fn longest(self) -> usize {
        self.0.checked_ilog2().map_or(0, |bit| bit as usize / 4)
    }

    /// Each length that is present with its count, shortest first.
    #[inline]
    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone {
        (1..self.longest() + 1)
            .map(move |length| (length, self.count(length)))
            .filter(|&(_, count)| count > 0)
    }
}
