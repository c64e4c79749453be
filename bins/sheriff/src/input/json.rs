//! A game as JSON: `{"players": [...], "deck": [...]}`.

use std::convert::Infallible;
use std::fmt;

use parlour_text::{Diagnostic, Excerpt, Word};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use sheriff_core::{Edition, Record};

use super::{CardWord, GameFile, Input, MAX_NAMES, Part, TOO_MANY_NAMES, unknown_card};
use crate::cli::parse_edition;
use crate::player::Roster;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with \"players\" and \"deck\"")]
struct GameJson {
    players: Names,
    deck: Vec<CardWord>,
    #[serde(default, deserialize_with = "edition")]
    edition: Edition,
    rounds: Option<Rounds>,
    /// It only notes where `sheriff deal` got the deck.
    #[serde(rename = "seed")]
    _seed: Option<Word>,
}

struct Names(Vec<Word>);

struct Rounds(usize);

pub(super) fn read(text: Excerpt<'_>, roster: Roster<'_>) -> Result<Input, Diagnostic> {
    let GameJson { players, deck, edition, rounds, .. } = text.json().map_err(|error| {
        if text.json::<Record>().is_err() {
            return error;
        }
        let cause = "this is the record of a game that has been played";
        text.json_at("/turns").error(cause).help("use \"sheriff replay\" on it")
    })?;

    // Finding a place reads the text again, so it is done only for what is wrong.
    let entrant = |(index, Word(name)): (usize, &Word)| {
        let place = || text.json_at(&format!("/players/{index}"));
        roster.named(name).or_else(|_| roster.named_in_file(name, place()))
    };
    let card = |(index, card): (usize, &CardWord)| {
        card.in_edition(edition).ok_or_else(|| {
            let place = text.json_at(&format!("/deck/{index}"));
            unknown_card(place.text().trim_matches(QUOTES).trim(), place, edition)
        })
    };
    let file = GameFile {
        edition,
        entrants: players.0.iter().enumerate().map(entrant).collect::<Result<_, _>>()?,
        deck: deck.iter().enumerate().map(card).collect::<Result<_, _>>()?,
        rounds: rounds.map(|rounds| rounds.0),
    };
    file.check(|part| {
        text.json_at(match part {
            Part::Players => "/players",
            Part::Deck => "/deck",
            Part::Rounds => "/rounds",
        })
    })
}

fn edition<'de, D: Deserializer<'de>>(json: D) -> Result<Edition, D::Error> {
    Word::read(json, |year| {
        parse_edition(year).map_err(|advice| format!("unknown edition\nhelp: {advice}"))
    })
}

impl<'de> Deserialize<'de> for Rounds {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Word::read(json, |word| word.parse().map(Self).map_err(|_| "expected the number of rounds"))
    }
}

/// A deck can have millions of cards, so their words are not kept.
impl<'de> Deserialize<'de> for CardWord {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Word::read(json, |word| Ok::<_, Infallible>(Self::new(word)))
    }
}

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Names {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of names")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(name) = items.next_element()? {
            if self.0.len() == MAX_NAMES {
                return Err(de::Error::custom(TOO_MANY_NAMES));
            }
            self.0.push(name);
        }
        Ok(self)
    }
}
