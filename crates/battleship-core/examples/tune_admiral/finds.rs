//! The fleets that searches have found during this run. A search needs no description of what makes
//! a fleet hard, so it finds what the hider overlooks.

use std::convert::Infallible;

use battleship_core::admiral_tuning::{self as tuning, Weights};
use battleship_core::{Fleet, Rng, Rules, Seed, hardest_fleet};

use crate::hider::Hider;

/// How much of one trial's surprise goes to its fleet's rating.
const RATING_RATE: f64 = 0.01;
/// The next fleet to play is the hardest of this many.
const CANDIDATES: usize = 4;

struct Find {
    fleet: Fleet,
    /// The shots that it has needed lately.
    rating: f64,
}

#[derive(Default)]
pub(crate) struct Finds(Vec<Find>);

impl Finds {
    /// Adds the hardest fleet of a new search. The hider learns from its games too.
    pub(crate) fn search(
        &mut self,
        rules: Rules,
        weights: &Weights,
        games: u64,
        seed: Seed,
        hider: &mut Hider,
    ) {
        // The last games of a search are those of its hardest fleets.
        let mut rating = 0.0;
        let Ok(fleet) = hardest_fleet(rules, games, seed, |fleet, seed| {
            let shots = tuning::shots(weights, fleet, &mut Rng::new(seed));
            hider.learn(fleet, shots as f64);
            rating += RATING_RATE * (shots as f64 - rating);
            Ok::<_, Infallible>(shots)
        });
        self.0.push(Find { fleet, rating });
    }

    /// One of the fleets, and more often one that is still hard.
    pub(crate) fn draw(&self, rng: &mut Rng) -> Fleet {
        let candidates = (0..CANDIDATES).filter_map(|_| rng.choose(&self.0));
        let hardest = candidates.max_by(|one, other| one.rating.total_cmp(&other.rating));
        hardest.expect("a run starts with a search").fleet.clone()
    }

    pub(crate) fn learn(&mut self, fleet: &Fleet, shots: f64) {
        for find in self.0.iter_mut().filter(|find| find.fleet == *fleet) {
            find.rating += RATING_RATE * (shots - find.rating);
        }
    }
}
