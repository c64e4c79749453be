//! How scores add up, and the result of a game.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::edition::rule_book::RuleBook;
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
            titles[good.code()] = title(table.edition.rules(), table, seat, good);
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
        good.profit() * self.stall.total(good) + self.bonus(good)
    }

    /// The profit of its legal goods, with those that contraband brings.
    pub fn legal_profit(&self) -> Coins {
        self.profit_of(self.edition.legal_goods())
    }

    /// The profit of its illegal cards themselves.
    pub fn contraband_profit(&self) -> Coins {
        self.profit_of(self.edition.contraband())
    }

    /// What its titles pay.
    pub fn bonuses(&self) -> Coins {
        self.edition.legal_goods().iter().map(|&good| self.bonus(good)).sum()
    }

    fn profit_of(&self, goods: &[Good]) -> Coins {
        goods.iter().map(|&good| good.profit() * self.stall.total(good)).sum()
    }

    fn bonus(&self, good: Good) -> Coins {
        self.title(good).map_or(Coins::ZERO, |title| self.edition.bonus(good, title))
    }

    /// The coins and the points of every good.
    pub fn total(&self) -> Coins {
        self.total
    }
}

/// The final scores. [`Game::score`](crate::Game::score) shows how each adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    scores: [Coins; SEATS],
    players: usize,
}

impl Outcome {
    #[inline]
    pub(crate) fn of(table: &Table) -> Self {
        Self { scores: totals(table), players: table.players }
    }

    /// The scores in seat order.
    #[inline]
    pub fn scores(&self) -> &[Coins] {
        &self.scores[..self.players]
    }

    /// Seats and scores, best first. Equal scores stay in seat order.
    pub fn ranking(&self) -> Vec<(Seat, Coins)> {
        let mut ranking: Vec<_> = Seat::all(self.players).zip(self.scores).collect();
        ranking.sort_by_key(|&(_, score)| Reverse(score));
        ranking
    }

    /// The seats with the highest score. More than one makes it a draw.
    pub fn winners(&self) -> Vec<Seat> {
        let best = self.scores().iter().max();
        Seat::all(self.players).filter(|seat| self.scores.get(seat.index()) == best).collect()
    }
}

/// Everyone's score if the game ended now.
#[inline(never)]
pub(crate) fn totals(table: &Table) -> [Coins; SEATS] {
    table.edition.specialise(
        #[inline(always)]
        |edition| totals_by(edition.rules(), table),
    )
}

#[inline(always)]
fn totals_by(rules: &RuleBook, table: &Table) -> [Coins; SEATS] {
    let edition = rules.edition;
    let mut totals = table.coins;
    let mut races = [Race::NEW; Good::CODES];
    for seat in table.seats() {
        let holdings = table.stall(seat).holdings(edition);
        for &good in rules.goods {
            totals[seat.index()] += good.profit() * holdings[good.code()];
        }
        for &good in rules.legal_goods {
            races[good.code()].enter(rules, seat, holdings[good.code()]);
        }
    }
    for seat in table.seats() {
        let holdings = table.stall(seat).holdings(edition);
        for &good in rules.legal_goods {
            totals[seat.index()] +=
                races[good.code()].bonus(rules, good, seat, holdings[good.code()]);
        }
    }
    totals
}

/// A seat's title in a legal good if the game ended now.
fn title(rules: &RuleBook, table: &Table, seat: Seat, good: Good) -> Option<Title> {
    let count = |seat| table.stall(seat).total(good);
    Race::between(rules, table, count).title(rules, seat, count(seat))
}
