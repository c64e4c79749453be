//! The screens, driven by keys and looked at as text.

mod behaviour;
mod pictures;
mod properties;

use std::ops::ControlFlow;
use std::time::Duration;

use parlour_term::{App, Arrow, Key, picture};
use sheriff_core::{Edition, Player, Seat, Seed, Session, Setup, Strategy, View};

use super::{PERSON, Screen};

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
    screen: Screen,
}

impl Table {
    /// At the opening page, with the person in seat 1.
    fn new(edition: Edition, rivals: &[&str], seed: u64) -> Self {
        let mut names = rivals.to_vec();
        names.insert(1, PERSON);
        Self::dealt(Setup::shuffled(edition, names.clone(), Seed::new(seed)), &names)
    }

    /// A rival without a script's name plays as `bribed`.
    fn dealt(setup: Setup, names: &[&str]) -> Self {
        let bot = |name: &&str| Player::Bot(Strategy::from_name(name).unwrap_or(Strategy::Bribed));
        let mut players: Vec<Player> = names.iter().map(bot).collect();
        players[1] = Player::Caller;
        Self::of(Session::new(setup, players, Seed::new(0)).unwrap())
    }

    fn of(session: Session) -> Self {
        Self { screen: Screen::new(session, Seat::new(1).unwrap()) }
    }

    fn view(&self) -> View<'_> {
        self.screen.session().view(self.screen.person())
    }

    fn picture(&self) -> String {
        picture(&self.screen)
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
        self.screen.press(key.into())
    }

    fn type_in(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            assert!(self.press(symbol).is_continue());
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.screen.advance(Duration::from_millis(milliseconds));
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
