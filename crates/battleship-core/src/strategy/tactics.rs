//! What a strategy implements, and the macro that makes a [`Strategy`](crate::Strategy) of each.

use crate::cells::Cells;
use crate::chances::can_hold_a_ship;
use crate::{Fleet, Radar, Rng, Rules};

/// How one strategy plays, and whatever it remembers between shots.
pub(super) trait Tactics {
    /// A fleet for a new game.
    fn place(&self, rules: Rules, rng: &mut Rng) -> Fleet {
        Fleet::random(rules, rng)
    }

    /// The untried cells that are equally good to shoot at, or `None` if the replies fit no fleet.
    fn best_cells(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells>;
}

/// Tactics that know nothing of the space between ships, kept from wasting a shot on it.
#[derive(Clone, Debug, Default)]
pub(super) struct Spaced<T>(T);

impl<T: Tactics> Tactics for Spaced<T> {
    fn place(&self, rules: Rules, rng: &mut Rng) -> Fleet {
        self.0.place(rules, rng)
    }

    #[inline]
    fn best_cells(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        if radar.rules.lets_ships_touch() {
            self.0.best_cells(radar, rng)
        } else {
            self.possible_cell(radar, rng)
        }
    }
}

impl<T: Tactics> Spaced<T> {
    /// Shows the tactics the barred cells as misses. A cell can also be empty because a ship there would
    /// leave no room for the others, so their choice is checked, and struck off if it fails.
    #[inline(never)]
    fn possible_cell(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        let mut known = radar.with_barred_cells_tried().into_owned();
        loop {
            let cell = self.0.best_cells(&known, rng)?.choose(rng)?;
            if can_hold_a_ship(cell, &known) {
                return Some(cell.into());
            }
            known.tried |= cell.into();
        }
    }
}

/// Declares `Strategy` with its `ALL` and `name`, and `AnyTactics`, which holds the tactics of any one.
/// So no two lists of the strategies can disagree.
macro_rules! declare_strategies {
    ($($(#[$doc:meta])* $variant:ident { name: $name:literal, tactics: $tactics:ty },)+) => {
        /// A built-in way to play. None ever repeats a shot while a cell is untried, whatever it is told.
        ///
        /// [`Random`](Self::Random) and [`Adjacent`](Self::Adjacent) play the same for a seed in every
        /// release. The others may get stronger.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Strategy {
            $($(#[$doc])* #[cfg_attr(feature = "serde", serde(rename = $name))] $variant,)+
        }

        impl Strategy {
            /// Every built-in strategy.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name in lower case, as in files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        #[derive(Clone, Debug)]
        enum AnyTactics {
            $($variant($tactics),)+
        }

        impl AnyTactics {
            fn new(strategy: Strategy) -> Self {
                match strategy {
                    $(Strategy::$variant => Self::$variant(Default::default()),)+
                }
            }
        }

        impl Tactics for AnyTactics {
            fn place(&self, rules: Rules, rng: &mut Rng) -> Fleet {
                match self {
                    $(Self::$variant(tactics) => tactics.place(rules, rng),)+
                }
            }

            fn best_cells(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
                match self {
                    $(Self::$variant(tactics) => tactics.best_cells(radar, rng),)+
                }
            }
        }
    };
}

pub(super) use declare_strategies;
