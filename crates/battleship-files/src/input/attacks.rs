//! Files of cells to shoot at, and transcripts, which are such files for a match that was played.

use std::collections::HashSet;

use battleship_core::notation::{self, Mistake};
use battleship_core::{Cell, Rules, Seat, Session};
use parlour_text::{Diagnostic, Excerpt, Source, harmless};

use super::entries::{Entry, Keyword, entries, is_title};
use super::point_at;
use super::words::and_presets;

/// Reads any number of cells a line, as in `B3`, `b-3` or `ATTACK=B3`.
///
/// A repeated cell is skipped with a warning, unless it is written as `REPEAT=B3`.
///
/// # Errors
///
/// At the first thing that is no cell on the board.
pub fn read_attacks(source: &Source, rules: Rules) -> Result<Vec<Cell>, Diagnostic> {
    let (mut attacks, mut listed) = (Vec::new(), HashSet::new());
    let mut first_ship = None;
    for entry in entries(source.below_title(is_title), |_| false) {
        let Entry { keyword, text } = entry?;
        if keyword == Some(Keyword::Place) {
            first_ship.get_or_insert(text);
            source.warn(|| text.error("skipped a ship in an attacks file"));
            continue;
        }
        if keyword.is_some() && notation::cells(text.text(), rules.size()).next().is_none() {
            return Err(text.error("the cell is missing").help("add one, such as B3"));
        }
        for cell in notation::cells(text.text(), rules.size()) {
            let (cell, place) = cell.map_err(|mistake| not_an_attack(mistake, text, rules))?;
            if !listed.insert(cell) && keyword != Some(Keyword::Repeat) {
                source.warn(|| {
                    text.slice(place).error(format!("skipped a repeated attack on {cell}"))
                });
            } else {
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

fn not_an_attack(mistake: Mistake, text: Excerpt<'_>, rules: Rules) -> Diagnostic {
    if and_presets(rules).any(|rules| notation::ship(text.text(), rules).is_ok()) {
        text.error("this is a ship, not an attack")
            .help("write an attack as in B3, or pass this file as a fleet")
    } else {
        point_at(mistake, text)
    }
}

/// What one player sent, as two files that give the same match when they are read back.
#[derive(Clone, Debug)]
pub struct Transcript {
    /// For [`read_fleet`](super::read_fleet).
    pub fleet: String,
    /// For [`read_attacks`].
    pub attacks: String,
}

impl Transcript {
    /// The moves of one seat.
    pub fn of(session: &Session, seat: Seat) -> Self {
        let fleet = session.ships(seat).iter().map(|ship| format!("PLACEFLEET={ship}\n")).collect();
        let (mut attacks, mut tried) = (String::new(), HashSet::new());
        for shot in session.view(seat).shots() {
            let command = if tried.insert(shot.at()) { "ATTACK" } else { "REPEAT" };
            attacks += &format!("{command}={}\n", shot.at());
        }
        if attacks.is_empty() {
            // An empty file would be refused.
            attacks = format!("HANDSHAKE={}\n", harmless(session.name(seat)));
        }
        Self { fleet, attacks }
    }

    /// Whether a text has only such lines as a transcript has.
    pub fn could_be(text: &str) -> bool {
        text.trim().lines().all(|line| {
            let command = line.split_once('=').map(|(command, _)| command);
            matches!(command, Some("PLACEFLEET" | "ATTACK" | "REPEAT" | "HANDSHAKE"))
        })
    }
}
