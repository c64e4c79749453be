use core::time::Duration;

use crate::Cell;

const HEAD_START: Duration = Duration::from_secs(20);
const SLOWEST_MS: u64 = 2000;
const FASTEST_MS: u64 = 400;
/// After this many levels the bug is half way from its slowest to its fastest.
const HALF_WAY: u64 = 12;

/// What the bug is doing.
///
/// It eats the newly explored cells in order at a steady pace, and runs through retraced steps and
/// the safe rows in no time. So walking back is safe, and walking to and fro gains nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bug {
    /// It sets out after this much longer.
    Waiting(Duration),
    /// It is on the trail.
    Following {
        /// Its cell.
        at: Cell,
        /// How many cells it has left to eat. With none left, its next move catches the player.
        left: usize,
    },
}

/// The time for one cell as a fraction, so that it differs between any two levels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    milliseconds: u64,
    cells: u64,
}

impl Pace {
    pub(crate) fn after(levels_with_bug: u32) -> Self {
        let levels = u64::from(levels_with_bug);
        Self { milliseconds: SLOWEST_MS * HALF_WAY + FASTEST_MS * levels, cells: HALF_WAY + levels }
    }

    pub(crate) fn milliseconds(self) -> f64 {
        self.milliseconds as f64 / self.cells as f64
    }

    /// The bug at a time, behind the cells `explored` so far. `None` once it has caught the player.
    pub(crate) fn bug(self, elapsed: Duration, explored: &[Cell]) -> Option<Bug> {
        let Some(chasing) = elapsed.checked_sub(HEAD_START) else {
            return Some(Bug::Waiting(HEAD_START - elapsed));
        };
        let eaten = chasing.as_nanos() * u128::from(self.cells)
            / (u128::from(self.milliseconds) * 1_000_000);
        if eaten > explored.len() as u128 {
            return None;
        }
        let (behind, ahead) = explored.split_at(eaten as usize);
        Some(Bug::Following {
            at: behind.last().copied().unwrap_or(Cell::START),
            left: ahead.len(),
        })
    }
}
