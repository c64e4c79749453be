//! `--explain`: a game told round by round, for finding where another program goes wrong.

mod rounds;
mod scores;

use std::io::Write;

use parlour_text::harmless;
use sheriff_core::{Cards, Game, Seat};

pub(crate) const WIDTH: usize = 80;

/// Tells a finished game.
pub(crate) fn write_explanation(out: &mut impl Write, game: &Game) -> anyhow::Result<()> {
    rounds::write_rounds(out, game)?;
    Ok(scores::write_scores(out, game)?)
}

/// A name with its seat, since a strategy may sit more than once.
pub(crate) fn called(game: &Game, seat: Seat) -> String {
    format!("{} (seat {seat})", harmless(&game.players()[seat.index()]))
}

fn heading(title: &str) -> String {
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

pub(crate) fn or_nothing(cards: Cards) -> String {
    if cards.is_empty() { "nothing".to_owned() } else { cards.to_string() }
}
