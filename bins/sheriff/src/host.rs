//! What `sheriff play` does around its screen: starts each game, asks the external bots, and keeps
//! the records.

use std::ops::ControlFlow;
use std::time::Duration;

use parlour_arena::{Background, BotError, Log};
use parlour_cli::{RecordFile, dismiss};
use parlour_term::{App, Canvas, Press};
use sheriff_core::{Action, Coins, Edition, Game, Observation, Player, Seat, Seed, Session, Setup};

use crate::player::{Entrant, ask, scoresheet, tell_result};
use crate::screens::{PERSON, Screen};

/// Names and scores, best first.
pub(crate) type Ranking = Vec<(String, Coins)>;

pub(crate) struct Host {
    screen: Screen,
    table: Table,
    /// One for each rival, which is `None` if that is built in.
    programs: Vec<Option<Background<Action>>>,
    records: Option<RecordFile>,
    /// Of the finished games.
    rankings: Vec<Ranking>,
    /// The game on the screen, counted from 1.
    game: usize,
    failure: Option<BotError>,
}

/// What is the same in every game.
struct Table {
    edition: Edition,
    rounds: usize,
    /// In seat order, with the person somewhere among them.
    rivals: Vec<Entrant>,
}

impl Table {
    /// The person begins as a merchant in seat 1, and moves up a seat for each game.
    fn deal(&self, game: usize, seed: Seed) -> anyhow::Result<(Session, Seat)> {
        let player = |rival: &Entrant| match *rival {
            Entrant::BuiltIn(strategy) => (rival.name(), Player::Bot(strategy)),
            Entrant::External(_) => (rival.name(), Player::Caller),
        };
        let mut seats: Vec<_> = self.rivals.iter().map(player).collect();
        let place = game % (seats.len() + 1);
        seats.insert(place, (PERSON.to_owned(), Player::Caller));
        let (names, players): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        let setup = Setup::shuffled(self.edition, names, seed).with_rounds(self.rounds);
        Ok((Session::new(setup, players, seed)?, Seat::new(place).expect("the game has this seat")))
    }
}

impl Host {
    /// Every game gets the edition and the rounds of `model`.
    pub(crate) fn new(
        model: &Game,
        rivals: Vec<Entrant>,
        log: &Log,
        seed: Seed,
        records: Option<RecordFile>,
    ) -> anyhow::Result<Self> {
        let program = |rival: &Entrant| match rival {
            Entrant::BuiltIn(_) => None,
            Entrant::External(spec) => Some(Background::new(spec.clone(), log)),
        };
        let programs = rivals.iter().map(program).collect();
        let table = Table { edition: model.edition(), rounds: model.rounds(), rivals };
        let (session, person) = table.deal(1, seed)?;
        let screen = Screen::new(session, person);
        Ok(Self { screen, table, programs, records, rankings: Vec::new(), game: 1, failure: None })
    }

    /// Lets the programs end. Gives the finished games, and what went wrong if anything did.
    pub(crate) fn end(mut self) -> (Vec<Ranking>, anyhow::Result<()>) {
        let dismissed =
            dismiss(self.programs.iter_mut().flatten().filter_map(Background::call_off));
        (self.rankings, self.failure.map_or(dismissed, Err).map_err(Into::into))
    }

    /// Runs between any change and the next frame, so that a result which was seen is never lost.
    fn serve(&mut self) {
        if self.failure.is_none() {
            self.failure = self.try_to_serve().err();
        }
    }

    fn try_to_serve(&mut self) -> Result<(), BotError> {
        if self.screen.wants_new_game() {
            self.start_next_game()?;
        }
        self.ask_programs()?;
        if self.rankings.len() < self.game {
            self.keep_result()?;
        }
        Ok(())
    }

    fn start_next_game(&mut self) -> anyhow::Result<()> {
        self.game += 1;
        let (session, person) = self.table.deal(self.game, self.screen.session().next_seed())?;
        self.screen.show_new_game(session, person);
        for program in self.programs.iter_mut().flatten().filter_map(Background::program) {
            program.begin_game(self.game as u64);
        }
        Ok(())
    }

    /// Plays the answers that have come, and asks whichever program is then to move.
    fn ask_programs(&mut self) -> Result<(), BotError> {
        while let Some(seat) = self.screen.session().waiting_for()
            && let Some(rival) = rival_in(seat, self.screen.person())
            && let Some(bot) = &mut self.programs[rival]
        {
            let Some(action) = bot.answer()? else {
                let seen = Observation::from(self.screen.session().view(seat));
                return bot.ask(move |program| ask(program, &seen.view()));
            };
            if let Err(refusal) = self.screen.play(action) {
                return Err(bot.program().expect("it has answered").illegal(refusal));
            }
        }
        Ok(())
    }

    /// Does nothing until the game is over.
    fn keep_result(&mut self) -> Result<(), BotError> {
        let (session, person) = (self.screen.session(), self.screen.person());
        let Some(outcome) = session.outcome() else { return Ok(()) };
        let view = session.view(person);
        let named = |(seat, score): (Seat, Coins)| (view.players()[seat.index()].clone(), score);
        self.rankings.push(outcome.ranking().into_iter().map(named).collect());
        if let Some(file) = &mut self.records {
            file.add(&session.record().expect("the game is over"))?;
        }

        let sheet = scoresheet(&outcome, Vec::new());
        for (seat, bot) in view.seats().filter(|&seat| seat != person).zip(&mut self.programs) {
            if let Some(program) = bot.as_mut().and_then(Background::program) {
                tell_result(program, &sheet, &session.view(seat))?;
            }
        }
        Ok(())
    }
}

/// Which of the rivals sits in a seat.
fn rival_in(seat: Seat, person: Seat) -> Option<usize> {
    (seat != person).then(|| seat.index() - usize::from(seat > person))
}

impl App for Host {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        self.screen.draw(canvas);
    }

    fn press(&mut self, press: Press) -> ControlFlow<()> {
        self.screen.press(press)?;
        self.serve();
        ControlFlow::Continue(())
    }

    fn advance(&mut self, elapsed: Duration) {
        self.screen.advance(elapsed);
        self.serve();
    }

    fn has_ended(&self) -> bool {
        self.failure.is_some()
    }
}
