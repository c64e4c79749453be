//! A whole match with its bots, from the first ship to the result.

mod moves;
#[cfg(feature = "serde")]
mod record;
#[cfg(feature = "serde")]
mod stored;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

pub use moves::{Event, Forfeit, ForfeitReason, Move, Player, SessionSetup};
#[cfg(feature = "serde")]
pub use record::{Record, RecordError};

use crate::{
    Action, Bot, Fleet, Game, IllegalMove, Layout, Outcome, Radar, Report, Rules, Seat, SeatedBot,
    Seed, Ship, Strategy, View,
};

/// A match in which each seat has a built-in bot or waits for the caller.
///
/// Both players place their ships, in any order, and then they shoot. After each [`Move`] the bots
/// play until the caller is needed again. A session of two bots is therefore over at once.
///
/// ```
/// use battleship_core::{Event, Fleet, Move, Player, Rng, Rules, Seed, Session, Strategy};
///
/// let players = [Player::Waiting, Player::Bot(Strategy::Random)];
/// let mut session = Session::new(Rules::Classic, players, Seed::new(7));
/// session.play(Move::PlaceFleet(Fleet::random(Rules::Classic, &mut Rng::new(Seed::new(1)))))?;
/// let events = session.play(Move::Shoot("E5".parse()?))?;
/// // Our shot, and the bot's.
/// assert!(matches!(events[..], [Event::Shot(_), Event::Shot(_)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With the `serde` feature it is stored as its players and its record. Restoring it referees every
/// move again, and it then goes on as the original would have.
#[derive(Clone, Debug)]
pub struct Session {
    setup: SessionSetup,
    /// A record need not have one.
    seed: Option<Seed>,
    names: [String; 2],
    /// `None` for a seat that waits.
    bots: [Option<Box<SeatedBot>>; 2],
    stage: Stage,
    forfeit: Option<Forfeit>,
}

#[derive(Clone, Debug)]
enum Stage {
    Placing(Box<Placing>),
    Battle(Box<Game>),
}

#[derive(Clone, Debug)]
struct Placing {
    layouts: [Layout; 2],
    /// What the views borrow until there is a game.
    no_shots: Radar,
}

impl Session {
    /// Starts a match, in which every choice of the bots follows from `seed`.
    pub fn new(setup: impl Into<SessionSetup>, players: [Player; 2], seed: Seed) -> Self {
        let mut session = Self::without_bots(setup.into(), Some(seed));
        for (seat, player) in Seat::ALL.into_iter().zip(players) {
            if let Player::Bot(strategy) = player {
                session.set_name(seat, strategy.name());
                session.seat_bot(seat, strategy, seed);
            }
        }
        session.play_bots(&mut Vec::new());
        session
    }

    /// Starts a game as [`solo`](crate::solo) plays it. The first seat waits for the caller's shots and
    /// has no ships. The second has `target`, and never shoots. `seed` is only for the record.
    pub fn solo(target: Fleet, seed: Seed) -> Self {
        let mut session = Self::without_bots(target.rules().into(), Some(seed));
        session.begin_solo(target);
        session
    }

    fn begin_solo(&mut self, target: Fleet) {
        self.stage = Stage::Battle(Box::new(Game::begin_solo(target, self.win_score())));
    }

    /// Whether it began as a [solo](Self::solo) game.
    pub fn is_solo(&self) -> bool {
        self.game().is_some_and(|game| game.is_solo)
    }

    fn without_bots(setup: SessionSetup, seed: Option<Seed>) -> Self {
        let layouts = Seat::ALL.map(|_| Layout::new(setup.rules));
        let no_shots = Radar { win_score: setup.win_score, ..Radar::new(setup.rules) };
        Self {
            setup,
            seed,
            names: ["player 1", "player 2"].map(String::from),
            bots: [None, None],
            stage: Stage::Placing(Box::new(Placing { layouts, no_shots })),
            forfeit: None,
        }
    }

    /// If the seat has shot already, the bot aims those shots again, to draw the same random numbers.
    /// What it aims at is not used, so a session outlives a release that improves the bot.
    fn seat_bot(&mut self, seat: Seat, strategy: Strategy, seed: Seed) {
        let mut bot = SeatedBot::new(strategy, seat.seed(seed));
        if let Some(played) = self.game() {
            let mut game = played.rewound_to(0);
            for (by, action) in played.reports().iter().map(|report| (report.by, report.action)) {
                if by == seat {
                    bot.aim(&game.view(seat));
                }
                game.take(by, action);
            }
        }
        self.bots[seat.index()] = Some(Box::new(bot));
    }

    /// Names a player, for the record.
    pub fn set_name(&mut self, seat: Seat, name: impl Into<String>) {
        self.names[seat.index()] = name.into();
    }

    /// A player's name. At first it is that of the bot, or as in `player 1`.
    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    /// Who fills a seat.
    pub fn player(&self, seat: Seat) -> Player {
        self.bots[seat.index()].as_ref().map_or(Player::Waiting, |bot| Player::Bot(bot.strategy()))
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// The points that win.
    pub fn win_score(&self) -> usize {
        self.setup.win_score
    }

    /// The seed, unless the session is from a record that has none.
    pub fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// Whose move is due, or `None` once the match is over. If both may move, it is the one whom
    /// [`play`](Self::play) moves for.
    pub fn waiting_for(&self) -> Option<Seat> {
        match &self.stage {
            _ if self.forfeit.is_some() => None,
            Stage::Placing(_) => Seat::ALL.into_iter().find(|&seat| self.is_placing(seat)),
            Stage::Battle(game) => game.to_move(),
        }
    }

    /// Whether a seat may move now. Both may while placing, and under rules without turns.
    pub fn owes_a_move(&self, seat: Seat) -> bool {
        let may_shoot = self.game().is_some_and(|game| game.may_shoot(seat));
        self.forfeit.is_none() && (may_shoot || self.is_placing(seat))
    }

    /// Whether a seat's fleet lacks a ship, so that its next move is to place and not to shoot.
    pub fn is_placing(&self, seat: Seat) -> bool {
        self.layout(seat).is_some_and(|layout| !layout.is_whole())
    }

    /// What a seat may know. Until the battle begins it has no fleet, shots or legal actions.
    pub fn view(&self, seat: Seat) -> View<'_> {
        let view = match &self.stage {
            Stage::Placing(placing) => View { must_wait: true, ..placing.no_shots.view() },
            Stage::Battle(game) if game.is_solo && seat == Seat::First => {
                View { fleet: None, enemy_shots: None, ..game.view(seat) }
            }
            Stage::Battle(game) => game.view(seat),
        };
        View { must_wait: view.must_wait || self.forfeit.is_some(), ..view }
    }

    /// A seat's own board, until the battle begins.
    pub fn layout(&self, seat: Seat) -> Option<&Layout> {
        let Stage::Placing(placing) = &self.stage else { return None };
        Some(&placing.layouts[seat.index()])
    }

    /// A seat's own ships so far.
    pub fn ships(&self, seat: Seat) -> &[Ship] {
        match &self.stage {
            Stage::Placing(placing) => placing.layouts[seat.index()].ships(),
            Stage::Battle(game) if game.is_solo && seat == Seat::First => &[],
            Stage::Battle(game) => game.fleet(seat).ships(),
        }
    }

    /// The battle as the referee sees it, with both fleets, once it has begun.
    pub fn game(&self) -> Option<&Game> {
        let Stage::Battle(game) = &self.stage else { return None };
        Some(game)
    }

    /// As [`Game::with_fleet`], once the battle has begun. Both seats of the new session wait, and it
    /// has no seed, since that could tell where the first fleet was.
    ///
    /// ```
    /// use battleship_core::{Fleet, Player, Rng, Rules, Seed, Session, Strategy};
    ///
    /// let session = Session::new(Rules::Classic, [Player::Bot(Strategy::Density); 2], Seed::new(7));
    /// let (loser, mut rng) = (session.outcome().unwrap().winner().unwrap().other(), Rng::new(Seed::new(1)));
    /// let imagined = session.view(loser).sampler().unwrap().fleet(&mut rng);
    /// let sample = session.with_fleet(loser.other(), imagined).unwrap();
    /// assert_eq!(sample.view(loser), session.view(loser));
    /// assert!(session.with_fleet(loser, Fleet::random(Rules::Classic, &mut rng)).is_none());
    /// ```
    pub fn with_fleet(&self, owner: Seat, fleet: Fleet) -> Option<Self> {
        Some(Self {
            setup: self.setup,
            seed: None,
            names: self.names.clone(),
            bots: [None, None],
            stage: Stage::Battle(Box::new(self.game()?.with_fleet(owner, fleet)?)),
            forfeit: self.forfeit,
        })
    }

    /// Every shot so far, in order.
    pub fn reports(&self) -> &[Report] {
        self.game().map_or(&[], Game::reports)
    }

    /// A seat's points.
    pub fn score(&self, seat: Seat) -> usize {
        self.view(seat).score()
    }

    /// The forfeit that ended the match, if one did.
    pub fn forfeit(&self) -> Option<Forfeit> {
        self.forfeit
    }

    /// The result, once the match is over. After a forfeit the other seat wins, whatever the points.
    pub fn outcome(&self) -> Option<Outcome> {
        let Some(Forfeit { by, .. }) = self.forfeit else { return self.game()?.outcome() };
        Some(Outcome { winner: Some(by.other()), scores: Seat::ALL.map(|seat| self.score(seat)) })
    }

    /// Makes a move for the seat that is [waited for](Self::waiting_for), and then the bots' moves.
    ///
    /// # Errors
    ///
    /// If the move is illegal or the match is over. The session is then unchanged.
    pub fn play(&mut self, own_move: impl Into<Move>) -> Result<Vec<Event>, IllegalMove> {
        self.play_for(self.waiting_for().ok_or(IllegalMove::GameOver)?, own_move)
    }

    /// The same for any waiting seat that [owes a move](Self::owes_a_move).
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play), or if the seat owes no move.
    pub fn play_for(
        &mut self,
        seat: Seat,
        own_move: impl Into<Move>,
    ) -> Result<Vec<Event>, IllegalMove> {
        if self.bots[seat.index()].is_some() {
            return Err(self.waiting_for().map_or(IllegalMove::GameOver, IllegalMove::TurnOf));
        }
        let mut events = Vec::new();
        self.apply(seat, own_move.into(), &mut events)?;
        self.play_bots(&mut events);
        events.extend(self.outcome().map(Event::Ended));
        Ok(events)
    }

    /// A bot places at once. It shoots only in its turn, even under rules that would not make it wait.
    fn play_bots(&mut self, events: &mut Vec<Event>) {
        if self.forfeit.is_some() {
            return;
        }
        for seat in Seat::ALL {
            if self.is_placing(seat)
                && let Some(bot) = &mut self.bots[seat.index()]
            {
                let fleet = Move::PlaceFleet(bot.place(self.setup.rules));
                self.apply(seat, fleet, events).expect("a built-in bot keeps to the rules");
            }
        }
        while let Stage::Battle(game) = &mut self.stage
            && let Some(seat) = game.to_move()
            && let Some(bot) = &mut self.bots[seat.index()]
        {
            let cell = bot.aim(&game.view(seat));
            events.extend(game.take(seat, Action::Shoot(cell)).iter().copied().map(Event::Shot));
        }
    }

    fn apply(
        &mut self,
        seat: Seat,
        step: Move,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalMove> {
        let rules = self.rules();
        match step {
            Move::Forfeit(_) if !self.owes_a_move(seat) => {
                return Err(IllegalMove::NothingOwed(seat));
            }
            _ if self.forfeit.is_some() => return Err(IllegalMove::GameOver),
            Move::Forfeit(reason) => {
                self.forfeit = Some(Forfeit { by: seat, reason });
                events.extend(self.forfeit.map(Event::Forfeited));
            }
            Move::PlaceFleet(fleet) if fleet.rules() != rules => {
                return Err(IllegalMove::OtherRules(fleet.rules()));
            }
            Move::PlaceFleet(fleet) => {
                *self.unfinished_layout(seat)? = Layout::from(&fleet);
                self.after_placing(seat, events);
            }
            Move::PlaceShip(ship) => {
                self.unfinished_layout(seat)?.place(ship)?;
                self.after_placing(seat, events);
            }
            Move::Shoot(cell) => self.shoot(seat, Action::Shoot(cell), events)?,
            Move::ShootWide => self.shoot(seat, Action::ShootWide, events)?,
        }
        Ok(())
    }

    fn unfinished_layout(&mut self, seat: Seat) -> Result<&mut Layout, IllegalMove> {
        let Stage::Placing(placing) = &mut self.stage else {
            return Err(IllegalMove::AlreadyPlaced);
        };
        let layout = &mut placing.layouts[seat.index()];
        if layout.is_whole() { Err(IllegalMove::AlreadyPlaced) } else { Ok(layout) }
    }

    fn after_placing(&mut self, seat: Seat, events: &mut Vec<Event>) {
        if !self.is_placing(seat) {
            events.push(Event::FleetPlaced(seat));
        }
        if let [Some(first), Some(second)] = Seat::ALL.map(|seat| self.layout(seat)?.fleet()) {
            self.stage = Stage::Battle(Box::new(Game::begin([first, second], self.win_score())));
            events.push(Event::BattleBegan);
        }
    }

    fn shoot(
        &mut self,
        seat: Seat,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalMove> {
        let Stage::Battle(game) = &mut self.stage else { return Err(IllegalMove::StillPlacing) };
        match game.shoot_for(seat, action)? {
            [] => events.push(Event::Aimed(seat)),
            reports => events.extend(reports.iter().copied().map(Event::Shot)),
        }
        Ok(())
    }
}
