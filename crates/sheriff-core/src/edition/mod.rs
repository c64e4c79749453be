pub(crate) mod rule_book;
pub(crate) mod script_rules;

use core::fmt;
use core::ops::RangeInclusive;

use rule_book::{
    BribeOfPassedBag, JudgingOrder, RULES_2018, RULES_2019, Rounds, RuleBook, UnpackedCards,
};

use crate::{Coins, Good, Title};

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

impl Edition {
    /// Every edition, oldest first.
    pub const ALL: &'static [Self] = &[Self::Y2018, Self::Y2019];

    #[inline]
    pub(crate) const fn rules(self) -> &'static RuleBook {
        match self {
            Self::Y2018 => &RULES_2018,
            Self::Y2019 => &RULES_2019,
        }
    }

    /// Calls `work` with this edition as a constant, so that its rules are looked up at compile
    /// time and loops over its goods unroll.
    ///
    /// That works only as far as `work` and what it calls are inlined. The crate's `inline(always)`
    /// marks are those that it takes, as counted by the method in `docs/performance.md`.
    #[inline(always)]
    pub fn specialise<T>(self, work: impl FnOnce(Self) -> T) -> T {
        match self {
            Self::Y2018 => work(Self::Y2018),
            Self::Y2019 => work(Self::Y2019),
        }
    }

    /// The year in its name.
    pub const fn year(self) -> u16 {
        self.rules().year
    }

    /// The edition of this year.
    pub fn from_year(year: u16) -> Option<Self> {
        Self::ALL.iter().copied().find(|edition| edition.year() == year)
    }

    /// The goods in play, legal ones first, in the order of their ids.
    #[inline]
    pub const fn goods(self) -> &'static [Good] {
        self.rules().goods
    }

    /// The goods that can be declared, and that have a king and a queen.
    #[inline]
    pub fn legal_goods(self) -> &'static [Good] {
        self.rules().legal_goods
    }

    /// An edition's legal goods have the lowest codes, so this needs no search.
    #[inline]
    pub(crate) fn can_declare(self, good: Good) -> bool {
        good.code() <= self.legal_goods().len()
    }

    /// The illegal goods, most profitable first.
    #[inline]
    pub const fn contraband(self) -> &'static [Good] {
        self.rules().contraband
    }

    /// The illegal goods, in the order of their ids.
    #[inline]
    fn illegal_goods(self) -> &'static [Good] {
        &self.goods()[self.legal_goods().len()..]
    }

    /// The number by which the course's files name a good, if it is in play.
    pub fn id(self, good: Good) -> Option<u8> {
        let (goods, first_id) = if good.is_legal() {
            (self.legal_goods(), 0)
        } else {
            (self.illegal_goods(), self.rules().first_illegal_id)
        };
        goods.iter().position(|&other| other == good).map(|place| first_id + place as u8)
    }

    /// The good that the course's files mean by `id`.
    pub fn good(self, id: u8) -> Option<Good> {
        match id.checked_sub(self.rules().first_illegal_id) {
            Some(place) => self.illegal_goods().get(usize::from(place)).copied(),
            None => self.legal_goods().get(usize::from(id)).copied(),
        }
    }

    /// How many can play.
    pub const fn players(self) -> RangeInclusive<usize> {
        copy_of(&self.rules().players)
    }

    /// How many rounds a game between this many can have. The lowest is the default.
    pub fn rounds(self, players: usize) -> RangeInclusive<usize> {
        self.rules().rounds.allowed(players)
    }

    /// Whether a set-up chooses the number of rounds, rather than the rules.
    pub const fn has_choice_of_rounds(self) -> bool {
        match self.rules().rounds {
            Rounds::TwoForEachPlayer => false,
            Rounds::Chosen { .. } => true,
        }
    }

    /// What each player starts with.
    pub const fn starting_coins(self) -> Coins {
        self.rules().starting_coins
    }

    /// How many cards a merchant packs from.
    #[inline]
    pub const fn hand_size(self) -> usize {
        self.rules().hand_size
    }

    /// How many cards a bag can hold.
    #[inline]
    pub const fn bag_sizes(self) -> RangeInclusive<usize> {
        copy_of(&self.rules().bag_sizes)
    }

    #[inline]
    pub(crate) const fn bag_limit(self) -> usize {
        *self.bag_sizes().end()
    }

    /// What a title in a good pays. It is zero for a good that has no titles.
    #[inline]
    pub const fn bonus(self, good: Good, title: Title) -> Coins {
        self.rules().bonus(good, title)
    }

    /// Whether a merchant keeps the cards that it leaves out of a bag.
    #[inline]
    pub const fn keeps_cards(self) -> bool {
        match self.rules().unpacked_cards {
            UnpackedCards::Kept => true,
            UnpackedCards::Burned => false,
        }
    }

    #[inline]
    pub(crate) const fn sheriff_picks_bags(self) -> bool {
        match self.rules().judging_order {
            JudgingOrder::BySeat => false,
            JudgingOrder::SheriffsChoice => true,
        }
    }

    /// Whether [`Verdict::PassRefusingBribe`](crate::Verdict::PassRefusingBribe) is a legal verdict.
    #[inline]
    pub const fn sheriff_may_refuse_bribes(self) -> bool {
        match self.rules().bribe_of_passed_bag {
            BribeOfPassedBag::MustBeTaken => false,
            BribeOfPassedBag::MayBeRefused => true,
        }
    }
}

/// `clone`, for a `const fn`.
#[inline]
const fn copy_of(range: &RangeInclusive<usize>) -> RangeInclusive<usize> {
    *range.start()..=*range.end()
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.year().fmt(f)
    }
}

#[cfg(test)]
mod tests;
