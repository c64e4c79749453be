//! The screens of `sheriff play`. They are drawn from the person's `View` alone.
//!
//! A new screen is a module with a `write` function, and a `Scene` in [`screen`].

mod bag_list;
mod cards;
mod goods;
mod judging;
mod packing;
mod page;
mod reveal;
mod rules;
mod scoreboard;
mod scores;
mod screen;
#[cfg(test)]
mod tests;
mod watching;
mod words;

use parlour_term::{Arrow, Key};
pub(crate) use screen::Screen;
pub(crate) use words::PERSON;

/// Keys, each with what it does.
type Keys = Vec<(&'static str, &'static str)>;

const TIP_KEY: Key = Key::Char('t');

/// The place before or after `place` in a ring of `length`.
fn step_round(place: usize, length: usize, arrow: Arrow) -> usize {
    match arrow {
        Arrow::Left | Arrow::Up => (place + length - 1) % length,
        Arrow::Right | Arrow::Down => (place + 1) % length,
    }
}
