//! The estimates against a plain enumeration that shares no code with them.

use alloc::vec::Vec;

use super::enumeration::{fitting_fleets, late_position};
use super::*;
use crate::{Bot, Reply, Rules, Seed, Strategy};

/// Late positions, each with the exact chance of a hit on every cell.
fn positions() -> impl Iterator<Item = (Radar, Vec<f64>)> {
    let classic = (0..40).map(|seed| late_position(Rules::Classic, 45, seed));
    let standard = (0..25).map(|seed| late_position(Rules::Standard, 24, seed));
    classic.chain(standard).map(|radar| {
        let fleets = fitting_fleets(&radar);
        let mut exact = alloc::vec![0.0; Cell::COUNT];
        for cell in radar.untried().iter() {
            let covering = fleets.iter().filter(|fleet| fleet.ship_at(cell).is_some()).count();
            exact[cell.index()] = covering as f64 / fleets.len() as f64;
        }
        (radar, exact)
    })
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
        for cell in Cells::ALL.iter() {
            assert!(
                !is_counted || error(chances.0[cell.index()], cell) < 0.0001,
                "{cell} in {radar:?}"
            );
            assert!(
                exact[cell.index()] == 0.0 || posterior.chance(cell) > 0,
                "{cell} was ruled out in {radar:?}"
            );
        }
        worst_errors.push(
            Cells::ALL.iter().map(|cell| error(posterior.chance(cell), cell)).fold(0.0, f64::max),
        );
    }
    let mean_worst_error = worst_errors.iter().sum::<f64>() / worst_errors.len() as f64;
    assert!(counted > 30 && mean_worst_error < 0.08, "{counted} counted, error {mean_worst_error}");
}

#[test]
fn the_strong_bots_shoot_where_a_ship_is_likely() {
    let unfinished = positions().filter(|(radar, _)| radar.hits.len() < radar.win_score);
    let positions: Vec<_> = unfinished.collect();
    for (strategy, allowed_loss) in [(Strategy::Density, 0.12), (Strategy::Expert, 0.05)] {
        let mut loss = 0.0;
        for (radar, exact) in &positions {
            let chance = exact[strategy.bot(Seed::new(1)).aim(&radar.view()).index()];
            assert!(chance > 0.0, "{strategy} wasted a shot in {radar:?}");
            loss += exact.iter().copied().fold(0.0, f64::max) - chance;
        }
        let mean_loss = loss / positions.len() as f64;
        assert!(mean_loss < allowed_loss, "{strategy} gives up {mean_loss} of a hit a shot");
    }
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
