//! Sends its most frequent legal good honestly, and inspects everyone.

use super::preference::Preference;
use super::{Merchant, Scripted, Sheriff};
use crate::edition::script_rules::LastTie;
use crate::{Bag, Cards, Good, Offer, Verdict};

pub(crate) struct Basic;

impl Scripted for Basic {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        match honest_bag(merchant) {
            Some(bag) => bag,
            None => without_legal_cards(merchant, 0),
        }
    }

    #[inline(always)]
    fn judge(Sheriff { rules, table }: Sheriff<'_>, _: Offer) -> Verdict {
        match rules.scripts.coins_to_inspect {
            Some(needed) if table.coins(table.sheriff) < needed => Verdict::PassRefusingBribe,
            _ => Verdict::Inspect,
        }
    }
}

/// Its most frequent legal good, if it has any.
#[inline(always)]
pub(super) fn honest_bag(merchant: Merchant<'_>) -> Option<Bag> {
    let (good, cards) =
        Preference::highest(merchant.rules.edition, merchant.hand.tally()).all_copies()?;
    let count = cards.len();
    // Of the four goods of 2018, only bread and chicken have the same profit.
    let order_decides = matches!(merchant.rules.scripts.last_tie, LastTie::FirstInHand)
        && good == Good::Chicken
        && merchant.hand.count(Good::Bread) == count;
    Some(if order_decides {
        merchant.honest_bag(merchant.hand.older_of(Good::Bread, good, count), count)
    } else if count > merchant.rules.edition.bag_limit() {
        merchant.honest_bag(good, count)
    } else {
        Bag::new(cards, good)
    })
}

/// Its best illegal card as an apple, unless it fears the fine, and then the `more` next best.
#[inline(always)]
pub(super) fn without_legal_cards(merchant: Merchant<'_>, more: usize) -> Bag {
    let needed = merchant.rules.scripts.coins_to_risk_a_fine;
    let risks_the_fine = needed.is_none_or(|needed| merchant.coins() >= needed);
    let size = usize::from(risks_the_fine) + more;
    Bag::new(merchant.with_contraband(Cards::EMPTY, size), Good::Apple)
}
