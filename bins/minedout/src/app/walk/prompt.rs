//! What a newcomer is being taught.

use minefield_core::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Walking,
    Zeros,
    Counts,
    LocatedMine,
    Deduction,
    Hints,
}

impl Prompt {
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
            Self::Deduction if !is_by_a_zero && !here.is_in_safe_row() => Self::Hints,
            _ => self,
        }
    }
}
