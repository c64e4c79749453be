//! Each cell's chance of a ship, from many weighted draws.
//!
//! Throwing away the drafts that overlap would waste nearly all of them where ships may not touch.
//! Here each ship is drawn among the places that the earlier ones leave, and the fleet weighs as
//! much as the chance that a blind draw would have hit such places.

use alloc::vec::Vec;

use super::Counts;
use super::places::Place;
use super::proposal::Proposal;
use crate::Rng;
use crate::afloat::ByLength;
use crate::cells::Cells;
use crate::room::{Line, Room};

pub(super) struct Estimate<'a> {
    proposal: &'a Proposal,
    free: ByLength<FreePlaces>,
    /// A fleet that no blind draw would have spoilt counts as one.
    counts: Counts,
    draws: usize,
    /// One for each draw and each ship laid, as a measure of the time taken.
    steps: usize,
    squares: f64,
    laid: Vec<Line>,
}

/// The free places of one length.
struct FreePlaces {
    room: Room,
    /// One place's part of them all.
    share: f64,
}

impl FreePlaces {
    fn new(places: &[Place]) -> Self {
        let mut room = Room::default();
        places.iter().for_each(|place| room.add(place.line));
        Self { room, share: 1.0 / places.len().max(1) as f64 }
    }

    /// One of the places that lie wholly on `open`, and the part of them all that do.
    #[inline]
    fn draw_on(&self, open: Cells, length: usize, rng: &mut Rng) -> Option<(Line, f64)> {
        let room = self.room & Room::on(open, length);
        let places = room.len() as u32;
        if places == 0 {
            return None;
        }
        let (start, direction) = room.nth(rng.below(places) as usize);
        Some((Line::new(start, direction, length), f64::from(places) * self.share))
    }
}

impl<'a> Estimate<'a> {
    pub(super) fn of(proposal: &'a Proposal, draws: usize, rng: &mut Rng) -> Self {
        let mut estimate = Self {
            proposal,
            free: proposal.free.each_ref().map(|places| FreePlaces::new(places)),
            counts: Counts::none(),
            draws: 0,
            steps: 0,
            squares: 0.0,
            laid: Vec::new(),
        };
        estimate.draw(draws, rng);
        estimate
    }

    pub(super) fn draw(&mut self, draws: usize, rng: &mut Rng) {
        for _ in 0..draws {
            if let Some((weight, boats)) = self.lay_ships(rng) {
                self.count(weight, boats);
            }
            self.steps += 1 + self.laid.len();
        }
        self.draws += draws;
    }

    /// The fleet's weight and its boats that are left out, unless some ship has no room.
    #[inline]
    fn lay_ships(&mut self, rng: &mut Rng) -> Option<(f64, usize)> {
        let rules = &self.proposal.rules;
        let (mut open, mut fits) = (Cells::ALL, true);
        self.laid.clear();
        let unplaced = self.proposal.graph.walk(rng, |place| {
            fits &= place.line.cells().is_within(open);
            open = open - rules.kept_clear_by(place.line.cells());
            self.laid.push(place.line);
        });
        let mut weight = fits.then_some(1.0)?;
        for (length, count) in unplaced.iter().rev() {
            if length == 1 && rules.lets_ships_touch() {
                return Some((weight, count));
            }
            for _ in 0..count {
                let (line, share) = self.free[length].draw_on(open, length, rng)?;
                weight *= share;
                open = open - rules.kept_clear_by(line.cells());
                self.laid.push(line);
            }
        }
        Some((weight, 0))
    }

    #[inline]
    fn count(&mut self, weight: f64, boats: usize) {
        // The boats spread evenly over what the other ships leave, so those ships add the rest.
        let by_boats = weight * (boats as f64 / (self.proposal.water + boats).max(1) as f64);
        for &line in &self.laid {
            self.counts.add(line, weight - by_boats);
        }
        self.counts.boats += by_boats;
        self.counts.fleets += weight;
        self.squares += weight * weight;
    }

    pub(super) fn steps(&self) -> usize {
        self.steps
    }

    /// How many evenly drawn fleets would tell as much as these.
    pub(super) fn worth(&self) -> usize {
        let fleets = self.counts.fleets;
        if fleets > 0.0 { (fleets * fleets / self.squares + 0.5) as usize } else { 0 }
    }

    /// About how many steps make it worth so many fleets.
    pub(super) fn steps_for(&self, fleets: usize) -> usize {
        self.steps.saturating_mul(fleets).checked_div(self.worth()).unwrap_or(usize::MAX)
    }

    /// About how many blind draws give one fleet.
    pub(super) fn blind_draws_per_fleet(&self) -> f64 {
        self.draws as f64 / self.counts.fleets
    }

    pub(super) fn into_counts(self) -> Counts {
        self.counts
    }
}
