//! The 2018 course file: a deck in brackets, with the players in brackets or one bare opponent.

use parlour_text::{Diagnostic, Excerpt, quoted};
use sheriff_core::{Edition, Good};

use super::{GameFile, Input, Part, card, check_room};
use crate::player::Roster;

const SEPARATORS: &[char] = &[',', ';'];
const EDITION: Edition = Edition::Y2018;
/// The deck and the players may stand inside one outer list.
const DEEPEST_NESTING: usize = 2;

/// The words between two brackets, or between a bracket and an end of the file.
#[derive(Clone, Copy)]
struct WordList<'a> {
    words: Excerpt<'a>,
    first_word: Excerpt<'a>,
    bracketed: bool,
}

pub(super) fn read(data: Excerpt<'_>, roster: Roster<'_>) -> Result<Input, Diagnostic> {
    let (deck, players) = match word_lists(data)?[..] {
        [first, second] if first.cards_minus_other_words() >= second.cards_minus_other_words() => {
            (first, second)
        }
        [first, second] => (second, first),
        [only] if only.cards_minus_other_words() <= 0 => {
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
    let cards = deck.words().map(|word| card(word, EDITION)).collect::<Result<_, _>>()?;
    let mut entrants = Vec::new();
    for word in players.words() {
        check_room(entrants.len(), word)?;
        entrants.push(roster.named_in_file(word.text(), word)?);
    }
    if let [opponent] = &entrants[..]
        && !players.bracketed
    {
        return Ok(Input::Bonus(cards, opponent.clone()));
    }
    GameFile { edition: EDITION, entrants, deck: cards, rounds: None }.check(|part| match part {
        Part::Players => players.first_word,
        Part::Deck | Part::Rounds => deck.first_word,
    })
}

/// The lists that hold words: two at most.
fn word_lists<'a>(data: Excerpt<'a>) -> Result<Vec<WordList<'a>>, Diagnostic> {
    let mut lists = Vec::new();
    let mut open_brackets = Vec::new();
    let mut after_last_bracket = data.slice(..0);
    for line in data.lines() {
        for (at, symbol) in line.text().match_indices(['[', ']']) {
            let (bracket, closes) = (line.slice(at..=at), symbol == "]");
            let words = after_last_bracket.through(line.slice(at..at));
            add_list(&mut lists, WordList::new(words, closes))?;
            after_last_bracket = bracket.slice(1..);
            if closes {
                if open_brackets.pop().is_none() {
                    return Err(bracket
                        .error("this ] closes no list")
                        .help("add the [ or remove this"));
                }
            } else if open_brackets.len() == DEEPEST_NESTING {
                return Err(bracket
                    .error("the lists are nested too deeply")
                    .help("write the deck and the players as two lists"));
            } else {
                open_brackets.push(bracket);
            }
        }
    }
    if let Some(bracket) = open_brackets.first() {
        return Err(bracket.error("this list is not closed").help("end it with ]"));
    }
    add_list(&mut lists, WordList::new(after_last_bracket.through(data.end()), false))?;
    Ok(lists)
}

fn add_list<'a>(
    lists: &mut Vec<WordList<'a>>,
    list: Option<WordList<'a>>,
) -> Result<(), Diagnostic> {
    let Some(list) = list else { return Ok(()) };
    if lists.len() == 2 {
        let word = list.first_word;
        let cause = format!("unexpected {} after the deck and the players", quoted(word.text()));
        return Err(word.error(cause).help("a file holds one game; start a comment with #"));
    }
    lists.push(list);
    Ok(())
}

impl<'a> WordList<'a> {
    /// `None` if there are no words.
    fn new(words: Excerpt<'a>, bracketed: bool) -> Option<Self> {
        let first_word = words.words(SEPARATORS).next()?;
        Some(Self { words, first_word, bracketed })
    }

    fn words(self) -> impl Iterator<Item = Excerpt<'a>> {
        self.words.words(SEPARATORS)
    }

    /// Tells the deck from the players, even if some words are mistyped.
    fn cards_minus_other_words(self) -> isize {
        let is_card = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_digit()) || Good::from_name(word).is_some()
        };
        self.words().map(|word| if is_card(word.text()) { 1 } else { -1 }).sum()
    }
}
