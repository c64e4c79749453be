//! The referee's side of the conversation. It touches no file, and the time is passed in.

use std::time::Duration;

use battleship_core::{
    Action, Cell, Game, Layout, PlacementError, Reply, Rng, Rules, Seat, Seed, Setup, Ship,
};
use parlour_arena::FaultKind;

use super::answer::{Answer, Dialect, Header, Message, Status};
use super::command::{Command, OffBoard};
use crate::record::{Progress, Record};

/// An attack that has been accepted and not yet answered.
#[derive(Clone, Copy, Debug)]
enum Held {
    Early(Action),
    /// It reached the winning score, and the other player has a last shot.
    Finishing,
}

#[derive(Debug)]
struct Side {
    team: Option<String>,
    token: String,
    layout: Layout,
    held: Option<Held>,
    /// When the move that it owes became due.
    due_since: Duration,
    knows_result: bool,
}

#[derive(Debug)]
pub(crate) struct Umpire {
    rules: Rules,
    dialect: Dialect,
    wait: Duration,
    seed: Seed,
    sides: [Side; 2],
    game: Option<Game>,
    timed_out: Option<Seat>,
    /// Fixed at the end, whatever the players send afterwards.
    record: Option<Record>,
    answers: Vec<(Seat, Answer)>,
}

impl Umpire {
    pub(crate) fn new(rules: Rules, dialect: Dialect, wait: Duration, seed: Seed) -> Self {
        // One token is even and one odd, so they never match.
        let mut rng = Rng::new(seed);
        let side = |seat: Seat| Side {
            team: None,
            token: (100_000 + 2 * rng.below(450_000) + seat.index() as u32).to_string(),
            layout: Layout::new(rules),
            held: None,
            due_since: Duration::ZERO,
            knows_result: false,
        };
        Self {
            rules,
            dialect,
            wait,
            seed,
            sides: Seat::ALL.map(side),
            game: None,
            timed_out: None,
            record: None,
            answers: Vec::new(),
        }
    }

    /// Commands behind a held attack wait their turn, so that the replies keep their order.
    pub(crate) fn is_listening_to(&self, seat: Seat) -> bool {
        self.sides[seat.index()].held.is_none()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.timed_out.is_some() || self.record.is_some()
    }

    /// Once the match is over, unless it never began.
    pub(crate) fn record(&self) -> Option<Record> {
        self.record.clone()
    }

    pub(crate) fn has_told_both(&self) -> bool {
        self.sides.iter().all(|side| side.knows_result)
    }

    pub(crate) fn take_answers(&mut self) -> impl Iterator<Item = (Seat, Answer)> {
        self.answers.drain(..)
    }

    pub(crate) fn receive(&mut self, seat: Seat, command: Command, now: Duration) {
        let (header, result) = match command {
            Command::Malformed => (Header::Error, Err(Message::Malformed)),
            Command::Handshake { team } => (Header::Handshake, self.shake_hands(seat, team)),
            Command::Place { token, ship } => {
                (Header::Place, self.admit(seat, token).and_then(|()| self.place(seat, ship)))
            }
            Command::Attack { token, cell } => {
                match self.admit(seat, token).and_then(|()| self.hold(seat, cell)) {
                    Ok(()) => return self.proceed(now),
                    Err(message) => (Header::Attack, Err(message)),
                }
            }
        };
        if result.is_ok() {
            self.sides[seat.index()].due_since = now;
        }
        self.answer(seat, header, result);
        self.proceed(now);
    }

    pub(crate) fn check_clocks(&mut self, now: Duration) {
        let is_late = |&seat: &Seat| {
            self.owes_a_move(seat)
                && now.saturating_sub(self.sides[seat.index()].due_since) >= self.wait
        };
        if let Some(seat) = Seat::ALL.into_iter().find(is_late).filter(|_| !self.is_over()) {
            self.timed_out = Some(seat);
            if self.sides[seat.other().index()].layout.fleet().is_some() {
                self.close();
                self.proceed(now);
            }
        }
    }

    fn owes_a_move(&self, seat: Seat) -> bool {
        self.game.as_ref().map_or(self.sides[seat.index()].layout.fleet().is_none(), |game| {
            game.to_move() == Some(seat)
        })
    }

    fn shake_hands(&mut self, seat: Seat, team: String) -> Result<Message, Message> {
        let side = &mut self.sides[seat.index()];
        if side.team.is_some() {
            return Err(Message::AlreadyShookHands);
        }
        side.team = Some(team);
        Ok(Message::Continue)
    }

    fn admit(&self, seat: Seat, token: Option<String>) -> Result<(), Message> {
        let side = &self.sides[seat.index()];
        side.team.as_ref().ok_or(Message::NoHandshake)?;
        token.filter(|token| *token == side.token).map(drop).ok_or(Message::WrongToken)
    }

    fn place(&mut self, seat: Seat, ship: Result<Ship, OffBoard>) -> Result<Message, Message> {
        let layout = &mut self.sides[seat.index()].layout;
        if layout.fleet().is_some() {
            return Err(Message::Full);
        }
        let ship = ship.map_err(|OffBoard| Message::Outside)?;
        match layout.place(ship) {
            Ok(()) if layout.fleet().is_some() => Ok(Message::Full),
            Ok(()) if layout.lacking(ship.kind()) == 0 => Ok(Message::Complete),
            Ok(()) => Ok(Message::Continue),
            Err(PlacementError::Extra(_)) => Err(Message::Complete),
            Err(_) => Err(Message::Busy),
        }
    }

    fn hold(&mut self, seat: Seat, cell: Result<Cell, OffBoard>) -> Result<(), Message> {
        let action = match cell {
            Ok(cell) => Action::Shoot(cell),
            Err(OffBoard) if self.dialect == Dialect::Utec || self.is_over() => Action::ShootWide,
            Err(OffBoard) => return Err(Message::Outside),
        };
        if !self.is_over() && self.sides[seat.index()].layout.fleet().is_none() {
            return Err(Message::FleetIncomplete);
        }
        self.sides[seat.index()].held = Some(Held::Early(action));
        Ok(())
    }

    /// Starts the battle if it can start, fires the attacks whose turn has come, and gives out the result.
    fn proceed(&mut self, now: Duration) {
        if let (None, false, [Some(first), Some(second)]) =
            (&self.game, self.is_over(), self.sides.each_ref().map(|side| side.layout.fleet()))
        {
            self.game = Game::new(Setup::new([first, second])).ok();
            self.sides[Seat::First.index()].due_since = now;
        }
        while !self.is_over() && self.fire_if_due(now).is_some() {}

        let Some(winner) = self.record.as_ref().map(Record::winner) else { return };
        for seat in Seat::ALL {
            if self.sides[seat.index()].held.take().is_some() {
                self.sides[seat.index()].knows_result = true;
                let message = winner.map_or(Message::Draw, |winner| {
                    if winner == seat { Message::Winner } else { Message::GameOver }
                });
                self.answer(seat, Header::Attack, Ok(message));
            }
        }
    }

    fn fire_if_due(&mut self, now: Duration) -> Option<()> {
        let game = self.game.as_mut()?;
        let seat = game.to_move()?;
        let Held::Early(action) = self.sides[seat.index()].held? else { return None };
        let reply = game.play(action).ok()?.reply();
        self.sides.iter_mut().for_each(|side| side.due_since = now);
        if game.to_move().is_none() {
            self.close();
        } else if game.score(seat) == game.win_score() {
            self.sides[seat.index()].held = Some(Held::Finishing);
        } else {
            self.sides[seat.index()].held = None;
            let message = match reply {
                Reply::Miss => Message::Failed,
                Reply::Hit => Message::Damaged,
                Reply::Sunk(_) => Message::Destroyed,
            };
            self.answer(seat, Header::Attack, Ok(message));
        }
        Some(())
    }

    fn close(&mut self) {
        let sides = self.sides.each_ref();
        let progress = match self.game.take() {
            Some(game) => Progress::Battle(Box::new(game)),
            None => Progress::Placing(self.rules, sides.map(|side| side.layout.ships().to_vec())),
        };
        let names = sides.map(|side| side.team.clone().unwrap_or_else(|| "(absent)".to_owned()));
        self.record = Some(Record {
            seed: Some(self.seed),
            names,
            progress,
            forfeit: self.timed_out.map(|seat| (seat, FaultKind::Timeout)),
        });
    }

    fn answer(&mut self, seat: Seat, header: Header, result: Result<Message, Message>) {
        let (status, message) = result.map_or_else(
            |message| (Status::Rejected, message),
            |message| (Status::Accepted, message),
        );
        let token = (header == Header::Handshake).then(|| self.sides[seat.index()].token.clone());
        self.answers.push((seat, Answer { header, status, token, message }));
    }
}
