//! The chance that a given sheriff opens the wizard's bag.

use super::habit::{ALWAYS, ByBribe};
use super::rival::Rival;
use crate::table::Table;
use crate::{Bag, Cards, Coins, Good, Offer, Seat};

/// No script asks for more, and paying a stranger more is a gamble that seldom pays.
const BRIBE: Coins = Coins::new(1);
/// In any edition.
pub(super) const LARGEST_BAG: usize = 8;
/// From this chance of an inspection, the fines outweigh even silk.
const TOO_RISKY: i32 = ALWAYS * 3 / 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Odds {
    /// Indexed by the size of the bag.
    inspected: ByBribe<[i32; LARGEST_BAG + 1]>,
    /// What gets the most cards through, unless every bag is too risky.
    pub(super) best_smuggling: Option<Smuggling>,
}

/// What a sheriff sees of a false bag.
#[derive(Clone, Copy)]
pub(super) struct Smuggling {
    pub(super) size: usize,
    pub(super) bribe: Coins,
}

impl Odds {
    /// For the bags of `merchant` when `sheriff` has the badge and the coins stand as on `table`.
    pub(super) fn new(sheriff: &Rival, table: &Table, merchant: Seat) -> Self {
        let table = Table { sheriff: sheriff.seat, ..*table };
        let mut odds = Self::default();
        let mut best_gain = 0;
        for bribe in bribes(&table, merchant) {
            for size in table.edition.bag_sizes() {
                let bag = Bag::new(Cards::repeat(Good::Apple, size), Good::Apple).with_bribe(bribe);
                let inspected = mean_inspection_chance(sheriff, &table, bag.offered_by(merchant));
                odds.inspected.get_mut(bribe)[size] = inspected;
                let gain = size as i32 * (TOO_RISKY - inspected);
                if gain > best_gain {
                    best_gain = gain;
                    odds.best_smuggling = Some(Smuggling { size, bribe });
                }
            }
        }
        odds
    }

    /// Out of [`ALWAYS`].
    #[inline]
    pub(super) fn inspected(&self, bag: Bag) -> i32 {
        self.inspected.get(bag.bribe())[bag.cards().len()]
    }
}

/// Over the styles in which the sheriff may be playing.
fn mean_inspection_chance(sheriff: &Rival, table: &Table, offer: Offer) -> i32 {
    let (mut chances, mut weights) = (0, 0);
    for style in &sheriff.styles {
        chances += style.weight * sheriff.inspection_chance(style.item, table, offer) as u64;
        weights += style.weight;
    }
    (chances / weights) as i32
}

/// The bribes that are worth a thought and that the merchant can pay.
pub(super) fn bribes(table: &Table, merchant: Seat) -> impl Iterator<Item = Coins> + use<> {
    let most = table.coins(merchant).max(Coins::ZERO);
    [Coins::ZERO, BRIBE].into_iter().filter(move |&bribe| bribe <= most)
}
