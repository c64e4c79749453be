//! Cells and ships as people write them: `B3`, `b 3`, `A-B1-H`, `a;b1;h`, `T-D2`.

use std::iter::Peekable;
use std::ops::Range;

use battleship_core::{Cell, Direction, ParseCellError, Rules, Ship};
use parlour_files::{listed, quoted};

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
    fn new(place: Range<usize>, cause: String, mend: &str) -> Self {
        Self { place, cause, mend: mend.to_owned(), is_off_board: false }
    }
}

/// A run of letters, a run of digits, or one other symbol.
#[derive(Clone, Debug)]
struct Atom<'a> {
    text: &'a str,
    place: Range<usize>,
}

fn atoms(text: &str) -> Peekable<impl Iterator<Item = Atom<'_>>> {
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
    let cell = next_cell(text, &mut atoms)?;
    expect_end(&mut atoms, CELL_FORM)?;
    cell.0
}

/// Any number of cells, each with its place.
pub(crate) fn cells(text: &str) -> impl Iterator<Item = Result<(Cell, Range<usize>), Mistake>> {
    let mut atoms = atoms(text);
    std::iter::from_fn(move || {
        let start = atoms.peek()?.place.start;
        if text[..start]
            .strip_suffix(['-', '–'])
            .is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()))
        {
            return Some(Err(Mistake::new(
                start..start,
                "this could be two cells or a range".to_owned(),
                "list each cell, with spaces between",
            )));
        }
        Some(next_cell(text, &mut atoms).and_then(|(cell, place)| Ok((cell?, place))))
    })
}

/// Exactly one ship.
pub(crate) fn ship(text: &str, rules: Rules) -> Result<Ship, Mistake> {
    let mut atoms = atoms(text);
    let letter = atoms
        .next()
        .ok_or_else(|| Mistake::new(0..text.len(), "the ship is missing".to_owned(), SHIP_FORM))?;
    let kind = letter.text.parse().ok().and_then(|letter| rules.kind(letter)).ok_or_else(|| {
        let kinds =
            listed(rules.kinds().iter().map(|kind| format!("{} ({kind})", kind.letter())), "and");
        Mistake::new(
            letter.place,
            format!("{} is no kind of ship under {rules} rules", quoted(letter.text)),
            &format!("the kinds are {kinds}"),
        )
    })?;
    let (start, _) = next_cell(text, &mut atoms)
        .map_err(|mistake| Mistake { mend: SHIP_FORM.to_owned(), ..mistake })?;
    let direction = match atoms.next() {
        None if kind.length() == 1 => Direction::Horizontal,
        None => {
            return Err(Mistake::new(
                text.len()..text.len(),
                format!("the {kind} needs a direction"),
                SHIP_FORM,
            ));
        }
        Some(atom) => match atom.text.to_lowercase().as_str() {
            "h" | "horizontal" => Direction::Horizontal,
            "v" | "vertical" => Direction::Vertical,
            _ => {
                return Err(Mistake::new(
                    atom.place,
                    format!("{} is not a direction", quoted(atom.text)),
                    "use H (to the right) or V (down)",
                ));
            }
        },
    };
    expect_end(&mut atoms, "write one ship a line")?;
    let start = start?;
    Ship::new(kind, start, direction).ok_or_else(|| {
        let cause = format!(
            "the {kind} is {} cells long, so from {start} it runs off the board",
            kind.length()
        );
        Mistake {
            is_off_board: true,
            ..Mistake::new(
                0..text.len(),
                cause,
                "move it or turn it: H runs to the right and V down",
            )
        }
    })
}

/// The inner error is a cell off the board, which matters only if the rest is well formed.
type Located = (Result<Cell, Mistake>, Range<usize>);

fn next_cell<'a>(
    text: &str,
    atoms: &mut Peekable<impl Iterator<Item = Atom<'a>>>,
) -> Result<Located, Mistake> {
    let column = atoms.next().ok_or_else(|| {
        Mistake::new(text.len()..text.len(), "the cell is missing".to_owned(), CELL_FORM)
    })?;
    let row = atoms.next_if(|row| row.text.starts_with(|c: char| c.is_ascii_digit()));
    let place = column.place.start..row.as_ref().unwrap_or(&column).place.end;
    let written = || quoted(&text[place.clone()]);
    match [column.text, row.map_or("", |row| row.text)].concat().parse() {
        Ok(cell) => Ok((Ok(cell), place)),
        Err(error @ (ParseCellError::Column | ParseCellError::Row)) => {
            let mistake = Mistake::new(
                place.clone(),
                format!("{} is off the board: {error}", written()),
                CELL_FORM,
            );
            Ok((Err(Mistake { is_off_board: true, ..mistake }), place))
        }
        Err(_) => {
            Err(Mistake::new(place.clone(), format!("{} is not a cell", written()), CELL_FORM))
        }
    }
}

fn expect_end<'a>(atoms: &mut impl Iterator<Item = Atom<'a>>, mend: &str) -> Result<(), Mistake> {
    atoms.next().map_or(Ok(()), |extra| {
        Err(Mistake::new(extra.place, format!("unexpected {}", quoted(extra.text)), mend))
    })
}
