//! `{"players": [...], "deck": [...]}`, which is also how a record begins.

use parlour_files::{Diagnostic, Excerpt, JsonDocument, JsonObject};
use sheriff_core::Edition;

use super::{Input, PlacedSetup, card, check_room};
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

/// `seat` checks each player's name and gives its proper form.
pub(crate) fn read_setup<'a>(
    root: &JsonObject<'a>,
    mut seat: impl FnMut(String, Excerpt<'a>) -> Result<String, Diagnostic>,
) -> Result<PlacedSetup<'a>, Diagnostic> {
    let edition = match root.optional("edition") {
        Some(year) => {
            parse_edition(&year.text()?).map_err(|mend| year.error("unknown edition").help(mend))?
        }
        None => Edition::default(),
    };
    let (players, deck) = (root.required("players")?, root.required("deck")?);
    let mut listed = 0;
    let names = players.list(|name| {
        check_room(listed, name.place())?;
        listed += 1;
        seat(name.text()?, name.place())
    })?;
    let cards = deck.list(|item| card(&item.text()?, item.place(), edition))?;
    let rounds = root
        .optional("rounds")
        .map(|rounds| rounds.integer().map(|count| (count, rounds.place())))
        .transpose()?;
    Ok(PlacedSetup {
        edition,
        players: (names, players.place()),
        deck: (cards, deck.place()),
        rounds,
    })
}
