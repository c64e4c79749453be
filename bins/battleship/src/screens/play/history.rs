//! The games that have ended, and the running tally.

use battleship_core::Seat;
use parlour_text::counted;

use crate::opponent::{BOT, PERSON};

#[derive(Default)]
pub(super) struct History(Vec<Played>);

pub(super) struct Played {
    pub(super) opponent: usize,
    pub(super) winner: Option<Seat>,
    pub(super) result: String,
}

impl History {
    pub(super) fn add(&mut self, played: Played) {
        self.0.push(played);
    }

    pub(super) fn games(&self) -> u64 {
        self.0.len() as u64
    }

    pub(super) fn results(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|played| played.result.as_str())
    }

    /// The games against one opponent under any rules, as in `you 2, admiral 1`, if there were any.
    pub(super) fn tally(&self, opponent: usize, name: &str) -> Option<String> {
        let games = self.0.iter().filter(|played| played.opponent == opponent);
        let won_by = |winner| games.clone().filter(|played| played.winner == winner).count();
        let draws = match won_by(None) {
            0 => String::new(),
            draws => format!(", {}", counted(draws, "draw")),
        };
        let (own, theirs) = (won_by(Some(PERSON)), won_by(Some(BOT)));
        (games.count() > 0).then(|| format!("Games: you {own}, {name} {theirs}{draws}"))
    }
}
