//! One board, with its ships, shots and chances.

use battleship_core::{Cell, Mark, Ship, Size, View};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::ships::{hull, position, whereabouts};
use crate::data::advice::Chances;
use crate::pages::widgets::Icon;

pub(super) struct Board<'a> {
    pub(super) label: &'a str,
    /// Whoever fires at this board.
    pub(super) shooter: View<'a>,
    /// Those that may be shown.
    pub(super) ships: &'a [Ship],
    pub(super) chances: Option<&'a Chances>,
    /// Under the cross hairs.
    pub(super) aimed: &'a [Cell],
    /// Marked with a star.
    pub(super) best: &'a [Cell],
    /// How many of the last shots are news.
    pub(super) fresh: usize,
    /// Without it, the board is only a picture.
    pub(super) onpick: Option<Callback<Cell>>,
}

impl<'a> Board<'a> {
    pub(super) fn new(label: &'a str, shooter: View<'a>, ships: &'a [Ship]) -> Self {
        Self { label, shooter, ships, chances: None, aimed: &[], best: &[], fresh: 0, onpick: None }
    }

    pub(super) fn draw(&self) -> Html {
        let size = self.shooter.rules().size();
        let ship = |&ship: &Ship| {
            let is_sunk = self.mark(ship.start()) == Mark::Sunk;
            html! {
                <div
                    key={ship.to_string()}
                    style={position(ship)}
                    class={classes!("ship", is_sunk.then_some("sunk"))}
                >
                    { hull(ship.kind().length(), ship.direction()) }
                </div>
            }
        };
        let highest = self.chances.map_or(1, |chances| chances.highest().max(1));
        let (role, label) = match self.onpick {
            Some(_) => ("group", format!("{}. The arrow keys move about it.", self.label)),
            None => ("img", self.description()),
        };
        let onkeydown = move |event: KeyboardEvent| _ = move_focus(&event, size);
        let sea = html! {
            <div class="sea" {role} aria-label={label} {onkeydown}>
                <div class="ships">{ for self.ships.iter().map(ship) }</div>
                <div class="cells">{ for size.cells().map(|cell| self.cell(cell, highest)) }</div>
            </div>
        };
        frame(size, sea)
    }

    fn mark(&self, cell: Cell) -> Mark {
        Mark::at(cell, self.ships, Some(self.shooter))
    }

    fn cell(&self, cell: Cell, highest: u32) -> Html {
        let shots = self.shooter.shots();
        let news = shots[shots.len() - self.fresh..].iter().position(|shot| shot.at() == cell);
        let named = shots.iter().find(|shot| shot.at() == cell).and_then(|shot| shot.ship());
        let percent = self.chances.map(|chances| chances.at(cell)).filter(|&percent| percent > 0);
        let (state, words, content) = match (self.mark(cell), percent) {
            (Mark::Miss, _) => ("miss", "miss".to_owned(), Html::default()),
            (Mark::Hit, _) => {
                let words = named.map_or("hit".to_owned(), |kind| format!("hit, {kind}"));
                (
                    "hit",
                    words,
                    html!(<>{ Icon::Burst }{ for named.map(|it| html!(<b>{it.letter()}</b>)) }</>),
                )
            }
            (Mark::Sunk, _) => ("sunk", "sunk".to_owned(), Icon::Cross.into()),
            _ if self.shooter.is_barred(cell) => {
                ("barred", "no room for a ship".into(), Html::default())
            }
            (_, Some(percent)) => ("open", format!("{percent}% chance"), html!(<b>{ percent }</b>)),
            (_, None) => ("open", "not tried".to_owned(), Html::default()),
        };
        let (is_aimed, is_best) = (self.aimed.contains(&cell), self.best.contains(&cell));
        let class = classes!(
            state,
            is_aimed.then_some("aimed"),
            is_best.then_some("best"),
            news.map(|_| "fresh")
        );
        let heat =
            percent.filter(|_| state == "open").map(|it| format!("--heat:{}%", 100 * it / highest));
        let style = heat.or(news.map(|order| format!("--order:{order}")));
        let Some(onpick) = &self.onpick else {
            return html!(<span {class} {style}>{ content }</span>);
        };
        let notes = [(is_aimed, ", chosen"), (is_best, ", best")];
        let notes = String::from_iter(notes.into_iter().filter(|it| it.0).map(|it| it.1));
        html! {
            <button
                type="button"
                {class}
                {style}
                aria-label={format!("{cell}, {words}{notes}")}
                data-cell={cell.to_string()}
                tabindex={if cell == Cell::A1 { "0" } else { "-1" }}
                onclick={onpick.reform(move |_| cell)}
            >
                { content }
            </button>
        }
    }

    fn description(&self) -> String {
        let ship = |&ship: &Ship| {
            let hits = ship.cells().filter(|&cell| self.shooter.reply_at(cell).is_some()).count();
            format!(" The {}, with {hits} of {} hit.", whereabouts(ship), ship.kind().length())
        };
        let ships = String::from_iter(self.ships.iter().map(ship));
        format!(
            "{}. Shots: {}. Hits: {}.{ships}",
            self.label,
            self.shooter.shots().len(),
            self.shooter.score()
        )
    }
}

/// The letters and numbers around a sea.
pub(super) fn frame(size: Size, sea: Html) -> Html {
    let letters =
        size.cells().take(size.columns()).map(|cell| html!(<span>{ cell.letter() }</span>));
    let numbers = (1..=size.rows()).map(|row| html!(<span>{ row }</span>));
    html! {
        <div class="board" style={format!("--columns:{};--rows:{}", size.columns(), size.rows())}>
            <div class="letters" aria-hidden="true">{ for letters }</div>
            <div class="numbers" aria-hidden="true">{ for numbers }</div>
            { sea }
        </div>
    }
}

/// Columns and rows.
pub(super) fn arrow(event: &KeyboardEvent) -> Option<(isize, isize)> {
    let step = match event.key().as_str() {
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        _ => return None,
    };
    event.prevent_default();
    Some(step)
}

/// A board is one stop for the Tab key, and remembers its cell.
fn move_focus(event: &KeyboardEvent, size: Size) -> Option<()> {
    let (columns, rows) = arrow(event)?;
    let here: HtmlElement = event.target_dyn_into()?;
    let cell: Cell = here.get_attribute("data-cell")?.parse().ok()?;
    let next = cell.shifted(columns, rows).filter(|&next| size.contains(next))?;
    let find = |query: &str| -> Option<HtmlElement> {
        here.parent_element()?.query_selector(query).ok()??.dyn_into().ok()
    };
    find("[tabindex='0']")?.set_tab_index(-1);
    let there = find(&format!("[data-cell={next}]"))?;
    there.set_tab_index(0);
    there.focus().ok()
}
