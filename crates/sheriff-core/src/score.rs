use crate::edition::rule_book::{TiedTitle, TitleNeeds};
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Coins, Edition, Good, Seat, Stall};

/// A prize for holding the most, or the next most, of a legal good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Title {
    /// The most.
    King,
    /// The next most.
    Queen,
}

/// How one player's score adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    coins: Coins,
    stall: Stall,
    titles: [Option<Title>; Good::CODES],
    edition: Edition,
    total: Coins,
}

impl Score {
    pub(crate) fn of(seat: Seat, table: &Table) -> Self {
        let mut titles = [None; Good::CODES];
        for &good in table.edition.legal_goods() {
            let count = |seat| table.stall(seat).holdings(table.edition)[good.code()];
            titles[good.code()] = Race::between(table, count).title(seat, count(seat));
        }
        Self {
            coins: table.coins(seat),
            stall: *table.stall(seat),
            titles,
            edition: table.edition,
            total: totals(table)[seat.index()],
        }
    }

    /// The player's coins.
    pub fn coins(&self) -> Coins {
        self.coins
    }

    /// The player's goods. Each card, and each good that it brings, earns its [`Good::profit`].
    pub fn stall(&self) -> &Stall {
        &self.stall
    }

    /// The player's title in a good, which earns its [`Edition::bonus`].
    pub fn title(&self, good: Good) -> Option<Title> {
        self.titles[good.code()]
    }

    /// What a good adds to the score: its cards, those that illegal cards bring, and its title.
    pub fn points(&self, good: Good) -> Coins {
        let bonus = self.title(good).map_or(Coins::ZERO, |title| self.edition.bonus(good, title));
        good.profit() * (self.stall.count(good) + self.stall.brought(good)) + bonus
    }

    /// The coins and the points of every good.
    pub fn total(&self) -> Coins {
        self.total
    }
}

/// Everyone's score if the game ended now.
#[inline]
pub(crate) fn totals(table: &Table) -> [Coins; SEATS] {
    table.edition.specialise(
        #[inline(always)]
        |edition| {
            let mut totals = table.coins;
            let mut races = [Race::new(edition); Good::CODES];
            for seat in table.seats() {
                let holdings = table.stall(seat).holdings(edition);
                for &good in edition.goods() {
                    totals[seat.index()] += good.profit() * holdings[good.code()];
                }
                for &good in edition.legal_goods() {
                    races[good.code()].enter(seat, holdings[good.code()]);
                }
            }
            for seat in table.seats() {
                let holdings = table.stall(seat).holdings(edition);
                for &good in edition.legal_goods() {
                    totals[seat.index()] +=
                        races[good.code()].bonus(good, seat, holdings[good.code()]);
                }
            }
            totals
        },
    )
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
    fn new(edition: Edition) -> Self {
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
    fn enter(&mut self, seat: Seat, count: usize) {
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
    fn title(&self, seat: Seat, count: usize) -> Option<Title> {
        match self.claim(seat, count) {
            NO_CLAIM => None,
            claim if claim == self.king => Some(Title::King),
            claim if claim == self.queen => Some(Title::Queen),
            _ => None,
        }
    }

    /// A number that is higher for a stronger claim, and equal for claims that share a title.
    #[inline]
    fn claim(&self, seat: Seat, count: usize) -> usize {
        let rules = self.edition.rules();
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
}
