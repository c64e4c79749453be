//! The built-in bots.

mod adjacent;
mod density;
pub(crate) mod expert;
mod lattice;

use core::fmt;

use density::Density;
use expert::weights::Weights;

use crate::{Bot, Cell, Fleet, Rng, Rules, Seed, View};

/// A built-in way to play. None ever repeats a shot while a cell is untried, whatever it is told.
///
/// [`Random`](Self::Random) and [`Adjacent`](Self::Adjacent) play the same for a seed in every
/// release. The other two may get stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Shoots at any untried cell.
    Random,
    /// Shoots next to its hits, along a line once it has one, and otherwise at random.
    Adjacent,
    /// Shoots where the most placements of the remaining ships fit. Strong, and very fast.
    Density,
    /// Reasons about the whole fleet, plans its search, and hides its own ships well.
    Expert,
}

impl Strategy {
    /// Every built-in strategy.
    pub const ALL: &'static [Self] = &[Self::Random, Self::Adjacent, Self::Density, Self::Expert];

    /// The name in lower case, as in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Adjacent => "adjacent",
            Self::Density => "density",
            Self::Expert => "expert",
        }
    }

    /// The strategy with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }

    /// A player of this strategy, whose every choice follows from `seed`.
    pub fn bot(self, seed: Seed) -> BuiltIn {
        BuiltIn { strategy: self, rng: Rng::new(seed), density: Density::default() }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A [`Strategy`] with its random numbers. It can play any number of games.
#[derive(Clone, Debug)]
pub struct BuiltIn {
    strategy: Strategy,
    rng: Rng,
    density: Density,
}

impl Bot for BuiltIn {
    fn place(&mut self, rules: Rules) -> Fleet {
        match self.strategy {
            Strategy::Expert => expert::hide(rules, &mut self.rng),
            _ => Fleet::random(rules, &mut self.rng),
        }
    }

    fn aim(&mut self, view: &View<'_>) -> Cell {
        let radar = view.radar;
        let best = match self.strategy {
            Strategy::Random => Some(radar.untried()),
            Strategy::Adjacent => None,
            Strategy::Density => self.density.best_cells(radar),
            Strategy::Expert => expert::best_cells(radar, Weights::tuned(radar.rules)),
        };
        // When the replies fit no fleet, the neighbours of hits are still the best bet.
        best.unwrap_or_else(|| adjacent::best_cells(radar))
            .choose(&mut self.rng)
            .unwrap_or(Cell::A1)
    }
}
