use std::io;
use std::time::Duration;

use crossterm::event::{self, Event};

use super::{Input, console_key, console_mouse};

/// So that an endless paste still lets frames be drawn.
const MOST_EVENTS: usize = 4096;

pub(crate) struct Keyboard;

impl Keyboard {
    pub(crate) fn open() -> io::Result<Self> {
        Ok(Self)
    }

    /// All that has come, after waiting up to `patience` for the first of it.
    pub(crate) fn read(&mut self, mut patience: Duration) -> io::Result<Vec<Input>> {
        let mut inputs = Vec::new();
        while inputs.len() < MOST_EVENTS && event::poll(patience)? {
            match event::read()? {
                Event::Key(key) => inputs.extend(console_key::meaning(key)),
                Event::Mouse(mouse) => inputs.extend(console_mouse::meaning(mouse)),
                Event::Resize(..) => inputs.push(Input::Resize),
                _ => {}
            }
            patience = Duration::ZERO;
        }
        Ok(inputs)
    }
}
