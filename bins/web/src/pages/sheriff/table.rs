//! What everyone can see: the round, the scores and the races for the titles.

use sheriff_core::{Good, Seat, Title, Turn, View};
use yew::prelude::*;

use super::cards::good_icon;
use super::name;
use crate::pages::widgets::{Icon, spoken};

/// One sheriff's time with the badge. A 2019 round has one for each player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Term {
    round: usize,
    pub(super) sheriff: Seat,
}

impl Term {
    pub(super) fn now(view: &View<'_>) -> Self {
        Self { round: view.round(), sheriff: view.sheriff() }
    }

    pub(super) fn of(turn: Turn) -> Self {
        Self { round: turn.round(), sheriff: turn.sheriff() }
    }

    pub(super) fn in_words(self, view: &View<'_>) -> String {
        view.progress(self.round, self.sheriff)
    }
}

/// The round and the scores. `term` is `None` once the game is over.
pub(super) fn strip(view: &View<'_>, term: Option<Term>) -> Html {
    let seat = |seat| {
        let is_sheriff = term.is_some_and(|term| term.sheriff == seat);
        html! {
            <li class={classes!(is_sheriff.then_some("is-sheriff"))}>
                if is_sheriff { { Icon::Star }{ spoken("Sheriff ") } }
                <bdi>{ name(view, seat) }</bdi>
                { " " }
                <b>{ points(view, seat, term.is_none()) }</b>
            </li>
        }
    };
    html! {
        <div class="strip">
            <p>{ term.map_or("The market has closed".to_owned(), |term| term.in_words(view)) }</p>
            <ul aria-label="Scores">{ for view.seats().map(seat) }</ul>
        </div>
    }
}

fn points(view: &View<'_>, seat: Seat, is_over: bool) -> i32 {
    if is_over { view.score(seat).total() } else { view.standing(seat) }.get()
}

pub(super) fn races(view: &View<'_>, is_over: bool) -> Html {
    let edition = view.edition();
    let row = |label: Html, cell: &dyn Fn(Seat) -> Html| {
        html!(
            <tr>
                <th scope="row">{ label }</th>
                { for view.seats().map(|seat| html!(<td>{cell(seat)}</td>)) }
            </tr>
        )
    };
    let race = |&good: &Good| {
        let [king, queen] = [Title::King, Title::Queen].map(|title| edition.bonus(good, title));
        let bonuses =
            html!(<small>{ spoken(", titles pay ") }{ format!("{king}/{queen}") }</small>);
        let label = html!(<>{ good_icon(good) }<span>{ good.name() }{ bonuses }</span></>);
        row(label, &|seat| holding(view, seat, good, is_over))
    };
    let smuggled = |seat| {
        let stall = view.stall(seat).iter().filter(|(good, _)| !good.is_legal());
        count(stall.map(|(_, count)| count).sum())
    };
    let has_an_empty_title = |seat| {
        let is_empty = |good| view.is_contested(good) && view.stall(seat).total(good) == 0;
        let mut goods = edition.legal_goods().iter();
        goods.any(|&good| is_empty(good) && view.score(seat).title(good).is_some())
    };
    let heading =
        |seat| html!(<th scope="col" title={name(view, seat)}><bdi>{ name(view, seat) }</bdi></th>);
    html! {
        <section class="panel races">
            <h3>{ "The stalls" }</h3>
            <table class={classes!((view.players().len() > 4).then_some("crowded"))}>
                <thead><tr><td />{ for view.seats().map(heading) }</tr></thead>
                <tbody>
                    { for edition.legal_goods().iter().map(race) }
                    { row(html!(<>{Icon::Hidden}<span>{"smuggled"}</span></>), &smuggled) }
                    { row(
                        html!(<>{Icon::Coin}<span>{"coins"}</span></>),
                        &|seat| view.coins(seat).get().into(),
                    ) }
                </tbody>
                <tfoot>{ row("Score".into(), &|seat| points(view, seat, is_over).into()) }</tfoot>
            </table>
            <p class="aside">
                { Icon::Crown }
                { " Whoever has the most of a good is its king, and gets the first bonus. " }
                { Icon::Tiara }
                { " The next is its queen, and gets the second." }
                if view.seats().any(has_an_empty_title) {
                    { " In this edition, even none can be the next most." }
                }
            </p>
        </section>
    }
}

fn holding(view: &View<'_>, seat: Seat, good: Good, is_over: bool) -> Html {
    let title = view.score(seat).title(good).filter(|_| is_over || view.is_contested(good));
    let badge = match title {
        Some(Title::King) => html!(<>{ Icon::Crown }{ spoken(", king") }</>),
        Some(Title::Queen) => html!(<>{ Icon::Tiara }{ spoken(", queen") }</>),
        None => Html::default(),
    };
    html!(<>{ count(view.stall(seat).total(good)) }{ badge }</>)
}

fn count(count: usize) -> Html {
    html!(<span class={classes!((count == 0).then_some("none"))}>{ count }</span>)
}
