//! `{"players": [...], "deck": [...]}`, which is also how a record begins.

use parlour_text::{Diagnostic, Excerpt, JsonDocument, JsonObject};
use sheriff_core::Edition;

use super::setup::{Placed, PlacedSetup};
use super::{Input, card, check_room};
use crate::cli::parse_edition;
use crate::player::Roster;

/// `seed` only notes where `sheriff deal` got the deck.
const KEYS: [&str; 5] = ["players", "deck", "edition", "rounds", "seed"];

pub(super) fn read(document: &JsonDocument<'_>, roster: Roster<'_>) -> Result<Input, Diagnostic> {
    let root = document.root()?.object()?;
    if let (Some(_), Some(turns)) = (root.optional("format"), root.optional("turns")) {
        return Err(turns
            .error("this is the record of a game that has been played")
            .help("use \"sheriff replay\" on it"));
    }
    root.deny_unknown(&KEYS)?;
    let mut entrants = Vec::new();
    let setup = read_setup(&root, |name, place| {
        let entrant = roster.named_in_file(&name, place)?;
        let name = entrant.name();
        entrants.push(entrant);
        Ok(name)
    })?;
    setup.into_input(entrants)
}

/// `check_name` checks each player's name and gives its proper form.
pub(crate) fn read_setup<'a>(
    root: &JsonObject<'a>,
    mut check_name: impl FnMut(String, Excerpt<'a>) -> Result<String, Diagnostic>,
) -> Result<PlacedSetup<'a>, Diagnostic> {
    let edition = match root.optional("edition") {
        Some(year) => parse_edition(&year.text()?)
            .map_err(|advice| year.error("unknown edition").help(advice))?,
        None => Edition::default(),
    };
    let (players, deck) = (root.required("players")?, root.required("deck")?);
    let mut listed = 0;
    let names = players.list(|name| {
        check_room(listed, name.place())?;
        listed += 1;
        check_name(name.text()?, name.place())
    })?;
    let cards = deck.list(|item| card(&item.text()?, item.place(), edition))?;
    let rounds = match root.optional("rounds") {
        Some(rounds) => Some(Placed { value: rounds.integer()?, place: rounds.place() }),
        None => None,
    };
    Ok(PlacedSetup {
        edition,
        players: Placed { value: names, place: players.place() },
        deck: Placed { value: cards, place: deck.place() },
        rounds,
    })
}
