//! The referee's side of the conversation. It touches no file, and the time is passed in.

use std::time::Duration;

use battleship_core::{Action, Cell, Game, PlacementError, Reply, Rng, Rules, Seat, Seed, Ship};
use parlour_arena::FaultKind;

use super::answer::{Answer, Dialect, Header, Message, Status};
use super::command::{Command, OffBoard};
use super::rejection::Rejection;
use crate::record::{Progress, Record};
use crate::report::{ABSENT, Unplaced, owed_move};

/// The answer to a player's oldest unanswered command.
#[derive(Debug)]
pub(super) struct Ruling {
    pub(super) seat: Seat,
    pub(super) answer: Answer,
    pub(super) rejection: Option<Rejection>,
}

/// An attack that has been accepted and not yet answered.
#[derive(Clone, Copy, Debug)]
enum Held {
    /// Its turn has not come.
    Early(Action),
    /// It reached the winning score, and the other player has a last shot.
    Finishing,
}

#[derive(Debug)]
struct Side {
    team: Option<String>,
    token: String,
    held: Option<Held>,
    /// When the move that it owes became due.
    due_since: Duration,
    knows_result: bool,
}

#[derive(Debug)]
pub(crate) struct Referee {
    dialect: Dialect,
    wait: Duration,
    seed: Seed,
    sides: [Side; 2],
    progress: Progress,
    timed_out: Option<Seat>,
    /// Fixed at the end, whatever the players send afterwards.
    record: Option<Record>,
    rulings: Vec<Ruling>,
}

impl Referee {
    pub(crate) fn new(rules: Rules, dialect: Dialect, wait: Duration, seed: Seed) -> Self {
        // One token is even and one odd, so they never match.
        let mut rng = Rng::new(seed);
        let side = |seat: Seat| Side {
            team: None,
            token: (100_000 + 2 * rng.below(450_000) + seat.index() as u32).to_string(),
            held: None,
            due_since: Duration::ZERO,
            knows_result: false,
        };
        Self {
            dialect,
            wait,
            seed,
            sides: Seat::ALL.map(side),
            progress: Progress::new(rules),
            timed_out: None,
            record: None,
            rulings: Vec::new(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.progress.rules()
    }

    pub(super) fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Commands behind a held attack wait their turn, so that the replies keep their order.
    pub(super) fn is_listening_to(&self, seat: Seat) -> bool {
        self.sides[seat.index()].held.is_none()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.timed_out.is_some() || self.record.is_some()
    }

    /// The match so far, unless it timed out before anyone had a fleet.
    pub(crate) fn record(&self) -> Option<Record> {
        if self.is_over() { self.record.clone() } else { Some(self.record_so_far()) }
    }

    /// What the match waits for from a player who is to move.
    pub(crate) fn owed_by(&self, seat: Seat) -> String {
        match self.sides[seat.index()].team {
            None => "a handshake".to_owned(),
            Some(_) => owed_move(&self.progress, seat),
        }
    }

    pub(super) fn has_told_both(&self) -> bool {
        self.sides.iter().all(|side| side.knows_result)
    }

    pub(super) fn take_rulings(&mut self) -> impl Iterator<Item = Ruling> {
        self.rulings.drain(..)
    }

    pub(super) fn receive(&mut self, seat: Seat, command: Command, now: Duration) {
        let (header, result) = match command {
            Command::Malformed(cause) => (Header::Error, Err(Rejection::Malformed(cause))),
            Command::Handshake { team } => (Header::Handshake, self.shake_hands(seat, team)),
            Command::Place { token, ship } => (Header::Place, self.place(seat, token, ship)),
            Command::Attack { token, cell } => match self.check_attack(seat, token, cell) {
                Ok(action) => {
                    self.sides[seat.index()].held = Some(Held::Early(action));
                    self.proceed(now);
                    return;
                }
                Err(rejection) => (Header::Attack, Err(rejection)),
            },
        };
        if result.is_ok() {
            self.sides[seat.index()].due_since = now;
        }
        self.answer(seat, header, result);
        self.proceed(now);
    }

    pub(super) fn late_player(&self, now: Duration) -> Option<Seat> {
        let is_late = |&seat: &Seat| {
            let waited = now.saturating_sub(self.sides[seat.index()].due_since);
            !self.is_over() && self.progress.owes_a_move(seat) && waited >= self.wait
        };
        Seat::ALL.into_iter().find(is_late)
    }

    pub(super) fn time_out(&mut self, seat: Seat, now: Duration) {
        self.timed_out = Some(seat);
        // A player without a fleet does not win by forfeit.
        if self.progress.has_whole_fleet(seat.other()) {
            self.close();
            self.proceed(now);
        }
    }

    fn shake_hands(&mut self, seat: Seat, team: String) -> Result<Message, Rejection> {
        let side = &mut self.sides[seat.index()];
        if let Some(seated) = &side.team {
            return Err(Rejection::SeatTaken { by: seated.clone() });
        }
        side.team = Some(team);
        Ok(Message::Continue)
    }

    fn check_token(&self, seat: Seat, token: Option<String>) -> Result<(), Rejection> {
        let side = &self.sides[seat.index()];
        if side.team.is_none() {
            return Err(Rejection::NoHandshake);
        }
        match token {
            None => Err(Rejection::NoToken),
            Some(token) if token != side.token => Err(Rejection::WrongToken(token)),
            Some(_) => Ok(()),
        }
    }

    fn place(
        &mut self,
        seat: Seat,
        token: Option<String>,
        ship: Result<Ship, OffBoard>,
    ) -> Result<Message, Rejection> {
        self.check_token(seat, token)?;
        let layout = self.progress.unfinished_layout(seat).ok_or(Rejection::FleetFull)?;
        let ship = ship.map_err(Rejection::Outside)?;
        match layout.place(ship) {
            Ok(()) if layout.fleet().is_some() => Ok(Message::Full),
            Ok(()) if layout.lacking(ship.kind()) == 0 => Ok(Message::Complete),
            Ok(()) => Ok(Message::Continue),
            Err(PlacementError::Extra(kind)) => Err(Rejection::KindComplete(kind)),
            Err(overlap) => Err(Rejection::Busy(overlap)),
        }
    }

    fn check_attack(
        &self,
        seat: Seat,
        token: Option<String>,
        cell: Result<Cell, OffBoard>,
    ) -> Result<Action, Rejection> {
        self.check_token(seat, token)?;
        let action = match cell {
            Ok(cell) => Action::Shoot(cell),
            Err(_) if self.dialect == Dialect::Utec || self.is_over() => Action::ShootWide,
            Err(off_board) => return Err(Rejection::Outside(off_board)),
        };
        if self.is_over() {
            return Ok(action);
        }
        // A client of the course's server expects every reply at once, so its attack is not held.
        let needs_opponent = !self.rules().has_turns();
        if needs_opponent && self.sides[seat.other().index()].team.is_none() {
            return Err(Rejection::NoOpponent);
        }
        if !self.progress.has_whole_fleet(seat) {
            return Err(Rejection::FleetIncomplete(Unplaced::of(&self.progress, seat)));
        }
        if needs_opponent && !self.progress.has_whole_fleet(seat.other()) {
            return Err(Rejection::NoOpponent);
        }
        Ok(action)
    }

    /// Does whatever the last command or a timeout has made possible.
    fn proceed(&mut self, now: Duration) {
        if !self.is_over() {
            self.start_battle_if_ready(now);
            self.fire_due_attacks(now);
        }
        self.tell_result();
    }

    fn start_battle_if_ready(&mut self, now: Duration) {
        if let Some(setup) = self.progress.setup() {
            let game = Game::new(setup).expect("both fleets were placed under the same rules");
            self.progress = Progress::Battle(Box::new(game));
            self.sides.iter_mut().for_each(|side| side.due_since = now);
        }
    }

    fn fire_due_attacks(&mut self, now: Duration) {
        while let Progress::Battle(game) = &mut self.progress
            && let Some((seat, action)) = due_attack(game, &self.sides)
        {
            let report = game.play_for(seat, action).expect("the seat may shoot");
            self.sides[seat.index()].due_since = now;
            if game.rules().has_turns() {
                self.sides[seat.other().index()].due_since = now;
            }
            if game.outcome().is_some() {
                // The attack stays held, and is answered with the result.
                self.close();
            } else if game.awaits_last_shot() {
                self.sides[seat.index()].held = Some(Held::Finishing);
            } else {
                self.sides[seat.index()].held = None;
                let message = match report.reply() {
                    Reply::Miss => Message::Failed,
                    Reply::Hit => Message::Damaged,
                    Reply::Sunk(_) => Message::Destroyed,
                };
                self.answer(seat, Header::Attack, Ok(message));
            }
        }
    }

    /// Once there is a result, it is the answer to every attack.
    fn tell_result(&mut self) {
        let Some(record) = &self.record else { return };
        let winner = record.winner();
        for seat in Seat::ALL {
            let side = &mut self.sides[seat.index()];
            if side.held.is_none() {
                continue;
            }
            side.held = None;
            side.knows_result = true;
            let message = match winner {
                None => Message::Draw,
                Some(winner) if winner == seat => Message::Winner,
                Some(_) => Message::GameOver,
            };
            self.answer(seat, Header::Attack, Ok(message));
        }
    }

    fn close(&mut self) {
        self.record = Some(self.record_so_far());
    }

    fn record_so_far(&self) -> Record {
        let name = |side: &Side| side.team.clone().unwrap_or_else(|| ABSENT.to_owned());
        Record {
            seed: Some(self.seed),
            names: self.sides.each_ref().map(name),
            progress: self.progress.clone(),
            forfeit: self.timed_out.map(|seat| (seat, FaultKind::Timeout)),
        }
    }

    fn answer(&mut self, seat: Seat, header: Header, result: Result<Message, Rejection>) {
        let (status, message) = match &result {
            Ok(message) => (Status::Accepted, *message),
            Err(rejection) => (Status::Rejected, rejection.message()),
        };
        let token = (header == Header::Handshake).then(|| self.sides[seat.index()].token.clone());
        let answer = Answer { header, status, token, message };
        self.rulings.push(Ruling { seat, answer, rejection: result.err() });
    }
}

/// A held attack that may now be fired.
fn due_attack(game: &Game, sides: &[Side; 2]) -> Option<(Seat, Action)> {
    Seat::ALL.into_iter().find_map(|seat| match sides[seat.index()].held {
        Some(Held::Early(action)) if game.may_shoot(seat) => Some((seat, action)),
        _ => None,
    })
}
