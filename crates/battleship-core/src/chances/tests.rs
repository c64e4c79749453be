//! The estimates against a plain enumeration that shares no code with them.

use alloc::vec::Vec;

use super::*;
use crate::{Bot, Direction, Fleet, Layout, Reply, Rng, Rules, Seed, Ship, Strategy};

/// Tries every ship in every place, and keeps the fleets that give the same replies.
fn count_fleets(
    radar: &Radar,
    layout: &mut Layout,
    from: usize,
    covering: &mut [u32; Cell::COUNT],
) -> u32 {
    let Some(&kind) = radar.rules.ships().get(layout.ships().len()) else {
        let (fleet, mut again) = (layout.fleet().unwrap(), Radar::new(radar.rules));
        radar
            .shots
            .iter()
            .for_each(|shot| again.record(shot.at, fleet.reply(shot.at, again.tried)));
        if again.shots != radar.shots {
            return 0;
        }
        fleet
            .ships()
            .iter()
            .flat_map(|ship| ship.cells())
            .for_each(|cell| covering[cell.index()] += 1);
        return 1;
    };
    let covered = layout
        .ships()
        .iter()
        .flat_map(|ship| ship.cells())
        .filter(|&cell| radar.hits.contains(cell))
        .count();
    let cells_left: usize =
        radar.rules.ships()[layout.ships().len()..].iter().map(|kind| kind.length()).sum();
    if covered + cells_left < radar.hits.len() {
        return 0;
    }
    let has_twin = layout.ships().last().is_some_and(|last| last.kind() == kind);
    let places = if kind.length() == 1 { Cell::COUNT } else { 2 * Cell::COUNT };
    let mut fleets = 0;
    for place in if has_twin { from } else { 0 }..places {
        let ship =
            Ship::new(kind, Cell::at(place % Cell::COUNT), Direction::ALL[place / Cell::COUNT]);
        let avoids_misses = |ship: &Ship| !ship.footprint().meets(radar.tried - radar.hits);
        // A ship holds one sinking if all of it has been hit, and otherwise none.
        let sinks_rightly = |ship: &Ship| {
            (ship.footprint() & (radar.hits - radar.plain_hits)).len()
                == usize::from(ship.footprint().is_within(radar.hits))
        };
        if ship
            .filter(avoids_misses)
            .filter(sinks_rightly)
            .is_some_and(|ship| layout.place(ship).is_ok())
        {
            fleets += count_fleets(radar, layout, place + 1, covering);
            layout.undo();
        }
    }
    fleets
}

/// Positions with `untried` cells left, after shots that fell on water more often than chance would have it.
fn late_positions(
    rules: Rules,
    untried: usize,
    count: u64,
) -> impl Iterator<Item = (Radar, Vec<f64>)> {
    (0..count).map(move |seed| {
        let mut rng = Rng::new(Seed::new(seed));
        let fleet = Fleet::random(rules, &mut rng);
        let mut cells: Vec<Cell> = Cell::all().collect();
        rng.shuffle(&mut cells);
        let mut radar = Radar::new(rules);
        cells[untried..]
            .iter()
            .for_each(|&cell| radar.record(cell, fleet.reply(cell, radar.tried)));

        let mut covering = [0; Cell::COUNT];
        let fleets = count_fleets(&radar, &mut Layout::new(rules), 0, &mut covering);
        let exact = Cell::all().map(|cell| {
            if radar.tried.contains(cell) {
                0.0
            } else {
                f64::from(covering[cell.index()]) / f64::from(fleets)
            }
        });
        let exact = exact.collect();
        (radar, exact)
    })
}

fn positions() -> impl Iterator<Item = (Radar, Vec<f64>)> {
    late_positions(Rules::Classic, 45, 40).chain(late_positions(Rules::Standard, 24, 25))
}

#[test]
fn chances_are_exact_when_few_fleets_fit_and_close_otherwise() {
    let (mut counted, mut worst_errors) = (0, Vec::new());
    for (radar, exact) in positions() {
        let posterior = Posterior::of(&radar).unwrap();
        let chances = Chances::of(&radar).unwrap();
        let is_counted = worlds(&radar, &posterior, MOST_WORLDS_COUNTED).is_some();
        counted += usize::from(is_counted);
        let error = |chance: u32, cell: Cell| {
            (f64::from(chance) / f64::from(CERTAIN) - exact[cell.index()]).abs()
        };
        for cell in Cell::all() {
            assert!(
                !is_counted || error(chances.0[cell.index()], cell) < 0.0001,
                "{cell} in {radar:?}"
            );
            assert!(
                exact[cell.index()] == 0.0 || posterior.chance(cell) > 0,
                "{cell} was ruled out in {radar:?}"
            );
        }
        worst_errors
            .push(Cell::all().map(|cell| error(posterior.chance(cell), cell)).fold(0.0, f64::max));
    }
    let mean_worst_error = worst_errors.iter().sum::<f64>() / worst_errors.len() as f64;
    assert!(counted > 30 && mean_worst_error < 0.08, "{counted} counted, error {mean_worst_error}");
}

#[test]
fn the_strong_bots_shoot_where_a_ship_is_likely() {
    let mut regrets = [(Strategy::Density, 0.0), (Strategy::Expert, 0.0)];
    let mut count = 0.0;
    for (radar, exact) in positions().filter(|(radar, _)| radar.hits.len() < radar.win_score) {
        count += 1.0;
        for (strategy, regret) in &mut regrets {
            let chance = exact[strategy.bot(Seed::new(1)).aim(&radar.view()).index()];
            assert!(chance > 0.0, "{strategy} wasted a shot in {radar:?}");
            *regret += exact.iter().copied().fold(0.0, f64::max) - chance;
        }
    }
    assert!(regrets[0].1 / count < 0.12 && regrets[1].1 / count < 0.05, "{regrets:?} in {count}");
}

#[test]
fn a_sinking_beside_a_hit_leaves_that_hit_in_doubt() {
    let mut radar = Radar::new(Rules::Standard);
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    radar.record(cell("E5"), Reply::Hit);
    radar.record(cell("F5"), Reply::Sunk(None));
    let chances = radar.view().chances().unwrap();
    // F5 may have been a torpedo boat, with E5 part of a ship that goes on to D5.
    assert!(chances.per_mille(cell("D5")) > chances.per_mille(cell("G5")) + 50);
}
