use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::edition::basics::{BASICS, EqualScores};
use crate::edition::rule_book::RuleBook;
use crate::score::totals_by;
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Coins, Seat};

/// The final scores. [`Game::score`](crate::Game::score) shows how each adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    scores: [Coins; SEATS],
    players: usize,
}

impl Outcome {
    #[inline(always)]
    pub(crate) fn of(rules: &RuleBook, table: &Table) -> Self {
        Self { scores: totals_by(rules, table), players: table.players }
    }

    /// The scores in seat order.
    #[inline]
    pub fn scores(&self) -> &[Coins] {
        &self.scores[..self.players]
    }

    /// Seats and scores, best first. Equal scores stay in seat order.
    pub fn ranking(&self) -> Vec<(Seat, Coins)> {
        self.ranking_by(BASICS.equal_scores)
    }

    /// The seats with the highest score. More than one makes it a draw.
    pub fn winners(&self) -> Vec<Seat> {
        let best = self.scores().iter().max();
        Seat::all(self.players).filter(|seat| self.scores.get(seat.index()) == best).collect()
    }

    pub(crate) fn ranking_by(&self, equal_scores: EqualScores) -> Vec<(Seat, Coins)> {
        let mut ranking: Vec<_> = Seat::all(self.players).zip(self.scores).collect();
        match equal_scores {
            EqualScores::LowerSeatFirst => {}
            EqualScores::HigherSeatFirst => ranking.reverse(),
        }
        ranking.sort_by_key(|&(_, score)| Reverse(score));
        ranking
    }
}
