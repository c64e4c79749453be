//! The screens, with a dealer that moves only when the test lets it.

mod behaviour;
mod pictures;
mod properties;

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use parlour_term::{App, Arrow, Key, picture};
use sheriff_core::{Bot, Edition, Game, Seat, Seed, Setup, Strategy};

use super::Play;
use crate::sitting::{Line, Moment, PERSON, Request};

/// Long, wide, alike once cut, the person's own, and with a control character.
const AWKWARD_NAMES: [&str; 6] = [
    "a-very-long-name-1",
    "龍龍龍龍龍龍龍龍",
    "a-very-long-name-2",
    "bribed",
    "you",
    "red\x1b[31m",
];

struct Table {
    play: Play,
    game: Game,
    person: Seat,
    moments: Sender<Moment>,
    requests: Receiver<Request>,
}

impl Table {
    /// At the opening page, with the person in seat 1.
    fn new(edition: Edition, rivals: &[&str], seed: u64) -> Self {
        let mut names = rivals.to_vec();
        names.insert(1, PERSON);
        let game = Game::new(Setup::shuffled(edition, names, Seed::new(seed))).unwrap();
        Self::at(game, Seat::new(1).unwrap())
    }

    fn at(game: Game, person: Seat) -> Self {
        let (moments, moment_receiver) = mpsc::channel();
        let (request_sender, requests) = mpsc::channel();
        moments.send(Moment::of(&game, person)).unwrap();
        let line = Line { moments: moment_receiver, requests: request_sender };
        Self { play: Play::new(line, Seed::new(0)).unwrap(), game, person, moments, requests }
    }

    fn picture(&self) -> String {
        picture(&self.play)
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(self.picture().contains(text), "no {text:?} on:\n{}", self.picture());
    }

    /// `\n` is Enter, `<`, `>`, `^` and `v` are the arrows, and `~` is Backspace.
    fn press(&mut self, symbol: char) -> ControlFlow<()> {
        let key = match symbol {
            '\n' => Key::Enter,
            '\x1b' => Key::Esc,
            '~' => Key::Backspace,
            '<' => Key::Arrow(Arrow::Left),
            '>' => Key::Arrow(Arrow::Right),
            '^' => Key::Arrow(Arrow::Up),
            'v' => Key::Arrow(Arrow::Down),
            other => Key::Char(other),
        };
        self.play.press(key.into())
    }

    /// The dealer answers after each key.
    fn type_in(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            assert!(self.press(symbol).is_continue());
            self.serve();
        }
        self
    }

    /// A rival without a script's name plays as `bribed`.
    fn serve(&mut self) {
        while let Some(seat) = self.game.to_move() {
            let action = if seat == self.person {
                let Ok(Request::Play(action)) = self.requests.try_recv() else { break };
                action
            } else {
                let strategy = Strategy::from_name(&self.game.players()[seat.index()]);
                strategy.unwrap_or(Strategy::Bribed).act(&self.game.view(seat))
            };
            self.game.play(action).expect("the screen offers only legal moves");
            self.moments.send(Moment::of(&self.game, self.person)).unwrap();
        }
        self.wait(0);
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.play.advance(Duration::from_millis(milliseconds));
        self
    }

    /// Sends the first two cards and opens every bag, until the screen has this text.
    fn play_until(&mut self, text: &str) -> &mut Self {
        for _ in 0..1000 {
            match self.picture() {
                picture if picture.contains(text) => return self,
                picture if picture.contains("Pack a bag") => self.type_in("12\n\n"),
                picture if picture.contains("You are sheriff") => self.type_in("o"),
                _ => self.type_in("\n"),
            };
        }
        panic!("no {text:?} came:\n{}", self.picture())
    }
}
