//! What a game gives the arena: its format, and a referee that plays one game.

use std::ops::Range;

use parlour_rng::Seed;
use parlour_text::write_json;
use serde::Serialize;

use crate::{BotError, Contestant, Scale, Scoresheet};

/// Plays the games of one table. A bot's fault is no error: it goes on the scoresheet.
pub type Referee<S> = Box<dyn FnMut(Fixture<'_, S>) -> Result<Scoresheet, BotError> + Send>;

/// When the players change seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    /// A deal is played once in every rotation of the seats.
    WithinDeal,
    /// A deal is one game.
    BetweenDeals,
}

/// What the arena needs to know of a game.
#[derive(Clone, Debug)]
pub struct Format {
    /// The rules in a few words, for a heading.
    pub title: String,
    /// The same as keys of the JSON report.
    pub keys: Vec<(&'static str, serde_json::Value)>,
    /// When the players change seats.
    pub rotation: Rotation,
    /// What one game can score.
    pub scores: Scale,
    /// The worst of those, which a forfeit counts as.
    pub forfeit_score: i32,
}

impl Format {
    pub(crate) fn games_per_deal(&self, seats: usize) -> usize {
        match self.rotation {
            Rotation::WithinDeal => seats,
            Rotation::BetweenDeals => 1,
        }
    }

    /// Which of a table's players has seat 0, in each game of its deal in this round.
    #[inline]
    pub(super) fn seatings(&self, seats: usize, round: u64) -> Range<usize> {
        let first = match self.rotation {
            Rotation::WithinDeal => 0,
            Rotation::BetweenDeals => (round % seats as u64) as usize,
        };
        first..first + self.games_per_deal(seats)
    }
}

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

/// A record with its place in a file of many.
#[derive(Debug, Serialize)]
pub struct Numbered<R> {
    /// Counted from 1.
    pub game: u64,
    /// The game's own keys.
    #[serde(flatten)]
    pub record: R,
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
