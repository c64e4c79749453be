use crate::Rules;

const MOST_BOATS: usize = 4;
const MOST_PAIRS: usize = 3;

/// How many short ships are still to be placed: boats have one cell, and pairs two.
#[derive(Clone, Copy)]
pub(super) struct Short {
    pairs: usize,
    boats: usize,
}

impl Short {
    pub(super) const LONGEST: usize = 2;
    pub(super) const NONE: Self = Self { pairs: 0, boats: 0 };

    pub(super) fn whole(rules: Rules) -> Self {
        let ships_of = |length| rules.ships().iter().filter(|kind| kind.length() == length).count();
        Self { pairs: ships_of(2), boats: ships_of(1) }
    }

    /// After a ship of any length, or of none for water. `None` if there is no such ship left.
    pub(super) fn without(self, length: usize) -> Option<Self> {
        Some(Self {
            pairs: self.pairs.checked_sub(usize::from(length == 2))?,
            boats: self.boats.checked_sub(usize::from(length == 1))?,
        })
    }
}

/// A number of ways for each [`Short`].
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([[u64; MOST_BOATS + 1]; MOST_PAIRS + 1]);

impl Tally {
    pub(super) fn one_way(short: Short) -> Self {
        let mut tally = Self::default();
        tally.0[short.pairs][short.boats] = 1;
        tally
    }

    pub(super) fn ways(&self, short: Short) -> u64 {
        self.0[short.pairs][short.boats]
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().all(|&ways| ways == 0)
    }

    /// Adds the ways to get here from `before`, by laying a ship of this length.
    #[inline]
    pub(super) fn add_arrivals(&mut self, before: &Self, length: usize) {
        each_step(length, |from, to| self.0[to.pairs][to.boats] += before.ways(from));
    }

    /// Adds the ways to finish by laying a ship of this length, and gives how many whole fleets do so.
    #[inline]
    pub(super) fn add_endings(&mut self, arrivals: &Self, length: usize, after: &Self) -> u64 {
        let mut fleets = 0;
        each_step(length, |from, to| {
            self.0[from.pairs][from.boats] += after.ways(to);
            fleets += arrivals.ways(from) * after.ways(to);
        });
        fleets
    }
}

/// The lengths are written out so that each loop is compiled with constant bounds.
#[inline]
fn each_step(length: usize, mut visit: impl FnMut(Short, Short)) {
    let mut each = |pairs_laid: usize, boats_laid: usize| {
        for pairs in pairs_laid..MOST_PAIRS + 1 {
            for boats in boats_laid..MOST_BOATS + 1 {
                visit(
                    Short { pairs, boats },
                    Short { pairs: pairs - pairs_laid, boats: boats - boats_laid },
                );
            }
        }
    };
    match length {
        1 => each(0, 1),
        2 => each(1, 0),
        _ => each(0, 0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fleet_that_is_counted_fits_a_tally() {
        for &rules in Rules::ALL.iter().filter(|rules| !rules.lets_ships_touch()) {
            let Short { pairs, boats } = Short::whole(rules);
            assert!(pairs <= MOST_PAIRS && boats <= MOST_BOATS, "{rules}");
            let differ = rules.kinds().is_sorted_by(|one, next| one.length() > next.length());
            assert!(differ, "a census knows a ship only by its length: {rules}");
        }
    }
}
