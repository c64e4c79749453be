//! Plays a game between scripts under any [`Rules`], right or wrong.
//!
//! It is written as a student might write it, and shares no play with the engine. A test checks
//! that under the right rules the two agree on every bag.

mod playthrough;
pub(crate) mod rules;
mod scoring;
mod scripts;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use sheriff_core::{Bag, Cards, Coins, Good, Seat, Strategy, Verdict};

pub(crate) use playthrough::{FinalScore, PlayedBag, Playthrough, Stall};
use rules::{
    BribeOfOpenedBag, Debts, FirstHand, PartOfBag, RefillFrom, Round, Rules, SheriffCountsCoins,
};
pub(crate) use scripts::{LARGE_BRIBE, SMALL_LOAD, illegal_cards};
use scripts::{Merchant, Sheriff};

use crate::ScriptedGame;

/// `None` if the deck runs out.
pub(crate) fn play(game: &ScriptedGame, rules: &Rules) -> Option<Playthrough> {
    let mut deck = game.deck.iter().copied();
    play_drawing(game, rules, |_, _| deck.next())
}

/// The same, but in place of the game's deck `draw` gives the next card for a seat with this hand.
pub(crate) fn play_drawing(
    game: &ScriptedGame,
    rules: &Rules,
    mut draw: impl FnMut(usize, Cards) -> Option<Good>,
) -> Option<Playthrough> {
    let players = game.strategies.len();
    let sheriffs_in_a_round = match rules.round {
        Round::OneSheriff => 1,
        Round::EveryoneIsSheriff => players,
    };
    let sheriffs = game.rounds * sheriffs_in_a_round;
    let mut table = Table::new(game, rules);
    let mut bags = Vec::with_capacity(sheriffs * (players - 1));
    for earlier_sheriffs in 0..sheriffs {
        table.round = 1 + earlier_sheriffs / sheriffs_in_a_round;
        table.sheriff = earlier_sheriffs % players;
        table.draw(earlier_sheriffs == 0, &mut draw)?;
        table.pack_bags();
        let mut sheriff = table.sheriffs_script();
        for merchant in sheriff.order_of_judging() {
            bags.push(table.settle(&sheriff, merchant));
            if rules.sheriff_counts_coins == SheriffCountsCoins::BeforeEachBag {
                sheriff = table.sheriffs_script();
            }
        }
    }
    let owned: Vec<_> = table.players.iter().map(|player| (player.coins, player.stall)).collect();
    let scores = scoring::final_scores(rules, &owned);
    Some(Playthrough { bags, ranking: scoring::ranking(rules, &scores), scores })
}

/// Here a seat is an index into `players`.
struct Table<'a> {
    rules: &'a Rules,
    round: usize,
    sheriff: usize,
    players: Vec<Player>,
    /// They lie under the deck.
    confiscated: VecDeque<Good>,
}

struct Player {
    strategy: Strategy,
    coins: Coins,
    stall: Stall,
    /// Oldest first. It includes the cards of `bag` until that is settled.
    hand: Cards,
    bag: Bag,
    bags_packed: usize,
}

impl<'a> Table<'a> {
    fn new(game: &ScriptedGame, rules: &'a Rules) -> Self {
        let player = |&strategy: &Strategy| Player {
            strategy,
            coins: game.edition.starting_coins(),
            stall: Stall::default(),
            hand: Cards::EMPTY,
            bag: Bag::new(Cards::EMPTY, Good::Apple),
            bags_packed: 0,
        };
        Self {
            rules,
            round: 1,
            sheriff: 0,
            players: game.strategies.iter().map(player).collect(),
            confiscated: VecDeque::new(),
        }
    }

    /// Fills the hands for a new sheriff. `None` if the deck runs out.
    fn draw(
        &mut self,
        is_first_sheriff: bool,
        deck: &mut impl FnMut(usize, Cards) -> Option<Good>,
    ) -> Option<()> {
        let (edition, players) = (self.rules.edition, self.players.len());
        let first = if is_first_sheriff {
            match self.rules.first_hand_goes_to {
                FirstHand::FirstSeat => 0,
                FirstHand::AfterSheriff => 1,
            }
        } else {
            match self.rules.refill_from {
                RefillFrom::FirstSeat => 0,
                RefillFrom::AfterOldSheriff => self.sheriff,
                RefillFrom::AfterNewSheriff => self.sheriff + 1,
            }
        };
        for seat in (first..players).chain(0..first) {
            if seat == self.sheriff && !edition.keeps_cards() {
                continue;
            }
            let hand = &mut self.players[seat].hand;
            for _ in hand.len()..edition.hand_size() {
                hand.push(deck(seat, *hand).or_else(|| self.confiscated.pop_front())?);
            }
        }
        Some(())
    }

    fn pack_bags(&mut self) {
        for seat in 0..self.players.len() {
            if seat != self.sheriff {
                self.players[seat].bags_packed += 1;
                self.players[seat].bag = self.merchants_script(seat).pack();
            }
        }
    }

    fn merchants_script(&self, seat: usize) -> Merchant<'_> {
        let Player { strategy, coins, hand, bags_packed, .. } = self.players[seat];
        Merchant {
            rules: self.rules,
            strategy,
            seat,
            coins,
            hand,
            round: self.round,
            number_of_this_bag: bags_packed,
            players: &self.players,
        }
    }

    fn sheriffs_script(&self) -> Sheriff<'a> {
        let Player { strategy, coins, .. } = self.players[self.sheriff];
        Sheriff {
            rules: self.rules,
            strategy,
            seat: self.sheriff,
            coins,
            players: self.players.len(),
        }
    }

    fn settle(&mut self, sheriff: &Sheriff<'_>, merchant: usize) -> PlayedBag {
        let Player { hand, bag, coins: merchant_coins, .. } = self.players[merchant];
        let sheriff_coins = self.players[self.sheriff].coins;
        let is_greedys_turn_to_smuggle =
            self.merchants_script(merchant).is_greedys_turn_to_smuggle();

        let verdict = sheriff.judge(merchant, bag);
        let Settlement { delivered, owed, lost } = match verdict {
            Verdict::Inspect => {
                self.confiscated.extend(false_cards(bag));
                inspection(self.rules, bag)
            }
            Verdict::Pass => Settlement::passing(bag, bag.bribe()),
            _ => Settlement::passing(bag, Coins::ZERO),
        };
        let (given, sheriff_gain) =
            pay(self.rules.debts, owed, merchant_coins - lost, sheriff_coins);
        let payment = given + lost;

        self.players[self.sheriff].coins += sheriff_gain;
        let player = &mut self.players[merchant];
        player.coins -= payment;
        delivered.iter().for_each(|card| player.stall.add(card));
        let keeps_cards = self.rules.edition.keeps_cards();
        player.hand = if keeps_cards { without(hand, bag.cards()) } else { Cards::EMPTY };

        PlayedBag {
            round: self.round,
            sheriff: seat_at(self.sheriff),
            merchant: seat_at(merchant),
            hand,
            is_greedys_turn_to_smuggle,
            bag,
            verdict,
            merchant_coins,
            sheriff_coins,
            payment,
            sheriff_gain,
            delivered,
        }
    }
}

/// What a verdict calls for.
struct Settlement {
    delivered: Cards,
    /// By the merchant. It is negative if the sheriff owes.
    owed: Coins,
    /// What leaves the merchant and reaches nobody.
    lost: Coins,
}

impl Settlement {
    fn passing(bag: Bag, owed: Coins) -> Self {
        Self { delivered: bag.cards(), owed, lost: Coins::ZERO }
    }
}

fn inspection(rules: &Rules, bag: Bag) -> Settlement {
    let whole_penalty = || bag.cards().iter().map(Good::penalty).sum::<Coins>();
    let (delivered, fine) = if bag.is_honest() {
        (bag.cards(), -whole_penalty())
    } else {
        let delivered = match rules.liar_loses {
            PartOfBag::FalseCards => {
                Cards::repeat(bag.declared(), bag.cards().count(bag.declared()))
            }
            PartOfBag::WholeBag => Cards::EMPTY,
        };
        let fine = match rules.liar_is_fined_for {
            PartOfBag::FalseCards => false_cards(bag).map(Good::penalty).sum(),
            PartOfBag::WholeBag => whole_penalty(),
        };
        (delivered, fine)
    };
    let (owed, lost) = match rules.bribe_of_opened_bag {
        BribeOfOpenedBag::Returned => (fine, Coins::ZERO),
        BribeOfOpenedBag::Kept => (fine + bag.bribe(), Coins::ZERO),
        BribeOfOpenedBag::Lost => (fine, bag.bribe()),
    };
    Settlement { delivered, owed, lost }
}

/// What the merchant gives, and what the sheriff gets.
fn pay(debts: Debts, owed: Coins, merchant_has: Coins, sheriff_has: Coins) -> (Coins, Coins) {
    match debts {
        Debts::Allowed => (owed, owed),
        Debts::Forgiven => {
            let afforded = owed.min(merchant_has).max(-sheriff_has);
            (afforded, afforded)
        }
        Debts::ForgivenToMerchants => {
            // It can be in debt from its time as sheriff.
            let afforded = owed.min(merchant_has.max(Coins::ZERO));
            (afforded, afforded)
        }
        Debts::MadeUp => (owed.min(merchant_has), owed.max(-sheriff_has)),
    }
}

fn false_cards(bag: Bag) -> impl Iterator<Item = Good> {
    bag.cards().iter().filter(move |&card| card != bag.declared())
}

/// A bag takes the oldest copies of each good.
fn without(hand: Cards, packed: Cards) -> Cards {
    let (mut kept, mut taken) = (Cards::EMPTY, Cards::EMPTY);
    for card in hand.iter() {
        if taken.count(card) < packed.count(card) { taken.push(card) } else { kept.push(card) }
    }
    kept
}

fn seat_at(index: usize) -> Seat {
    Seat::new(index).expect("the game has this seat")
}
