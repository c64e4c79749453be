//! Rows from top to bottom, which close up at a full table and spread out at a small one.

use parlour_term::Canvas;
use ratatui::text::Line;

pub(super) const WIDTH: usize = Canvas::WIDTH as usize;
/// The row of keys stands below the page.
pub(super) const HEIGHT: u16 = Canvas::HEIGHT - 1;

#[derive(Default)]
pub(super) struct Page(Vec<Part>);

struct Part {
    lines: Vec<Line<'static>>,
    need: Need,
}

/// Parts are given room in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Always,
    Picture,
    Caption,
    Gap,
}

impl Page {
    pub(super) fn line(&mut self, line: impl Into<Line<'static>>) {
        self.lines([line.into()]);
    }

    pub(super) fn centre(&mut self, line: impl Into<Line<'static>>) {
        self.line(line.into().centered());
    }

    pub(super) fn lines(&mut self, lines: impl IntoIterator<Item = Line<'static>>) {
        self.0.push(Part { lines: lines.into_iter().collect(), need: Need::Always });
    }

    /// Lines that say nothing new, and are left out if they do not all fit.
    pub(super) fn picture(&mut self, lines: Vec<Line<'static>>) {
        self.0.push(Part { lines, need: Need::Picture });
    }

    /// A line that the page can do without.
    pub(super) fn caption(&mut self, line: impl Into<Line<'static>>) {
        self.0.push(Part { lines: vec![line.into()], need: Need::Caption });
    }

    /// An empty row, if one is to spare.
    pub(super) fn gap(&mut self) {
        self.0.push(Part { lines: vec![Line::default()], need: Need::Gap });
    }

    pub(super) fn draw(mut self, canvas: &mut Canvas<'_>) {
        let mut room = usize::from(HEIGHT);
        let mut by_need: Vec<&mut Part> = self.0.iter_mut().collect();
        by_need.sort_by_key(|part| part.need);
        for part in by_need {
            match room.checked_sub(part.lines.len()) {
                Some(left) => room = left,
                None => {
                    debug_assert!(part.need != Need::Always, "too many rows");
                    part.lines.clear();
                }
            }
        }
        for (line, row) in self.0.into_iter().flat_map(|part| part.lines).zip(0..) {
            debug_assert!(line.width() <= WIDTH, "too wide: {line}");
            match line.alignment {
                Some(_) => canvas.centre(row, line),
                None => canvas.put(0, row, line),
            }
        }
    }
}
