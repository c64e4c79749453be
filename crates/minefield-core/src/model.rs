//! A stand-in for a person, by which fields and the bug are tuned.

use core::time::Duration;

use crate::cells::distances;
use crate::explorer::{Deduction, Explorer, TieBreak};
use crate::{Action, Cell, Direction, Game};

/// A player who heads for the nearest goal, never guesses, and takes a person's time.
/// It remembers every count, so the wind does not slow it.
///
/// Its choices and its times may change in a later release.
///
/// ```
/// use minefield_core::{Field, Game, Level, ModelPlayer, Outcome, Seed};
///
/// let mut game = Game::from(Field::in_chapter(Level::FIRST, Seed::new(1)));
/// let effort = ModelPlayer::Casual.play(&mut game);
/// assert_eq!(game.outcome(), Some(Outcome::Crossed));
/// assert_eq!(effort.steps(), game.view().trail().len() - 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ModelPlayer {
    /// Takes 0.5 s for a step, 2.5 s to deduce from one count, and 30 s from two.
    Casual,
    /// Takes 0.3 s, 1.2 s and 12 s.
    Good,
    /// Takes no time, so the bug never catches it.
    Instant,
}

/// What a [`ModelPlayer`]'s walk took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    steps: usize,
    longest_way_back: usize,
    deductions: usize,
}

impl Effort {
    /// Every step, retraced ones too.
    pub fn steps(self) -> usize {
        self.steps
    }

    /// The most steps over old trail before one new cell.
    pub fn longest_way_back(self) -> usize {
        self.longest_way_back
    }

    /// The cells that were proved by a count above 0, or by two counts.
    pub fn deductions(self) -> usize {
        self.deductions
    }
}

impl ModelPlayer {
    /// Plays until the game ends, or no cell can be proved safe.
    pub fn play(self, game: &mut Game) -> Effort {
        let landmarks = game.view().known.landmarks.clone();
        let mut explorer = Explorer::new(&landmarks, TieBreak::ALL[0]);
        for &cell in game.view().trail() {
            explorer.stand_on(cell, game.view().with_every_count().count_at(cell).unwrap_or(0));
        }
        let mut effort = Effort::default();
        while game.outcome().is_none()
            && let Some(next) = explorer.choose()
        {
            effort.steps += next.way_back + 1;
            effort.longest_way_back = effort.longest_way_back.max(next.way_back);
            effort.deductions += usize::from(next.deduction != Deduction::None);
            // Refused only once the bug has ended the game.
            let _ = game.play(Action::Wait(self.thinking_time(next.deduction)));
            self.walk_to(next.cell, game);
            explorer.stand_on(game.view().position(), game.view().mines_nearby());
        }
        effort
    }

    fn walk_to(self, target: Cell, game: &mut Game) {
        let view = game.view();
        let left = distances([target].into_iter(), |cell| view.has_visited(cell));
        while game.outcome().is_none() && game.view().position() != target {
            let view = game.view();
            let left_after = |direction: Direction| {
                let next = view.position().neighbour(direction)?;
                left[next.index()].filter(|_| next == target || view.has_visited(next))
            };
            let ways = Direction::ALL.into_iter().filter_map(|way| Some((left_after(way)?, way)));
            let Some((_, way)) = ways.min_by_key(|&(left, _)| left) else { return };
            let _ = game.play(Action::Wait(self.step_time()));
            let _ = game.play(Action::Step(way));
        }
    }

    fn step_time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Casual => 500,
            Self::Good => 300,
            Self::Instant => 0,
        })
    }

    fn thinking_time(self, deduction: Deduction) -> Duration {
        Duration::from_millis(match (self, deduction) {
            (Self::Instant, _) | (_, Deduction::None) => 0,
            (Self::Casual, Deduction::OneCount) => 2500,
            (Self::Casual, Deduction::TwoCounts) => 30_000,
            (Self::Good, Deduction::OneCount) => 1200,
            (Self::Good, Deduction::TwoCounts) => 12_000,
        })
    }
}
