//! The board of chances that `advise` and the review share.

use battleship_core::Cell;
use parlour_term::Canvas;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::board::{BOARD_TOP, CELL_WIDTH, painted};
use crate::advice::{Advice, COLUMN_LETTERS, SQUARE_WIDTH};

pub(super) fn draw_chances(canvas: &mut Canvas<'_>, left: u16, advice: &Advice, marked: Cell) {
    canvas.put(left + CELL_WIDTH, BOARD_TOP, COLUMN_LETTERS.bold());
    for cell in Cell::all() {
        let (text, shade) = advice.square(cell, Some(marked));
        let style = if cell == marked { painted(shade).reversed().bold() } else { painted(shade) };
        let row = BOARD_TOP + 1 + cell.row() as u16;
        canvas.put(left, row, format!("{:>2}", cell.row() + 1).bold());
        let column = left + CELL_WIDTH + (SQUARE_WIDTH * cell.column()) as u16;
        canvas.put(column, row, Span::styled(text, style));
    }
}
