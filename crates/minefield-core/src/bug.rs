//! The bug that follows the trail, and its pace on each level.

use core::num::NonZeroU64;
use core::time::Duration;

use crate::Cell;

const USUAL_HEAD_START_MS: u64 = 20_000;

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

/// When the bug sets out, and its time for one cell. That is a fraction, so that it differs between
/// any two levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pace {
    start_ms: u64,
    milliseconds: NonZeroU64,
    cells: NonZeroU64,
}

/// How the bug's time for a cell falls from level to level.
pub(crate) struct SpeedCurve {
    pub(crate) first_level: u32,
    pub(crate) slowest_ms: u64,
    /// It comes ever closer to this.
    pub(crate) fastest_ms: u64,
    /// After this many levels it is half way there.
    pub(crate) half_way: u64,
}

impl SpeedCurve {
    pub(crate) fn pace_on(&self, level: u32) -> Option<Pace> {
        let levels = u64::from(level.checked_sub(self.first_level)?);
        Some(Pace {
            start_ms: USUAL_HEAD_START_MS,
            milliseconds: NonZeroU64::new(
                self.slowest_ms * self.half_way + self.fastest_ms * levels,
            )?,
            cells: NonZeroU64::new(self.half_way + levels)?,
        })
    }
}

impl Pace {
    /// Sets out after the time that it would take to eat this many cells.
    pub(crate) fn with_head_start_of(self, cells: u64) -> Self {
        Self { start_ms: cells * self.milliseconds.get() / self.cells, ..self }
    }

    pub(crate) fn head_start(self) -> Duration {
        Duration::from_millis(self.start_ms)
    }

    pub(crate) fn milliseconds(self) -> f64 {
        self.milliseconds.get() as f64 / self.cells.get() as f64
    }

    /// How many cells it has had time to eat.
    pub(crate) fn cells_eaten(self, elapsed: Duration) -> usize {
        let chasing = elapsed.saturating_sub(self.head_start()).as_nanos();
        let cells = chasing.saturating_mul(self.cells.get().into())
            / (u128::from(self.milliseconds.get()) * 1_000_000);
        usize::try_from(cells).unwrap_or(usize::MAX)
    }

    /// The bug at a time, behind the cells `explored` so far. `None` once it has caught the player.
    pub(crate) fn bug(self, elapsed: Duration, explored: &[Cell]) -> Option<Bug> {
        if elapsed < self.head_start() {
            return Some(Bug::Waiting(self.head_start() - elapsed));
        }
        let (behind, ahead) = explored.split_at_checked(self.cells_eaten(elapsed))?;
        Some(Bug::Following {
            at: behind.last().copied().unwrap_or(Cell::START),
            left: ahead.len(),
        })
    }
}
