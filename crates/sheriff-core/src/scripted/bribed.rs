//! Smuggles and bribes while it can afford to, and inspects its two neighbours.

use super::basic::Basic;
use super::{Merchant, Scripted, Sheriff};
use crate::edition::script_rules::BribedPacks;
use crate::seat::Seats;
use crate::table::Table;
use crate::{Bag, Cards, Coins, Good, Offer, Seat, Verdict};

const SMALL_BRIBE: Coins = Coins::new(5);
const LARGE_BRIBE: Coins = Coins::new(10);
/// The most illegal cards that the small bribe covers.
const SMALL_LOAD: usize = 2;

pub(crate) struct Bribed;

impl Scripted for Bribed {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        let Load { cards, illegal } = load(merchant);
        match illegal {
            0 => Basic::pack(merchant),
            1..=SMALL_LOAD => Bag::new(cards, Good::Apple).with_bribe(SMALL_BRIBE),
            _ => Bag::new(cards, Good::Apple).with_bribe(LARGE_BRIBE),
        }
    }

    #[inline]
    fn judge(sheriff: Sheriff<'_>, offer: Offer) -> Verdict {
        if is_neighbour(sheriff.table, offer.merchant()) {
            Basic::judge(sheriff, offer)
        } else {
            Verdict::Pass
        }
    }

    #[inline]
    fn pick(sheriff: Sheriff<'_>, waiting: Seats) -> Option<Seat> {
        neighbours(sheriff.table).into_iter().find(|&seat| waiting.contains(seat))
    }
}

/// The cards that it would smuggle.
struct Load {
    cards: Cards,
    /// How many of them are illegal.
    illegal: usize,
}

impl Load {
    const EMPTY: Self = Self { cards: Cards::EMPTY, illegal: 0 };
}

#[inline(always)]
fn load(merchant: Merchant<'_>) -> Load {
    if merchant.coins() < merchant.rules.scripts.coins_to_smuggle {
        return Load::EMPTY;
    }
    match merchant.rules.scripts.bribed_packs {
        BribedPacks::Contraband => contraband_that_it_can_bribe_for(merchant),
        BribedPacks::Dearest => dearest_that_it_can_be_fined_for(merchant),
    }
}

#[inline]
fn contraband_that_it_can_bribe_for(merchant: Merchant<'_>) -> Load {
    let limit = merchant.rules.edition.bag_limit();
    let size = if merchant.coins() >= LARGE_BRIBE { limit } else { SMALL_LOAD };
    let cards = merchant.with_contraband(Cards::EMPTY, size);
    Load { cards, illegal: cards.len() }
}

#[inline]
fn dearest_that_it_can_be_fined_for(merchant: Merchant<'_>) -> Load {
    use Good::*;
    const LEGAL_BY_FALLING_PROFIT_AND_ID: [Good; 10] =
        [Wine, Chicken, Bread, Sugar, Potato, Tomato, Cheese, Salt, Corn, Apple];

    let edition = merchant.rules.edition;
    let mut load = Load::EMPTY;
    let mut fine = Coins::ZERO;
    for &good in edition.contraband().iter().chain(&LEGAL_BY_FALLING_PROFIT_AND_ID) {
        for _ in 0..merchant.hand.count(good) {
            if load.cards.len() < edition.bag_limit() && fine + good.penalty() < merchant.coins() {
                load.cards.push(good);
                load.illegal += usize::from(!good.is_legal());
                fine += good.penalty();
            }
        }
    }
    load
}

/// The seat below the sheriff, and then the seat above.
#[inline]
fn neighbours(table: &Table) -> [Seat; 2] {
    [table.sheriff.previous(table.players), table.sheriff.next(table.players)]
}

/// The first and last seats are neighbours too.
#[inline]
fn is_neighbour(table: &Table, seat: Seat) -> bool {
    let apart = table.sheriff.index().abs_diff(seat.index());
    apart == 1 || apart + 1 == table.players
}
