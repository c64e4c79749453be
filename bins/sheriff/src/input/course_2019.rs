//! The 2019 course file: rounds, player count, players, card count, cards.

use parlour_text::{Diagnostic, Excerpt, counted, quoted};
use sheriff_core::Edition;

use super::{GameFile, Input, Part, card, check_room};
use crate::player::Roster;

const LAYOUT: &str = "a 2019 file has the rounds, the player count, the players, the card count and the cards; a 2018 file has two lists in [ ]";

#[derive(Clone, Copy)]
struct Number<'a> {
    value: usize,
    place: Excerpt<'a>,
}

pub(super) fn read(data: Excerpt<'_>, roster: Roster<'_>) -> Result<Input, Diagnostic> {
    let edition = Edition::Y2019;
    let mut words = data.words(&[',', ';']).peekable();
    let number = |word, what| read_number(word, what, data);

    let rounds = number(words.next(), "the number of rounds")?;
    let player_count = number(words.next(), "the number of players")?;
    let mut entrants = Vec::new();
    while let Some(word) =
        words.next_if(|word| !word.text().starts_with(|c: char| c.is_ascii_digit()))
    {
        check_room(entrants.len(), word)?;
        entrants.push(roster.named_in_file(word.text(), word)?);
    }
    check_count(player_count, entrants.len(), "player")?;

    let card_count = number(words.next(), "the number of cards")?;
    let cards: Vec<_> = words.map(|word| card(word, edition)).collect::<Result<_, _>>()?;
    check_count(card_count, cards.len(), "card")?;

    GameFile { edition, entrants, deck: cards, rounds: Some(rounds.value) }.check(|part| match part
    {
        Part::Players => player_count.place,
        Part::Deck => card_count.place,
        Part::Rounds => rounds.place,
    })
}

fn read_number<'a>(
    word: Option<Excerpt<'a>>,
    what: &str,
    data: Excerpt<'a>,
) -> Result<Number<'a>, Diagnostic> {
    let word =
        word.ok_or_else(|| data.end().error(format!("the file ends before {what}")).help(LAYOUT))?;
    match word.text().parse() {
        Ok(value) => Ok(Number { value, place: word }),
        Err(_) => {
            Err(word.error(format!("expected {what}, found {}", quoted(word.text()))).help(LAYOUT))
        }
    }
}

fn check_count(stated: Number<'_>, found: usize, noun: &str) -> Result<(), Diagnostic> {
    if stated.value == found {
        return Ok(());
    }
    let cause =
        format!("this announces {}, but the file lists {found}", counted(stated.value, noun));
    let advice = if found == 0 { LAYOUT } else { "correct the count or the list" };
    Err(stated.place.error(cause).help(advice))
}
