//! Every legal fleet is as likely as any other.

use battleship_core::{Cell, Fleet, Rng, Rules, Seed, Ship};

const FLEETS: usize = 200_000;
/// In standard deviations. A fair sampler strays this far on one of 100 cells once in 10,000 seeds.
const TOLERANCE: f64 = 4.9;

fn fleets(rules: Rules) -> impl Iterator<Item = Fleet> {
    let mut rng = Rng::new(Seed::new(1));
    (0..FLEETS).map(move |_| Fleet::random(rules, &mut rng))
}

/// Checks that two counts of about equally likely events differ by no more than chance explains.
#[track_caller]
fn assert_alike(one: u32, other: u32, what: &str) {
    let deviations = f64::from(one.abs_diff(other)) / f64::from(one + other).sqrt();
    assert!(deviations < TOLERANCE, "{what}: {one} against {other}");
}

#[test]
fn random_fleets_favour_no_side_of_the_board() {
    let mut covered = [[0; Cell::SIDE]; Cell::SIDE];
    for fleet in fleets(Rules::Classic) {
        for cell in fleet.ships().iter().flat_map(|ship| ship.cells()) {
            covered[cell.row()][cell.column()] += 1;
        }
    }
    for cell in Cell::all() {
        let after_a_quarter_turn = covered[Cell::SIDE - 1 - cell.column()][cell.row()];
        assert_alike(covered[cell.row()][cell.column()], after_a_quarter_turn, &cell.to_string());
    }
}

/// Two ships of one length can swap places, so neither may be on the edge more often. A sampler that
/// redraws only the ship that clashes fails this: it pushes the later ship out of the crowded middle.
#[test]
fn random_fleets_favour_no_ship_for_being_placed_earlier() {
    let is_on_edge = |cell: Cell| [cell.column(), cell.row()].iter().any(|at| [0, 9].contains(at));
    let touches_edge = |ship: Ship| ship.cells().any(is_on_edge);
    for &rules in Rules::ALL {
        let kinds = rules.ships();
        let mut on_edge = vec![0; kinds.len()];
        for fleet in fleets(rules) {
            for (count, &ship) in on_edge.iter_mut().zip(fleet.ships()) {
                *count += u32::from(touches_edge(ship));
            }
        }
        for (later, kind) in kinds.iter().enumerate() {
            let first = kinds.iter().position(|other| other.length() == kind.length()).unwrap();
            assert_alike(on_edge[first], on_edge[later], &format!("{rules}, ship {later}"));
        }
    }
}
