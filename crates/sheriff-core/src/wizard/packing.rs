//! The wizard as merchant, before a sheriff whose script it knows.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::forecast::Forecast;
use super::knowledge::Knowledge;
use super::odds::{Odds, bribes};
use super::outlook::{Outlook, PricedBag};
use crate::order::later_sheriffs;
use crate::{Bag, Cards, Good, Rng, Stall, View};

/// Successive halving: the fewer bags are left, the more draws each is tried against.
const TRIALS: [Trial; 4] = [
    Trial { best_bags: usize::MAX, draws: 24 },
    Trial { best_bags: 14, draws: 100 },
    Trial { best_bags: 6, draws: 500 },
    Trial { best_bags: 3, draws: 1800 },
];

struct Trial {
    best_bags: usize,
    draws: usize,
}

struct Candidate {
    bag: Bag,
    /// Its values in all the draws so far.
    total: i64,
}

/// With no cards to keep, every legal bag is priced exactly against the imagined endings.
/// Otherwise each is tried against many draws, followed by the best next bag for that draw.
pub(super) fn pack(knowledge: &Knowledge<'_>, rng: &mut Rng) -> Bag {
    let view = &knowledge.view;
    let odds = &knowledge.odds[view.sheriff().index()];
    let next_odds = odds_for_kept_cards(knowledge);

    let forecast = Forecast::new(knowledge, next_odds.is_some(), rng);
    let bags = priced_bags(view, &forecast.overall, odds);
    let Some(next_odds) = next_odds else { return bags[0].bag };

    let mut candidates: Vec<Candidate> =
        bags.iter().map(|priced| Candidate { bag: priced.bag, total: 0 }).collect();
    for Trial { best_bags, draws } in TRIALS {
        candidates.truncate(best_bags);
        for _ in 0..draws {
            let outlook = forecast.draw(rng);
            let drawn = draw_for_largest_bag(knowledge, rng);
            for Candidate { bag, total } in &mut candidates {
                let mut next_hand = view.hand.without(bag.cards());
                next_hand.extend(drawn.iter().take(bag.cards().len()));
                let with_next_bag =
                    |gained: &Stall| outlook.best_simple_bag(next_hand, gained, next_odds).value;
                let value = outlook.expected_value(*bag, &Stall::default(), odds, with_next_bag);
                *total += i64::from(value);
            }
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.total));
    }
    candidates[0].bag
}

/// The odds that the wizard's next bag faces, if there is one and cards can be kept for it.
fn odds_for_kept_cards<'a>(knowledge: &'a Knowledge<'_>) -> Option<&'a Odds> {
    let view = &knowledge.view;
    if !view.edition().keeps_cards() {
        return None;
    }
    let sheriff = later_sheriffs(view.table()).find(|&sheriff| sheriff != view.seat())?;
    Some(&knowledge.odds[sheriff.index()])
}

fn draw_for_largest_bag(knowledge: &Knowledge<'_>, rng: &mut Rng) -> Cards {
    (0..knowledge.view.edition().bag_limit()).map(|_| knowledge.unseen.draw(rng)).collect()
}

/// Each choice of cards with its best declaration and bribe, best first if the next turn is ignored.
fn priced_bags(view: &View<'_>, outlook: &Outlook, odds: &Odds) -> Vec<PricedBag> {
    let mut bags: Vec<PricedBag> = parts_of_hand(view)
        .into_iter()
        .filter(|cards| view.edition().bag_sizes().contains(&cards.len()))
        .filter_map(|cards| best_offer(view, cards, outlook, odds))
        .collect();
    bags.sort_by_key(|priced| Reverse(priced.value));
    bags
}

/// Every different choice of cards from the hand, of any size.
fn parts_of_hand(view: &View<'_>) -> Vec<Cards> {
    let mut parts = alloc::vec![Cards::EMPTY];
    for &good in view.edition().goods() {
        for index in 0..parts.len() {
            let without_good = parts[index];
            for count in 1..=view.hand.count(good) {
                parts.push(without_good.followed_by(Cards::repeat(good, count)));
            }
        }
    }
    parts
}

/// The best declaration and bribe for these cards, and the first of equals.
fn best_offer(view: &View<'_>, cards: Cards, outlook: &Outlook, odds: &Odds) -> Option<PricedBag> {
    let mut best: Option<PricedBag> = None;
    for &declared in view.edition().legal_goods() {
        // Goods that are not in the bag are all equally false, so apple stands for them.
        if cards.count(declared) == 0 && declared != Good::Apple {
            continue;
        }
        for bribe in bribes(view.table(), view.seat()) {
            let bag = Bag::new(cards, declared).with_bribe(bribe);
            let priced = outlook.price(bag, &Stall::default(), odds);
            if best.is_none_or(|best| priced.value > best.value) {
                best = Some(priced);
            }
        }
    }
    best
}
