//! The games that are marked: those between the course's scripts.

use sheriff_core::{Coins, Edition, Game, Good, Seat, Setup, Strategy};

use crate::simulator::rules::Rules;
use crate::simulator::{self, Playthrough};

/// A game between scripts that has not begun, and whose deck lasts to the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptedGame {
    pub(crate) edition: Edition,
    /// In seat order.
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) rounds: usize,
    /// Top card first.
    pub(crate) deck: Vec<Good>,
}

impl ScriptedGame {
    /// The set-up of this game. `None` unless every player has a script's name and the deck lasts.
    pub fn new(game: &Game) -> Option<Self> {
        let script = |name: &String| Strategy::from_name(name).filter(|it| it.is_scripted());
        let scripted = Self {
            edition: game.edition(),
            strategies: game.players().iter().map(script).collect::<Option<_>>()?,
            rounds: game.rounds(),
            deck: game.deck(),
        };
        scripted.to_game().preview(&scripted.strategies).is_ok().then_some(scripted)
    }

    /// The same game for the engine, before its first move.
    pub fn to_game(&self) -> Game {
        let names = self.strategies.iter().map(|strategy| strategy.name());
        let setup = Setup::new(self.edition, names, self.deck.clone()).with_rounds(self.rounds);
        Game::new(setup).expect("it came from a game")
    }

    /// How many bags are packed in it.
    pub(crate) fn bags(&self) -> usize {
        let players = self.strategies.len();
        let sheriffs_in_a_round = if self.edition.has_choice_of_rounds() { players } else { 1 };
        self.rounds * sheriffs_in_a_round * (players - 1)
    }

    /// What happens in it under the right rules.
    pub(crate) fn playthrough(&self) -> Playthrough {
        simulator::play(self, &Rules::of(self.edition)).expect("the deck lasts")
    }

    /// The ranking by the engine's referee, which shares no code with the simulator.
    pub(crate) fn right_ranking(&self) -> Vec<(Seat, Coins)> {
        self.to_game().run(&mut self.strategies.clone()).expect("the deck lasts").ranking()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.strategies.len()).filter_map(Seat::new)
    }

    pub(crate) fn name(&self, seat: Seat) -> &'static str {
        self.strategies[seat.index()].name()
    }
}
