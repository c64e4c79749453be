//! Where things go on a screen, which follows from the sizes of the board and of the terminal.
//! Drawing and the mouse both ask here, so they cannot disagree.

use battleship_core::{Cell, Seat, Size};
use parlour_term::{Canvas, Mouse};
use parlour_text::fitted;
use ratatui::layout::Size as Area;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

/// What one cell of a board may take. Characters are about twice as high as wide.
const SQUARES: [Area; 4] = [Area::new(3, 1), Area::new(5, 2), Area::new(7, 3), Area::new(9, 4)];
/// The columns of the row numbers.
const NUMBERS_WIDTH: u16 = 3;
/// The banner, an empty row, the titles and the column letters.
const ROWS_ABOVE: u16 = 4;
/// The fleets, the scores and the [`Foot`].
const ROWS_BELOW: u16 = 10;
/// The text under a board needs this much, however narrow the board is.
const NARROWEST_SIDE: u16 = 30;

/// The last rows of a screen, from the bottom up.
#[derive(Clone, Copy)]
pub(super) enum Foot {
    Keys = 1,
    Legend,
    Message,
    Button,
}

impl Foot {
    pub(super) fn row(self, canvas: Area) -> u16 {
        canvas.height - self as u16
    }
}

/// A canvas for boards with the largest squares that fit the terminal.
#[derive(Clone, Copy)]
pub(super) struct Page {
    pub(super) canvas: Area,
    size: Size,
    square: Area,
}

impl Page {
    pub(super) fn of_two_boards(size: Size, window: Area) -> Self {
        Self::fitted(size, window, |board| 2 * (board + 4))
    }

    /// For one board, with so many columns of other things beside it.
    pub(super) fn of_one_board(size: Size, window: Area, beside: u16) -> Self {
        Self::fitted(size, window, |board| board + beside)
    }

    fn fitted(size: Size, window: Area, width_around: impl Fn(u16) -> u16) -> Self {
        let page = |square: Area| {
            let width = width_around(NUMBERS_WIDTH + square.width * size.columns() as u16);
            let height = ROWS_ABOVE + square.height * size.rows() as u16 + ROWS_BELOW;
            let canvas = Area::new(width.max(Canvas::WIDTH), height.max(Canvas::HEIGHT));
            Self { canvas, size, square }
        };
        let fits =
            |page: &Self| page.canvas.width <= window.width && page.canvas.height <= window.height;
        // Eleven rows fit the smallest canvas only without the gap above the scores.
        let tightest = Self { canvas: Canvas::SMALLEST, size, square: SQUARES[0] };
        let mut page = SQUARES.into_iter().map(page).rfind(fits).unwrap_or(tightest);
        // A spare row parts the scores from the foot.
        if page.canvas.height > Canvas::HEIGHT {
            page.canvas.height = window.height.min(page.canvas.height + 1);
        }
        page
    }

    /// A board from a column on. A low one floats in the middle of the rows that it may have.
    pub(super) fn grid(self, left: u16) -> Grid {
        let room = self.canvas.height - ROWS_ABOVE - ROWS_BELOW;
        let spare = room.saturating_sub(self.square.height * self.size.rows() as u16);
        let (left, top) = (left + NUMBERS_WIDTH, ROWS_ABOVE + spare / 2);
        Grid { size: self.size, square: self.square, left, top }
    }

    /// A seat's waters, in its half of the canvas.
    pub(super) fn side(self, seat: Seat) -> Grid {
        let half = self.canvas.width / 2;
        let width = NUMBERS_WIDTH + self.grid(0).width().max(NARROWEST_SIDE);
        self.grid(half * seat.index() as u16 + (half - width) / 2)
    }

    /// The columns from a side's first square to the end of its half.
    pub(super) fn side_width(self) -> usize {
        (self.canvas.width / 2 - self.side(Seat::First).left).into()
    }
}

/// The place of one board.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) size: Size,
    pub(super) square: Area,
    /// The first column and row of the squares. The labels lie outside them.
    pub(super) left: u16,
    pub(super) top: u16,
}

impl Grid {
    pub(super) fn with_squares_at_least(self, width: u16) -> Self {
        Self { square: Area::new(self.square.width.max(width), self.square.height), ..self }
    }

    fn width(self) -> u16 {
        self.square.width * self.size.columns() as u16
    }

    /// The first column after the squares.
    pub(super) fn right(self) -> u16 {
        self.left + self.width()
    }

    /// The first row under them.
    pub(super) fn bottom(self) -> u16 {
        self.top + self.square.height * self.size.rows() as u16
    }

    /// The row of a square that has its mark.
    pub(super) fn middle_line(self) -> u16 {
        (self.square.height - 1) / 2
    }

    pub(super) fn cell_at(self, mouse: Mouse) -> Option<Cell> {
        let column = mouse.column.checked_sub(self.left)? / self.square.width;
        let row = mouse.row.checked_sub(self.top)? / self.square.height;
        self.size.cell(column.into(), row.into())
    }

    fn corner(self, cell: Cell) -> (u16, u16) {
        let Area { width, height } = self.square;
        (self.left + width * cell.column() as u16, self.top + height * cell.row() as u16)
    }

    pub(super) fn draw_title(self, canvas: &mut Canvas<'_>, title: &str) {
        canvas.put(self.left, self.top - 2, fitted(title, NARROWEST_SIDE.into()).bold());
    }

    /// The column letters and row numbers, with those of the cursor lit.
    pub(super) fn draw_labels(self, canvas: &mut Canvas<'_>, cursor: Option<Cell>) {
        let label =
            |text: String, is_lit| if is_lit { text.bold().reversed() } else { text.bold() };
        let width = usize::from(self.square.width);
        for cell in self.size.cells() {
            let ((column, row), name) = (self.corner(cell), cell.to_string());
            let (letter, number) = name.split_at(1);
            if cell.row() == 0 {
                let is_lit = cursor.is_some_and(|cursor| cursor.column() == cell.column());
                let text = format!("{letter:>0$}", width / 2 + 1);
                canvas.put(column, row - 1, label(fitted(&text, width), is_lit));
            }
            if cell.column() == 0 {
                let is_lit = cursor.is_some_and(|cursor| cursor.row() == cell.row());
                let text = label(format!("{number:>2}"), is_lit);
                canvas.put(column - NUMBERS_WIDTH, row + self.middle_line(), text);
            }
        }
    }

    /// Fills a square. `line` gives the text of each of its rows, counted from 0.
    pub(super) fn draw_square(
        self,
        canvas: &mut Canvas<'_>,
        cell: Cell,
        style: Style,
        line: impl Fn(u16) -> String,
    ) {
        let (left, top) = self.corner(cell);
        for row in 0..self.square.height {
            let text = fitted(&line(row), self.square.width.into());
            canvas.put(left, top + row, Span::styled(text, style));
        }
    }
}

/// Cuts a list into rows of at most `width` columns, with a space between two items.
pub(super) fn in_rows<T>(items: &[T], width: usize, width_of: impl Fn(&T) -> usize) -> Vec<&[T]> {
    let (mut rows, mut first, mut used) = (Vec::new(), 0, 0);
    for (place, item) in items.iter().enumerate() {
        if place > first && used + width_of(item) > width {
            rows.push(&items[first..place]);
            (first, used) = (place, 0);
        }
        used += width_of(item) + 1;
    }
    rows.push(&items[first..]);
    rows
}

/// A paragraph of ASCII as lines of at most `width` columns. Only a sentence longer than that is split.
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let lines = |parts: Vec<&str>| {
        Vec::from_iter(in_rows(&parts, width, |part| part.len()).iter().map(|row| row.join(" ")))
    };
    let sentences =
        text.split_inclusive(". ").map(|sentence| sentence.split_whitespace().collect());
    let pieces = Vec::from_iter(sentences.flat_map(lines));
    lines(pieces.iter().map(String::as_str).collect())
}
