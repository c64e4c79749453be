//! Whether any fleet fits, within a bounded number of steps.

use alloc::vec::Vec;

use super::beam::Beam;
use super::census::{Census, Scan};
use super::places::Places;
use crate::cells::Cells;
use crate::chances::OverBudget;
use crate::{Rng, Seed};

/// The narrowest beam, which mostly finds a fleet if there is one.
const FIRST_STEPS: usize = 100;
const WIDENING: usize = 8;

/// Answers some questions, which share its steps.
pub(super) struct Prover {
    steps_left: usize,
    rng: Rng,
}

impl Prover {
    pub(super) fn with_steps(steps: usize) -> Self {
        Self { steps_left: steps, rng: Rng::new(Seed::new(0)) }
    }

    /// The ships of a fleet that fits, or `None` if there is none. A hard question may take half
    /// of the steps that are left.
    pub(super) fn find(&mut self, places: &Places) -> Result<Option<Vec<Cells>>, OverBudget> {
        let most = (self.steps_left / 2).max(FIRST_STEPS);
        let mut steps = FIRST_STEPS;
        while steps <= most / WIDENING || steps == FIRST_STEPS {
            let beam = Beam::of(places, steps, &mut self.rng);
            if let Ok(answer) = self.answer_of(&beam) {
                return Ok(answer);
            }
            steps *= WIDENING;
        }
        if !places.rules.lets_ships_touch() {
            // A census is the quicker way to show that a board is just too small.
            if let Ok(census) = Census::take(&Scan::of(places), most / 2) {
                self.steps_left = self.steps_left.saturating_sub(census.size());
                return Ok(census.has_a_fleet().then(|| census.draw(&mut self.rng)));
            }
            self.steps_left = self.steps_left.saturating_sub(most / 2);
        }
        let beam = Beam::of(places, most, &mut self.rng);
        self.answer_of(&beam)
    }

    fn answer_of(&mut self, beam: &Beam) -> Result<Option<Vec<Cells>>, OverBudget> {
        self.steps_left = self.steps_left.saturating_sub(beam.steps());
        match (beam.has_a_fleet(), beam.is_whole()) {
            (true, _) => Ok(Some(beam.draw(&mut self.rng))),
            (false, true) => Ok(None),
            (false, false) => Err(OverBudget),
        }
    }
}
