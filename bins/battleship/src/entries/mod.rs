//! Fleet files and attack files: an entry a line, bare or as a protocol command.

mod line;
#[cfg(test)]
mod tests;
mod transcript;

use std::path::Path;

use battleship_core::{Cell, Fleet, Layout, PlacementError, Rules};
use line::{Entry, Keyword, entries};
use parlour_command::read_file;
use parlour_files::{Diagnostic, Excerpt, Source};
pub(crate) use transcript::{transcript_files, write_transcript};

use crate::notation::{self, Mistake, missing_ships, ships_to_place};

/// A new one goes last, so that each rule set keeps the fleet that it has.
const BUILT_IN_FLEETS: &[&str] =
    &[include_str!("../../fleets/standard.txt"), include_str!("../../fleets/classic.txt")];

/// Player 1's predetermined fleet: the first built-in one that is legal under the rules.
pub(crate) fn built_in_fleet(rules: Rules) -> Result<Fleet, Diagnostic> {
    let name = "the built-in fleet";
    for text in BUILT_IN_FLEETS {
        if let Ok(fleet) = read_fleet(&Source::from_bytes(name, text.as_bytes())?, rules) {
            return Ok(fleet);
        }
    }
    Err(Diagnostic::about(name, format!("there is none for {rules} rules"))
        .help("name a fleet file with --p1-fleet"))
}

pub(crate) fn fleet_from(path: Option<&Path>, rules: Rules) -> Result<Option<Fleet>, Diagnostic> {
    path.map(|path| read_file(path, |source| read_fleet(source, rules))).transpose()
}

pub(crate) fn attacks_from(path: Option<&Path>) -> Result<Vec<Cell>, Diagnostic> {
    path.map_or(Ok(Vec::new()), |path| read_file(path, read_attacks))
}

fn read_fleet(source: &Source, rules: Rules) -> Result<Fleet, Diagnostic> {
    let mut layout = Layout::new(rules);
    let mut first_extra = None;
    for entry in entries(source) {
        let Entry { keyword, text } = entry?;
        if matches!(keyword, Some(Keyword::Attack | Keyword::Repeat)) {
            source.warn(|| text.error("skipped an attack in a fleet file"));
            continue;
        }
        let ship =
            notation::ship(text.text(), rules).map_err(|mistake| not_a_ship(mistake, text))?;
        match layout.place(ship) {
            Ok(()) => {}
            // The rest is read first, since a ship too many often stands for one that is missing.
            Err(extra @ PlacementError::Extra(_)) => {
                first_extra.get_or_insert((extra, text));
            }
            Err(error) => return Err(text.error(error).help("move one of them; ships may touch")),
        }
    }
    let error = match (layout.fleet(), first_extra) {
        (Some(fleet), None) => return Ok(fleet),
        (Some(_), Some((extra, text))) => text.error(extra),
        (None, Some((extra, text))) => {
            text.error(format!("{extra}, and {}", missing_ships(&layout, rules)))
        }
        (None, None) => source.all().end().error(missing_ships(&layout, rules)),
    };
    Err(error.help(format!("a {rules} fleet has {}", ships_to_place(&Layout::new(rules), rules))))
}

fn read_attacks(source: &Source) -> Result<Vec<Cell>, Diagnostic> {
    let (mut attacks, mut is_listed) = (Vec::new(), [false; Cell::COUNT]);
    let mut first_ship = None;
    for entry in entries(source) {
        let Entry { keyword, text } = entry?;
        if keyword == Some(Keyword::Place) {
            first_ship.get_or_insert(text);
            source.warn(|| text.error("skipped a ship in an attacks file"));
            continue;
        }
        if keyword.is_some() && notation::cells(text.text()).next().is_none() {
            return Err(text.error("the cell is missing").help("add one, such as B3"));
        }
        for cell in notation::cells(text.text()) {
            let (cell, place) = cell.map_err(|mistake| not_an_attack(mistake, text))?;
            if is_listed[cell.index()] && keyword != Some(Keyword::Repeat) {
                source.warn(|| {
                    text.slice(place).error(format!("skipped a repeated attack on {cell}"))
                });
            } else {
                is_listed[cell.index()] = true;
                attacks.push(cell);
            }
        }
    }
    if attacks.is_empty() {
        if let Some(ship) = first_ship {
            let error = ship.error("this file has ships and no attacks");
            return Err(error.help("pass it as a fleet instead"));
        }
        source.warn(|| source.error("there are no attacks in this file"));
    }
    Ok(attacks)
}

fn not_a_ship(mistake: Mistake, text: Excerpt<'_>) -> Diagnostic {
    match notation::cell(text.text()) {
        Ok(cell) => text
            .error(format!("{cell} is a cell, not a ship"))
            .help("write a ship as in A-B1-H, or pass this file as attacks"),
        Err(_) => point_at(mistake, text),
    }
}

fn not_an_attack(mistake: Mistake, text: Excerpt<'_>) -> Diagnostic {
    if Rules::ALL.iter().any(|&rules| notation::ship(text.text(), rules).is_ok()) {
        text.error("this is a ship, not an attack")
            .help("write an attack as in B3, or pass this file as a fleet")
    } else {
        point_at(mistake, text)
    }
}

fn point_at(mistake: Mistake, text: Excerpt<'_>) -> Diagnostic {
    text.slice(mistake.place).error(mistake.cause).help(mistake.mend)
}
