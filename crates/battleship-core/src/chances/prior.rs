//! What a shooter expects of a fleet before it fires, if not that every fleet is equally likely.

use alloc::vec::Vec;

use super::explanations::Explanations;
use super::shares::Shares;
use super::{ByLength, CERTAIN, Posterior};
use crate::afloat::Afloat;
use crate::cells::{Cells, LONGEST_SHIP};
use crate::{Cell, Direction, Radar, Rules};

/// More contacts than this add no weight.
const MOST_CONTACTS: usize = 4;
/// It keeps the weight of a whole fleet within the 128 bits of [`Shares`].
const HIGHEST_CONTACT_FACTOR: u32 = 8 * CERTAIN;

/// A weight for each place of each ship, in fixed point. A fleet weighs the product of its ships.
#[derive(Clone, Debug)]
pub(crate) struct Prior {
    /// By length, direction and first cell. The places of one length weigh one on average.
    places: ByLength<[[u32; Cell::COUNT]; 2]>,
    untouched_contacts: ByLength<Contacts>,
    wounded_contacts: Contacts,
}

/// The factor on a place's weight, by how many cells beside it other ships cover or keep clear.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contacts([u32; MOST_CONTACTS + 1]);

impl Contacts {
    /// Each contact multiplies the weight by `thousandths`.
    pub(crate) fn each_worth(thousandths: u32) -> Self {
        let mut factors = [CERTAIN; MOST_CONTACTS + 1];
        for contacts in 1..=MOST_CONTACTS {
            let factor = u64::from(factors[contacts - 1]) * u64::from(thousandths) / 1000;
            factors[contacts] = factor.clamp(1, HIGHEST_CONTACT_FACTOR.into()) as u32;
        }
        Self(factors)
    }

    #[inline]
    fn weigh(&self, weight: u32, ship: Cells, others: Cells) -> u32 {
        let contacts = (ship.neighbours() & others).iter().take(MOST_CONTACTS).count();
        (u64::from(weight) * u64::from(self.0[contacts])).div_ceil(CERTAIN.into()) as u32
    }
}

impl Prior {
    /// `weight` rates a place by its first cell, direction and length, on any scale.
    pub(crate) fn new(
        rules: &Rules,
        weight: impl Fn(Cell, Direction, usize) -> u32,
        untouched_contacts: ByLength<Contacts>,
        wounded_contacts: Contacts,
    ) -> Self {
        let mut places = [[[0; Cell::COUNT]; 2]; LONGEST_SHIP + 1];
        for (length, _) in Afloat::whole(*rules).iter() {
            let table = &mut places[length];
            let (mut count, mut total) = (0, 0);
            for direction in Direction::ALL {
                for start in rules.size().board().starts(direction, length).iter() {
                    let weight = weight(start, direction, length).max(1);
                    table[direction as usize][start.index()] = weight;
                    count += 1;
                    total += u64::from(weight);
                }
            }
            for weight in table.as_flattened_mut() {
                *weight = (u64::from(*weight) * count * u64::from(CERTAIN)).div_ceil(total) as u32;
            }
        }
        Self { places, untouched_contacts, wounded_contacts }
    }

    /// Where the ships afloat are, or `None` if no fleet fits the replies.
    ///
    /// Unlike [`Posterior::of`], it lets ships overlap on untried cells, and it weighs every
    /// place of a sunk ship alike.
    pub(crate) fn posterior(&self, radar: &Radar) -> Option<Posterior> {
        let explanations = Explanations::of(radar)?;
        let wounded_weights: Vec<u32> = (explanations.wounded.iter())
            .map(|wounded| self.weigh_wounded(wounded.whole, wounded.line.direction, radar))
            .collect();
        let mut covered = [[0; Cell::COUNT]; LONGEST_SHIP + 1];
        let mut totals = [0; LONGEST_SHIP + 1];
        for (length, _) in Afloat::whole(radar.rules).iter() {
            if explanations.ends.iter().any(|end| end.untouched.count(length) > 0) {
                totals[length] = self.add_untouched(radar, length, &mut covered[length]);
            }
        }
        let shares = Shares::of(&explanations, &wounded_weights, &totals)?;

        // From weights to chances.
        for length in (1..=LONGEST_SHIP).filter(|&length| totals[length] > 0) {
            let scale = (u64::from(shares.untouched[length]) << 32) / u64::from(totals[length]);
            for weight in &mut covered[length] {
                *weight = (u64::from(*weight) * scale).div_ceil(1 << 32) as u32;
            }
        }
        let mut wounded = [0; Cell::COUNT];
        for (placement, &chance) in explanations.wounded.iter().zip(&shares.wounded) {
            for cell in placement.line.cells.iter() {
                wounded[cell.index()] += chance;
            }
        }
        Some(Posterior { wounded, untouched: shares.untouched, covered, fleets: shares.fleets })
    }

    fn weigh_wounded(&self, ship: Cells, direction: Direction, radar: &Radar) -> u32 {
        let start = ship.first().expect("a ship has a cell");
        let weight = self.places[ship.len()][direction as usize][start.index()];
        self.wounded_contacts.weigh(weight, ship, radar.rules.kept_clear_by(radar.hits - ship))
    }

    /// Adds the weight of each place of an untouched ship to its cells, and gives their total.
    fn add_untouched(&self, radar: &Radar, length: usize, covered: &mut [u32; Cell::COUNT]) -> u32 {
        let (untried, others) = (radar.untried(), radar.rules.kept_clear_by(radar.hits));
        let mut total = 0;
        for direction in Direction::ALL {
            let in_contact = untried.starts_touching(others.neighbours(), direction, length);
            let mut by_start = [0; Cell::COUNT];
            for start in untried.starts(direction, length).iter() {
                let mut weight = self.places[length][direction as usize][start.index()];
                if in_contact.contains(start) {
                    let ship = Cells::line(start, direction, length);
                    weight = self.untouched_contacts[length].weigh(weight, ship, others);
                }
                total += weight;
                by_start[start.index()] = weight;
            }
            for step in 0..length {
                for (sum, weight) in covered[step * direction.stride()..].iter_mut().zip(&by_start)
                {
                    *sum += weight;
                }
            }
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chances::enumeration::{fitting_fleets, late_position};
    use crate::{Fleet, Rng, Rules, Seed, Ship};

    fn lopsided(start: Cell, direction: Direction, _length: usize) -> u32 {
        (1 + start.column() + 5 * direction as usize) as u32
    }

    fn prior(rules: &Rules) -> Prior {
        let doubling = Contacts::each_worth(2000);
        Prior::new(rules, lopsided, [doubling; LONGEST_SHIP + 1], doubling)
    }

    /// With one ship afloat and the others named, nothing is left to estimate.
    #[test]
    fn the_last_ship_lies_where_weighing_every_fleet_says() {
        for seed in 0..20 {
            let fleet = Fleet::random(Rules::Classic, &mut Rng::new(Seed::new(seed)));
            let (carrier, others) = fleet.ships().split_first().unwrap();
            let mut radar = Radar::new(Rules::Classic);
            let wound = carrier.cells().take(seed as usize % 2);
            for cell in others.iter().flat_map(|ship| ship.cells()).chain(wound) {
                radar.record(cell, fleet.answer(cell, radar.tried).reply);
            }
            let weight = |ship: &Ship| {
                let contacts = ship.footprint().neighbours() & (radar.hits - ship.footprint());
                u64::from(lopsided(ship.start(), ship.direction(), 5)) << contacts.len().min(3)
            };
            let places: Vec<Ship> =
                fitting_fleets(&radar).iter().map(|fleet| fleet.ships()[0]).collect();
            let total: u64 = places.iter().map(weight).sum();
            let posterior = prior(&Rules::Classic).posterior(&radar).unwrap();
            for cell in radar.untried().iter() {
                let covering = places.iter().filter(|ship| ship.footprint().contains(cell));
                let exact = covering.map(weight).sum::<u64>() * u64::from(CERTAIN) / total;
                assert!(exact.abs_diff(posterior.chance(cell).into()) < 20, "{seed}: {cell}");
            }
        }
    }

    #[test]
    fn no_cell_that_can_hold_a_ship_is_ruled_out() {
        for (seed, &rules) in (0..12).zip(Rules::ALL.iter().cycle()) {
            let radar = late_position(rules, 14, seed);
            let posterior = prior(&rules).posterior(&radar).unwrap();
            for fleet in fitting_fleets(&radar) {
                let afloat = fleet.footprint() & radar.untried();
                assert!(afloat.iter().all(|cell| posterior.chance(cell) > 0), "{seed}");
            }
        }
    }
}
