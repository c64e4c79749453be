//! A two-count point at the end of a cleared path between visible mines, with a worm on each side.
//!
//! On open ground a player who meets such a point first tries every cell left behind, which takes
//! hundreds of steps. A trench leaves none within reach.

use alloc::vec::Vec;

use super::layout::{Layout, Stop, between};
use crate::cells::Cells;
use crate::field::MAX_ROWS_ABOVE_WALL;
use crate::solver::Solver;
use crate::{Cell, Rng};

/// Long enough that combining two counts at its end is less work than walking back through it.
const WALLED_LENGTH: isize = 12;
/// The path's end, as cells past the walls and to one side. Its two tips touch at a corner.
const FORK: [(isize, isize); 8] = [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (1, 1), (1, 2), (2, 2)];
/// The most cells that single counts may reach there, the fork's own included.
const LARGEST_DEAD_END: usize = 12;
const TRIES: usize = 5000;
/// Of five cells around the fork. So many leave most of its counts undecided.
const MINES_IN_FIVE: u32 = 2;

/// `None` if it does not fit.
pub(super) fn dig(layout: &mut Layout, rng: &mut Rng) -> Option<Fork> {
    // The trench runs right or left, and its fork opens downwards or upwards.
    let [forward, side]: [isize; 2] = [*rng.choose(&[-1, 1])?, *rng.choose(&[-1, 1])?];
    let behind_start = between(3..=8, rng) as isize;
    let mouth =
        Cell::at(Cell::START.column(), between(8..=10, rng)).offset(-forward * behind_start, 0)?;
    let at = |along: isize, down: isize| mouth.offset(forward * along, down);

    // Right at the mouth, or the safe row would be a more tempting way to the second.
    layout.add_worm(at(-1, 0)?)?;
    for along in 0..WALLED_LENGTH {
        layout.clear(at(along, 0)?)?;
        layout.show_mine(at(along, -1)?)?;
        layout.show_mine(at(along, 1)?)?;
    }
    let fork = FORK.iter().map(|&(along, aside)| at(WALLED_LENGTH + along, side * aside));
    let fork: Cells = fork.collect::<Option<_>>()?;
    fork.iter().try_for_each(|cell| layout.clear(cell))?;
    layout.stops.push(Stop::Visit(at(WALLED_LENGTH, 0)?));

    let worm = at(WALLED_LENGTH + between(5..=7, rng) as isize, -(between(3..=4, rng) as isize))?;
    layout.past_the_point = ground_past_the_point(mouth, forward, side, rng);
    layout.add_worm(worm)?;
    Some(Fork { cells: fork, goal: worm })
}

/// All that lies above the trench, and the ground about and beyond its fork.
fn ground_past_the_point(mouth: Cell, forward: isize, side: isize, rng: &mut Rng) -> Cells {
    // The border is ragged, since mines may come to line it.
    let dents = [(); Cell::COLUMNS].map(|()| between(0..=MAX_ROWS_ABOVE_WALL, rng) as isize);
    let is_past = |cell: &Cell| {
        let along = forward * (cell.column() as isize - mouth.column() as isize);
        let down = cell.row() as isize - mouth.row() as isize;
        let dent = dents[cell.column()];
        let top_of_near_side = if along < 0 { -1 - dent } else { -1 };
        let clear_of_fork = 3 + side + dent;
        down < top_of_near_side || (along >= WALLED_LENGTH - 2 && down <= clear_of_fork)
    };
    Cell::all().filter(is_past).collect()
}

/// The end of a trench, with no mines around it yet.
pub(super) struct Fork {
    cells: Cells,
    goal: Cell,
}

/// This is the slow part, so it waits until all else is known to fit.
pub(super) fn mine_around(
    layout: &mut Layout,
    Fork { cells: fork, goal }: Fork,
    rng: &mut Rng,
) -> Option<()> {
    let ground = fork.grown().grown() - layout.fixed;
    let (mines, dead_end) = (0..TRIES).find_map(|_| {
        let mines = layout.mines | ground.iter().filter(|_| rng.below(5) < MINES_IN_FIVE).collect();
        Some((mines, dead_end(layout, mines, fork, goal)?))
    })?;
    layout.landmarks.dead_end = dead_end;
    layout.past_the_point = layout.past_the_point - dead_end - layout.landmarks.cleared;
    (dead_end.grown() - layout.fixed).iter().try_for_each(|cell| {
        if mines.contains(cell) { layout.hide_mine(cell) } else { layout.keep_free(cell) }
    })
}

/// What single counts reach from the fork, if that is little and two counts lead on towards `goal`.
fn dead_end(layout: &Layout, mines: Cells, fork: Cells, goal: Cell) -> Option<Cells> {
    let mut solver = Solver::new(&layout.landmarks);
    let (mut reached, mut to_visit) = (Cells::default(), Vec::from_iter(fork.iter()));
    while let Some(cell) = to_visit.pop() {
        solver.read(cell, mines.around(cell));
        solver.deduce_singly();
        reached.insert(cell);
        to_visit.append(&mut solver.newly_safe);
        if reached.len() + to_visit.len() > LARGEST_DEAD_END {
            return None;
        }
    }
    solver.deduce();
    let nearest = reached.iter().map(|cell| cell.distance(goal)).min()?;
    let leads_on = solver.newly_safe.iter().any(|cell| cell.distance(goal) < nearest);
    // A worm next to the dead end would be a way on that needs no thought.
    (leads_on && nearest > 1).then_some(reached)
}

/// Moves mines until single counts lead nowhere past the point. `None` if they cannot be stopped.
pub(super) fn close_ways_round(layout: &Layout, mut mines: Cells, rng: &mut Rng) -> Option<Cells> {
    if layout.past_the_point.is_empty() {
        return Some(mines);
    }
    // Mines are taken from deep beyond the point, where that opens no new way round.
    let near_side = (Cells::from_iter(Cell::all()) - layout.past_the_point).grown();
    loop {
        let leaks = ways_round(layout, mines);
        if leaks.is_empty() {
            return Some(mines);
        }
        if !(leaks & layout.fixed).is_empty() {
            return None;
        }
        let mut spare: Vec<Cell> = (mines - layout.fixed - near_side).iter().collect();
        rng.shuffle_front(&mut spare, leaks.len());
        mines = (mines | leaks) - spare.get(..leaks.len())?.iter().copied().collect();
    }
}

/// The cells past the point to which one count at a time leads from the start.
fn ways_round(layout: &Layout, mines: Cells) -> Cells {
    let mut solver = Solver::new(&layout.landmarks);
    let (mut reached, mut to_visit) = (Cells::default(), Cells::from_iter([Cell::START]));
    while !to_visit.is_empty() {
        to_visit.iter().for_each(|cell| solver.read(cell, mines.around(cell)));
        solver.deduce_singly();
        reached = reached | to_visit;
        to_visit = (solver.safe & reached.grown()) - reached - layout.past_the_point;
    }
    solver.safe & reached.grown() & layout.past_the_point
}
