//! Cards, face up and face down.

use parlour_text::listed;
use sheriff_core::{Good, View};
use yew::prelude::*;

use crate::pages::widgets::{Icon, picture, spoken};

pub(super) fn good_icon(good: Good) -> Html {
    picture(format!("art.svg#{good}"))
}

pub(crate) fn card(good: Good) -> Html {
    html! {
        <span class={classes!("card", (!good.is_legal()).then_some("contraband"))}>
            <span class="name">{ good.name() }</span>
            if !good.is_legal() { { spoken(", contraband") } }
            { spoken(", worth ") }
            <span class="worth">{ good.worth().get() }</span>
            { good_icon(good) }
        </span>
    }
}

pub(super) fn backs(count: usize) -> Html {
    (0..count).map(|_| html!(<span class="card back">{ Icon::Star }</span>)).collect()
}

/// As in "3 apple".
pub(super) fn claim(count: usize, good: Good) -> Html {
    html!(<span class="claim">{ good_icon(good) }{ format!("{count} {good}") }</span>)
}

/// What the number on each card of contraband is made of.
pub(super) fn contraband_list(view: &View<'_>) -> Html {
    let item = |&good: &Good| {
        let brings = good.brings().iter().map(|(good, count)| format!("{count} {good}"));
        let words = format!("{good}: {}, and brings {}", good.profit(), listed(brings, "and"));
        html!(<li>{ good_icon(good) }{ words }</li>)
    };
    html!(<ul class="key">{ for view.edition().contraband().iter().map(item) }</ul>)
}
