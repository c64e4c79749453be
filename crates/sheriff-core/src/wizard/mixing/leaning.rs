//! Leaves the safe move for the one that the stranger's habits call for, as far as the lead can pay.
//!
//! The price of a move is what it loses against the safe one if the stranger has foreseen it.

use alloc::vec::Vec;
use core::iter;

use super::contest::Contest;
use super::plans::{Lies, Plan};
use super::rates::{Choice, Claim, Rates, WHOLE};
use super::settling::{TwoSheriffs, best_of};
use super::stakes::{Payoffs, WIN};
use crate::table::Table;
use crate::wizard::belief::{Belief, Judging, Packing};
use crate::wizard::holding::in_order;
use crate::wizard::odds::{ALWAYS, bribes};
use crate::{Bag, Cards, Coins, Offer, View};

/// One part in this many of the wizard's chance above its share may be staked on a move.
const STAKED_ONE_IN: i32 = 4;
/// That stake is multiplied this many times by the chance that the stranger has a habit.
const TRUST_POWER: u32 = 4;
/// What may be staked with no lead at a larger table, where no way of playing is safe.
const STAKE_AT_LARGER_TABLE: i32 = WIN / 4;
/// How many hands tell what a script's offer hides.
const HANDS_TRIED: usize = 200;
/// It is worth more than any bag can hold, so a larger bribe counts as this large.
const LARGEST_BRIBE: Coins = Coins::new(500);
const CAREFUL_BRIBES_ONE_IN: i64 = 32;

/// What may be lost on one move. `trust` is the chance that the stranger has a habit, out of [`ALWAYS`].
fn allowance<const KINDS: usize>(table: &Table, chances: [i32; KINDS], trust: i32) -> i32 {
    let lead = chances.iter().sum::<i32>() / KINDS as i32 - WIN / table.players as i32;
    let without_lead = if table.players > 2 { STAKE_AT_LARGER_TABLE } else { 0 };
    // A careful rival can look fairly simple at no cost, so only strong evidence unlocks the lead.
    let from_lead =
        (0..TRUST_POWER).fold(lead.max(0) / STAKED_ONE_IN, |stake, _| stake * trust / ALWAYS);
    without_lead * trust / ALWAYS + from_lead
}

/// The wizard's bag.
pub(super) fn bag<const KINDS: usize>(
    view: &View<'_>,
    contest: &mut Contest<KINDS>,
    sheriffs: &TwoSheriffs<KINDS>,
    belief: &Belief,
) -> Bag {
    let (table, me, stakes) = (view.table(), view.seat(), &mut contest.stakes);
    let mut plans = Vec::new();
    contest.planner.each_plan(view.hand.tally(), Lies::AlsoSmall, |plan| plans.push(plan));
    let assured =
        plans.iter().filter(|plan| plan.bag.is_honest()).map(|plan| plan.gain_if_passed).max();
    let chances = stakes.chances(assured.unwrap_or(0), Coins::ZERO);
    let trust = belief.chance(|habits| habits.judging != Judging::Careful);

    let mut priced = |plan: Plan, bribe: Coins| {
        let (wins, points) = (stakes.in_wins(plan, bribe), stakes.in_points::<1>(plan, bribe));
        let at_worst = wins.worst() + KINDS as i32 * points.worst();
        let against_careful = if bribe == Coins::ZERO {
            sheriffs.value(&Choice::new(plan.claim(), wins), &Choice::new(plan.claim(), points))
                / WHOLE
        } else {
            at_worst
        };
        let Payoffs { if_opened, if_passed } = stakes.in_all(plan, bribe);
        let (if_opened, if_passed) = (if_opened.iter().sum(), if_passed.iter().sum());
        Priced { bag: plan.bag.with_bribe(bribe), if_opened, if_passed, against_careful, at_worst }
    };
    let bags: Vec<Priced> = bribes(table, me)
        .flat_map(|bribe| plans.iter().map(move |&plan| (plan, bribe)))
        .map(|(plan, bribe)| priced(plan, bribe))
        .collect();
    let safe = *best_of(&bags[..plans.len()], |bag| bag.against_careful);
    let floor = safe.against_careful - KINDS as i32 * allowance(table, chances, trust);
    let affordable: Vec<Priced> =
        iter::once(safe).chain(bags.into_iter().filter(|bag| bag.at_worst >= floor)).collect();

    let judges: Vec<_> = Judging::all()
        .map(|judging| (judging, belief.chance(|habits| habits.judging == judging)))
        .collect();
    let expected = |priced: &Priced| {
        let against =
            |judging: Judging| match judging.chance_of_opening(table, priced.bag.offered_by(me)) {
                Some(chance) => {
                    (chance * priced.if_opened + (ALWAYS - chance) * priced.if_passed) / ALWAYS
                }
                None => priced.against_careful,
            };
        judges.iter().map(|&(judging, chance)| chance * against(judging)).sum()
    };
    best_of(&affordable, expected).bag
}

/// A bag's values, each summed over the kinds of the sheriff's hand.
#[derive(Clone, Copy)]
struct Priced {
    bag: Bag,
    if_opened: i32,
    if_passed: i32,
    against_careful: i32,
    at_worst: i32,
}

/// The chance with which the wizard opens a bag, out of [`WHOLE`].
pub(super) fn rate<const KINDS: usize>(
    table: &Table,
    offer: Offer,
    contest: &mut Contest<KINDS>,
    rates: &Rates<KINDS>,
    belief: &Belief,
) -> i32 {
    let kind = contest.own_kind;
    let safe = rates.of(Claim::new(offer.declared(), offer.count()))[kind];
    let plan_for = |cards: Cards| contest.planner.plan(offer.holding(cards), cards.tally());
    let honest = plan_for(Cards::repeat(offer.declared(), offer.count()));
    let richest = plan_for(contest.planner.richest_load(offer.count()));

    let chance = contest.stakes.chances(honest.gain_if_opened, honest.bag.fine())[kind];
    let trust = belief.chance(|habits| habits.packing != Packing::Careful);
    let allowance = allowance(table, [chance], trust);

    // Opening more often is punished by an honest bag, and opening less often by the richest lie.
    let gain = gain_by_opening(table, offer, contest, belief, [honest, richest]);
    let (wanted, punishment) = match gain.signum() {
        1 => (WHOLE, honest),
        -1 => (0, richest),
        _ => return safe,
    };
    // A bribe that the safe rate ignores pays for some of the change. Each aim is checked alone,
    // or a stranger could buy a better chance of a win with points that it does not need.
    let by_aim = |bribe: Coins| {
        let stakes = &mut contest.stakes;
        [
            stakes.in_wins(punishment, bribe),
            stakes.in_points(punishment, bribe),
            stakes.in_all(punishment, bribe),
        ]
    };
    let [unbribed, bribed] = [Coins::ZERO, offer.bribe().min(LARGEST_BRIBE)].map(by_aim);
    let changes = unbribed.iter().zip(&bribed).map(|(unbribed, bribed)| {
        let (if_safe, if_wanted) = (mixed(bribed, kind, safe), mixed(bribed, kind, wanted));
        let bearable = if_safe.max(mixed(unbribed, kind, safe) + allowance);
        if if_wanted <= bearable {
            wanted - safe
        } else {
            (wanted - safe) * (bearable - if_safe) / (if_wanted - if_safe)
        }
    });
    safe + changes.min_by_key(|change| change.abs()).unwrap_or(0)
}

/// Above zero if opening pays against the habits that could have made this offer.
fn gain_by_opening<const KINDS: usize>(
    table: &Table,
    offer: Offer,
    contest: &mut Contest<KINDS>,
    belief: &Belief,
    [honest, richest]: [Plan; 2],
) -> i64 {
    let Contest { planner, stakes, hands, own_kind } = contest;
    let mut gain = |plan: Plan| {
        let payoffs = stakes.in_all(plan, offer.bribe().min(LARGEST_BRIBE));
        i64::from(payoffs.if_passed[*own_kind] - payoffs.if_opened[*own_kind])
    };
    // Without a script, every size is taken to be as likely, and half the bags to be the richest lie.
    let from_liar =
        (gain(honest) + gain(richest)) / 2 * HANDS_TRIED as i64 / table.edition.bag_limit() as i64;
    let mut total = 0;
    for packing in Packing::all() {
        let weight = i64::from(belief.chance(|habits| habits.packing == packing));
        let in_all_hands = match packing {
            Packing::Script(_) if weight == 0 => 0,
            Packing::Script(script) => {
                let hands = hands
                    .iter()
                    .take(HANDS_TRIED)
                    .map(|&hand| in_order(hand, table.edition.goods().iter()));
                let sent = hands.map(|hand| script.pack(table, offer.merchant(), hand));
                let alike = sent.filter(|bag| {
                    (bag.cards().len(), bag.bribe()) == (offer.count(), offer.bribe())
                });
                let plan = |bag: Bag| {
                    if bag.is_honest() { honest } else { planner.plan(bag, bag.cards().tally()) }
                };
                alike.map(plan).map(&mut gain).sum()
            }
            Packing::MostlyLies => from_liar,
            // At the safe rates a careful merchant leaves nothing to gain, and it hardly bribes.
            Packing::Careful if offer.bribe() == Coins::ZERO => 0,
            Packing::Careful => from_liar / CAREFUL_BRIBES_ONE_IN,
        };
        total += weight.max(1) * in_all_hands;
    }
    total
}

/// The merchant's value if the bag is opened at this rate.
fn mixed<const KINDS: usize>(payoffs: &Payoffs<KINDS>, kind: usize, rate: i32) -> i32 {
    (rate * payoffs.if_opened[kind] + (WHOLE - rate) * payoffs.if_passed[kind]) / WHOLE
}
