//! Each cell's chance of a ship, from many weighted draws.
//!
//! Throwing away the drafts that overlap would waste nearly all of them where ships may not touch.
//! Here each ship is drawn among the places that the earlier ones leave, and the fleet weighs as
//! much as the chance that a blind draw would have hit such places.

use alloc::vec::Vec;

use super::CERTAIN;
use super::places::Place;
use super::proposal::Proposal;
use crate::cells::{Cells, LONGEST_SHIP};
use crate::room::Room;
use crate::{Cell, Direction, Rng, ShipKind};

/// The weight of a fleet that no blind draw would have spoilt.
const FULL_WEIGHT: u64 = 1 << 44;
const SHARE_BITS: u32 = 32;

pub(super) struct Estimate<'a> {
    proposal: &'a Proposal,
    /// By kind.
    free: Vec<FreePlaces>,
    /// The weight of the ships with each direction, length and first cell.
    ships: [[[u64; Cell::COUNT]; 2]; LONGEST_SHIP + 1],
    /// What the boats that are never drawn add to every untried cell.
    boats: u64,
    draws: u64,
    weight: u64,
    squares: u128,
    laid: Vec<LaidShip>,
}

#[derive(Clone, Copy)]
struct LaidShip {
    start: Cell,
    direction: Direction,
    length: usize,
}

/// The free places of one kind.
struct FreePlaces {
    kind: ShipKind,
    room: Room,
    /// One place's part of them all, in [`SHARE_BITS`].
    share: u64,
}

impl FreePlaces {
    fn new(kind: ShipKind, places: &[Place]) -> Self {
        let room = places.iter().map(|place| place.ship).collect();
        Self { kind, room, share: (1 << SHARE_BITS) / places.len().max(1) as u64 }
    }

    /// One of the places that lie wholly on `open`, and how many do.
    #[inline]
    fn draw_on(&self, open: Cells, rng: &mut Rng) -> Option<(LaidShip, usize)> {
        let length = self.kind.length();
        let room = self.room & Room::on(open, length);
        let places = room.len();
        if places == 0 {
            return None;
        }
        let (start, direction) = room.nth(rng.below(places as u32) as usize);
        Some((LaidShip { start, direction, length }, places))
    }
}

impl<'a> Estimate<'a> {
    /// So that the weights add up within 64 bits.
    pub(super) const MOST_DRAWS: u64 = u64::MAX / FULL_WEIGHT;
    /// It bounds the time on a board where no affordable proposal has even weights.
    pub(super) const MOST_DRAWS_PER_FLEET: u64 = 6;

    pub(super) fn of(proposal: &'a Proposal, draws: u64, rng: &mut Rng) -> Self {
        let kinds = proposal.rules.kinds().iter().zip(&proposal.free);
        let mut estimate = Self {
            proposal,
            free: kinds.map(|(&kind, places)| FreePlaces::new(kind, places)).collect(),
            ships: [[[0; Cell::COUNT]; 2]; LONGEST_SHIP + 1],
            boats: 0,
            draws: 0,
            weight: 0,
            squares: 0,
            laid: Vec::new(),
        };
        estimate.draw(draws, rng);
        estimate
    }

    pub(super) fn draw(&mut self, draws: u64, rng: &mut Rng) {
        for _ in 0..draws {
            if let Some((weight, boats)) = self.lay_ships(rng) {
                self.count(weight, boats);
            }
        }
        self.draws += draws;
    }

    /// The fleet's weight and its boats that are left out, unless some ship has no room.
    #[inline]
    fn lay_ships(&mut self, rng: &mut Rng) -> Option<(u64, usize)> {
        let rules = self.proposal.rules;
        let (mut open, mut fits) = (Cells::ALL, true);
        self.laid.clear();
        let unplaced = self.proposal.graph.walk(rng, |place| {
            fits &= place.ship.footprint().is_within(open);
            open = open - rules.kept_clear_by(place.ship.footprint());
            let (start, direction) = (place.ship.start(), place.ship.direction());
            self.laid.push(LaidShip { start, direction, length: place.ship.kind().length() });
        });
        let mut weight = fits.then_some(FULL_WEIGHT)?;
        for (kind, free) in self.free.iter().enumerate() {
            if rules.fits_anywhere(free.kind) {
                return Some((weight, unplaced.count(kind)));
            }
            for _ in 0..unplaced.count(kind) {
                let (line, choices) = free.draw_on(open, rng)?;
                let share = u128::from(choices as u64 * free.share);
                weight = (u128::from(weight) * share).div_ceil(1 << SHARE_BITS) as u64;
                open = open
                    - rules.kept_clear_by(Cells::line(line.start, line.direction, line.length));
                self.laid.push(line);
            }
        }
        Some((weight, 0))
    }

    #[inline]
    fn count(&mut self, weight: u64, boats: usize) {
        // The boats spread evenly over what the other ships leave, so those ships add the rest.
        let room = (self.proposal.water + boats) as u64;
        let by_boats = if boats == 0 { 0 } else { weight * boats as u64 / room };
        for &LaidShip { start, direction, length } in &self.laid {
            self.ships[length][direction as usize][start.index()] += weight - by_boats;
        }
        self.boats += by_boats;
        self.weight += weight;
        self.squares += u128::from(weight).pow(2);
    }

    pub(super) fn draws(&self) -> u64 {
        self.draws
    }

    /// How many evenly drawn fleets would tell as much as these.
    pub(super) fn worth(&self) -> u64 {
        u128::from(self.weight).pow(2).checked_div(self.squares).unwrap_or(0) as u64
    }

    /// In fixed point, and zero for a tried cell.
    pub(super) fn chances(&self) -> [u32; Cell::COUNT] {
        let mut covered = [self.boats; Cell::COUNT];
        for (length, by_direction) in self.ships.iter().enumerate() {
            for (direction, weights) in Direction::ALL.into_iter().zip(by_direction) {
                for (start, &weight) in
                    weights.iter().enumerate().filter(|&(_, &weight)| weight > 0)
                {
                    (0..length)
                        .for_each(|step| covered[start + step * direction.stride()] += weight);
                }
            }
        }
        core::array::from_fn(|index| {
            let weight =
                if self.proposal.untried.contains(Cell::at(index)) { covered[index] } else { 0 };
            (u128::from(weight) * u128::from(CERTAIN)).div_ceil(self.weight.max(1).into()) as u32
        })
    }
}
