//! The wizard against a stranger: it lies and inspects at the rates that nobody can exploit.
//!
//! One bag is a small game. The merchant has a hand that the sheriff cannot see and makes a claim,
//! which is a good and a count. The wizard plays that game against itself with thousands of hands
//! that the merchant may hold. Each time the merchant sends its best bag for the present rates of
//! inspection, and the rate for that claim then rises if opening it would have paid and falls if not.
//!
//! Once the rates only hover, opening a bag gains nothing on average, and no lie is left that pays
//! more than it should. Both sides of that game are then safe to play.
//!
//! Bribes have no part in it. A sheriff whose rates ignore them makes every bribe a loss, and a
//! merchant who offers none loses nothing by that.

mod best_bag;
mod hands;
mod rates;
mod search;

use best_bag::Packer;
use hands::PossibleHands;
use rates::Rates;

use super::endings::Endings;
use super::future::Future;
use super::knowledge::Knowledge;
use super::outlook::Outlook;
use crate::{Bag, Offer, Rng, Seat, Verdict};

/// The search budget of one decision, in cards of all the hands tried.
const CARDS_TRIED: usize = 18_000;

pub(super) fn pack(knowledge: &Knowledge<'_>, rng: &mut Rng) -> Bag {
    let merchant = knowledge.view.seat();
    let outlook = merchants_outlook(knowledge, merchant, rng);
    let packer = Packer::new(&outlook);
    // The last rates rather than their mean: it is their hovering that balances the lies.
    let rates = settle_rates(knowledge, merchant, &packer, rng);
    packer.bag_for(knowledge.view.hand.tally(), &rates)
}

pub(super) fn judge(knowledge: &Knowledge<'_>, offer: Offer, rng: &mut Rng) -> Verdict {
    let outlook = merchants_outlook(knowledge, offer.merchant(), rng);
    let packer = Packer::new(&outlook);
    if packer.bribe_beats_any_find(offer) {
        return Verdict::Pass;
    }
    let rates = settle_rates(knowledge, offer.merchant(), &packer, rng);
    if rates.draw_inspection(offer, rng) { Verdict::Inspect } else { Verdict::Pass }
}

/// What goods are worth to the merchant, in games that leave its present bag out.
fn merchants_outlook(knowledge: &Knowledge<'_>, merchant: Seat, rng: &mut Rng) -> Outlook {
    let mut endings = Endings::default();
    for _ in 0..knowledge.affordable_futures() / 12 {
        let mut future = Future::imagine(knowledge, rng);
        future.forget(merchant);
        future.play_to_end(rng);
        endings.add(&future.table, merchant);
    }
    Outlook::new(knowledge.view.table(), &endings)
}

fn settle_rates(
    knowledge: &Knowledge<'_>,
    merchant: Seat,
    packer: &Packer<'_>,
    rng: &mut Rng,
) -> Rates {
    let hands = PossibleHands::of(knowledge, merchant, rng);
    let trials = CARDS_TRIED / knowledge.view.edition().hand_size();
    let mut rates = Rates::new(trials);
    for _ in 0..trials {
        let plan = packer.best_plan(hands.draw(rng), &rates);
        rates.learn(plan.claim, packer.sheriffs_gain(&plan));
    }
    rates
}
