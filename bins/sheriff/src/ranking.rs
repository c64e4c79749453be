//! The ranking as the course prints it.

use std::io::{self, Write};

use parlour_files::harmless;
use sheriff_core::{Edition, Game, Outcome};

pub(crate) fn write_ranking(
    out: &mut impl Write,
    game: &Game,
    outcome: &Outcome,
) -> io::Result<()> {
    for (seat, score) in outcome.ranking() {
        let name = harmless(&game.players()[seat.index()].to_uppercase());
        match game.edition() {
            Edition::Y2018 => writeln!(out, "{name}: {score}")?,
            _ => writeln!(out, "{seat} {name} {score}")?,
        }
    }
    Ok(())
}
