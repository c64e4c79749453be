//! The chance that a given sheriff opens the wizard's bag.

use super::rival::{ALWAYS, Rival};
use crate::table::Table;
use crate::{Bag, Cards, Coins, Good, Seat};

/// No script asks for more, and paying a stranger more is a gamble that seldom pays.
const BRIBE: Coins = Coins::new(1);
const LARGEST_BAG: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Odds {
    /// By whether there is a bribe, and by the size of the bag.
    inspected: [[i32; LARGEST_BAG + 1]; 2],
    /// The size and bribe that get the most cards through, unless smuggling is hopeless.
    pub(super) route: Option<(usize, Coins)>,
}

impl Odds {
    /// For the bags of `merchant` when `sheriff` has the badge and the coins stand as on `table`.
    pub(super) fn new(sheriff: &Rival, table: &Table, merchant: Seat) -> Self {
        let table = Table { sheriff: sheriff.seat, ..*table };
        let total: u64 = sheriff.styles.iter().map(|&(_, weight)| weight).sum();
        let mut odds = Self::default();
        let mut most_through = 0;
        for bribe in bribes(&table, merchant) {
            for size in table.edition.bag_sizes() {
                let offer = Bag::new(Cards::repeat(Good::Apple, size), Good::Apple)
                    .with_bribe(bribe)
                    .offered_by(merchant);
                let chances = sheriff.styles.iter().map(|&(style, weight)| {
                    weight * sheriff.inspection_chance(style, &table, offer) as u64
                });
                let inspected = (chances.sum::<u64>() / total) as i32;
                odds.inspected[usize::from(bribe > Coins::ZERO)][size] = inspected;
                // Past three in four, the fines outweigh even silk.
                let through = size as i32 * (ALWAYS * 3 / 4 - inspected);
                if through > most_through {
                    (most_through, odds.route) = (through, Some((size, bribe)));
                }
            }
        }
        odds
    }

    #[inline]
    pub(super) fn inspected(&self, bag: Bag) -> i32 {
        self.inspected[usize::from(bag.bribe() > Coins::ZERO)][bag.cards().len()]
    }
}

/// The bribes that are worth a thought and that the merchant can pay.
pub(super) fn bribes(table: &Table, merchant: Seat) -> impl Iterator<Item = Coins> + use<> {
    let purse = table.coins(merchant).max(Coins::ZERO);
    [Coins::ZERO, BRIBE].into_iter().filter(move |&bribe| bribe <= purse)
}
