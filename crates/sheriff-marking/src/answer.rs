//! What programs print, and how it is compared.

use sheriff_core::{Coins, Seat};

use crate::{ScriptedGame, Variant};

/// A printed ranking. Line ends do not count, nor does space at the end of a line or of the text.
///
/// ```
/// use sheriff_marking::Answer;
///
/// assert_eq!(Answer::new("BASIC: 148 \r\nGREEDY: 96\n\n"), Answer::new("BASIC: 148\nGREEDY: 96"));
/// assert_ne!(Answer::new("basic: 148"), Answer::new("BASIC: 148"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer(Vec<String>);

impl Answer {
    /// The answer in this text.
    pub fn new(text: &str) -> Self {
        Self(text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect())
    }

    /// The lines that are compared.
    pub fn lines(&self) -> &[String] {
        &self.0
    }
}

impl ScriptedGame {
    /// What a right program prints.
    pub fn right_answer(&self) -> Answer {
        self.print(&self.right_ranking())
    }

    /// What a program with these rules prints. `None` if its deck would run out.
    pub fn answer(&self, variant: &Variant) -> Option<Answer> {
        Some(self.print(&variant.play(self)?.ranking))
    }

    fn print(&self, ranking: &[(Seat, Coins)]) -> Answer {
        let line = |&(seat, score)| self.edition.ranking_line(seat, self.name(seat), score);
        Answer(ranking.iter().map(line).collect())
    }
}

/// A test that a program has answered, rightly or not.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// What a report calls the test.
    pub name: &'a str,
    /// Its input.
    pub game: &'a ScriptedGame,
    /// Its reference, which need not be right.
    pub expected: &'a Answer,
    /// What the program printed.
    pub got: &'a Answer,
}

impl Case<'_> {
    pub(crate) fn is_wrong(&self) -> bool {
        self.got != self.expected
    }

    pub(crate) fn is_explained_by(&self, variant: &Variant) -> bool {
        self.game.answer(variant).as_ref() == Some(self.got)
    }
}
