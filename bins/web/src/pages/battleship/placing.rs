//! Arranging a fleet. It is whole and legal at every moment.

use battleship_core::{Cell, Direction, Fleet, Layout, Ship};
use web_sys::Element;
use yew::prelude::*;

use super::board::{arrow, frame};
use super::ships::{hull, position, whereabouts};
use crate::browser::fresh_seed;
use crate::browser::worker::{self, or_tell};
use crate::data::battleship::Shuffle;
use crate::pages::widgets::{Heading, button, main_button};

/// In cells. A pointer that moves less has only tapped.
const LEAST_DRAG: f64 = 0.3;

#[derive(Properties, PartialEq)]
pub(super) struct PlacingProps {
    pub(super) title: String,
    pub(super) fleet: Fleet,
    pub(super) onchange: Callback<Fleet>,
    pub(super) onready: Callback<MouseEvent>,
}

#[derive(Default)]
pub(super) struct Placing {
    sea: NodeRef,
    drag: Option<Drag>,
    /// The click that ends a drag must not turn the ship.
    has_dragged: bool,
    status: String,
}

struct Drag {
    /// The ship's place in the fleet.
    number: usize,
    /// Where the pointer went down, in cells.
    from: (f64, f64),
    /// Where the ship is now drawn.
    ship: Ship,
}

pub(super) enum Message {
    Grab(usize, PointerEvent),
    Drag(PointerEvent),
    Drop,
    /// With whether a pointer did it, and not a key.
    Turn(usize, bool),
    Nudge(usize, (isize, isize)),
    Shuffle,
}

impl Component for Placing {
    type Message = Message;
    type Properties = PlacingProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let PlacingProps { fleet, onchange, .. } = context.props();
        let (number, moved) = match message {
            Message::Grab(number, event) => {
                _ = event
                    .target_unchecked_into::<Element>()
                    .set_pointer_capture(event.pointer_id());
                let ship = fleet.ships()[number];
                self.drag = self.pointer(fleet, &event).map(|from| Drag { number, from, ship });
                self.has_dragged = false;
                return true;
            }
            Message::Drag(event) => return self.follow(fleet, &event).is_some(),
            Message::Drop => {
                let Some(Drag { number, ship, .. }) = self.drag.take() else { return false };
                (number, nearest(fleet, number, ship.start(), ship.direction()))
            }
            Message::Turn(_, true) if self.has_dragged => return false,
            Message::Turn(number, _) => {
                let ship = fleet.ships()[number];
                let turned = nearest(fleet, number, ship.start(), ship.direction().turned());
                (number, turned.filter(|turned| turned.direction() != ship.direction()))
            }
            Message::Nudge(number, step) => (number, nudged(fleet, number, step)),
            Message::Shuffle => {
                let onchange = onchange.clone();
                let then =
                    move |answer| or_tell(answer).into_iter().for_each(|it| onchange.emit(it));
                worker::ask(&Shuffle(fleet.rules(), fresh_seed()), then.into());
                self.status = "Shuffled.".to_owned();
                return true;
            }
        };
        self.status = moved.map_or("There is no room for that.".to_owned(), |ship| {
            format!("The {}.", whereabouts(ship))
        });
        moved
            .and_then(|ship| with_ship(fleet, number, ship))
            .into_iter()
            .for_each(|it| onchange.emit(it));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let ship = |(number, &placed): (usize, &Ship)| {
            let dragged = self.drag.as_ref().filter(|drag| drag.number == number).map(|it| it.ship);
            let is_blocked =
                dragged.is_some_and(|it| others(&props.fleet, number).check(it).is_err());
            let ship = dragged.unwrap_or(placed);
            let turn = move |click: MouseEvent| Message::Turn(number, click.detail() > 0);
            let nudge = move |event| Some(Message::Nudge(number, arrow(&event)?));
            html! {
                <button
                    type="button"
                    aria-label={whereabouts(ship)}
                    style={position(ship)}
                    class={classes!("ship", dragged.map(|_| "held"), is_blocked.then_some("blocked"))}
                    onpointerdown={link.callback(move |event| Message::Grab(number, event))}
                    onpointermove={link.callback(Message::Drag)}
                    onpointerup={link.callback(|_| Message::Drop)}
                    onpointercancel={link.callback(|_| Message::Drop)}
                    onclick={link.callback(turn)}
                    onkeydown={link.batch_callback(nudge)}
                >
                    { hull(ship.kind().length(), ship.direction()) }
                </button>
            }
        };
        let sea = html! {
            <div class="sea" ref={&self.sea} role="group" aria-label="Your ships">
                <div class="ships">{ for props.fleet.ships().iter().enumerate().map(ship) }</div>
            </div>
        };
        html! {
            <div class="page narrow waters placing">
                <Heading>{ &props.title }</Heading>
                <p class="aside">
                    { "Drag a ship to move it, and tap to turn it." }
                    <span class="keys">{ " Or use Tab, the arrows and Enter." }</span>
                </p>
                { frame(props.fleet.rules().size(), sea) }
                <p class="aside" role="status">{ &self.status }</p>
                <div class="actions">
                    { button("Shuffle", link.callback(|_| Message::Shuffle)) }
                    { main_button("Ready", props.onready.clone()) }
                </div>
            </div>
        }
    }
}

impl Placing {
    /// In cells from the top left.
    fn pointer(&self, fleet: &Fleet, event: &PointerEvent) -> Option<(f64, f64)> {
        let sea = self.sea.cast::<Element>()?.get_bounding_client_rect();
        let cell = sea.width() / fleet.rules().size().columns() as f64;
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        Some(((x - sea.left()) / cell, (y - sea.top()) / cell))
    }

    fn follow(&mut self, fleet: &Fleet, event: &PointerEvent) -> Option<()> {
        let ((x, y), size) = (self.pointer(fleet, event)?, fleet.rules().size());
        let drag = self.drag.as_mut()?;
        let (across, down, ship) = (x - drag.from.0, y - drag.from.1, fleet.ships()[drag.number]);
        self.has_dragged |= across.hypot(down) > LEAST_DRAG;
        let moved = |from: usize, by: f64, cells: usize| {
            ((from as f64 + by).round() as usize).min(cells - 1)
        };
        let column = moved(ship.start().column(), across, size.columns());
        let start = size.cell(column, moved(ship.start().row(), down, size.rows()))?;
        drag.ship = Ship::fitted(ship.kind(), start, ship.direction(), size)?;
        Some(())
    }
}

fn others(fleet: &Fleet, number: usize) -> Layout {
    let mut layout = Layout::from(fleet);
    layout.remove_at(fleet.ships()[number].start());
    layout
}

fn nearest(fleet: &Fleet, number: usize, start: Cell, direction: Direction) -> Option<Ship> {
    others(fleet, number).nearest_place(fleet.ships()[number].kind(), start, direction)
}

/// It jumps over whatever is in the way.
fn nudged(fleet: &Fleet, number: usize, (columns, rows): (isize, isize)) -> Option<Ship> {
    let (ship, others) = (fleet.ships()[number], others(fleet, number));
    let starts = std::iter::successors(Some(ship.start()), |cell| cell.shifted(columns, rows));
    let mut places =
        starts.skip(1).filter_map(|start| Ship::new(ship.kind(), start, ship.direction()));
    places.find(|&place| others.check(place).is_ok())
}

/// The ships keep their order, and so their elements and the focus.
fn with_ship(fleet: &Fleet, number: usize, moved: Ship) -> Option<Fleet> {
    let mut layout = Layout::new(fleet.rules());
    for (place, &ship) in fleet.ships().iter().enumerate() {
        layout.place(if place == number { moved } else { ship }).ok()?;
    }
    layout.fleet()
}
