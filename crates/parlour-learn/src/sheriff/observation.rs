//! A seat's view as one row of numbers. Wherever each player has an entry, the seat's own comes first.

use sheriff_core::{Cards, Game, Good, Seat, Verdict, View};

use super::actions::Choices;
use super::table::Stage;
use crate::layout::next_part;
use crate::{Layout, Part};

/// In the order in which [`write`] fills them.
pub(super) fn layout(
    game: &Game,
    Choices { goods, legal_goods }: Choices,
    widest_margin: i32,
) -> Layout {
    let (edition, players, goods, legal) =
        (game.edition(), game.players().len(), goods.len(), legal_goods.len());
    let largest_bag = *edition.bag_sizes().end();
    // No fewer than a player packs, or judges.
    let bags = game.rounds() * (players - 1);
    // A bribe can bring a sheriff all that the others have.
    let coins = (widest_margin * players as i32).min(i16::MAX.into());
    Layout::flat(vec![
        Part::counts("stage", &[3], 1),
        Part::counts("round", &[], game.rounds()),
        Part::counts("hand", &[goods], edition.hand_size()),
        Part::counts("bag", &[goods], largest_bag),
        Part::counts("declared", &[legal], 1),
        Part::counts("offer_count", &[], largest_bag),
        Part::new("offer_bribe", &[], 0..=coins),
        Part::counts("merchant", &[players], 1),
        Part::counts("sheriff", &[players], 1),
        Part::counts("first_seat", &[players], 1),
        Part::new("coins", &[players], -coins..=coins),
        Part::counts("stalls", &[players, goods], bags * largest_bag),
        Part::counts("bags", &[players], bags),
        Part::counts("lies", &[players], bags),
        Part::counts("verdicts", &[players], bags),
        Part::counts("inspections", &[players], bags),
    ])
}

/// `stage` is `None` unless the seat is due. `bag` is what it has packed so far.
#[inline]
pub(super) fn write(
    view: &View<'_>,
    Choices { goods, legal_goods }: Choices,
    stage: Option<Stage>,
    bag: Cards,
    mut row: &mut [i16],
) {
    row.fill(0);
    let (row, players) = (&mut row, view.players().len());
    let own = view.seat().index();
    let place = |seat: Seat| {
        if seat.index() < own { seat.index() + players - own } else { seat.index() - own }
    };

    let stages = [
        stage == Some(Stage::Packing),
        matches!(stage, Some(Stage::Bribing(_))),
        stage == Some(Stage::Judging),
    ];
    next_part(row, 3).copy_from_slice(&stages.map(i16::from));
    next_part(row, 1)[0] = view.round() as i16;
    let hand = view.hand();
    for_each_good(next_part(row, goods.len()), goods, |good| hand.count(good) - bag.count(good));
    for_each_good(next_part(row, goods.len()), goods, |good| bag.count(good));

    let offer = view.offers().next().filter(|_| stage == Some(Stage::Judging));
    let declared = if let Some(Stage::Bribing(good)) = stage {
        Some(good)
    } else {
        offer.map(|offer| offer.declared())
    };
    for_each_good(next_part(row, legal_goods.len()), legal_goods, |good| {
        usize::from(Some(good) == declared)
    });
    let (count_and_bribe, merchant) = (next_part(row, 2), next_part(row, players));
    if let Some(offer) = offer {
        count_and_bribe.copy_from_slice(&[offer.count() as i16, offer.bribe().get() as i16]);
        merchant[place(offer.merchant())] = 1;
    }
    next_part(row, players)[place(view.sheriff())] = 1;
    next_part(row, players)[if own == 0 { 0 } else { players - own }] = 1;

    let (coins, stalls) = (next_part(row, players), next_part(row, players * goods.len()));
    for seat in view.seats() {
        let stall = view.stall(seat);
        coins[place(seat)] = view.coins(seat).get() as i16;
        for_each_good(&mut stalls[place(seat) * goods.len()..], goods, |good| stall.count(good));
    }
    let [bags, lies, verdicts, inspections] = [(); 4].map(|()| next_part(row, players));
    for turn in view.turns() {
        let (merchant, sheriff) = (place(turn.merchant()), place(turn.sheriff()));
        bags[merchant] += 1;
        lies[merchant] += i16::from(!turn.bag().is_honest());
        verdicts[sheriff] += 1;
        inspections[sheriff] += i16::from(turn.verdict() == Verdict::Inspect);
    }
}

#[inline]
fn for_each_good(numbers: &mut [i16], goods: &[Good], count: impl Fn(Good) -> usize) {
    for (number, &good) in numbers.iter_mut().zip(goods) {
        *number = count(good) as i16;
    }
}
