//! Cells and ships as people write them: `B3`, `b 3`, `A-B1-H`, `a;b1;h`, `T-D2`.

use std::iter::Peekable;
use std::ops::Range;

use battleship_core::{Cell, Direction, Layout, ParseCellError, Rules, Ship, ShipKind};
use parlour_text::{counted, listed, quoted};

/// Word processors turn a hyphen into one of the dashes.
const SEPARATORS: &[char] = &['-', '–', '—', '‑', ',', ';', '"', '\'', '“', '”', '‘', '’'];
const CELL_FORM: &str = "write a cell as a column from A to J and a row from 1 to 10, such as B3";
const SHIP_FORM: &str = "write a ship as its kind, its top left cell and H or V, such as A-B1-H";

#[derive(Debug)]
pub(crate) struct Mistake {
    /// The bytes of the text that it is about.
    pub(crate) place: Range<usize>,
    pub(crate) cause: String,
    pub(crate) mend: String,
    /// It is well formed, but lies outside the board.
    pub(crate) is_off_board: bool,
}

impl Mistake {
    fn new(place: Range<usize>, cause: impl Into<String>, mend: &str) -> Self {
        Self { place, cause: cause.into(), mend: mend.to_owned(), is_off_board: false }
    }

    fn off_board(place: Range<usize>, cause: String, mend: &str) -> Self {
        Self { is_off_board: true, ..Self::new(place, cause, mend) }
    }
}

/// A column and a row, and the bytes of the text that they take.
struct WrittenCell {
    /// The error is a cell off the board, which matters only if the rest is well formed.
    cell: Result<Cell, Mistake>,
    place: Range<usize>,
}

/// A run of letters, a run of digits, or one other symbol.
#[derive(Clone, Debug)]
pub(crate) struct Atom<'a> {
    pub(crate) text: &'a str,
    pub(crate) place: Range<usize>,
}

pub(crate) fn atoms(text: &str) -> Peekable<impl Iterator<Item = Atom<'_>>> {
    let mut characters = text.char_indices().peekable();
    let atoms = std::iter::from_fn(move || {
        let (start, first) =
            characters.find(|&(_, c)| !c.is_whitespace() && !SEPARATORS.contains(&c))?;
        let continues = |&(_, c): &(usize, char)| {
            (first.is_alphabetic() && c.is_alphabetic())
                || (first.is_ascii_digit() && c.is_ascii_digit())
        };
        while characters.next_if(continues).is_some() {}
        let place = start..characters.peek().map_or(text.len(), |&(end, _)| end);
        Some(Atom { text: &text[place.clone()], place })
    });
    atoms.peekable()
}

/// Exactly one cell.
pub(crate) fn cell(text: &str) -> Result<Cell, Mistake> {
    let mut atoms = atoms(text);
    let written = next_cell(text, &mut atoms)?;
    expect_end(&mut atoms, CELL_FORM)?;
    written.cell
}

/// Any number of cells, each with its place.
pub(crate) fn cells(text: &str) -> impl Iterator<Item = Result<(Cell, Range<usize>), Mistake>> {
    let mut atoms = atoms(text);
    std::iter::from_fn(move || {
        let start = atoms.peek()?.place.start;
        if ends_in_number_and_dash(&text[..start]) {
            let cause = "this could be two cells or a range";
            return Some(Err(Mistake::new(
                start..start,
                cause,
                "list each cell, with spaces between",
            )));
        }
        Some(next_cell(text, &mut atoms).and_then(|written| Ok((written.cell?, written.place))))
    })
}

fn ends_in_number_and_dash(text: &str) -> bool {
    text.strip_suffix(['-', '–']).is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()))
}

/// Exactly one ship.
pub(crate) fn ship(text: &str, rules: Rules) -> Result<Ship, Mistake> {
    let mut atoms = atoms(text);
    let Some(letter) = atoms.next() else {
        return Err(Mistake::new(0..text.len(), "the ship is missing", SHIP_FORM));
    };
    let kind = kind(letter, rules)?;
    let start = next_cell(text, &mut atoms)
        .map_err(|mistake| Mistake { mend: SHIP_FORM.to_owned(), ..mistake })?;
    let direction = match atoms.next() {
        Some(word) => direction(word)?,
        None if kind.length() == 1 => Direction::Horizontal,
        None => {
            let cause = format!("the {kind} needs a direction");
            return Err(Mistake::new(text.len()..text.len(), cause, SHIP_FORM));
        }
    };
    expect_end(&mut atoms, "write one ship a line")?;
    let start = start.cell?;
    Ship::new(kind, start, direction).ok_or_else(|| runs_off(kind, start, text))
}

/// The mistake of a `text` whose ship does not fit on the board.
pub(crate) fn runs_off(kind: ShipKind, start: Cell, text: &str) -> Mistake {
    let length = kind.length();
    let cause = format!("the {kind} is {length} cells long, so from {start} it runs off the board");
    Mistake::off_board(0..text.len(), cause, "move it or turn it: H runs to the right and V down")
}

/// Why a layout is not yet a fleet.
pub(crate) fn missing_ships(layout: &Layout, rules: Rules) -> String {
    format!("the fleet is missing {}", ships_to_place(layout, rules))
}

/// `1 aircraft carrier (A) and 2 submarines (S)`.
pub(crate) fn ships_to_place(layout: &Layout, rules: Rules) -> String {
    let kinds = rules.kinds().iter().copied().filter(|&kind| layout.lacking(kind) > 0);
    let describe = |kind: ShipKind| {
        format!("{} ({})", counted(layout.lacking(kind), kind.name()), kind.letter())
    };
    listed(kinds.map(describe), "and")
}

fn kind(letter: Atom<'_>, rules: Rules) -> Result<ShipKind, Mistake> {
    let kind = letter.text.parse().ok().and_then(|letter| rules.kind(letter));
    kind.ok_or_else(|| Mistake { place: letter.place, ..unknown_kind(letter.text, rules) })
}

pub(crate) fn unknown_kind(word: &str, rules: Rules) -> Mistake {
    let cause = format!("{} is no kind of ship under {rules} rules", quoted(word));
    let kinds = rules.kinds().iter().map(|kind| format!("{} ({kind})", kind.letter()));
    Mistake::new(0..word.len(), cause, &format!("the kinds are {}", listed(kinds, "and")))
}

fn direction(word: Atom<'_>) -> Result<Direction, Mistake> {
    match word.text.to_lowercase().as_str() {
        "h" | "horizontal" => Ok(Direction::Horizontal),
        "v" | "vertical" => Ok(Direction::Vertical),
        _ => Err(Mistake { place: word.place, ..unknown_direction(word.text) }),
    }
}

pub(crate) fn unknown_direction(word: &str) -> Mistake {
    let cause = format!("{} is not a direction", quoted(word));
    Mistake::new(0..word.len(), cause, "use H (to the right) or V (down)")
}

fn next_cell<'a>(
    text: &str,
    atoms: &mut Peekable<impl Iterator<Item = Atom<'a>>>,
) -> Result<WrittenCell, Mistake> {
    let Some(column) = atoms.next() else {
        return Err(Mistake::new(text.len()..text.len(), "the cell is missing", CELL_FORM));
    };
    let mut name = column.text.to_owned();
    let mut place = column.place;
    if let Some(row) = atoms.next_if(|row| row.text.starts_with(|c: char| c.is_ascii_digit())) {
        name += row.text;
        place.end = row.place.end;
    }
    let as_written = || quoted(&text[place.clone()]);
    let cell = match name.parse() {
        Ok(cell) => Ok(cell),
        Err(error @ (ParseCellError::Column | ParseCellError::Row)) => {
            let cause = format!("{} is off the board: {error}", as_written());
            Err(Mistake::off_board(place.clone(), cause, CELL_FORM))
        }
        Err(_) => {
            let cause = format!("{} is not a cell", as_written());
            return Err(Mistake::new(place, cause, CELL_FORM));
        }
    };
    Ok(WrittenCell { cell, place })
}

fn expect_end<'a>(atoms: &mut impl Iterator<Item = Atom<'a>>, mend: &str) -> Result<(), Mistake> {
    match atoms.next() {
        None => Ok(()),
        Some(extra) => {
            Err(Mistake::new(extra.place, format!("unexpected {}", quoted(extra.text)), mend))
        }
    }
}
