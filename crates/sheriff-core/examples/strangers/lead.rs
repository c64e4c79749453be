//! Who is ahead in a game of two, and by how much.

use sheriff_core::{Bag, Cards, Coins, Edition, Good, Seat, Title, View};

/// About what an honest bag adds to a lead, for each card of a hand.
const USUAL_GAIN_PER_CARD: i32 = 3;

/// The honest bag that leaves the longest lead if it is opened, and that lead.
pub(crate) fn best_honest_bag(view: &View<'_>) -> Option<(Bag, i32)> {
    let limit = *view.edition().bag_sizes().end();
    let sets = view.hand().iter().filter(|good| good.is_legal()).map(|good| {
        let cards = Cards::repeat(good, view.hand().count(good).min(limit));
        (Bag::new(cards, good), expected_lead(view, view.seat(), cards) + damages(cards.len()))
    });
    sets.max_by_key(|&(_, lead)| lead)
}

/// What opening this many honest cards moves the lead by.
pub(crate) fn damages(cards: usize) -> i32 {
    2 * (Good::Apple.penalty() * cards).get()
}

/// After the present one.
pub(crate) fn bags_to_come(view: &View<'_>) -> i32 {
    let bags = if view.edition().has_choice_of_rounds() { 2 } else { 1 } * view.rounds();
    (bags - view.turns().len() - 1) as i32
}

/// The merchant's lead if these cards are delivered, less what the sheriff's extra bag will bring.
pub(crate) fn expected_lead(view: &View<'_>, merchant: Seat, cards: Cards) -> i32 {
    let (edition, sheriff) = (view.edition(), view.sheriff());
    let mut lead = view.coins(merchant) - view.coins(sheriff);
    for &good in edition.goods() {
        let brought = cards.iter().flat_map(Good::brings).filter(|&&(other, _)| other == good);
        let added = cards.count(good) + brought.map(|&(_, count)| count).sum::<usize>();
        let own = view.stall(merchant).total(good) + added;
        let other = view.stall(sheriff).total(good);
        let points = |held: usize, rival: usize, sits_lower: bool| {
            let shares_titles = edition == Edition::Y2018;
            let is_king = held > rival || (held == rival && (shares_titles || sits_lower));
            let bonus = edition.bonus(good, if is_king { Title::King } else { Title::Queen });
            good.profit() * held + if held > 0 || shares_titles { bonus } else { Coins::ZERO }
        };
        lead += points(own, other, merchant < sheriff) - points(other, own, sheriff < merchant);
    }
    lead.get() - bags_to_come(view) % 2 * USUAL_GAIN_PER_CARD * edition.hand_size() as i32
}
