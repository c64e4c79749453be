//! Fleet files. Which form a file has is seen from its content.
//!
//! | Form | Steps |
//! |---|---|
//! | A picture of the board | [`grid`] finds the marks, and [`picture`] divides them into ships |
//! | Lines of words, a table, JSON | [`list`], [`table`] or [`json`] cuts out the [text of each ship](ship_text). That is read into a [`description`], and [`assemble`] makes a fleet of those |

mod assemble;
mod description;
mod grid;
mod json;
mod list;
mod picture;
mod ship_text;
mod table;
#[cfg(test)]
mod tests;

use battleship_core::{Cell, Direction, Fleet, Rules, Ship};
use grid::Grid;
use parlour_text::{Diagnostic, Source};

use super::words::other_presets;

/// Reads a fleet in any form.
///
/// # Errors
///
/// If the text is no legal fleet, or could be two. The help names any other rules under which it is one.
pub fn read_fleet(source: &Source, rules: Rules) -> Result<Fleet, Diagnostic> {
    read_any_form(source, rules).map_err(|error| {
        let fits = |&other: &Rules| source.quietly(|| read_any_form(source, other)).is_ok();
        match other_presets(rules).find(fits) {
            Some(other) => {
                error.only_help(format!("this is a legal {other} fleet: use --rules {other}"))
            }
            None => error.help(good_line(rules)),
        }
    })
}

/// The fleet as each rule set reads it that finds it legal.
///
/// # Errors
///
/// If none does, that of the default rules.
pub fn read_fleet_under_each_rules(source: &Source) -> Result<Vec<Fleet>, Diagnostic> {
    let read = |&rules: &Rules| source.quietly(|| read_any_form(source, rules)).ok();
    let fleets: Vec<Fleet> = Rules::ALL.iter().filter_map(read).collect();
    // Once more, for the warnings or the error.
    read_fleet(source, fleets.first().map(Fleet::rules).unwrap_or_default())?;
    Ok(fleets)
}

fn read_any_form(source: &Source, rules: Rules) -> Result<Fleet, Diagnostic> {
    // A list may have a picture in its comments, and a picture may draw its ships with `#`.
    if Grid::is_drawn_in(source, rules.size()) && !list::is_written_in(source, rules) {
        picture::read(&Grid::read(source, rules.size())?, rules)
    } else if json::may_be_written_in(source) {
        match json::ships(source, rules) {
            Ok(ships) => ship_text::fleet_of(&ships, source, rules),
            // Lines of words may be in brackets too.
            Err(no_json) => list::read(source, rules).map_err(|_| no_json),
        }
    } else {
        list::read(source, rules)
    }
}

/// The help for a file that is no fleet: an example of a ship under these rules.
pub fn good_line(rules: Rules) -> String {
    let kind = rules.kinds()[0];
    let direction = if kind.length() <= rules.size().rows() {
        Direction::Vertical
    } else {
        Direction::Horizontal
    };
    let ship = Cell::new(1, 0).and_then(|start| Ship::fitted(kind, start, direction, rules.size()));
    let ship = ship.expect("every ship fits one way");
    let (start, end) = (ship.start(), ship.cells().last().unwrap_or(ship.start()));
    format!("a good line is {ship}, or \"{kind} {start} {end}\"")
}
