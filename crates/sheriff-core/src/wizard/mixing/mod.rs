//! The wizard against a stranger: it plays for first place, and keeps the stranger guessing.
//!
//! One bag is a small game ([`contest`]). The merchant has a hand that the sheriff cannot see, and
//! makes a claim, which is a good and a count. Each bag that it could send ([`plans`]) gains some
//! points if it is opened and some if it is passed ([`races`], [`keeping`]), and those change the
//! chance of a win ([`stakes`]).
//!
//! The wizard plays that game against itself with hundreds of hands that the merchant may hold
//! ([`hands`]). Each sends its best bag for the present rates of inspection, and the rate for that
//! claim then rises if opening it would have paid and falls if not ([`settling`], [`rates`]). Once the rates only
//! hover, opening a bag gains nothing on average, and no lie pays more than it should. Both sides
//! of that game are then safe to play. Bribes have no part in it: a sheriff whose rates ignore them
//! makes every bribe a loss, and a merchant who offers none loses nothing by that.
//!
//! Last, it leaves the safe move if the stranger's habits call for another ([`leaning`]).

mod contest;
mod hands;
mod keeping;
mod leaning;
mod plans;
mod races;
mod rates;
mod settling;
mod stakes;

use contest::Contest;
use rates::WHOLE;

use super::belief::Belief;
use super::knowledge::Knowledge;
use crate::order::later_sheriffs;
use crate::table::Table;
use crate::{Bag, Offer, Rng, Verdict};

/// A sheriff who holds the cards of its next bag knows how many points it needs, and judges by that.
/// Its hands are sorted by strength into this many kinds, each with rates of its own.
const KINDS_OF_HAND: usize = 4;

pub(super) fn pack(knowledge: &Knowledge<'_>, rng: &mut Rng) -> Bag {
    if sheriffs_hand_matters(knowledge.view.table()) {
        pack_with::<KINDS_OF_HAND>(knowledge, rng)
    } else {
        pack_with::<1>(knowledge, rng)
    }
}

pub(super) fn judge(knowledge: &Knowledge<'_>, offer: Offer, rng: &mut Rng) -> Verdict {
    let rate = if sheriffs_hand_matters(knowledge.view.table()) {
        rate_with::<KINDS_OF_HAND>(knowledge, offer, rng)
    } else {
        rate_with::<1>(knowledge, offer, rng)
    };
    if (rng.below(WHOLE as u32) as i32) < rate { Verdict::Inspect } else { Verdict::Pass }
}

/// At a larger table, one hand says little about who will win.
fn sheriffs_hand_matters(table: &Table) -> bool {
    table.edition.keeps_cards() && table.players == 2 && later_sheriffs(table).next().is_some()
}

fn pack_with<const KINDS: usize>(knowledge: &Knowledge<'_>, rng: &mut Rng) -> Bag {
    let view = &knowledge.view;
    let mut contest = Contest::<KINDS>::new(knowledge, view.seat(), rng);
    let sheriffs = contest.settle_as_merchant();
    let belief = Belief::about(view.sheriff(), view, &knowledge.unseen, rng);
    leaning::bag(view, &mut contest, &sheriffs, &belief)
}

fn rate_with<const KINDS: usize>(knowledge: &Knowledge<'_>, offer: Offer, rng: &mut Rng) -> i32 {
    let view = &knowledge.view;
    let mut contest = Contest::<KINDS>::new(knowledge, offer.merchant(), rng);
    let rates = contest.settle_as_sheriff();
    let belief = Belief::about(offer.merchant(), view, &knowledge.unseen, rng);
    leaning::rate(view.table(), offer, &mut contest, &rates, &belief)
}
