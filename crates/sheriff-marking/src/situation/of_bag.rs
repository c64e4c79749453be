//! The situations of one bag.

use sheriff_core::{Bag, Cards, Coins, Edition, Good, Strategy, Verdict};

use super::{BagKind, Distance, Holding, Kind, POOR, Packer, Role, Treatment};
use crate::simulator::rules::{BribedPacks, Rules};
use crate::simulator::{LARGE_BRIBE, PlayedBag, SMALL_LOAD, illegal_cards};

pub(super) fn note_all(
    played: &PlayedBag,
    edition: Edition,
    strategies: &[Strategy],
    note: &mut impl FnMut(Kind),
) {
    let packer = packer(played, Role::of(strategies[played.merchant.index()]));
    note_hand(played.hand, packer, edition, note);
    note_choices(played, packer, edition, note);
    note_merchants_coins(played, packer, edition, note);
    note_judging(played, edition, strategies, note);
    for (seat, coins) in
        [(played.merchant, played.merchant_coins), (played.sheriff, played.sheriff_coins)]
    {
        if coins < POOR {
            note(Kind::Poor(Role::of(strategies[seat.index()])));
        }
    }
    if played.merchant_coins <= Coins::ZERO {
        note(Kind::Broke(Role::of(strategies[played.merchant.index()])));
    }
    let seized = played.bag.cards().iter().filter(|&card| played.delivered.count(card) == 0);
    seized.for_each(|card| note(Kind::Seized(card)));
}

fn packer(played: &PlayedBag, role: Role) -> Packer {
    match role {
        Role::Basic => Packer::Basic,
        Role::Greedy if played.is_greedys_turn_to_smuggle => Packer::GreedySmuggling,
        Role::Greedy => Packer::GreedyResting,
        Role::Bribed if played.bag.bribe() > Coins::ZERO => Packer::BribedSmuggling,
        Role::Bribed => Packer::BribedAsBasic,
    }
}

fn note_hand(hand: Cards, packer: Packer, edition: Edition, note: &mut impl FnMut(Kind)) {
    let counts = || edition.legal_goods().iter().map(|&good| hand.count(good));
    let most = counts().max().unwrap_or(0);
    let (illegal, limit) = (illegal_cards(hand), *edition.bag_sizes().end());
    let holdings = [
        (Holding::OnlyContraband, most == 0),
        (Holding::NoContraband, illegal == 0),
        (Holding::OneLegalCard, illegal + 1 == hand.len()),
        (Holding::TooManyOfAKind, most > limit),
        (Holding::FullBagAndContraband, most == limit && illegal > 0),
        (Holding::NearlyFullBagAndContraband, most + 1 == limit && illegal > 0),
        (Holding::TiedGoods, most > 0 && counts().filter(|&count| count == most).count() > 1),
    ];
    if most <= limit {
        note(Kind::Commonest(most));
    }
    if matches!(packer, Packer::BribedAsBasic | Packer::BribedSmuggling) {
        note(Kind::BribedHolds(illegal));
    }
    for (holding, is_so) in holdings {
        if is_so {
            note(Kind::Holds(packer, holding));
        }
    }
}

fn note_choices(played: &PlayedBag, packer: Packer, edition: Edition, note: &mut impl FnMut(Kind)) {
    let (hand, bag) = (played.hand, played.bag);
    let is_kept = |good: Good| hand.count(good) > bag.cards().count(good);
    if packer == Packer::BribedSmuggling {
        let illegal = illegal_cards(bag.cards());
        if illegal < illegal_cards(hand) && illegal < bag.cards().len() {
            note(Kind::BribedLooksDownTo(illegal_cards(hand) + bag.cards().len() - illegal));
        }
        // The size of a bribe shows only if it is taken.
        if played.verdict == Verdict::Pass {
            note(Kind::BribesFor { illegal });
        }
    } else if bag.cards().count(bag.declared()) > 0 {
        let sent = bag.declared();
        for &kept in edition.legal_goods() {
            if kept != sent && hand.count(kept) == hand.count(sent) {
                note(Kind::Tie { sent, kept });
            }
        }
    }
    // The close calls, which a wrong order of the illegal goods gets wrong.
    for pair in edition.contraband().windows(2) {
        let (sent, kept) = (pair[0], pair[1]);
        if bag.cards().count(sent) > 0 && is_kept(kept) {
            note(Kind::Prefers { packer, sent, kept });
        }
    }
}

fn note_merchants_coins(
    played: &PlayedBag,
    packer: Packer,
    edition: Edition,
    note: &mut impl FnMut(Kind),
) {
    let (rules, coins) = (Rules::of(edition), played.merchant_coins);
    let illegal = illegal_cards(played.hand);
    let is_bribed = matches!(packer, Packer::BribedAsBasic | Packer::BribedSmuggling);
    let bribes_by_its_means = matches!(rules.bribed_packs, BribedPacks::Contraband(_));
    let for_a_fine = rules.coins_to_risk_a_fine.filter(|_| illegal == played.hand.len());
    if for_a_fine.is_some_and(|threshold| is_on_edge(coins, threshold)) {
        note(Kind::FineOnEdge(coins));
    }
    let thresholds = [
        for_a_fine,
        Some(rules.coins_to_smuggle).filter(|_| is_bribed && illegal > 0),
        Some(LARGE_BRIBE).filter(|_| is_bribed && bribes_by_its_means && illegal > SMALL_LOAD),
    ];
    if thresholds.into_iter().flatten().any(|threshold| is_on_edge(coins, threshold)) {
        note(Kind::MerchantOnEdge(packer, coins));
    }
    if packer == Packer::BribedSmuggling && coins < LARGE_BRIBE && illegal <= SMALL_LOAD {
        note(Kind::PoorWithSmallLoad { illegal });
    }
    if played.payment > coins.max(Coins::ZERO) {
        note(Kind::MerchantInDebt(packer));
    }
}

fn note_judging(
    played: &PlayedBag,
    edition: Edition,
    strategies: &[Strategy],
    note: &mut impl FnMut(Kind),
) {
    let coins = played.sheriff_coins;
    let role = Role::of(strategies[played.sheriff.index()]);
    let distance = match played.sheriff.index().abs_diff(played.merchant.index()) {
        _ if role != Role::Bribed => Distance::Any,
        _ if strategies.len() == 2 => Distance::BothNeighbours,
        1 => Distance::Neighbour,
        apart if apart + 1 == strategies.len() => Distance::RoundTheCorner,
        _ => Distance::Far,
    };
    let needed = Rules::of(edition).coins_to_inspect;
    let treatment = match played.verdict {
        Verdict::Inspect => Treatment::Opened,
        Verdict::Pass if needed.is_some_and(|needed| coins < needed) => Treatment::PassedWhilePoor,
        Verdict::Pass => Treatment::Passed,
        _ => Treatment::TooPoorToOpen,
    };
    note(Kind::Judges(role, distance, bag_kind(played.bag), treatment));

    let threshold = needed.filter(|_| played.verdict != Verdict::Pass);
    if threshold.is_some_and(|threshold| is_on_edge(coins, threshold)) {
        note(Kind::SheriffOnEdge(role, coins));
    }
    if -played.payment > coins.max(Coins::ZERO) {
        note(Kind::SheriffInDebt(role));
    }
}

fn bag_kind(bag: Bag) -> BagKind {
    if bag.bribe() > Coins::ZERO {
        BagKind::WithBribe
    } else if bag.cards().is_empty() {
        BagKind::Empty
    } else if bag.is_honest() {
        BagKind::Honest
    } else if bag.cards().count(bag.declared()) > 0 {
        BagKind::PartlyFalse
    } else {
        BagKind::AllFalse
    }
}

/// Whether `<` and `<=`, or a threshold that is out by one, would differ here.
fn is_on_edge(coins: Coins, threshold: Coins) -> bool {
    coins == threshold || coins + Coins::new(1) == threshold
}
