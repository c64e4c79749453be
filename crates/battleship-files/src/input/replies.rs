//! Shots with their replies, one a line: `B3 miss`, `c4 hit carrier`, `D1 sunk`, `ATTACK=E2 DAMAGED`.

use std::fmt;

use battleship_core::notation::{self, Mistake};
use battleship_core::{Advice, Cell, Radar, Reply, Rules, ShipKind};
use parlour_text::{Diagnostic, Excerpt, Source, quoted, suggestion};

use super::entries::is_title;
use super::words::{is_kind, is_letter, is_number, kind_named, other_presets};
use super::{columns_of, point_at, separator_of};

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
/// Far more than a shot needs.
const MOST_WORDS: usize = 100;

/// A shot, and the line that it is on.
type ShotOnLine<'a> = (NotedShot, Excerpt<'a>);

/// Reads a player's shots in the order of firing, and gives the advice after them.
///
/// # Errors
///
/// At the first line that is no shot, or after which no fleet fits the replies.
pub fn read_replies(source: &Source, rules: Rules) -> Result<Advice, Diagnostic> {
    let shots = read_lines(source, rules)?;
    if shots.is_empty() {
        source.warn(|| source.error("there are no shots in this file, so this is the first"));
    }
    if let Some(advice) = Advice::new(&radar_of(&shots, rules).view()) {
        return Ok(advice);
    }
    // A reply can only rule fleets out, so the lines that still leave one come first.
    let lines: Vec<usize> = (0..shots.len() - 1).collect();
    let line = shots[lines.partition_point(|&last| some_fleet_fits(&shots[..=last], rules))].1;
    let fits = |&other: &Rules| {
        source
            .quietly(|| read_lines(source, other))
            .is_ok_and(|shots| some_fleet_fits(&shots, other))
    };
    let error = line.error(format!("no {rules} fleet fits the replies up to this one"));
    Err(match other_presets(rules).find(fits) {
        Some(other) => error.help(format!("check it and those before it, or use --rules {other}")),
        None => {
            error.help("check it and those before it; the shots must be in the order of firing")
        }
    })
}

fn some_fleet_fits(shots: &[ShotOnLine<'_>], rules: Rules) -> bool {
    radar_of(shots, rules).view().sampler().is_some()
}

fn radar_of(shots: &[ShotOnLine<'_>], rules: Rules) -> Radar {
    let mut radar = Radar::new(rules);
    shots.iter().for_each(|(shot, _)| shot.record_in(&mut radar));
    radar
}

fn read_lines(source: &Source, rules: Rules) -> Result<Vec<ShotOnLine<'_>>, Diagnostic> {
    let mut shots: Vec<ShotOnLine<'_>> = Vec::new();
    let mut has_notes = false;
    let is_heading = |line: &str| {
        is_title(line) && !notation::words(line).any(|word| reply_named(word.text).is_some())
    };
    for line in source.below_title(is_heading).rows() {
        let (next @ NotedShot { cell, reply, .. }, note) = NotedShot::read_row(line, rules)?;
        if let Some(note) = note.filter(|_| !has_notes) {
            has_notes = true;
            source.warn(|| note.error(format!("skipped the column with {}", quoted(note.text()))));
        }
        match shots.iter().map(|(earlier, _)| earlier).find(|earlier| earlier.cell == cell) {
            None => shots.push((next, line)),
            // By the rules a second shot at a cell misses, and tells nothing.
            Some(earlier) if reply == earlier.reply || reply == Reply::Miss => {
                source.warn(|| line.error(format!("skipped a second shot at {cell}")));
            }
            Some(_) => {
                let error = line.error(format!("no fleet fits: {cell} already had another reply"));
                return Err(error.help("keep the line that is right"));
            }
        }
    }
    Ok(shots)
}

/// One shot with its reply. It displays as a line that [`read`](Self::read) takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotedShot {
    cell: Cell,
    reply: Reply,
    /// The ship that was hit and not sunk, if the enemy said which.
    wounded: Option<ShipKind>,
}

impl NotedShot {
    /// Reads one line.
    ///
    /// # Errors
    ///
    /// If it is not a cell and one reply, with perhaps a ship's name.
    pub fn read(line: Excerpt<'_>, rules: Rules) -> Result<Self, Diagnostic> {
        Ok(Self::read_row(line, rules)?.0)
    }

    /// Where it fell.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The shot, and the first of any spreadsheet columns that are about something else.
    fn read_row(
        line: Excerpt<'_>,
        rules: Rules,
    ) -> Result<(Self, Option<Excerpt<'_>>), Diagnostic> {
        let error = match Self::from_words(&words_of(line), line, rules) {
            Ok(shot) => return Ok((shot, None)),
            Err(error) => error,
        };
        let (mut words, mut first_note) = (Vec::new(), None);
        let columns = separator_of(line).map(|separator| columns_of(line, separator));
        for column in columns.into_iter().flatten() {
            let before = words.len();
            words.extend(words_of(column));
            if !(before..words.len()).all(|index| is_about_a_shot(&words, index, rules)) {
                words.truncate(before);
                first_note.get_or_insert(column);
            }
        }
        Self::from_words(&words, line, rules).map(|shot| (shot, first_note)).map_err(|_| error)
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
        let cell = notation::cell(written.text(), rules.size())
            .map_err(|mistake| point_at(mistake, written))?;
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

    /// Adds it to a player's earlier shots.
    pub fn record_in(self, radar: &mut Radar) {
        match self.wounded {
            Some(kind) => radar.record_hit_on(self.cell, kind),
            None => radar.record(self.cell, self.reply),
        }
    }
}

impl fmt::Display for NotedShot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cell, self.reply.name())?;
        let ship = if let Reply::Sunk(kind) = self.reply { kind } else { self.wounded };
        ship.map_or(Ok(()), |kind| write!(f, " {kind}"))
    }
}

/// The reply that a word such as `miss` or `DAMAGED` stands for.
pub fn reply_named(word: &str) -> Option<Reply> {
    let is_said = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    REPLIES.iter().find(|(_, words)| is_said(words)).map(|&(reply, _)| reply)
}

fn words_of(text: Excerpt<'_>) -> Vec<Excerpt<'_>> {
    let is_word = |word: &Excerpt<'_>| {
        let is_filler = FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word.text()));
        word.text().starts_with(char::is_alphanumeric) && !is_filler
    };
    notation::words(text.text())
        .map(|word| text.slice(word.place))
        .filter(is_word)
        .take(MOST_WORDS)
        .collect()
}

/// Whether a word is a reply, a ship's name, or half of a cell.
fn is_about_a_shot(words: &[Excerpt<'_>], index: usize, rules: Rules) -> bool {
    match words[index] {
        word if is_number(word) => index > 0 && is_letter(words[index - 1]),
        word => {
            is_letter(word) || reply_named(word.text()).is_some() || is_kind(word.text(), rules)
        }
    }
}

fn kind(name: Excerpt<'_>, rules: Rules) -> Result<ShipKind, Diagnostic> {
    let kind_under =
        |rules| kind_named(name.text(), rules).filter(|_| !name.text().contains(char::is_numeric));
    kind_under(rules).ok_or_else(|| {
        let error = point_at(Mistake::unknown_kind(name.text(), rules), name);
        match other_presets(rules).find(|&other| kind_under(other).is_some()) {
            Some(other) => error.only_help(format!("it is one under --rules {other}")),
            None => error,
        }
    })
}
