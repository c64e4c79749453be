use crate::landmarks::{Landmarks, Mechanics};
use crate::{Action, Field, Game, IllegalMove, Level, Outcome, Report, Seed, generator};

/// Level after level from one seed, with one life and a running score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    seed: Seed,
    game: Game,
    banked: u64,
}

impl Run {
    /// Starts on the field that [`Setup::generated`](crate::Setup::generated) gives.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self::from_field(generator::generate(Mechanics::Plain, level, seed), seed, 0)
    }

    /// Starts on any field, with `points` from earlier levels.
    ///
    /// Later fields come from `seed`. They are [in chapters](Field::in_chapter) if this one is.
    pub fn from_field(field: Field, seed: Seed, points: u64) -> Self {
        Self { seed, game: Game::from(field), banked: points }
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
            let Landmarks { mechanics, level, .. } = self.game.field().landmarks;
            let field = generator::generate(mechanics, level.next(), self.seed);
            let next = Self::from_field(field, self.seed, self.score());
            *self = if self.game.view().has_marks() { next } else { next.without_marks() };
        }
        is_crossed
    }

    /// The points of all the levels crossed.
    pub fn score(&self) -> u64 {
        self.banked.saturating_add(if self.is_crossed() { self.game.score().total() } else { 0 })
    }

    fn is_crossed(&self) -> bool {
        self.game.outcome() == Some(Outcome::Crossed)
    }
}
