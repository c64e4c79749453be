//! A full-screen program, and the loop that runs it.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use crate::display::Display;
use crate::events::{Events, Input};
use crate::mode::GameMode;
use crate::{Canvas, Key, Mouse, Press};

/// The longest wait for a key. An idle frame costs little and writes nothing.
const FRAME: Duration = Duration::from_millis(50);
/// A longer gap means that the machine slept or the process was stopped, which is not playing time.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

/// A full-screen program.
pub trait App {
    /// Draws everything afresh. Only what changed reaches the terminal.
    fn draw(&self, canvas: &mut Canvas<'_>);

    /// Acts on a key, and breaks to quit.
    fn press(&mut self, press: Press) -> ControlFlow<()>;

    /// Lets time pass. None does while the program is suspended or the terminal is too small.
    fn advance(&mut self, elapsed: Duration);

    /// Learns the size of the terminal before each frame, if there is room to draw one.
    fn resize(&mut self, _window: Size) {}

    /// The size of its canvas: at least [`Canvas::SMALLEST`], and at most the last window.
    fn size(&self) -> Size {
        Canvas::SMALLEST
    }

    /// Hides any secret, because the program is suspended and anyone may bring it back.
    fn hide_secrets(&mut self) {}

    /// Whether the terminal is to report the mouse, which then no longer selects text. Asked once.
    fn uses_mouse(&self) -> bool {
        false
    }

    /// Acts on the mouse, and breaks to quit.
    fn point(&mut self, _: Mouse) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Whether it has ended without a key, as when a bot has failed.
    fn has_ended(&self) -> bool {
        false
    }
}

/// Checks that there is a terminal to play in.
///
/// # Errors
///
/// If standard input or output is something else.
pub fn require_terminal() -> anyhow::Result<()> {
    ensure!(io::stdin().is_terminal(), "this needs a terminal, and standard input is not one");
    ensure!(io::stdout().is_terminal(), "this needs a terminal, and standard output is not one");
    ensure!(
        std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "this needs a terminal that can draw a screen, and TERM=dumb says that this one cannot"
    );
    Ok(())
}

/// Runs `app` until it quits or the user presses Ctrl-C.
///
/// # Errors
///
/// If there is no terminal, or it fails.
pub fn run(app: &mut impl App) -> anyhow::Result<()> {
    require_terminal()?;
    run_in_terminal(app).context("the terminal failed")
}

fn run_in_terminal(app: &mut impl App) -> io::Result<()> {
    let mode = GameMode::enter(app.uses_mouse())?;
    let events = Events::start()?;
    let mut display = Display::open()?;
    let mut last_frame = Instant::now();
    while !app.has_ended() {
        display.show(app)?;
        let (window, has_room) = (display.size(), display.has_room());
        let inputs = events.read(FRAME)?;

        let now = Instant::now();
        let elapsed = (now - last_frame).min(LONGEST_FRAME);
        last_frame = now;
        if has_room {
            app.advance(elapsed);
        }

        for &input in &inputs {
            match input {
                Input::Interrupt => return Ok(()),
                Input::Resize => display.clear()?,
                Input::Press(press) if has_room || press.key == Key::Esc => {
                    if app.press(press).is_break() {
                        return Ok(());
                    }
                }
                Input::Mouse(mouse) => {
                    let mouse = mouse.on_canvas(app.size(), window);
                    if mouse.is_some_and(|mouse| app.point(mouse).is_break()) {
                        return Ok(());
                    }
                }
                Input::Press(_) | Input::Suspend => {}
            }
        }
        if inputs.contains(&Input::Suspend) {
            // A terminal without an alternate screen goes on showing the last frame.
            app.hide_secrets();
            display.show(app)?;
            mode.suspend()?;
        }
        if mode.take_back_after_stop()? {
            app.hide_secrets();
            display.clear()?;
            last_frame = Instant::now();
        }
    }
    Ok(())
}

/// An app's canvas.
pub fn frame(app: &impl App) -> Buffer {
    let mut frame = Buffer::empty(app.size().into());
    app.draw(&mut Canvas::centred_in(&mut frame, app.size()));
    frame
}

/// The text of that screen, as a terminal without colour shows it.
pub fn picture(app: &impl App) -> String {
    let frame = frame(app);
    let rows = frame.content.chunks(frame.area.width.into());
    rows.map(|row| {
        row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    })
    .collect()
}
