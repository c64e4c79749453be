//! The wind. It follows the level's clock, so neither a pause nor a save dodges a gust.

use minefield_core::{Cell, View};

/// Moments of each round, in milliseconds.
const WARNING: u128 = 12_000;
const GUST: u128 = 15_000;
const LULL: u128 = 21_000;
const ROUND: u128 = 30_000;
/// A gust comes from the left and leaves to the right, at this many milliseconds a column.
const COLUMN_TIME: u128 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wind {
    Calm,
    Rising,
    Blowing,
}

impl Wind {
    pub(crate) fn on(view: &View<'_>) -> Self {
        Self::at_column(view, 0)
    }

    /// Whether a cell's count or mark is out of sight.
    pub(crate) fn hides(view: &View<'_>, cell: Cell) -> bool {
        let player = view.position();
        let is_sheltered = cell == player || player.neighbours().any(|next| next == cell);
        !is_sheltered && Self::at_column(view, cell.column()) == Self::Blowing
    }

    fn at_column(view: &View<'_>, column: usize) -> Self {
        let time = view.elapsed().as_millis().saturating_sub(COLUMN_TIME * column as u128);
        match time % ROUND {
            WARNING..GUST if view.has_wind() => Self::Rising,
            GUST..LULL if view.has_wind() => Self::Blowing,
            _ => Self::Calm,
        }
    }
}
