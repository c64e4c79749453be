use super::Script;
use crate::seat::Seats;
use crate::table::Table;
use crate::{Coins, Edition, Offer, Seat, Verdict};

/// The worst that an inspection can cost in 2019: eight honest cards.
const RESERVE_2019: Coins = Coins::new(16);
const ROYAL_SUSPECTS_FROM: usize = 4;

impl Script {
    #[inline]
    pub(crate) fn judge(self, edition: Edition, table: &Table, offer: Offer) -> Verdict {
        let suspects = match self {
            Self::Basic => true,
            Self::Greedy => offer.bribe() == Coins::ZERO,
            Self::Bribed => neighbours(table).contains(&offer.merchant()),
            Self::Royal => offer.count() >= ROYAL_SUSPECTS_FROM,
        };
        if !suspects {
            Verdict::Pass
        } else if edition == Edition::Y2019
            && self != Self::Royal
            && table.coins(table.sheriff) < RESERVE_2019
        {
            Verdict::PassRefusingBribe
        } else {
            Verdict::Inspect
        }
    }

    /// The merchant to deal with next, where that is not seat order.
    #[inline]
    pub(crate) fn pick(self, edition: Edition, table: &Table, waiting: Seats) -> Option<Seat> {
        if self != Self::Bribed || !edition.sheriff_picks_bags() {
            return None;
        }
        neighbours(table).into_iter().find(|&seat| waiting.contains(seat))
    }
}

#[inline]
fn neighbours(table: &Table) -> [Seat; 2] {
    [table.sheriff.previous(table.players), table.sheriff.next(table.players)]
}
