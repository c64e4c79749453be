//! Frames, of which only the changed cells are written.

use std::io::{self, Write};

use crossterm::terminal;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::pen::write_changes;
use crate::{App, Canvas};

pub(crate) struct Display {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    coloured: bool,
}

impl Display {
    pub(crate) fn new() -> Self {
        Self { shown: None, coloured: parlour_cli::colour_allowed() }
    }

    /// Has the next frame drawn whole, at the size that the terminal then has.
    pub(crate) fn forget(&mut self) {
        self.shown = None;
    }

    /// That of the frame that is shown.
    pub(crate) fn size(&self) -> Size {
        self.shown.as_ref().map_or(Size::ZERO, |shown| shown.area.as_size())
    }

    /// Draws a frame, and says whether the app fits.
    pub(crate) fn show(&mut self, app: &impl App) -> io::Result<bool> {
        let mut bytes = Vec::new();
        let shown = match self.shown.take() {
            Some(shown) => shown,
            None => {
                CrosstermBackend::new(&mut bytes).clear()?;
                // A serial line reports no size.
                let size = terminal::size().ok().filter(|&size| size != (0, 0));
                let (width, height) = size.unwrap_or((Canvas::WIDTH, Canvas::HEIGHT));
                Buffer::empty(Rect::new(0, 0, width, height))
            }
        };
        let mut frame = Buffer::empty(shown.area);
        let has_room = compose(app, &mut frame);
        if !self.coloured {
            frame
                .content
                .iter_mut()
                .for_each(|cell| (cell.fg, cell.bg) = (Color::Reset, Color::Reset));
        }
        if frame != shown {
            write_changes(&shown, &frame, &mut bytes)?;
        }
        self.shown = Some(frame);
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()?;
        Ok(has_room)
    }
}

fn compose(app: &impl App, frame: &mut Buffer) -> bool {
    let area = frame.area;
    let has_room = area.width >= Canvas::WIDTH && area.height >= Canvas::HEIGHT;
    if has_room {
        app.draw(&mut Canvas::centred_in(frame));
    } else {
        let plea = format!(
            "Paused: the window is too small. Please enlarge it to {} x {}; it is {} x {}.",
            Canvas::WIDTH,
            Canvas::HEIGHT,
            area.width,
            area.height
        );
        Paragraph::new(Text::from(plea)).wrap(Wrap { trim: true }).render(area, frame);
    }
    has_room
}

/// An app's screen at 80 by 24.
pub fn frame(app: &impl App) -> Buffer {
    let mut frame = Buffer::empty(Rect::new(0, 0, Canvas::WIDTH, Canvas::HEIGHT));
    compose(app, &mut frame);
    frame
}

/// The text of that screen, as a terminal without colour shows it.
pub fn picture(app: &impl App) -> String {
    let frame = frame(app);
    let rows = frame.content.chunks(Canvas::WIDTH.into());
    rows.map(|row| {
        row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    })
    .collect()
}
