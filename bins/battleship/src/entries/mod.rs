//! Fleet files and attack files: an entry a line, bare or as a protocol command.

mod line;
#[cfg(test)]
mod tests;
mod transcript;

use std::path::Path;

use battleship_core::{Cell, Fleet, Layout, PlacementError, Rules};
use line::{Keyword, entries};
use parlour_command::read_file;
use parlour_files::{Diagnostic, Excerpt, Source, counted, listed};
pub(crate) use transcript::write_transcript;

use crate::notation::{self, Mistake};

/// Player 1's predetermined fleet.
pub(crate) fn built_in_fleet(rules: Rules) -> Result<Fleet, Diagnostic> {
    let text = match rules {
        Rules::Classic => include_str!("../../fleets/classic.txt"),
        _ => include_str!("../../fleets/standard.txt"),
    };
    read_fleet(&Source::from_bytes("the built-in fleet", text.as_bytes())?, rules)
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
        let (keyword, text) = entry?;
        if matches!(keyword, Some(Keyword::Attack | Keyword::Repeat)) {
            source.warn(|| text.error("skipped an attack in a fleet file"));
            continue;
        }
        match layout
            .place(notation::ship(text.text(), rules).map_err(|mistake| not_a_ship(mistake, text))?)
        {
            Ok(()) => {}
            // The rest is read first, since a ship too many often stands for one that is missing.
            Err(extra @ PlacementError::Extra(_)) => _ = first_extra.get_or_insert((extra, text)),
            Err(error) => return Err(text.error(error).help("move one of them; ships may touch")),
        }
    }
    let mend = || format!("a {rules} fleet has {}", lacking(&Layout::new(rules), rules));
    match (layout.fleet(), first_extra) {
        (Some(fleet), None) => Ok(fleet),
        (Some(_), Some((extra, text))) => Err(text.error(extra).help(mend())),
        (None, Some((extra, text))) => Err(text
            .error(format!("{extra}, and the fleet is missing {}", lacking(&layout, rules)))
            .help(mend())),
        (None, None) => Err(source
            .all()
            .end()
            .error(format!("the fleet is missing {}", lacking(&layout, rules)))
            .help(mend())),
    }
}

/// `1 aircraft carrier (A) and 2 submarines (S)`.
pub(crate) fn lacking(layout: &Layout, rules: Rules) -> String {
    let kinds = rules.kinds().iter().filter(|&&kind| layout.lacking(kind) > 0);
    listed(
        kinds.map(|&kind| {
            format!("{} ({})", counted(layout.lacking(kind), kind.name()), kind.letter())
        }),
        "and",
    )
}

fn read_attacks(source: &Source) -> Result<Vec<Cell>, Diagnostic> {
    let (mut attacks, mut is_listed) = (Vec::new(), [false; Cell::COUNT]);
    let mut first_ship = None;
    for entry in entries(source) {
        let (keyword, text) = entry?;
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
            if std::mem::replace(&mut is_listed[cell.index()], true)
                && keyword != Some(Keyword::Repeat)
            {
                source.warn(|| {
                    text.slice(place).error(format!("skipped a repeated attack on {cell}"))
                });
            } else {
                attacks.push(cell);
            }
        }
    }
    match first_ship {
        Some(ship) if attacks.is_empty() => {
            Err(ship.error("this file has ships and no attacks").help("pass it as a fleet instead"))
        }
        None if attacks.is_empty() => {
            source.warn(|| source.error("there are no attacks in this file"));
            Ok(attacks)
        }
        _ => Ok(attacks),
    }
}

fn not_a_ship(mistake: Mistake, text: Excerpt<'_>) -> Diagnostic {
    match notation::cell(text.text()) {
        Ok(cell) => text
            .error(format!("{cell} is a cell, not a ship"))
            .help("write a ship as in A-B1-H, or pass this file as attacks"),
        Err(_) => placed(mistake, text),
    }
}

fn not_an_attack(mistake: Mistake, text: Excerpt<'_>) -> Diagnostic {
    if Rules::ALL.iter().any(|&rules| notation::ship(text.text(), rules).is_ok()) {
        text.error("this is a ship, not an attack")
            .help("write an attack as in B3, or pass this file as a fleet")
    } else {
        placed(mistake, text)
    }
}

fn placed(mistake: Mistake, text: Excerpt<'_>) -> Diagnostic {
    text.slice(mistake.place).error(mistake.cause).help(mistake.mend)
}
