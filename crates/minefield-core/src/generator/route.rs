//! Places all that a level holds along one winding way, before any hidden mine.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::layout::{Layout, Stop, between};
use super::{set_pieces, trench};
use crate::field::Landmarks;
use crate::level::Feature;
use crate::{Cell, Level, Rng};

/// The next goal is this much nearer than any later one, so that nobody doubts which is next.
const CLEARLY_NEARER: usize = 3;
/// How far to one side each stop lies from the last.
const SWING: RangeInclusive<usize> = 5..=11;
/// How far stops stay from the side fences.
const MARGIN: usize = 5;

/// `None` if the pieces do not fit together.
pub(super) fn lay_out(level: Level, rng: &mut Rng) -> Option<Layout> {
    let mut layout = Layout::new(level);
    let mut fork = None;
    if level.has(Feature::TwoCountPoint) {
        fork = Some(trench::dig(&mut layout, rng)?);
    } else if level.worms() > 0 {
        let is_crowded = level.has(Feature::Gate) || level.has(Feature::Bill);
        for rows in if is_crowded { [13..=14, 9..=11] } else { [11..=13, 4..=7] } {
            layout.add_worm(further_on(&layout, rows, rng)?)?;
        }
    }
    if level.has(Feature::Gate) {
        let centre = further_on(&layout, 3..=4, rng)?;
        set_pieces::gate(&mut layout, centre, rng)?;
    }
    if level.has(Feature::Bill) {
        let centre = further_on(&layout, 5..=6, rng)?;
        set_pieces::cross(&mut layout, centre, rng)?;
    }
    if level.has(Feature::Spreader) {
        set_pieces::spreader(&mut layout, rng)?;
    }
    layout.landmarks.exit = further_on(&layout, 0..=0, rng)?;
    layout.stops.push(Stop::Visit(layout.landmarks.exit));
    if !has_clear_order(&layout) {
        return None;
    }
    if let Some(fork) = fork {
        trench::mine_around(&mut layout, fork, rng)?;
    }
    layout.landmarks.worms.sort();
    Some(layout)
}

/// A cell in these rows, to one side of the last stop.
fn further_on(layout: &Layout, rows: RangeInclusive<usize>, rng: &mut Rng) -> Option<Cell> {
    let last = layout.stops.last().map_or(Cell::START, |stop| stop.cell()).column();
    let swing = between(SWING, rng);
    let columns = [last.checked_sub(swing), Some(last + swing)].into_iter().flatten();
    let columns: Vec<_> =
        columns.filter(|column| (MARGIN..Cell::COLUMNS - MARGIN).contains(column)).collect();
    Cell::new(*rng.choose(&columns)?, between(rows, rng))
}

fn has_clear_order(layout: &Layout) -> bool {
    let Landmarks { worms, gate, bill, .. } = &layout.landmarks;
    let goals = worms.iter().copied().chain(gate.map(|area| area.centre())).chain(*bill);
    let way: Vec<Cell> = [Cell::START].into_iter().chain(goals).collect();
    (1..way.len()).all(|next| {
        let distance = |goal: Cell| way[next - 1].distance(goal);
        way[next + 1..].iter().all(|&later| distance(way[next]) + CLEARLY_NEARER <= distance(later))
    })
}
