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

    #[inline(always)]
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
    let has_contraband = merchant.hand.tally().has_illegal();
    if !has_contraband || merchant.coins() < merchant.rules.scripts.coins_to_smuggle {
        return Load::EMPTY;
    }
    match merchant.rules.scripts.bribed_packs {
        BribedPacks::Contraband => contraband_that_it_can_bribe_for(merchant),
        BribedPacks::Dearest => dearest_that_it_can_be_fined_for(merchant),
    }
}

#[inline(always)]
fn contraband_that_it_can_bribe_for(merchant: Merchant<'_>) -> Load {
    let limit = merchant.rules.edition.bag_limit();
    let size = if merchant.coins() >= LARGE_BRIBE { limit } else { SMALL_LOAD };
    let cards = merchant.with_contraband(Cards::EMPTY, size);
    Load { cards, illegal: cards.len() }
}

#[inline]
fn dearest_that_it_can_be_fined_for(merchant: Merchant<'_>) -> Load {
    let edition = merchant.rules.edition;
    let mut load = Load::EMPTY;
    // The fine must leave it a coin.
    let mut to_spare = merchant.coins() - Coins::new(1);
    for &good in edition.contraband().iter().chain(Good::LEGAL_BY_PROFIT_AND_ID.iter().rev()) {
        let held = merchant.hand.count(good);
        if held > 0 {
            let affordable = (to_spare.get() / good.penalty().get()) as usize;
            let count = held.min(affordable).min(edition.bag_limit() - load.cards.len());
            load.cards = load.cards.followed_by(Cards::repeat(good, count));
            load.illegal += if good.is_legal() { 0 } else { count };
            to_spare -= good.penalty() * count;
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
#[inline(always)]
fn is_neighbour(table: &Table, seat: Seat) -> bool {
    let apart = table.sheriff.index().abs_diff(seat.index());
    apart == 1 || apart + 1 == table.players
}
