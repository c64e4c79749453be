//! What is worked out from the fleets that fit: chances, wrecks, and the cells worth a shot.

use battleship_core::{
    Bot, Cell, Fleet, Radar, Reply, Rng, Rules, Seed, Ship, Size, Strategy, View,
};

use crate::enumeration::{Key, bits, enumerate, hidden_fleets, radar_after, shuffled_cells};

fn covers(fleet: &Key, cell: Cell) -> bool {
    fleet.iter().any(|(_, cells)| cells >> cell.index() & 1 == 1)
}

/// Late positions of one game, back to the earliest that has at most this many fleets.
fn listed_positions(fleet: &Fleet, most: usize, rng: &mut Rng) -> Vec<(Radar, Vec<Key>)> {
    let shots = shuffled_cells(rng);
    let names_ships = fleet.rules() == Rules::Classic;
    let positions = (6..=18).rev().map(|n| radar_after(fleet, &shots[..5 * n], names_ships));
    positions
        .map_while(|radar| Some((enumerate(&radar.view(), most)?, radar)))
        .map(|(fleets, radar)| (radar, fleets))
        .collect()
}

fn assert_close(view: &View<'_>, truth: impl Fn(Cell) -> f64, tolerance: f64) {
    let chances = view.precise_chances().expect("a fleet fits");
    for cell in view.untried() {
        let told = f64::from(chances.per_mille(cell)) / 1000.0;
        assert!(
            (told - truth(cell)).abs() <= tolerance,
            "{cell}: {told} for {} in {view:?}",
            truth(cell)
        );
    }
}

#[test]
fn precise_chances_are_within_a_point_of_counting_every_fleet() {
    let mut rng = Rng::new(Seed::new(11));
    let mut too_many_to_count = 0;
    for fleet in hidden_fleets(&mut rng) {
        for (radar, fleets) in listed_positions(&fleet, 15_000, &mut rng).into_iter().rev().take(2)
        {
            let share = |cell| {
                fleets.iter().filter(|fleet| covers(fleet, cell)).count() as f64
                    / fleets.len() as f64
            };
            assert_close(&radar.view(), share, 0.01);
            let chances = radar.view().precise_chances().unwrap();
            assert!(
                radar
                    .view()
                    .untried()
                    .all(|cell| (chances.per_mille(cell) == 0) == (share(cell) == 0.0))
            );
            too_many_to_count += usize::from(fleets.len() > 2000);
        }
    }
    assert!(too_many_to_count >= 3, "{too_many_to_count}");
}

/// Turning and mirroring the board gives eight fleets for each one drawn.
#[test]
fn on_an_empty_sea_the_chances_are_those_of_random_fleets() {
    const FLEETS: usize = 20_000;
    let alike = |cell: Cell| {
        let [one, other] = [cell.column(), cell.row()].map(|at| at.min(10 - 1 - at));
        (one.min(other), one.max(other))
    };
    let mut rng = Rng::new(Seed::new(12));
    let fleets = (0..FLEETS).map(|_| Fleet::random(Rules::Sea, &mut rng));
    let covered: Vec<Cell> =
        fleets.flat_map(|fleet| fleet.ships().to_vec()).flat_map(Ship::cells).collect();
    let share = |cell| {
        let is_alike = |&other: &Cell| alike(other) == alike(cell);
        let trials = FLEETS * Size::TEN_BY_TEN.cells().filter(is_alike).count();
        covered.iter().copied().filter(is_alike).count() as f64 / trials as f64
    };
    assert_close(&Radar::new(Rules::Sea).view(), share, 0.01);
}

fn sea_with_misses(is_missed: impl Fn(Cell) -> bool) -> Radar {
    let mut radar = Radar::new(Rules::Sea);
    Size::TEN_BY_TEN
        .cells()
        .filter(|&cell| is_missed(cell))
        .for_each(|cell| radar.record(cell, Reply::Miss));
    radar
}

/// Too many fleets to list here. The figures are from a separate program that counted them all.
#[test]
fn the_chances_at_sea_are_right_from_an_open_board_to_one_with_barely_room() {
    type Missed = fn(Cell) -> bool;
    let boards: [(Missed, _); 5] = [
        (|_| false, [("A1", 0.2363), ("C1", 0.2564), ("E5", 0.1825)]),
        (|cell| cell.row() < 2, [("A3", 0.3512), ("B4", 0.1345), ("E10", 0.3303)]),
        (
            |cell| cell.row().max(cell.column()) > 7,
            [("A1", 0.5366), ("C1", 0.4913), ("D4", 0.2142)],
        ),
        (|cell| cell.row() + cell.column() < 9, [("A10", 0.6636), ("F6", 0.4869), ("J10", 0.7006)]),
        (|cell| cell.row() < 5, [("A6", 0.7913), ("D7", 0.0239), ("E8", 0.5914)]),
    ];
    for (is_missed, truth) in boards {
        let chances = sea_with_misses(is_missed).view().precise_chances().unwrap();
        for (cell, truth) in truth {
            let told = f64::from(chances.per_mille(cell.parse().unwrap())) / 1000.0;
            assert!((told - truth).abs() < 0.01, "{cell}: {told} for {truth}");
        }
    }
}

/// With the space to their right and below them the ships take 60 cells. Five rows then offer
/// 66, and four only 55.
#[test]
fn a_fleet_at_sea_fits_in_five_rows_but_not_in_four() {
    let (five, four) =
        (sea_with_misses(|cell| cell.row() < 5), sea_with_misses(|cell| cell.row() < 6));
    let fleet = five.view().sampler().unwrap().fleet(&mut Rng::new(Seed::new(15)));
    assert!(fleet.ships().iter().all(|ship| ship.start().row() >= 5));
    assert!(four.view().sampler().is_none() && four.view().precise_chances().is_none());
}

#[test]
fn a_wreck_is_known_exactly_as_far_as_all_fleets_agree() {
    let mut rng = Rng::new(Seed::new(13));
    let mut known = [0; 2];
    for fleet in hidden_fleets(&mut rng) {
        for (radar, fleets) in listed_positions(&fleet, 400, &mut rng) {
            for wreck in radar.view().wrecks() {
                let there = |fleet: &Key| {
                    *fleet.iter().find(|ship| covers(&vec![**ship], wreck.at())).unwrap()
                };
                let first = there(&fleets[0]);
                let same_kind = fleets.iter().all(|fleet| there(fleet).0 == first.0);
                let same_ship = fleets.iter().all(|fleet| there(fleet) == first);
                assert_eq!(wreck.kind(), same_kind.then_some(first.0));
                assert_eq!(
                    wreck.ship().map(|ship| (ship.kind(), bits(ship.cells()))),
                    same_ship.then_some(first)
                );
                known[usize::from(same_ship)] += 1;
            }
        }
    }
    assert!(known.iter().all(|&count| count > 10), "{known:?}");
}

#[test]
fn at_sea_the_reasoning_bots_shoot_only_where_a_ship_can_be() {
    let mut rng = Rng::new(Seed::new(14));
    for strategy in [Strategy::Density, Strategy::Expert, Strategy::Admiral].repeat(6) {
        let (fleet, mut bot) = (Fleet::random(Rules::Sea, &mut rng), strategy.bot(Seed::new(1)));
        let mut shots = Vec::new();
        loop {
            let radar = radar_after(&fleet, &shots, false);
            if radar.view().score() == Rules::Sea.win_score() {
                break;
            }
            let cell = bot.aim(&radar.view());
            let could_hit = [Reply::Hit, Reply::Sunk(None)].into_iter().any(|reply| {
                let mut after = radar.clone();
                after.record(cell, reply);
                after.view().sampler().is_some()
            });
            assert!(could_hit && !shots.contains(&cell), "{strategy} shot {cell} in {radar:?}");
            shots.push(cell);
        }
    }
}
