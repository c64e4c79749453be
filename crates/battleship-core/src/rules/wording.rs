//! The rules in plain words, for any front end to show.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Naming, Rules, Turn};
use crate::notation::listed;

impl Rules {
    /// A paragraph that tells a player all that these rules decide.
    ///
    /// ```
    /// use battleship_core::Rules;
    ///
    /// assert_eq!(
    ///     Rules::Classic.in_words(),
    ///     "The board is 10 by 10, with 5 ships of 5, 4, 3, 3 and 2 cells. Ships may touch. \
    ///      A turn has one shot. You are told which ship you sank. Sink them all to win."
    /// );
    /// ```
    pub fn in_words(&self) -> String {
        let touching = if self.lets_ships_touch {
            "Ships may touch."
        } else {
            "Ships may not touch, even at a corner."
        };
        let turn = match self.turn {
            Turn::OneShot => "A turn has one shot.",
            Turn::UntilAMiss => "A hit shoots again.",
            Turn::Salvo => "A turn is a salvo, with a shot for each of your ships afloat.",
            Turn::None => "Nobody has to wait for a turn.",
        };
        let naming = match self.naming {
            Naming::Never => "No reply names the ship.",
            Naming::Sunk => "You are told which ship you sank.",
            Naming::Hit => "You are told which ship you hit.",
        };
        format!("{} {touching} {turn} {naming} {}", self.fleet_in_words(), self.end_in_words())
    }

    fn fleet_in_words(&self) -> String {
        let mut lengths = self.lengths();
        let ships =
            if lengths.len() == 1 { "one ship".into() } else { format!("{} ships", lengths.len()) };
        if lengths.iter().all(|&length| length == lengths[0]) {
            lengths.truncate(1);
        }
        let cells = if lengths == [1] { "cell" } else { "cells" };
        let lengths = listed(Vec::from_iter(lengths.iter().map(usize::to_string)));
        let (columns, rows) = (self.size.columns(), self.size.rows());
        format!("The board is {columns} by {rows}, with {ships} of {lengths} {cells}.")
    }

    fn end_in_words(&self) -> String {
        let aim = match (self.win_score(), self.fleet_cells()) {
            (needed, all) if needed < all => format!("Hit {needed} of the {all} cells to win"),
            _ if self.ships().len() == 1 => "Sink it to win".into(),
            _ => "Sink them all to win".into(),
        };
        // A player with no ship afloat has no salvo.
        let can_answer = !self.has_salvoes() || self.win_score() < self.fleet_cells();
        if self.grants_last_shot && can_answer {
            format!("{aim}, but the second player has one last shot to draw.")
        } else {
            format!("{aim}.")
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Naming, RuleOptions, Rules};

    #[test]
    fn the_words_follow_the_value() {
        let options = RuleOptions::default().size("4x6".parse().unwrap()).ships([1, 1]);
        let rules = Rules::Course.with(&options.touch(false).names(Naming::Hit).salvo(true));
        assert_eq!(
            rules.unwrap().in_words(),
            "The board is 4 by 6, with 2 ships of 1 cell. Ships may not touch, even at a corner. \
             A turn is a salvo, with a shot for each of your ships afloat. \
             You are told which ship you hit. Sink them all to win."
        );
        assert!(Rules::Standard.in_words().ends_with("Hit 18 of the 20 cells to win."));
        assert!(Rules::Course.in_words().ends_with("has one last shot to draw."));
    }
}
