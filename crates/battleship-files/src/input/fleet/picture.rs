//! Divides the marked cells of a picture into ships, if there is just one way to.

use battleship_core::{Cell, Direction, Fleet, Layout, Rules, Ship, ShipKind};
use parlour_text::{Diagnostic, counted, listed};

use super::grid::{Grid, commonest, times};
use crate::input::words::other_presets;

/// The marks that people draw water with.
const WATER: [&str; 8] = ["", ".", "~", "-", "_", "0", "O", "·"];

/// Each cell's mark in upper case by its index, or `None` for water.
type Marks = Vec<Option<String>>;

/// What a ship's mark is taken to say.
#[derive(Clone, Copy)]
enum Meaning {
    /// The letter or the length of its kind.
    Kind,
    /// Only that it is not a neighbour with another mark.
    Nothing,
}

pub(super) fn read(grid: &Grid<'_>, rules: Rules) -> Result<Fleet, Diagnostic> {
    let marks = ship_marks(grid, rules);
    let cells: Vec<Cell> = grid.cells().filter(|cell| marks[cell.index()].is_some()).collect();
    let source = grid.mark(Cell::A1).source();
    let lengths = listed(rules.ships().iter().map(|kind| kind.length()), "and");
    let apart = if rules.lets_ships_touch() { "" } else { ", and none touch" };
    let fleet_form = format!("a {rules} fleet has straight ships of {lengths} cells{apart}");
    if cells.len() != rules.fleet_cells() {
        let (drawn, needed) = (counted(cells.len(), "cell"), rules.fleet_cells());
        let error = source.error(format!("the picture's ships take {drawn}, not {needed}"));
        return Err(match other_presets(rules).find(|other| other.fleet_cells() == cells.len()) {
            Some(other) => error.help(format!("that is the size of a fleet for --rules {other}")),
            None => error.help(fleet_form),
        });
    }
    let readings = [Meaning::Kind, Meaning::Nothing].into_iter().find_map(|meaning| {
        let mut search = Search { rules, marks: &marks, cells: &cells, meaning, found: Vec::new() };
        search.extend(&mut Layout::new(rules));
        (!search.found.is_empty()).then_some(search.found)
    });
    match readings.as_deref().unwrap_or_default() {
        [] => Err(source.error("the picture's ships do not make up a fleet").help(fleet_form)),
        [fleet] => Ok(fleet.clone()),
        [one, other, ..] => Err(ambiguity(grid, one, other)),
    }
}

/// Water is the commonest mark, unless the board is so crowded that a usual mark for it has the right count.
fn ship_marks(grid: &Grid<'_>, rules: Rules) -> Marks {
    let mark = |cell| grid.mark(cell).text().to_uppercase();
    let all = Vec::from_iter(rules.size().cells().map(mark));
    let water_cells = all.len() - rules.fleet_cells();
    let is_crowded = water_cells <= rules.fleet_cells();
    let usual = WATER
        .into_iter()
        .find(|&water| is_crowded && times(&water.to_owned(), &all) == water_cells);
    let water = usual.or(commonest(&all).map(String::as_str));
    let mut marks = vec![None; Cell::COUNT];
    for cell in rules.size().cells() {
        let is_ship =
            |mark: &String| Some(mark.as_str()) != water && !matches!(mark.as_str(), "" | ".");
        marks[cell.index()] = Some(mark(cell)).filter(is_ship);
    }
    marks
}

struct Search<'a> {
    rules: Rules,
    marks: &'a Marks,
    cells: &'a [Cell],
    meaning: Meaning,
    /// The first two readings.
    found: Vec<Fleet>,
}

impl Search<'_> {
    /// The first marked cell that no ship covers must be the top left cell of another.
    fn extend(&mut self, layout: &mut Layout) {
        let is_covered = |&cell: &Cell| layout.ships().iter().any(|ship| ship.covers(cell));
        let Some(start) = self.cells.iter().copied().find(|cell| !is_covered(cell)) else {
            self.found.extend(layout.fleet());
            return;
        };
        for ship in self.ships_from(start, layout) {
            if self.found.len() < 2 && layout.place(ship).is_ok() {
                self.extend(layout);
                layout.undo();
            }
        }
    }

    /// One ship for each shape: which of two equally long kinds is which makes no second reading.
    fn ships_from(&self, start: Cell, layout: &Layout) -> Vec<Ship> {
        let mark = &self.marks[start.index()];
        let is_named = |kind: ShipKind| {
            [kind.letter().to_string(), kind.length().to_string()].map(Some).contains(mark)
        };
        let mut kinds = self.rules.kinds().to_vec();
        kinds.retain(|&kind| {
            layout.lacking(kind) > 0 && (matches!(self.meaning, Meaning::Nothing) || is_named(kind))
        });
        kinds.sort_by_key(|&kind| (kind.length(), !is_named(kind)));
        kinds.dedup_by_key(|kind| kind.length());

        let ships = kinds.into_iter().flat_map(|kind| {
            let shapes = Direction::ALL.into_iter().take(if kind.length() == 1 { 1 } else { 2 });
            shapes.filter_map(move |direction| Ship::new(kind, start, direction))
        });
        ships.filter(|ship| ship.cells().all(|cell| self.marks[cell.index()] == *mark)).collect()
    }
}

/// Two readings first differ in ships that start on the same cell.
fn ambiguity(grid: &Grid<'_>, one: &Fleet, other: &Fleet) -> Diagnostic {
    let mut pairs = one.ships().iter().zip(other.ships());
    let (one, other) = pairs.find(|(one, other)| one != other).expect("the readings differ");
    let extent = |ship: &Ship| match ship.cells().skip(1).last() {
        Some(end) => format!("{} to {end}", ship.start()),
        None => format!("{} alone", ship.start()),
    };
    grid.mark(one.start())
        .error("the picture is ambiguous: touching ships can be read in two ways")
        .help(format!("this ship could be {} or {}", extent(one), extent(other)))
        .help("draw touching ships with different letters, or list the ships")
}
