//! How the course writes each edition down: its test files, and the lines of its rankings.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::{Coins, Edition, Game, Seat};

impl Edition {
    /// One line of the ranking that the course's tests expect.
    ///
    /// ```
    /// use sheriff_core::{Coins, Edition, Seat};
    ///
    /// let (seat, score) = (Seat::new(1).unwrap(), Coins::new(124));
    /// assert_eq!(Edition::Y2018.ranking_line(seat, "basic", score), "BASIC: 124");
    /// assert_eq!(Edition::Y2019.ranking_line(seat, "basic", score), "1 BASIC 124");
    /// ```
    pub fn ranking_line(self, seat: Seat, name: &str, score: Coins) -> String {
        let name = name.to_uppercase();
        match self {
            Self::Y2018 => format!("{name}: {score}"),
            Self::Y2019 => format!("{seat} {name} {score}"),
        }
    }
}

impl Game {
    /// The players and the deck, as one of the course's test files has them.
    ///
    /// ```
    /// use sheriff_core::{Edition, Game, Good, Setup};
    ///
    /// let game = Game::new(Setup::new(Edition::Y2019, ["basic", "greedy"], vec![Good::Silk; 10]))?;
    /// assert_eq!(game.course_file(), "1\n2\nbasic greedy\n10\n20 20 20 20 20 20 20 20 20 20\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn course_file(&self) -> String {
        let (edition, players) = (self.edition(), self.players());
        let ids = self.deck().into_iter().filter_map(|good| edition.id(good));
        let cards: Vec<String> = ids.map(|id| id.to_string()).collect();
        match edition {
            Edition::Y2018 => format!("[{}]\n['{}']\n", cards.join(", "), players.join("', '")),
            Edition::Y2019 => format!(
                "{}\n{}\n{}\n{}\n{}\n",
                self.rounds(),
                players.len(),
                players.join(" "),
                cards.len(),
                cards.join(" ")
            ),
        }
    }
}
