use core::fmt;
use core::ops::RangeInclusive;

use crate::Good::{self, *};
use crate::{Coins, Title};

/// A rule set, named for the year in which the course set it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// Seven goods and 2 to 4 players. A round has one sheriff, and everyone is sheriff twice.
    /// Merchants keep the cards that they do not pack. Tied players share a title, at zero cards too.
    #[default]
    Y2018,
    /// Fifteen goods and 2 to 7 players. Everyone is sheriff once a round, picks the order of the
    /// bags and may refuse a bribe. Merchants get a fresh hand for every bag. A title needs a card,
    /// and the lower seat wins a tie.
    Y2019,
}

use Edition::*;

impl Edition {
    /// Every edition, oldest first.
    pub const ALL: &'static [Self] = &[Y2018, Y2019];

    /// The year in its name.
    pub const fn year(self) -> u16 {
        match self {
            Y2018 => 2018,
            Y2019 => 2019,
        }
    }

    /// The edition of this year.
    pub fn from_year(year: u16) -> Option<Self> {
        Self::ALL.iter().copied().find(|edition| edition.year() == year)
    }

    /// The goods in play, legal ones first, in the order of their ids.
    #[inline]
    pub const fn goods(self) -> &'static [Good] {
        match self {
            Y2018 => &[Apple, Cheese, Bread, Chicken, Silk, Pepper, Barrel],
            Y2019 => &Good::ALL,
        }
    }

    /// The goods that can be declared, and that have a king and a queen.
    #[inline]
    pub fn legal_goods(self) -> &'static [Good] {
        match self {
            Y2018 => &self.goods()[..4],
            Y2019 => &self.goods()[..10],
        }
    }

    #[inline]
    pub(crate) fn can_declare(self, good: Good) -> bool {
        good.code() <= self.legal_goods().len()
    }

    /// Calls `work` with this edition as a constant, so that loops over its goods unroll.
    #[inline(always)]
    pub(crate) fn specialise<T>(self, mut work: impl FnMut(Self) -> T) -> T {
        match self {
            Y2018 => work(Y2018),
            Y2019 => work(Y2019),
        }
    }

    /// The illegal goods, most profitable first.
    #[inline]
    pub(crate) const fn contraband(self) -> &'static [Good] {
        match self {
            Y2018 => &[Silk, Pepper, Barrel],
            Y2019 => &[Seafood, Silk, Pepper, Barrel, Beer],
        }
    }

    #[inline]
    pub(crate) fn illegal_goods(self) -> &'static [Good] {
        &self.goods()[self.legal_goods().len()..]
    }

    /// The number by which the course's files name a good, if it is in play.
    pub fn id(self, good: Good) -> Option<u8> {
        let first_illegal_id = match self {
            Y2018 => 10,
            Y2019 => 20,
        };
        let (goods, first_id) = if good.is_legal() {
            (self.legal_goods(), 0)
        } else {
            (self.illegal_goods(), first_illegal_id)
        };
        goods.iter().position(|&other| other == good).map(|place| first_id + place as u8)
    }

    /// The good that the course's files mean by `id`.
    pub fn good(self, id: u8) -> Option<Good> {
        self.goods().iter().copied().find(|&good| self.id(good) == Some(id))
    }

    /// How many can play.
    pub const fn players(self) -> RangeInclusive<usize> {
        match self {
            Y2018 => 2..=4,
            Y2019 => 2..=7,
        }
    }

    /// How many rounds a game of this many players can have.
    pub(crate) const fn rounds(self, players: usize) -> RangeInclusive<usize> {
        match self {
            Y2018 => 2 * players..=2 * players,
            Y2019 => 1..=5,
        }
    }

    /// What each player starts with.
    pub const fn starting_coins(self) -> Coins {
        match self {
            Y2018 => Coins::new(50),
            Y2019 => Coins::new(80),
        }
    }

    /// How many cards a merchant packs from.
    #[inline]
    pub const fn hand_size(self) -> usize {
        match self {
            Y2018 => 6,
            Y2019 => 10,
        }
    }

    /// How many cards a bag can hold.
    #[inline]
    pub const fn bag_sizes(self) -> RangeInclusive<usize> {
        match self {
            Y2018 => 1..=5,
            Y2019 => 0..=8,
        }
    }

    #[inline]
    pub(crate) const fn bag_limit(self) -> usize {
        *self.bag_sizes().end()
    }

    /// What a title in a good pays. It is zero for a good that has no titles.
    #[inline]
    pub const fn bonus(self, good: Good, title: Title) -> Coins {
        let (king, queen) = match (self, good) {
            (_, Apple) => (20, 10),
            (Y2018, Cheese | Bread) => (15, 10),
            (Y2018, Chicken) => (10, 5),
            (Y2019, Cheese) => (19, 9),
            (Y2019, Bread) => (18, 9),
            (Y2019, Chicken) => (17, 8),
            (Y2019, Tomato) => (16, 7),
            (Y2019, Corn) => (15, 6),
            (Y2019, Potato) => (14, 5),
            (Y2019, Wine) => (13, 4),
            (Y2019, Salt) => (12, 3),
            (Y2019, Sugar) => (11, 2),
            _ => (0, 0),
        };
        Coins::new(match title {
            Title::King => king,
            Title::Queen => queen,
        })
    }

    /// Whether cards left out of a bag stay in the hand, rather than being burned.
    #[inline]
    pub(crate) const fn keeps_cards(self) -> bool {
        matches!(self, Y2018)
    }

    /// Whether a sheriff may refuse a bribe and take the bags in any order.
    #[inline]
    pub(crate) const fn sheriff_has_discretion(self) -> bool {
        matches!(self, Y2019)
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.year().fmt(f)
    }
}
