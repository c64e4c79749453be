//! The ways in which programs are known to get the rules wrong.

mod of_2018;
mod of_2019;
mod of_both;

use of_2018::OF_2018;
use of_2019::OF_2019;
use sheriff_core::{Coins, Edition};

use crate::simulator::rules::{Choice, LastTie, Rules, UnopenedBribe};

/// A mistake, as what it does to the rules.
pub(super) type Change = fn(&mut Rules);

/// One way in which programs make a mistake.
#[derive(Debug)]
pub struct Form {
    /// What the program does.
    pub wrong: &'static str,
    pub(super) change: Change,
}

const fn form(wrong: &'static str, change: Change) -> Form {
    Form { wrong, change }
}

/// A rule, and what a program does in its place.
#[derive(Debug)]
pub struct Mistake {
    /// Its name in reports, which programs rely on.
    pub id: &'static str,
    /// What a program should do.
    pub right: &'static str,
    /// Whether the point is left open, so that `right` is only our reading.
    pub is_open_point: bool,
    /// The plainest first.
    pub(super) forms: &'static [Form],
}

impl Mistake {
    /// Those that are known for an edition.
    pub const fn all(edition: Edition) -> &'static [Self] {
        match edition {
            Edition::Y2018 => OF_2018,
            Edition::Y2019 => OF_2019,
            _ => &[],
        }
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Changes that are too rare to name, but that a suite must catch.
///
/// Reaching a branch does not always change the result: a good that loses a tie is mostly sent next.
pub(super) const UNNAMED: &[Form] = &[
    form("Between equally good goods, basic sends the higher id.", |rules| {
        rules.last_tie = LastTie::HigherId
    }),
    form("Between equally good goods, basic sends the first to reach the count.", |rules| {
        rules.last_tie = LastTie::FirstToReachTheCount
    }),
    form("An honest bag holds one card too few.", |rules| rules.largest_honest_bag -= 1),
    form("Basic smuggles its first illegal card, not its dearest.", |rules| {
        rules.basic_smuggles = Choice::FirstInHand
    }),
    form("Greedy smuggles its first illegal card, not its dearest.", |rules| {
        rules.greedy_smuggles = Choice::FirstInHand
    }),
    form("Bribed smuggles its first illegal cards, not its dearest.", |rules| {
        rules.bribed_smuggles = Choice::FirstInHand
    }),
    form("Bribed needs one coin too many to smuggle.", |rules| {
        rules.coins_to_smuggle += Coins::new(1)
    }),
    form("Bribed needs one coin too few to smuggle.", |rules| {
        rules.coins_to_smuggle -= Coins::new(1)
    }),
    form("Bribed refuses a bribe from a far seat.", |rules| {
        rules.bribe_from_afar = UnopenedBribe::Refused
    }),
];
