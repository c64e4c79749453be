//! A row of cards.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use sheriff_core::Good;

use super::goods::{self, LEATHER};
use super::page::WIDTH;

const HEIGHT: usize = 5;
const WIDEST: usize = 11;

#[derive(Clone, Copy)]
pub(super) enum Card {
    Back,
    /// Half way through turning over.
    Edge,
    Face(Good),
    Seized(Good),
}

/// How wide each of `count` cards is, with a column between them. It is odd, to centre the picture.
pub(super) fn width_of(count: usize) -> usize {
    let widest = (WIDTH / count.max(1) - 1).min(WIDEST);
    widest - usize::from(widest.is_multiple_of(2))
}

/// Cards side by side. With none, the same rows say so.
pub(super) fn row(cards: &[Card]) -> Vec<Line<'static>> {
    if cards.is_empty() {
        let empty_bag = ["\\~~~/", ")-(", "/     \\", "( empty )", "\\_____/"];
        return empty_bag.map(|text| Line::from(text).centered()).into();
    }
    side_by_side(cards.iter().map(|card| card.rows(width_of(cards.len())).into()).collect())
}

/// Columns of equal height, in the middle of the page.
pub(super) fn side_by_side(columns: Vec<Vec<Span<'static>>>) -> Vec<Line<'static>> {
    let line = |row: usize| {
        let spans = columns.iter().flat_map(|column| [Span::raw(" "), column[row].clone()]);
        Line::from_iter(spans.skip(1)).centered()
    };
    (0..columns.first().map_or(0, Vec::len)).map(line).collect()
}

impl Card {
    pub(super) fn rows(self, width: usize) -> [Span<'static>; HEIGHT] {
        match self {
            Self::Back => {
                let weave = ["><".repeat(width), "<>".repeat(width)]
                    .map(|weave| weave[..width - 2].to_owned());
                framed([&weave[0], &weave[1], &weave[0]], "", '-', width, LEATHER)
            }
            Self::Edge => [".", "|", "|", "|", "'"].map(|edge| format!("{edge:^width$}").bold()),
            Self::Face(good) if good.is_legal() => {
                face(good, &format!(" {} ", good.profit()), width)
            }
            Self::Face(good) => face(good, &format!("!{}!", good.profit()), width),
            Self::Seized(good) => framed(
                [good.name(), "\\ /", "/ \\"],
                "seized",
                '-',
                width,
                goods::ink_on(goods::WHITE, 240),
            ),
        }
    }
}

/// Contraband has a double edge.
fn face(good: Good, foot: &str, width: usize) -> [Span<'static>; HEIGHT] {
    let [upper, lower] = goods::look(good).picture;
    let edge = if good.is_legal() { '-' } else { '=' };
    let mut rows = framed([good.name(), upper, lower], foot, edge, width, goods::style(good));
    rows[1].style = rows[1].style.bold();
    rows
}

fn framed(
    inside: [&str; 3],
    foot: &str,
    edge: char,
    width: usize,
    style: Style,
) -> [Span<'static>; HEIGHT] {
    let inner = width - 2;
    // On the narrowest cards a long name takes the place of the sides.
    let [first, second, third] = inside.map(|text| {
        if text.len() > inner { format!("{text:^width$}") } else { format!("|{text:^inner$}|") }
    });
    let edged = |text: &str| format!("{text:-^inner$}").replace('-', &edge.to_string());
    [format!(".{}.", edged("")), first, second, third, format!("'{}'", edged(foot))]
        .map(|text| Span::styled(text, style))
}
