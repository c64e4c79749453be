//! A set-up with the place of each part, so that the engine's objections can point into the file.

use parlour_text::{Diagnostic, Excerpt};
use sheriff_core::{Edition, Game, Good, Setup, SetupError};

use super::Input;
use super::conventions::{Conventions, Rounds};
use crate::player::Entrant;

/// A value, and where in the file it stands.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a, T> {
    pub(crate) value: T,
    pub(crate) place: Excerpt<'a>,
}

pub(crate) struct PlacedSetup<'a> {
    pub(crate) edition: Edition,
    pub(crate) players: Placed<'a, Vec<String>>,
    pub(crate) deck: Placed<'a, Vec<Good>>,
    pub(crate) rounds: Option<Placed<'a, usize>>,
}

impl PlacedSetup<'_> {
    pub(crate) fn into_game(self) -> Result<Game, Diagnostic> {
        let Self { edition, players, deck, rounds } = self;
        let mut setup = Setup::new(edition, players.value, deck.value);
        if let Some(rounds) = rounds {
            setup = setup.with_rounds(rounds.value);
        }
        Game::new(setup).map_err(|error| match (error, rounds) {
            (SetupError::Players(..), _) => {
                players.place.error(error).help("add or remove players")
            }
            (SetupError::Rounds(..), Some(Placed { place, .. })) => {
                match Conventions::of(edition).rounds {
                    Rounds::Implied => {
                        place.error(error).help("leave out \"rounds\", or add \"edition\": 2019")
                    }
                    Rounds::Stated => place.error(error),
                }
            }
            _ => deck.place.error(error).help("add cards to the deck"),
        })
    }

    pub(super) fn into_input(self, entrants: Vec<Entrant>) -> Result<Input, Diagnostic> {
        Ok(Input::Game(Box::new(self.into_game()?), entrants))
    }
}
