//! What goods are worth at a table of two, where each later bag answers the races for the titles.
//!
//! Imagined games cannot tell that: they leave the present bag out, so nobody in them answers it.
//! Here each race is worked back from the last bag. A merchant sends a good when that gains more
//! than the best other set in its hand, with the other races taken to stay as they stand.

use alloc::vec::Vec;

use crate::order::later_sheriffs;
use crate::table::Table;
use crate::tally::Tally;
use crate::wizard::careful::expected_damages;
use crate::wizard::endings::{ALL_ZERO, LEGAL_CODES, title_lead};
use crate::wizard::odds::{ALWAYS, LARGEST_BAG};
use crate::wizard::outlook::{Outlook, PRECISION};
use crate::{Good, Seat};

/// A longer lead in a race counts as this long.
const LONGEST_LEAD: usize = 14;
/// In points. A set that gains more is counted with those that gain this much.
const LARGEST_GAIN: usize = 63;

/// How many cards of one good the present merchant and sheriff have.
#[derive(Clone, Copy)]
struct Standing {
    merchant: usize,
    sheriff: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Merchant,
    Sheriff,
}

impl Standing {
    /// One of each kind that titles can tell apart: by the lead, and by whether both have a card.
    fn all() -> impl Iterator<Item = Self> {
        (0..=1).flat_map(|fewer| {
            let ahead = (0..=LONGEST_LEAD).map(move |lead| (fewer + lead, fewer));
            let behind = (1..=LONGEST_LEAD).map(move |lead| (fewer, fewer + lead));
            ahead.chain(behind).map(|(merchant, sheriff)| Self { merchant, sheriff })
        })
    }

    fn index(self) -> usize {
        let lead = (LONGEST_LEAD + self.merchant).saturating_sub(self.sheriff);
        2 * lead.min(2 * LONGEST_LEAD) + self.merchant.min(self.sheriff).min(1)
    }

    fn adding(self, side: Side, cards: usize) -> Self {
        match side {
            Side::Merchant => Self { merchant: self.merchant + cards, ..self },
            Side::Sheriff => Self { sheriff: self.sheriff + cards, ..self },
        }
    }
}

/// The race for one good.
#[derive(Clone, Copy)]
struct RaceValues {
    good: Good,
    now: Standing,
    /// What each standing adds to the present merchant's margin, by its index.
    values: [i32; 2 * (2 * LONGEST_LEAD + 1)],
}

impl RaceValues {
    fn at_the_end(table: &Table, merchant: Seat, good: Good) -> Self {
        let held = |seat| table.stall(seat).total(good);
        let now = Standing { merchant: held(merchant), sheriff: held(table.sheriff) };
        let mut race = Self { good, now, values: [0; _] };
        for standing in Standing::all() {
            let count = |seat| if seat == merchant { standing.merchant } else { standing.sheriff };
            race.values[standing.index()] = PRECISION * title_lead(table, merchant, good, count);
        }
        race
    }

    /// What delivering cards adds to the margin of the side that does it.
    fn gain(&self, from: Standing, side: Side, cards: usize) -> i32 {
        let change = self.values[from.adding(side, cards).index()] - self.values[from.index()];
        let from_titles = if side == Side::Merchant { change } else { -change };
        from_titles + PRECISION * (self.good.profit() * cards).get()
    }

    fn gain_with_damages(&self, from: Standing, side: Side, cards: usize) -> i32 {
        let damages = 2 * PRECISION * expected_damages(self.good, cards).get() / ALWAYS;
        self.gain(from, side, cards) + damages
    }
}

/// Among the hands with so many cards of a good: what their best sets of other goods gain.
#[derive(Clone, Copy)]
struct OtherSets {
    /// By whole points gained. After [`accumulate`](Self::accumulate), by at most that many.
    hands: [i32; LARGEST_GAIN + 1],
    gains: [i32; LARGEST_GAIN + 1],
}

impl OtherSets {
    const NONE: Self = Self { hands: [0; _], gains: [0; _] };

    fn place(gain: i32) -> usize {
        (gain / PRECISION).clamp(0, LARGEST_GAIN as i32) as usize
    }

    fn add(&mut self, gain: i32) {
        self.hands[Self::place(gain)] += 1;
        self.gains[Self::place(gain)] += gain;
    }

    fn accumulate(&mut self) {
        for place in 1..=LARGEST_GAIN {
            self.hands[place] += self.hands[place - 1];
            self.gains[place] += self.gains[place - 1];
        }
    }

    /// By how much a set with this gain beats them, summed over the hands in which it does.
    fn beaten_by(&self, gain: i32) -> i32 {
        (gain * self.hands[Self::place(gain)] - self.gains[Self::place(gain)]).max(0)
    }
}

/// The present merchant's outlook, if each later bag is packed from one of `hands`.
pub(super) fn outlook(table: &Table, merchant: Seat, hands: &[Tally]) -> Outlook {
    let goods = table.edition.legal_goods().iter();
    let mut races: Vec<_> =
        goods.map(|&good| RaceValues::at_the_end(table, merchant, good)).collect();
    let sheriffs: Vec<Seat> = later_sheriffs(table).collect();
    for &sheriff in sheriffs.iter().rev() {
        let side = if sheriff == merchant { Side::Sheriff } else { Side::Merchant };
        go_back_one_bag(&mut races, side, hands, table.edition.bag_limit());
    }
    let mut values = ALL_ZERO;
    for race in races {
        values[race.good.code()] =
            core::array::from_fn(|cards| race.gain(race.now, Side::Merchant, cards));
    }
    Outlook::with_values(table, values)
}

fn go_back_one_bag(races: &mut [RaceValues], side: Side, hands: &[Tally], bag_limit: usize) {
    let mut gains = [[0; LARGEST_BAG + 1]; LEGAL_CODES];
    for race in &*races {
        gains[race.good.code()] =
            core::array::from_fn(|cards| race.gain_with_damages(race.now, side, cards));
    }
    let mut others = alloc::vec![[OtherSets::NONE; LARGEST_BAG + 1]; races.len()];
    for hand in hands {
        let held = |race: &RaceValues| hand.of(race.good).min(bag_limit);
        let gain = |race: &RaceValues| gains[race.good.code()][held(race)];
        let (best, second) = races
            .iter()
            .map(gain)
            .fold((0, 0), |(best, second), gain| (best.max(gain), second.max(best.min(gain))));
        for (race, others) in races.iter().zip(&mut others) {
            others[held(race)].add(if gain(race) == best { second } else { best });
        }
    }
    for (race, others) in races.iter_mut().zip(&mut others) {
        others.iter_mut().for_each(OtherSets::accumulate);
        let later = *race;
        for standing in Standing::all() {
            let beaten = |cards: usize| {
                others[cards].beaten_by(later.gain_with_damages(standing, side, cards))
            };
            let from_choice = (1..=bag_limit).map(beaten).sum::<i32>() / hands.len() as i32;
            race.values[standing.index()] +=
                if side == Side::Merchant { from_choice } else { -from_choice };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Edition;
    use crate::wizard::outlook::Gathered;

    /// In points: what two apples are worth in this round of a 2018 game of two with empty stalls.
    fn two_apples(round: usize, later_hand: Tally) -> i32 {
        let sheriff = Seat::new((round - 1) % 2).unwrap();
        let table = Table { round, sheriff, ..Table::new(Edition::Y2018, 2, 4) };
        let (outlook, mut gathered) =
            (outlook(&table, sheriff.next(2), &[later_hand]), Gathered::default());
        (0..2).map(|_| outlook.gather(&mut gathered, Good::Apple)).sum::<i32>() / PRECISION
    }

    #[test]
    fn a_title_counts_only_if_the_rival_cannot_take_it_back() {
        // The profit is 4, and a king gets 10 more than a queen.
        assert_eq!(two_apples(4, Tally::new(Good::Apple, 3)), 14);
        assert_eq!(two_apples(3, Tally::new(Good::Bread, 3)), 14);
        assert_eq!(two_apples(3, Tally::new(Good::Apple, 3)), 4);
    }
}
