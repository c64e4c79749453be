//! The ranking as the course prints it.

use std::io::{self, Write};

use parlour_text::harmless;
use sheriff_core::{Coins, Game, Outcome, Seat};

use crate::input::conventions::{Conventions, RankingLine};

pub(crate) fn write_ranking(
    out: &mut impl Write,
    game: &Game,
    outcome: &Outcome,
) -> io::Result<()> {
    ranking_lines(game, &outcome.ranking()).iter().try_for_each(|line| writeln!(out, "{line}"))
}

pub(crate) fn ranking_lines(game: &Game, ranking: &[(Seat, Coins)]) -> Vec<String> {
    let line = |&(seat, score): &(Seat, Coins)| {
        let name = harmless(&game.players()[seat.index()].to_uppercase());
        match Conventions::of(game.edition()).ranking_line {
            RankingLine::NameAndScore => format!("{name}: {score}"),
            RankingLine::SeatNameAndScore => format!("{seat} {name} {score}"),
        }
    };
    ranking.iter().map(line).collect()
}
