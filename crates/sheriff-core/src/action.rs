use alloc::vec::Vec;

use crate::{Bag, Coins, Edition, Good, Offer, Seat, Turn};

/// A move by the player that [`Game::to_move`](crate::Game::to_move) names.
///
/// The merchants pack in seat order, and then the sheriff judges each bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// A merchant hands over a bag.
    Pack(Bag),
    /// The sheriff decides on the bag of the merchant in this seat.
    Judge(Seat, Verdict),
}

impl Action {
    /// The moves that settle one sheriff's bags: every bag by seat, and then the verdicts.
    ///
    /// `settled` has the merchant, the bag and its verdict, in the order of the verdicts. Each move
    /// comes back with the merchant whose bag it is about. Nothing is checked until it is played.
    ///
    /// ```
    /// use sheriff_core::{Action, Edition, Game, Seed, Setup, Strategy};
    ///
    /// let setup = Setup::shuffled(Edition::Y2019, ["a", "b", "c"], Seed::new(1));
    /// let mut finished = Game::new(setup.clone())?;
    /// finished.run(&mut [Strategy::Bribed; 3])?;
    ///
    /// let mut again = Game::new(setup)?;
    /// for turns in finished.turns().chunk_by(|a, b| a.sheriff() == b.sheriff()) {
    ///     let settled = turns.iter().map(|turn| (turn.merchant(), turn.bag(), turn.verdict()));
    ///     for (_merchant, action) in Action::in_order_of_play(settled) {
    ///         again.play(action)?;
    ///     }
    /// }
    /// assert_eq!(again.turns(), finished.turns());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_order_of_play(
        settled: impl IntoIterator<Item = (Seat, Bag, Verdict)>,
    ) -> Vec<(Seat, Self)> {
        let (mut bags, mut verdicts) = (Vec::new(), Vec::new());
        for (merchant, bag, verdict) in settled {
            bags.push((merchant, Self::Pack(bag)));
            verdicts.push((merchant, Self::Judge(merchant, verdict)));
        }
        bags.sort_by_key(|&(merchant, _)| merchant);
        [bags, verdicts].concat()
    }
}

/// A sheriff's decision on one bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Verdict {
    /// Open it. The merchant keeps the bribe, and whoever was wrong pays.
    Inspect,
    /// Let it through and take the bribe, if there is one.
    Pass,
    /// Let it through and leave the bribe with the merchant. 2019 only.
    PassRefusingBribe,
}

/// What a legal [`Action`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Report {
    /// A bag now waits for the sheriff.
    Packed(Offer),
    /// A bag was settled.
    Settled(Turn),
}

/// Why an [`Action`] was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The last round has been played.
    #[error("the game is over")]
    GameOver,
    /// A bag came when a verdict was due.
    #[error("every bag is packed, so the sheriff is to move")]
    VerdictDue,
    /// A verdict came before this merchant had packed.
    #[error("seat {0} has yet to pack a bag")]
    BagDue(Seat),
    /// The bag holds this many cards, which the edition does not allow.
    #[error("a bag holds {min} to {max} cards, not {0}", min = .1.bag_sizes().start(), max = .1.bag_limit())]
    BagSize(usize, Edition),
    /// The bag has more of this good than the hand.
    #[error("the bag has more {0} than the hand does")]
    NotInHand(Good),
    /// This good is illegal, or not in the edition.
    #[error("{0} is not a legal good of this edition, so it cannot be declared")]
    Undeclarable(Good),
    /// The bribe is negative, or more than the merchant has.
    #[error("a merchant with {coins} coins cannot offer a bribe of {bribe}")]
    Bribe {
        /// What was offered.
        bribe: Coins,
        /// What the merchant has.
        coins: Coins,
    },
    /// This seat has no bag before the sheriff.
    #[error("seat {0} has no bag waiting")]
    NoBag(Seat),
    /// The edition takes bags in seat order, and this seat's is next.
    #[error("bags are judged in seat order, and seat {0} is next")]
    OutOfOrder(Seat),
    /// The edition has no [`Verdict::PassRefusingBribe`].
    #[error("in this edition a sheriff who lets a bag pass takes the bribe")]
    RefusedBribe,
    /// The deck cannot refill the hands after this verdict, in this round. That is the fault of a
    /// stacked deck, not of the sheriff. A shuffled deck always lasts.
    #[error("the deck runs out in round {0}")]
    DeckRunsOut(usize),
}
