//! `minedout map`.

use std::io::Write;

use minefield_core::{Cell, Field, Game, Setup};
use parlour_command::{seed_or_fresh, write_json};
use serde::Serialize;

use crate::cli::MapArgs;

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
}

pub(crate) fn run(args: &MapArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let (level, seed) = (args.level, seed_or_fresh(args.seed));
    let game = Game::new(Setup::generated(level, seed))?;
    let field = game.field();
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
            bug_step_ms: level.bug_step_ms(),
        };
        return Ok(write_json(out, &map)?);
    }

    let bug =
        level.bug_step_ms().map_or(String::new(), |ms| format!(", a bug at {ms:.0} ms a cell"));
    let fence = format!("+{}+", "-".repeat(2 * Cell::COLUMNS + 1));
    writeln!(out, "Level {level}, seed {seed}: {} mines{bug}\n{fence}", field.mines().count())?;
    for row in 0..Cell::ROWS {
        let glyphs =
            Cell::all().filter(|cell| cell.row() == row).flat_map(|cell| [glyph(field, cell), ' ']);
        writeln!(out, "| {}|", glyphs.collect::<String>())?;
    }
    Ok(writeln!(
        out,
        "{fence}\n@ start   ^ exit   # locked exit   + where its key lies   ~ worm   * mine"
    )?)
}

fn glyph(field: &Field, cell: Cell) -> char {
    match field.gate() {
        _ if field.has_mine(cell) => '*',
        _ if cell == Cell::START => '@',
        _ if field.worms().contains(&cell) => '~',
        None if cell == field.exit() => '^',
        Some(_) if cell == field.exit() => '#',
        Some(area) if area.contains(cell) => '+',
        _ => '.',
    }
}
