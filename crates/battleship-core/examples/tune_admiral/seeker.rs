//! The admiral's weights while they are being learnt.
//!
//! The places follow the hider: each is expected as often as the hider uses it. The other weights
//! follow simultaneous perturbation (SPSA), as in `tune.rs`.

use std::array;
use std::collections::BTreeMap;

use battleship_core::admiral_tuning::{self as tuning, Feature, Weights};
use battleship_core::{Direction, Fleet, Rng, Rules, Seed, Ship};

/// How many nudges a weight moves for each shot that a nudge saves.
const LEARNING_RATE: f64 = 0.3;
/// The share by which a place's weight grows in a step, if the place is used twice as often as expected.
const PLACE_RATE: f64 = 0.004;
/// In thousandths.
const BONUS_NUDGE: f64 = 80.0;
/// The least value of a weight that is a factor.
const LEAST_FACTOR: f64 = 50.0;
/// One step counts a place as used at most this many times too often.
const GREATEST_SURPRISE: f64 = 3.0;

/// How one weight is learnt.
#[derive(Clone, Copy)]
enum Role {
    Place([usize; 3]),
    /// A factor, nudged by a share of itself.
    Factor {
        share: f64,
    },
    /// A bonus, nudged by a fixed amount.
    Bonus,
    /// The rules have no use for it.
    Unused,
}

/// Every weight that is learnt, in a fixed order.
fn learnt(weights: &mut Weights, rules: Rules) -> Vec<(&mut i32, Role)> {
    let for_length = |length: usize, role| {
        let is_in_fleet = rules.ships().iter().any(|kind| kind.length() == length);
        if is_in_fleet { role } else { Role::Unused }
    };
    let mut all = Vec::new();
    for (row, sides) in weights.places.iter_mut().enumerate() {
        for (side, ends) in sides.iter_mut().enumerate() {
            let role = |end| Role::Place([row, side, end]);
            all.extend(ends.iter_mut().enumerate().map(|(end, weight)| (weight, role(end))));
        }
    }
    let factor = Role::Factor { share: 0.15 };
    for factors in [&mut weights.contacts, &mut weights.finding] {
        let by_length = factors.iter_mut().zip(1..);
        all.extend(by_length.map(|(weight, length)| (weight, for_length(length, factor))));
    }
    all.extend([
        (&mut weights.doubt, Role::Factor { share: 0.3 }),
        (&mut weights.wounded_contact, factor),
        (&mut weights.shortest, factor),
        (&mut weights.wounded, factor),
    ]);
    all.extend(weights.ship_bonuses.iter_mut().map(|weight| (weight, Role::Bonus)));
    let for_boats = for_length(1, Role::Bonus);
    all.extend(weights.boat_bonuses.iter_mut().map(|weight| (weight, for_boats)));
    all
}

pub(crate) fn has_boats(rules: Rules) -> bool {
    rules.ships().iter().any(|kind| kind.length() == 1)
}

/// Two games against one fleet, with the weights nudged in opposite ways.
pub(crate) struct Trial {
    pub(crate) shots: f64,
    /// For each weight, the shots that an upward nudge seems to save.
    savings: Vec<f64>,
}

pub(crate) struct Seeker {
    rules: Rules,
    start: Weights,
    roles: Vec<Role>,
    values: Vec<f64>,
    /// The values at each step that counts towards the result.
    averaged: Vec<Vec<f64>>,
}

impl Seeker {
    /// It starts from the prior that the rules give, and round guesses.
    pub(crate) fn new(rules: Rules) -> Self {
        let mut start = Weights {
            places: [[[1000; 4]; 4]; 5],
            contacts: [1000; 5],
            wounded_contact: 1000,
            finding: [1000; 5],
            shortest: 1400,
            wounded: 1000,
            doubt: 250,
            ship_bonuses: array::from_fn(|_| 0),
            boat_bonuses: array::from_fn(|_| 0),
        };
        // Boats are as likely off a lattice as on it.
        let lattice = if has_boats(rules) { 250 } else { 400 };
        start.ship_bonuses[Feature::Lattice2 as usize] = lattice;
        start.ship_bonuses[Feature::LatticeLonger as usize] = lattice;
        if has_boats(rules) {
            start.boat_bonuses[Feature::FreshColour as usize] = 300;
            start.boat_bonuses[Feature::ColourOfBoats as usize] = 300;
        }
        let each = learnt(&mut start, rules).into_iter();
        let (values, roles) = each.map(|(&mut weight, role)| (f64::from(weight), role)).unzip();
        Self { rules, start, roles, values, averaged: Vec::new() }
    }

    pub(crate) fn current(&self) -> Weights {
        self.weights(self.values.iter().copied())
    }

    pub(crate) fn add_to_average(&mut self) {
        self.averaged.push(self.values.clone());
    }

    pub(crate) fn average(&self) -> Weights {
        let total = |index: usize| self.averaged.iter().map(|values| values[index]).sum::<f64>();
        self.weights((0..self.values.len()).map(|index| total(index) / self.averaged.len() as f64))
    }

    fn weights(&self, values: impl IntoIterator<Item = f64>) -> Weights {
        let mut weights = self.start.clone();
        for ((weight, _), value) in learnt(&mut weights, self.rules).into_iter().zip(values) {
            *weight = value.round() as i32;
        }
        weights
    }

    fn nudge(&self, index: usize) -> f64 {
        match self.roles[index] {
            Role::Factor { share } => share * self.values[index],
            Role::Bonus => BONUS_NUDGE,
            Role::Place(_) | Role::Unused => 0.0,
        }
    }

    pub(crate) fn trial(&self, fleet: &Fleet, seed: Seed) -> Trial {
        let mut rng = Rng::new(seed);
        let signs: Vec<f64> =
            self.values.iter().map(|_| f64::from(rng.below(2)) * 2.0 - 1.0).collect();
        let [down, up] = [-1.0, 1.0].map(|way| {
            let nudged = |index: usize| self.values[index] + way * signs[index] * self.nudge(index);
            let weights = self.weights((0..signs.len()).map(nudged));
            tuning::shots(&weights, fleet, &mut rng.clone()) as f64
        });
        let savings = signs.iter().map(|sign| sign * (down - up) / 2.0).collect();
        Trial { shots: (down + up) / 2.0, savings }
    }

    pub(crate) fn learn(&mut self, fleets: &[Fleet], trials: &[Trial]) {
        let surprises = self.surprises(fleets);
        for index in 0..self.values.len() {
            let saving =
                trials.iter().map(|trial| trial.savings[index]).sum::<f64>() / trials.len() as f64;
            let value = self.values[index] + LEARNING_RATE * self.nudge(index) * saving;
            self.values[index] = match self.roles[index] {
                Role::Place(class) => {
                    let surprise = surprises.get(&class).map_or(1.0, |&s| s.min(GREATEST_SURPRISE));
                    (value * (1.0 + PLACE_RATE * (surprise - 1.0))).max(LEAST_FACTOR)
                }
                Role::Factor { .. } => value.max(LEAST_FACTOR),
                Role::Bonus | Role::Unused => value,
            };
        }
    }

    /// For each class of places, how many times more often than expected these fleets use it.
    fn surprises(&self, fleets: &[Fleet]) -> BTreeMap<[usize; 3], f64> {
        let (rules, weights) = (self.rules, self.current());
        let mut expected = BTreeMap::new();
        for &kind in rules.ships() {
            let starting_at = |start| Direction::ALL.map(|way| Ship::new(kind, start, way));
            let ships = rules.size().cells().flat_map(starting_at).flatten();
            let places: Vec<Ship> = ships.filter(|&ship| rules.size().holds(ship)).collect();
            let weight = |ship| f64::from(tuning::expectation(&weights, rules, ship));
            let total: f64 = places.iter().copied().map(weight).sum();
            for ship in places {
                *expected.entry(tuning::class(rules, ship)).or_insert(0.0) +=
                    weight(ship) / total * fleets.len() as f64;
            }
        }
        let mut surprises: BTreeMap<_, _> = expected.keys().map(|&class| (class, 0.0)).collect();
        for &ship in fleets.iter().flat_map(Fleet::ships) {
            let class = tuning::class(rules, ship);
            *surprises.entry(class).or_default() += 1.0 / expected[&class];
        }
        surprises
    }
}
