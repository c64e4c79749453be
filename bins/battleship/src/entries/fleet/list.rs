//! A fleet that is written a ship a line.

use battleship_core::{Fleet, Layout, PlacementError, Rules, Ship, ShipKind};
use parlour_files::{Diagnostic, Excerpt, Source};

use super::counting::Counting;
use super::description::{Description, SecondPair};
use super::table::{Header, is_rule};
use super::words::{is_filler, is_kind, letters_of};
use crate::entries::line::{Entry, Keyword, entries, is_title};
use crate::notation::{self, missing_ships, ships_to_place};

/// Far more than a fleet has, so that a huge file is refused early.
const MOST_LINES: usize = 100;

pub(super) fn read(source: &Source, rules: Rules) -> Result<Fleet, Diagnostic> {
    let (header, text) = split_header(source);
    let lines = without_count(ship_lines(text)?);
    let second = second_pair(&lines);
    let counting = header.as_ref().map_or(Counting::FromOne, |header| header.counting(&lines));
    let descriptions = lines.iter().map(|&line| match &header {
        Some(header) => header.describe(line, counting),
        None => Description::read(line, second),
    });
    let descriptions: Vec<_> = descriptions.collect::<Result<_, _>>()?;
    if let Some(first) = descriptions.first()
        && descriptions.iter().all(Description::is_lone_cell)
    {
        let error = first.line.error(format!("{} is a cell, not a ship", first.cells[0]));
        return Err(error.help("if these are shots, pass the file as attacks"));
    }
    let fleet = assemble(ships(&descriptions, rules)?.into_iter().zip(lines), source, rules)?;
    counting.warn_of_a_guess(&fleet);
    Ok(fleet)
}

/// Whether there is a header or several lines are ships, whatever else is wrong.
pub(super) fn is_written_in(source: &Source) -> bool {
    let is_ship = |entry: &Entry<'_>| {
        Description::read(entry.text, SecondPair::HeadingAndLength).is_ok_and(|ship| {
            ship.cells.len() > 1 || (ship.cells.len() == 1 && ship.heading.is_some())
        })
    };
    let entries = entries(source.all(), is_label).flatten();
    let candidates = entries.filter(|entry| matches!(entry.keyword, None | Some(Keyword::Place)));
    source.quietly(|| {
        split_header(source).0.is_some() || candidates.take(MOST_LINES).filter(is_ship).count() >= 3
    })
}

/// The header, if the rows need it, and the text below it and the titles.
fn split_header(source: &Source) -> (Option<Header<'_>>, Excerpt<'_>) {
    // Our own notation means the same under any title, even one that looks like a header.
    let is_in_our_notation = source.quietly(|| {
        let is_ours = |line: &Excerpt<'_>| {
            Rules::ALL.iter().any(|&rules| notation::ship(line.text(), rules).is_ok())
        };
        ship_lines(source.below_title(is_title)).is_ok_and(|lines| lines.iter().all(is_ours))
    });
    let text = source.all().below_title(|line| is_title(line.text()) && !Header::is_header(line));
    match text.lines().next().filter(|&line| Header::is_header(line)) {
        Some(line) if is_in_our_notation => {
            (None, text.after(line).below_title(|line| is_title(line.text())))
        }
        Some(line) => (Some(Header::read(line)), text.after(line)),
        None => (None, text),
    }
}

fn ship_lines(text: Excerpt<'_>) -> Result<Vec<Excerpt<'_>>, Diagnostic> {
    let mut lines = Vec::new();
    for entry in entries(text, is_label) {
        let Entry { keyword, text } = entry?;
        if matches!(keyword, Some(Keyword::Attack | Keyword::Repeat)) {
            text.source().warn(|| text.error("skipped an attack in a fleet file"));
        } else if keyword.is_some() || !is_rule(text.text()) {
            lines.push(text);
        }
        if lines.len() == MOST_LINES {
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
fn is_label(word: &str) -> bool {
    word.is_empty() || is_kind(word) || is_filler(word)
}

/// A file keeps to one form, so its other lines say what `H 1 H 4` means.
fn second_pair(lines: &[Excerpt<'_>]) -> SecondPair {
    let reads = |line, second, fits: fn(&Description<'_>) -> bool| {
        Description::read(line, second).is_ok_and(|ship| fits(&ship))
    };
    let has_two_ends =
        |&line| reads(line, SecondPair::HeadingAndLength, |ship| ship.cells.len() > 1);
    let could_be_ends =
        |&line| reads(line, SecondPair::Cell, |ship| ship.heading.is_none() && ship.is_straight());
    if lines.iter().any(has_two_ends) || lines.iter().all(could_be_ends) {
        SecondPair::Cell
    } else {
        SecondPair::HeadingAndLength
    }
}

/// A ship without a name gets a kind of its length that no other has taken.
fn ships(descriptions: &[Description<'_>], rules: Rules) -> Result<Vec<Ship>, Diagnostic> {
    let named = named_kinds(descriptions, rules)?;
    let mut free = rules.ships().to_vec();
    let mut take = |is_wanted: &dyn Fn(&ShipKind) -> bool| {
        let next = free.iter().position(is_wanted).map(|index| free.remove(index));
        next.or_else(|| rules.kinds().iter().copied().rfind(is_wanted))
    };
    for &kind in named.iter().flatten() {
        take(&|&other| other == kind);
    }
    let ship = |(description, named): (&Description<'_>, _)| {
        description.ship(named, rules, |length| take(&|kind| kind.length() == length))
    };
    descriptions.iter().zip(named).map(ship).collect()
}

/// The set that calls its shortest ship a patrol boat has a destroyer in place of the cruiser.
fn named_kinds(
    descriptions: &[Description<'_>],
    rules: Rules,
) -> Result<Vec<Option<ShipKind>>, Diagnostic> {
    let is_patrol_boat = |ship: &Description<'_>| {
        ship.name.is_some_and(|name| letters_of(name.text()).starts_with("patrol"))
    };
    let has_patrol_boat = descriptions.iter().any(is_patrol_boat);
    let kind = |ship| match Description::kind(ship, rules)? {
        Some(ShipKind::Destroyer) if has_patrol_boat && !is_patrol_boat(ship) => {
            Ok(Some(ShipKind::Cruiser))
        }
        kind => Ok(kind),
    };
    descriptions.iter().map(kind).collect()
}

fn assemble<'a>(
    ships: impl Iterator<Item = (Ship, Excerpt<'a>)>,
    source: &Source,
    rules: Rules,
) -> Result<Fleet, Diagnostic> {
    let mut layout = Layout::new(rules);
    let mut first_extra = None;
    for (ship, line) in ships {
        match layout.place(ship) {
            Ok(()) => {}
            // The rest is placed first, since a ship too many often stands for one that is missing.
            Err(extra @ PlacementError::Extra(_)) => {
                first_extra.get_or_insert((extra, line));
            }
            Err(error) if rules.lets_ships_touch() => {
                return Err(line.error(error).help("move one of them; ships may touch"));
            }
            Err(error) => {
                return Err(line.error(error).help("leave a cell of water between them"));
            }
        }
    }
    let error = match (layout.fleet(), first_extra) {
        (Some(fleet), None) => return Ok(fleet),
        (Some(_), Some((extra, line))) => line.error(extra),
        (None, Some((extra, line))) => {
            line.error(format!("{extra}, and {}", missing_ships(&layout, rules)))
        }
        (None, None) => source.all().end().error(missing_ships(&layout, rules)),
    };
    Err(error.help(format!("a {rules} fleet has {}", ships_to_place(&Layout::new(rules), rules))))
}
