//! Positions, and every fleet that fits one, by plain enumeration from the public rules.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use battleship_core::{
    Cell, Direction, Fleet, Layout, Radar, Reply, Rng, Rules, Ship, ShipKind, Size, View,
};

/// Ships that touch, so that the hits can be read in many ways.
pub(crate) const CLUMPS: [(Rules, &str); 4] = [
    (Rules::Classic, "D-A9-V R-H10-H B-C5-V C-H5-V S-F1-V"),
    (Rules::Classic, "C-A1-H B-A2-H R-A3-H S-A4-H D-E2-V"),
    (Rules::Standard, "A-H3-V B-D6-V S-F9-V T-B10-H S-J5-V T-J8-H T-A10-V B-I8-V T-I1-V S-A4-V"),
    (Rules::Standard, "A-A1-H B-A2-H B-A3-H S-D2-V S-A4-H S-C4-H T-E1-H T-E2-H T-E3-H T-E4-H"),
];

pub(crate) fn fleet_of(rules: Rules, ships: &str) -> Fleet {
    let mut layout = Layout::new(rules);
    for text in ships.split(' ') {
        let kind = rules.kind(text.chars().next().unwrap()).unwrap();
        let direction =
            if text.ends_with('H') { Direction::Horizontal } else { Direction::Vertical };
        let start = text[2..text.len() - 2].parse().unwrap();
        layout.place(Ship::new(kind, start, direction).unwrap()).unwrap();
    }
    layout.fleet().unwrap()
}

/// The reply that a ship gives at one of its cells, once the shots `before` have been fired.
fn reply_of(ship: Ship, at: Cell, before: &[Cell]) -> Reply {
    let sinks = ship.cells().all(|cell| cell == at || before.contains(&cell));
    if sinks { Reply::Sunk(Some(ship.kind())) } else { Reply::Hit }
}

pub(crate) fn radar_after(fleet: &Fleet, shots: &[Cell], names_ships: bool) -> Radar {
    let mut radar = Radar::new(fleet.rules());
    for (number, &at) in shots.iter().enumerate() {
        match fleet.ship_at(at).map_or(Reply::Miss, |ship| reply_of(ship, at, &shots[..number])) {
            Reply::Sunk(_) if !names_ships => radar.record(at, Reply::Sunk(None)),
            reply => radar.record(at, reply),
        }
    }
    radar
}

pub(crate) fn gives_its_replies(ship: Ship, view: &View<'_>) -> bool {
    let fired: Vec<Cell> = view.shots().iter().map(|shot| shot.at()).collect();
    view.shots().iter().enumerate().all(|(number, shot)| {
        if ship.cells().all(|cell| cell != shot.at()) {
            return true;
        }
        if shot.ship().is_some_and(|named| named != ship.kind()) {
            return false;
        }
        match (shot.reply(), reply_of(ship, shot.at(), &fired[..number])) {
            (Reply::Sunk(None), Reply::Sunk(_)) => true,
            (told, given) => told == given,
        }
    })
}

pub(crate) fn bits(cells: impl Iterator<Item = Cell>) -> u128 {
    cells.map(|cell| 1 << cell.index()).sum()
}

/// These cells and all that touch them.
fn around(cells: u128) -> u128 {
    static NEAR: LazyLock<Vec<u128>> = LazyLock::new(|| {
        let near = |one: Cell| {
            bits(Size::LARGEST.cells().filter(|other| {
                one.row().abs_diff(other.row()) <= 1 && one.column().abs_diff(other.column()) <= 1
            }))
        };
        Size::LARGEST.cells().map(near).collect()
    });
    (0..Cell::COUNT).filter(|index| cells >> index & 1 == 1).fold(0, |all, index| all | NEAR[index])
}

pub(crate) fn hits(view: &View<'_>) -> u128 {
    bits(view.shots().iter().filter(|shot| shot.reply() != Reply::Miss).map(|shot| shot.at()))
}

/// A fleet, whatever the order of its ships.
pub(crate) type Key = Vec<(ShipKind, u128)>;

pub(crate) fn key(fleet: &Fleet) -> Key {
    let mut key: Key = fleet.ships().iter().map(|ship| (ship.kind(), bits(ship.cells()))).collect();
    key.sort();
    key
}

#[derive(Clone, Copy)]
struct Place {
    ship: (ShipKind, u128),
    /// Where no other ship can then be.
    barred: u128,
}

/// Every fleet that fits, or `None` if there are more than `most`.
pub(crate) fn enumerate(view: &View<'_>, most: usize) -> Option<Vec<Key>> {
    let (rules, hits) = (view.rules(), hits(view));
    let ships = rules.kinds().iter().flat_map(|&kind| {
        let along = move |way| {
            let ships = rules.size().cells().filter_map(move |at| Ship::new(kind, at, way));
            ships.filter(move |&ship| rules.size().holds(ship))
        };
        along(Direction::Horizontal).chain(along(Direction::Vertical))
    });
    let fitting = ships.filter(|&ship| gives_its_replies(ship, view));
    // A set, since a one-cell boat comes in both directions.
    let ships: BTreeSet<_> = fitting.map(|ship| (ship.kind(), bits(ship.cells()))).collect();
    let barred = |cells| if rules.lets_ships_touch() { cells } else { around(cells) };
    let places: Vec<Place> =
        ships.into_iter().map(|ship| Place { ship, barred: barred(ship.1) }).collect();
    let mut listing = Listing { fleet: Vec::new(), found: Vec::new(), most };
    listing.extend(rules.ships(), &places, hits);
    (listing.found.len() <= most).then_some(listing.found)
}

struct Listing {
    fleet: Key,
    found: Vec<Key>,
    most: usize,
}

impl Listing {
    /// Adds a ship on the first of the `hits` left, or else one of the first kind that is `missing`.
    fn extend(&mut self, missing: &[ShipKind], places: &[Place], hits: u128) {
        let Some(&first_kind) = missing.first() else {
            if hits == 0 {
                let mut fleet = self.fleet.clone();
                fleet.sort();
                self.found.push(fleet);
            }
            return;
        };
        let first_hit = hits & hits.wrapping_neg();
        let is_choice = |Place { ship: (kind, cells), .. }: &Place| {
            if hits == 0 { *kind == first_kind } else { cells & first_hit != 0 }
        };
        // Leaving out each choice once it has been tried finds no fleet twice.
        let (mut choices, others): (Vec<Place>, Vec<Place>) =
            places.iter().copied().partition(is_choice);
        while let Some(Place { ship, barred }) = choices.pop() {
            let Some(index) = missing.iter().position(|&kind| kind == ship.0) else { continue };
            if self.found.len() > self.most || barred & hits & !ship.1 != 0 {
                continue;
            }
            let missing = [&missing[..index], &missing[index + 1..]].concat();
            let left = choices.iter().chain(&others).filter(|place| place.ship.1 & barred == 0);
            self.fleet.push(ship);
            self.extend(&missing, &left.copied().collect::<Vec<_>>(), hits & !ship.1);
            self.fleet.pop();
        }
    }
}

pub(crate) fn shuffled_cells(rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Size::TEN_BY_TEN.cells().collect();
    rng.shuffle(&mut cells);
    cells
}

/// The clumps and some random fleets.
pub(crate) fn hidden_fleets(rng: &mut Rng) -> Vec<Fleet> {
    let clumps = CLUMPS.iter().map(|&(rules, ships)| fleet_of(rules, ships));
    clumps.chain(Rules::ALL.iter().map(|&rules| Fleet::random(rules, rng))).collect()
}
