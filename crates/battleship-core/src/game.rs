//! The battle: whose turn it is, what a shot finds, and who wins.

use alloc::vec::Vec;

use crate::{Action, Bot, Cell, Fleet, IllegalMove, Radar, Reply, Report, Rules, Seat, View};

/// A game as someone asked for it, not yet checked. [`Game::new`](crate::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    pub(crate) fleets: [Fleet; 2],
    pub(crate) win_score: Option<usize>,
}

impl Setup {
    /// A game between these fleets, the first player's first, under the rules that they were placed for.
    pub fn new(fleets: [Fleet; 2]) -> Self {
        Self { fleets, win_score: None }
    }

    /// Sets the points that finish the game, from 1 to [`Rules::fleet_cells`].
    #[must_use]
    pub fn with_win_score(self, points: usize) -> Self {
        Self { win_score: Some(points), ..self }
    }
}

/// Why a [`Setup`] makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The fleets were placed under different rules.
    #[error("one fleet is for {0} rules and the other for {1}")]
    MixedRules(Rules, Rules),
    /// No game can be won with this score.
    #[error("under {1} rules the winning score is from 1 to {most}, not {0}", most = .1.fleet_cells())]
    WinScore(usize, Rules),
}

/// One game, with both fleets in it: the referee.
///
/// ```
/// use battleship_core::{Action, Fleet, Game, Rng, Rules, Seed, Setup};
///
/// let mut rng = Rng::new(Seed::new(1));
/// let mut game = Game::new(Setup::new([(); 2].map(|()| Fleet::random(Rules::Classic, &mut rng))))?;
/// while let Some(seat) = game.to_move() {
///     let cell = game.view(seat).untried().next().unwrap();
///     println!("player {seat} at {cell}: {:?}", game.play(Action::Shoot(cell))?.reply());
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    fleets: [Fleet; 2],
    radars: [Radar; 2],
    fired: [usize; 2],
    reports: Vec<Report>,
    to_move: Option<Seat>,
    pub(crate) is_solo: bool,
}

impl Game {
    /// Checks a set-up.
    ///
    /// # Errors
    ///
    /// If the fleets are for different rules, or the winning score cannot be reached.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let [rules, other] = setup.fleets.each_ref().map(Fleet::rules);
        if rules != other {
            return Err(SetupError::MixedRules(rules, other));
        }
        let win_score = rules.check_win_score(setup.win_score.unwrap_or(rules.win_score()))?;
        Ok(Self::begin(setup.fleets, win_score))
    }

    /// The fleets are for the same rules, and the score can be reached.
    pub(crate) fn begin(fleets: [Fleet; 2], win_score: usize) -> Self {
        let radar = |fleet: &Fleet| Radar { win_score, ..Radar::new(fleet.rules()) };
        Self {
            radars: fleets.each_ref().map(radar),
            fleets,
            fired: [0; 2],
            reports: Vec::new(),
            to_move: Some(Seat::First),
            is_solo: false,
        }
    }

    /// The second seat has `target` and no shots. Nobody shoots at the first, whose fleet is only a copy.
    pub(crate) fn begin_solo(target: Fleet, win_score: usize) -> Self {
        let fired = [0, target.rules().shot_limit()];
        Self { fired, is_solo: true, ..Self::begin([target.clone(), target], win_score) }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.radars[0].rules
    }

    /// The points that finish the game.
    pub fn win_score(&self) -> usize {
        self.radars[0].win_score
    }

    /// A seat's own ships.
    pub fn fleet(&self, seat: Seat) -> &Fleet {
        &self.fleets[seat.index()]
    }

    /// Every shot so far, in order.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// The game as it stood after its first so many shots. Those of an unfinished salvo are only aimed.
    #[must_use]
    pub fn rewound_to(&self, shots: usize) -> Self {
        let mut game = if self.is_solo {
            Self::begin_solo(self.fleet(Seat::Second).clone(), self.win_score())
        } else {
            Self::begin(self.fleets.clone(), self.win_score())
        };
        for report in self.reports.iter().take(shots) {
            game.take(report.by, report.action);
        }
        game
    }

    /// The same game with another fleet for one seat, unless that would have given the enemy another
    /// reply. The enemy's view is then the same, and its [`Sampler`](crate::Sampler) draws such fleets.
    pub fn with_fleet(&self, owner: Seat, fleet: Fleet) -> Option<Self> {
        let mut radar = Radar::new(self.rules());
        let fits = fleet.rules() == self.rules()
            && self.view(owner.other()).shots().iter().all(|shot| {
                let again = radar.land(&fleet, shot.at);
                (again.reply, again.ship) == (shot.reply, shot.ship)
            });
        fits.then(|| {
            let mut game = self.clone();
            game.fleets[owner.index()] = fleet;
            game
        })
    }

    /// A seat's points.
    pub fn score(&self, seat: Seat) -> usize {
        self.view(seat).score()
    }

    /// How many shots a seat has not used.
    pub fn shots_left(&self, seat: Seat) -> usize {
        self.rules().shot_limit() - self.fired[seat.index()]
    }

    /// Who must act next, or `None` when the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    /// Whether a seat may shoot now. Under rules without turns, both may.
    #[inline]
    pub fn may_shoot(&self, seat: Seat) -> bool {
        self.to_move.is_some_and(|to_move| {
            to_move == seat || (!self.rules().has_turns() && self.shots_left(seat) > 0)
        })
    }

    /// Whether one player has reached the winning score, and the result waits for the other's last shot.
    ///
    /// ```
    /// use battleship_core::{Action, Fleet, Game, Rng, Rules, Seat, Seed, Setup};
    ///
    /// let fleet = Fleet::random(Rules::Course, &mut Rng::new(Seed::new(1)));
    /// let hit = Action::Shoot(fleet.ships()[0].start());
    /// let mut game = Game::new(Setup::new([fleet.clone(), fleet]).with_win_score(1))?;
    /// game.play(hit)?;
    /// assert!(game.awaits_last_shot());
    /// assert_eq!(game.to_move(), Some(Seat::Second));
    /// game.play(Action::ShootWide)?;
    /// assert!(!game.awaits_last_shot());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn awaits_last_shot(&self) -> bool {
        self.to_move.is_some_and(|seat| self.has_finished(seat.other()))
    }

    /// What a seat may know.
    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        View {
            radar: &self.radars[seat.index()],
            fleet: Some(self.fleet(seat)),
            enemy_shots: Some(&self.radars[seat.other().index()].shots),
            must_wait: !self.may_shoot(seat),
        }
    }

    /// Makes a move for the seat that is [to move](Self::to_move).
    ///
    /// # Errors
    ///
    /// If the game is over, or the cell is off the board. Rules with salvoes need [`shoot`](Self::shoot).
    pub fn play(&mut self, action: Action) -> Result<Report, IllegalMove> {
        self.play_for(self.to_move.ok_or(IllegalMove::GameOver)?, action)
    }

    /// Makes a move for any seat that [may shoot](Self::may_shoot).
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play), or if it is the other seat's turn.
    pub fn play_for(&mut self, seat: Seat, action: Action) -> Result<Report, IllegalMove> {
        if self.rules().has_salvoes() {
            return Err(IllegalMove::Salvo);
        }
        Ok(self.shoot_for(seat, action)?[0])
    }

    /// Like [`play`](Self::play) under any rules: it gives the reports of the shots that got a reply.
    ///
    /// A salvo is aimed one shot at a time, and has no replies until its last shot, which brings them
    /// all in order. The whole of it lands, even if an early shot wins.
    ///
    /// ```
    /// use battleship_core::{Action, Fleet, Game, Rng, RuleOptions, Rules, Seat, Seed, Setup};
    ///
    /// let rules = Rules::Classic.with(&RuleOptions::default().ships([3, 2]).salvo(true))?;
    /// let mut rng = Rng::new(Seed::new(1));
    /// let mut game = Game::new(Setup::new([(); 2].map(|()| Fleet::random(rules, &mut rng))))?;
    /// assert_eq!(game.shoot(Action::Shoot("A1".parse()?))?.len(), 0);
    /// assert_eq!(game.shoot(Action::Shoot("E5".parse()?))?.len(), 2);
    /// assert_eq!(game.to_move(), Some(Seat::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or the cell is off the board.
    pub fn shoot(&mut self, action: Action) -> Result<&[Report], IllegalMove> {
        self.shoot_for(self.to_move.ok_or(IllegalMove::GameOver)?, action)
    }

    pub(crate) fn shoot_for(
        &mut self,
        seat: Seat,
        action: Action,
    ) -> Result<&[Report], IllegalMove> {
        let to_move = self.to_move.ok_or(IllegalMove::GameOver)?;
        if !self.may_shoot(seat) {
            return Err(IllegalMove::TurnOf(to_move));
        }
        let size = self.rules().size();
        match action.cell().filter(|&cell| !size.contains(cell)) {
            Some(cell) => Err(IllegalMove::NoSuchCell(cell, size)),
            None => Ok(self.take(seat, action)),
        }
    }

    /// Plays to the end, with the bots in seat order. Only their [`aim`](Bot::aim) is used.
    /// A shot at a cell that the board lacks goes wide.
    pub fn run<B: Bot>(&mut self, bots: &mut [B; 2]) -> Outcome {
        while let Some(seat) = self.to_move {
            let cell = bots[seat.index()].aim(&self.view(seat));
            self.take(seat, self.action_at(cell));
        }
        self.result()
    }

    #[inline]
    fn action_at(&self, cell: Cell) -> Action {
        if self.radars[0].board.contains(cell) { Action::Shoot(cell) } else { Action::ShootWide }
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.to_move.is_none().then(|| self.result())
    }

    /// Takes a legal action, and gives the reports that it brings.
    pub(crate) fn take(&mut self, by: Seat, action: Action) -> &[Report] {
        let earlier = self.reports.len();
        if self.radars[0].rules.has_salvoes() {
            self.aim(by, action);
        } else {
            let reply = self.land(by, action);
            self.to_move = self
                .next_to_move(by, reply != Reply::Miss && self.radars[0].rules.hit_shoots_again());
        }
        &self.reports[earlier..]
    }

    fn aim(&mut self, by: Seat, action: Action) {
        let size = self.view(by).salvo_size().min(self.shots_left(by));
        let Some(salvo) = self.radars[by.index()].aim(action, size) else { return };
        for action in salvo {
            if let Reply::Sunk(_) = self.land(by, action) {
                self.radars[by.other().index()].guns -= 1;
            }
        }
        self.to_move = self.next_to_move(by, false);
    }

    #[inline]
    fn land(&mut self, by: Seat, action: Action) -> Reply {
        let mut report = Report { by, action, reply: Reply::Miss, ship: None };
        if let Action::Shoot(cell) = action {
            let shot = self.radars[by.index()].land(&self.fleets[by.other().index()], cell);
            (report.reply, report.ship) = (shot.reply, shot.ship);
        }
        self.fired[by.index()] += 1;
        self.reports.push(report);
        report.reply
    }

    #[inline]
    fn next_to_move(&self, by: Seat, shoots_again: bool) -> Option<Seat> {
        let can_shoot =
            |seat: Seat| self.shots_left(seat) > 0 && self.radars[seat.index()].guns > 0;
        if Seat::ALL.into_iter().any(|seat| self.has_finished(seat)) {
            let last_shot_is_due =
                by == Seat::First && self.rules().grants_last_shot() && can_shoot(Seat::Second);
            return last_shot_is_due.then_some(Seat::Second);
        }
        let next = if shoots_again { by } else { by.other() };
        [next, next.other()].into_iter().find(|&seat| can_shoot(seat))
    }

    fn has_finished(&self, seat: Seat) -> bool {
        self.score(seat) >= self.win_score()
    }

    fn result(&self) -> Outcome {
        let winner = Seat::ALL
            .into_iter()
            .find(|&seat| self.has_finished(seat) && !self.has_finished(seat.other()));
        Outcome { winner, scores: Seat::ALL.map(|seat| self.score(seat)) }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) winner: Option<Seat>,
    pub(crate) scores: [usize; 2],
}

impl Outcome {
    /// Who won, or `None` after a draw.
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// The points in seat order.
    pub fn scores(&self) -> [usize; 2] {
        self.scores
    }
}
