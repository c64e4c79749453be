//! The referee's side of the conversation.

use std::mem;
use std::time::Duration;

use battleship_core::{
    Action, Cell, Event, ForfeitReason, Game, IllegalMove, Move, PlacementError, Player, Reply,
    Rng, Rules, Seat, Seed, Session, Ship,
};

use super::answer::{Answer, Dialect, Header, Message, Status};
use super::command::{Command, OffBoard};
use super::rejection::{ABSENT, Reason, Rejection, owed_by};

/// Referees one match between two programs. Each `now` is the time since it began.
///
/// An attack may come before its turn. It is then held, and answered when the turn comes.
#[derive(Debug)]
pub struct Referee {
    dialect: Dialect,
    wait: Duration,
    sides: [Side; 2],
    session: Session,
    has_timed_out: bool,
    /// The match as it ended. A player who is late may still place ships, and must get answers.
    ended: Option<Session>,
    responses: Vec<Response>,
}

/// The answer to a player's oldest unanswered command.
#[derive(Debug)]
pub struct Response {
    /// Whom it is for.
    pub seat: Seat,
    /// What to write.
    pub answer: Answer,
    /// Why, if the command was rejected.
    pub rejection: Option<Rejection>,
}

#[derive(Debug)]
struct Side {
    has_shaken_hands: bool,
    token: String,
    held: Option<Held>,
    /// When the move that it owes became due.
    due_since: Duration,
    knows_result: bool,
}

/// An attack that has been accepted and not yet answered.
#[derive(Clone, Copy, Debug)]
enum Held {
    /// Its turn has not come.
    Early(Action),
    /// It reached the winning score, and the other player has a last shot.
    Finishing,
}

impl Referee {
    /// A referee who gives a player `wait` for each move, and draws the tokens from `seed`.
    pub fn new(rules: Rules, dialect: Dialect, wait: Duration, seed: Seed) -> Self {
        // One token is even and one odd, so they never match.
        let mut rng = Rng::new(seed);
        let side = |seat: Seat| Side {
            has_shaken_hands: false,
            token: (100_000 + 2 * rng.below(450_000) + seat.index() as u32).to_string(),
            held: None,
            due_since: Duration::ZERO,
            knows_result: false,
        };
        let mut session = Session::new(rules, [Player::Waiting; 2], seed);
        Seat::ALL.into_iter().for_each(|seat| session.set_name(seat, ABSENT));
        Self {
            dialect,
            wait,
            sides: Seat::ALL.map(side),
            session,
            has_timed_out: false,
            ended: None,
            responses: Vec::new(),
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.session.rules()
    }

    /// Whose referee it is.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Whether a seat's next command may be [received](Self::receive). One behind a held attack has
    /// to wait, so that the answers keep their order.
    pub fn is_listening_to(&self, seat: Seat) -> bool {
        self.sides[seat.index()].held.is_none()
    }

    /// Whether the match has ended, if only because a player's time ran out.
    pub fn is_over(&self) -> bool {
        self.has_timed_out || self.ended.is_some()
    }

    /// The match so far, unless it timed out before anyone had a fleet.
    pub fn session(&self) -> Option<&Session> {
        if self.is_over() { self.ended.as_ref() } else { Some(&self.session) }
    }

    /// What the match waits for from a player who owes a move.
    pub fn owed_by(&self, seat: Seat) -> String {
        owed_by(&self.session, seat)
    }

    /// Whether both players have had the result as the answer to an attack.
    pub fn has_told_both(&self) -> bool {
        self.sides.iter().all(|side| side.knows_result)
    }

    /// Takes a command, and gives every answer that is now due, to either player.
    pub fn receive(&mut self, seat: Seat, command: Command, now: Duration) -> Vec<Response> {
        let (header, result) = match command {
            Command::Malformed(cause) => (Header::Error, Err(Reason::Malformed(cause))),
            Command::Handshake { team } => (Header::Handshake, self.shake_hands(seat, team)),
            Command::Place { token, ship } => (Header::Place, self.place(seat, token, ship, now)),
            Command::Attack { token, cell } => match self.check_attack(seat, token, cell) {
                Ok(action) => {
                    self.sides[seat.index()].held = Some(Held::Early(action));
                    return self.proceed(now);
                }
                Err(reason) => (Header::Attack, Err(reason)),
            },
        };
        if result.is_ok() {
            self.sides[seat.index()].due_since = now;
        }
        self.answer(seat, header, result);
        self.proceed(now)
    }

    /// A player who has owed a move for too long. Rejected commands buy no time.
    pub fn late_player(&self, now: Duration) -> Option<Seat> {
        let is_late = |&seat: &Seat| {
            let waited = now.saturating_sub(self.sides[seat.index()].due_since);
            !self.is_over() && self.session.owes_a_move(seat) && waited >= self.wait
        };
        Seat::ALL.into_iter().find(is_late)
    }

    /// Ends the match against the [late player](Self::late_player), if there is one.
    pub fn time_out(&mut self, now: Duration) -> Vec<Response> {
        let Some(seat) = self.late_player(now) else { return Vec::new() };
        self.has_timed_out = true;
        // A player without a fleet does not win by forfeit.
        if !self.session.is_placing(seat.other()) {
            let mut ended = self.session.clone();
            ended.play_for(seat, Move::Forfeit(ForfeitReason::Timeout)).expect("it owes a move");
            self.ended = Some(ended);
        }
        self.proceed(now)
    }

    fn shake_hands(&mut self, seat: Seat, team: String) -> Result<Message, Reason> {
        if mem::replace(&mut self.sides[seat.index()].has_shaken_hands, true) {
            return Err(Reason::SeatTaken { by: self.session.name(seat).to_owned() });
        }
        self.session.set_name(seat, team);
        Ok(Message::Continue)
    }

    fn check_token(&self, seat: Seat, token: Option<String>) -> Result<(), Reason> {
        let side = &self.sides[seat.index()];
        match token {
            _ if !side.has_shaken_hands => Err(Reason::NoHandshake),
            None => Err(Reason::NoToken),
            Some(token) if token != side.token => Err(Reason::WrongToken(token)),
            Some(_) => Ok(()),
        }
    }

    fn place(
        &mut self,
        seat: Seat,
        token: Option<String>,
        ship: Result<Ship, OffBoard>,
        now: Duration,
    ) -> Result<Message, Reason> {
        self.check_token(seat, token)?;
        if !self.session.is_placing(seat) {
            return Err(Reason::FleetFull);
        }
        let ship = ship.map_err(Reason::Outside)?;
        let placed = self.session.play_for(seat, Move::PlaceShip(ship));
        let events = placed.map_err(|error| match error {
            IllegalMove::Placement(PlacementError::Extra(kind)) => Reason::KindComplete(kind),
            IllegalMove::Placement(overlap) => Reason::Busy(overlap),
            _ => Reason::FleetFull,
        })?;
        if events.contains(&Event::BattleBegan) {
            self.sides.iter_mut().for_each(|side| side.due_since = now);
        }
        Ok(match self.session.layout(seat).filter(|layout| !layout.is_whole()) {
            None => Message::Full,
            Some(layout) if layout.lacking(ship.kind()) == 0 => Message::Complete,
            Some(_) => Message::Continue,
        })
    }

    fn check_attack(
        &self,
        seat: Seat,
        token: Option<String>,
        cell: Result<Cell, OffBoard>,
    ) -> Result<Action, Reason> {
        self.check_token(seat, token)?;
        let action = match cell {
            Ok(cell) => Action::Shoot(cell),
            Err(_) if self.dialect == Dialect::Utec || self.is_over() => Action::ShootWide,
            Err(off_board) => return Err(Reason::Outside(off_board)),
        };
        if self.is_over() {
            return Ok(action);
        }
        // A client of the course's server expects every reply at once, so its attack is not held.
        let needs_opponent = !self.rules().has_turns();
        if needs_opponent && !self.sides[seat.other().index()].has_shaken_hands {
            return Err(Reason::NoOpponent);
        }
        if let Some(layout) = self.session.layout(seat).filter(|layout| !layout.is_whole()) {
            return Err(Reason::FleetIncomplete(layout.clone()));
        }
        if needs_opponent && self.session.is_placing(seat.other()) {
            return Err(Reason::NoOpponent);
        }
        Ok(action)
    }

    /// Does whatever the last command or a timeout has made possible.
    fn proceed(&mut self, now: Duration) -> Vec<Response> {
        while let Some((seat, action)) = self.due_attack() {
            self.fire(seat, action, now);
        }
        self.tell_result();
        mem::take(&mut self.responses)
    }

    /// A held attack that may now be fired.
    fn due_attack(&self) -> Option<(Seat, Action)> {
        let game = self.session.game().filter(|_| !self.is_over())?;
        Seat::ALL.into_iter().find_map(|seat| match self.sides[seat.index()].held {
            Some(Held::Early(action)) if game.may_shoot(seat) => Some((seat, action)),
            _ => None,
        })
    }

    fn fire(&mut self, seat: Seat, action: Action, now: Duration) {
        let events = self.session.play_for(seat, action).expect("the seat may shoot");
        self.sides[seat.index()].due_since = now;
        if self.rules().has_turns() {
            self.sides[seat.other().index()].due_since = now;
        }
        if self.session.outcome().is_some() {
            // The attack stays held, and is answered with the result.
            self.ended = Some(self.session.clone());
        } else if self.session.game().is_some_and(Game::awaits_last_shot) {
            self.sides[seat.index()].held = Some(Held::Finishing);
        } else if let [Event::Shot(report)] = events[..] {
            self.sides[seat.index()].held = None;
            let message = match report.reply() {
                Reply::Miss => Message::Failed,
                Reply::Hit => Message::Damaged,
                Reply::Sunk(_) => Message::Destroyed,
            };
            self.answer(seat, Header::Attack, Ok(message));
        }
    }

    /// Once there is a result, it is the answer to every attack.
    fn tell_result(&mut self) {
        let Some(outcome) = self.ended.as_ref().and_then(Session::outcome) else { return };
        for seat in Seat::ALL {
            let side = &mut self.sides[seat.index()];
            if side.held.take().is_some() {
                side.knows_result = true;
                let message = match outcome.winner() {
                    None => Message::Draw,
                    Some(winner) if winner == seat => Message::Winner,
                    Some(_) => Message::GameOver,
                };
                self.answer(seat, Header::Attack, Ok(message));
            }
        }
    }

    fn answer(&mut self, seat: Seat, header: Header, result: Result<Message, Reason>) {
        let (status, message) = match &result {
            Ok(message) => (Status::Accepted, *message),
            Err(reason) => (Status::Rejected, reason.message()),
        };
        let token = (header == Header::Handshake).then(|| self.sides[seat.index()].token.clone());
        let answer = Answer { header, status, token, message };
        self.responses.push(Response { seat, answer, rejection: result.err().map(Rejection) });
    }
}
