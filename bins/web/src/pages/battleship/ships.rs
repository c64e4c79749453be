//! Drawings of ships.

use battleship_core::{Direction, Rules, Ship, ShipKind};
use parlour_text::counted;
use yew::prelude::*;

use crate::data::battleship::Wreck;
use crate::pages::widgets::spoken;

/// Ten units to a cell.
pub(super) fn hull(length: usize, direction: Direction) -> Html {
    let bow = 10 * length;
    let (frame, transform) = match direction {
        Direction::Horizontal => (format!("0 0 {bow} 10"), None),
        Direction::Vertical => (format!("0 0 10 {bow}"), Some("matrix(0 1 1 0 0 0)")),
    };
    let shoulder = if length == 1 { 4 } else { bow - 8 };
    let outline = format!(
        "M3.5 1.6H{shoulder}Q{} 1.8 {}.3 5Q{0} 8.2 {shoulder} 8.4H3.5Q1 8.4 1 5T3.5 1.6z",
        bow - 3,
        bow - 1
    );
    let fitting = |part: usize| match part {
        _ if length > 2 && part == (length - 1) / 2 => {
            html!(<rect x={(10 * part + 1).to_string()} y="3.2" width="8" height="3.6" rx="1.2" />)
        }
        _ => {
            let middle = if part == length - 1 { 10 * part + 3 } else { 10 * part + 5 }.max(4);
            html!(<path d={format!("M{middle} 3.5a1.5 1.5 0 1 0 .01 0zm1.5 1.5h1.6")} />)
        }
    };
    html! {
        <svg class="hull" viewBox={frame} aria-hidden="true">
            <g {transform}>
                <path d={outline} />
                <g class="fittings">{ for (0..length).map(fitting) }</g>
            </g>
        </svg>
    }
}

/// Lays a ship's element over its cells.
pub(super) fn position(ship: Ship) -> String {
    let (length, start) = (ship.kind().length(), ship.start());
    let is_across = ship.direction() == Direction::Horizontal;
    let (width, height) = if is_across { (length, 1) } else { (1, length) };
    format!("--x:{};--y:{};--w:{width};--h:{height}", start.column(), start.row())
}

pub(super) fn whereabouts(ship: Ship) -> String {
    match ship.cells().last().filter(|&end| end != ship.start()) {
        Some(end) => format!("{} from {} to {end}", ship.kind(), ship.start()),
        None => format!("{} at {}", ship.kind(), ship.start()),
    }
}

/// A fleet, with the ships crossed off that the replies prove to be sunk.
pub(super) fn roster(rules: Rules, wrecks: &[Wreck]) -> Html {
    let are_all_sunk = wrecks.len() == rules.ships().len();
    let mut sunk = Vec::from_iter(wrecks.iter().filter_map(|wreck| wreck.kind));
    let unnamed = wrecks.len() - sunk.len();
    let item = |&kind: &ShipKind| {
        let wreck = sunk.iter().position(|&other| other == kind).map(|place| sunk.remove(place));
        let is_sunk = are_all_sunk || wreck.is_some();
        let fate = if is_sunk { "sunk" } else { "afloat" };
        html! {
            <li class={fate} style={format!("--w:{}", kind.length())} title={kind.name()}>
                { hull(kind.length(), Direction::Horizontal) }
                { spoken(format!("{kind}, {}, {fate}", counted(kind.length(), "cell"))) }
            </li>
        }
    };
    html! {
        <ul class="roster">
            <li class="aside">{ "To sink" }</li>
            { for rules.ships().iter().map(item) }
            if unnamed > 0 && !are_all_sunk {
                <li class="aside">{ format!("less {unnamed} sunk") }</li>
            }
        </ul>
    }
}
