//! Levels strung together.

use crate::{Action, Field, Game, IllegalMove, Level, Outcome, Report, Seed};

/// Level after level from one seed, with one life and a running score.
///
/// This is for bots. A person plays a [`Session`](crate::Session), which is built on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    seed: Seed,
    game: Game,
    earlier_points: u64,
}

impl Run {
    /// Starts on the field that [`Setup::generated`](crate::Setup::generated) gives.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self::from_field(Field::in_chapter(level, seed), seed, 0)
    }

    /// Starts on any field, with `points` from earlier levels. Later fields come from `seed`.
    pub fn from_field(field: Field, seed: Seed, points: u64) -> Self {
        Self { seed, game: Game::from(field), earlier_points: points }
    }

    /// Gives up the [marks](crate::View::marks), for a bonus on this and every later level.
    #[must_use]
    pub fn without_marks(mut self) -> Self {
        self.game.forgo_marks();
        self
    }

    /// The seed of every level.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The level in play, or the one that has just ended.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Makes a move on that level.
    ///
    /// # Errors
    ///
    /// As for [`Game::play`].
    pub fn play(&mut self, action: Action) -> Result<Report, IllegalMove> {
        self.game.play(action)
    }

    /// Goes on to the next level if this one has been crossed, and says whether it did.
    #[must_use]
    pub fn advance(&mut self) -> bool {
        let is_crossed = self.is_crossed();
        if is_crossed {
            let field = Field::in_chapter(self.game.field().level().next(), self.seed);
            let next = Self::from_field(field, self.seed, self.score());
            *self = if self.game.view().has_marks() { next } else { next.without_marks() };
        }
        is_crossed
    }

    /// The points of all the levels crossed.
    pub fn score(&self) -> u64 {
        self.earlier_points.saturating_add(if self.is_crossed() {
            self.game.score().total()
        } else {
            0
        })
    }

    /// The points of the levels before this one.
    #[cfg(feature = "serde")]
    pub(crate) fn earlier_points(&self) -> u64 {
        self.earlier_points
    }

    pub(crate) fn is_crossed(&self) -> bool {
        self.game.outcome() == Some(Outcome::Crossed)
    }
}
