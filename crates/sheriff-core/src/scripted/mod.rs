//! The course's strategies, as plain functions of the table so that the wizard can foresee them.

pub(crate) mod basic;
pub(crate) mod bribed;
pub(crate) mod greedy;
mod merchant;
pub(crate) mod royal;

pub(crate) use merchant::Merchant;

use crate::edition::rule_book::RuleBook;
use crate::edition::script_rules::UnopenedBribe;
use crate::seat::Seats;
use crate::table::Table;
use crate::{Bag, Offer, Seat, Verdict};

/// How one script plays.
///
/// Its moves must be legal, since [`Game::preview`](crate::Game::preview) does not check them.
/// To recognise it, the wizard also relies on two things: it would send any bag of its from a hand
/// of just those cards, and the order of a hand only breaks ties between goods of equal profit.
pub(crate) trait Scripted {
    fn pack(merchant: Merchant<'_>) -> Bag;

    fn judge(sheriff: Sheriff<'_>, offer: Offer) -> Verdict;

    /// Whose bag to judge next, where the rules leave that to the sheriff. `None` keeps seat order.
    #[inline]
    fn pick(_sheriff: Sheriff<'_>, _waiting: Seats) -> Option<Seat> {
        None
    }
}

/// What a script knows when it judges.
#[derive(Clone, Copy)]
pub(crate) struct Sheriff<'a> {
    pub(crate) rules: &'a RuleBook,
    pub(crate) table: &'a Table,
}

/// The verdict that lets a bag through.
#[inline(always)]
fn passing(bribe: UnopenedBribe) -> Verdict {
    match bribe {
        UnopenedBribe::Taken => Verdict::Pass,
        UnopenedBribe::Refused => Verdict::PassRefusingBribe,
    }
}
