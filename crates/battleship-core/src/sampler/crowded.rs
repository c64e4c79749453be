//! A random fleet for a board so crowded that whole fleets drawn blind are hardly ever legal.

use alloc::vec::Vec;

use super::beam::Beam;
use super::names::Names;
use super::places::Places;
use super::symmetry::Symmetry;
use crate::cells::Cells;
use crate::room::Room;
use crate::{Radar, Rng, Rules, Ship};

/// The steps of each beam that is tried. A wider one is more even, and likelier to find a fleet.
const STEPS: [usize; 3] = [1500, 6000, 24_000];
/// How often each ship of a packing is moved.
const ROUNDS: usize = 20;

/// Nearly even: the beam's counts are right on average, but a draw goes by their ratios.
pub(crate) fn crowded_fleet(rules: Rules, rng: &mut Rng) -> Vec<Ship> {
    let places = Places::of(&Radar::new(rules)).expect("the fleet fits its board");
    let beam = STEPS.iter().map(|&steps| Beam::of(&places, steps, rng)).find(Beam::has_a_fleet);
    let ships = match beam {
        Some(beam) => beam.draw(rng),
        None => stirred_packing(rules, rng),
    };
    Names::default().christen(ships, rules, rng)
}

/// The fleet that proved the rules legal, turned and shaken. It is far from even, but never fails.
fn stirred_packing(rules: Rules, rng: &mut Rng) -> Vec<Cells> {
    let mut ships = rules.packing();
    let symmetry = *rng.choose(&Symmetry::all(rules.size())).expect("one changes nothing");
    ships.iter_mut().for_each(|ship| *ship = symmetry.of_all(*ship));
    for _ in 0..ROUNDS * ships.len() {
        let length = ships.swap_remove(rng.below(ships.len() as u32) as usize).len();
        let others = ships.iter().fold(Cells::NONE, |cells, &ship| cells | ship);
        let room = Room::on(rules.size().board() - rules.kept_clear_by(others), length);
        let (start, direction) = room.nth(rng.below(room.len() as u32) as usize);
        ships.push(Cells::line(start, direction, length));
    }
    ships
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;
    use crate::{Layout, RuleOptions, Seed};

    #[test]
    fn a_stirred_packing_is_a_legal_fleet_and_not_always_the_same() {
        let mut rng = Rng::new(Seed::new(1));
        for (size, touch) in [("4x5", true), ("7x7", false), ("11x7", false)] {
            let options = RuleOptions::default().size(size.parse().unwrap()).touch(touch);
            let rules = Rules::Standard.with(&options).unwrap();
            let fleets = BTreeSet::from_iter((0..20).map(|_| stirred_packing(rules, &mut rng)));
            assert!(fleets.len() > 10);
            for fleet in fleets {
                let mut layout = Layout::new(rules);
                for ship in Names::default().christen(fleet, rules, &mut rng) {
                    layout.place(ship).unwrap();
                }
                assert!(layout.fleet().is_some());
            }
        }
    }
}
