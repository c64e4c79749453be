//! Where to shoot next, and what is still afloat.

use alloc::vec::Vec;

use crate::{Cell, Chances, Mark, Radar, Ship, ShipKind, View, Wreck};

/// All that a player's replies say about the enemy's board, if every legal fleet was equally likely.
///
/// The chances are [precise](View::precise_chances), so making one may take tens of milliseconds.
///
/// ```
/// use battleship_core::{Advice, Radar, Reply, Rules, ShipKind};
///
/// let mut radar = Radar::new(Rules::Classic);
/// radar.record("A1".parse()?, Reply::Hit);
/// radar.record("B1".parse()?, Reply::Miss);
/// let advice = Advice::new(&radar.view()).expect("some fleet fits");
/// assert_eq!(advice.best(), Some("A2".parse()?));
/// assert_eq!(advice.percent("A2".parse()?), 100);
///
/// radar.record("A2".parse()?, Reply::Sunk(None));
/// assert!(!Advice::new(&radar.view()).unwrap().afloat().contains(&ShipKind::Destroyer));
/// # Ok::<(), battleship_core::ParseCellError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Advice {
    radar: Radar,
    chances: Chances,
    wrecks: Vec<Wreck>,
    best: Option<Cell>,
}

impl Advice {
    /// `None` if no fleet fits the replies.
    pub fn new(view: &View<'_>) -> Option<Self> {
        let chances = view.precise_chances()?;
        let best = chances.likeliest();
        Some(Self { radar: view.radar.clone(), chances, wrecks: view.wrecks(), best })
    }

    /// The shots and replies that it is about.
    pub fn radar(&self) -> &Radar {
        &self.radar
    }

    /// Each cell's chance of a ship.
    pub fn chances(&self) -> &Chances {
        &self.chances
    }

    /// The likeliest cell, unless every ship is sunk.
    pub fn best(&self) -> Option<Cell> {
        self.best
    }

    /// Every untried cell that can hold a ship, from the likeliest down. The first few are the salvo
    /// that expects the most hits.
    pub fn best_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(
            self.radar.untried().iter().filter(|&cell| self.chances.per_mille(cell) > 0),
        );
        cells.sort_by_key(|&cell| core::cmp::Reverse(self.chances.per_mille(cell)));
        cells
    }

    /// A cell's chance. Rounding never makes it 0 or 100, which would read as certain.
    pub fn percent(&self, cell: Cell) -> u32 {
        match self.chances.per_mille(cell) {
            certain @ (0 | 1000) => certain / 10,
            per_mille => ((per_mille + 5) / 10).clamp(1, 99),
        }
    }

    /// What a cell shows, with each wreck whole whose place the replies prove.
    pub fn mark(&self, cell: Cell) -> Mark {
        let wrecks: Vec<Ship> = self.wrecks.iter().filter_map(|wreck| wreck.ship()).collect();
        Mark::at(cell, &wrecks, Some(self.radar.view()))
    }

    /// The ships that the replies do not prove to be sunk, longest first.
    pub fn afloat(&self) -> Vec<ShipKind> {
        let mut ships = self.radar.rules.ships().to_vec();
        if self.wrecks.len() == ships.len() {
            return Vec::new();
        }
        for kind in self.wrecks.iter().filter_map(|wreck| wreck.kind()) {
            if let Some(place) = ships.iter().position(|&ship| ship == kind) {
                ships.remove(place);
            }
        }
        ships
    }

    /// How many of those are sunk all the same, though the replies do not say which.
    pub fn unnamed_wrecks(&self) -> usize {
        self.afloat().len() + self.wrecks.len() - self.radar.rules.ships().len()
    }
}
