//! A person places a fleet.

use battleship_core::{Cell, Direction, Fleet, Layout, PlacementError, Rng, Rules, Ship, ShipKind};
use parlour_term::{Canvas, Gesture, Key, Mouse};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::keys::Keys;
use crate::report::Mark;
use crate::screens::board::{BARRED_GLYPH, BOARD_TOP, Board, Ghost, cell_at};
use crate::screens::hull::{covers, gaps};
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
            (Key::Char('r'), ..) => self.turn(),
            (Key::Char('x'), ..) => {
                let fleet = Fleet::random(self.rules, &mut self.rng);
                self.lay_out(fleet.ships().iter().copied());
            }
            (Key::Char('u') | Key::Backspace, ..) => {
                if let Some(&last) = self.layout.ships().last() {
                    self.pick_up(last);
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
        let pointed_at = self.layout.ships().iter().copied().find(|&ship| covers(ship, cell));
        match (mouse.gesture, self.next_ship(), pointed_at) {
            (Gesture::Click, Some(ship), _) => self.place(ship),
            (Gesture::Click, None, Some(ship)) => self.pick_up(ship),
            (Gesture::RightClick | Gesture::WheelUp | Gesture::WheelDown, ..) => self.turn(),
            _ => {}
        }
    }

    fn turn(&mut self) {
        self.direction = match self.direction {
            Direction::Horizontal => Direction::Vertical,
            Direction::Vertical => Direction::Horizontal,
        };
    }

    /// If the ship fits, the next one appears at the nearest place where it does.
    fn place(&mut self, ship: Ship) {
        if self.layout.place(ship).is_ok()
            && let Some(next) = self.nearest_berth()
        {
            (self.start, self.direction) = (next.start(), next.direction());
        }
    }

    fn pick_up(&mut self, ship: Ship) {
        let others = self.layout.ships().to_vec().into_iter().filter(|&other| other != ship);
        self.lay_out(others);
        (self.start, self.direction) = (ship.start(), ship.direction());
    }

    fn lay_out(&mut self, ships: impl Iterator<Item = Ship>) {
        self.layout = Layout::new(self.rules);
        ships.for_each(|ship| self.layout.place(ship).expect("they lay together before"));
    }

    fn refusal(&self, ship: Ship) -> Option<PlacementError> {
        self.layout.clone().place(ship).err()
    }

    fn nearest_berth(&self) -> Option<Ship> {
        let kind = self.next_kind()?;
        let ships = [Direction::Horizontal, Direction::Vertical]
            .into_iter()
            .flat_map(|way| Cell::all().filter_map(move |start| Ship::new(kind, start, way)));
        ships.filter(|&ship| self.refusal(ship).is_none()).min_by_key(|ship| {
            let (across, down) = gaps(ship.start(), self.start);
            (ship.direction() != self.direction, across + down)
        })
    }

    fn next_kind(&self) -> Option<ShipKind> {
        self.rules.kinds().iter().copied().find(|&kind| self.layout.lacking(kind) > 0)
    }

    /// Slid back from the edge as far as it needs to fit.
    fn next_ship(&self) -> Option<Ship> {
        let (kind, last_start) = self.next_kind().map(|kind| (kind, Cell::SIDE - kind.length()))?;
        let start = match self.direction {
            Direction::Horizontal => {
                Cell::new(self.start.column().min(last_start), self.start.row())
            }
            Direction::Vertical => Cell::new(self.start.column(), self.start.row().min(last_start)),
        };
        Ship::new(kind, start?, self.direction)
    }

    pub(super) fn keys(&self) -> Keys {
        let always = [("U", "undo"), ("X", "shuffle"), ("Esc", "quit")];
        let keys = |first: &[_]| Keys::new(&[first, &always].concat());
        match self.next_kind() {
            Some(_) => keys(&[("Arrows WASD", "move"), ("R", "turn"), ("Space", "place")]),
            None => keys(&[("Space", "begin")]).with_button("Begin"),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, opponent: &str, status: &str) {
        draw_banner(canvas, &terms(self.rules, self.rules.win_score()), status);
        draw_title(canvas, LEFT[0], "Your waters");
        let ghost = self.next_ship().map(|ship| Ghost { ship, fits: self.refusal(ship).is_none() });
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
            let is_next = self.next_kind() == Some(kind);
            notes.extend((0..self.layout.lacking(kind)).map(|place| match place {
                0 if is_next => "<- next".bold(),
                _ => "".into(),
            }));
            for note in notes {
                canvas.put(
                    LEFT[1] + 1,
                    row,
                    miniature(vec![Mark::Ship(kind.letter()); kind.length()]),
                );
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
        let trouble = match self.refusal(ship) {
            None => return format!("Place your {kind}, or press X for a random fleet.").into(),
            Some(_) if self.nearest_berth().is_none() => {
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
pub(super) fn draw_waiting(canvas: &mut Canvas<'_>, fleet: &Fleet, opponent: &str, status: &str) {
    draw_banner(canvas, &terms(fleet.rules(), fleet.rules().win_score()), status);
    draw_title(canvas, LEFT[0], "Your waters");
    Board::of(fleet.rules(), fleet.ships()).draw(canvas, LEFT[0]);
    canvas.centre(MESSAGE_ROW, format!("{opponent} is placing its ships..."));
}

#[cfg(test)]
mod tests {
    use battleship_core::Seed;

    use super::*;
    use crate::notation;

    #[test]
    fn a_ship_that_has_no_room_left_says_what_to_do() {
        let ships = "B-B2-H B-G2-H S-B5-H S-E5-H S-H5-H T-B9-H T-E8-H T-H9-H T-J7-H".split(' ');
        let mut placing = Placing::new(Rules::Sea, Rng::new(Seed::new(1)));
        placing.lay_out(ships.map(|ship| notation::ship(ship, Rules::Sea).ok().unwrap()));
        assert!(placing.message().content.starts_with("No room is left for your aircraft carrier"));
        placing.press(Key::Char('u'));
        assert!(placing.nearest_berth().is_some());
    }
}
