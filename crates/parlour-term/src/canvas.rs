use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};

/// ASCII, so that it survives any locale.
const BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// The cells in the middle of the terminal: 80 by 24, unless the [app](crate::App::size) takes more.
/// Whatever falls outside is cut off.
#[derive(Debug)]
pub struct Canvas<'a> {
    frame: &'a mut Buffer,
    area: Rect,
}

impl<'a> Canvas<'a> {
    /// The columns of the smallest.
    pub const WIDTH: u16 = 80;
    /// Its rows.
    pub const HEIGHT: u16 = 24;
    /// Both.
    pub const SMALLEST: Size = Size::new(Self::WIDTH, Self::HEIGHT);

    pub(crate) fn centred_in(frame: &'a mut Buffer, Size { width, height }: Size) -> Self {
        let (left, top) = ((frame.area.width - width) / 2, (frame.area.height - height) / 2);
        Self { area: Rect::new(left, top, width, height), frame }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.area.as_size()
    }

    /// Writes a line from a column of a row.
    pub fn put<'l>(&mut self, column: u16, row: u16, line: impl Into<Line<'l>>) {
        if row < self.area.height {
            self.frame.set_line(
                self.area.x + column,
                self.area.y + row,
                &line.into(),
                self.area.width.saturating_sub(column),
            );
        }
    }

    /// Writes a line in the middle of a row.
    pub fn centre<'l>(&mut self, row: u16, line: impl Into<Line<'l>>) {
        let line = line.into();
        self.put(usize::from(self.area.width).saturating_sub(line.width()) as u16 / 2, row, line);
    }

    /// Draws a titled box in the middle, around lines that each stand in the middle of it.
    pub fn panel(&mut self, title: &str, lines: Vec<Line<'_>>) {
        let widest = lines.iter().map(Line::width).fold(title.len(), usize::max);
        // An even width keeps the lines centred in the box as well as on the canvas.
        let (width, height) = (
            self.area.width.min((widest as u16 + 8).next_multiple_of(2)),
            self.area.height.min(lines.len() as u16 + 4),
        );
        let top = (self.area.height - height) / 2;
        let area = Rect::new(
            self.area.x + (self.area.width - width) / 2,
            self.area.y + top,
            width,
            height,
        );
        Clear.render(area, self.frame);
        Block::bordered()
            .border_set(BORDER)
            .title(Line::from(format!(" {title} ")).bold().centered())
            .render(area, self.frame);
        for (line, row) in lines.into_iter().zip(top + 2..) {
            self.centre(row, line);
        }
    }
}

/// A row of keys, each with what it does.
pub fn key_help(keys: &[(&str, &str)]) -> Line<'static> {
    let mut spans = Vec::new();
    for (place, &(key, action)) in keys.iter().enumerate() {
        let gap = if place + 1 == keys.len() { "" } else { "   " };
        spans.extend([
            Span::from(key.to_owned()).bold().cyan(),
            Span::from(format!(" {action}{gap}")),
        ]);
    }
    spans.into()
}
