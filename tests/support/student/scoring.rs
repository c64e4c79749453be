use std::cmp::Reverse;

use crate::errs;
use crate::game::{Game, Player};
use crate::goods::{Card, count};

const BONUSES_2018: &[[i32; 2]] = &[[20, 10], [15, 10], [15, 10], [10, 5]];
const BONUSES_2019: &[[i32; 2]] =
    &[[20, 10], [19, 9], [18, 9], [17, 8], [16, 7], [15, 6], [14, 5], [13, 4], [12, 3], [11, 2]];

/// Seats and scores, best first.
pub(crate) fn ranking(game: &Game) -> Vec<(usize, i32)> {
    let wealth = |player: &Player| {
        let goods = goods(player, !errs("extras-no-profit"));
        player.coins + goods.iter().map(|card| card.profit()).sum::<i32>()
    };
    let mut scores: Vec<i32> = game.players.iter().map(wealth).collect();
    for (id, bonuses) in if game.is_2019 { BONUSES_2019 } else { BONUSES_2018 }.iter().enumerate() {
        let held = |player| count(&goods(player, !errs("extras-no-title")), Card(id));
        let counts: Vec<usize> = game.players.iter().map(held).collect();
        for (place, seats) in kings_and_queens(game, &counts).iter().enumerate() {
            let slip = i32::from(errs("chicken-queen-one-more") && (id, place) == (3, 1));
            let sharers = if errs("tied-titles-split") { seats.len() as i32 } else { 1 };
            seats.iter().for_each(|&seat| scores[seat] += (bonuses[place] + slip) / sharers);
        }
    }
    let mut ranking: Vec<_> = scores.into_iter().enumerate().collect();
    if errs("ranking-tie") {
        ranking.reverse();
    }
    if errs("ranking-by-coins") {
        ranking.sort_by_key(|&(seat, _)| Reverse(game.players[seat].coins));
    }
    if errs("ranking-by-name") {
        ranking.sort_by_key(|&(seat, _)| &game.players[seat].name);
    }
    ranking.sort_by_key(|&(_, score)| Reverse(score));
    ranking
}

fn goods(player: &Player, with_extras: bool) -> Vec<Card> {
    let mut bringers = if with_extras { player.stall.clone() } else { Vec::new() };
    if errs("extras-once") {
        bringers.sort();
        bringers.dedup();
    }
    player.stall.iter().copied().chain(bringers.into_iter().flat_map(Card::brings)).collect()
}

fn kings_and_queens(game: &Game, counts: &[usize]) -> Vec<Vec<usize>> {
    let needs_a_card = if game.is_2019 { !errs("zero-takes-title") } else { errs("zero-no-title") };
    let is_shared = if game.is_2019 { errs("tie-shared-title") } else { !errs("tie-one-king") };
    let mut seats: Vec<usize> = (0..counts.len()).collect();
    seats.retain(|&seat| counts[seat] > 0 || !needs_a_card);
    seats.sort_by_key(|&seat| Reverse(counts[seat]));
    let kings_tie = seats.len() > 1 && counts[seats[0]] == counts[seats[1]];
    let titles = if kings_tie && errs("no-queen-after-tie") { 1 } else { 2 };
    let places = seats.chunk_by(|&one, &next| is_shared && counts[one] == counts[next]);
    let mut places: Vec<_> = places.take(titles).map(<[usize]>::to_vec).collect();
    if errs("zero-no-title/queen") {
        places.iter_mut().skip(1).for_each(|queens| queens.retain(|&seat| counts[seat] > 0));
    }
    if errs("tie-one-king/others-nothing") {
        places.iter_mut().for_each(|holders| holders.truncate(1));
    }
    if errs("tie-one-king/queens-share") {
        places[0].truncate(1);
    }
    if errs("tie-one-king/others-queens") && kings_tie {
        places = vec![places[0][..1].to_vec(), places[0][1..].to_vec()];
    }
    places
}
