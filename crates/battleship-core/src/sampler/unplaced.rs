use crate::Rules;

/// How many ships of each kind have no place yet. A kind is an index into [`Rules::kinds`], and
/// has four bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unplaced(u64);

impl Unplaced {
    pub(super) fn whole(rules: Rules) -> Self {
        let ships_of = |kind| rules.ships().iter().filter(|&ship| ship == kind).count() as u64;
        let kinds = rules.kinds().iter().enumerate();
        Self(kinds.map(|(index, kind)| ships_of(kind) << (4 * index)).sum())
    }

    #[inline]
    pub(super) fn count(self, kind: usize) -> usize {
        (self.0 >> (4 * kind) & 0xF) as usize
    }

    /// There must be a ship of this kind.
    #[inline]
    pub(super) fn without(self, kind: usize) -> Self {
        Self(self.0 - (1 << (4 * kind)))
    }

    /// How many cells these ships cover.
    pub(super) fn cells(self, rules: Rules) -> usize {
        let kinds = rules.kinds().iter().enumerate();
        kinds.map(|(index, kind)| self.count(index) * kind.length()).sum()
    }
}
