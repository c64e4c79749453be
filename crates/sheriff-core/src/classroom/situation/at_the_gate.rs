//! The situations of one bag.

use super::{Distance, Fate, Holding, Kind, Offering, Packer, Role};
use crate::classroom::Dealing;
use crate::edition::script_rules::BribedPacks;
use crate::scripted::bribed::{LARGE_BRIBE, SMALL_LOAD};
use crate::{Bag, Cards, Coins, Edition, Good, Strategy, Verdict};

pub(super) fn note_all(
    dealing: &Dealing,
    edition: Edition,
    strategies: &[Strategy],
    note: &mut impl FnMut(Kind),
) {
    let packer = packer(dealing, Role::of(strategies[dealing.turn.merchant().index()]));
    note_hand(dealing.hand, packer, edition, note);
    note_choices(dealing, packer, edition, note);
    note_merchants_coins(dealing, packer, edition, note);
    note_judging(dealing, edition, strategies, note);
}

fn packer(dealing: &Dealing, role: Role) -> Packer {
    match role {
        Role::Basic => Packer::Basic,
        Role::Greedy if dealing.is_greedys_turn_to_smuggle => Packer::GreedySmuggling,
        Role::Greedy => Packer::GreedyResting,
        Role::Bribed if dealing.turn.bag().bribe() > Coins::ZERO => Packer::BribedSmuggling,
        Role::Bribed => Packer::BribedAsBasic,
    }
}

fn note_hand(hand: Cards, packer: Packer, edition: Edition, note: &mut impl FnMut(Kind)) {
    let counts = || edition.legal_goods().iter().map(|&good| hand.count(good));
    let most = counts().max().unwrap_or(0);
    let (illegal, limit) = (hand.tally().illegal(), edition.bag_limit());
    let holdings = [
        (Holding::OnlyContraband, most == 0),
        (Holding::NoContraband, illegal == 0),
        (Holding::OneLegalCard, illegal + 1 == hand.len()),
        (Holding::TooManyOfAKind, most > limit),
        (Holding::FullBagAndContraband, most == limit && illegal > 0),
        (Holding::NearlyFullBagAndContraband, most + 1 == limit && illegal > 0),
        (Holding::TiedGoods, most > 0 && counts().filter(|&count| count == most).count() > 1),
    ];
    for (holding, is_so) in holdings {
        if is_so {
            note(Kind::Holds(packer, holding));
        }
    }
}

fn note_choices(dealing: &Dealing, packer: Packer, edition: Edition, note: &mut impl FnMut(Kind)) {
    let (hand, bag) = (dealing.hand, dealing.turn.bag());
    let is_kept = |good: Good| hand.count(good) > bag.cards().count(good);
    if packer == Packer::BribedSmuggling {
        // The size of a bribe shows only if it is taken.
        if dealing.turn.verdict() == Verdict::Pass {
            note(Kind::BribesFor { illegal: bag.cards().tally().illegal() });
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
    dealing: &Dealing,
    packer: Packer,
    edition: Edition,
    note: &mut impl FnMut(Kind),
) {
    let (scripts, coins) = (&edition.rules().scripts, dealing.merchant_coins);
    let illegal = dealing.hand.tally().illegal();
    let is_bribed = matches!(packer, Packer::BribedAsBasic | Packer::BribedSmuggling);
    let bribes_by_its_means = matches!(scripts.bribed_packs, BribedPacks::Contraband(_));
    let thresholds = [
        scripts.coins_to_risk_a_fine.filter(|_| illegal == dealing.hand.len()),
        Some(scripts.coins_to_smuggle).filter(|_| is_bribed && illegal > 0),
        Some(LARGE_BRIBE).filter(|_| is_bribed && bribes_by_its_means && illegal > SMALL_LOAD),
    ];
    if thresholds.into_iter().flatten().any(|threshold| is_on_edge(coins, threshold)) {
        note(Kind::MerchantOnEdge(packer, coins));
    }
    if packer == Packer::BribedSmuggling && coins < LARGE_BRIBE && illegal <= SMALL_LOAD {
        note(Kind::PoorWithSmallLoad { illegal });
    }
    if dealing.payment > coins.max(Coins::ZERO) {
        note(Kind::MerchantInDebt(packer));
    }
}

fn note_judging(
    dealing: &Dealing,
    edition: Edition,
    strategies: &[Strategy],
    note: &mut impl FnMut(Kind),
) {
    let (turn, coins) = (dealing.turn, dealing.sheriff_coins);
    let role = Role::of(strategies[turn.sheriff().index()]);
    let distance = match turn.sheriff().index().abs_diff(turn.merchant().index()) {
        _ if role != Role::Bribed => Distance::Any,
        _ if strategies.len() == 2 => Distance::BothNeighbours,
        1 => Distance::Neighbour,
        apart if apart + 1 == strategies.len() => Distance::RoundTheCorner,
        _ => Distance::Far,
    };
    let fate = match turn.verdict() {
        Verdict::Inspect => Fate::Opened,
        Verdict::Pass => Fate::Passed,
        Verdict::PassRefusingBribe => Fate::TooPoorToOpen,
    };
    note(Kind::Judges(role, distance, offering(turn.bag()), fate));

    let threshold = edition.rules().scripts.coins_to_inspect.filter(|_| fate != Fate::Passed);
    if threshold.is_some_and(|threshold| is_on_edge(coins, threshold)) {
        note(Kind::SheriffOnEdge(role, coins));
    }
    if -dealing.payment > coins.max(Coins::ZERO) {
        note(Kind::SheriffInDebt(role));
    }
}

fn offering(bag: Bag) -> Offering {
    if bag.bribe() > Coins::ZERO {
        Offering::WithBribe
    } else if bag.cards().is_empty() {
        Offering::Empty
    } else if bag.is_honest() {
        Offering::Honest
    } else if bag.cards().count(bag.declared()) > 0 {
        Offering::PartlyFalse
    } else {
        Offering::AllFalse
    }
}

/// Whether `<` and `<=`, or a threshold that is out by one, would differ here.
fn is_on_edge(coins: Coins, threshold: Coins) -> bool {
    coins == threshold || coins + Coins::new(1) == threshold
}
