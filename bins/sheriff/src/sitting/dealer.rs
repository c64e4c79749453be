//! Deals one game after another, and referees them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use parlour_arena::{BotError, Log, Program};
use parlour_cli::RecordFile;
use parlour_cli::dismiss;
use sheriff_core::{Edition, Game, Outcome, Seat, Setup};

use super::{Line, Moment, PERSON, Ranking, Request, Seeds, Sitting};
use crate::external::tell_result;
use crate::player::{Contestant, Entrant, Interruption, make_move, scoresheet};
use crate::record::RecordJson;

pub(crate) struct Dealer {
    edition: Edition,
    rounds: usize,
    /// In seat order, with the person somewhere among them.
    rivals: Vec<Contestant>,
    seeds: Seeds,
    records: Option<RecordFile>,
    rankings: Vec<Ranking>,
    called_off: Arc<AtomicBool>,
}

/// The dealer's end of the [`Line`].
struct Person {
    moments: Sender<Moment>,
    requests: Receiver<Request>,
}

impl Dealer {
    /// Every game gets the edition and the rounds of `model`, which has a seat more than there are rivals.
    pub(crate) fn new(
        model: &Game,
        rivals: &[Entrant],
        log: &Log,
        seeds: Seeds,
        records: Option<RecordFile>,
    ) -> Self {
        let called_off = Arc::default();
        let seated = |rival: &Entrant| match rival.contestant(log) {
            Contestant::External(program) => {
                Contestant::External(Box::new(program.called_off_by(&called_off)))
            }
            built_in => built_in,
        };
        let rivals = rivals.iter().map(seated).collect();
        let (edition, rounds) = (model.edition(), model.rounds());
        Self { edition, rounds, rivals, seeds, records, rankings: Vec::new(), called_off }
    }

    pub(crate) fn start(mut self) -> io::Result<(Sitting, Line)> {
        let (moment_sender, moments) = mpsc::channel();
        let (requests, request_receiver) = mpsc::channel();
        let person = Person { moments: moment_sender, requests: request_receiver };
        let called_off = Arc::clone(&self.called_off);
        let thread = thread::Builder::new().spawn(move || {
            let stop = self.serve(&person);
            (self, stop)
        })?;
        Ok((Sitting { thread, called_off }, Line { moments, requests }))
    }

    pub(super) fn dismiss_rivals(&mut self) -> Result<(), BotError> {
        dismiss(self.programs())
    }

    pub(super) fn into_rankings(self) -> Vec<Ranking> {
        self.rankings
    }

    fn programs(&mut self) -> impl Iterator<Item = &mut Program> {
        self.rivals.iter_mut().filter_map(Contestant::program)
    }

    fn serve(&mut self, person: &Person) -> Result<(), BotError> {
        loop {
            self.play_game(person)?;
            let Ok(Request::AnotherGame) = person.requests.recv() else { return Ok(()) };
            self.seeds = self.seeds.next();
        }
    }

    fn play_game(&mut self, person: &Person) -> Result<(), BotError> {
        let number = self.rankings.len() + 1;
        self.programs().for_each(|program| program.begin_game(number as u64));
        let (mut game, own_seat) = self.deal(number)?;
        while let Some(seat) = game.to_move() {
            person.show(&game, own_seat);
            if seat == own_seat {
                let Ok(Request::Play(action)) = person.requests.recv() else {
                    return Err(BotError::CalledOff);
                };
                game.play(action).map_err(anyhow::Error::from)?;
            } else {
                let rival = &mut self.rivals[seat.index() - usize::from(seat > own_seat)];
                make_move(&mut game, seat, rival, self.seeds.of_rivals()).map_err(into_error)?;
            }
        }
        // Kept before it is shown, so that a result which was seen is never lost.
        let outcome = game.outcome().expect("nobody is to move");
        self.keep(&game, &outcome)?;
        person.show(&game, own_seat);
        self.tell_rivals(&game, own_seat, &outcome)
    }

    /// The person begins as a merchant, and moves up a seat for each game.
    fn deal(&self, number: usize) -> anyhow::Result<(Game, Seat)> {
        let mut names: Vec<String> = self.rivals.iter().map(Contestant::name).collect();
        let place = number % (names.len() + 1);
        names.insert(place, PERSON.to_owned());
        let setup = Setup::shuffled(self.edition, names, self.seeds.of_deck());
        let game = Game::new(setup.with_rounds(self.rounds))?;
        Ok((game, Seat::new(place).expect("the game has this seat")))
    }

    fn keep(&mut self, game: &Game, outcome: &Outcome) -> anyhow::Result<()> {
        let named = |(seat, score): (Seat, _)| (game.players()[seat.index()].clone(), score);
        self.rankings.push(outcome.ranking().into_iter().map(named).collect());
        match &mut self.records {
            Some(file) => file.add(&RecordJson::new(game, outcome)),
            None => Ok(()),
        }
    }

    fn tell_rivals(
        &mut self,
        game: &Game,
        own_seat: Seat,
        outcome: &Outcome,
    ) -> Result<(), BotError> {
        let sheet = scoresheet(outcome, Vec::new());
        for (seat, rival) in game.seats().filter(|&seat| seat != own_seat).zip(&mut self.rivals) {
            if let Some(program) = rival.program() {
                tell_result(program, sheet.ending(seat.index()), outcome, &game.view(seat))?;
            }
        }
        Ok(())
    }
}

impl Person {
    fn show(&self, game: &Game, seat: Seat) {
        // If the person has left, a game that needs no more of them is still finished and kept.
        let _ = self.moments.send(Moment::of(game, seat));
    }
}

fn into_error(stop: Interruption) -> BotError {
    match stop {
        Interruption::Bot(error) => error,
        Interruption::Refused(refusal) => anyhow::Error::from(refusal).into(),
    }
}
