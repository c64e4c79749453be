use std::cmp::Reverse;

use crate::errs;
use crate::game::{Game, Player};
use crate::goods::{APPLE, Card, count};

pub(crate) struct Bag {
    pub(crate) cards: Vec<Card>,
    pub(crate) declared: Card,
    pub(crate) bribe: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Decision {
    Open,
    TakeBribe,
    WaveThrough,
}

pub(crate) fn pack(game: &Game, player: &Player, round: usize) -> Bag {
    match player.name.as_str() {
        "greedy" => greedy(game, player, round),
        "bribed" => bribed(game, player).unwrap_or_else(|| basic(game, player)),
        _ => basic(game, player),
    }
}

fn bag_limit(game: &Game) -> usize {
    if game.is_2019 { 8 } else { 5 }
}

fn dearest_first(cards: &[Card]) -> Vec<Card> {
    let mut sorted = cards.to_vec();
    sorted.sort_by_key(|&card| Reverse((card.profit(), card)));
    sorted
}

fn contraband(player: &Player) -> Vec<Card> {
    let keeps_hand_order = errs(&format!("{}-smuggles-in-hand-order", player.name));
    let cards = if keeps_hand_order { player.hand.clone() } else { dearest_first(&player.hand) };
    cards.into_iter().filter(|card| !card.is_legal()).collect()
}

fn basic(game: &Game, player: &Player) -> Bag {
    let hand = &player.hand;
    let mut legal: Vec<Card> = hand.iter().copied().filter(|card| card.is_legal()).collect();
    if errs("tie-by-id") || errs("tie-lower-id") {
        legal.sort();
    } else if errs("running-count-wins-ties") {
        legal.sort_by_key(|card| hand.iter().rposition(|held| held == card));
    } else if game.is_2019 || errs("chicken-wins-ties") {
        legal.sort_by_key(|&card| Reverse(card));
    }
    let profit = |card: Card| if errs("tie-ignores-profit") { 0 } else { card.profit() };
    let best = legal.into_iter().min_by_key(|&card| Reverse((count(hand, card), profit(card))));
    let Some(good) = best else {
        let needed = if errs("basic-needs-five") { 5 } else { 4 };
        let is_too_poor = game.is_2019 && player.coins < needed && !errs("basic-risks-fine");
        let card = if errs("first-contraband") { hand[0] } else { contraband(player)[0] };
        let cards = if is_too_poor { Vec::new() } else { vec![card] };
        return Bag { cards, declared: APPLE, bribe: 0 };
    };
    let has_no_limit = errs("bag-of-six") || errs("bag-of-six/bribed-too") || errs("bag-of-ten");
    let limit = if has_no_limit { 10 } else { bag_limit(game) };
    Bag { cards: vec![good; count(hand, good).min(limit)], declared: good, bribe: 0 }
}

fn greedy(game: &Game, player: &Player, round: usize) -> Bag {
    let mut bag = basic(game, player);
    let by_round = if game.is_2019 { !errs("greedy-own-bags") } else { errs("greedy-game-rounds") };
    let turn = match by_round {
        _ if errs("greedy-game-rounds/from-zero") => round - 1,
        true => round,
        false => player.bags_sent,
    };
    let already_in = bag.cards.iter().filter(|card| !card.is_legal()).count();
    let limit = bag_limit(game) + usize::from(errs("greedy-overfills"))
        - usize::from(errs("greedy-stops-short"));
    if turn.is_multiple_of(2) != errs("greedy-odd-rounds")
        && bag.cards.len() < limit
        && !(already_in > 0 && errs("greedy-one-illegal"))
    {
        bag.cards.extend(contraband(player).get(already_in));
    }
    bag
}

fn bribed(game: &Game, player: &Player) -> Option<Bag> {
    let cards = if game.is_2019 { load_2019(player) } else { load_2018(player) };
    let small_load = if errs("three-for-five") { 3 } else { 2 };
    let bribe = match cards.iter().filter(|card| !card.is_legal()).count() {
        0 => return None,
        illegal if illegal <= small_load => 5,
        _ => 10,
    };
    Some(Bag { cards, declared: APPLE, bribe })
}

fn load_2018(player: &Player) -> Vec<Card> {
    let mut cards = contraband(player);
    let size = match player.coins {
        10 if errs("bribed-needs-eleven") => 2,
        9 if errs("bribed-splurges-at-nine") => 5,
        5 if errs("bribed-needs-six") => 0,
        4 if errs("bribed-bribes-at-four") => 2,
        10.. if errs("bribed-packs-six") || errs("bag-of-six/bribed-too") => 6,
        10.. => 5,
        5.. if errs("bribed-short-of-ten") && cards.len() > 2 => 0,
        5.. if errs("bribed-needs-ten-for-two") && cards.len() == 2 => 0,
        5.. => 2,
        _ => 0,
    };
    cards.truncate(size);
    cards
}

fn load_2019(player: &Player) -> Vec<Card> {
    let (mut cards, mut left) = (Vec::new(), player.coins);
    if left < if errs("bribed-five-coins") { 5 } else { 6 } {
        return cards;
    }
    for card in dearest_first(&player.hand) {
        let kept_back = i32::from(!errs("bribed-spends-last-coin"));
        let is_wanted = !card.is_legal() || !errs("bribed-only-contraband");
        if is_wanted && cards.len() < 8 && left - card.penalty() >= kept_back {
            left -= card.penalty();
            cards.push(card);
        } else if errs("bribed-stops-at-first-refusal") {
            break;
        }
    }
    cards
}

fn neighbours(game: &Game, seat: usize) -> [usize; 2] {
    let seats = game.players.len();
    [(seat + seats - 1) % seats, (seat + 1) % seats]
}

/// A seat may come twice.
pub(crate) fn order_of_bags(game: &Game, sheriff: usize) -> Vec<usize> {
    let mut order = Vec::new();
    if game.is_2019 && game.players[sheriff].name == "bribed" && !errs("bribed-seat-order") {
        order.extend(neighbours(game, sheriff));
        if errs("bribed-seat-order/neighbours") {
            order.sort_unstable();
        }
    }
    order.extend(0..game.players.len());
    order
}

pub(crate) fn decide(game: &Game, sheriff: usize, merchant: usize, bag: &Bag) -> Decision {
    let is_neighbour = if errs("no-neighbour-round-the-corner") {
        sheriff.abs_diff(merchant) == 1
    } else {
        neighbours(game, sheriff).contains(&merchant) || errs("bribed-inspects-all")
    };
    let Player { name, coins, .. } = &game.players[sheriff];
    let coins = if errs("sheriff-counts-once") { &game.sheriffs_first_coins } else { coins };
    let needed = if errs("sheriff-needs-seventeen") { 17 } else { 16 };
    let is_poor = game.is_2019 && *coins < needed && !errs("poor-sheriff-inspects");
    match name.as_str() {
        "greedy" if is_poor && errs("poor-greedy-refuses-bribe") => Decision::WaveThrough,
        "greedy" if bag.bribe > 0 => Decision::TakeBribe,
        "bribed" if !is_neighbour && errs("bribed-ignores-far-bribes") => Decision::WaveThrough,
        "bribed" if !is_neighbour => Decision::TakeBribe,
        _ if is_poor && errs("poor-sheriff-takes-bribe") => Decision::TakeBribe,
        _ if is_poor => Decision::WaveThrough,
        _ => Decision::Open,
    }
}
