//! What has happened in a battle, in words.

use battleship_core::{Game, Reply, Report, Seat, ShipKind, View, Wreck};
use parlour_text::counted;

use super::opponent::{BOT, Seating};
use crate::screens::board::latest;

pub(super) const LEFT_EARLY: &str = "You left before the end.";

/// What a person's last shot or salvo did, as in `sank the cruiser`, if it hit. Both players may hear it.
pub(super) fn feat(view: View<'_>, wrecks: &[Wreck]) -> Option<String> {
    let hits = Vec::from_iter(latest(view).iter().filter(|shot| shot.reply() != Reply::Miss));
    let sinkings = Vec::from_iter(hits.iter().filter(|shot| shot.reply() != Reply::Hit));
    let last_wreck = wrecks.last().and_then(|wreck| wreck.kind());
    // Without names, the replies can prove no more than a length.
    let has_a_twin = |kind: ShipKind| {
        view.rules().kinds().iter().any(|&other| other != kind && other.length() == kind.length())
    };
    Some(match (&hits[..], &sinkings[..], last_wreck) {
        ([], ..) => return None,
        (_, [shot], Some(kind)) if shot.ship().is_none() && has_a_twin(kind) => {
            format!("sank a ship of {}", counted(kind.length(), "cell"))
        }
        (_, [_], Some(kind)) => format!("sank the {kind}"),
        (_, [shot], None) => format!("sank a ship at {}", shot.at()),
        ([shot], ..) => match shot.ship() {
            Some(kind) => format!("hit the {kind} at {}", shot.at()),
            None => format!("hit a ship at {}", shot.at()),
        },
        (_, [], _) => format!("scored {} hits", hits.len()),
        _ => format!("sank {} ships", sinkings.len()),
    })
}

/// The same for the screen between two turns.
pub(super) fn of_the_turn(name: &str, view: View<'_>, wrecks: &[Wreck]) -> String {
    match (feat(view, wrecks), latest(view)) {
        (_, []) => "Both fleets are placed.".to_owned(),
        (Some(feat), _) => format!("{name} {feat}!"),
        (None, [shot]) => format!("{name} missed at {}.", shot.at()),
        (None, _) => format!("{name} hit nothing."),
    }
}

/// The shots that have fallen since a seat's last.
pub(super) fn enemys_turn(game: &Game, seat: Seat) -> &[Report] {
    let earlier = game.reports().iter().rposition(|report| report.by() == seat);
    &game.reports()[earlier.map_or(0, |place| place + 1)..]
}

/// The worst that those did. It names the seat's own ships, so it is for that seat alone.
pub(super) fn damage(game: &Game, seat: Seat) -> String {
    let ships_hit = |is_told: fn(Reply) -> bool| {
        let shots = enemys_turn(game, seat).iter().filter(|report| is_told(report.reply()));
        let fleet = game.fleet(seat);
        let mut ships = Vec::from_iter(shots.filter_map(|report| fleet.ship_at(report.at()?)));
        ships.sort_by_key(|ship| ship.start());
        ships.dedup();
        ships
    };
    let (ships, fate) = match ships_hit(|reply| matches!(reply, Reply::Sunk(_))) {
        sunk if sunk.is_empty() => (ships_hit(|reply| reply == Reply::Hit), "hit"),
        sunk => (sunk, "sunk"),
    };
    match ships[..] {
        [] => String::new(),
        [ship] => format!("Your {} is {fate}. ", ship.kind()),
        _ => format!("{} of your ships are {fate}. ", ships.len()),
    }
}

pub(super) fn result(game: &Game, seating: &Seating) -> String {
    let score = |seat: Seat| format!("{} to {}", game.score(seat), game.score(seat.other()));
    match game.outcome().map(|outcome| outcome.winner()) {
        Some(Some(seat)) if seat == BOT || seating.is_shared() => {
            format!("{} wins, {}.", seating.name(seat), score(seat))
        }
        Some(Some(seat)) => format!("You win, {}!", score(seat)),
        Some(None) => format!("Draw, {}.", score(Seat::First)),
        None => LEFT_EARLY.to_owned(),
    }
}
