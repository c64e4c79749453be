//! What becomes of a game in which an external bot fails.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::order::later_sheriffs;
use crate::{Bag, Bot, Coins, Game, Good, Offer, Seat, Title, Verdict, View};

/// An external bot's failure in a series. The seat's later moves are a [`StandIn`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Forfeit {
    /// Where the bot sat.
    pub seat: Seat,
    /// What it did wrong.
    pub reason: ForfeitReason,
    /// How many bags had been settled.
    pub after_turns: usize,
}

/// The ways in which an external bot can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum ForfeitReason {
    /// No answer came in time.
    Timeout,
    /// The program ended before answering.
    Crash,
    /// The answer was not the JSON that was asked for.
    Malformed,
    /// The answer broke the rules.
    Illegal,
}

impl ForfeitReason {
    /// The name in lower case, as in records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::Malformed => "malformed",
            Self::Illegal => "illegal",
        }
    }
}

/// Finishes the game for a bot that has forfeited it, doing as little as the rules allow.
///
/// The bot could have made all these moves itself, so quitting gives it no new power over who wins.
#[derive(Clone, Copy, Debug)]
pub struct StandIn;

impl Bot for StandIn {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        let mut hand: Vec<Good> = view.hand().iter().collect();
        hand.sort_by_key(|good| !good.is_legal());
        let declared = hand.first().copied().filter(|good| good.is_legal()).unwrap_or(Good::Apple);
        hand.truncate(*view.edition().bag_sizes().start());
        Bag::new(hand.into_iter().collect(), declared)
    }

    fn judge(&mut self, _: &View<'_>, _: Offer) -> Verdict {
        Verdict::Pass
    }
}

impl Game {
    /// Bounds that no score at this table can pass, whatever the deck and the play.
    ///
    /// A series counts a forfeit as the lower one, so that quitting never pays.
    ///
    /// ```
    /// use sheriff_core::{Coins, Edition, Game, Seed, Setup};
    ///
    /// let game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// // Two bags of five illegal cards are caught, and two of five honest ones are opened.
    /// assert_eq!(*game.score_limits().start(), Coins::new(-60));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score_limits(&self) -> RangeInclusive<Coins> {
        let (edition, players) = (self.edition(), self.players().len());
        let sheriffs = 1 + later_sheriffs(&self.view(Seat::FIRST).table().at_start()).count();
        // Everyone packs as many bags as they judge.
        let cards = sheriffs * (players - 1) / players * edition.bag_limit();
        let most = |goods: &[Good], value: fn(Good) -> Coins| {
            goods.iter().copied().map(value).max().unwrap_or_default() * cards
        };
        // Bribes can empty a purse, and only fines can take it below zero.
        let deepest_debt =
            most(edition.goods(), Good::penalty) + most(edition.legal_goods(), Good::penalty);
        let fullest_purse = edition.starting_coins() * players + deepest_debt * (players - 1);
        let crowns = edition.legal_goods().iter().map(|&good| edition.bonus(good, Title::King));
        -deepest_debt..=fullest_purse + most(edition.goods(), Good::worth) + crowns.sum()
    }
}
