use crate::edition::rule_book::{RuleBook, TiedTitle, TitleNeeds};
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Coins, Edition, Good, Seat};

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
#[derive(Clone, Copy)]
pub(crate) struct Race {
    edition: Edition,
    /// The two highest different claims.
    king: usize,
    queen: usize,
}

impl Race {
    #[inline]
    pub(crate) fn new(edition: Edition) -> Self {
        Self { edition, king: NO_CLAIM, queen: NO_CLAIM }
    }

    /// The race in which each seat holds `count(seat)` cards.
    #[inline]
    pub(crate) fn between(table: &Table, count: impl Fn(Seat) -> usize) -> Self {
        let mut race = Self::new(table.edition);
        table.seats().for_each(|seat| race.enter(seat, count(seat)));
        race
    }

    #[inline]
    pub(crate) fn enter(&mut self, seat: Seat, count: usize) {
        let claim = self.claim(seat, count);
        if claim > self.king {
            (self.king, self.queen) = (claim, self.king);
        } else if claim < self.king {
            self.queen = self.queen.max(claim);
        }
    }

    /// What a seat earns that entered with `count` cards.
    #[inline]
    pub(crate) fn bonus(&self, good: Good, seat: Seat, count: usize) -> Coins {
        self.title(seat, count).map_or(Coins::ZERO, |title| self.edition.bonus(good, title))
    }

    #[inline]
    pub(crate) fn title(&self, seat: Seat, count: usize) -> Option<Title> {
        match self.claim(seat, count) {
            NO_CLAIM => None,
            claim if claim == self.king => Some(Title::King),
            claim if claim == self.queen => Some(Title::Queen),
            _ => None,
        }
    }

    #[inline]
    fn claim(&self, seat: Seat, count: usize) -> usize {
        self.edition.specialise(|edition| claim(edition.rules(), seat, count))
    }
}

/// A number that is higher for a stronger claim, and equal for claims that share a title.
#[inline(always)]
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
