//! A player's side of the conversation, with our referee or the course's server.

use std::time::Duration;

use battleship_core::{Cell, Fleet, Radar, Reply, Seat, Size, View};
use parlour_text::{counted, harmless};

use super::answer::{Answer, Header, Message, Status};

const PAUSE_FOR_OPPONENT: Duration = Duration::from_millis(100);
/// How many times in a row to go over the misses in vain, with a pause for a slow opponent after each.
const FRUITLESS_ROUNDS: usize = 3;
const PAUSE_AFTER_ROUND: Duration = Duration::from_secs(1);

/// Shakes hands, places a fleet and attacks, in either dialect.
///
/// Do what [`step`](Self::step) says, and pass each answer to [`receive`](Self::receive).
#[derive(Debug)]
pub struct Client {
    seat: Seat,
    fleet: Fleet,
    token: String,
    radar: Radar,
    shots: usize,
    phase: Phase,
    /// Before the next command.
    pause: Duration,
}

#[derive(Debug)]
enum Phase {
    Handshake { team: String },
    Placing { placed: usize },
    Aiming,
    Attacking(Cell),
    ShootingMissesAgain(Round),
    Ended { winner: Option<Seat> },
}

/// The course's server takes attacks while a fleet is being placed, so an early miss may later hold
/// a ship. The bot is not asked for these shots, since none expects more than there are cells.
#[derive(Debug)]
struct Round {
    targets: Vec<Cell>,
    next: usize,
    has_hit: bool,
    /// How many in a row before this one have hit nothing.
    fruitless: usize,
}

/// What a [`Client`] needs next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A command is to be written.
    Send {
        /// The text of its file.
        command: String,
        /// How long to wait first.
        after: Duration,
    },
    /// A cell is to be chosen from the [view](Client::view), and passed to [`Client::aim`].
    Aim,
    /// The match is over.
    Ended {
        /// `None` after a draw. The course's server tells a draw as a loss.
        winner: Option<Seat>,
    },
}

/// What an answer meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClientEvent {
    /// It is to a command left from an earlier match, so ours is still to come.
    Stale,
    /// The handshake was accepted.
    Seated,
    /// The attack came too early, and will be sent again.
    NoOpponent,
    /// An attack had a reply.
    Shot {
        /// Counted from 1.
        number: usize,
        /// Where it fell.
        at: Cell,
        /// What it found.
        reply: Reply,
    },
    /// As many shots as there are cells have not ended the match, so the misses will be shot again.
    OutOfCells,
}

/// Why a [`Client`] cannot go on. Its text ends in a line of help.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}\nhelp: {help}")]
pub struct ClientError {
    cause: String,
    help: &'static str,
}

impl Client {
    /// The help for a player who finds its seat taken.
    pub const SEAT_IS_TAKEN: &str = "another program is in this seat, or the referee found an old .in file at its start;\nin that case empty the seat's in folder, and start the referee again";

    /// A player who has yet to shake hands.
    pub fn new(seat: Seat, team: &str, fleet: Fleet) -> Self {
        Self {
            seat,
            radar: Radar::new(fleet.rules()),
            fleet,
            token: String::new(),
            shots: 0,
            phase: Phase::Handshake { team: harmless(team) },
            pause: Duration::ZERO,
        }
    }

    /// The player's fleet, and the shots that were aimed for it.
    pub fn view(&self) -> View<'_> {
        self.radar.view().with_fleet(&self.fleet)
    }

    /// What it needs next.
    pub fn step(&self) -> Step {
        let attack = |cell: Cell| format!("TOKEN={}\nATTACK={cell}\n", self.token);
        let command = match &self.phase {
            Phase::Handshake { team } => format!("HANDSHAKE={team}\n"),
            &Phase::Placing { placed } => {
                format!("TOKEN={}\nPLACEFLEET={}\n", self.token, self.fleet.ships()[placed])
            }
            Phase::Aiming => return Step::Aim,
            &Phase::Attacking(cell) => attack(cell),
            Phase::ShootingMissesAgain(round) => attack(round.targets[round.next]),
            &Phase::Ended { winner } => return Step::Ended { winner },
        };
        Step::Send { command, after: self.pause }
    }

    /// Chooses the next shot, after [`Step::Aim`].
    pub fn aim(&mut self, cell: Cell) {
        if matches!(self.phase, Phase::Aiming) {
            self.phase = Phase::Attacking(cell);
        }
    }

    /// Takes the answer to the last command.
    ///
    /// # Errors
    ///
    /// If no legal command should get that answer, or the referee never ends the match.
    pub fn receive(&mut self, answer: &Answer) -> Result<Vec<ClientEvent>, ClientError> {
        self.pause = Duration::ZERO;
        match &self.phase {
            Phase::Handshake { .. } if answer.header == Header::Handshake => self.take_seat(answer),
            &Phase::Placing { placed } => self.after_ship(placed, answer.message),
            &Phase::Attacking(cell) => self.after_attack(cell, answer.message),
            Phase::ShootingMissesAgain(round) => {
                self.after_attack(round.targets[round.next], answer.message)
            }
            Phase::Handshake { .. } | Phase::Aiming | Phase::Ended { .. } => {
                Ok(vec![ClientEvent::Stale])
            }
        }
    }

    fn take_seat(&mut self, answer: &Answer) -> Result<Vec<ClientEvent>, ClientError> {
        let (Status::Accepted, Some(token)) = (answer.status, &answer.token) else {
            let cause = format!("the referee refused the handshake with {}", answer.message);
            return Err(ClientError { cause, help: Self::SEAT_IS_TAKEN });
        };
        (self.token, self.phase) = (harmless(token), Phase::Placing { placed: 0 });
        Ok(vec![ClientEvent::Seated])
    }

    fn after_ship(
        &mut self,
        placed: usize,
        message: Message,
    ) -> Result<Vec<ClientEvent>, ClientError> {
        let ships = self.fleet.ships();
        // The course's server has one ship of each kind, and rejects the rest with the last two.
        if !matches!(message, Message::Continue | Message::Complete | Message::Full) {
            return Err(unexpected(&format!("the ship {}", ships[placed]), message));
        }
        let placed = placed + 1;
        self.phase = if placed < ships.len() { Phase::Placing { placed } } else { Phase::Aiming };
        Ok(Vec::new())
    }

    fn after_attack(
        &mut self,
        at: Cell,
        message: Message,
    ) -> Result<Vec<ClientEvent>, ClientError> {
        let reply = match message {
            Message::Failed => Reply::Miss,
            Message::Damaged => Reply::Hit,
            Message::Destroyed => Reply::Sunk(None),
            Message::NoOpponent => {
                self.pause = PAUSE_FOR_OPPONENT;
                return Ok(vec![ClientEvent::NoOpponent]);
            }
            Message::Winner => return Ok(self.end(Some(self.seat))),
            Message::GameOver => return Ok(self.end(Some(self.seat.other()))),
            Message::Draw => return Ok(self.end(None)),
            other => return Err(unexpected(&format!("the attack on {at}"), other)),
        };
        self.shots += 1;
        let mut events = vec![ClientEvent::Shot { number: self.shots, at, reply }];
        if let Phase::ShootingMissesAgain(round) = &mut self.phase {
            self.pause = round.note(reply);
        } else {
            self.radar.record(at, reply);
            self.phase = Phase::Aiming;
            if self.shots == Size::TEN_BY_TEN.cell_count() {
                self.phase = Phase::ShootingMissesAgain(Round::first(&self.radar.view()));
                events.push(ClientEvent::OutOfCells);
            }
        }
        if matches!(&self.phase, Phase::ShootingMissesAgain(round) if round.is_hopeless()) {
            // The error ends the conversation, and no later step may look for a target.
            self.phase = Phase::Aiming;
            let shots = counted(self.shots, "shot");
            let cause = format!("the referee has let {shots} pass without ending the match");
            return Err(ClientError { cause, help: "has the opponent placed its fleet?" });
        }
        Ok(events)
    }

    fn end(&mut self, winner: Option<Seat>) -> Vec<ClientEvent> {
        self.phase = Phase::Ended { winner };
        Vec::new()
    }
}

impl Round {
    /// The misses, earliest first.
    fn first(view: &View<'_>) -> Self {
        let mut targets = Vec::new();
        for cell in view.shots().iter().map(|shot| shot.at()) {
            if view.reply_at(cell) == Some(Reply::Miss) && !targets.contains(&cell) {
                targets.push(cell);
            }
        }
        // An external bot may have spent shots on one cell twice.
        targets.extend(view.untried());
        Self { targets, next: 0, has_hit: false, fruitless: 0 }
    }

    /// Moves on to the next target, and gives the pause before it.
    fn note(&mut self, reply: Reply) -> Duration {
        if reply == Reply::Miss {
            self.next += 1;
        } else {
            self.targets.remove(self.next);
            self.has_hit = true;
        }
        if self.next < self.targets.len() {
            return Duration::ZERO;
        }
        self.fruitless = if self.has_hit { 0 } else { self.fruitless + 1 };
        (self.next, self.has_hit) = (0, false);
        if self.fruitless > 0 { PAUSE_AFTER_ROUND } else { Duration::ZERO }
    }

    fn is_hopeless(&self) -> bool {
        self.fruitless == FRUITLESS_ROUNDS || self.targets.is_empty()
    }
}

/// The error for an answer that a legal `command` should not get.
fn unexpected(command: &str, message: Message) -> ClientError {
    let help = match message {
        Message::NoHandshake => "the referee does not know this player: was it started again?",
        Message::AlreadyShookHands | Message::WrongToken => Client::SEAT_IS_TAKEN,
        Message::Busy | Message::Outside | Message::FleetIncomplete | Message::Malformed => {
            "do both sides use the same --rules?"
        }
        _ => "that answers another command: is a second program, or an old .in file, in this seat?",
    };
    ClientError { cause: format!("the referee answered {command} with {message}"), help }
}
