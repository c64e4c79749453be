//! Draws frames through ratatui, which writes only the cells that changed.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::{App, Canvas};

/// Room for a whole frame, so that none is seen half drawn.
const FRAME_BYTES: usize = 1 << 16;

pub(crate) struct Display {
    /// Never dropped: ratatui would show the cursor, and panic if the terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    shown: Buffer,
    has_colour: bool,
}

impl Display {
    pub(crate) fn open() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let mut display = Self {
            terminal: ManuallyDrop::new(Terminal::with_options(backend, options)?),
            shown: Buffer::default(),
            has_colour: parlour_cli::colour_allowed(),
        };
        display.clear()?;
        Ok(display)
    }

    /// Has the next frame drawn whole, at the size that the terminal has now.
    pub(crate) fn clear(&mut self) -> io::Result<()> {
        let area = match self.terminal.size()? {
            // A serial line reports no size.
            Size::ZERO => Canvas::SMALLEST.into(),
            size => size.into(),
        };
        self.shown = Buffer::empty(area);
        self.terminal.resize(area)
    }

    pub(crate) fn size(&self) -> Size {
        self.shown.area.as_size()
    }

    /// Whether a [`Canvas`] fits.
    pub(crate) fn has_room(&self) -> bool {
        self.size().width >= Canvas::WIDTH && self.size().height >= Canvas::HEIGHT
    }

    /// Shows what `app` draws, or asks for a larger window.
    pub(crate) fn show(&mut self, app: &mut impl App) -> io::Result<()> {
        let mut next = Buffer::empty(self.shown.area);
        if self.has_room() {
            app.resize(self.size());
            app.draw(&mut Canvas::centred_in(&mut next, app.size()));
        } else {
            ask_for_room(&mut next);
        }
        if !self.has_colour {
            next.set_style(next.area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
        // ratatui writes a few codes even for a frame that has not changed.
        if next != self.shown {
            self.terminal.draw(|frame| frame.buffer_mut().clone_from(&next))?;
            self.shown = next;
        }
        Ok(())
    }
}

fn ask_for_room(frame: &mut Buffer) {
    let area = frame.area;
    let message = format!(
        "Paused: the window is too small. Please enlarge it to {} x {}; it is {} x {}.",
        Canvas::WIDTH,
        Canvas::HEIGHT,
        area.width,
        area.height
    );
    Paragraph::new(message).wrap(Wrap { trim: true }).render(area, frame);
}
