//! Every legal fleet is as likely as any other.

use battleship_core::{Cell, Direction, Fleet, Layout, Rng, Rules, Seed, Ship, Size};

const FLEETS: usize = 100_000;
/// In standard deviations. A fair sampler strays this far on one of 100 cells once in 10,000 seeds.
const TOLERANCE: f64 = 4.9;

/// Few blind drafts keep their ships apart, so the reference is slow to draw such fleets.
fn how_many(rules: Rules) -> usize {
    if rules.lets_ships_touch() { FLEETS } else { 1500 }
}

fn fleets(rules: Rules) -> impl Iterator<Item = Fleet> {
    let mut rng = Rng::new(Seed::new(1));
    (0..how_many(rules)).map(move |_| Fleet::random(rules, &mut rng))
}

/// Checks that two counts of about equally likely events differ by no more than chance explains.
#[track_caller]
fn assert_alike(one: u32, other: u32, what: &str) {
    let deviations = f64::from(one.abs_diff(other)) / f64::from(one + other).sqrt();
    assert!(deviations < TOLERANCE, "{what}: {one} against {other}");
}

#[test]
fn random_fleets_favour_no_side_of_the_board() {
    let mut covered = [[0; 10]; 10];
    for fleet in fleets(Rules::Classic) {
        for cell in fleet.ships().iter().flat_map(|ship| ship.cells()) {
            covered[cell.row()][cell.column()] += 1;
        }
    }
    for cell in Size::TEN_BY_TEN.cells() {
        let after_a_quarter_turn = covered[10 - 1 - cell.column()][cell.row()];
        assert_alike(covered[cell.row()][cell.column()], after_a_quarter_turn, &cell.to_string());
    }
}

/// Uniform by construction: each ship goes anywhere, and the fleet is kept only if it is legal.
fn reference_fleets(rules: Rules) -> impl Iterator<Item = Fleet> {
    let places = |&kind| -> Vec<Ship> {
        let along = |direction| {
            Size::TEN_BY_TEN
                .cells()
                .filter_map(move |start| Ship::new(kind, start, direction))
                .filter(|&ship| Size::TEN_BY_TEN.holds(ship))
        };
        along(Direction::Horizontal).chain(along(Direction::Vertical)).collect()
    };
    let places_by_ship: Vec<Vec<Ship>> = rules.ships().iter().map(places).collect();
    let mut rng = Rng::new(Seed::new(2));
    let attempt = move |_| {
        let mut layout = Layout::new(rules);
        for places in &places_by_ship {
            layout.place(*rng.choose(places).unwrap()).ok()?;
        }
        layout.fleet()
    };
    (0..).filter_map(attempt).take(how_many(rules))
}

/// A ship along an edge leaves the others more room, so more fleets have it there. A sampler that
/// redraws only the ship that clashes misses this, since it never moves the first ship.
#[test]
fn each_ship_lies_along_an_edge_as_often_as_in_uniform_fleets() {
    let is_on_edge = |cell: Cell| [cell.column(), cell.row()].iter().any(|at| [0, 9].contains(at));
    for &rules in Rules::ALL {
        let along_an_edge = |fleets: &mut dyn Iterator<Item = Fleet>| {
            let mut counts = vec![0; rules.ships().len()];
            for fleet in fleets {
                for (count, ship) in counts.iter_mut().zip(fleet.ships()) {
                    *count += u32::from(ship.cells().all(is_on_edge));
                }
            }
            counts
        };
        let drawn = along_an_edge(&mut fleets(rules));
        let uniform = along_an_edge(&mut reference_fleets(rules));
        for (ship, kind) in rules.ships().iter().enumerate() {
            assert_alike(drawn[ship], uniform[ship], &format!("{kind} under {rules} rules"));
        }
    }
}

#[test]
fn a_seed_gives_the_same_fleet_at_sea_in_every_release() {
    let fleet = Fleet::random(Rules::Sea, &mut Rng::new(Seed::new(1)));
    let ships: Vec<String> = fleet.ships().iter().map(Ship::to_string).collect();
    assert_eq!(
        ships.join(" "),
        "A-G6-V B-E4-H B-E7-V S-G1-H S-I3-H S-B7-H T-B5-H T-J1-H T-A1-H T-B3-H"
    );
}
