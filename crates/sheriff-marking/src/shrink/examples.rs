//! Games that are nearly all apples, and that between them reach every branch of the rules.
//!
//! Some mistakes need an exact number of coins. Changing any one card of a large game then hides the
//! mistake, so it cannot be shrunk step by step. But a small game in the same situation shows it too.

use std::collections::{BTreeMap, BTreeSet};

use sheriff_core::{Coins, Good, Rng, Seed, Strategy};

use super::bounds::{Bounds, TableSize};
use super::plan::{Filling, Plan, card_count, size};
use crate::Situation;
use crate::suite::pick;

/// The most cards other than apples that a person should have to follow.
pub(super) const FEW_CARDS: usize = 12;
/// How long to search, in bags played.
const EFFORT: usize = 400_000;
const EXAMPLES_OF_EACH: usize = 8;
/// Below this the scripts begin to count their coins.
const POOR: Coins = Coins::new(24);

#[derive(Debug)]
pub(super) struct Example {
    pub(super) plan: Plan,
    pub(super) situations: BTreeSet<Situation>,
    size: usize,
}

/// Something to have examples of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Goal {
    Reach(Situation),
    /// A step on the way to the situations at the edge of ruin.
    Impoverish(&'static str, Coins),
}

/// The smallest first.
pub(super) fn search(bounds: &Bounds) -> Vec<Example> {
    let (mut rng, mut effort) = (Rng::new(Seed::new(0)), 0);
    let mut found: Vec<Example> = Vec::new();
    let mut examples_of: BTreeMap<Goal, Vec<usize>> = BTreeMap::new();
    while effort < EFFORT {
        let mut plan = match rng.below(4) {
            1.. if !found.is_empty() => {
                let examples = pick(&mut rng, examples_of.values());
                found[pick(&mut rng, examples.iter().copied())].plan.clone()
            }
            _ => random_table(bounds, &mut rng),
        };
        (0..=rng.below(3)).for_each(|_| change(&mut plan, bounds, &mut rng));
        effort += 1;
        let Some(game) =
            bounds.deal(&plan, Filling::Apples).filter(|game| card_count(game) <= FEW_CARDS)
        else {
            continue;
        };
        effort += game.bags();

        let played = game.playthrough();
        let situations = Situation::all_in(&game, &played);
        let poor = played.bags.iter().filter(|bag| bag.merchant_coins < POOR);
        let poor = poor.map(|bag| Goal::Impoverish(game.name(bag.merchant), bag.merchant_coins));
        let mut goals: BTreeSet<Goal> =
            poor.chain(situations.iter().copied().map(Goal::Reach)).collect();
        goals.retain(|goal| {
            examples_of.get(goal).is_none_or(|known| known.len() < EXAMPLES_OF_EACH)
        });
        if !goals.is_empty() && bounds.is_fair(&game) {
            goals
                .into_iter()
                .for_each(|goal| examples_of.entry(goal).or_default().push(found.len()));
            found.push(Example { plan: Plan::of(&game), size: size(&game), situations });
        }
    }
    found.sort_by_key(|example| example.size);
    found
}

fn random_table(bounds: &Bounds, rng: &mut Rng) -> Plan {
    // The lower of two draws, since small tables are easier to follow.
    let place = pick(rng, 0..bounds.tables.len()).min(pick(rng, 0..bounds.tables.len()));
    let TableSize { players, rounds, .. } = bounds.tables[place];
    let scripts: Vec<Strategy> =
        (0..players).map(|_| pick(rng, bounds.scripts.iter().copied())).collect();
    let apples = Plan::of_apples(bounds.edition, scripts, rounds);
    bounds.deal(&apples, Filling::Apples).map_or(apples, |game| Plan::of(&game))
}

fn change(plan: &mut Plan, bounds: &Bounds, rng: &mut Rng) {
    let (edition, seat) = (plan.edition, pick(rng, 0..plan.players()));
    let hand = edition.hand_size();
    let start = hand * pick(rng, 0..plan.draws[seat].len().div_ceil(hand).max(1));
    let goods = if rng.below(2) == 0 { edition.contraband() } else { edition.legal_goods() };
    let (good, cards) = (pick(rng, goods.iter().copied()), Vec::from_iter(plan.cards()));
    match (rng.below(8), rng.choose(&cards)) {
        (0, _) => plan.strategies[seat] = pick(rng, bounds.scripts.iter().copied()),
        (1, Some(&(place, _))) => plan.set(place, Good::Apple),
        (2, Some(&(place, _))) => plan.set(place, good),
        (3, Some(&(_, old))) => *plan = plan.replacing(|card| card == old, good),
        (4 | 5, _) => {
            let (first, count) = (pick(rng, 0..hand), pick(rng, 1..=hand));
            (first..first + count).for_each(|nth| plan.set((seat, start + nth % hand), good));
        }
        _ => plan.set((seat, start + pick(rng, 0..hand)), good),
    }
}
