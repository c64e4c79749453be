//! `minedout map`.

use std::io::Write;

use minefield_core::{Cell, Field, Game};
use parlour_cli::seed_or_fresh;
use parlour_text::write_json;
use serde::Serialize;

use crate::cli::MapArgs;

const LEGEND: &str = "\
@ start   ^ exit   # locked exit   + where its key lies   ~ worm   B Bill
* mine    M visible mine           _ cleared ground";

type Point = [usize; 2];

#[derive(Serialize)]
struct MapJson {
    level: u32,
    seed: String,
    width: usize,
    height: usize,
    start: Point,
    exit: Point,
    mines: Vec<Point>,
    worms: Vec<Point>,
    gate: bool,
    /// Its top left and bottom right cells.
    gate_area: Option<[Point; 2]>,
    bug_step_ms: Option<f64>,
    bug_start_ms: Option<u128>,
    shown_mines: Vec<Point>,
    cleared: Vec<Point>,
    bill: Option<Point>,
}

pub(crate) fn run(args: &MapArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let (level, seed) = (args.level, seed_or_fresh(args.seed));
    let game = Game::from(Field::in_chapter(level, seed));
    let (field, view) = (game.field(), game.view());
    if args.json {
        let point = |cell: Cell| [cell.column(), cell.row()];
        let map = MapJson {
            level: level.get(),
            seed: seed.to_string(),
            width: Cell::COLUMNS,
            height: Cell::ROWS,
            start: point(Cell::START),
            exit: point(field.exit()),
            mines: field.mines().map(point).collect(),
            worms: field.worms().iter().copied().map(point).collect(),
            gate: field.gate().is_some(),
            gate_area: field.gate().map(|area| [area.top_left(), area.bottom_right()].map(point)),
            bug_step_ms: field.bug_step_ms(),
            bug_start_ms: field.bug_start().map(|start| start.as_millis()),
            shown_mines: view.shown_mines().map(point).collect(),
            cleared: view.cleared().map(point).collect(),
            bill: field.bill().map(point),
        };
        return Ok(write_json(out, &map)?);
    }

    let bug =
        field.bug_step_ms().map_or(String::new(), |ms| format!(", a bug at {ms:.0} ms a cell"));
    let fence = format!("+{}+", "-".repeat(2 * Cell::COLUMNS + 1));
    writeln!(out, "Level {level}, seed {seed}: {} mines{bug}\n{fence}", field.mines().count())?;
    for row in 0..Cell::ROWS {
        let glyphs =
            Cell::all().filter(|cell| cell.row() == row).flat_map(|cell| [glyph(&game, cell), ' ']);
        writeln!(out, "| {}|", glyphs.collect::<String>())?;
    }
    Ok(writeln!(out, "{fence}\n{LEGEND}")?)
}

fn glyph(game: &Game, cell: Cell) -> char {
    let (field, view) = (game.field(), game.view());
    match field.gate() {
        _ if view.shown_mines().any(|mine| mine == cell) => 'M',
        _ if field.has_mine(cell) => '*',
        _ if cell == Cell::START => '@',
        _ if field.worms().contains(&cell) => '~',
        _ if field.bill() == Some(cell) => 'B',
        None if cell == field.exit() && field.bill().is_none() => '^',
        _ if cell == field.exit() => '#',
        Some(area) if area.contains(cell) => '+',
        _ if view.cleared().any(|cleared| cleared == cell) => '_',
        _ => '.',
    }
}
