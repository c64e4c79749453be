use crate::{Fleet, Rules};

/// A game as someone asked for it, not yet checked. [`Game::new`](crate::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    pub(crate) fleets: [Fleet; 2],
    pub(crate) win_score: Option<usize>,
}

impl Setup {
    /// A game between these fleets, the first player's first, under the rules that they were placed for.
    pub fn new(fleets: [Fleet; 2]) -> Self {
        Self { fleets, win_score: None }
    }

    /// Sets the points that finish the game, from 1 to [`Rules::fleet_cells`].
    #[must_use]
    pub fn with_win_score(self, points: usize) -> Self {
        Self { win_score: Some(points), ..self }
    }
}

/// Why a [`Setup`] makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The fleets were placed under different rules.
    #[error("one fleet is for {0} rules and the other for {1}")]
    MixedRules(Rules, Rules),
    /// No game can be won with this score.
    #[error("under {1} rules the winning score is from 1 to {most}, not {0}", most = .1.fleet_cells())]
    WinScore(usize, Rules),
}
