//! Fleet files and attack files.

mod fleet;
mod line;
mod replies;
#[cfg(test)]
mod tests;
mod told;
mod transcript;

use std::path::Path;

use battleship_core::{Cell, Rules};
pub(crate) use fleet::{built_in_fleet, fleet_from, fleet_under_each_rules};
use line::{Entry, Keyword, entries, is_title};
use parlour_cli::read_file;
use parlour_text::{Diagnostic, Excerpt, Source};
pub(crate) use replies::read_replies;
pub(crate) use told::{Told, reply_named};
pub(crate) use transcript::{check_transcript_folder, transcript_files, write_transcript};

use crate::notation::{self, Mistake};

pub(crate) fn attacks_from(path: Option<&Path>) -> Result<Vec<Cell>, Diagnostic> {
    path.map_or(Ok(Vec::new()), |path| read_file(path, read_attacks))
}

fn read_attacks(source: &Source) -> Result<Vec<Cell>, Diagnostic> {
    let (mut attacks, mut is_listed) = (Vec::new(), [false; Cell::COUNT]);
    let mut first_ship = None;
    for entry in entries(source.below_title(is_title), |_| false) {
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
