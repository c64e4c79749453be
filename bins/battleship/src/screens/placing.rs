//! A person places a fleet.

use battleship_core::{Cell, Direction, Fleet, Layout, PlacementError, Rng, Rules, Ship, ShipKind};
use parlour_term::{Canvas, Key, key_help};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::board::Board;
use super::scene::{BOARD_TOP, KEYS_ROW, LEFT, MESSAGE_ROW, draw_banner};
use super::{arrow, neighbour};

pub(super) struct Placing {
    rules: Rules,
    layout: Layout,
    start: Cell,
    direction: Direction,
    refusal: Option<PlacementError>,
    rng: Rng,
}

impl Placing {
    pub(super) fn new(rules: Rules, rng: Rng) -> Self {
        Self {
            rules,
            layout: Layout::new(rules),
            start: Cell::A1,
            direction: Direction::Horizontal,
            refusal: None,
            rng,
        }
    }

    /// The fleet, when the key confirms a whole one.
    pub(super) fn press(&mut self, key: Key) -> Option<Fleet> {
        self.refusal = None;
        match (key.in_lower_case(), arrow(key), self.next_ship()) {
            (Key::SPACE | Key::Enter, _, None) => return self.layout.fleet(),
            (Key::SPACE | Key::Enter, _, Some(ship)) => {
                self.refusal = self.layout.place(ship).err()
            }
            (Key::Char('r'), ..) if self.direction == Direction::Horizontal => {
                self.direction = Direction::Vertical
            }
            (Key::Char('r'), ..) => self.direction = Direction::Horizontal,
            (Key::Char('x'), ..) => {
                self.layout = Layout::new(self.rules);
                self.refusal = Fleet::random(self.rules, &mut self.rng)
                    .ships()
                    .iter()
                    .try_for_each(|&ship| self.layout.place(ship))
                    .err();
            }
            (Key::Char('u') | Key::Backspace, ..) => {
                if let Some(ship) = self.layout.undo() {
                    (self.start, self.direction) = (ship.start(), ship.direction());
                }
            }
            (_, Some(arrow), Some(ship)) => {
                self.start = neighbour(ship.start(), arrow).unwrap_or(ship.start())
            }
            _ => {}
        }
        None
    }

    fn next_kind(&self) -> Option<ShipKind> {
        self.rules.ships().get(self.layout.ships().len()).copied()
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

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, opponent: &str) {
        draw_banner(canvas, self.rules, self.rules.win_score(), "Place your fleet");
        canvas.put(LEFT[0] + 3, BOARD_TOP - 1, "Your waters".bold());
        let ships: Vec<Ship> =
            self.layout.ships().iter().copied().chain(self.next_ship()).collect();
        let selected = self.next_ship().into_iter().flat_map(Ship::cells).collect();
        Board { ships: &ships, selected, ..Board::default() }.draw(canvas, LEFT[0], BOARD_TOP);

        canvas.put(LEFT[1] + 3, BOARD_TOP - 1, "Your fleet".bold());
        for ((place, kind), row) in self.rules.ships().iter().enumerate().zip(BOARD_TOP + 1..) {
            let line = format!("{:<6}{kind:<18}", kind.letter().to_string().repeat(kind.length()));
            let line = match self.layout.ships().get(place) {
                Some(ship) => Span::from(format!("  {line}{}", ship.start())).green(),
                None if place == self.layout.ships().len() => {
                    Span::from(format!("> {line}")).bold()
                }
                None => Span::from(format!("  {line}")),
            };
            canvas.put(LEFT[1] + 1, row, line);
        }
        canvas.centre(
            16,
            format!("Ships may touch but not overlap. You shoot first, against {opponent}."),
        );

        let (message, space) = match (self.refusal, self.next_kind()) {
            (Some(PlacementError::Overlap { placed, at, .. }), _) => {
                (format!("Your {} is already at {at}.", placed.kind()).red().bold(), "place")
            }
            (_, Some(kind)) => {
                (format!("Place your {kind}, or press X for a random fleet.").into(), "place")
            }
            (_, None) => ("Your fleet is ready. Press Space to begin.".bold(), "begin"),
        };
        canvas.centre(MESSAGE_ROW, message);
        canvas.centre(
            KEYS_ROW,
            key_help(&[
                ("Arrows WASD", "move"),
                ("R", "turn"),
                ("Space", space),
                ("U", "undo"),
                ("X", "shuffle"),
                ("Esc", "quit"),
            ]),
        );
    }
}
