//! A person places a fleet.

use battleship_core::{
    Cell, Direction, Fleet, Layout, PlacementError, Rng, Rules, Seat, Session, Ship,
};
use parlour_term::{Canvas, Gesture, Key, Mouse};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::keys::Keys;
use super::opponent::{BOT, PERSON, Seating};
use crate::screens::board::{BARRED_GLYPH, Board, Ghost};
use crate::screens::moved;
use crate::screens::page::{Foot, Page};
use crate::screens::scene::{Listed, draw_foot};

pub(super) struct Placing {
    seat: Seat,
    rules: Rules,
    layout: Layout,
    start: Cell,
    direction: Direction,
    rng: Rng,
}

impl Placing {
    pub(super) fn new(seat: Seat, rules: Rules, rng: Rng) -> Self {
        let (layout, direction) = (Layout::new(rules), Direction::Horizontal);
        Self { seat, rules, layout, start: Cell::A1, direction, rng }
    }

    pub(super) fn seat(&self) -> Seat {
        self.seat
    }

    /// The fleet, when the key confirms a whole one.
    pub(super) fn press(&mut self, key: Key) -> Option<Fleet> {
        match (key.in_lower_case(), key.arrow(), self.next_ship()) {
            (Key::SPACE | Key::Enter, _, None) => return self.layout.fleet(),
            (Key::SPACE | Key::Enter, _, Some(ship)) => self.place(ship),
            (Key::Char('r'), ..) => self.direction = self.direction.turned(),
            (Key::Char('x'), ..) => {
                self.layout = (&Fleet::random(self.rules, &mut self.rng)).into()
            }
            (Key::Char('u') | Key::Backspace, ..) => {
                if let Some(last) = self.layout.ships().last() {
                    self.pick_up(last.start());
                }
            }
            (_, Some(arrow), Some(ship)) => {
                self.start = moved(ship.start(), arrow, self.rules.size())
            }
            _ => {}
        }
        None
    }

    pub(super) fn point(&mut self, mouse: Mouse, page: Page) {
        let Some(cell) = page.side(Seat::First).cell_at(mouse) else { return };
        self.start = cell;
        match (mouse.gesture, self.next_ship()) {
            (Gesture::Click, Some(ship)) => self.place(ship),
            (Gesture::Click, None) => self.pick_up(cell),
            (Gesture::RightClick | Gesture::WheelUp | Gesture::WheelDown, _) => {
                self.direction = self.direction.turned()
            }
            _ => {}
        }
    }

    /// If the ship fits, the next one appears at the nearest place where it does.
    fn place(&mut self, ship: Ship) {
        if self.layout.place(ship).is_ok()
            && let Some(next) = self.nearest_place()
        {
            (self.start, self.direction) = (next.start(), next.direction());
        }
    }

    fn pick_up(&mut self, cell: Cell) {
        if let Some(ship) = self.layout.remove_at(cell) {
            (self.start, self.direction) = (ship.start(), ship.direction());
        }
    }

    fn nearest_place(&self) -> Option<Ship> {
        self.layout.nearest_place(self.layout.next_kind()?, self.start, self.direction)
    }

    /// On an oblong board it may be too long to lie the chosen way.
    fn next_ship(&self) -> Option<Ship> {
        let kind = self.layout.next_kind()?;
        let lying = |direction| Ship::fitted(kind, self.start, direction, self.rules.size());
        lying(self.direction).or_else(|| lying(self.direction.turned()))
    }

    pub(super) fn keys(&self) -> Keys {
        let always = [("U", "undo"), ("X", "shuffle"), ("Esc", "quit")];
        let keys = |first: &[_]| Keys::new(&[first, &always].concat());
        match self.layout.next_kind() {
            Some(_) => keys(&[("Arrows WASD", "move"), ("R", "turn"), ("Space", "place")]),
            None => keys(&[("Space", "begin")]).with_button(Foot::Button, "Begin", Key::SPACE),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, page: Page, seating: &Seating) {
        let grid = page.side(Seat::First);
        grid.draw_title(canvas, "Your waters");
        let ghost =
            self.next_ship().map(|ship| Ghost { ship, fits: self.layout.check(ship).is_ok() });
        Board { ghost, ..Board::of(self.rules, self.layout.ships()) }.draw(canvas, grid);
        let hints_row = Foot::Button.row(page.canvas) - 4;
        self.draw_list(canvas, page, hints_row);

        let rule = if self.rules.lets_ships_touch() {
            "Ships may touch, but not overlap.".to_owned()
        } else {
            format!("Ships may not touch, even at a corner: keep off the {BARRED_GLYPH} water.")
        };
        let place = if self.seat == Seat::First { "first" } else { "second" };
        let order = format!("You shoot {place}, against {}.", seating.name(self.seat.other()));
        let mouse = match ghost {
            Some(_) => "A click places the ship, and a right click turns it.",
            None => "Click a ship to move it.",
        };
        for (hint, row) in [&rule, &order, mouse].into_iter().zip(hints_row..) {
            canvas.centre(row, hint);
        }
        draw_foot(canvas, Foot::Message, self.message());
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, page: Page, hints_row: u16) {
        let (left, kinds) = (page.canvas.width / 2 + 2, self.rules.kinds());
        let names = left + 4 + kinds[0].length() as u16;
        let name_width = kinds.iter().map(|kind| kind.name().len()).fold(0, usize::max);
        // A long list begins above the board, to end before the hints.
        let highest = hints_row - 1 - self.rules.ships().len() as u16;
        let mut row = page.side(Seat::First).top.min(highest);
        canvas.put(left, (row - 2).max(2), "Your fleet".bold());
        for &kind in kinds {
            let placed = self.layout.ships().iter().filter(|ship| ship.kind() == kind);
            let mut notes: Vec<Span<'_>> =
                placed.map(|ship| ship.start().to_string().green()).collect();
            let is_next = self.layout.next_kind() == Some(kind);
            notes.extend((0..self.layout.lacking(kind)).map(|place| match place {
                0 if is_next => "<- next".bold(),
                _ => "".into(),
            }));
            for note in notes {
                canvas.put(left, row, Listed::unharmed(kind).miniature());
                canvas.put(names, row, vec![format!("{kind:<name_width$}  ").into(), note]);
                row += 1;
            }
        }
    }

    fn message(&self) -> Span<'static> {
        let Some(ship) = self.next_ship() else {
            return "Your fleet is ready. Press Space to begin.".bold();
        };
        let kind = ship.kind();
        let trouble = match self.layout.check(ship).err() {
            None => return format!("Place your {kind}, or press X for a random fleet.").into(),
            Some(_) if self.nearest_place().is_none() => {
                format!("No room is left for your {kind}. U takes a ship back; X places all.")
            }
            Some(PlacementError::Overlap { placed, at, .. }) => {
                format!("Not here: your {} is already at {at}.", placed.kind())
            }
            Some(PlacementError::Touching { placed, .. }) => {
                format!("Not here: it would touch your {} at {}.", placed.kind(), placed.start())
            }
            Some(other) => format!("Not here: {other}."),
        };
        trouble.red().bold()
    }
}

/// The person's fleet is ready, and the bot's is not.
pub(super) fn draw_waiting(
    canvas: &mut Canvas<'_>,
    page: Page,
    session: &Session,
    seating: &Seating,
) {
    page.side(PERSON).draw_title(canvas, "Your waters");
    Board::of(session.rules(), session.ships(PERSON)).draw(canvas, page.side(PERSON));
    draw_foot(canvas, Foot::Message, format!("{} is placing its ships...", seating.name(BOT)));
}

#[cfg(test)]
mod tests {
    use battleship_core::Seed;

    use super::*;

    #[test]
    fn a_ship_that_has_no_room_left_says_what_to_do() {
        let ships = "B-B2-H B-G2-H S-B5-H S-E5-H S-H5-H T-B9-H T-E8-H T-H9-H T-J7-H".split(' ');
        let mut placing = Placing::new(PERSON, Rules::Sea, Rng::new(Seed::new(1)));
        placing.layout = Layout::parse(Rules::Sea, ships).unwrap();
        assert!(placing.message().content.starts_with("No room is left for your aircraft carrier"));
        placing.press(Key::Char('u'));
        assert!(placing.nearest_place().is_some());
    }
}
