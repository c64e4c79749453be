//! The wizard: a fair player that works out what it cannot see.
//!
//! It reads each rival's habits and likely cards from the settled bags ([`rival`], [`holding`]),
//! plays the rest of the game many times over ([`future`]), and learns from that what one more
//! card of each good is worth ([`outlook`]). It then picks a bag ([`packing`]) or a verdict
//! ([`judging`]) for the best lead over the average rival.
//!
//! Everything here starts from a [`View`], and its random numbers are seeded from that view.

mod endings;
mod future;
mod holding;
mod judging;
mod odds;
mod outlook;
mod packing;
mod rival;
mod unseen;
mod weighted;

pub(crate) use judging::judge;
pub(crate) use packing::pack;

use crate::{Rng, Seed, View};

fn rng_for(view: &View<'_>) -> Rng {
    let digest = view
        .hand()
        .iter()
        .fold(view.turns().len() as u64, |digest, good| digest << 4 | good.code() as u64);
    Rng::new(Seed::new(digest))
}
