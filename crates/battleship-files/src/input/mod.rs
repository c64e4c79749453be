//! Fleets and shots, in the forms in which people write them.
//!
//! | Text | Reader |
//! |---|---|
//! | A fleet, as a list, a table, JSON or a picture | [`read_fleet`] |
//! | Cells to shoot at | [`read_attacks`] |
//! | Shots with their replies | [`read_replies`], or [`NotedShot::read`] for one line |
//!
//! ```
//! use battleship_core::Rules;
//! use battleship_files::input::read_fleet;
//! use parlour_text::Source;
//!
//! let text = "Carrier: B1 to E1\nB-A3-V\nsub, J10, up\nT-F6";
//! let fleet = read_fleet(&Source::from_bytes("fleet.txt", text.as_bytes())?, Rules::Utec)?;
//! assert_eq!(fleet.ships()[2].to_string(), "S-J9-V");
//! # Ok::<(), parlour_text::Diagnostic>(())
//! ```

mod attacks;
mod entries;
mod fleet;
mod replies;
#[cfg(test)]
mod tests;
mod words;

pub use attacks::{Transcript, read_attacks};
use battleship_core::notation::Mistake;
pub use fleet::{good_line, read_fleet, read_fleet_under_each_rules};
use parlour_text::{Diagnostic, Excerpt};
pub use replies::{NotedShot, read_replies, reply_named};

/// What may divide the columns of a spreadsheet or a Markdown table, the least ambiguous first.
const SEPARATORS: [u8; 4] = *b"\t|;,";
/// In bytes, without the empty columns at its end.
const LONGEST_ROW: usize = 4096;

fn separator_of(line: Excerpt<'_>) -> Option<u8> {
    SEPARATORS.into_iter().find(|separator| line.text().as_bytes().contains(separator))
}

/// The columns of one row. A row that is far too long has none.
fn columns_of(row: Excerpt<'_>, separator: u8) -> Vec<Excerpt<'_>> {
    let filled = row.text().trim_end_matches(char::from(separator)).len();
    if filled > LONGEST_ROW {
        return Vec::new();
    }
    row.slice(..filled).csv(separator).next().unwrap_or_default()
}

/// A mistake in the notation, at its place within `text`.
fn point_at(mistake: Mistake, text: Excerpt<'_>) -> Diagnostic {
    text.slice(mistake.place()).error(&mistake).help(mistake.help())
}
