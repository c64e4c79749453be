//! What programs print, and how it is compared.

use std::hash::{DefaultHasher, Hash, Hasher};

use sheriff_core::{Coins, Seat};

use crate::{ScriptedGame, Variant};

/// Enough to see what a program prints in place of a ranking, which has seven lines at most.
const LINES_KEPT: usize = 50;
const CHARACTERS_KEPT: usize = 200;

/// A printed ranking. Two are compared as the course's `diff -Bw` does it: without spaces and blank lines.
///
/// ```
/// use sheriff_marking::Answer;
///
/// assert_eq!(Answer::new("\nBASIC : 148 \r\n \nGREEDY:96"), Answer::new("BASIC: 148\nGREEDY: 96\n"));
/// assert_ne!(Answer::new("basic: 148"), Answer::new("BASIC: 148"));
/// assert_ne!(Answer::new("BASIC:\n148"), Answer::new("BASIC: 148"));
/// ```
#[derive(Clone, Debug)]
pub struct Answer {
    lines: Vec<String>,
    /// Of all that counts. Keeping the whole text would let a noisy program fill the memory.
    digest: u64,
}

impl Answer {
    /// The answer in this text.
    pub fn new(text: &str) -> Self {
        let filled = text.lines().filter(|line| !line.chars().all(is_space));
        let mut hasher = DefaultHasher::new();
        filled.clone().for_each(|line| line.replace(is_space, "").hash(&mut hasher));
        let shown = |line: &str| line.trim_end().chars().take(CHARACTERS_KEPT).collect();
        Self { lines: filled.take(LINES_KEPT).map(shown).collect(), digest: hasher.finish() }
    }

    /// Its lines without the blank ones, cut short if it is far too long for a ranking.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Whether the program printed nothing but space.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Answer {}

fn is_space(character: char) -> bool {
    character.is_ascii_whitespace() || character == '\x0b'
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
        Answer::new(&Vec::from_iter(ranking.iter().map(line)).join("\n"))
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
