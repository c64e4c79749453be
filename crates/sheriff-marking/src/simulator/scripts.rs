//! How `basic`, `greedy`, `bribed` and `royal` pack and judge.

use std::cmp::Reverse;

use sheriff_core::{Bag, Cards, Coins, Good, Strategy, Verdict};

use super::rules::{
    BribedJudgesFirst, BribedPacks, Choice, GreedyAddsTo, LastTie, Rules, ShortOfLargeBribe,
    SmugglingTurns, UnopenedBribe,
};
use super::{Player, scoring};

const SMALL_BRIBE: Coins = Coins::new(5);
pub(crate) const LARGE_BRIBE: Coins = Coins::new(10);
/// The most illegal cards that the small bribe covers.
pub(crate) const SMALL_LOAD: usize = 2;
const SMALLEST_BAG_THAT_ROYAL_OPENS: usize = 4;

pub(crate) fn illegal_cards(cards: Cards) -> usize {
    cards.iter().filter(|card| !card.is_legal()).count()
}

/// What a script knows when it packs.
pub(super) struct Merchant<'a> {
    pub(super) rules: &'a Rules,
    pub(super) strategy: Strategy,
    pub(super) seat: usize,
    pub(super) coins: Coins,
    pub(super) hand: Cards,
    pub(super) round: usize,
    /// Among its own, counted from 1.
    pub(super) number_of_this_bag: usize,
    pub(super) players: &'a [Player],
}

impl Merchant<'_> {
    pub(super) fn pack(&self) -> Bag {
        match self.strategy {
            Strategy::Greedy => self.as_greedy(),
            Strategy::Bribed => self.as_bribed(),
            Strategy::Royal => self.as_royal(),
            _ => self.as_basic(),
        }
    }

    fn as_basic(&self) -> Bag {
        if let Some(good) = self.most_frequent_legal_good() {
            return self.honest_bag(good);
        }
        let risks_fine = self.rules.coins_to_risk_a_fine.is_none_or(|needed| self.coins >= needed);
        let size = if risks_fine { 1 } else { 0 };
        Bag::new(self.with_contraband(Cards::EMPTY, size, self.rules.basic_smuggles), Good::Apple)
    }

    fn most_frequent_legal_good(&self) -> Option<Good> {
        let merit = |good: Good| (self.hand.count(good), good.profit());
        let legal = self.hand.iter().filter(|card| card.is_legal());
        let best = legal.clone().map(merit).max()?;
        let mut tied = legal.filter(|&card| merit(card) == best);
        match self.rules.last_tie {
            LastTie::FirstInHand => tied.next(),
            LastTie::HigherId => tied.max(),
            LastTie::LowerId => tied.min(),
            LastTie::FirstToReachTheCount => {
                let mut passed = Cards::EMPTY;
                tied.find(|&card| {
                    passed.push(card);
                    passed.count(card) == self.hand.count(card)
                })
            }
        }
    }

    fn as_greedy(&self) -> Bag {
        let bag = self.as_basic();
        let has_room = bag.cards().len() < *self.rules.edition.bag_sizes().end();
        let may_add = match self.rules.greedy_adds_to {
            GreedyAddsTo::AnyBag => has_room,
            GreedyAddsTo::HonestBag => has_room && bag.is_honest(),
            GreedyAddsTo::FullBagToo => true,
        };
        if !(self.is_greedys_turn_to_smuggle() && may_add) {
            return bag;
        }
        // A false bag of basic's is one illegal card, which is picked again here.
        let honest_part = if bag.is_honest() { bag.cards() } else { Cards::EMPTY };
        let size = bag.cards().len() + 1;
        Bag::new(
            self.with_contraband(honest_part, size, self.rules.greedy_smuggles),
            bag.declared(),
        )
    }

    pub(super) fn is_greedys_turn_to_smuggle(&self) -> bool {
        match self.rules.greedy_smuggles_in {
            SmugglingTurns::OwnEvenBags => self.number_of_this_bag.is_multiple_of(2),
            SmugglingTurns::EvenRounds => self.round.is_multiple_of(2),
            SmugglingTurns::OddRounds => !self.round.is_multiple_of(2),
        }
    }

    fn as_bribed(&self) -> Bag {
        let cards = match self.rules.bribed_packs {
            _ if self.coins < self.rules.coins_to_smuggle => Cards::EMPTY,
            BribedPacks::Contraband(when_short) => self.contraband_to_bribe_for(when_short),
            BribedPacks::Dearest { keeping } => self.dearest_to_be_fined_for(self.hand, keeping),
            BribedPacks::DearestContraband { keeping } => {
                let contraband = self.hand.iter().filter(|card| !card.is_legal()).collect();
                self.dearest_to_be_fined_for(contraband, keeping)
            }
        };
        match illegal_cards(cards) {
            0 => self.as_basic(),
            1..=SMALL_LOAD => Bag::new(cards, Good::Apple).with_bribe(SMALL_BRIBE),
            _ => Bag::new(cards, Good::Apple).with_bribe(LARGE_BRIBE),
        }
    }

    fn contraband_to_bribe_for(&self, when_short: ShortOfLargeBribe) -> Cards {
        let size = match when_short {
            _ if self.coins >= LARGE_BRIBE => self.rules.largest_bribed_bag,
            ShortOfLargeBribe::PlaysAsBasic if illegal_cards(self.hand) > SMALL_LOAD => 0,
            ShortOfLargeBribe::PlaysAsBasic | ShortOfLargeBribe::SmugglesLess => SMALL_LOAD,
        };
        self.with_contraband(Cards::EMPTY, size, self.rules.bribed_smuggles)
    }

    /// Goes through `choices` by falling profit and id, and takes each whose fine it could pay.
    fn dearest_to_be_fined_for(&self, choices: Cards, keeping: Coins) -> Cards {
        let mut choices: Vec<Good> = choices.iter().collect();
        choices.sort_by_key(|&card| Reverse((card.profit(), card)));
        let (mut cards, mut fine) = (Cards::EMPTY, Coins::ZERO);
        for card in choices {
            let has_room = cards.len() < self.rules.largest_bribed_bag;
            if has_room && fine + card.penalty() <= self.coins - keeping {
                cards.push(card);
                fine += card.penalty();
            }
        }
        cards
    }

    fn as_royal(&self) -> Bag {
        let legal = self.hand.iter().filter(|card| card.is_legal());
        // Of equals, `min_by_key` takes the first.
        match legal.min_by_key(|&good| Reverse((self.earnings(good), good.profit()))) {
            Some(good) => self.honest_bag(good),
            None => self.as_basic(),
        }
    }

    /// The profit and bonus from a good, if all of it in the hand joined the stall and the game ended.
    fn earnings(&self, good: Good) -> Coins {
        let mut counts: Vec<usize> =
            self.players.iter().map(|player| player.stall.cards(good)).collect();
        counts[self.seat] += self.hand.count(good);
        let title = scoring::title(self.rules, &counts, self.seat);
        let bonus = title.map_or(Coins::ZERO, |title| self.rules.edition.bonus(good, title));
        good.profit() * counts[self.seat] + bonus
    }

    fn honest_bag(&self, good: Good) -> Bag {
        let count = self.hand.count(good).min(self.rules.largest_honest_bag);
        Bag::new(Cards::repeat(good, count), good)
    }

    /// `cards`, and then illegal cards of the hand, up to `size` in all.
    fn with_contraband(&self, cards: Cards, size: usize, choice: Choice) -> Cards {
        match choice {
            Choice::Dearest => {
                let copies = |&good: &Good| Cards::repeat(good, self.hand.count(good)).iter();
                let contraband = self.rules.edition.contraband().iter().flat_map(copies);
                cards.iter().chain(contraband).take(size).collect()
            }
            Choice::FirstInHand => {
                let contraband = self.hand.iter().filter(|card| !card.is_legal());
                cards.iter().chain(contraband).take(size).collect()
            }
        }
    }
}

/// What a script knows when it judges.
pub(super) struct Sheriff<'a> {
    pub(super) rules: &'a Rules,
    pub(super) strategy: Strategy,
    pub(super) seat: usize,
    pub(super) coins: Coins,
    pub(super) players: usize,
}

impl Sheriff<'_> {
    pub(super) fn order_of_judging(&self) -> Vec<usize> {
        let mut merchants: Vec<usize> = (0..self.players).filter(|&it| it != self.seat).collect();
        if self.strategy == Strategy::Bribed {
            let [below, above] = self.neighbours();
            match self.rules.bribed_judges_first {
                BribedJudgesFirst::Neighbours => {
                    merchants.sort_by_key(|&merchant| (merchant != below, merchant != above));
                }
                BribedJudgesFirst::NeighboursInSeatOrder => {
                    merchants.sort_by_key(|&merchant| merchant != below && merchant != above);
                }
                BribedJudgesFirst::LowestSeat => {}
            }
        }
        merchants
    }

    pub(super) fn judge(&self, merchant: usize, bag: Bag) -> Verdict {
        let is_poor = self.rules.coins_to_inspect.is_some_and(|needed| self.coins < needed);
        let has_bribe = bag.bribe() > Coins::ZERO;
        match self.strategy {
            Strategy::Greedy if has_bribe && is_poor => passing(self.rules.bribe_to_poor_greedy),
            Strategy::Greedy if has_bribe => Verdict::Pass,
            Strategy::Bribed if !self.neighbours().contains(&merchant) => {
                passing(self.rules.bribe_from_afar)
            }
            Strategy::Royal if bag.cards().len() < SMALLEST_BAG_THAT_ROYAL_OPENS => Verdict::Pass,
            Strategy::Royal => Verdict::Inspect,
            _ if is_poor => passing(self.rules.bribe_to_poor_sheriff),
            _ => Verdict::Inspect,
        }
    }

    /// The seat below, and the seat above.
    fn neighbours(&self) -> [usize; 2] {
        [(self.seat + self.players - 1) % self.players, (self.seat + 1) % self.players]
    }
}

fn passing(bribe: UnopenedBribe) -> Verdict {
    match bribe {
        UnopenedBribe::Taken => Verdict::Pass,
        UnopenedBribe::Refused => Verdict::PassRefusingBribe,
    }
}
