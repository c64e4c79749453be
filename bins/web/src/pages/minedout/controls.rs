//! Keys, swipes and the pad, which all give the same commands.

use minefield_core::Direction;
use yew::prelude::*;

use super::words;
use crate::pages::widgets::Icon;

/// In CSS pixels.
const LEAST_SWIPE: i32 = 24;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    /// With whether its key is being held.
    Step(Direction, bool),
    Hint,
    Overview,
    Pause,
}

/// By the key's place, so that W A S D work on any keyboard.
pub(super) fn of_key(event: &KeyboardEvent) -> Option<Command> {
    let step = |direction| Command::Step(direction, event.repeat());
    Some(match event.code().as_str() {
        _ if event.ctrl_key() || event.alt_key() || event.meta_key() => return None,
        "ArrowUp" | "KeyW" => step(Direction::Up),
        "ArrowLeft" | "KeyA" => step(Direction::Left),
        "ArrowDown" | "KeyS" => step(Direction::Down),
        "ArrowRight" | "KeyD" => step(Direction::Right),
        _ if event.repeat() => return None,
        _ => match event.key().to_lowercase().as_str() {
            "h" => Command::Hint,
            "m" => Command::Overview,
            "p" | "escape" => Command::Pause,
            _ => return None,
        },
    })
}

/// A swipe that is not clearly along one axis is none, since a wrong step may be the last.
pub(super) fn of_swipe(from: (i32, i32), to: (i32, i32)) -> Option<Command> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let is_along = |main: i32, other: i32| main >= LEAST_SWIPE && 2 * main >= 3 * other.abs();
    let ways = [
        (Direction::Right, is_along(across, down)),
        (Direction::Left, is_along(-across, down)),
        (Direction::Down, is_along(down, across)),
        (Direction::Up, is_along(-down, across)),
    ];
    ways.into_iter().find(|&(_, is_it)| is_it).map(|(way, _)| Command::Step(way, false))
}

pub(super) fn pad(oncommand: &Callback<Command>) -> Html {
    let key = |direction| {
        let label = words::direction(direction);
        let onclick = oncommand.reform(move |_| Command::Step(direction, false));
        html!(
            <button type="button" class={label.to_lowercase()} aria-label={label} {onclick}>
                { Icon::Forward }
            </button>
        )
    };
    html!(<div class="pad" role="group" aria-label="Walk">{ for Direction::ALL.map(key) }</div>)
}
