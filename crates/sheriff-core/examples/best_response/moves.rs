//! The best bag and the best verdict against the dossier.

use std::collections::HashMap;

use sheriff_core::{Bag, Bot, Cards, Coins, Edition, Good, Offer, Rng, Seed, Verdict, View};

use crate::aim::Aim;
use crate::dossier::Dossier;
use crate::prices::{Prices, paid};
use crate::situation::{BRIBES, Claim, Situation};

/// While it explores, one move in this many is random.
const EXPLORING_ONE_IN: u32 = 3;
/// How many next hands tell what the kept cards are worth.
const NEXT_HANDS: usize = 24;

pub(crate) struct Spy {
    pub(crate) dossier: Dossier,
    pub(crate) aim: Aim,
    pub(crate) explores: bool,
}

/// By the size of the bag: each claim that the spy can afford, with its chance of an inspection.
type Chances = Vec<Vec<(Claim, f64)>>;

impl Bot for Spy {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        let mut rng = rng_for(view);
        if self.explores && rng.below(EXPLORING_ONE_IN) == 0 {
            return random_bag(view, &mut rng);
        }
        let prices = Prices::new(view, view.seat(), &self.dossier, &mut rng);
        let (now, later) =
            (self.chances(view, |now| now), self.chances(view, Situation::next_time));
        let draws = draws_for_next_bag(view, &mut rng);
        let mut next_values = HashMap::new();
        let mut value_next_time = |(cards, _)| {
            *next_values
                .entry(cards)
                .or_insert_with(|| best_offer(cards, &prices, &later, |points| points).1)
        };
        let mut value_of_keeping = |kept: Cards| {
            let next_bag = |draw: &Cards| {
                let hand = kept.iter().chain(draw.iter()).take(view.hand().len()).collect();
                splits(view, hand).map(&mut value_next_time).fold(f64::MIN, f64::max)
            };
            draws.iter().map(next_bag).sum::<f64>() / NEXT_HANDS as f64
        };
        // The prices already count on a next bag from a fresh hand.
        let (utility, from_fresh_hand) = (prices.utility(self.aim), value_of_keeping(Cards::EMPTY));
        let bags = splits(view, view.hand()).map(|(cards, kept)| {
            let from_kept = value_of_keeping(kept) - from_fresh_hand;
            best_offer(cards, &prices, &now, |points| utility.of(points + from_kept))
        });
        best(bags).0
    }

    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
        let mut rng = rng_for(view);
        if self.explores && rng.below(EXPLORING_ONE_IN) == 0 {
            return if rng.below(2) == 0 { Verdict::Inspect } else { Verdict::Pass };
        }
        let prices = Prices::new(view, offer.merchant(), &self.dossier, &mut rng);
        let situation = Situation::of(view, offer.merchant(), offer.into());
        let (utility, bribe) = (prices.utility(self.aim), paid(offer.bribe().get()));
        let gain = self.dossier.mean_over_bags(situation, |false_cards| {
            let true_cards = Cards::repeat(offer.declared(), offer.count() - false_cards.len());
            let cards = true_cards.iter().chain(false_cards.iter()).collect();
            utility.of(prices.of(cards) - bribe)
                - utility.of(prices.if_opened(cards, offer.declared()))
        });
        if gain > 0.0 { Verdict::Inspect } else { Verdict::Pass }
    }
}

impl Spy {
    fn chances(&self, view: &View<'_>, when: fn(Situation) -> Situation) -> Chances {
        let mut chances = vec![Vec::new(); view.hand().len() + 1];
        for count in view.edition().bag_sizes() {
            for &declared in view.edition().legal_goods() {
                for bribe in BRIBES.into_iter().filter(|bribe| view.legal_bribes().contains(bribe))
                {
                    let claim = Claim { declared, count, bribe };
                    let situation = when(Situation::of(view, view.seat(), claim));
                    chances[count].push((claim, self.dossier.inspection_chance(situation)));
                }
            }
        }
        chances
    }
}

/// The best declaration and bribe for these cards, and the `utility` of what they add to the margin.
fn best_offer(
    cards: Cards,
    prices: &Prices,
    chances: &Chances,
    utility: impl Fn(f64) -> f64,
) -> (Bag, f64) {
    let (if_passed, utility) = (prices.of(cards), &utility);
    let by_good = chances[cards.len()].chunk_by(|(a, _), (b, _)| a.declared == b.declared);
    best(by_good.flat_map(|claims| {
        let if_opened = utility(prices.if_opened(cards, claims[0].0.declared));
        claims.iter().map(move |&(Claim { declared, bribe, .. }, chance)| {
            let value =
                chance * if_opened + (1.0 - chance) * utility(if_passed - paid(bribe.get()));
            (Bag::new(cards, declared).with_bribe(bribe), value)
        })
    }))
}

fn best(bags: impl Iterator<Item = (Bag, f64)>) -> (Bag, f64) {
    bags.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a hand can fill a bag")
}

/// Every different way to split a hand into a bag and the cards that stay.
fn splits(view: &View<'_>, hand: Cards) -> impl Iterator<Item = (Cards, Cards)> {
    let with = |mut cards: Cards, good: Good, count: usize| {
        (0..count).for_each(|_| cards.push(good));
        cards
    };
    let mut splits = vec![(Cards::EMPTY, Cards::EMPTY)];
    let counts = view.edition().goods().iter().map(|&good| (good, hand.count(good)));
    for (good, held) in counts.filter(|&(_, held)| held > 0) {
        let extended = |(bag, kept)| {
            (0..=held).map(move |packed| (with(bag, good, packed), with(kept, good, held - packed)))
        };
        splits = splits.into_iter().flat_map(extended).collect();
    }
    let sizes = view.edition().bag_sizes();
    splits.into_iter().filter(move |(bag, _)| sizes.contains(&bag.len()))
}

/// None unless cards can be kept for another bag. The rival's imagined hands serve as draws.
fn draws_for_next_bag(view: &View<'_>, rng: &mut Rng) -> Vec<Cards> {
    if view.edition() != Edition::Y2018 || view.round() + 2 > view.rounds() {
        return Vec::new();
    }
    (0..NEXT_HANDS).map(|_| view.sample(rng).view(view.sheriff()).hand()).collect()
}

fn random_bag(view: &View<'_>, rng: &mut Rng) -> Bag {
    let mut hand: Vec<Good> = view.hand().iter().collect();
    rng.shuffle(&mut hand);
    let sizes: Vec<usize> = view.edition().bag_sizes().collect();
    let cards = hand.into_iter().take(pick(&sizes, rng)).collect();
    let bribes = if rng.below(EXPLORING_ONE_IN) == 0 { &BRIBES[..] } else { &[Coins::ZERO] };
    let bribe = pick(bribes, rng).min(*view.legal_bribes().end());
    Bag::new(cards, pick(view.edition().legal_goods(), rng)).with_bribe(bribe)
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    *rng.choose(items).expect("there is a choice")
}

/// Seeded from the question alone, so that the thread count cannot change a result.
fn rng_for(view: &View<'_>) -> Rng {
    let first = Seed::new(view.turns().len() as u64);
    let seen =
        view.turns().iter().flat_map(|turn| turn.bag().cards().iter()).chain(view.hand().iter());
    Rng::new(seen.fold(first, |seed, good| seed.derive(good as u64)))
}
