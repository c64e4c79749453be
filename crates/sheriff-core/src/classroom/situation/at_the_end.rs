//! The situations of a whole table and its scores.

use alloc::vec::Vec;

use super::{Kind, LowerSeatHas, Rank, Role};
use crate::classroom::Playthrough;
use crate::{Edition, Good, Seat, Strategy, Title};

pub(super) fn note_all(
    playthrough: &Playthrough,
    edition: Edition,
    strategies: &[Strategy],
    note: &mut impl FnMut(Kind),
) {
    note(Kind::Players(strategies.len()));
    let has_choice_of_rounds = edition.rules().rounds.allowed(strategies.len()).count() > 1;
    if let Some(last) = playthrough.dealings.last().filter(|_| has_choice_of_rounds) {
        note(Kind::Rounds(last.turn.round()));
    }
    for (seat, &strategy) in strategies.iter().enumerate() {
        if strategies[..seat].contains(&strategy) {
            note(Kind::SeatedTwice(Role::of(strategy)));
        }
    }
    for &good in edition.contraband() {
        // With two, what it brings for each card differs from what it would bring once.
        if playthrough.reckonings.iter().any(|reckoning| reckoning.stall.count(good) > 1) {
            note(Kind::Smuggled(good));
        }
    }
    for &good in edition.legal_goods() {
        note_titles(playthrough, edition, good, note);
    }
    note_equal_scores(playthrough, strategies, note);
}

fn note_equal_scores(
    playthrough: &Playthrough,
    strategies: &[Strategy],
    note: &mut impl FnMut(Kind),
) {
    let name = |seat: Seat| strategies[seat.index()].name();
    let coins = |seat: Seat| playthrough.reckonings[seat.index()].coins;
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

fn note_titles(
    playthrough: &Playthrough,
    edition: Edition,
    good: Good,
    note: &mut impl FnMut(Kind),
) {
    let seats = &playthrough.reckonings;
    let counts: Vec<usize> =
        seats.iter().map(|seat| seat.stall.holdings(edition)[good.code()]).collect();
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
