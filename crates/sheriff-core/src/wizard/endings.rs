//! Who took the titles in the imagined games, and what more cards would have changed.

use core::iter;

use crate::seat::SEATS;
use crate::table::Table;
use crate::titles::Race;
use crate::{Coins, Good, Seat};

/// A hand of ten beers brings 40 wine. In 2018, a bag and a hand of silk bring 33 cheese.
pub(super) const MOST_GAINED: usize = 40;
/// One more than the highest code of a legal good.
pub(super) const LEGAL_CODES: usize = Good::Sugar.code() + 1;

/// Indexed by the code of a legal good, and then by a number of its cards that the wizard gains.
pub(super) type ByGoodAndGain = [[i32; MOST_GAINED + 1]; LEGAL_CODES];
pub(super) const ALL_ZERO: ByGoodAndGain = [[0; MOST_GAINED + 1]; LEGAL_CODES];

/// The wizard's score once for each rival, less all of theirs.
#[inline]
pub(super) fn lead(table: &Table, me: Seat, score: impl Fn(Seat) -> Coins) -> i32 {
    let weight = |seat| if seat == me { table.players as i32 - 1 } else { -1 };
    table.seats().map(|seat| weight(seat) * score(seat).get()).sum()
}

/// The part of a seat's [`lead`] that comes from the titles in one good.
#[inline]
pub(super) fn title_lead(
    table: &Table,
    me: Seat,
    good: Good,
    count: impl Fn(Seat) -> usize,
) -> i32 {
    table.edition.specialise(|edition| {
        let race = Race::between(edition.rules(), table, &count);
        lead(table, me, |seat| race.bonus(edition.rules(), good, seat, count(seat)))
    })
}

/// How the title races stood in a number of imagined endings.
#[derive(Clone)]
pub(super) struct Endings {
    pub(super) count: i32,
    /// What the last card of that gain added to the lead in titles, summed over the endings.
    pub(super) lead_from_last_card: ByGoodAndGain,
}

impl Default for Endings {
    fn default() -> Self {
        Self { count: 0, lead_from_last_card: ALL_ZERO }
    }
}

impl Endings {
    pub(super) fn merge(&mut self, other: &Self) {
        self.count += other.count;
        let sums = self.lead_from_last_card.as_flattened_mut();
        for (sum, more) in sums.iter_mut().zip(other.lead_from_last_card.as_flattened()) {
            *sum += more;
        }
    }

    pub(super) fn add(&mut self, ending: &Table, me: Seat) {
        self.count += 1;
        let mut holdings = [[0; Good::CODES]; SEATS];
        for seat in ending.seats() {
            holdings[seat.index()] = ending.stall(seat).holdings(ending.edition);
        }
        for &good in ending.edition.legal_goods() {
            let held = |seat: Seat| holdings[seat.index()][good.code()];
            let lead_with = |gain: usize| {
                let count = |seat: Seat| held(seat) + if seat == me { gain } else { 0 };
                title_lead(ending, me, good, count)
            };
            let mut before = lead_with(0);
            for gain in gains_that_can_move_a_title(ending, me, held).rising() {
                let after = lead_with(gain);
                self.lead_from_last_card[good.code()][gain] += after - before;
                before = after;
            }
        }
    }
}

/// Those that draw level with a seat or pass it. The wizard's own seat counts too, since its first
/// card can end a tie or make a claim.
#[inline]
fn gains_that_can_move_a_title(table: &Table, me: Seat, held: impl Fn(Seat) -> usize) -> Gains {
    let mut gains = Gains::default();
    for seat in table.seats() {
        if let Some(to_draw_level) = held(seat).checked_sub(held(me))
            && to_draw_level <= MOST_GAINED
        {
            gains.insert(to_draw_level);
            gains.insert(to_draw_level + 1);
        }
    }
    gains.remove(0);
    gains.remove(MOST_GAINED + 1);
    gains
}

/// A set of numbers of cards, with a bit for each.
#[derive(Default)]
struct Gains(u64);

impl Gains {
    #[inline]
    fn insert(&mut self, gain: usize) {
        self.0 |= 1 << gain;
    }

    #[inline]
    fn remove(&mut self, gain: usize) {
        self.0 &= !(1 << gain);
    }

    #[inline]
    fn rising(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            if self.0 == 0 {
                return None;
            }
            let lowest = self.0.trailing_zeros() as usize;
            self.remove(lowest);
            Some(lowest)
        })
    }
}
