//! Draws a field in SVG, with a unit for each cell.

use minefield_core::{Area, Bug, Cell, Ending, Hint, Session, View};
use yew::prelude::*;

use super::words;
use crate::pages::widgets::Icon;

/// A cell has four sides, and the player came by one of them.
const HIGHEST_COUNT: usize = 3;

pub(super) fn field(session: &Session) -> Html {
    let (view, game) = (&session.view(), session.game());
    let missed = session.missed_move();
    let hint = missed.as_ref().or(view.hint());
    let is_lost = session.outcome().is_some() && missed.is_some();
    let hidden_mines = game.field().mines().filter(|_| is_lost);
    let bug = match view.bug() {
        _ if session.outcome() == Some(Ending::Caught) => Some(view.position()),
        Some(Bug::Following { at, .. }) => Some(at),
        _ => None,
    };
    // Each cell once, and the newest last, so that a step changes only the end of the list.
    let mut is_listed = [false; Cell::COUNT];
    let trail =
        view.trail().iter().filter(|it| !std::mem::replace(&mut is_listed[it.index()], true));
    let count =
        |&cell: &Cell| text(cell, view.count_at(cell).map_or(String::new(), |it| it.to_string()));
    html! {
        <svg class="field" viewBox={frame()} role="img" aria-label={words::landmarks(view)}>
            { ground(view) }
            <path class="eaten" d={squares(view.eaten().iter().copied())} />
            <g class="counts">{ for trail.map(count) }</g>
            <g class="revealed">{ for hidden_mines.map(|cell| piece(Icon::Mine, cell)) }</g>
            <g>{ for view.shown_mines().map(|cell| piece(Icon::Mine, cell)) }</g>
            <g>{ for view.marks().filter(|_| !is_lost).map(|cell| piece(Icon::Flag, cell)) }</g>
            <g>{ goals(view) }</g>
            <g class="mover walker" style={moved_to(view.position())}>
                <circle class={format!("count-{}", view.mines_nearby())} cx=".5" cy=".52" r=".46" />
                <path class="hat" d="M0 .19h1M.22 .17c0-.3 .56-.3 .56 0z" />
                <text x=".5" y=".6">{ view.mines_nearby() }</text>
            </g>
            <g>{ for hint.map(|hint| proof(hint, is_lost)) }</g>
            <g class="mover bug" style={bug.map(moved_to)}>{ for bug.map(|_| icon(Icon::Bug)) }</g>
            if let Some(misstep) = game.misstep() {
                <g style={moved_to(misstep.mine())}><g class="blast">{ icon(Icon::Burst) }</g></g>
            }
        </svg>
    }
}

/// The whole field at the size of a thumb, so with shapes for numbers.
pub(super) fn overview(view: &View<'_>) -> Html {
    let dot = |class: &'static str, cell: Cell| {
        html!(
            <circle {class} cx={format!("{}.5", cell.column())} cy={format!("{}.5", cell.row())} />
        )
    };
    html! {
        <svg class="overview" viewBox={frame()} aria-hidden="true">
            { ground(view) }
            { dot("exit", view.exit()) }
            { for view.worms().chain(view.bill()).map(|cell| dot("friend", cell)) }
            { for view.hint().map(|hint| dot("safe", hint.cell())) }
            { dot("here", view.position()) }
        </svg>
    }
}

fn frame() -> String {
    format!("0 0 {} {}", Cell::COLUMNS, Cell::ROWS)
}

fn ground(view: &View<'_>) -> Html {
    let safe = Cell::all().filter(|cell| cell.is_in_safe_row()).chain(view.cleared());
    let trail = |count| {
        squares(Cell::all().filter(|&it| view.has_visited(it) && view.count_at(it) == count))
    };
    html! {
        <g>
            <path class="safe-ground" d={squares(safe)} />
            <path class="blown" d={trail(None)} />
            for count in 0..=HIGHEST_COUNT {
                <path class={format!("count-{count}")} d={trail(Some(count))} />
            }
            { for view.locked_gate().map(|area| outline("gate-area", area)) }
            { for view.two_count_point().map(|area| outline("puzzle-area", area)) }
        </g>
    }
}

fn goals(view: &View<'_>) -> Html {
    let is_shut = view.locked_gate().is_some() || view.bill().is_some();
    html! {
        <>
            { piece(if is_shut { Icon::Gate } else { Icon::Exit }, view.exit()) }
            { for view.bill().map(|cell| piece(Icon::Bill, cell)) }
            { for view.worms().map(|cell| piece(Icon::Worm, cell)) }
        </>
    }
}

fn proof(hint: &Hint, are_mines_shown: bool) -> Html {
    let deciding = hint.pair().map_or(hint.counts().iter().copied().take(1).collect(), Vec::from);
    let shared = hint.pair().into_iter().flat_map(|[a, b]| {
        a.neighbours().filter(move |&cell| b.neighbours().any(|other| other == cell))
    });
    let premises = hint.counts().iter().copied().filter(|cell| !deciding.contains(cell));
    html! {
        <>
            <path class="premise" d={squares(premises)} />
            <path class="ringed" d={squares(deciding.iter().copied())} />
            if !are_mines_shown { { for hint.mines().iter().map(|&cell| piece(Icon::Flag, cell)) } }
            <path class="count-0" d={squares(shared.clone())} />
            <g class="counts">{ for shared.map(|cell| text(cell, "?".to_owned())) }</g>
            <path class="safe" d={squares([hint.cell()].into_iter())} />
            <g class="tick">{ piece(Icon::Check, hint.cell()) }</g>
        </>
    }
}

/// One path with a tile on each cell.
fn squares(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|cell| format!("M{}.1 {}.1h.8v.8h-.8z", cell.column(), cell.row())).collect()
}

fn outline(class: &'static str, area: Area) -> Html {
    let (first, last) = (area.top_left(), area.bottom_right());
    let (left, top, right, bottom) =
        (first.column(), first.row(), last.column() + 1, last.row() + 1);
    html!(<path {class} d={format!("M{left} {top}H{right}V{bottom}H{left}z")} />)
}

fn text(cell: Cell, words: String) -> Html {
    html!(
        <text x={format!("{}.5", cell.column())} y={format!("{}.53", cell.row())}>{ words }</text>
    )
}

fn piece(icon: Icon, cell: Cell) -> Html {
    let (x, y) = (cell.column().to_string(), cell.row().to_string());
    html!(<use href={icon.href()} {x} {y} width="1" height="1" />)
}

fn icon(icon: Icon) -> Html {
    html!(<use href={icon.href()} width="1" height="1"/>)
}

fn moved_to(cell: Cell) -> String {
    format!("translate:{}px {}px", cell.column(), cell.row())
}
