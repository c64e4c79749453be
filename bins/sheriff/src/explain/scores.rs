use std::io::{self, Write};

use sheriff_core::{Coins, Game, Good, Score, Title};

use super::{called, heading};

pub(super) fn write_scores(out: &mut impl Write, game: &Game) -> io::Result<()> {
    writeln!(out, "\n{}", heading("Scores"))?;
    for seat in game.seats() {
        let score = game.score(seat);
        writeln!(out, "{}", called(game, seat))?;
        writeln!(
            out,
            "  {:<9} {:>5} {:>9} {:>8}  {:<9} {:>6}",
            "", "cards", "brought", "profit", "title", "points"
        )?;
        for &good in game.edition().goods() {
            write_good(out, game, &score, good)?;
        }
        writeln!(out, "  {:<44} {:>6}", "coins", score.coins())?;
        writeln!(out, "  {:<44} {:>6}\n", "total", score.total())?;
    }
    writeln!(out, "{}", heading("Ranking"))
}

fn write_good(out: &mut impl Write, game: &Game, score: &Score, good: Good) -> io::Result<()> {
    let (cards, brought) = (score.stall().count(good), score.stall().brought(good));
    if score.points(good) == Coins::ZERO {
        return Ok(());
    }
    let brought = if brought == 0 { String::new() } else { format!("+ {brought}") };
    let title = match score.title(good) {
        Some(title @ Title::King) => format!("king {:>3}", game.edition().bonus(good, title)),
        Some(title @ Title::Queen) => format!("queen {:>2}", game.edition().bonus(good, title)),
        None => String::new(),
    };
    writeln!(
        out,
        "  {good:<9} {cards:>5} {brought:>9} {:>8}  {title:<9} {:>6}",
        format!("x {}", good.profit()),
        score.points(good)
    )
}
