//! The wizard: a fair player that works out what it cannot see.
//!
//! It reads each rival's script and likely cards from its name and the settled bags ([`knowledge`], from
//! [`rival`] and [`holding`]), plays the rest of the game many times over ([`future`]), and learns
//! from that what one more card of each good is worth ([`forecast`], from [`endings`] and
//! [`outlook`]). It then picks a bag or a verdict ([`exploiting`]) for the best lead
//! over the average rival. With a rival whose script it does not know, it plays for first place
//! instead ([`mixing`]), with a [`belief`] about that rival's habits.
//!
//! Everything here starts from a [`View`] and a secret seed.

mod belief;
mod careful;
mod endings;
mod exploiting;
mod forecast;
mod future;
mod holding;
mod knowledge;
mod mixing;
mod odds;
mod outlook;
mod rival;
mod unseen;
mod weighted;

use knowledge::Knowledge;

use crate::{Bag, Cards, Offer, Rng, Seed, Verdict, View, nibbles};

pub(crate) fn pack(view: &View<'_>, secret: Seed) -> Bag {
    let mut rng = Rng::new(Seed::new(digest(view)));
    let knowledge = Knowledge::gather(view, &mut rng);
    if knowledge.is_stranger(view.sheriff()) {
        mixing::pack(&knowledge, &mut secret_rng(view, secret))
    } else {
        exploiting::pack(&knowledge, &mut rng)
    }
}

pub(crate) fn judge(view: &View<'_>, offer: Offer, secret: Seed) -> Verdict {
    let mut rng = Rng::new(Seed::new(digest(view)));
    let knowledge = Knowledge::gather(view, &mut rng);
    if knowledge.is_stranger(offer.merchant()) {
        mixing::judge(&knowledge, offer, &mut secret_rng(view, secret))
    } else {
        exploiting::judge(&knowledge, offer, &mut rng)
    }
}

/// The number of settled bags and the cards in hand. A script exploits nothing, so it needs no secret.
fn digest(view: &View<'_>) -> u64 {
    with_cards(view.turns().len() as u64, view.hand())
}

fn with_cards(digest: u64, cards: Cards) -> u64 {
    cards.iter().fold(digest, |digest, good| nibbles::push(digest, good.code()))
}

/// It takes in every card that the seat has seen, so that one secret can serve for many games.
fn secret_rng(view: &View<'_>, secret: Seed) -> Rng {
    let mut seed = secret.derive(digest(view));
    for turn in view.turns() {
        seed = seed.derive(with_cards(0, turn.bag().cards()));
    }
    Rng::new(seed)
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
