//! Everything random in a sitting, from its one seed.

use sheriff_core::Seed;

const NEXT_GAME: u64 = 0;
const RIVALS: u64 = 1;
const TIPS: u64 = 2;

/// The seeds of one game.
#[derive(Clone, Copy)]
pub(crate) struct Seeds(Seed);

impl Seeds {
    /// The first game has the deck that `sheriff deal` gives for this seed.
    pub(crate) fn new(seed: Seed) -> Self {
        Self(seed)
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.derive(NEXT_GAME))
    }

    pub(super) fn of_deck(self) -> Seed {
        self.0
    }

    pub(super) fn of_rivals(self) -> Seed {
        self.0.derive(RIVALS)
    }

    /// Apart from the rivals', so that a tip says nothing about a wizard at the table.
    pub(crate) fn of_tips(self) -> Seed {
        self.0.derive(TIPS)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::player::USUAL_SECRET;

    #[test]
    fn no_secret_is_used_twice_or_is_the_usual_one() {
        let games =
            [0, 1].map(|seed| Seeds::new(Seed::new(seed))).map(|first| [first, first.next()]);
        let secrets =
            games.as_flattened().iter().flat_map(|seeds| [seeds.of_rivals(), seeds.of_tips()]);
        assert_eq!(secrets.chain([USUAL_SECRET]).collect::<HashSet<_>>().len(), 9);
    }
}
