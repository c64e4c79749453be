//! The bot that a person plays. A program thinks on another thread, so that the screen stays alive.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::{mem, panic};

use anyhow::Context;
use battleship_core::{Cell, Fleet, Game, Rules, Seat, Seed, Strategy};
use parlour_arena::{BotError, Entrant, Log, Program};
use parlour_cli::dismiss;

use crate::external::Position;
use crate::player::{Player, ending, seat_seed};

pub(crate) const PERSON: Seat = Seat::First;
pub(crate) const BOT: Seat = Seat::Second;

pub(crate) enum Question {
    Place(Rules),
    Aim(Box<Game>),
}

pub(crate) enum Answer {
    Fleet(Fleet),
    Shot(Cell),
}

type Answered = Result<Answer, BotError>;

pub(crate) struct Opponent {
    name: String,
    mind: Mind,
    answer: Option<Answered>,
    called_off: Arc<AtomicBool>,
}

enum Mind {
    BuiltIn(Strategy, Player<'static>),
    Idle(Box<Program>),
    /// The thread has the program, and hands it back with the answer.
    Thinking(JoinHandle<(Box<Program>, Answered)>),
    /// No thread could be started.
    Lost,
}

impl Opponent {
    pub(crate) fn new(entrant: &Entrant<Strategy>, log: &Log) -> Self {
        let called_off = Arc::default();
        let mind = match entrant {
            &Entrant::BuiltIn(strategy) => {
                Mind::BuiltIn(strategy, Player::built_in(strategy, Seed::new(0)))
            }
            Entrant::External(spec) => {
                Mind::Idle(Box::new(Program::new(spec.clone(), log).called_off_by(&called_off)))
            }
        };
        Self { name: entrant.name(), mind, answer: None, called_off }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// `None` for a program.
    pub(crate) fn strategy(&self) -> Option<Strategy> {
        if let Mind::BuiltIn(strategy, _) = self.mind { Some(strategy) } else { None }
    }

    pub(crate) fn begin_game(&mut self, number: u64, seed: Seed) {
        match &mut self.mind {
            Mind::BuiltIn(strategy, player) => {
                *player = Player::built_in(*strategy, seat_seed(seed, BOT))
            }
            Mind::Idle(program) => program.begin_game(number),
            Mind::Thinking(_) | Mind::Lost => {}
        }
    }

    /// Does nothing while an earlier question is open.
    pub(crate) fn ask(&mut self, question: Question) {
        if self.answer.is_some() {
            return;
        }
        self.mind = match mem::replace(&mut self.mind, Mind::Lost) {
            Mind::BuiltIn(strategy, mut player) => {
                self.answer = Some(question.put_to(&mut player));
                Mind::BuiltIn(strategy, player)
            }
            Mind::Idle(mut program) => {
                let thread = thread::Builder::new().spawn(move || {
                    let answer = question.put_to(&mut Player::External(&mut program));
                    (program, answer)
                });
                thread.context("cannot start a thread").map(Mind::Thinking).unwrap_or_else(
                    |error| {
                        self.answer = Some(Err(error.into()));
                        Mind::Lost
                    },
                )
            }
            busy => busy,
        };
    }

    /// The answer, once it has come. A built-in bot's comes at once.
    pub(crate) fn answer(&mut self) -> Result<Option<Answer>, BotError> {
        if matches!(&self.mind, Mind::Thinking(thread) if thread.is_finished()) {
            self.wait();
        }
        self.answer.take().transpose()
    }

    fn wait(&mut self) {
        self.mind = match mem::replace(&mut self.mind, Mind::Lost) {
            Mind::Thinking(thread) => {
                let (program, answer) = thread.join().unwrap_or_else(|p| panic::resume_unwind(p));
                self.answer = Some(answer);
                Mind::Idle(program)
            }
            other => other,
        };
    }

    pub(crate) fn tell_result(&mut self, game: &Game) -> Result<(), BotError> {
        let (Mind::Idle(program), Some(outcome)) = (&mut self.mind, game.outcome()) else {
            return Ok(());
        };
        let ending = ending(outcome.winner(), BOT);
        Player::External(program).tell_result(ending, Position::from(&game.view(BOT)))
    }

    /// Lets the programs end, and stops any that is still thinking.
    pub(crate) fn dismiss_all(opponents: &mut [Self]) -> Result<(), BotError> {
        dismiss(opponents.iter_mut().filter_map(|opponent| {
            opponent.called_off.store(true, Relaxed);
            opponent.wait();
            if let Mind::Idle(program) = &mut opponent.mind { Some(&mut **program) } else { None }
        }))
    }
}

impl Question {
    fn put_to(self, player: &mut Player<'_>) -> Answered {
        match self {
            Self::Place(rules) => player.place(rules).map(Answer::Fleet),
            Self::Aim(game) => player.aim(Position::from(&game.view(BOT))).map(Answer::Shot),
        }
    }
}
