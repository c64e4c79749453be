//! The input files. Their format is recognised from the content.

mod course_2018;
mod course_2019;
mod json;

use parlour_text::{Diagnostic, Excerpt, Source, quoted, suggestion};
use sheriff_core::{Edition, Game, Good, Setup, SetupError, Strategy};

use crate::player::{Entrant, Roster, names};

/// Above every edition's limit. Longer lists are refused before they are stored.
const MAX_NAMES: usize = 100;
const TOO_MANY_NAMES: &str = "there are far too many players";
/// Fewer letters than this are taken for a mistyped number.
const SHORTEST_TITLE_WORD: usize = 3;

#[derive(Debug)]
pub(crate) enum Input {
    Game(Box<Game>, Vec<Entrant>),
    /// A deck and one opponent, for `sheriff duel`.
    Bonus(Vec<Good>, Entrant),
}

pub(crate) fn read(source: &Source, roster: Roster<'_>) -> Result<Input, Diagnostic> {
    let lines_starting_with =
        |bracket| source.all().lines().filter(move |line| line.text().starts_with(bracket));
    let has_json = lines_starting_with('{').next().is_some();
    let has_two_lists = || lines_starting_with('[').nth(1).is_some();
    let data = if has_json || has_two_lists() {
        // The brackets hold the whole game, so whatever is above them can only be a title.
        source.below_title(|line| !line.starts_with(['{', '[']))
    } else {
        source.below_title(is_title)
    };
    if data.lines().next().is_some_and(|line| line.text().starts_with('{')) {
        json::read(data, roster)
    } else if data.lines().any(|line| line.text().contains('[')) {
        course_2018::read(data, roster)
    } else {
        course_2019::read(data, roster)
    }
}

/// A title has a word in it. Lists, numbers and a bare opponent are data, mistyped or not.
fn is_title(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric());
    !line.contains(['[', '{']) && words.any(is_title_word)
}

fn is_title_word(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    let is_prose = letters >= SHORTEST_TITLE_WORD && Strategy::from_name(word).is_none();
    is_prose || word.eq_ignore_ascii_case("vs")
}

/// A word for a card. What an id means depends on the edition, which a file may name later.
#[derive(Clone, Copy)]
enum CardWord {
    Id(u8),
    Name(Good),
    Unknown,
}

impl CardWord {
    fn new(word: &str) -> Self {
        word.parse()
            .ok()
            .map(Self::Id)
            .or(Good::from_name(word).map(Self::Name))
            .unwrap_or(Self::Unknown)
    }

    fn in_edition(self, edition: Edition) -> Option<Good> {
        match self {
            Self::Id(id) => edition.good(id),
            Self::Name(good) => edition.goods().contains(&good).then_some(good),
            Self::Unknown => None,
        }
    }
}

/// The card with this id or name.
fn card(word: Excerpt<'_>, edition: Edition) -> Result<Good, Diagnostic> {
    let good = CardWord::new(word.text()).in_edition(edition);
    good.ok_or_else(|| unknown_card(word.text(), word, edition))
}

fn unknown_card(word: &str, place: Excerpt<'_>, edition: Edition) -> Diagnostic {
    let has_it = |other: &&Edition| CardWord::new(word).in_edition(**other).is_some();
    let advice = if let Some(other) = Edition::ALL.iter().find(has_it) {
        format!("it is a card of the {other} edition (\"edition\": {other} in JSON)")
    } else if word.contains(char::is_alphabetic) {
        suggestion(word, edition.goods().iter().map(|good| good.name()))
    } else {
        let ids = edition.goods().iter().filter_map(|&good| edition.id(good));
        format!("the ids are {}", parlour_text::listed(ids, "and"))
    };
    place.error(format!("unknown card {} in the {edition} edition", quoted(word))).help(advice)
}

/// A game as a file has it, not yet checked.
struct GameFile {
    edition: Edition,
    entrants: Vec<Entrant>,
    deck: Vec<Good>,
    rounds: Option<usize>,
}

/// The parts of a file to which the engine may object.
enum Part {
    Players,
    Deck,
    Rounds,
}

impl GameFile {
    fn check<'a>(self, place_of: impl Fn(Part) -> Excerpt<'a>) -> Result<Input, Diagnostic> {
        let Self { edition, entrants, deck, rounds } = self;
        let mut setup = Setup::new(edition, names(&entrants), deck);
        if let Some(rounds) = rounds {
            setup = setup.with_rounds(rounds);
        }
        let game = Game::new(setup).map_err(|error| match error {
            SetupError::Players(..) => {
                place_of(Part::Players).error(error).help("add or remove players")
            }
            SetupError::Rounds(..) if edition.has_choice_of_rounds() => {
                place_of(Part::Rounds).error(error)
            }
            SetupError::Rounds(..) => place_of(Part::Rounds)
                .error(error)
                .help("leave out \"rounds\", or add \"edition\": 2019"),
            _ => place_of(Part::Deck).error(error).help("add cards to the deck"),
        })?;
        Ok(Input::Game(Box::new(game), entrants))
    }
}

/// Refuses a name at `place` if the list already has too many.
fn check_room(listed: usize, place: Excerpt<'_>) -> Result<(), Diagnostic> {
    if listed < MAX_NAMES { Ok(()) } else { Err(place.error(TOO_MANY_NAMES)) }
}

#[cfg(test)]
mod tests;
