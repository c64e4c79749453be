//! A fleet that is written on lines, with or without a table's header above them.

use battleship_core::{Fleet, Rules, notation};
use parlour_text::{Diagnostic, Excerpt, Source};

use super::description::{Description, SecondPair};
use super::ship_text::{ShipText, fleet_of};
use super::table::{Header, is_rule};
use crate::input::entries::{Entry, Keyword, entries, is_title};
use crate::input::words::{and_presets, is_filler, is_kind};

/// Far more than a fleet has, so that a huge file is refused early.
pub(super) const MOST_SHIPS: usize = 100;
/// What may stand between ships that share a line, besides spaces.
const SHIP_DIVIDERS: &str = ";|/\t,";
/// Where only the number of their words sets ships apart, as in `Carrier B 2 H Cruiser A 8 V`.
const MOST_WORDS_A_SHIP: usize = 4;

pub(super) fn read(source: &Source, rules: Rules) -> Result<Fleet, Diagnostic> {
    let (header, text) = split_header(source, rules);
    let lines = without_count(ship_lines(text, rules)?).into_iter();
    let ships: Vec<ShipText<'_>> = match header {
        Some(header) => lines.map(|line| header.ship_on(line, rules)).collect::<Result<_, _>>()?,
        None => lines.flat_map(|line| ships_in(line, rules)).map(ShipText::of_words).collect(),
    };
    fleet_of(&ships, source, rules)
}

/// The line, or its pieces if it is no ship and each of them is.
pub(super) fn ships_in(line: Excerpt<'_>, rules: Rules) -> Vec<Excerpt<'_>> {
    let is_ship = |&text: &Excerpt<'_>| {
        let mut readings = [SecondPair::Cell, SecondPair::HeadingAndLength].into_iter();
        readings
            .any(|second| Description::read(text, second, rules).is_ok_and(|ship| ship.is_whole()))
    };
    if is_ship(&line) {
        return vec![line];
    }
    let pieces = |divides: &dyn Fn(char) -> bool| {
        let pieces = line.split(divides).map(|piece| piece.trim(char::is_whitespace));
        Vec::from_iter(pieces.filter(|piece| !piece.text().is_empty()).take(MOST_SHIPS))
    };
    let divided = SHIP_DIVIDERS.chars().map(|divider| pieces(&|c| c == divider));
    let words = pieces(&|c| c.is_whitespace() || SHIP_DIVIDERS.contains(c));
    let evenly = (1..=MOST_WORDS_A_SHIP).map(|count| {
        words.chunks(count).map(|words| words[0].through(words[words.len() - 1])).collect()
    });
    let mut ways = divided.chain(evenly);
    ways.find(|ships| ships.len() > 1 && ships.iter().all(is_ship)).unwrap_or(vec![line])
}

/// Whether there is a header or several lines are ships, whatever else is wrong.
pub(super) fn is_written_in(source: &Source, rules: Rules) -> bool {
    let is_ship = |entry: &Entry<'_>| {
        let ship = Description::read(entry.text, SecondPair::HeadingAndLength, rules);
        is_numbered_cells(entry.text)
            || ship.is_ok_and(|ship| {
                ship.cells.len() > 1 || (ship.cells.len() == 1 && ship.heading.is_some())
            })
    };
    let entries = entries(source.all(), |word| is_label(word, rules)).flatten();
    let candidates = entries.filter(|entry| matches!(entry.keyword, None | Some(Keyword::Place)));
    source.quietly(|| {
        split_header(source, rules).0.is_some()
            || candidates.take(MOST_SHIPS).filter(is_ship).count() >= rules.ships().len().min(3)
    })
}

/// As in `12 13 14`. The marks and labels of a picture stay below 12.
fn is_numbered_cells(line: Excerpt<'_>) -> bool {
    let number = |word: &str| word.parse::<u8>().ok().filter(|_| word.len() <= 3);
    let numbers = line.words(&[',', ';']).take(6).map(|word| number(word.text()));
    let numbers: Option<Vec<u8>> = numbers.collect();
    numbers.is_some_and(|numbers| numbers.len() > 1 && numbers.iter().any(|&number| number > 11))
}

/// The header, if the rows need it, and the text below it and the titles.
fn split_header(source: &Source, rules: Rules) -> (Option<Header<'_>>, Excerpt<'_>) {
    // Our own notation needs no header, unless that says which of `B` and `1` is the row.
    let is_in_our_notation = source.quietly(|| {
        let is_ours = |line: &Excerpt<'_>| {
            and_presets(rules).any(|rules| notation::ship(line.text(), rules).is_ok())
        };
        ship_lines(source.below_title(is_title), rules).is_ok_and(|lines| lines.iter().all(is_ours))
    });
    let text = source.all().below_title(|line| is_title(line.text()) && !Header::is_header(line));
    match text.lines().next().filter(|&line| Header::is_header(line)) {
        Some(line) if is_in_our_notation && !source.quietly(|| Header::read(line).has_rows()) => {
            (None, text.after(line).below_title(|line| is_title(line.text())))
        }
        Some(line) => (Some(Header::read(line)), text.after(line)),
        None => (None, text),
    }
}

fn ship_lines(text: Excerpt<'_>, rules: Rules) -> Result<Vec<Excerpt<'_>>, Diagnostic> {
    let mut lines = Vec::new();
    for entry in entries(text, |word| is_label(word, rules)) {
        let Entry { keyword, text } = entry?;
        if matches!(keyword, Some(Keyword::Attack | Keyword::Repeat)) {
            text.source().warn(|| text.error("skipped an attack in a fleet file"));
        } else if keyword.is_some() || !is_rule(text.text()) {
            lines.push(text);
        }
        if lines.len() == MOST_SHIPS {
            break;
        }
    }
    Ok(lines)
}

/// A file that a program is to read may start with the number of ships.
fn without_count(mut lines: Vec<Excerpt<'_>>) -> Vec<Excerpt<'_>> {
    if lines.len() > 1 && lines[0].text().parse() == Ok(lines.len() - 1) {
        lines.remove(0);
    }
    lines
}

/// Whether the word before a `:` or `=` belongs to a ship, as in `Carrier: C1:C5`.
fn is_label(word: &str, rules: Rules) -> bool {
    word.is_empty() || is_kind(word, rules) || is_filler(word)
}
