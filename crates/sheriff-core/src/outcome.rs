use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::score::totals_in;
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Coins, Edition, Seat};

/// The final scores. [`Game::score`](crate::Game::score) shows how each adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    scores: [Coins; SEATS],
    players: usize,
}

impl Outcome {
    /// `edition` is the table's, given apart so that a caller can pass it as a constant.
    #[inline(always)]
    pub(crate) fn of(edition: Edition, table: &Table) -> Self {
        Self { scores: totals_in(edition, table), players: table.players }
    }

    /// The scores in seat order.
    #[inline]
    pub fn scores(&self) -> &[Coins] {
        &self.scores[..self.players]
    }

    /// Seats and scores, best first. Equal scores stay in seat order.
    pub fn ranking(&self) -> Vec<(Seat, Coins)> {
        let mut ranking: Vec<_> = Seat::all(self.players).zip(self.scores).collect();
        ranking.sort_by_key(|&(_, score)| Reverse(score));
        ranking
    }
}
