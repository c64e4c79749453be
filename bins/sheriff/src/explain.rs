//! A finished game in words: its ranking, and for `--explain` every bag and sum that led to it.

use std::io::{self, Write};

use parlour_text::{harmless, listed};
use sheriff_core::{Action, Cards, Coins, Game, Good, Score, Seat, Title, Turn, Verdict};

pub(crate) const WIDTH: usize = 80;

/// The ranking as the course prints it.
pub(crate) fn write_ranking(out: &mut impl Write, game: &Game) -> io::Result<()> {
    for (seat, score) in game.outcome().iter().flat_map(|outcome| outcome.ranking()) {
        let line = game.edition().ranking_line(seat, &game.players()[seat.index()], score);
        writeln!(out, "{}", harmless(&line))?;
    }
    Ok(())
}

/// Tells the game round by round, for finding where another program goes wrong.
pub(crate) fn write_explanation(out: &mut impl Write, game: &Game) -> anyhow::Result<()> {
    write_rounds(out, game)?;
    Ok(write_scores(out, game)?)
}

/// Plays the game again, since only the engine knows what each hand held.
fn write_rounds(out: &mut impl Write, finished: &Game) -> anyhow::Result<()> {
    let edition = finished.edition();
    let mut game = finished.clone();
    game.restart();
    writeln!(
        out,
        "Sheriff of Nottingham, {edition} edition. Everyone starts with {} coins.",
        edition.starting_coins()
    )?;

    for turns in finished.turns().chunk_by(|first, second| first.sheriff() == second.sheriff()) {
        let title = format!(
            "Round {} of {}: {} is sheriff",
            turns[0].round(),
            game.rounds(),
            called(&game, turns[0].sheriff())
        );
        writeln!(out, "\n{}", heading(&title))?;
        for &turn in turns {
            write_turn(out, &game, turn)?;
        }
        let settled = turns.iter().map(|turn| (turn.merchant(), turn.bag(), turn.verdict()));
        for (_, action) in Action::in_order_of_play(settled) {
            game.play(action)?;
        }
        let coins: Vec<String> = game
            .seats()
            .map(|seat| format!("{} in seat {seat}", game.score(seat).coins()))
            .collect();
        writeln!(out, "After this sheriff\n{}", labelled("coins", &coins.join(", ")))?;
    }
    Ok(())
}

fn write_turn(out: &mut impl Write, before: &Game, turn: Turn) -> io::Result<()> {
    let bag = turn.bag();
    let bribe = match bag.bribe() {
        Coins::ZERO => String::new(),
        bribe => format!(", with a bribe of {bribe}"),
    };
    writeln!(out, "{}", called(before, turn.merchant()))?;
    writeln!(out, "{}", labelled("hand", &before.view(turn.merchant()).hand().to_string()))?;
    writeln!(out, "{}", labelled("bag", &or_nothing(bag.cards())))?;
    writeln!(
        out,
        "{}",
        labelled("declares", &format!("{} {}{bribe}", bag.cards().len(), bag.declared()))
    )?;
    writeln!(out, "{}", labelled("verdict", &verdict(turn)))?;
    writeln!(out, "{}", labelled("delivers", &or_nothing(turn.delivered())))
}

fn verdict(turn: Turn) -> String {
    let payment = turn.payment();
    match turn.verdict() {
        Verdict::Inspect if turn.bag().is_honest() => {
            format!("inspected and honest: the sheriff pays {}", -payment)
        }
        Verdict::Inspect => format!(
            "caught lying: pays {payment} and loses {}",
            listed(turn.confiscated().iter(), "and")
        ),
        _ if turn.bag().bribe() == Coins::ZERO => "let through".to_owned(),
        Verdict::Pass => format!("let through: the sheriff takes the bribe of {payment}"),
        _ => "let through: the sheriff refuses the bribe".to_owned(),
    }
}

fn write_scores(out: &mut impl Write, game: &Game) -> io::Result<()> {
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

/// A name with its seat, since a strategy may sit more than once.
fn called(game: &Game, seat: Seat) -> String {
    format!("{} (seat {seat})", harmless(&game.players()[seat.index()]))
}

pub(crate) fn heading(title: &str) -> String {
    format!("{:-<WIDTH$}", format!("-- {title} "))
}

/// `label` in a margin and `text` beside it, wrapped at spaces to fit the width.
pub(crate) fn labelled(label: &str, text: &str) -> String {
    let margin = format!("  {label:<9} ");
    let indent = " ".repeat(margin.len());
    let layout = textwrap::Options::new(WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(&margin)
        .subsequent_indent(&indent);
    textwrap::fill(text, layout)
}

fn or_nothing(cards: Cards) -> String {
    if cards.is_empty() { "nothing".to_owned() } else { cards.to_string() }
}
