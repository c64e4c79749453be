//! The wizard as merchant.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::endings::Endings;
use super::future::{Knowledge, later_sheriffs};
use super::odds::{Odds, bribes};
use super::outlook::Outlook;
use crate::{Bag, Cards, Good, Rng, Stall, View};

/// Successive halving: how many bags stay in the running, and how many more draws each then faces.
const HEATS: [(usize, usize); 4] = [(usize::MAX, 24), (14, 100), (6, 500), (3, 1800)];

/// With no cards to keep, every legal bag is priced exactly against the imagined endings.
/// Otherwise each is tried against many draws, followed by the best next bag for that draw.
pub(crate) fn pack(view: &View<'_>) -> Bag {
    let mut rng = super::rng_for(view);
    let knowledge = Knowledge::gather(view, &mut rng);
    let next_sheriff = later_sheriffs(view.table())
        .map(|table| table.sheriff)
        .find(|&sheriff| sheriff != view.seat());
    let next_odds = next_sheriff
        .filter(|_| view.edition().keeps_cards())
        .map(|sheriff| &knowledge.odds[sheriff.index()]);
    let odds = &knowledge.odds[view.sheriff().index()];

    let forecast = Forecast::new(view, &knowledge, next_odds.is_some(), &mut rng);
    let mut bags = candidates(view, &forecast.overall, odds);
    let Some(next_odds) = next_odds else { return bags[0].0 };

    bags.iter_mut().for_each(|(_, total)| *total = 0);
    for (survivors, draws) in HEATS {
        bags.truncate(survivors);
        for _ in 0..draws {
            let outlook = forecast.draw(&mut rng);
            let drawn: Cards =
                (0..view.edition().bag_limit()).map(|_| knowledge.unseen.draw(&mut rng)).collect();
            for (bag, total) in &mut bags {
                let mut hand = view.hand.without(bag.cards());
                hand.extend(drawn.iter().take(bag.cards().len()));
                let value = outlook.expect(*bag, &Stall::default(), odds, |gained| {
                    outlook.good_bag(hand, gained, next_odds).1
                });
                *total += i64::from(value);
            }
        }
        bags.sort_by_key(|&(_, total)| Reverse(total));
    }
    bags[0].0
}

/// Each choice of cards with its best declaration and bribe, best first if the next turn is ignored.
fn candidates(view: &View<'_>, outlook: &Outlook, odds: &Odds) -> Vec<(Bag, i64)> {
    let edition = view.edition();
    let mut choices = alloc::vec![Cards::EMPTY];
    for &good in edition.goods() {
        for known in 0..choices.len() {
            let start = choices[known];
            choices.extend(
                (1..=view.hand.count(good))
                    .map(|count| start.followed_by(Cards::repeat(good, count))),
            );
        }
    }
    let best_bag = |cards: Cards| {
        let declarations = edition
            .legal_goods()
            .iter()
            .filter(|&&good| cards.count(good) > 0 || good == Good::Apple);
        let bags = declarations.flat_map(|&good| {
            bribes(view.table(), view.seat())
                .map(move |bribe| Bag::new(cards, good).with_bribe(bribe))
        });
        let valued = bags.map(|bag| {
            (
                bag,
                i64::from(
                    outlook.expect(bag, &Stall::default(), odds, |gained| outlook.value(gained)),
                ),
            )
        });
        valued.min_by_key(|&(_, value)| Reverse(value))
    };
    let mut bags: Vec<_> = choices
        .into_iter()
        .filter(|cards| edition.bag_sizes().contains(&cards.len()))
        .filter_map(best_bag)
        .collect();
    bags.sort_by_key(|&(_, value)| Reverse(value));
    bags
}

/// The outlook now, and as it may be at the wizard's next bag.
struct Forecast {
    overall: Outlook,
    informed: Vec<Outlook>,
    /// For each imagined game, its place in `informed`.
    cases: Vec<usize>,
}

impl Forecast {
    fn new(
        view: &View<'_>,
        knowledge: &Knowledge<'_>,
        plans_next_bag: bool,
        rng: &mut Rng,
    ) -> Self {
        let (table, me) = (view.table(), view.seat());
        let mut overall = Endings::default();
        let mut informed: Vec<Endings> = Vec::new();
        let mut places = BTreeMap::new();
        let mut cases = Vec::new();
        for _ in 0..knowledge.futures() {
            let mut future = knowledge.imagine(rng);
            let seen = knowledge.play_out(&mut future, plans_next_bag, rng);

            // With more rivals no two games look alike, and an outlook from one game would be hindsight.
            if let Some(stalls) = seen.filter(|_| table.players == 2) {
                let place = *places
                    .entry(stalls[1 - me.index()].holdings(table.edition))
                    .or_insert(informed.len());
                informed.resize_with(places.len(), Endings::default);
                informed[place].add(&future.table, me);
                cases.push(place);
            } else {
                overall.add(&future.table, me);
            }
        }
        informed.iter().for_each(|endings| overall.merge(endings));
        let informed = informed.iter().map(|endings| Outlook::new(table, endings)).collect();
        Self { overall: Outlook::new(table, &overall), informed, cases }
    }

    fn draw(&self, rng: &mut Rng) -> &Outlook {
        rng.choose(&self.cases).map_or(&self.overall, |&place| &self.informed[place])
    }
}
