//! The input files. Their format is recognised from the content.

mod counted;
pub(crate) mod json;
mod lists;

use parlour_files::{Diagnostic, Excerpt, JsonDocument, Source, quoted, suggestion};
use sheriff_core::{Edition, Game, Good, Setup, SetupError};

use crate::player::{Entrant, Roster, names};

/// Above every edition's limit. Longer lists are refused before they are stored.
const MAX_NAMES: usize = 100;

#[derive(Debug)]
pub(crate) enum Input {
    Game(Box<Game>, Vec<Entrant>),
    /// A deck and one opponent, for `sheriff duel`.
    Bonus(Vec<Good>, Entrant),
}

pub(crate) fn read(source: &Source, roster: Roster<'_>) -> Result<Input, Diagnostic> {
    // Above JSON or two lists, whatever else there is can only be a title.
    let starting_with =
        |bracket| source.all().lines().filter(move |line| line.text().starts_with(bracket));
    let is_complete = starting_with('{').next().is_some() || starting_with('[').nth(1).is_some();
    let data = source.below_title(|line| {
        if is_complete { !line.starts_with(['{', '[']) } else { is_title(line) }
    });
    if data.lines().next().is_some_and(|line| line.text().starts_with('{')) {
        json::read(&JsonDocument::new(data)?, roster)
    } else if data.lines().any(|line| line.text().contains('[')) {
        lists::read(data, roster)
    } else {
        counted::read(data, roster)
    }
}

/// A title has a word in it. Lists, numbers and a bare opponent are data, mistyped or not.
fn is_title(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_strategy = |word: &str| sheriff_core::Strategy::from_name(word).is_some();
    !line.contains(['[', '{'])
        && words.any(|word| {
            word.eq_ignore_ascii_case("vs")
                || word.chars().filter(|c| c.is_alphabetic()).count() >= 3 && !is_strategy(word)
        })
}

/// A set-up with the place of each part, so that the engine's objections can point into the file.
pub(crate) struct PlacedSetup<'a> {
    pub(crate) edition: Edition,
    pub(crate) players: (Vec<String>, Excerpt<'a>),
    pub(crate) deck: (Vec<Good>, Excerpt<'a>),
    pub(crate) rounds: Option<(usize, Excerpt<'a>)>,
}

impl PlacedSetup<'_> {
    pub(crate) fn into_game(self) -> Result<Game, Diagnostic> {
        let mut setup = Setup::new(self.edition, self.players.0, self.deck.0);
        if let Some((rounds, _)) = self.rounds {
            setup = setup.with_rounds(rounds);
        }
        Game::new(setup).map_err(|error| match (error, self.rounds) {
            (SetupError::Players(..), _) => {
                self.players.1.error(error).help("add or remove players")
            }
            (SetupError::Rounds(_, Edition::Y2018), Some((_, place))) => {
                place.error(error).help("leave out \"rounds\", or add \"edition\": 2019")
            }
            (SetupError::Rounds(..), Some((_, place))) => place.error(error),
            _ => self.deck.1.error(error).help("add cards to the deck"),
        })
    }

    fn into_input(self, entrants: Vec<Entrant>) -> Result<Input, Diagnostic> {
        Ok(Input::Game(Box::new(self.into_game()?), entrants))
    }
}

fn placed_names<'a>(entrants: &[Entrant], place: Excerpt<'a>) -> (Vec<String>, Excerpt<'a>) {
    (names(entrants), place)
}

/// The card with this id or name.
pub(crate) fn card(word: &str, place: Excerpt<'_>, edition: Edition) -> Result<Good, Diagnostic> {
    let meaning = |edition: Edition| match word.parse() {
        Ok(id) => edition.good(id),
        Err(_) => Good::from_name(word).filter(|good| edition.goods().contains(good)),
    };
    meaning(edition).ok_or_else(|| {
        let error = place.error(format!("unknown card {} in the {edition} edition", quoted(word)));
        let mend = if word.contains(|c: char| c.is_alphabetic()) {
            suggestion(word, edition.goods().iter().map(|good| good.name()))
        } else {
            let ids = edition.goods().iter().filter_map(|&good| edition.id(good));
            format!("the ids are {}", parlour_files::listed(ids, "and"))
        };
        match Edition::ALL.iter().find(|&&other| meaning(other).is_some()) {
            Some(other) => error.help(format!(
                "it is a card of the {other} edition (\"edition\": {other} in JSON)"
            )),
            None => error.help(mend),
        }
    })
}

/// Counts one more name in a list of players.
fn check_room(listed: usize, place: Excerpt<'_>) -> Result<(), Diagnostic> {
    if listed < MAX_NAMES { Ok(()) } else { Err(place.error("there are far too many players")) }
}

#[cfg(test)]
mod tests;
