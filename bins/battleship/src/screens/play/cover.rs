//! What hides both fleets while two people change places at one terminal.
//!
//! Nothing that ends a turn can lift it. Its key is the next player's own number, and its button is
//! on a row where no other screen has anything to click. So a held key or a double click stops here.

use battleship_core::Seat;
use parlour_term::{Canvas, Key};
use ratatui::style::Stylize;

use super::keys::Keys;
use super::menu::draw_ship;
use crate::screens::page::Foot;

/// The key that shows a seat's fleet.
pub(super) fn key(seat: Seat) -> Key {
    Key::Char(['1', '2'][seat.index()])
}

pub(super) fn keys(seat: Seat) -> Keys {
    let label = format!("Player {seat}: press {seat} once player {} looks away", seat.other());
    Keys::new(&[("Esc", "quit")]).with_button(Foot::Legend, &label, key(seat))
}

/// Before the battle there are no shots to show.
pub(super) fn draw_before_placing(canvas: &mut Canvas<'_>, seat: Seat) {
    let middle = canvas.size().height / 2;
    draw_ship(canvas, middle - 6);
    canvas.centre(middle + 1, format!("Player {seat} places a fleet.").bold());
    canvas.centre(middle + 3, "Between turns both fleets are hidden, and you may both look.");
}
