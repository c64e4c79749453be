//! All that happened in a simulated game.

use sheriff_core::{Bag, Cards, Coins, Good, Seat, Title, Verdict};

use super::rules::Counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Playthrough {
    /// In the order of settling.
    pub(crate) bags: Vec<PlayedBag>,
    /// In seat order.
    pub(crate) scores: Vec<FinalScore>,
    /// Best first.
    pub(crate) ranking: Vec<(Seat, Coins)>,
}

impl Playthrough {
    /// The bags of each sheriff in turn.
    pub(crate) fn turns(&self) -> impl Iterator<Item = &[PlayedBag]> {
        self.bags.chunk_by(|one, next| one.sheriff == next.sheriff)
    }

    /// Whether every bag fares the same in both, though a sheriff may take them in another order.
    pub(crate) fn has_the_bags_of(&self, other: &Self) -> bool {
        let fate =
            |it: &PlayedBag| (it.merchant, it.hand, it.bag, it.verdict, it.payment, it.delivered);
        self.turns().zip(other.turns()).all(|(ours, theirs)| {
            ours.iter().all(|bag| theirs.iter().any(|same| fate(same) == fate(bag)))
        })
    }
}

/// One bag, from the hand to the stall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayedBag {
    pub(crate) round: usize,
    pub(crate) sheriff: Seat,
    pub(crate) merchant: Seat,
    /// What the bag was packed from.
    pub(crate) hand: Cards,
    pub(crate) is_greedys_turn_to_smuggle: bool,
    pub(crate) bag: Bag,
    pub(crate) verdict: Verdict,
    /// Before the payment.
    pub(crate) merchant_coins: Coins,
    /// Before the payment.
    pub(crate) sheriff_coins: Coins,
    /// What the merchant loses. It is negative if the sheriff pays.
    pub(crate) payment: Coins,
    /// Under the right rules, the same as the payment.
    pub(crate) sheriff_gain: Coins,
    /// What reached the stall.
    pub(crate) delivered: Cards,
}

/// How one seat's score adds up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FinalScore {
    pub(crate) coins: Coins,
    pub(crate) stall: Stall,
    /// What the goods earn, titles apart.
    pub(crate) profit: Coins,
    pub(crate) titles: Vec<(Good, Title)>,
}

/// More than the number of any [`Good`].
const GOODS: usize = 16;

/// The goods that a player has got past the sheriff.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stall {
    cards: [u16; GOODS],
    brought: [u16; GOODS],
}

impl Stall {
    pub(super) fn add(&mut self, card: Good) {
        self.cards[card as usize] += 1;
        for &(good, count) in card.brings() {
            self.brought[good as usize] += count as u16;
        }
    }

    pub(crate) fn cards(&self, good: Good) -> usize {
        self.cards[good as usize].into()
    }

    /// How many of this good its illegal cards add at the end.
    pub(crate) fn brought(&self, good: Good) -> usize {
        self.brought[good as usize].into()
    }

    pub(crate) fn count(&self, good: Good, counted: Counted) -> usize {
        match counted {
            Counted::WithBroughtGoods => self.cards(good) + self.brought(good),
            Counted::CardsOnly => self.cards(good),
        }
    }
}
