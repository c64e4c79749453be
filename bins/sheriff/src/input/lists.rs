//! The 2018 course file: a deck in brackets, with the players in brackets or one bare opponent.

use parlour_files::{Diagnostic, Excerpt, quoted};
use sheriff_core::{Edition, Good};

use super::{Input, PlacedSetup, card, check_room, placed_names};
use crate::player::Roster;

const SEPARATORS: &[char] = &[',', ';'];
const EDITION: Edition = Edition::Y2018;

/// The words between two brackets, or between a bracket and an end of the file.
#[derive(Clone, Copy)]
struct Stretch<'a> {
    words: Excerpt<'a>,
    first_word: Excerpt<'a>,
    bracketed: bool,
}

pub(super) fn read(data: Excerpt<'_>, roster: Roster<'_>) -> Result<Input, Diagnostic> {
    let (deck, players) = match stretches(data)?[..] {
        [first, second] if first.cards_less_others() >= second.cards_less_others() => {
            (first, second)
        }
        [first, second] => (second, first),
        [only] if only.cards_less_others() <= 0 => {
            return Err(data
                .end()
                .error("the deck is missing")
                .help("add a list of cards, such as [0, 12, 3]"));
        }
        _ => {
            return Err(data
                .end()
                .error("the players are missing")
                .help("add a list such as ['basic', 'greedy']"));
        }
    };
    let cards =
        deck.words().map(|word| card(word.text(), word, EDITION)).collect::<Result<_, _>>()?;
    let mut entrants = Vec::new();
    for word in players.words() {
        check_room(entrants.len(), word)?;
        entrants.push(roster.named_in_file(word.text(), word)?);
    }
    if let ([opponent], false) = (&entrants[..], players.bracketed) {
        return Ok(Input::Bonus(cards, opponent.clone()));
    }
    let players = placed_names(&entrants, players.first_word);
    PlacedSetup { edition: EDITION, players, deck: (cards, deck.first_word), rounds: None }
        .into_input(entrants)
}

/// The stretches that hold words: two at most.
fn stretches<'a>(data: Excerpt<'a>) -> Result<Vec<Stretch<'a>>, Diagnostic> {
    let mut found = Vec::new();
    let mut keep = |words: Excerpt<'a>, bracketed: bool| match words.words(SEPARATORS).next() {
        Some(word) if found.len() == 2 => {
            let cause =
                format!("unexpected {} after the deck and the players", quoted(word.text()));
            Err(word.error(cause).help("a file holds one game; start a comment with #"))
        }
        first_word => {
            found.extend(first_word.map(|first_word| Stretch { words, first_word, bracketed }));
            Ok(())
        }
    };
    let mut open = Vec::new();
    let mut start = data.slice(..0);
    for line in data.lines() {
        for (at, symbol) in line.text().match_indices(['[', ']']) {
            let bracket = line.slice(at..=at);
            keep(start.through(line.slice(at..at)), symbol == "]")?;
            start = bracket.slice(1..);
            match (symbol, open.len()) {
                ("[", 2) => {
                    return Err(bracket
                        .error("the lists are nested too deeply")
                        .help("write the deck and the players as two lists"));
                }
                ("[", _) => open.push(bracket),
                (_, 0) => {
                    return Err(bracket
                        .error("this ] closes no list")
                        .help("add the [ or remove this"));
                }
                _ => drop(open.pop()),
            }
        }
    }
    if let Some(bracket) = open.first() {
        return Err(bracket.error("this list is not closed").help("end it with ]"));
    }
    keep(start.through(data.end()), false)?;
    Ok(found)
}

impl<'a> Stretch<'a> {
    fn words(self) -> impl Iterator<Item = Excerpt<'a>> {
        self.words.words(SEPARATORS)
    }

    /// Tells the deck from the players, even if some words are mistyped.
    fn cards_less_others(self) -> isize {
        let is_card = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_digit()) || Good::from_name(word).is_some()
        };
        self.words().map(|word| if is_card(word.text()) { 1 } else { -1 }).sum()
    }
}
