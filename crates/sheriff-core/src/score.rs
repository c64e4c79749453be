use crate::seat::SEATS;
use crate::table::Table;
use crate::titles::Race;
use crate::{Coins, Edition, Good, Seat, Stall, Title};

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
        |edition| totals_in(edition, table),
    )
}

/// [`totals`], for a caller that has the table's edition as a constant.
#[inline(always)]
pub(crate) fn totals_in(edition: Edition, table: &Table) -> [Coins; SEATS] {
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
            totals[seat.index()] += races[good.code()].bonus(good, seat, holdings[good.code()]);
        }
    }
    totals
}
