//! Fleet files: a list of ships, a table under a header, JSON, or a picture of the board.

mod counting;
mod description;
mod grid;
mod json;
mod kinds;
mod list;
mod part;
mod picture;
mod role;
mod ship;
mod table;
#[cfg(test)]
mod tests;
mod words;

use std::path::Path;

use battleship_core::{Fleet, Rules};
use grid::Grid;
use parlour_cli::read_file;
use parlour_text::{Diagnostic, Source};
pub(super) use words::{is_kind, kind_named};

/// A new one goes last, so that each rule set keeps the fleet that it has.
const BUILT_IN_FLEETS: &[&str] = &[
    include_str!("../../../fleets/standard.txt"),
    include_str!("../../../fleets/classic.txt"),
    include_str!("../../../fleets/utec.txt"),
];

/// Player 1's predetermined fleet: the first built-in one that is legal under the rules.
pub(crate) fn built_in_fleet(rules: Rules) -> Result<Fleet, Diagnostic> {
    let name = "the built-in fleet";
    for text in BUILT_IN_FLEETS {
        if let Ok(fleet) = list::read(&Source::from_bytes(name, text.as_bytes())?, rules) {
            return Ok(fleet);
        }
    }
    Err(Diagnostic::about(name, format!("there is none for {rules} rules"))
        .help("name a fleet file with --p1-fleet"))
}

pub(crate) fn fleet_from(path: Option<&Path>, rules: Rules) -> Result<Option<Fleet>, Diagnostic> {
    path.map(|path| open(path, rules, |source| read_fleet(source, rules))).transpose()
}

/// The file as each rule set reads it that finds it legal. If none does, the error is the default's.
pub(crate) fn fleet_under_each_rules(path: &Path) -> Result<Vec<Fleet>, Diagnostic> {
    open(path, Rules::default(), |source| {
        let read = |&rules: &Rules| source.quietly(|| read_any_form(source, rules)).ok();
        let fleets: Vec<Fleet> = Rules::ALL.iter().filter_map(read).collect();
        // Once more, for the warnings or the error.
        read_fleet(source, fleets.first().map(Fleet::rules).unwrap_or_default()).map(|_| fleets)
    })
}

fn open<T>(
    path: &Path,
    rules: Rules,
    read: impl FnOnce(&Source) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    match read_file(path, |source| Ok(read(source))) {
        Ok(read) => read,
        Err(missing) if path != Path::new("-") && !path.is_file() => Err(missing),
        Err(no_text) => Err(no_text.help(good_line(rules))),
    }
}

fn read_fleet(source: &Source, rules: Rules) -> Result<Fleet, Diagnostic> {
    read_any_form(source, rules).map_err(|error| {
        let fits = |&other: &Rules| source.quietly(|| read_any_form(source, other)).is_ok();
        match Rules::ALL.iter().copied().filter(|&other| other != rules).find(fits) {
            Some(other) => {
                error.only_help(format!("this is a legal {other} fleet: use --rules {other}"))
            }
            None => error.help(good_line(rules)),
        }
    })
}

fn read_any_form(source: &Source, rules: Rules) -> Result<Fleet, Diagnostic> {
    // A list may have a picture in its comments, and a picture may draw its ships with `#`.
    if Grid::is_drawn_in(source) && !list::is_written_in(source) {
        picture::read(&Grid::read(source)?, rules)
    } else {
        list::read(source, rules)
    }
}

fn good_line(rules: Rules) -> String {
    let kind = rules.kinds()[0];
    let (letter, end) = (kind.letter(), kind.length());
    format!("a good line is {letter}-B1-V, or \"{kind} B1 B{end}\"")
}
