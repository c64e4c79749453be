//! One bag as a small game between the wizard and a stranger: the hands, the prices and the stakes.

use alloc::vec::Vec;
use core::array;

use super::hands::PossibleHands;
use super::keeping::Keeping;
use super::plans::Planner;
use super::races;
use super::stakes::{Leads, Role, Stakes};
use crate::order::later_sheriffs;
use crate::score::totals;
use crate::table::Table;
use crate::tally::Tally;
use crate::wizard::careful::best_set;
use crate::wizard::endings::Endings;
use crate::wizard::future::Future;
use crate::wizard::knowledge::Knowledge;
use crate::wizard::outlook::Outlook;
use crate::{Rng, Seat};

/// The search budget of one decision: the merchant's hands, and the bags of the imagined games.
const HANDS: usize = 900;
const BAGS_IMAGINED: usize = 2000;
const FEWEST_FUTURES: usize = 48;
const MOST_FUTURES: usize = 512;
/// A longer game of two shares the budget of this many decisions among all of its own.
const DECISIONS_IN_FULL: usize = 4;

fn within_budget(amount: usize, table: &Table) -> usize {
    let decisions = 1 + later_sheriffs(&table.at_start()).count();
    if table.players == 2 {
        amount * DECISIONS_IN_FULL / decisions.max(DECISIONS_IN_FULL)
    } else {
        amount
    }
}

pub(super) struct Contest<const KINDS: usize> {
    pub(super) planner: Planner,
    pub(super) stakes: Stakes<KINDS>,
    /// What the merchant may hold. If that is the wizard, the first is what it does hold.
    pub(super) hands: Vec<Tally>,
    /// The kind of the wizard's hand, if it is sheriff.
    pub(super) own_kind: usize,
}

impl<const KINDS: usize> Contest<KINDS> {
    pub(super) fn new(knowledge: &Knowledge<'_>, merchant: Seat, rng: &mut Rng) -> Self {
        let (view, table) = (&knowledge.view, knowledge.view.table());
        let role = if merchant == view.seat() { Role::Merchant } else { Role::Sheriff };
        let possible = PossibleHands::of(knowledge, merchant, rng);
        let mut hands: Vec<Tally> =
            (0..within_budget(HANDS, table)).map(|_| possible.draw(rng)).collect();

        let Imagined { endings, by_strength, own_kind } = Imagined::new(knowledge, merchant, rng);
        let outlook = if table.players == 2 {
            races::outlook(table, merchant, &hands)
        } else {
            Outlook::new(table, &endings).per_rival()
        };
        let packs_again = later_sheriffs(table).any(|sheriff| sheriff != merchant);
        let keeping = if table.edition.keeps_cards() && packs_again {
            Keeping::new(&outlook, &knowledge.unseen)
        } else {
            Keeping::nothing(table.edition)
        };
        // As one of the sample, the real hand lies just as often as the rates were fitted to.
        if role == Role::Merchant {
            hands[0] = view.hand.tally();
        }
        let stakes = Stakes::new(table, role, by_strength);
        Self { planner: Planner::new(outlook, keeping), stakes, hands, own_kind }
    }
}

/// Games played out without the present bag.
struct Imagined<const KINDS: usize> {
    /// The merchant's titles. They are left out at a table of two.
    endings: Endings,
    /// In groups of equal size, from the sheriff's weakest hands to its strongest.
    by_strength: [Leads; KINDS],
    own_kind: usize,
}

impl<const KINDS: usize> Imagined<KINDS> {
    fn new(knowledge: &Knowledge<'_>, merchant: Seat, rng: &mut Rng) -> Self {
        let (view, table) = (&knowledge.view, knowledge.view.table());
        let stranger = if merchant == view.seat() { table.sheriff } else { merchant };
        let bags = (1 + later_sheriffs(table).count()) * (table.players - 1);
        let count = match bags {
            // Nothing is left to chance.
            1 => KINDS,
            _ => (within_budget(BAGS_IMAGINED * (table.players - 1), table) / bags)
                .clamp(FEWEST_FUTURES, MOST_FUTURES),
        };
        let sheriffs_hands = (KINDS > 1).then(|| PossibleHands::of(knowledge, table.sheriff, rng));
        // The random number orders hands of equal strength.
        let strength = |hand: Tally, rng: &mut Rng| {
            (best_set(table, table.sheriff, hand).map(|set| set.gain), rng.next_u32())
        };

        let (mut endings, mut games) = (Endings::default(), Vec::with_capacity(count));
        for _ in 0..count {
            let mut future = Future::imagine(knowledge, rng);
            future.forget(merchant);
            let hand = sheriffs_hands.as_ref().map(|hands| hands.draw(rng));
            if let Some(hand) = hand {
                future.give(table.sheriff, hand);
            }
            future.play_to_end(rng);
            if table.players > 2 {
                endings.add(&future.table, merchant);
            }
            games.push((hand.map(|hand| strength(hand, rng)), totals(&future.table)));
        }
        games.sort_by_key(|&(strength, _)| strength);
        let own = Some(strength(view.hand.tally(), rng));
        let weaker = games.partition_point(|&(strength, _)| strength < own);
        let by_strength = array::from_fn(|kind| {
            let group = &games[kind * count / KINDS..(kind + 1) * count / KINDS];
            let mut leads = Leads::default();
            for (_, scores) in group {
                leads.add(&scores[..table.players], view.seat(), stranger);
            }
            leads
        });
        Self { endings, by_strength, own_kind: weaker * KINDS / (count + 1) }
    }
}
