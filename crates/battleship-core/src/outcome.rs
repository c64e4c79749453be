use crate::Seat;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) winner: Option<Seat>,
    pub(crate) scores: [usize; 2],
}

impl Outcome {
    /// Who won, or `None` after a draw.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// The points in seat order.
    pub fn scores(&self) -> [usize; 2] {
        self.scores
    }
}
