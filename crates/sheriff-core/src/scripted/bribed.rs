//! Smuggles and bribes while it can afford to, and inspects its two neighbours.

use super::basic::Basic;
use super::{Merchant, Scripted, Sheriff, passing};
use crate::edition::script_rules::{BribedJudgesFirst, BribedPacks, ShortOfLargeBribe};
use crate::seat::Seats;
use crate::table::Table;
use crate::{Bag, Cards, Coins, Good, Offer, Seat, Verdict};

const SMALL_BRIBE: Coins = Coins::new(5);
pub(crate) const LARGE_BRIBE: Coins = Coins::new(10);
/// The most illegal cards that the small bribe covers.
pub(crate) const SMALL_LOAD: usize = 2;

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
            passing(sheriff.rules.scripts.bribe_from_afar)
        }
    }

    #[inline]
    fn pick(sheriff: Sheriff<'_>, waiting: Seats) -> Option<Seat> {
        match sheriff.rules.scripts.bribed_judges_first {
            BribedJudgesFirst::Neighbours => {
                neighbours(sheriff.table).into_iter().find(|&seat| waiting.contains(seat))
            }
            BribedJudgesFirst::LowestSeat => None,
        }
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
    use Good::*;
    const LEGAL_BY_FALLING_PROFIT_AND_ID: [Good; 10] =
        [Wine, Chicken, Bread, Sugar, Potato, Tomato, Cheese, Salt, Corn, Apple];

    if merchant.coins() < merchant.rules.scripts.coins_to_smuggle {
        return Load::EMPTY;
    }
    match merchant.rules.scripts.bribed_packs {
        BribedPacks::Contraband(when_short) => {
            contraband_that_it_can_bribe_for(merchant, when_short)
        }
        BribedPacks::Dearest { keeping } => {
            dearest_that_it_can_be_fined_for(merchant, &LEGAL_BY_FALLING_PROFIT_AND_ID, keeping)
        }
        BribedPacks::DearestContraband { keeping } => {
            dearest_that_it_can_be_fined_for(merchant, &[], keeping)
        }
    }
}

#[inline(always)]
fn contraband_that_it_can_bribe_for(merchant: Merchant<'_>, when_short: ShortOfLargeBribe) -> Load {
    let scripts = &merchant.rules.scripts;
    let size = match when_short {
        _ if merchant.coins() >= LARGE_BRIBE => scripts.largest_bribed_bag,
        ShortOfLargeBribe::PlaysAsBasic if merchant.hand.tally().illegal() > SMALL_LOAD => 0,
        ShortOfLargeBribe::PlaysAsBasic | ShortOfLargeBribe::SmugglesLess => SMALL_LOAD,
    };
    let cards = merchant.with_contraband(Cards::EMPTY, size, scripts.bribed_smuggles);
    Load { cards, illegal: cards.len() }
}

/// The contraband, and then the `legal` goods in their order.
#[inline(always)]
fn dearest_that_it_can_be_fined_for(
    merchant: Merchant<'_>,
    legal: &[Good],
    keeping: Coins,
) -> Load {
    let (edition, budget) = (merchant.rules.edition, merchant.coins() - keeping);
    let limit = merchant.rules.scripts.largest_bribed_bag;
    let mut load = Load::EMPTY;
    let mut fine = Coins::ZERO;
    for &good in edition.contraband().iter().chain(legal) {
        for _ in 0..merchant.hand.count(good) {
            if load.cards.len() < limit && fine + good.penalty() <= budget {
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
#[inline(always)]
fn is_neighbour(table: &Table, seat: Seat) -> bool {
    let apart = table.sheriff.index().abs_diff(seat.index());
    apart == 1 || apart + 1 == table.players
}
