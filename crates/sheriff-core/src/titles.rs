use crate::edition::rule_book::{RuleBook, TiedTitle, TitleNeeds};
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Coins, Good, Seat};

/// A prize for holding the most, or the next most, of a legal good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Title {
    /// The most.
    King,
    /// The next most.
    Queen,
}

const NO_CLAIM: usize = 0;

/// The contest for the titles in one good.
///
/// It is handed the rules at each call: kept in a field, they would no longer be a constant.
#[derive(Clone, Copy)]
pub(crate) struct Race {
    /// The claims that hold the titles so far.
    king: usize,
    queen: usize,
}

impl Race {
    pub(crate) const NEW: Self = Self { king: NO_CLAIM, queen: NO_CLAIM };

    /// The race in which each seat holds `count(seat)` cards.
    #[inline]
    pub(crate) fn between(rules: &RuleBook, table: &Table, count: impl Fn(Seat) -> usize) -> Self {
        let mut race = Self::NEW;
        for seat in table.seats() {
            race.enter(rules, seat, count(seat));
        }
        race
    }

    #[inline]
    pub(crate) fn enter(&mut self, rules: &RuleBook, seat: Seat, count: usize) {
        let claim = claim(rules, seat, count);
        if claim > self.king {
            (self.king, self.queen) = (claim, self.king);
        } else if claim < self.king {
            self.queen = self.queen.max(claim);
        }
    }

    /// What a seat earns that entered with `count` cards.
    #[inline]
    pub(crate) fn bonus(&self, rules: &RuleBook, good: Good, seat: Seat, count: usize) -> Coins {
        self.title(rules, seat, count).map_or(Coins::ZERO, |title| rules.bonus(good, title))
    }

    #[inline]
    pub(crate) fn title(&self, rules: &RuleBook, seat: Seat, count: usize) -> Option<Title> {
        match claim(rules, seat, count) {
            NO_CLAIM => None,
            claim if claim == self.king => Some(Title::King),
            claim if claim == self.queen => Some(Title::Queen),
            _ => None,
        }
    }
}

/// A number that is higher for a stronger claim, and equal for claims that share a title.
#[inline]
fn claim(rules: &RuleBook, seat: Seat, count: usize) -> usize {
    let fewest_cards = match rules.title_needs {
        TitleNeeds::NoCards => 0,
        TitleNeeds::OneCard => 1,
    };
    if count < fewest_cards {
        return NO_CLAIM;
    }
    let strength = count + 1 - fewest_cards;
    match rules.tied_title {
        TiedTitle::Shared => strength,
        // One more card outweighs any difference in seats.
        TiedTitle::GoesToLowerSeat => strength * SEATS - seat.index(),
    }
}
