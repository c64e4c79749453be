//! Whether a table's rows and columns count from 1, as on the board, or from 0, as in a program.

use battleship_core::{Cell, Fleet};
use parlour_text::{Diagnostic, Excerpt, quoted};

#[derive(Clone, Copy, Debug)]
pub(super) enum Counting<'a> {
    FromOne,
    /// Because of this 0.
    FromZero(Excerpt<'a>),
    /// The numbers do not show it, so they are taken to count from 1. This is the first.
    Unclear(Excerpt<'a>),
}

impl<'a> Counting<'a> {
    /// From every row and column that the table names.
    pub(super) fn of(coordinates: &[Excerpt<'a>]) -> Self {
        let is_digit = |field: &Excerpt<'_>| field.text().parse::<u8>().is_ok_and(|n| n <= 9);
        let zero = coordinates.iter().find(|field| field.text() == "0");
        match (zero, coordinates.first()) {
            _ if !coordinates.iter().all(is_digit) => Self::FromOne,
            (Some(&zero), _) => Self::FromZero(zero),
            (None, Some(&first)) => Self::Unclear(first),
            (None, None) => Self::FromOne,
        }
    }

    /// Either may be a letter or a number.
    pub(super) fn cell(self, column: Excerpt<'_>, row: Excerpt<'_>) -> Result<Cell, Diagnostic> {
        Ok(Cell::new(self.index(column)?, self.index(row)?).expect("each is less than the side"))
    }

    fn index(self, field: Excerpt<'_>) -> Result<usize, Diagnostic> {
        let text = field.text();
        let first = if matches!(self, Self::FromZero(_)) { 0 } else { 1 };
        let index = match text.to_ascii_uppercase().as_bytes() {
            &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
            _ => text.parse().ok().and_then(|number: usize| number.checked_sub(first)),
        };
        index.filter(|&index| index < Cell::SIDE).ok_or_else(|| {
            field
                .error(format!("{} is off the board", quoted(text)))
                .help("count from 1 to 10, or from A to J")
        })
    }

    /// Warns if the writer may have meant this fleet one cell further along.
    pub(super) fn warn_of_a_guess(self, fleet: &Fleet) {
        let is_at_far_edge = |cell: Cell| cell.row().max(cell.column()) == Cell::SIDE - 1;
        let could_shift = !fleet.ships().iter().flat_map(|ship| ship.cells()).any(is_at_far_edge);
        let (place, guess) = match self {
            Self::FromZero(zero) => (zero, "rows and columns are taken to count from 0"),
            Self::Unclear(first) if could_shift => {
                (first, "rows and columns are taken to count from 1")
            }
            Self::Unclear(_) | Self::FromOne => return,
        };
        place.source().warn(|| place.error(guess).help("a cell such as B3 leaves no doubt"));
    }
}
