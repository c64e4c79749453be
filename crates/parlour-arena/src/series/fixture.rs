use parlour_cli::{Numbered, write_json};
use parlour_rng::Seed;
use serde::Serialize;

use crate::Contestant;

/// One game of a series, for its referee to play.
#[derive(Debug)]
pub struct Fixture<'a, S> {
    /// The seed of the deal.
    pub seed: Seed,
    /// Whether the deal is new. If not, everyone has moved one seat lower since the last game.
    pub is_new_deal: bool,
    /// In seat order.
    pub contestants: &'a mut [Contestant<S>],
    /// Their strategies, if all are built in.
    pub strategies: Option<&'a [S]>,
    /// Where its record goes.
    pub records: Records<'a>,
}

/// The place of a game among a series' records.
#[derive(Debug)]
pub struct Records<'a> {
    pub(super) game: u64,
    pub(super) lines: Option<&'a mut Vec<u8>>,
}

impl Records<'_> {
    /// Whether the series keeps records.
    pub fn are_kept(&self) -> bool {
        self.lines.is_some()
    }

    /// Keeps the game's record, with its number.
    pub fn keep(self, record: &impl Serialize) {
        if let Some(lines) = self.lines {
            write_json(lines, &Numbered { game: self.game, record })
                .expect("a record is plain data");
        }
    }
}
