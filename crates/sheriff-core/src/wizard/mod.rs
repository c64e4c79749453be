//! The wizard: a fair player that works out what it cannot see.
//!
//! It reads each rival's habits and likely cards from the settled bags ([`knowledge`], from
//! [`rival`] and [`holding`]), plays the rest of the game many times over ([`future`]), and learns
//! from that what one more card of each good is worth ([`forecast`], from [`endings`] and
//! [`outlook`]). It then picks a bag ([`packing`]) or a verdict ([`judging`]) for the best lead
//! over the average rival.
//!
//! Everything here starts from a [`View`], and its random numbers are seeded from that view.

mod endings;
mod forecast;
mod future;
mod habit;
mod history;
mod holding;
mod judging;
mod knowledge;
mod odds;
mod outlook;
mod packing;
mod rival;
mod unseen;
mod weighted;

pub(crate) use judging::judge;
pub(crate) use packing::pack;

use crate::{Rng, Seed, View, nibbles};

/// Seeded from the number of settled bags and the cards in hand.
fn rng_for(view: &View<'_>) -> Rng {
    let mut seed = view.turns().len() as u64;
    for good in view.hand().iter() {
        seed = nibbles::push(seed, good.code());
    }
    Rng::new(Seed::new(seed))
}

#[cfg(test)]
mod tests {
    use super::endings::MOST_GAINED;
    use super::odds::LARGEST_BAG;
    use crate::Edition;

    #[test]
    fn its_tables_have_room_for_every_edition() {
        for &edition in Edition::ALL {
            assert!(edition.bag_limit() <= LARGEST_BAG, "{edition}");
            let earlier_bag = if edition.keeps_cards() { edition.bag_limit() } else { 0 };
            let cards_priced_together = earlier_bag + edition.hand_size();
            for &(_, brought) in edition.contraband().iter().flat_map(|good| good.brings()) {
                assert!(cards_priced_together * brought <= MOST_GAINED, "{edition}");
            }
        }
    }
}
