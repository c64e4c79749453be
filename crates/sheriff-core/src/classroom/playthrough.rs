use alloc::vec::Vec;

use crate::deck::Deck;
use crate::edition::rule_book::RuleBook;
use crate::game::preview::Witness;
use crate::hand::Hand;
use crate::scripted::{Merchant, greedy};
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Cards, Coins, Good, Seat, Stall, Title, Turn, score};

/// All that happened in a game under some reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    /// In the order of settling.
    pub dealings: Vec<Dealing>,
    /// In seat order.
    pub reckonings: Vec<Reckoning>,
    /// Best first.
    pub ranking: Vec<(Seat, Coins)>,
}

/// One bag, from the hand to the stall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealing {
    /// The seats, the bag and the verdict. Its own sums follow the right rules.
    pub turn: Turn,
    /// What the bag was packed from.
    pub hand: Cards,
    /// Before the payment.
    pub merchant_coins: Coins,
    /// Before the payment.
    pub sheriff_coins: Coins,
    /// What the merchant loses. It is negative if the sheriff pays.
    pub payment: Coins,
    /// What the sheriff gains, which under the right rules is the same.
    pub takings: Coins,
    /// What reached the stall, by id.
    pub delivered: Cards,
    pub(super) is_greedys_turn_to_smuggle: bool,
}

/// How one seat's score adds up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reckoning {
    /// Its coins at the end.
    pub coins: Coins,
    /// Its goods.
    pub stall: Stall,
    /// What they earn, titles apart.
    pub profit: Coins,
    /// Its titles, by id.
    pub titles: Vec<(Good, Title)>,
}

pub(super) struct Recorder<'a> {
    rules: &'a RuleBook,
    table: Table,
    hands: [Hand; SEATS],
    dealings: Vec<Dealing>,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(rules: &'a RuleBook, table: Table) -> Self {
        Self { rules, table, hands: [Hand::EMPTY; SEATS], dealings: Vec::new() }
    }

    pub(super) fn finish(self, ranking: Vec<(Seat, Coins)>) -> Playthrough {
        let reckonings =
            self.table.seats().map(|seat| reckon(self.rules, &self.table, seat)).collect();
        Playthrough { dealings: self.dealings, reckonings, ranking }
    }
}

impl Witness for Recorder<'_> {
    fn packs_from(&mut self, merchant: Seat, hand: Hand) {
        self.hands[merchant.index()] = hand;
    }

    fn settled(&mut self, turn: Turn, after: &Table, deck: &mut Deck) {
        let (before, merchant) = (&self.table, turn.merchant());
        let gained = |good| after.stall(merchant).count(good) - before.stall(merchant).count(good);
        let goods = after.edition.goods().iter();
        let hand = self.hands[merchant.index()];
        let packer = Merchant { rules: self.rules, table: after, seat: merchant, hand };
        self.dealings.push(Dealing {
            turn,
            hand: hand.cards(),
            is_greedys_turn_to_smuggle: greedy::smuggles_now(packer),
            merchant_coins: before.coins(merchant),
            sheriff_coins: before.coins(turn.sheriff()),
            payment: before.coins(merchant) - after.coins(merchant),
            takings: after.coins(turn.sheriff()) - before.coins(turn.sheriff()),
            delivered: goods.flat_map(|&good| Cards::repeat(good, gained(good)).iter()).collect(),
        });
        self.table = *after;
        deck.take_confiscated(turn);
    }
}

fn reckon(rules: &RuleBook, table: &Table, seat: Seat) -> Reckoning {
    let stall = *table.stall(seat);
    let counted = stall.counted(rules.edition, rules.basics.profit_counts);
    let title = |&good: &Good| Some((good, score::title(rules, table, seat, good)?));
    Reckoning {
        coins: table.coins(seat),
        stall,
        profit: rules.goods.iter().map(|good| good.profit() * counted[good.code()]).sum(),
        titles: rules.legal_goods.iter().filter_map(title).collect(),
    }
}
