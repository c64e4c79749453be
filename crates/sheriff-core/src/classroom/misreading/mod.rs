//! The ways in which programs are known to get the rules wrong.

mod of_2018;
mod of_2019;
mod of_both;

use of_2018::OF_2018;
use of_2019::OF_2019;

use crate::edition::rule_book::RuleBook;
use crate::edition::script_rules::{Choice, LastTie, UnopenedBribe};
use crate::{Coins, Edition};

/// A mistake, as what it does to the rule table.
pub(super) type Change = fn(&mut RuleBook);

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
pub struct Misreading {
    /// Its name in reports, which programs rely on.
    pub id: &'static str,
    /// What a program should do.
    pub right: &'static str,
    /// Whether the point is left open, so that `right` is only our reading.
    pub is_silent: bool,
    /// The plainest first.
    pub(super) forms: &'static [Form],
}

impl Misreading {
    /// Those that are known for an edition.
    pub const fn all(edition: Edition) -> &'static [Self] {
        match edition {
            Edition::Y2018 => OF_2018,
            Edition::Y2019 => OF_2019,
        }
    }
}

impl PartialEq for Misreading {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Changes that are too rare to name, but that a suite must catch.
///
/// Reaching a branch does not always change the result: a good that loses a tie is mostly sent next.
pub(super) const UNNAMED: &[Change] = &[
    |rules| rules.scripts.last_tie = LastTie::HigherId,
    |rules| rules.scripts.last_tie = LastTie::FirstToReachTheCount,
    |rules| rules.scripts.largest_honest_bag -= 1,
    |rules| rules.scripts.basic_smuggles = Choice::FirstInHand,
    |rules| rules.scripts.greedy_smuggles = Choice::FirstInHand,
    |rules| rules.scripts.bribed_smuggles = Choice::FirstInHand,
    |rules| rules.scripts.coins_to_smuggle += Coins::new(1),
    |rules| rules.scripts.coins_to_smuggle -= Coins::new(1),
    |rules| rules.scripts.bribe_from_afar = UnopenedBribe::Refused,
];
