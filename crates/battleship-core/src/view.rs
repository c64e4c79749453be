use crate::{Cell, Chances, Radar, Reply, Rules, Shot};

/// All that one seat may know, and all that a [`Bot`](crate::Bot) ever gets: its own shots and their replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(crate) radar: &'a Radar,
}

impl<'a> View<'a> {
    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.radar.rules
    }

    /// The points that finish the game.
    pub fn win_score(&self) -> usize {
        self.radar.win_score
    }

    /// This seat's points.
    pub fn score(&self) -> usize {
        self.radar.hits.len()
    }

    /// This seat's shots at the board, in order.
    pub fn shots(&self) -> &'a [Shot] {
        &self.radar.shots
    }

    /// The reply to the first shot at a cell, if there has been one.
    pub fn reply_at(&self, cell: Cell) -> Option<Reply> {
        self.shots().iter().find(|shot| shot.at == cell).map(|shot| shot.reply)
    }

    /// The cells not yet shot at, row by row.
    pub fn untried(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.radar.untried().iter()
    }

    /// How likely each untried cell is to hold a ship, or `None` if no fleet fits the replies.
    pub fn chances(&self) -> Option<Chances> {
        Chances::of(self.radar)
    }
}
