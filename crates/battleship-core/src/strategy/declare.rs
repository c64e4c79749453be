//! Writes out everything that lists the strategies, so that no two lists can disagree.

/// Declares `Strategy` with its `ALL` and `name`, and `AnyTactics`, which holds the tactics of any one.
macro_rules! declare_strategies {
    ($($(#[$doc:meta])* $variant:ident { name: $name:literal, tactics: $tactics:ty },)+) => {
        /// A built-in way to play. None ever repeats a shot while a cell is untried, whatever it is told.
        ///
        /// [`Random`](Self::Random) and [`Adjacent`](Self::Adjacent) play the same for a seed in every
        /// release. The others may get stronger.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Strategy {
            $($(#[$doc])* $variant,)+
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
