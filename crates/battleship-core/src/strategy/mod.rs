//! The built-in bots. Each is a module that implements [`Tactics`], and an entry in the list below.

pub(crate) mod admiral;
mod density;
pub(crate) mod expert;
mod hunt;
mod salvo;
mod simple;
mod tactics;

use core::fmt;

use salvo::Salvoes;
use tactics::{Spaced, Tactics, declare_strategies};

use crate::cells::Cells;
use crate::{Bot, Cell, Fleet, Radar, Rng, Rules, Seed, View};

// A new entry goes last, because a variant's number is public.
declare_strategies! {
    /// Shoots at any untried cell.
    Random { name: "random", tactics: simple::Random },
    /// Shoots next to its hits, along a line once it has one, and otherwise at random.
    Adjacent { name: "adjacent", tactics: simple::Adjacent },
    /// Shoots where the most placements of the remaining ships fit. Strong, and very fast.
    Density { name: "density", tactics: Salvoes<Spaced<density::Density>> },
    /// Reasons about the whole fleet and plans its search. The best against random fleets.
    Expert { name: "expert", tactics: Salvoes<Spaced<expert::Expert>> },
    /// Aims and hides for the worst case: against an opponent who has studied it.
    Admiral { name: "admiral", tactics: Salvoes<Spaced<admiral::Admiral>> },
}

impl Strategy {
    /// The strategy with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }

    /// A player of this strategy, whose every choice follows from `seed`.
    pub fn bot(self, seed: Seed) -> BuiltIn {
        BuiltIn { tactics: AnyTactics::new(self), rng: Rng::new(seed) }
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
    tactics: AnyTactics,
    rng: Rng,
}

impl Bot for BuiltIn {
    fn place(&mut self, rules: Rules) -> Fleet {
        self.tactics.place(rules, &mut self.rng)
    }

    fn aim(&mut self, view: &View<'_>) -> Cell {
        let radar = view.radar;
        // When the replies fit no fleet, the neighbours of hits are still the best bet.
        let best = self
            .tactics
            .best_cells(radar, &mut self.rng)
            .unwrap_or_else(|| simple::beside_hits(radar));
        best.choose(&mut self.rng).unwrap_or(Cell::A1)
    }
}

/// A [`Strategy`] in one game, as a [`Session`](crate::Session) and the `battleship` command seat it.
///
/// It places and aims with separate random numbers, so it fires the same shots whether or not it
/// was asked for a fleet.
#[derive(Clone, Debug)]
pub struct SeatedBot {
    strategy: Strategy,
    seed: Seed,
    shooter: BuiltIn,
}

impl SeatedBot {
    const PLACING: u64 = 0;
    const AIMING: u64 = 1;

    /// `seed` is the [seat's own](crate::Seat::seed).
    pub fn new(strategy: Strategy, seed: Seed) -> Self {
        Self { strategy, seed, shooter: strategy.bot(seed.derive(Self::AIMING)) }
    }

    /// How it plays.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }
}

impl Bot for SeatedBot {
    fn place(&mut self, rules: Rules) -> Fleet {
        self.strategy.bot(self.seed.derive(Self::PLACING)).place(rules)
    }

    #[inline]
    fn aim(&mut self, view: &View<'_>) -> Cell {
        self.shooter.aim(view)
    }
}
