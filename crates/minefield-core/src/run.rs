use crate::{Action, Game, IllegalMove, Level, Outcome, Report, Seed, generator};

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
        Self { seed, game: Game::on(generator::generate(level, seed)), banked: 0 }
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
            *self = Self {
                banked: self.score(),
                ..Self::new(self.game.field().level().next(), self.seed)
            };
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
