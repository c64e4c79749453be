use alloc::vec::Vec;

use crate::{Fleet, Radar, Shot, View};

/// An owned copy of all that one seat may know, which outlives its game.
///
/// ```
/// use battleship_core::{Fleet, Game, Observation, Rng, Rules, Seat, Seed, Setup};
///
/// let mut rng = Rng::new(Seed::new(1));
/// let game = Game::new(Setup::new([(); 2].map(|()| Fleet::random(Rules::Classic, &mut rng))))?;
/// let observation = Observation::from(game.view(Seat::First));
/// assert_eq!(observation.view(), game.view(Seat::First));
/// # Ok::<(), battleship_core::SetupError>(())
/// ```
///
/// With the `serde` feature it is read from a `place` or `aim` question that the `battleship`
/// command puts to an external bot, and `answer` and `answer_fleet` make the line to send back.
/// Unknown keys are ignored. Like a [`Radar`], it takes replies that no fleet could give, but
/// anything else that breaks the rules is an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub(crate) radar: Radar,
    pub(crate) fleet: Option<Fleet>,
    pub(crate) enemy_shots: Option<Vec<Shot>>,
    pub(crate) must_wait: bool,
    pub(crate) asks_for_fleet: bool,
}

impl Observation {
    /// What a bot gets. For a `place` question it has the rules, no shots and no legal action.
    ///
    /// ```
    /// use battleship_core::{Observation, Radar, Rules};
    ///
    /// let observation = Observation::from(Radar::new(Rules::Course).view());
    /// assert_eq!(observation.view().rules(), Rules::Course);
    /// ```
    pub fn view(&self) -> View<'_> {
        View {
            radar: &self.radar,
            fleet: self.fleet.as_ref(),
            enemy_shots: self.enemy_shots.as_deref(),
            must_wait: self.must_wait,
        }
    }

    /// Whether it was read from a `place` question, which wants a fleet rather than a shot.
    ///
    /// ```
    /// use battleship_core::{Observation, Radar, Rules};
    ///
    /// assert!(!Observation::from(Radar::new(Rules::Course).view()).asks_for_fleet());
    /// ```
    pub fn asks_for_fleet(&self) -> bool {
        self.asks_for_fleet
    }
}

impl From<View<'_>> for Observation {
    fn from(view: View<'_>) -> Self {
        Self {
            radar: view.radar.clone(),
            fleet: view.fleet.cloned(),
            enemy_shots: view.enemy_shots.map(<[Shot]>::to_vec),
            must_wait: view.must_wait,
            asks_for_fleet: false,
        }
    }
}

/// For [`Bot::aim`](crate::Bot::aim), which gets its view by reference.
impl From<&View<'_>> for Observation {
    fn from(view: &View<'_>) -> Self {
        Self::from(*view)
    }
}
