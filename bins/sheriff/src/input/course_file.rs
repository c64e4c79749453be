//! Writes a game as the course's own tests have it.

use std::fmt::Display;

use sheriff_core::Game;

use super::conventions::{Conventions, Rounds};

pub(crate) fn course_file(game: &Game) -> String {
    let (edition, players) = (game.edition(), game.players());
    let cards: Vec<u8> = game.deck().into_iter().filter_map(|good| edition.id(good)).collect();
    match Conventions::of(edition).rounds {
        Rounds::Implied => format!("[{}]\n['{}']\n", joined(&cards, ", "), players.join("', '")),
        Rounds::Stated => format!(
            "{}\n{}\n{}\n{}\n{}\n",
            game.rounds(),
            players.len(),
            players.join(" "),
            cards.len(),
            joined(&cards, " ")
        ),
    }
}

fn joined(items: &[impl Display], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}
