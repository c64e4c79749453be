//! Profits, titles and the ranking.

use std::cmp::Reverse;

use sheriff_core::{Coins, Good, Seat, Title};

use super::playthrough::{FinalScore, Stall};
use super::rules::{EqualScores, Queen, QueensTitle, Rules, TiedTitle, TitleNeeds};

/// `owned` has each seat's coins and stall.
pub(super) fn final_scores(rules: &Rules, owned: &[(Coins, Stall)]) -> Vec<FinalScore> {
    let untitled = |&(coins, stall): &(Coins, Stall)| {
        let profit_of = |&good: &Good| good.profit() * stall.count(good, rules.profit_counts);
        let profit = rules.edition.goods().iter().map(profit_of).sum();
        FinalScore { coins, stall, profit, titles: Vec::new() }
    };
    let mut scores: Vec<FinalScore> = owned.iter().map(untitled).collect();
    for &good in rules.edition.legal_goods() {
        let counts: Vec<usize> =
            owned.iter().map(|(_, stall)| stall.count(good, rules.titles_count)).collect();
        for (seat, score) in scores.iter_mut().enumerate() {
            score.titles.extend(title(rules, &counts, seat).map(|title| (good, title)));
        }
    }
    scores
}

/// A seat's title in a good, of which the seats have `counts`.
pub(super) fn title(rules: &Rules, counts: &[usize], seat: usize) -> Option<Title> {
    let count = counts[seat];
    if count == 0 && rules.title_needs == TitleNeeds::OneCard {
        return None;
    }
    let most = *counts.iter().max()?;
    let is_shared = rules.tied_title == TiedTitle::Shared;
    let tied_in_lower_seats = counts[..seat].iter().filter(|&&other| other == count).count();
    if count == most && (is_shared || tied_in_lower_seats == 0) {
        return Some(Title::King);
    }

    // The queen's count, and how many with that count come before her.
    let is_tied_for_king = counts.iter().filter(|&&other| other == most).count() > 1;
    let (queens_count, ahead_of_queen) = match rules.queen {
        Queen::NobodyAfterTie if is_tied_for_king => return None,
        Queen::NextClaim if is_tied_for_king && !is_shared => (most, 1),
        _ => (*counts.iter().filter(|&&other| other < most).max()?, 0),
    };
    let wins_any_tie = is_shared || tied_in_lower_seats == ahead_of_queen;
    let may_be_queen = match rules.queens_title {
        QueensTitle::LikeTheKings => wins_any_tie,
        QueensTitle::AlwaysShared => true,
        QueensTitle::NeedsACard => wins_any_tie && count > 0,
    };
    (count == queens_count && may_be_queen).then_some(Title::Queen)
}

/// Best first.
pub(super) fn ranking(rules: &Rules, scores: &[FinalScore]) -> Vec<(Seat, Coins)> {
    let total = |score: &FinalScore| {
        let bonuses = score.titles.iter().map(|&(good, title)| rules.edition.bonus(good, title));
        score.coins + score.profit + bonuses.sum()
    };
    let seats = (0..scores.len()).filter_map(Seat::new);
    let mut ranking: Vec<_> = seats.zip(scores.iter().map(total)).collect();
    if rules.equal_scores == EqualScores::HigherSeatFirst {
        ranking.reverse();
    }
    ranking.sort_by_key(|&(_, score)| Reverse(score));
    ranking
}
