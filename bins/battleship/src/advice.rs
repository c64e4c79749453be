//! What `advise` says about a position, in a file or on screen.

use std::cmp::Reverse;

use battleship_core::{Cell, Chances, Radar, Reply, Rules, ShipKind, Wreck};
use parlour_text::counted;

use crate::heat::{self, HEAT, Shade};

/// The columns that one cell takes.
pub(crate) const SQUARE_WIDTH: usize = 4;
pub(crate) const COLUMN_LETTERS: &str = "  A   B   C   D   E   F   G   H   I   J";
pub(crate) const LEGEND: &str = "Chances in %   o miss   X hit   # sunk   . no ship can be here";

pub(crate) struct Advice {
    radar: Radar,
    chances: Chances,
    wrecks: Vec<Wreck>,
    /// Every square is shaded against it.
    best: Option<Cell>,
}

pub(crate) fn radar_after(rules: Rules, replies: impl IntoIterator<Item = (Cell, Reply)>) -> Radar {
    let mut radar = Radar::new(rules);
    replies.into_iter().for_each(|(cell, reply)| radar.record(cell, reply));
    radar
}

impl Advice {
    /// `None` if no fleet fits.
    pub(crate) fn on(radar: Radar) -> Option<Self> {
        let (chances, wrecks) = (radar.view().precise_chances()?, radar.view().wrecks());
        let possible = Cell::all().filter(|&cell| chances.per_mille(cell) > 0);
        let best = possible.min_by_key(|&cell| Reverse(chances.per_mille(cell)));
        Some(Self { radar, chances, wrecks, best })
    }

    pub(crate) fn radar(&self) -> &Radar {
        &self.radar
    }

    pub(crate) fn per_mille(&self, cell: Cell) -> u32 {
        self.chances.per_mille(cell)
    }

    /// The likeliest cell, unless every ship is sunk.
    pub(crate) fn best(&self) -> Option<Cell> {
        self.best
    }

    pub(crate) fn headline(&self) -> String {
        match self.best() {
            Some(cell) => format!("Best shot: {cell}, with a chance of {}%.", self.percent(cell)),
            None => "Every ship is sunk.".to_owned(),
        }
    }

    /// Rounding never makes it 0 or 100, which would read as certain.
    pub(crate) fn percent(&self, cell: Cell) -> u32 {
        match self.per_mille(cell) {
            certain @ (0 | 1000) => certain / 10,
            per_mille => ((per_mille + 5) / 10).clamp(1, 99),
        }
    }

    /// The ships that the replies do not prove to be sunk, longest first.
    pub(crate) fn afloat(&self) -> Vec<ShipKind> {
        let mut ships = self.radar.view().rules().ships().to_vec();
        if self.wrecks.len() == ships.len() {
            return Vec::new();
        }
        for kind in self.wrecks.iter().filter_map(|wreck| wreck.kind()) {
            let place = ships.iter().position(|&ship| ship == kind);
            place.map(|place| ships.remove(place));
        }
        ships
    }

    /// How many of those are sunk all the same, though the replies do not say which.
    pub(crate) fn unnamed_wrecks(&self) -> usize {
        self.afloat().len() + self.wrecks.len() - self.radar.view().rules().ships().len()
    }

    /// A heading, and a line for each kind.
    pub(crate) fn fleet_lines(&self) -> Vec<String> {
        let afloat = self.afloat();
        if afloat.is_empty() {
            return Vec::new();
        }
        let line = |kind: &[ShipKind]| {
            format!("{:<6}{}", "=".repeat(kind[0].length()), counted(kind.len(), kind[0].name()))
        };
        let mut lines = vec!["Afloat".to_owned()];
        lines.extend(afloat.chunk_by(PartialEq::eq).map(line));
        if let unnamed @ 1.. = self.unnamed_wrecks() {
            lines.push(format!("less {} of unknown kind", counted(unnamed, "wreck")));
        }
        lines
    }

    /// A cell's text, in brackets if it is `marked`.
    pub(crate) fn square(&self, cell: Cell, marked: Option<Cell>) -> (String, Shade) {
        let mut ships = self.wrecks.iter().filter_map(|wreck| wreck.ship());
        let is_wreck = ships.any(|ship| ship.cells().any(|own| own == cell));
        let hottest = self.best().map_or(0, |best| self.per_mille(best));
        let (text, shade) = match (self.radar.view().reply_at(cell), self.percent(cell)) {
            (Some(Reply::Miss), _) => ("o".to_owned(), heat::MISS),
            (Some(Reply::Hit), _) if !is_wreck => ("X".to_owned(), heat::HIT),
            (Some(_), _) => ("#".to_owned(), heat::SUNK),
            (None, 0) => (".".to_owned(), HEAT[0]),
            (None, percent) => {
                (percent.to_string(), HEAT[heat::level(self.per_mille(cell), hottest)])
            }
        };
        match marked == Some(cell) {
            // "100" leaves room for one bracket only.
            true if text.len() > 2 => (format!("{text}]"), shade),
            true => (format!("[{text:>2}]"), shade),
            false => (format!("{text:>3} "), shade),
        }
    }
}
