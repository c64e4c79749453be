//! One shot with its reply: `B3 miss`, `c4 hit carrier`, `D1 sunk`, `ATTACK=E2 DAMAGED`.

use std::fmt;

use battleship_core::{Cell, Radar, Reply, Rules, ShipKind};
use parlour_text::{Diagnostic, Excerpt, quoted, suggestion};

use super::fleet::{is_kind, kind_named};
use super::point_at;
use crate::notation::{self, atoms};

const LINE_FORM: &str =
    "write a shot and its reply on each line, such as B3 miss, C4 hit or C5 sunk";

/// Ours, the file protocol's, and a few that people say.
const REPLIES: [(Reply, &[&str]); 3] = [
    (Reply::Miss, &["miss", "failed", "missed", "water"]),
    (Reply::Hit, &["hit", "damaged"]),
    (Reply::Sunk(None), &["sunk", "destroyed", "sank", "sink", "killed"]),
];
const FILLERS: &[&str] =
    &["attack", "status", "accepted", "message", "shot", "turn", "and", "the", "my", "on"];
/// Far more than a shot needs, or than a spreadsheet of them has columns.
const MOST_WORDS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Told {
    pub(crate) cell: Cell,
    pub(crate) reply: Reply,
    /// The ship that was hit and not sunk, if the enemy said which.
    wounded: Option<ShipKind>,
}

impl Told {
    /// The shot, and the first of any spreadsheet columns that are about something else.
    pub(crate) fn read(
        line: Excerpt<'_>,
        rules: Rules,
    ) -> Result<(Self, Option<Excerpt<'_>>), Diagnostic> {
        let error = match Self::from_words(&words_of(line), line, rules) {
            Ok(told) => return Ok((told, None)),
            Err(error) => error,
        };
        let (mut words, mut first_note) = (Vec::new(), None);
        for column in line.split(|c| ",;\t".contains(c)).take(MOST_WORDS) {
            let before = words.len();
            words.extend(words_of(column));
            if !(before..words.len()).all(|index| is_about_a_shot(&words, index)) {
                words.truncate(before);
                first_note.get_or_insert(column.trim(char::is_whitespace));
            }
        }
        Self::from_words(&words, line, rules).map(|told| (told, first_note)).map_err(|_| error)
    }

    fn from_words(
        words: &[Excerpt<'_>],
        line: Excerpt<'_>,
        rules: Rules,
    ) -> Result<Self, Diagnostic> {
        // The shots may be numbered.
        let numbers = words.iter().take_while(|&&word| is_number(word)).count();
        let [column, row, words @ ..] = &words[numbers..] else {
            return Err(line.error("this is not a shot with its reply").help(LINE_FORM));
        };
        let written = column.through(*row);
        let cell = notation::cell(written.text()).map_err(|mistake| point_at(mistake, written))?;
        let said = Vec::from_iter(words.iter().map_while(|word| reply_named(word.text())));
        let rest = &words[said.len()..];
        let name = rest.first().zip(rest.last()).map(|(first, &last)| first.through(last));
        let kind = || name.map(|name| kind(name, rules)).transpose();
        let (reply, wounded) = match (&said[..], name) {
            ([], None) => {
                let error = line.end().error(format!("the reply at {cell} is missing"));
                return Err(error.help(LINE_FORM));
            }
            ([], Some(word)) => {
                let error = word.error(format!("{} is no reply", quoted(word.text())));
                return Err(error.help(suggestion(word.text(), ["miss", "hit", "sunk"])));
            }
            ([Reply::Sunk(_)] | [Reply::Hit, Reply::Sunk(_)], _) => (Reply::Sunk(kind()?), None),
            ([Reply::Hit], _) => (Reply::Hit, kind()?),
            (&[reply], None) => (reply, None),
            ([_], Some(extra)) => {
                let error = extra.error(format!("unexpected {}", quoted(extra.text())));
                return Err(error.help("give each shot a line of its own"));
            }
            _ => return Err(line.error(format!("{cell} has several replies")).help(LINE_FORM)),
        };
        Ok(Self { cell, reply, wounded })
    }

    pub(crate) fn record_in(self, radar: &mut Radar) {
        match self.wounded {
            Some(kind) => radar.record_hit_on(self.cell, kind),
            None => radar.record(self.cell, self.reply),
        }
    }
}

/// A line that [`Told::read`] reads.
impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, ship) = match self.reply {
            Reply::Miss => ("miss", None),
            Reply::Sunk(kind) => ("sunk", kind),
            _ => ("hit", self.wounded),
        };
        write!(f, "{} {word}", self.cell)?;
        ship.map_or(Ok(()), |kind| write!(f, " {kind}"))
    }
}

pub(crate) fn reply_named(word: &str) -> Option<Reply> {
    let is_said = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    REPLIES.iter().find(|(_, words)| is_said(words)).map(|&(reply, _)| reply)
}

fn words_of(text: Excerpt<'_>) -> Vec<Excerpt<'_>> {
    let is_word = |word: &Excerpt<'_>| {
        let is_filler = FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word.text()));
        word.text().starts_with(char::is_alphanumeric) && !is_filler
    };
    atoms(text.text()).map(|atom| text.slice(atom.place)).filter(is_word).take(MOST_WORDS).collect()
}

/// Whether a word is a reply, a ship's name, or half of a cell.
fn is_about_a_shot(words: &[Excerpt<'_>], index: usize) -> bool {
    let is_letter = |word: Excerpt<'_>| word.text().len() == 1 && !is_number(word);
    match words[index] {
        word if is_number(word) => index > 0 && is_letter(words[index - 1]),
        word => is_letter(word) || reply_named(word.text()).is_some() || is_kind(word.text()),
    }
}

fn is_number(word: Excerpt<'_>) -> bool {
    word.text().starts_with(char::is_numeric)
}

fn kind(name: Excerpt<'_>, rules: Rules) -> Result<ShipKind, Diagnostic> {
    let kind_under =
        |rules| kind_named(name.text(), rules).filter(|_| !name.text().contains(char::is_numeric));
    kind_under(rules).ok_or_else(|| {
        let error = point_at(notation::unknown_kind(name.text(), rules), name);
        match Rules::ALL.iter().find(|&&other| kind_under(other).is_some()) {
            Some(other) => error.only_help(format!("it is one under --rules {other}")),
            None => error,
        }
    })
}
