//! The input files. Their format is recognised from the content.

pub(crate) mod conventions;
mod counted;
pub(crate) mod course_file;
pub(crate) mod json;
mod lists;
pub(crate) mod setup;

use parlour_text::{Diagnostic, Excerpt, JsonDocument, Source, quoted, suggestion};
use sheriff_core::{Edition, Game, Good, Strategy};

use crate::player::{Entrant, Roster};

/// Above every edition's limit. Longer lists are refused before they are stored.
const MAX_NAMES: usize = 100;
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
        json::read(&JsonDocument::new(data)?, roster)
    } else if data.lines().any(|line| line.text().contains('[')) {
        lists::read(data, roster)
    } else {
        counted::read(data, roster)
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

/// The card with this id or name.
pub(crate) fn card(word: &str, place: Excerpt<'_>, edition: Edition) -> Result<Good, Diagnostic> {
    let meaning = |edition: Edition| match word.parse() {
        Ok(id) => edition.good(id),
        Err(_) => Good::from_name(word).filter(|good| edition.goods().contains(good)),
    };
    meaning(edition).ok_or_else(|| {
        let error = place.error(format!("unknown card {} in the {edition} edition", quoted(word)));
        let advice = if word.contains(|c: char| c.is_alphabetic()) {
            suggestion(word, edition.goods().iter().map(|good| good.name()))
        } else {
            let ids = edition.goods().iter().filter_map(|&good| edition.id(good));
            format!("the ids are {}", parlour_text::listed(ids, "and"))
        };
        match Edition::ALL.iter().find(|&&other| meaning(other).is_some()) {
            Some(other) => error.help(format!(
                "it is a card of the {other} edition (\"edition\": {other} in JSON)"
            )),
            None => error.help(advice),
        }
    })
}

/// Refuses a name at `place` if the list already has too many.
fn check_room(listed: usize, place: Excerpt<'_>) -> Result<(), Diagnostic> {
    if listed < MAX_NAMES { Ok(()) } else { Err(place.error("there are far too many players")) }
}

#[cfg(test)]
mod tests;
