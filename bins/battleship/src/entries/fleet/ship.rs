//! From a description to the ship, if its parts agree.

use battleship_core::{Cell, Direction, Rules, Ship, ShipKind};
use parlour_text::{Diagnostic, counted, listed};

use super::description::{Description, bare_numbers};
use super::words::{Heading, kind_named};
use crate::entries::point_at;
use crate::notation;

impl Description<'_> {
    /// The kind that the name gives, if there is a name.
    pub(super) fn kind(&self, rules: Rules) -> Result<Option<ShipKind>, Diagnostic> {
        let Some(name) = self.name else { return Ok(None) };
        let kind = kind_named(name.text(), rules);
        kind.map(Some).ok_or_else(|| point_at(notation::unknown_kind(name.text(), rules), name))
    }

    /// The ship, which is of the `named` kind or else of the kind that `choose` gives for its length.
    pub(super) fn ship(
        &self,
        named: Option<ShipKind>,
        rules: Rules,
        choose: impl FnOnce(usize) -> Option<ShipKind>,
    ) -> Result<Ship, Diagnostic> {
        let &first = self.cells.first().ok_or_else(|| self.no_cell())?;
        let span = self.span()?;
        let is_one_of_several =
            rules.ships().iter().filter(|&&kind| Some(kind) == named).count() > 1;
        let after_name = self.after_name.filter(|_| !is_one_of_several);
        let stated = self.length.or(after_name);
        let length = match (span, stated, named) {
            (Some(span), Some(stated), _) if stated != span.length => {
                let cause = format!("the ends take {}, not {stated}", counted(span.length, "cell"));
                return Err(self.line.error(cause));
            }
            (Some(span), ..) => span.length,
            (_, Some(stated), _) => stated,
            (_, _, Some(kind)) => kind.length(),
            _ if self.heading.is_none() => 1,
            _ => return Err(self.line.error("this ship needs a name or a length")),
        };
        let kind =
            named.or_else(|| choose(length)).ok_or_else(|| self.no_such_length(length, rules))?;
        if kind.length() != length {
            let cause =
                format!("the {kind} takes {}, not {length}", counted(kind.length(), "cell"));
            return Err(self.line.error(cause));
        }
        let ship = match (span, self.heading) {
            (Some(span), _) => Ship::new(kind, span.start, span.direction),
            (None, Some(heading)) => ship_from(first, heading, kind),
            (None, None) if length == 1 => ship_from(first, Heading::Right, kind),
            (None, None) => {
                return Err(self.line.end().error(format!("the {kind} needs a direction")));
            }
        };
        ship.ok_or_else(|| point_at(notation::runs_off(kind, first, self.line.text()), self.line))
    }

    fn no_cell(&self) -> Diagnostic {
        if self.length.and(self.after_name).is_some() {
            bare_numbers(self.line)
        } else {
            self.line.end().error("the cell is missing")
        }
    }

    /// Whether its cells or its length are not those of the ship that it names.
    pub(super) fn is_misnamed(&self, rules: Rules) -> bool {
        let span = self.span().ok().flatten().map(|span| span.length);
        let length = span.or(self.length).or(self.after_name);
        self.name.zip(length).is_some_and(|(name, length)| {
            kind_named(name.text(), rules).is_none_or(|kind| kind.length() != length)
        })
    }

    pub(super) fn is_straight(&self) -> bool {
        self.span().is_ok()
    }

    /// What two end cells take in, or a list of all the cells.
    fn span(&self) -> Result<Option<Span>, Diagnostic> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        let [start, .., end] = cells[..] else { return Ok(None) };
        let (direction, length) = if start.row() == end.row() {
            (Direction::Horizontal, end.column() - start.column() + 1)
        } else {
            (Direction::Vertical, end.row() - start.row() + 1)
        };
        let is_in_line = |cell: &Cell| match direction {
            Direction::Horizontal => cell.row() == start.row(),
            Direction::Vertical => cell.column() == start.column(),
        };
        let names = || listed(&self.cells, "and");
        if !cells.iter().all(is_in_line) {
            return Err(self.line.error(format!("{} are not in one row or column", names())));
        }
        cells.dedup();
        if self.cells.len() > 2 && (cells.len() != length || self.cells.len() != length) {
            return Err(self.line.error(format!("{} are not the cells of one ship", names())));
        }
        if length > 1 && self.heading.is_some_and(|heading| heading.direction() != direction) {
            return Err(self.line.error(format!("the direction does not fit {}", names())));
        }
        Ok(Some(Span { start, direction, length }))
    }

    fn no_such_length(&self, length: usize, rules: Rules) -> Diagnostic {
        let lengths = listed(rules.ships().iter().map(|kind| kind.length()), "and");
        self.line
            .error(format!("no ship takes {} under {rules} rules", counted(length, "cell")))
            .help(format!("the lengths are {lengths}"))
    }
}

#[derive(Clone, Copy)]
struct Span {
    start: Cell,
    direction: Direction,
    length: usize,
}

fn ship_from(cell: Cell, heading: Heading, kind: ShipKind) -> Option<Ship> {
    let back = |place: usize| place.checked_sub(kind.length() - 1);
    let top_left = match heading {
        Heading::Right | Heading::Down => cell,
        Heading::Left => Cell::new(back(cell.column())?, cell.row())?,
        Heading::Up => Cell::new(cell.column(), back(cell.row())?)?,
    };
    Ship::new(kind, top_left, heading.direction())
}
