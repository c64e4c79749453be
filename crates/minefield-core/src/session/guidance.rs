//! What a front end should tell the player next. The words are its own.

use crate::{Cell, View};

/// What a newcomer is being taught on level 1. They come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Where the player is, where the exit is, and what a count is.
    Walking,
    /// All four sides of a 0 are safe.
    Zeros,
    /// A higher count has a mine beside it.
    Counts,
    /// A count with no other side left locates its mine.
    LocatedMine,
    /// A 1 beside a located mine is safe on its other sides.
    Deduction,
    /// That is all it takes.
    Done,
}

impl Lesson {
    /// After a step onto new ground. It moves on by one at most, so that none is missed.
    pub(super) fn after_step(self, view: &View<'_>) -> Self {
        let here = view.position();
        let is_by_a_zero = here.neighbours().any(|cell| view.count_at(cell) == Some(0));
        let located = || view.proved_mines().filter(|mine| mine.neighbours().any(|c| c == here));
        match self {
            Self::Walking | Self::Zeros if view.mines_nearby() > 0 => Self::Counts,
            Self::Walking => Self::Zeros,
            Self::Counts if view.proved_mines().next().is_some() => Self::LocatedMine,
            Self::LocatedMine if located().count() == 1 && view.mines_nearby() == 1 => {
                Self::Deduction
            }
            Self::Deduction if !is_by_a_zero && !here.is_in_safe_row() => Self::Done,
            _ => self,
        }
    }
}

/// The main thing to do or to watch for now. It changes seldom, so a line that says it does not flicker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Combine two counts in the [marked area](View::two_count_point).
    CombineTwoCounts,
    /// Go to the cleared trench.
    EnterTrench,
    /// Stand on a 3 in the [gate's area](View::locked_gate).
    OpenGate,
    /// Find the one safe corridor to Bill.
    FetchBill,
    /// Remember the counts through each gust.
    MindWind,
    /// Use the row that the spreader cleared.
    MindSpreader,
    /// Keep finding new ground.
    OutrunBug,
    /// Fetch the worms, or go straight on.
    FetchWorms,
    /// The worms are safe, and only the exit is left.
    Leave,
    /// Cross a field that has nothing but mines.
    Cross,
}

impl Task {
    pub(super) fn of(view: &View<'_>, has_clock: bool) -> Self {
        let has_spreader = view.spreader_row().is_some();
        let is_ahead = |cell: Cell| cell.row() <= view.position().row();
        let has_trench_ahead = !has_spreader
            && view.cleared().any(is_ahead)
            && !view.cleared().any(|cell| view.has_visited(cell));
        let by_priority = [
            (view.two_count_point().is_some(), Self::CombineTwoCounts),
            (has_trench_ahead, Self::EnterTrench),
            (view.locked_gate().is_some(), Self::OpenGate),
            (view.bill().is_some(), Self::FetchBill),
            (has_clock && view.has_wind(), Self::MindWind),
            (has_spreader, Self::MindSpreader),
            (has_clock && view.bug().is_some(), Self::OutrunBug),
            (view.worms().next().is_some(), Self::FetchWorms),
            (view.worms_rescued() > 0, Self::Leave),
        ];
        by_priority.into_iter().find(|&(applies, _)| applies).map_or(Self::Cross, |(_, task)| task)
    }
}
