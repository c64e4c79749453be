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

/// A number that is higher for a stronger claim, and equal for claims that share a title.
/// It is narrow so that the races for several goods fit one vector register.
type Claim = i16;

const NO_CLAIM: Claim = 0;

/// The contest for the titles in one good.
///
/// It is handed the rules at each call: kept in a field, they would no longer be a constant.
#[derive(Clone, Copy)]
pub(crate) struct Race {
    /// The claims that hold the titles so far.
    king: Claim,
    queen: Claim,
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
        let runner_up = if claim == self.king { NO_CLAIM } else { claim.min(self.king) };
        *self = Self { king: self.king.max(claim), queen: self.queen.max(runner_up) };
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

#[inline]
fn claim(rules: &RuleBook, seat: Seat, count: usize) -> Claim {
    let strength = match rules.title_needs {
        TitleNeeds::NoCards => count as Claim + 1,
        TitleNeeds::OneCard => count as Claim,
    };
    match rules.tied_title {
        TiedTitle::Shared => strength,
        // One more card outweighs any difference in seats.
        TiedTitle::GoesToLowerSeat => {
            (strength * SEATS as Claim - seat.index() as Claim).max(NO_CLAIM)
        }
    }
}
