//! Cells and ships as text: `B3` and `A-B1-H`.
//!
//! A ship is its kind's letter, its top left cell, and `H` if it runs to the right or `V` if it runs
//! down. That is how it displays. It is read in any letter case and with any separators, so `a;b1;h`
//! and `A B 1 H` are the same ship. A one-cell boat needs no direction.
//!
//! ```
//! use battleship_core::{Rules, notation};
//!
//! let ship = notation::ship("a b1 h", Rules::Standard)?;
//! assert_eq!(ship.to_string(), "A-B1-H");
//! let mistake = notation::ship("A-B1-X", Rules::Standard).unwrap_err();
//! assert_eq!((mistake.to_string(), mistake.place()), ("\"X\" is not a direction".into(), 5..6));
//! # Ok::<(), notation::Mistake>(())
//! ```

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::iter::Peekable;
use core::ops::Range;

use crate::{Cell, Direction, ParseCellError, Rules, Ship, ShipKind, Size};

/// Word processors turn a hyphen into one of the dashes.
const SEPARATORS: &[char] = &['-', '–', '—', '‑', ',', ';', '"', '\'', '“', '”', '‘', '’'];
const SHIP_FORM: &str = "write a ship as its kind, its top left cell and H or V, such as A-B1-H";
const MOST_QUOTED_CHARACTERS: usize = 40;

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = match self.direction() {
            Direction::Horizontal => 'H',
            Direction::Vertical => 'V',
        };
        write!(f, "{}-{}-{direction}", self.kind().letter(), self.start())
    }
}

/// Reads exactly one cell, as in `B3`, `b 3` or `b-3`.
///
/// # Errors
///
/// If the text is anything else, or the cell is off the board.
pub fn cell(text: &str, size: Size) -> Result<Cell, Mistake> {
    let mut words = words(text).peekable();
    let written = next_cell(text, &mut words, size)?;
    expect_end(&mut words, &cell_form(size))?;
    written.cell
}

/// Reads any number of cells, each with the bytes of the text that it takes.
pub fn cells(
    text: &str,
    size: Size,
) -> impl Iterator<Item = Result<(Cell, Range<usize>), Mistake>> {
    let mut words = words(text).peekable();
    core::iter::from_fn(move || {
        let start = words.peek()?.place.start;
        let before_dash = text[..start].strip_suffix(['-', '–']);
        if before_dash.is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit())) {
            words.next();
            let cause = "this could be two cells or a range";
            let help = "list each cell, with spaces between";
            return Some(Err(Mistake::new(start..start, cause, help)));
        }
        Some(
            next_cell(text, &mut words, size)
                .and_then(|written| Ok((written.cell?, written.place))),
        )
    })
}

/// Reads exactly one ship.
///
/// # Errors
///
/// If the text is anything else, the rules have no such kind, or the ship is not wholly on the board.
pub fn ship(text: &str, rules: Rules) -> Result<Ship, Mistake> {
    let mut words = words(text).peekable();
    let Some(letter) = words.next() else {
        return Err(Mistake::new(0..text.len(), "the ship is missing", SHIP_FORM));
    };
    let kind = letter.text.parse().ok().and_then(|letter| rules.kind(letter));
    let kind = kind.ok_or_else(|| Mistake::unknown_kind(letter.text, rules).at(letter.place))?;
    let start = next_cell(text, &mut words, rules.size())
        .map_err(|mistake| Mistake { help: SHIP_FORM.into(), ..mistake })?;
    let direction = match words.next() {
        Some(word) => direction(word)?,
        None if kind.length() == 1 => Direction::Horizontal,
        None => {
            let cause = format!("the {kind} needs a direction");
            return Err(Mistake::new(text.len()..text.len(), cause, SHIP_FORM));
        }
    };
    expect_end(&mut words, "write one ship a line")?;
    let start = start.cell?;
    Ship::new(kind, start, direction)
        .filter(|&ship| rules.size().holds(ship))
        .ok_or_else(|| Mistake::runs_off(kind, start, text))
}

/// A run of letters, a run of digits, or one other symbol.
#[derive(Clone, Debug)]
pub struct Word<'a> {
    /// As it is written.
    pub text: &'a str,
    /// The bytes of the whole text that it takes.
    pub place: Range<usize>,
}

/// Splits a text as this module does, for a reader of looser forms. `B10-H` is `B`, `10` and `H`.
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut characters = text.char_indices().peekable();
    core::iter::from_fn(move || {
        let (start, first) =
            characters.find(|&(_, c)| !c.is_whitespace() && !SEPARATORS.contains(&c))?;
        let continues = |&(_, c): &(usize, char)| {
            (first.is_alphabetic() && c.is_alphabetic())
                || (first.is_ascii_digit() && c.is_ascii_digit())
        };
        while characters.next_if(continues).is_some() {}
        let place = start..characters.peek().map_or(text.len(), |&(end, _)| end);
        Some(Word { text: &text[place.clone()], place })
    })
}

/// Why a text is not a cell or a ship, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Mistake {
    place: Range<usize>,
    cause: String,
    help: String,
    is_off_board: bool,
}

impl Mistake {
    /// The bytes of the text that it is about.
    pub fn place(&self) -> Range<usize> {
        self.place.clone()
    }

    /// How to mend it.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// Whether the text is well formed, and only lies outside the board.
    pub fn is_off_board(&self) -> bool {
        self.is_off_board
    }

    /// A word that should name a kind of ship.
    pub fn unknown_kind(word: &str, rules: Rules) -> Self {
        let cause = format!("{} is no kind of ship under {rules} rules", quoted(word));
        let kinds = rules.kinds().iter().map(|kind| format!("{} ({kind})", kind.letter()));
        Self::new(0..word.len(), cause, &format!("the kinds are {}", listed(kinds.collect())))
    }

    /// A word that should name a direction.
    pub fn unknown_direction(word: &str) -> Self {
        let cause = format!("{} is not a direction", quoted(word));
        Self::new(0..word.len(), cause, "use H (to the right) or V (down)")
    }

    /// A text whose ship does not fit on the board.
    pub fn runs_off(kind: ShipKind, start: Cell, text: &str) -> Self {
        let length = kind.length();
        let cause =
            format!("the {kind} is {length} cells long, so from {start} it runs off the board");
        let help = "move it or turn it: H runs to the right and V down";
        Self { is_off_board: true, ..Self::new(0..text.len(), cause, help) }
    }

    fn new(place: Range<usize>, cause: impl Into<String>, help: &str) -> Self {
        Self { place, cause: cause.into(), help: help.into(), is_off_board: false }
    }

    fn at(self, place: Range<usize>) -> Self {
        Self { place, ..self }
    }
}

/// A column and a row, and the bytes of the text that they take.
struct WrittenCell {
    /// The error is a cell off the board, which matters only if the rest is well formed.
    cell: Result<Cell, Mistake>,
    place: Range<usize>,
}

fn next_cell<'a>(
    text: &str,
    words: &mut Peekable<impl Iterator<Item = Word<'a>>>,
    size: Size,
) -> Result<WrittenCell, Mistake> {
    let Some(column) = words.next() else {
        return Err(Mistake::new(text.len()..text.len(), "the cell is missing", &cell_form(size)));
    };
    let mut name = column.text.to_string();
    let mut place = column.place;
    if let Some(row) = words.next_if(|row| row.text.starts_with(|c: char| c.is_ascii_digit())) {
        name += row.text;
        place.end = row.place.end;
    }
    let as_written = || quoted(&text[place.clone()]);
    let off_the_board = |bounds: String| {
        let cause = format!("{} is off the board: {bounds}", as_written());
        Err(Mistake { is_off_board: true, ..Mistake::new(place.clone(), cause, &cell_form(size)) })
    };
    let cell = match name.parse::<Cell>() {
        Ok(cell) if size.contains(cell) => Ok(cell),
        Err(ParseCellError::Malformed) => {
            let cause = format!("{} is not a cell", as_written());
            return Err(Mistake::new(place, cause, &cell_form(size)));
        }
        Ok(cell) if cell.row() < size.rows() => off_the_board(columns_of(size)),
        Err(ParseCellError::Column) => off_the_board(columns_of(size)),
        _ => off_the_board(format!("rows start at 1 and end at {}", size.rows())),
    };
    Ok(WrittenCell { cell, place })
}

fn columns_of(size: Size) -> String {
    format!("columns run from A to {}", size.last_cell().letter())
}

fn cell_form(size: Size) -> String {
    let (column, row) = (size.last_cell().letter(), size.rows());
    format!("write a cell as a column from A to {column} and a row from 1 to {row}, such as B3")
}

fn direction(word: Word<'_>) -> Result<Direction, Mistake> {
    match word.text.to_lowercase().as_str() {
        "h" | "horizontal" => Ok(Direction::Horizontal),
        "v" | "vertical" => Ok(Direction::Vertical),
        _ => Err(Mistake::unknown_direction(word.text).at(word.place)),
    }
}

fn expect_end<'a>(words: &mut impl Iterator<Item = Word<'a>>, help: &str) -> Result<(), Mistake> {
    match words.next() {
        None => Ok(()),
        Some(extra) => {
            Err(Mistake::new(extra.place, format!("unexpected {}", quoted(extra.text)), help))
        }
    }
}

/// With control characters as escapes, and cut short if it is long.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(MOST_QUOTED_CHARACTERS) {
        Some((cut, _)) => format!("\"{}...\"", text[..cut].escape_debug()),
        None => format!("{text:?}"),
    }
}

/// `a, b and c`.
pub(crate) fn listed(mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
