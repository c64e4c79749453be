//! The ranking as the course prints it.

use std::io::{self, Write};

use parlour_files::harmless;
use sheriff_core::{Game, Outcome};

use crate::input::conventions::{Conventions, RankingLine};

pub(crate) fn write_ranking(
    out: &mut impl Write,
    game: &Game,
    outcome: &Outcome,
) -> io::Result<()> {
    for (seat, score) in outcome.ranking() {
        let name = harmless(&game.players()[seat.index()].to_uppercase());
        match Conventions::of(game.edition()).ranking_line {
            RankingLine::NameAndScore => writeln!(out, "{name}: {score}")?,
            RankingLine::SeatNameAndScore => writeln!(out, "{seat} {name} {score}")?,
        }
    }
    Ok(())
}
