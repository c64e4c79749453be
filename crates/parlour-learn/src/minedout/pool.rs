//! Fields that are made once and played many times, since making one takes far longer than crossing it.

use minefield_core::{Field, Game, Level};
use parlour_rng::Seed;

use super::map::Map;

/// Fields of one level. Pools with different seeds have different fields.
#[derive(Debug)]
pub struct Pool(Vec<Start>);

/// A field, and how it looks before the first step.
#[derive(Debug)]
pub(super) struct Start {
    pub(super) field: Field,
    pub(super) map: Map,
}

impl Pool {
    /// Makes so many fields, and at least one. `go_on` is asked before each.
    ///
    /// # Errors
    ///
    /// The first that `go_on` gives.
    pub fn new<E>(
        level: Level,
        fields: usize,
        seed: Seed,
        mut go_on: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let starts = (0..fields.max(1) as u64)
            .map(|number| go_on().map(|()| Start::new(level, seed.derive(number))));
        starts.collect::<Result<_, _>>().map(Self)
    }

    /// The seeds from 0 up give each field in turn.
    pub(super) fn start_for(&self, seed: Seed) -> &Start {
        &self.0[(seed.get() % self.0.len() as u64) as usize]
    }
}

impl Start {
    pub(super) fn new(level: Level, seed: Seed) -> Self {
        let field = Field::in_chapter(level, seed);
        Self { map: Map::of(&Game::from(field.clone()).view()), field }
    }
}
