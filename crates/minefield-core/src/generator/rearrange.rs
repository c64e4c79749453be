//! Rearranges mines until the model player gets across without ever turning far back.
//!
//! Where it first has to, the mines just ahead are shuffled, and the change is kept unless it then
//! gets less far. Taking those mines away instead would leave a corridor of zeros.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::layout::{Layout, Stop, between, inner_cell};
use crate::cells::Cells;
use crate::explorer::{Deduction, Explorer, TieBreak};
use crate::{Area, Cell, Field, Game, ModelPlayer, Rng};

const LONGEST_WAY_BACK: usize = 9;
const MOST_STEPS: usize = 200;
/// From this level on, a way with fewer deductions than this is too dull.
const FIRST_HARD_LEVEL: u32 = 5;
const FEWEST_DEDUCTIONS: usize = 15;
/// So that the point also suits someone who is slower than the model to try two counts.
const EXTRA_TWO_COUNT_COST: usize = 8;
const SHUFFLES: usize = 900;
/// Cells from the middle of the shuffled square to its edge.
const REACH: isize = 2;
/// After this many shuffles that gain nothing, the square is taken to be too full, and loses a mine.
const SHUFFLES_BEFORE_THINNING: usize = 25;
/// After this many, the layout is given up.
const SHUFFLES_BEFORE_GIVING_UP: usize = 130;

/// Where a walk went wrong.
#[derive(Clone, Copy)]
struct Setback {
    stops_made: usize,
    target: Cell,
    /// The nearest to `target` that it came.
    front: Cell,
}

impl Setback {
    fn progress(self) -> impl Ord {
        (self.stops_made, Reverse(self.front.distance(self.target)))
    }
}

pub(super) fn until_brisk(layout: &Layout, mut mines: Cells, rng: &mut Rng) -> Option<Cells> {
    let Some(mut setback) = worst_setback(layout, mines, None) else { return Some(mines) };
    let mut failed_shuffles = 0;
    for _ in 0..SHUFFLES {
        failed_shuffles += 1;
        if failed_shuffles > SHUFFLES_BEFORE_GIVING_UP {
            return None;
        }
        let square = square_ahead(setback, layout.fixed, rng);
        let mut changed = shuffled(mines, square, rng);
        if failed_shuffles > SHUFFLES_BEFORE_THINNING {
            changed = with_one_moved_out(changed, square, layout.fixed, rng);
        }
        if changed == mines || !changed.covers_every_column() {
            continue;
        }
        let Some(next) = worst_setback(layout, changed, Some(setback)) else {
            return Some(changed);
        };
        if next.progress() > setback.progress() {
            failed_shuffles = 0;
        }
        if next.progress() >= setback.progress() {
            (mines, setback) = (changed, next);
        }
    }
    None
}

pub(super) fn is_dull(field: &Field) -> bool {
    let deductions = || ModelPlayer::Instant.play(&mut Game::from(field.clone())).deductions();
    field.level().get() >= FIRST_HARD_LEVEL && deductions() < FEWEST_DEDUCTIONS
}

/// Over every way of breaking ties, though it stops at one that is worse than `to_beat`.
fn worst_setback(layout: &Layout, mines: Cells, to_beat: Option<Setback>) -> Option<Setback> {
    let mut worst: Option<Setback> = None;
    for setback in TieBreak::ALL.into_iter().filter_map(|tie_break| walk(layout, mines, tie_break))
    {
        if to_beat.is_some_and(|to_beat| setback.progress() < to_beat.progress()) {
            return Some(setback);
        }
        worst = worst.into_iter().chain([setback]).min_by_key(|setback| setback.progress());
    }
    worst
}

/// `None` if all goes well.
fn walk(layout: &Layout, mines: Cells, tie_break: TieBreak) -> Option<Setback> {
    let dead_end = layout.landmarks.dead_end;
    let mut explorer =
        Explorer::new(&layout.landmarks, tie_break).with_extra_two_count_cost(EXTRA_TWO_COUNT_COST);
    let (mut at, mut steps, mut has_point_ahead) = (Cell::START, 0, !dead_end.is_empty());
    explorer.stand_on(at, mines.around(at));
    for (stops_made, &stop) in layout.stops.iter().enumerate() {
        let mut setback = Setback { stops_made, target: stop.cell(), front: at };
        while !has_made(&explorer, stop) {
            let Some(next) = explorer.choose() else { return Some(setback) };
            steps += next.way_back + 1;
            let is_the_point = has_point_ahead && dead_end.around(next.cell) > 0;
            let is_too_hard = next.deduction == Deduction::TwoCounts && !is_the_point;
            if next.way_back > LONGEST_WAY_BACK || steps > MOST_STEPS || is_too_hard {
                return Some(setback);
            }
            has_point_ahead &= next.deduction != Deduction::TwoCounts;
            at = next.cell;
            explorer.stand_on(at, mines.around(at));
            if at.distance(setback.target) <= setback.front.distance(setback.target) {
                setback.front = at;
            }
        }
    }
    None
}

fn has_made(explorer: &Explorer<'_>, stop: Stop) -> bool {
    match stop {
        Stop::Visit(cell) => explorer.has_been_on(cell),
        Stop::Key(_) => explorer.has_opened_gate(),
    }
}

/// The movable cells of a square that lies about the front, and leans towards the target.
fn square_ahead(Setback { front, target, .. }: Setback, fixed: Cells, rng: &mut Rng) -> Cells {
    let mut middle = |from: usize, to: usize| {
        let lean = (to as isize - from as isize).signum();
        from as isize + lean + between(0..=2, rng) as isize - 1
    };
    let (column, row) =
        (middle(front.column(), target.column()), middle(front.row(), target.row()));
    let corner = |reach: isize| {
        let within =
            |place: isize, count: usize| (place + reach).clamp(0, count as isize - 1) as usize;
        Cell::at(within(column, Cell::COLUMNS), within(row, Cell::ROWS))
    };
    Area::new(corner(-REACH), corner(REACH)).cells().collect::<Cells>() - fixed
}

fn shuffled(mines: Cells, square: Cells, rng: &mut Rng) -> Cells {
    let (mut cells, count) = (square.iter().collect::<Vec<_>>(), (mines & square).len());
    rng.shuffle_front(&mut cells, count);
    (mines - square) | cells.into_iter().take(count).collect()
}

fn with_one_moved_out(mut mines: Cells, square: Cells, fixed: Cells, rng: &mut Rng) -> Cells {
    let to = inner_cell(rng);
    if let Some(from) = (mines & square).iter().next()
        && !(mines | square | fixed).contains(to)
    {
        mines.remove(from);
        mines.insert(to);
    }
    mines
}
