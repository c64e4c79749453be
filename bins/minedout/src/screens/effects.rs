//! Animations, painted over the field.

use minefield_core::{Cell, View};

use super::field::{Tiles, bare_ground, scatter};
use super::tile::{BLACK, Tile, WHITE, paint};
use crate::state::level::{Animation, Effect};

/// Rings that spread from a cell.
struct Burst {
    /// In cells.
    reach: f32,
    /// Glyphs, ink and paper, from the front inwards.
    rings: &'static [(&'static str, u8, u8)],
}

const FIRE: Burst = Burst {
    reach: 22.0,
    rings: &[
        ("##", 226, WHITE),
        ("##", 208, 226),
        ("%%", 226, 208),
        ("%%", 208, 196),
        ("::", 202, 124),
        ("::", 240, 236),
        ("..", 244, 238),
    ],
};
const GULP: Burst = Burst { reach: 10.0, rings: &[("&&", WHITE, 129), ("&&", 177, 55)] };
const SPARKLE: Burst = Burst { reach: 3.5, rings: &[("()", 161, 218)] };
const OPENING: Burst = Burst { reach: 7.0, rings: &[("()", BLACK, 120)] };
const CONFETTI: [(&str, u8); 5] = [("\\ ", 226), ("/ ", 51), ("o ", 213), ("- ", 120), ("| ", 209)];

pub(super) fn add_animation(tiles: &mut Tiles, view: &View<'_>, animation: Animation) {
    let progress = animation.progress();
    // Play goes on under a cheerful one, so it covers nothing that has a meaning.
    let is_bare = |tile| matches!(tile, Tile::Unexplored | Tile::Tuft);
    let is_no_mine = |tile| !matches!(tile, Tile::Mine | Tile::FatalMine | Tile::Caught);
    tiles.repaint(|cell, tile| match animation.effect {
        Effect::Spreader { row } => spreader(cell, tile, row, progress),
        Effect::Rescue(at) => SPARKLE.at(cell, at, progress).filter(|_| is_bare(tile)),
        Effect::GateOpens => OPENING.at(cell, view.exit(), progress).filter(|_| is_bare(tile)),
        Effect::Explosion(at) => FIRE.at(cell, at, progress).filter(|_| is_no_mine(tile)),
        Effect::Catch(at) => GULP.at(cell, at, progress).filter(|_| is_no_mine(tile)),
        Effect::Ending => confetti(cell, progress),
    });
}

impl Burst {
    fn at(&self, cell: Cell, centre: Cell, progress: f32) -> Option<Tile> {
        let across = cell.column().abs_diff(centre.column()) as f32;
        let distance = across.hypot(cell.row().abs_diff(centre.row()) as f32);
        let depth = self.reach * progress - distance;
        let &(glyphs, ink, paper) = self.rings.get(depth as usize).filter(|_| depth >= 0.0)?;
        // It breaks up as it goes, rather than vanishing at once.
        let has_faded = (scatter(cell, 1) % 100) as f32 / 100.0 < progress.powi(3);
        (!has_faded).then(|| Tile::Spark(glyphs, paint(ink, paper).bold()))
    }
}

/// Ahead of the machine, the ground is as it was. Mines land just behind it.
fn spreader(cell: Cell, tile: Tile, row: usize, progress: f32) -> Option<Tile> {
    let front = (progress * (Cell::COLUMNS + 2) as f32) as usize;
    match (cell.row().abs_diff(row), front.checked_sub(cell.column()), tile) {
        (0, Some(0), _) => Some(Tile::Spreader),
        (0, Some(1), _) => Some(Tile::Spark("[]", paint(BLACK, 226).bold())),
        (0, Some(2..=4), _) => Some(Tile::Spark("::", paint(230, 180))),
        (0, None, Tile::SafeRow) | (1, None, Tile::Mine) => Some(bare_ground(cell)),
        (1, Some(..=4), Tile::Mine) => Some(Tile::Spark("* ", paint(196, WHITE).bold())),
        _ => None,
    }
}

/// It falls through the whole field.
fn confetti(cell: Cell, progress: f32) -> Option<Tile> {
    let fallen = (progress * 2.0 * Cell::ROWS as f32) as usize;
    let origin = Cell::new(cell.column(), (cell.row() + Cell::ROWS).checked_sub(fallen + 1)?)?;
    let &(glyphs, paper) = CONFETTI.get(scatter(origin, 2) as usize % (4 * CONFETTI.len()))?;
    Some(Tile::Spark(glyphs, paint(BLACK, paper).bold()))
}
