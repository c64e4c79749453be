//! From the descriptions of all the ships to a fleet, in which each has a kind.

use battleship_core::{Fleet, FleetError, Layout, PlacementError, Rules, Ship, ShipKind};
use parlour_text::{Diagnostic, Excerpt, Source, quoted};

use super::description::Description;
use crate::input::words::letters_of;

/// Editions differ in their names, so lengths decide the kinds where names give no fleet.
pub(super) fn fleet_of<'a>(
    descriptions: &[Description<'a>],
    source: &Source,
    rules: Rules,
) -> Result<Fleet, Diagnostic> {
    let error = match fleet_by_names(descriptions, source, rules) {
        Ok(fleet) => return Ok(fleet),
        Err(error) => error,
    };
    let wrong_name = |ship: &Description<'a>| ship.name.filter(|_| ship.is_misnamed());
    let without_wrong_name = |ship: &Description<'a>| Description {
        name: ship.name.filter(|_| wrong_name(ship).is_none()),
        ..ship.clone()
    };
    let by_length = Vec::from_iter(descriptions.iter().map(without_wrong_name));
    let fleet = fleet_by_names(&by_length, source, rules).map_err(|_| error)?;
    for (description, ship) in descriptions.iter().zip(fleet.ships()) {
        if let Some(name) = wrong_name(description) {
            let (written, kind) = (quoted(name.text()), ship.kind());
            source.warn(|| name.error(format!("by its length, {written} is read as the {kind}")));
        }
    }
    Ok(fleet)
}

fn fleet_by_names(
    descriptions: &[Description<'_>],
    source: &Source,
    rules: Rules,
) -> Result<Fleet, Diagnostic> {
    let lines = descriptions.iter().map(|description| description.line);
    place_all(ships(descriptions, rules)?.into_iter().zip(lines), source, rules)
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
        description.ship(named, |length| take(&|kind| kind.length() == length))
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
    let has_patrol_boat =
        rules.ships() == Rules::Classic.ships() && descriptions.iter().any(is_patrol_boat);
    let kind = |ship| match Description::kind(ship)? {
        Some(ShipKind::Destroyer) if has_patrol_boat && !is_patrol_boat(ship) => {
            Ok(Some(ShipKind::Cruiser))
        }
        kind => Ok(kind),
    };
    descriptions.iter().map(kind).collect()
}

fn place_all<'a>(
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
            line.error(format!("{extra}, and {}", FleetError::Incomplete(layout)))
        }
        (None, None) => source.all().end().error(FleetError::Incomplete(layout)),
    };
    Err(error.help(format!("a {rules} fleet has {}", Layout::new(rules).describe_lacking())))
}
