//! What one seat may know.

use alloc::vec::Vec;

use crate::{
    Action, Cell, Chances, Fleet, Radar, Reply, Rules, Sampler, Ship, ShipKind, Shot, Wreck,
};

/// All that one seat may know, and all that a [`Bot`](crate::Bot) ever gets: its own shots and
/// their replies, and in a [`Game`](crate::Game) its own fleet and the shots at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(crate) radar: &'a Radar,
    pub(crate) fleet: Option<&'a Fleet>,
    pub(crate) enemy_shots: Option<&'a [Shot]>,
    /// Whether it is known, from more than the radar, that this seat is not to move.
    pub(crate) must_wait: bool,
}

impl<'a> View<'a> {
    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.radar.rules
    }

    /// How many shots this turn has: one, unless the rules have salvoes.
    pub fn salvo_size(&self) -> usize {
        let Radar { rules, shots, guns, .. } = self.radar;
        let shots_left = rules.shot_limit().saturating_sub(shots.len());
        if rules.has_salvoes() { shots_left.min(*guns) } else { 1 }
    }

    /// The cells at which this turn's salvo is aimed so far. Their replies come when it is whole.
    ///
    /// ```
    /// use battleship_core::{Cell, Fleet, Radar, Rng, RuleOptions, Rules, Seed};
    ///
    /// let rules = Rules::Classic.with(&RuleOptions::default().salvo(true))?;
    /// let (fleet, mut radar) = (Fleet::random(rules, &mut Rng::new(Seed::new(1))), Radar::new(rules));
    /// assert!(radar.shoot_at(&fleet, Cell::A1).is_empty());
    /// assert!(radar.view().aimed().eq([Cell::A1]));
    /// assert_eq!((radar.view().salvo_size(), radar.view().untried().count()), (5, 99));
    /// # Ok::<(), battleship_core::RulesError>(())
    /// ```
    pub fn aimed(&self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        self.radar.aimed.iter().filter_map(|action| action.cell())
    }

    /// The points that finish the game.
    pub fn win_score(&self) -> usize {
        self.radar.win_score
    }

    /// This seat's points.
    pub fn score(&self) -> usize {
        self.radar.score
    }

    /// This seat's shots at the board, in order.
    pub fn shots(&self) -> &'a [Shot] {
        &self.radar.shots
    }

    /// This seat's own ships. A [`Radar`] does not know them.
    ///
    /// ```
    /// use battleship_core::{Fleet, Game, Radar, Rng, Rules, Seat, Seed, Setup};
    ///
    /// let mut rng = Rng::new(Seed::new(1));
    /// let fleets = [(); 2].map(|()| Fleet::random(Rules::Classic, &mut rng));
    /// let game = Game::new(Setup::new(fleets.clone()))?;
    /// assert_eq!(game.view(Seat::Second).fleet(), Some(&fleets[1]));
    /// assert_eq!(Radar::new(Rules::Classic).view().fleet(), None);
    /// # Ok::<(), battleship_core::SetupError>(())
    /// ```
    pub fn fleet(&self) -> Option<&'a Fleet> {
        self.fleet
    }

    /// The same view with this seat's own ships, for a player whose referee is elsewhere.
    #[must_use]
    pub fn with_fleet(self, fleet: &'a Fleet) -> Self {
        Self { fleet: Some(fleet), ..self }
    }

    /// The enemy's shots at this seat's board, in order. A [`Radar`] does not know them.
    ///
    /// ```
    /// use battleship_core::{Action, Cell, Fleet, Game, Rng, Rules, Seat, Seed, Setup};
    ///
    /// let mut rng = Rng::new(Seed::new(1));
    /// let fleets = [(); 2].map(|()| Fleet::random(Rules::Classic, &mut rng));
    /// let mut game = Game::new(Setup::new(fleets))?;
    /// game.play(Action::Shoot(Cell::A1))?;
    /// assert_eq!(game.view(Seat::Second).enemy_shots().unwrap()[0].at(), Cell::A1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn enemy_shots(&self) -> Option<&'a [Shot]> {
        self.enemy_shots
    }

    /// Every move that [`Game::shoot`](crate::Game::shoot) accepts from this seat: a shot at each
    /// cell, row by row and tried or not, and then [`Action::ShootWide`]. The useful ones are at
    /// the [`untried`](Self::untried) cells.
    ///
    /// There are none if the game is over or it is the enemy's turn. A [`Radar`] knows of no turns,
    /// so its view has them all until it reaches the winning score or the shot limit.
    ///
    /// ```
    /// use battleship_core::{Fleet, Game, Rng, Rules, Seat, Seed, Setup};
    ///
    /// let mut rng = Rng::new(Seed::new(1));
    /// let fleets = [(); 2].map(|()| Fleet::random(Rules::Classic, &mut rng));
    /// let game = Game::new(Setup::new(fleets))?;
    /// assert_eq!(game.view(Seat::First).legal_actions().count(), 101);
    /// assert_eq!(game.view(Seat::Second).legal_actions().count(), 0);
    /// # Ok::<(), battleship_core::SetupError>(())
    /// ```
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let is_to_move = !self.must_wait && !self.radar.is_finished();
        let every_action = self.radar.board.iter().map(Action::Shoot).chain([Action::ShootWide]);
        is_to_move.then_some(every_action).into_iter().flatten()
    }

    /// The reply to the first shot at a cell, if there has been one.
    pub fn reply_at(&self, cell: Cell) -> Option<Reply> {
        self.radar.reply_at(cell)
    }

    /// The cells not yet shot or [aimed](Self::aimed) at, row by row.
    pub fn untried(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (self.radar.untried() - self.radar.aimed_cells()).iter()
    }

    /// Whether an untried cell must be water because ships may not touch: it lies beside a wreck or
    /// at the corner of a hit. A shot there is legal, but wasted.
    ///
    /// ```
    /// use battleship_core::{Radar, Reply, Rules};
    ///
    /// let mut radar = Radar::new(Rules::Sea);
    /// radar.record("E5".parse()?, Reply::Hit);
    /// assert!(radar.view().is_barred("F6".parse()?));
    /// assert!(!radar.view().is_barred("F5".parse()?));
    /// # Ok::<(), battleship_core::ParseCellError>(())
    /// ```
    pub fn is_barred(&self, cell: Cell) -> bool {
        self.radar.barred().contains(cell)
    }

    /// How likely each untried cell is to hold a ship, or `None` if no fleet fits the replies.
    ///
    /// It takes microseconds as a rule, and milliseconds where ships may not touch.
    pub fn chances(&self) -> Option<Chances> {
        Chances::of(self.radar)
    }

    /// Like [`chances`](Self::chances), but within one point of the truth, and `None` exactly when
    /// no fleet fits. It may take tens of milliseconds.
    ///
    /// The work is bounded, so a fleet that all but fills a large board can be a few points off.
    ///
    /// ```
    /// use battleship_core::{Radar, Reply, Rules};
    ///
    /// let mut radar = Radar::new(Rules::Sea);
    /// radar.record("E5".parse()?, Reply::Hit);
    /// let chances = radar.view().precise_chances().expect("some fleet fits");
    /// assert_eq!(chances.per_mille("F6".parse()?), 0);
    /// assert!(chances.per_mille("F5".parse()?) > 250);
    /// # Ok::<(), battleship_core::ParseCellError>(())
    /// ```
    pub fn precise_chances(&self) -> Option<Chances> {
        Chances::precise(self.radar)
    }

    /// Each sinking in order, with all that the replies so far prove about its ship. If no fleet
    /// fits them, they prove nothing.
    ///
    /// ```
    /// use battleship_core::{Radar, Reply, Rules, ShipKind};
    ///
    /// let mut radar = Radar::new(Rules::Standard);
    /// radar.record("A1".parse()?, Reply::Hit);
    /// radar.record("B1".parse()?, Reply::Sunk(None));
    /// // It may have been a boat beside a ship that runs down from A1.
    /// assert_eq!(radar.view().wrecks()[0].kind(), None);
    /// radar.record("A2".parse()?, Reply::Miss);
    /// assert_eq!(radar.view().wrecks()[0].kind(), Some(ShipKind::Submarine));
    /// # Ok::<(), battleship_core::ParseCellError>(())
    /// ```
    pub fn wrecks(&self) -> Vec<Wreck> {
        Wreck::all(self.radar)
    }

    /// A source of enemy fleets that fit every reply, or `None` exactly if there is no such fleet.
    ///
    /// A fleet fits if the same shots in the same order would get these replies. A sinking that
    /// names no ship may be of any, and at a cell that was shot twice only the first reply counts.
    /// On a board that is all but full, a search of some million steps that finds none counts as proof.
    ///
    /// ```
    /// use battleship_core::{Cell, Radar, Reply, Rules};
    ///
    /// let mut radar = Radar::new(Rules::Classic);
    /// assert!(radar.view().sampler().is_some());
    /// // No classic ship sinks at its first hit.
    /// radar.record(Cell::A1, Reply::Sunk(None));
    /// assert!(radar.view().sampler().is_none());
    /// ```
    pub fn sampler(&self) -> Option<Sampler> {
        Sampler::of(self.radar)
    }
}

/// What a board shows on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// No shot, and no ship that the viewer knows of.
    Water,
    /// A part of a ship that has not been hit.
    Ship(ShipKind),
    /// A shot that found water.
    Miss,
    /// A hit, on a ship that is not known to have sunk.
    Hit,
    /// A part of a sunk ship.
    Sunk,
}

impl Mark {
    /// `ships` are those that the viewer knows of, and `shooter` has fired at them, if anybody has.
    pub fn at(cell: Cell, ships: &[Ship], shooter: Option<View<'_>>) -> Self {
        let reply_at = |cell| shooter.and_then(|view| view.reply_at(cell));
        let has_sunk = |ship: &Ship| ship.cells().all(|part| reply_at(part).is_some());
        match (reply_at(cell), ships.iter().find(|ship| ship.covers(cell))) {
            (None, None) => Self::Water,
            (None, Some(ship)) => Self::Ship(ship.kind()),
            (Some(Reply::Miss), _) => Self::Miss,
            (Some(Reply::Hit), ship) if !ship.is_some_and(has_sunk) => Self::Hit,
            (Some(_), _) => Self::Sunk,
        }
    }
}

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
