//! Battleship. An action is a cell, counted row by row, and an observation has a plane for each thing that a cell can show.

use battleship_core::{
    Bot, Cell, Fleet, Game, IllegalMove, Move, Naming, Player, Radar, Reply, Rng, Rules, Seat,
    SeatedBot, Seed, Session, Shot, Strategy, View,
};
use parlour_arena::Scale;

use crate::resuming::{ResumeError, check_settings};
use crate::{Deal, End, Figures, Layout, Observed, Part, Step, Task};

/// As in `battleship solo`.
const SURPRISE: i32 = 10;

/// A player's shots as planes, kept up to date shot by shot.
#[derive(Clone, Debug)]
struct Planes {
    rules: Rules,
    /// Those of the observation, and then the mask.
    count: usize,
    /// In place and not in a `Vec`, so that a batch reads its memory in order.
    numbers: [i8; Self::MOST * Cell::COUNT],
}

impl Planes {
    const MISS: usize = 0;
    const HIT: usize = 1;
    const SUNK: usize = 2;
    const AIMED: usize = 3;
    const MOST: usize = 5;

    fn parts(rules: Rules) -> Vec<Part> {
        let plane =
            |name, most| Part::counts(name, &[rules.size().rows(), rules.size().columns()], most);
        let most = |is_named| if is_named { rules.kinds().len() } else { 1 };
        let (hit, sunk) = (most(rules.naming() == Naming::Hit), most(rules.names_sunk_ships()));
        let mut parts = vec![plane("miss", 1), plane("hit", hit), plane("sunk", sunk)];
        parts.extend(rules.has_salvoes().then(|| plane("aimed", 1)));
        parts
    }

    fn new(rules: Rules) -> Self {
        let mut planes = Self {
            rules,
            count: Self::parts(rules).len() + 1,
            numbers: [0; Self::MOST * Cell::COUNT],
        };
        planes.clear();
        planes
    }

    fn of(view: &View<'_>) -> Self {
        let mut planes = Self::new(view.rules());
        view.shots().iter().for_each(|&shot| planes.note(shot));
        view.aimed().for_each(|cell| planes.note_aim(cell));
        planes
    }

    #[inline]
    fn cells(&self) -> usize {
        self.rules.size().cell_count()
    }

    fn clear(&mut self) {
        let cells = self.cells();
        let (planes, mask) = self.numbers.split_at_mut((self.count - 1) * cells);
        planes.fill(0);
        mask[..cells].fill(1);
    }

    #[inline]
    fn at(&mut self, plane: usize, cell: Cell) -> &mut i8 {
        &mut self.numbers[plane * self.cells() + action_at(cell, self.rules)]
    }

    fn note_aim(&mut self, cell: Cell) {
        *self.at(self.count - 1, cell) = 0;
        *self.at(Self::AIMED, cell) = 1;
    }

    #[inline]
    fn note(&mut self, shot: Shot) {
        let cell = shot.at();
        *self.at(self.count - 1, cell) = 0;
        if self.rules.has_salvoes() {
            *self.at(Self::AIMED, cell) = 0;
        }
        let plane = match shot.reply() {
            // A second shot at a ship's cell misses, but the cell is still a hit.
            Reply::Miss if *self.at(Self::HIT, cell) | *self.at(Self::SUNK, cell) != 0 => return,
            Reply::Miss => Self::MISS,
            Reply::Hit => Self::HIT,
            Reply::Sunk(_) => Self::SUNK,
        };
        let earlier_kinds =
            |ship| self.rules.kinds().iter().take_while(|&&kind| kind != ship).count();
        *self.at(plane, cell) = 1 + shot.ship().map_or(0, earlier_kinds) as i8;
    }

    #[inline]
    fn write(&self, observation: &mut [i8], mask: &mut [i8]) {
        let (planes, untried) = self.numbers.split_at(observation.len());
        observation.copy_from_slice(planes);
        mask.copy_from_slice(&untried[..mask.len()]);
    }
}

#[inline]
fn action_at(cell: Cell, rules: Rules) -> usize {
    cell.row() * rules.size().columns() + cell.column()
}

#[inline]
fn cell_of(action: usize, rules: Rules) -> Cell {
    let (action, columns) = (action as u8, rules.size().columns() as u8);
    Cell::new((action % columns).into(), (action / columns).into()).expect("an action is a cell")
}

fn cell_names(rules: Rules) -> Vec<String> {
    rules.size().cells().map(|cell| cell.to_string()).collect()
}

fn stacked(parts: Vec<Part>) -> Layout {
    Layout { shape: [&[parts.len()], &parts[0].shape[..]].concat(), parts }
}

/// Sinking a hidden fleet that does not shoot back, as in `battleship solo`.
///
/// Each miss costs 1. A shot at a tried cell is illegal, and is a miss too.
#[derive(Clone, Debug)]
pub struct Solo {
    planes: Planes,
    radar: Radar,
    fleet: Fleet,
    seed: Seed,
}

impl Solo {
    /// It has begun with the seed 0.
    pub fn new(rules: Rules) -> Self {
        let seed = Seed::new(0);
        Self {
            planes: Planes::new(rules),
            radar: Radar::new(rules),
            fleet: hidden_fleet(rules, Seat::Second, seed),
            seed,
        }
    }

    /// What the learner may know.
    pub fn view(&self) -> View<'_> {
        self.radar.view()
    }

    /// Goes on from the shots of the seat that is due in a match, at its enemy's fleet.
    ///
    /// # Errors
    ///
    /// If the match is over, or has other rules.
    pub fn resume(&mut self, session: &Session) -> Result<(), ResumeError> {
        let (seat, game) = seat_to_resume(session, self.planes.rules)?;
        let view = game.view(seat);
        (self.radar, self.fleet) = (Radar::new(view.rules()), game.fleet(seat.other()).clone());
        view.shots().iter().for_each(|&shot| self.radar.note(shot));
        for cell in view.aimed() {
            self.radar.shoot_at(&self.fleet, cell);
        }
        self.planes = Planes::of(&self.radar.view());
        Ok(())
    }
}

/// The seat that is due in a battle under these rules.
fn seat_to_resume(session: &Session, rules: Rules) -> Result<(Seat, &Game), ResumeError> {
    check_settings(
        (session.rules(), session.win_score()),
        (rules, rules.win_score()),
        |(rules, points)| format!("{rules} rules and {points} points to win"),
    )?;
    session.waiting_for().zip(session.game()).ok_or(ResumeError::Over)
}

fn hidden_fleet(rules: Rules, owner: Seat, seed: Seed) -> Fleet {
    Fleet::random(rules, &mut Rng::new(owner.seed(seed)))
}

impl Observed for Solo {
    type Number = i8;

    fn layout(&self) -> Layout {
        stacked(Planes::parts(self.planes.rules))
    }

    fn action_count(&self) -> usize {
        self.planes.cells()
    }

    fn action_names(&self) -> Vec<String> {
        cell_names(self.planes.rules)
    }
}

impl Task for Solo {
    type Strategy = Strategy;
    type Bot = SeatedBot;

    const MEASURE: &'static str = "shots";

    fn begin(&mut self, Deal { seed, .. }: Deal) {
        let rules = self.planes.rules;
        (self.fleet, self.seed) = (hidden_fleet(rules, Seat::Second, seed), seed);
        self.radar.clear();
        self.planes.clear();
    }

    #[inline]
    fn act(&mut self, action: usize) -> Step {
        let cell = cell_of(action, self.planes.rules);
        let shots = self.radar.shoot_at(&self.fleet, cell);
        if shots.is_empty() {
            self.planes.note_aim(cell);
        }
        let mut reward = 0.0;
        for &shot in shots {
            self.planes.note(shot);
            reward -= f32::from(shot.reply() == Reply::Miss);
        }
        let end = match self.radar.is_finished() {
            false => End::NotYet,
            true if self.figures().win > 0.0 => End::Terminated,
            true => End::Truncated,
        };
        Step { reward, end }
    }

    #[inline]
    fn observe(&self, observation: &mut [i8], mask: &mut [i8]) {
        self.planes.write(observation, mask);
    }

    /// Drawing a fleet can be, on a crowded board.
    fn is_slow(&self) -> bool {
        let rules = self.planes.rules;
        !rules.lets_ships_touch() || 3 * rules.fleet_cells() > self.planes.cells()
    }

    fn figures(&self) -> Figures {
        let view = self.view();
        Figures {
            score: view.shots().len() as i32,
            win: f64::from(view.score() >= view.win_score()),
        }
    }

    fn scale(&self) -> Scale {
        let rules = self.planes.rules;
        Scale {
            lowest: rules.win_score() as i32,
            highest: rules.shot_limit() as i32,
            surprise: SURPRISE,
        }
    }

    fn bot(&self, strategy: Strategy) -> SeatedBot {
        SeatedBot::new(strategy, Seat::First.seed(self.seed))
    }

    fn suggest(&self, bot: &mut SeatedBot) -> usize {
        action_at(bot.aim(&self.view()), self.planes.rules)
    }
}

/// A match between two learners, whose fleets are placed at random.
///
/// An observation has the planes of [`Solo`], and then the player's own ships and the shots at them.
#[derive(Clone, Debug)]
pub struct Duel(Session);

impl Duel {
    /// Places both fleets, as the commands do for bots that hide theirs at random.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let mut session = Session::new(rules, [Player::Waiting; 2], seed);
        for seat in Seat::ALL {
            let fleet =
                Move::PlaceFleet(SeatedBot::new(Strategy::Random, seat.seed(seed)).place(rules));
            session.play_for(seat, fleet).expect("a random fleet is legal");
        }
        Self(session)
    }

    /// Goes on with another match, whose seats both wait.
    ///
    /// # Errors
    ///
    /// If it is over, or has other rules.
    pub fn resume(&mut self, session: &Session) -> Result<(), ResumeError> {
        seat_to_resume(session, self.0.rules())?;
        self.0.clone_from(session);
        Ok(())
    }

    /// The match, with both fleets.
    pub fn session(&self) -> &Session {
        &self.0
    }

    /// Shoots for the seat that is due, and gives each seat's reward: 1 for a win and -1 for a loss.
    ///
    /// # Errors
    ///
    /// If the match is over.
    pub fn act(&mut self, action: usize) -> Result<[f32; 2], IllegalMove> {
        self.0.play(Move::Shoot(cell_of(action, self.0.rules())))?;
        let winner = self.0.outcome().and_then(|outcome| outcome.winner());
        Ok(Seat::ALL
            .map(|seat| winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 })))
    }

    /// Writes what a seat may know. Its mask is empty unless it is due.
    pub fn observe(&self, seat: Seat, observation: &mut [i8], mask: &mut [i8]) {
        let (view, rules) = (self.0.view(seat), self.0.rules());
        let (shots, own_board) = observation.split_at_mut(observation.len() - 2 * mask.len());
        Planes::of(&view).write(shots, mask);
        if self.0.waiting_for() != Some(seat) {
            mask.fill(0);
        }
        own_board.fill(0);
        let (ships, enemy_shots) = own_board.split_at_mut(mask.len());
        for cell in view.fleet().into_iter().flat_map(Fleet::ships).flat_map(|ship| ship.cells()) {
            ships[action_at(cell, rules)] = 1;
        }
        for shot in view.enemy_shots().unwrap_or_default() {
            enemy_shots[action_at(shot.at(), rules)] = 1;
        }
    }
}

impl Observed for Duel {
    type Number = i8;

    fn layout(&self) -> Layout {
        let mut parts = Planes::parts(self.0.rules());
        let plane = parts[0].clone();
        parts.extend(["own_ships", "enemy_shots"].map(|name| Part { name, ..plane.clone() }));
        stacked(parts)
    }

    fn action_count(&self) -> usize {
        self.0.rules().size().cell_count()
    }

    fn action_names(&self) -> Vec<String> {
        cell_names(self.0.rules())
    }
}
