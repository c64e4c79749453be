//! The screens of `sheriff play`. They are drawn from the person's `View` alone.

mod cards;
mod forecast;
mod gate;
mod goods;
mod judging;
mod ledger;
mod market;
mod packing;
mod page;
mod play;
mod reveal;
mod rules;
mod scores;
#[cfg(test)]
mod tests;
mod words;

use parlour_term::{Arrow, Key};
pub(crate) use play::Play;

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
