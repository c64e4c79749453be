//! The chance that a given sheriff opens the wizard's bag.

use super::rival::{Rival, Style, inspects};
use crate::table::Table;
use crate::{Bag, Cards, Coins, Good, Offer, Seat};

/// The chance of an inspection is counted in this many parts.
pub(super) const ALWAYS: i32 = 256;
/// No script asks for more.
const BRIBE: Coins = Coins::new(1);
/// In any edition.
pub(super) const LARGEST_BAG: usize = 8;
/// From this chance of an inspection, the fines outweigh even silk.
pub(super) const TOO_RISKY: i32 = ALWAYS * 3 / 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Odds {
    /// Indexed by whether there is a bribe, and then by the size of the bag.
    inspected: [[i32; LARGEST_BAG + 1]; 2],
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
    /// For the bags of `merchant` when `sheriff` is in office and the coins stand as on `table`.
    pub(super) fn new(sheriff: &Rival, table: &Table, merchant: Seat) -> Self {
        let table = Table { sheriff: sheriff.seat, ..*table };
        let mut odds = Self::default();
        let mut best_gain = 0;
        for bribe in bribes(&table, merchant) {
            for size in table.edition.bag_sizes() {
                let bag = Bag::new(Cards::repeat(Good::Apple, size), Good::Apple).with_bribe(bribe);
                let inspected = sheriff.inspection_chance(&table, bag.offered_by(merchant));
                odds.inspected[usize::from(bribe > Coins::ZERO)][size] = inspected;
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
        self.inspected[usize::from(bag.bribe() > Coins::ZERO)][bag.cards().len()]
    }
}

impl Rival {
    /// The chance that it opens this bag as sheriff. A stranger is taken to leave lies no profit.
    #[inline]
    fn inspection_chance(&self, table: &Table, offer: Offer) -> i32 {
        match self.style {
            Style::Script(script) if inspects(script, table, offer) => ALWAYS,
            Style::Script(_) => 0,
            Style::Stranger => TOO_RISKY,
        }
    }
}

/// The bribes that are worth a thought and that the merchant can pay.
pub(super) fn bribes(table: &Table, merchant: Seat) -> impl Iterator<Item = Coins> + use<> {
    let most = table.coins(merchant).max(Coins::ZERO);
    [Coins::ZERO, BRIBE].into_iter().filter(move |&bribe| bribe <= most)
}
