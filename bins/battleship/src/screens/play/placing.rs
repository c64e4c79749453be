//! A person places a fleet.

use battleship_core::{
    Cell, Direction, Fleet, Layout, Mark, PlacementError, Rng, Rules, Session, Ship,
};
use parlour_term::{Canvas, Gesture, Key, Mouse};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::keys::Keys;
use super::opponent::PERSON;
use crate::screens::board::{BARRED_GLYPH, BOARD_TOP, Board, Ghost, cell_at};
use crate::screens::neighbour;
use crate::screens::scene::{LEFT, MESSAGE_ROW, draw_banner, draw_title, miniature, terms};

const HINTS_ROW: u16 = 15;

pub(super) struct Placing {
    rules: Rules,
    layout: Layout,
    start: Cell,
    direction: Direction,
    rng: Rng,
}

impl Placing {
    pub(super) fn new(rules: Rules, rng: Rng) -> Self {
        let (layout, direction) = (Layout::new(rules), Direction::Horizontal);
        Self { rules, layout, start: Cell::A1, direction, rng }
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
                self.start = neighbour(ship.start(), arrow).unwrap_or(ship.start())
            }
            _ => {}
        }
        None
    }

    pub(super) fn point(&mut self, mouse: Mouse) {
        let Some(cell) = cell_at(mouse, LEFT[0]) else { return };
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

    fn next_ship(&self) -> Option<Ship> {
        Ship::fitted(
            self.layout.next_kind()?,
            self.start,
            self.direction,
            self.layout.rules().size(),
        )
    }

    pub(super) fn keys(&self) -> Keys {
        let always = [("U", "undo"), ("X", "shuffle"), ("Esc", "quit")];
        let keys = |first: &[_]| Keys::new(&[first, &always].concat());
        match self.layout.next_kind() {
            Some(_) => keys(&[("Arrows WASD", "move"), ("R", "turn"), ("Space", "place")]),
            None => keys(&[("Space", "begin")]).with_button("Begin"),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, opponent: &str, status: &str) {
        draw_banner(canvas, &terms(self.rules, self.rules.win_score()), status);
        draw_title(canvas, LEFT[0], "Your waters");
        let ghost =
            self.next_ship().map(|ship| Ghost { ship, fits: self.layout.check(ship).is_ok() });
        Board { ghost, ..Board::of(self.rules, self.layout.ships()) }.draw(canvas, LEFT[0]);
        self.draw_list(canvas);

        let rule = if self.rules.lets_ships_touch() {
            "Ships may touch, but not overlap.".to_owned()
        } else {
            format!("Ships may not touch, even at a corner: keep off the {BARRED_GLYPH} water.")
        };
        canvas.centre(HINTS_ROW, rule);
        canvas.centre(HINTS_ROW + 1, format!("You shoot first, against {opponent}."));
        let mouse = match ghost {
            Some(_) => "A click places the ship, and a right click turns it.",
            None => "Click a ship to move it.",
        };
        canvas.centre(HINTS_ROW + 2, mouse);
        canvas.centre(MESSAGE_ROW, self.message());
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>) {
        draw_title(canvas, LEFT[1] - 2, "Your fleet");
        let mut row = BOARD_TOP + 1;
        for &kind in self.rules.kinds() {
            let placed = self.layout.ships().iter().filter(|ship| ship.kind() == kind);
            let mut notes: Vec<Span<'_>> =
                placed.map(|ship| ship.start().to_string().green()).collect();
            let is_next = self.layout.next_kind() == Some(kind);
            notes.extend((0..self.layout.lacking(kind)).map(|place| match place {
                0 if is_next => "<- next".bold(),
                _ => "".into(),
            }));
            for note in notes {
                canvas.put(LEFT[1] + 1, row, miniature(vec![Mark::Ship(kind); kind.length()]));
                canvas.put(LEFT[1] + 9, row, vec![format!("{:<18}", kind.name()).into(), note]);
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
                format!("No room is left for your {kind}. U takes a ship back.")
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
    session: &Session,
    opponent: &str,
    status: &str,
) {
    draw_banner(canvas, &terms(session.rules(), session.win_score()), status);
    draw_title(canvas, LEFT[0], "Your waters");
    Board::of(session.rules(), session.ships(PERSON)).draw(canvas, LEFT[0]);
    canvas.centre(MESSAGE_ROW, format!("{opponent} is placing its ships..."));
}

#[cfg(test)]
mod tests {
    use battleship_core::Seed;

    use super::*;

    #[test]
    fn a_ship_that_has_no_room_left_says_what_to_do() {
        let ships = "B-B2-H B-G2-H S-B5-H S-E5-H S-H5-H T-B9-H T-E8-H T-H9-H T-J7-H".split(' ');
        let mut placing = Placing::new(Rules::Sea, Rng::new(Seed::new(1)));
        placing.layout = Layout::parse(Rules::Sea, ships).unwrap();
        assert!(placing.message().content.starts_with("No room is left for your aircraft carrier"));
        placing.press(Key::Char('u'));
        assert!(placing.nearest_place().is_some());
    }
}
