use std::collections::VecDeque;

use crate::goods::Card;
use crate::scripts::{Bag, Decision};
use crate::{errs, scripts};

#[derive(Default)]
pub(crate) struct Player {
    pub(crate) name: String,
    pub(crate) coins: i32,
    pub(crate) hand: Vec<Card>,
    pub(crate) stall: Vec<Card>,
    pub(crate) bags_sent: usize,
}

pub(crate) struct Game {
    pub(crate) is_2019: bool,
    /// How often everyone is sheriff.
    pub(crate) laps: usize,
    pub(crate) deck: VecDeque<Card>,
    pub(crate) players: Vec<Player>,
    pub(crate) sheriffs_first_coins: i32,
}

impl Game {
    pub(crate) fn play(&mut self) {
        let seats = self.players.len();
        for turn in 0..self.laps * seats {
            let (sheriff, round) =
                (turn % seats, 1 + if self.is_2019 { turn / seats } else { turn });
            self.draw(sheriff, turn);
            self.sheriffs_first_coins = self.players[sheriff].coins;
            let mut bags: Vec<Option<Bag>> =
                (0..seats).map(|seat| (seat != sheriff).then(|| self.pack(seat, round))).collect();
            for seat in scripts::order_of_bags(self, sheriff) {
                if let Some(bag) = bags[seat].take() {
                    self.settle(sheriff, seat, bag);
                }
            }
        }
    }

    fn draw(&mut self, sheriff: usize, turn: usize) {
        let seats = self.players.len();
        let first = match turn {
            1.. if errs("refill-from-sheriff") => sheriff + usize::from(self.is_2019),
            1.. if errs("refill-from-sheriff/next") => sheriff + 1,
            _ if errs("refill-from-sheriff/next-and-deal") => sheriff + 1,
            0 if errs("refill-from-sheriff/and-deal") => 1,
            1.. if errs("refill-from-sheriff/and-deal") => sheriff,
            _ => 0,
        };
        for seat in (first..first + seats).map(|seat| seat % seats) {
            let hand = &mut self.players[seat].hand;
            if !self.is_2019 {
                hand.extend(self.deck.drain(..6 - hand.len()));
            } else if seat != sheriff {
                *hand = self.deck.drain(..10).collect();
            }
        }
    }

    fn pack(&mut self, seat: usize, round: usize) -> Bag {
        self.players[seat].bags_sent += 1;
        let bag = scripts::pack(self, &self.players[seat], round);
        let hand = &mut self.players[seat].hand;
        for card in &bag.cards {
            let place = hand.iter().position(|held| held == card);
            hand.remove(place.expect("a bag comes from the hand"));
        }
        bag
    }

    fn settle(&mut self, sheriff: usize, merchant: usize, bag: Bag) {
        let (mut delivered, false_cards): (Vec<Card>, Vec<Card>) =
            bag.cards.iter().partition(|&&card| card == bag.declared);
        let penalty = |cards: &[Card]| cards.iter().map(|card| card.penalty()).sum::<i32>();
        let decision = scripts::decide(self, sheriff, merchant, &bag);
        let mut owed = match decision {
            Decision::TakeBribe => bag.bribe,
            Decision::WaveThrough => 0,
            Decision::Open if false_cards.is_empty() => -penalty(&delivered),
            Decision::Open if errs("fine-for-whole-bag") || errs("whole-bag-seized/fined") => {
                penalty(&bag.cards)
            }
            Decision::Open => penalty(&false_cards),
        };
        let is_lone_rival_of_bribed =
            self.players.len() == 2 && self.players[sheriff].name == "bribed";
        if errs("lone-rival-searched-twice") && is_lone_rival_of_bribed && owed < 0 {
            owed *= 2;
        }
        if decision != Decision::Open {
            delivered = bag.cards;
        } else if !false_cards.is_empty() {
            self.deck.extend(false_cards);
            owed += if errs("bribe-not-returned") { bag.bribe } else { 0 };
            if errs("bribe-not-returned/lost") {
                self.players[merchant].coins -= bag.bribe;
            }
            if errs("whole-bag-seized") || errs("whole-bag-seized/fined") {
                delivered.clear();
            }
        }
        if errs("no-debt") {
            owed = owed.clamp(-self.players[sheriff].coins, self.players[merchant].coins);
        }
        if errs("no-debt/merchants") {
            owed = owed.min(self.players[merchant].coins.max(0));
        }
        self.players[merchant].coins -= owed;
        self.players[sheriff].coins += owed;
        if errs("no-debt/floor") {
            self.players.iter_mut().for_each(|player| player.coins = player.coins.max(0));
        }
        self.players[merchant].stall.extend(delivered);
    }
}
