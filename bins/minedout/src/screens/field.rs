//! The fenced field, and the line of figures above it.

use minefield_core::{Area, Cell, Hint, Run, View};
use parlour_term::Canvas;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::clock;
use super::tile::{Tile, danger};

const TOP_FENCE: u16 = 1;
pub(super) const BOTTOM_FENCE: u16 = TOP_FENCE + 1 + Cell::ROWS as u16;
const LEFT: u16 = 2;

pub(super) fn draw_figures(canvas: &mut Canvas<'_>, run: &Run) {
    let view = run.game().view();
    canvas.put(1, 0, format!("Level {}", view.level()).bold());
    canvas.put(
        18,
        0,
        vec![
            "Mines nearby:".bold(),
            Span::styled(format!(" {} ", view.mines_nearby()), danger(view.mines_nearby()).bold()),
        ],
    );
    canvas.put(39, 0, format!("Time {}", clock(view.elapsed())));
    let at_stake = if run.game().outcome().is_none() {
        format!("  (+{})", run.game().score().total())
    } else {
        String::new()
    };
    canvas.put(53, 0, vec![format!("Score {}", run.score()).bold(), at_stake.into()]);
}

pub(super) fn draw_field(canvas: &mut Canvas<'_>, view: &View<'_>, tile_at: impl Fn(Cell) -> Tile) {
    let fence = format!("+{}+", "-".repeat(usize::from(Canvas::WIDTH) - 2));
    canvas.put(0, TOP_FENCE, fence.clone());
    canvas.put(0, BOTTOM_FENCE, fence);
    let sign = if view.locked_gate().is_some() { " GATE ".magenta() } else { " EXIT ".green() };
    canvas.put(LEFT + 2 * view.exit().column() as u16 - 2, TOP_FENCE, sign.bold());
    for row in 0..Cell::ROWS {
        let tiles = (0..Cell::COLUMNS)
            .filter_map(|column| Cell::new(column, row))
            .map(|cell| tile_at(cell).span());
        canvas.put(
            0,
            TOP_FENCE + 1 + row as u16,
            Line::from_iter(["| ".into()].into_iter().chain(tiles).chain([" |".into()])),
        );
    }
}

/// A cell with nothing on it but perhaps the trail.
pub(super) fn ground(
    view: &View<'_>,
    cell: Cell,
    count: Option<usize>,
    gate_area: Option<Area>,
) -> Tile {
    match count {
        _ if cell == view.exit() && gate_area.is_some() => Tile::LockedExit,
        _ if cell == view.exit() => Tile::Exit,
        Some(count) => Tile::Trail(count),
        None if view.worms().any(|worm| worm == cell) => Tile::Worm,
        None if cell.is_in_safe_row() => Tile::SafeRow,
        None if gate_area.is_some_and(|area| area.contains(cell)) => Tile::GateArea,
        None => Tile::Unexplored,
    }
}

pub(super) fn part_of_hint(view: &View<'_>, hint: &Hint, cell: Cell) -> Option<Tile> {
    if cell == hint.cell() {
        Some(Tile::ProvenSafe)
    } else if hint.mines().contains(&cell) {
        Some(Tile::ProvenMine)
    } else {
        view.count_at(cell).filter(|_| hint.counts().contains(&cell)).map(Tile::Proof)
    }
}
