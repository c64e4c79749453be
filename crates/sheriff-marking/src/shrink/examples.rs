//! Games that are nearly all apples, and that between them reach every branch of the rules.
//!
//! Some mistakes need an exact number of coins. Changing any one card of a large game then hides the
//! mistake, so it cannot be shrunk step by step. But a small game in the same situation shows it too.

use std::collections::{BTreeMap, BTreeSet};

use sheriff_core::{Coins, Good, Rng, Seed, Strategy};

use super::bounds::{Bounds, TableSize};
use super::plan::{Filling, Place, Plan, card_count, size};
use super::reduce::Check;
use crate::simulator::Playthrough;
use crate::suite::pick;
use crate::{ScriptedGame, Situation};

/// The most cards other than apples that a person should have to follow.
pub(super) const FEW_CARDS: usize = 12;
/// How long to search, in bags played.
const EFFORT: usize = 1_200_000;
const EXAMPLES_OF_EACH: usize = 8;
/// How many changed examples to try on the simulator, for a mistake that no example shows.
const VARIATIONS: usize = 30_000;
/// Below this the scripts begin to count their coins.
const POOR: Coins = Coins::new(24);

#[derive(Debug)]
pub(super) struct Example {
    pub(super) plan: Plan,
    pub(super) situations: BTreeSet<Situation>,
    cards: usize,
    size: usize,
    /// Where each hand begins that is played while its merchant or the sheriff is poor.
    poor_hands: Vec<Place>,
}

/// Something to have examples of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Goal {
    Reach(Situation),
    /// A step on the way to the situations at the edge of ruin.
    Impoverish {
        script: &'static str,
        coins: Coins,
        has_far_seats: bool,
    },
}

/// The smallest first.
pub(super) fn search(bounds: &Bounds) -> Vec<Example> {
    let (mut rng, mut effort) = (Rng::new(Seed::new(0)), 0);
    let mut found: Vec<Example> = Vec::new();
    // Places in `found`, the smallest game first.
    let mut examples_of: BTreeMap<Goal, Vec<usize>> = BTreeMap::new();
    while effort < EFFORT {
        let mut plan = match rng.below(4) {
            1.. if !found.is_empty() => {
                // Poverty is the hardest to arrange with few cards, so it gets half of the tries.
                let poor =
                    examples_of.iter().filter(|(goal, _)| matches!(goal, Goal::Impoverish { .. }));
                let poor = Vec::from_iter(poor.map(|(_, examples)| examples));
                let examples = match rng.choose(&poor) {
                    Some(examples) if rng.below(2) == 0 => examples,
                    _ => pick(&mut rng, examples_of.values()),
                };
                found[pick(&mut rng, examples.iter().copied())].varied(bounds, &mut rng)
            }
            _ => random_table(bounds, &mut rng),
        };
        (0..rng.below(3).min(rng.below(3))).for_each(|_| change(&mut plan, None, bounds, &mut rng));
        effort += 1;
        let Some(game) = small_game(&plan, bounds) else { continue };
        effort += game.bags();

        let played = game.playthrough();
        let situations = Situation::all_in(&game, &played);
        let purses = played
            .bags
            .iter()
            .flat_map(|bag| [(bag.merchant, bag.merchant_coins), (bag.sheriff, bag.sheriff_coins)]);
        let has_far_seats = game.strategies.len() > 3;
        let poor = purses.filter(|&(_, coins)| coins < POOR).map(|(seat, coins)| {
            Goal::Impoverish { script: game.name(seat), coins, has_far_seats }
        });
        let mut goals: BTreeSet<Goal> =
            poor.chain(situations.iter().copied().map(Goal::Reach)).collect();
        let cards = card_count(&game);
        goals.retain(|goal| {
            let largest = examples_of.get(goal).and_then(|known| known.get(EXAMPLES_OF_EACH - 1));
            largest.is_none_or(|&largest| cards < found[largest].cards)
        });
        if goals.is_empty() || !bounds.is_fair(&game) {
            continue;
        }
        let poor_hands = poor_hands(&game, &played);
        found.push(Example {
            plan: Plan::of(&game),
            situations,
            cards,
            size: size(&game),
            poor_hands,
        });
        for goal in goals {
            let examples = examples_of.entry(goal).or_default();
            examples.push(found.len() - 1);
            examples.sort_by_key(|&example| found[example].cards);
            examples.truncate(EXAMPLES_OF_EACH);
        }
    }
    let kept: BTreeSet<usize> = examples_of.into_values().flatten().collect();
    let kept = found.into_iter().enumerate().filter(|(place, _)| kept.contains(place));
    let mut examples = Vec::from_iter(kept.map(|(_, example)| example));
    examples.sort_by_key(|example| example.size);
    examples
}

/// The first example that has some property, or else a small change to one that has it.
pub(super) fn find(examples: &[Example], bounds: &Bounds, has_it: &mut Check<'_>) -> Option<Plan> {
    let mut rng = Rng::new(Seed::new(0));
    let varied =
        (0..VARIATIONS).filter_map(|_| Some(rng.choose(examples)?.varied(bounds, &mut rng)));
    let mut plans = examples.iter().map(|example| example.plan.clone()).chain(varied);
    plans.find(|plan| plan.cards().count() <= FEW_CARDS && has_it(plan))
}

impl Example {
    fn varied(&self, bounds: &Bounds, rng: &mut Rng) -> Plan {
        let mut plan = self.plan.clone();
        let hand = rng.choose(&self.poor_hands).copied().filter(|_| rng.below(2) == 0);
        change(&mut plan, hand, bounds, rng);
        plan
    }
}

fn small_game(plan: &Plan, bounds: &Bounds) -> Option<ScriptedGame> {
    bounds.deal(plan, Filling::Apples).filter(|game| card_count(game) <= FEW_CARDS)
}

fn poor_hands(game: &ScriptedGame, played: &Playthrough) -> Vec<Place> {
    let (edition, mut hands) = (game.edition, Vec::new());
    let mut used = vec![0; game.strategies.len()];
    for bag in &played.bags {
        let seat = bag.merchant.index();
        if bag.merchant_coins.min(bag.sheriff_coins) < POOR {
            hands.push((seat, used[seat]));
        }
        used[seat] +=
            if edition.keeps_cards() { bag.bag.cards().len() } else { edition.hand_size() };
    }
    hands
}

fn random_table(bounds: &Bounds, rng: &mut Rng) -> Plan {
    // The shorter of two draws. A long game is hard to follow, and a large table ruins a player at once.
    let tables = [(); 2].map(|()| pick(rng, bounds.tables.iter().copied()));
    let TableSize { players, rounds, .. } =
        std::cmp::min_by_key(tables[0], tables[1], |it| it.rounds);
    let scripts: Vec<Strategy> =
        (0..players).map(|_| pick(rng, bounds.scripts.iter().copied())).collect();
    let apples = Plan::of_apples(bounds.edition, scripts, rounds);
    bounds.deal(&apples, Filling::Apples).map_or(apples, |game| Plan::of(&game))
}

/// Changes a script or some cards, mostly those of one hand: the one that begins at `start`, or any.
fn change(plan: &mut Plan, start: Option<Place>, bounds: &Bounds, rng: &mut Rng) {
    let (edition, hand) = (plan.edition, plan.edition.hand_size());
    let (seat, start) = start.unwrap_or_else(|| {
        let seat = pick(rng, 0..plan.players());
        (seat, hand * pick(rng, 0..plan.draws[seat].len().div_ceil(hand).max(1)))
    });
    let goods = if rng.below(2) == 0 { edition.contraband() } else { edition.legal_goods() };
    let (good, cards) = (pick(rng, goods.iter().copied()), Vec::from_iter(plan.cards()));
    match (rng.below(9), rng.choose(&cards)) {
        (0, _) => plan.strategies[seat] = pick(rng, bounds.scripts.iter().copied()),
        (1, Some(&(place, _))) => plan.set(place, Good::Apple),
        (2, Some(&(place, _))) => plan.set(place, good),
        (3, Some(&(_, old))) => *plan = plan.replacing(|card| card == old, good),
        (4 | 5, _) => {
            let (first, count) = (pick(rng, 0..hand), pick(rng, 1..=hand));
            (first..first + count).for_each(|nth| plan.set((seat, start + nth % hand), good));
        }
        (6, _) => (start..start + hand)
            .for_each(|nth| plan.set((seat, nth), pick(rng, goods.iter().copied()))),
        _ => plan.set((seat, start + pick(rng, 0..hand)), good),
    }
}
