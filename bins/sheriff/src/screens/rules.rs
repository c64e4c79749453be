//! The page that comes first, and that `?` brings back.

use ratatui::style::Stylize;
use ratatui::text::Line;
use sheriff_core::{Good, View};

use super::cards::{self, Card};
use super::page::Page;
use super::scoreboard::banner;

pub(super) fn write(page: &mut Page, view: &View<'_>) {
    let edition = view.edition();
    let (legal, contraband): (Vec<Good>, Vec<Good>) =
        edition.goods().iter().partition(|good| good.is_legal());
    page.line(banner("SHERIFF OF NOTTINGHAM", &format!("{edition} edition")));
    page.gap();
    let examples = legal.iter().take(4).chain(contraband.iter().take(3));
    page.lines(cards::row(&examples.map(|&good| Card::Face(good)).collect::<Vec<_>>()));
    page.gap();
    page.centre("Get your goods past the sheriff, by truth, lies or bribes.".bold());
    page.gap();

    let limit = *edition.bag_sizes().end();
    let (fine, contraband_fine) = (legal[0].penalty(), contraband[0].penalty());
    let sections = [
        (
            "Merchant",
            vec![
                format!("Pack up to {limit} cards, and declare them all as one legal good."),
                "You may lie, and add a bribe. Contraband (!) needs a lie.".to_owned(),
            ],
        ),
        (
            "Sheriff",
            vec![
                "Everyone gets a turn. Pass a bag and take its bribe, or open it.".to_owned(),
                format!("If it was true, the sheriff pays {fine} a card. If not, each false"),
                format!(
                    "card is seized, and the merchant pays {fine}, or {contraband_fine} for contraband."
                ),
            ],
        ),
        (
            "Score",
            vec![
                "Your coins, plus the number on each card that reaches your".to_owned(),
                "stall, plus a bonus for having the most of a legal good".to_owned(),
                "(K, king) or the next most (Q, queen). Contraband also brings".to_owned(),
                "legal goods, which the table counts in with the rest.".to_owned(),
            ],
        ),
    ];
    for (label, lines) in sections {
        let labels = [label].into_iter().chain(std::iter::repeat(""));
        page.lines(
            labels.zip(lines).map(|(label, text)| {
                Line::from(vec![format!("{label:>11}  ").bold(), text.into()])
            }),
        );
        page.gap();
    }
}
