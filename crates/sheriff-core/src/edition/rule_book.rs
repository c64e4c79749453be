//! What an edition must say, and what each one says.
//!
//! The engine asks a [`RuleBook`] and never which edition it is playing.

use core::fmt;
use core::ops::RangeInclusive;

use super::script_rules::{SCRIPTS_2018, SCRIPTS_2019, ScriptRules};
use crate::Good::{self, *};
use crate::{Coins, Edition, Title};

pub(super) const RULES_2018: RuleBook = RuleBook {
    edition: Edition::Y2018,
    year: 2018,
    players: 2..=4,
    starting_coins: Coins::new(50),
    rounds: Rounds::TwoForEachPlayer,
    round_ends: RoundEnds::AfterEachSheriff,

    goods: &[Apple, Cheese, Bread, Chicken, Silk, Pepper, Barrel],
    legal_goods: &[Apple, Cheese, Bread, Chicken],
    contraband: &[Silk, Pepper, Barrel],
    first_illegal_id: 10,
    shuffled_deck: ShuffledDeck::Copies(&[
        (Apple, 50),
        (Cheese, 40),
        (Bread, 40),
        (Chicken, 26),
        (Silk, 20),
        (Pepper, 20),
        (Barrel, 20),
    ]),

    hand_size: 6,
    bag_sizes: 1..=5,
    unpacked_cards: UnpackedCards::Kept,
    judging_order: JudgingOrder::BySeat,
    bribe_of_passed_bag: BribeOfPassedBag::MustBeTaken,

    title_needs: TitleNeeds::NoCards,
    tied_title: TiedTitle::Shared,
    bonuses: by_code(&[
        (Apple, Bonus { king: 20, queen: 10 }),
        (Cheese, Bonus { king: 15, queen: 10 }),
        (Bread, Bonus { king: 15, queen: 10 }),
        (Chicken, Bonus { king: 10, queen: 5 }),
    ]),

    scripts: SCRIPTS_2018,
};

pub(super) const RULES_2019: RuleBook = RuleBook {
    edition: Edition::Y2019,
    year: 2019,
    players: 2..=7,
    starting_coins: Coins::new(80),
    rounds: Rounds::Chosen { most: 5 },
    round_ends: RoundEnds::AfterEveryoneWasSheriff,

    goods: &Good::ALL,
    legal_goods: &[Apple, Cheese, Bread, Chicken, Tomato, Corn, Potato, Wine, Salt, Sugar],
    contraband: &[Seafood, Silk, Pepper, Barrel, Beer],
    first_illegal_id: 20,
    shuffled_deck: ShuffledDeck::AnyGoodEvenly,

    hand_size: 10,
    bag_sizes: 0..=8,
    unpacked_cards: UnpackedCards::Burned,
    judging_order: JudgingOrder::SheriffsChoice,
    bribe_of_passed_bag: BribeOfPassedBag::MayBeRefused,

    title_needs: TitleNeeds::OneCard,
    tied_title: TiedTitle::GoesToLowerSeat,
    bonuses: by_code(&[
        (Apple, Bonus { king: 20, queen: 10 }),
        (Cheese, Bonus { king: 19, queen: 9 }),
        (Bread, Bonus { king: 18, queen: 9 }),
        (Chicken, Bonus { king: 17, queen: 8 }),
        (Tomato, Bonus { king: 16, queen: 7 }),
        (Corn, Bonus { king: 15, queen: 6 }),
        (Potato, Bonus { king: 14, queen: 5 }),
        (Wine, Bonus { king: 13, queen: 4 }),
        (Salt, Bonus { king: 12, queen: 3 }),
        (Sugar, Bonus { king: 11, queen: 2 }),
    ]),

    scripts: SCRIPTS_2019,
};

/// Every rule in which editions can differ.
///
/// Hot code is handed one as a constant, which leaves no trace of the other editions in it.
pub(crate) struct RuleBook {
    pub(crate) edition: Edition,
    pub(crate) year: u16,
    pub(crate) players: RangeInclusive<usize>,
    pub(crate) starting_coins: Coins,
    pub(crate) rounds: Rounds,
    pub(crate) round_ends: RoundEnds,

    /// The legal goods and then the illegal ones, in the order of their ids.
    pub(crate) goods: &'static [Good],
    /// Their ids count from 0.
    pub(crate) legal_goods: &'static [Good],
    /// The illegal goods, most profitable first.
    pub(crate) contraband: &'static [Good],
    pub(crate) first_illegal_id: u8,
    pub(crate) shuffled_deck: ShuffledDeck,

    pub(crate) hand_size: usize,
    pub(crate) bag_sizes: RangeInclusive<usize>,
    pub(crate) unpacked_cards: UnpackedCards,
    pub(crate) judging_order: JudgingOrder,
    pub(crate) bribe_of_passed_bag: BribeOfPassedBag,

    pub(crate) title_needs: TitleNeeds,
    pub(crate) tied_title: TiedTitle,
    /// Indexed by [`Good::code`].
    pub(crate) bonuses: [Bonus; Good::CODES],

    pub(crate) scripts: ScriptRules,
}

impl RuleBook {
    #[inline]
    pub(crate) const fn bonus(&self, good: Good, title: Title) -> Coins {
        let bonus = &self.bonuses[good.code()];
        Coins::new(match title {
            Title::King => bonus.king,
            Title::Queen => bonus.queen,
        })
    }
}

/// How many rounds a game has.
#[derive(Clone, Copy)]
pub(crate) enum Rounds {
    TwoForEachPlayer,
    /// One, unless the set-up asks for more.
    Chosen {
        most: usize,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum RoundEnds {
    AfterEachSheriff,
    AfterEveryoneWasSheriff,
}

/// What a deck holds that is dealt from a seed.
#[derive(Clone, Copy)]
pub(crate) enum ShuffledDeck {
    /// This many of each good.
    Copies(&'static [(Good, usize)]),
    /// Each card is any of the edition's goods, whatever the other cards are.
    AnyGoodEvenly,
}

/// What becomes of the cards that a merchant leaves out of a bag.
#[derive(Clone, Copy)]
pub(crate) enum UnpackedCards {
    /// Everyone holds a hand throughout, and refills it once the bags are settled.
    Kept,
    /// Only merchants hold a hand, which is fresh for every bag.
    Burned,
}

#[derive(Clone, Copy)]
pub(crate) enum JudgingOrder {
    BySeat,
    SheriffsChoice,
}

#[derive(Clone, Copy)]
pub(crate) enum BribeOfPassedBag {
    MustBeTaken,
    MayBeRefused,
}

/// The least of a good with which a player can be its king or queen.
#[derive(Clone, Copy)]
pub(crate) enum TitleNeeds {
    NoCards,
    OneCard,
}

#[derive(Clone, Copy)]
pub(crate) enum TiedTitle {
    /// All who tie get it in full, and the next lower count is queen.
    Shared,
    GoesToLowerSeat,
}

/// What the titles in one good pay.
#[derive(Clone, Copy)]
pub(crate) struct Bonus {
    pub(crate) king: i32,
    pub(crate) queen: i32,
}

/// Goods that are not listed pay nothing.
const fn by_code(listed: &[(Good, Bonus)]) -> [Bonus; Good::CODES] {
    let mut bonuses = [Bonus { king: 0, queen: 0 }; Good::CODES];
    let mut index = 0;
    while index < listed.len() {
        let (good, bonus) = listed[index];
        bonuses[good.code()] = bonus;
        index += 1;
    }
    bonuses
}

impl Rounds {
    /// The numbers of rounds that this many players can play. The lowest is the default.
    pub(crate) fn allowed(self, players: usize) -> RangeInclusive<usize> {
        match self {
            Self::TwoForEachPlayer => 2 * players..=2 * players,
            Self::Chosen { most } => 1..=most,
        }
    }
}

impl fmt::Display for Rounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TwoForEachPlayer => f.write_str("two rounds for each player"),
            Self::Chosen { most } => write!(f, "1 to {most} rounds"),
        }
    }
}
