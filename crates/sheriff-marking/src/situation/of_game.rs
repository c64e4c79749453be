//! The situations of a whole table and its scores.

use sheriff_core::{Edition, Good, Seat, Strategy, Title, Verdict};

use super::{Kind, LowerSeatHas, Rank, Role};
use crate::simulator::Playthrough;
use crate::simulator::rules::{Counted, Rules};

pub(super) fn note_all(
    playthrough: &Playthrough,
    edition: Edition,
    strategies: &[Strategy],
    note: &mut impl FnMut(Kind),
) {
    note(Kind::Players(strategies.len()));
    if let Some(last) = playthrough.bags.last().filter(|_| edition.has_choice_of_rounds()) {
        note(Kind::Length { players: strategies.len(), rounds: last.round });
    }
    for (seat, &strategy) in strategies.iter().enumerate() {
        if strategies[..seat].contains(&strategy) {
            note(Kind::SeatedTwice(Role::of(strategy)));
        }
    }
    if Rules::of(edition).coins_to_inspect.is_some() {
        for turn in playthrough.turns() {
            let has = |verdict| turn.iter().any(|bag| bag.verdict == verdict);
            if has(Verdict::Inspect) && has(Verdict::PassRefusingBribe) {
                note(Kind::SheriffCrossesTheEdge(Role::of(strategies[turn[0].sheriff.index()])));
            }
        }
    }
    for &good in edition.contraband() {
        if playthrough.scores.iter().any(|score| score.stall.cards(good) == 1) {
            note(Kind::SmuggledOnce(good));
        }
        // With two, what it brings for each card differs from what it would bring once.
        if playthrough.scores.iter().any(|score| score.stall.cards(good) > 1) {
            note(Kind::Smuggled(good));
        }
    }
    for &good in edition.legal_goods() {
        note_titles(playthrough, good, note);
    }
    note_equal_scores(playthrough, strategies, note);
}

fn note_equal_scores(
    playthrough: &Playthrough,
    strategies: &[Strategy],
    note: &mut impl FnMut(Kind),
) {
    let name = |seat: Seat| strategies[seat.index()].name();
    let coins = |seat: Seat| playthrough.scores[seat.index()].coins;
    for pair in playthrough.ranking.windows(2) {
        let ((first, score), (second, next_score)) = (pair[0], pair[1]);
        // Two of one name can change places unseen.
        if score != next_score || name(first) == name(second) {
            continue;
        }
        let differences = [
            (LowerSeatHas::MoreCoins, coins(first) > coins(second)),
            (LowerSeatHas::FewerCoins, coins(first) < coins(second)),
            (LowerSeatHas::EarlierName, name(first) < name(second)),
            (LowerSeatHas::LaterName, name(first) > name(second)),
        ];
        for (difference, is_so) in differences {
            if is_so {
                note(Kind::EqualScores(difference));
            }
        }
    }
}

fn note_titles(playthrough: &Playthrough, good: Good, note: &mut impl FnMut(Kind)) {
    let seats = &playthrough.scores;
    let counts: Vec<usize> =
        seats.iter().map(|seat| seat.stall.count(good, Counted::WithBroughtGoods)).collect();
    for (seat, &count) in seats.iter().zip(&counts) {
        let rank = match seat.titles.iter().find(|&&(titled, _)| titled == good) {
            Some((_, Title::King)) => Rank::King,
            Some((_, Title::Queen)) => Rank::Queen,
            None => continue,
        };
        let level = counts.iter().filter(|&&other| other == count).count();
        note(match (count, level) {
            (0, _) => Kind::WithoutCards(rank),
            (_, 1) => Kind::Wins(rank, good),
            (_, 3..) => Kind::ThreeLevel(rank),
            _ => Kind::Level(rank, good),
        });
    }
}
