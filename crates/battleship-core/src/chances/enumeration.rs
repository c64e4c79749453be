//! For tests: the fleets that fit some replies, by a plain enumeration that shares no code with the bots.

use alloc::vec::Vec;

use crate::{Cell, Direction, Fleet, Layout, Radar, Rng, Rules, Seed, Ship};

/// A position after random shots at all but `untried` cells.
pub(crate) fn late_position(rules: Rules, untried: usize, seed: u64) -> Radar {
    let mut rng = Rng::new(Seed::new(seed));
    let fleet = Fleet::random(rules, &mut rng);
    let mut cells: Vec<Cell> = rules.size().cells().collect();
    rng.shuffle(&mut cells);
    shoot_at(&fleet, cells[untried..].iter().copied())
}

/// Tries every ship in every place, and keeps the fleets that give the same replies.
pub(crate) fn fitting_fleets(radar: &Radar) -> Vec<Fleet> {
    let mut fleets = Vec::new();
    complete(radar, &mut Layout::new(radar.rules), 0, &mut fleets);
    fleets
}

fn shoot_at(fleet: &Fleet, cells: impl Iterator<Item = Cell>) -> Radar {
    let mut radar = Radar::new(fleet.rules());
    for cell in cells {
        radar.land(fleet, cell);
    }
    radar
}

/// Ships of one kind take their places in rising order, from `next_place` on.
fn complete(radar: &Radar, layout: &mut Layout, next_place: usize, fleets: &mut Vec<Fleet>) {
    if let Some(fleet) = layout.fleet() {
        if shoot_at(&fleet, radar.shots.iter().map(|shot| shot.at)).shots == radar.shots {
            fleets.push(fleet);
        }
        return;
    }
    let to_place = &radar.rules.ships()[layout.ships().len()..];
    let placed_cells = layout.ships().iter().flat_map(|ship| ship.cells());
    let covered_hits = placed_cells.filter(|&cell| radar.hits.contains(cell)).count();
    let cells_to_place: usize = to_place.iter().map(|kind| kind.length()).sum();
    if covered_hits + cells_to_place < radar.hits.len() {
        return;
    }

    let kind = to_place[0];
    let follows_its_kind = layout.ships().last().is_some_and(|last| last.kind() == kind);
    let first_place = if follows_its_kind { next_place } else { 0 };
    let directions = if kind.length() == 1 { 1 } else { 2 };
    for place in first_place..directions * Cell::COUNT {
        let (start, direction) =
            (Cell::at(place % Cell::COUNT), Direction::ALL[place / Cell::COUNT]);
        if let Some(ship) = Ship::new(kind, start, direction)
            && could_be_there(ship, radar)
            && layout.place(ship).is_ok()
        {
            complete(radar, layout, place + 1, fleets);
            layout.undo();
        }
    }
}

/// A ship lies on no miss. It holds one sinking if all of it has been hit, and otherwise none.
fn could_be_there(ship: Ship, radar: &Radar) -> bool {
    let cells = ship.footprint();
    let (misses, sinkings) = (radar.tried - radar.hits, radar.hits - radar.plain_hits);
    !cells.meets(misses) && (cells & sinkings).len() == usize::from(cells.is_within(radar.hits))
}
