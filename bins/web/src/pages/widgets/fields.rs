//! The fields of forms.

use std::ops::RangeInclusive;

use sheriff_core::Seed;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{Icon, tool};
use crate::browser::fresh_seed;

const LONGEST_NAME: usize = 16;

/// Radio buttons that look like tiles.
pub(crate) fn choices<T: Clone + PartialEq + 'static>(
    legend: &'static str,
    class: &'static str,
    options: impl IntoIterator<Item = (T, Html)>,
    chosen: &T,
    choose: &Callback<T>,
) -> Html {
    let option = |(value, label): (T, Html)| {
        let checked = value == *chosen;
        let onchange = choose.reform(move |_| value.clone());
        html!(<label><input type="radio" name={legend} {checked} {onchange} />{ label }</label>)
    };
    html! {
        <fieldset class={classes!("choices", class)}>
            <legend>{ legend }</legend>
            <div>{ for options.into_iter().map(option) }</div>
        </fieldset>
    }
}

pub(crate) fn select<T: Clone + PartialEq + 'static>(
    label: String,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    choose: Callback<T>,
) -> Html {
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let place = values.iter().position(|value| value == chosen);
    let onchange = choose.reform(move |event: Event| {
        values[event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize].clone()
    });
    // A browser ignores `selected` on an option that it has shown already, so each gets a new key.
    let option = |(number, label): (usize, String)| {
        let selected = place == Some(number);
        html!(<option key={format!("{number} {selected}")} {selected}>{ label }</option>)
    };
    html! {
        <select aria-label={label} {onchange}>
            { for labels.into_iter().enumerate().map(option) }
        </select>
    }
}

/// A slider between two buttons that move it by one.
pub(crate) fn slider(
    label: &'static str,
    range: RangeInclusive<usize>,
    value: usize,
    set: &Callback<usize>,
) -> Html {
    let (min, max) = range.into_inner();
    let oninput = set.reform(|event| text_of(&event).parse().unwrap_or(0));
    let by = |change| set.reform(move |_| value.saturating_add_signed(change).clamp(min, max));
    html! {
        <div class="slider">
            { tool(Icon::Back, &format!("{label} minus one"), by(-1)) }
            <input
                type="range"
                aria-label={label}
                min={min.to_string()}
                max={max.to_string()}
                value={value.to_string()}
                {oninput}
            />
            { tool(Icon::Forward, &format!("{label} plus one"), by(1)) }
        </div>
    }
}

pub(crate) fn name_field(label: String, name: &str, default: &str, set: Callback<String>) -> Html {
    html! {
        <input
            type="text"
            aria-label={label}
            value={name.to_owned()}
            placeholder={default.to_owned()}
            maxlength={LONGEST_NAME.to_string()}
            autocomplete="off"
            oninput={set.reform(|event| text_of(&event))}
        />
    }
}

pub(crate) fn or_default_name(typed: &str, default: &str) -> String {
    if typed.trim().is_empty() { default } else { typed.trim() }.to_owned()
}

pub(crate) fn seed_field(typed: &str, set: Callback<String>) -> Html {
    html! {
        <details>
            <summary>{ "Play a particular seed" }</summary>
            <label class="field">
                { "Seed" }
                <input
                    type="text"
                    inputmode="numeric"
                    placeholder="A new one each game"
                    value={typed.to_owned()}
                    oninput={set.reform(|event| text_of(&event))}
                />
            </label>
            <p class="aside">{ "A seed gives the same game here as with --seed in a terminal." }</p>
        </details>
    }
}

pub(crate) fn typed_seed(typed: &str) -> Result<Seed, String> {
    match typed.trim() {
        "" => Ok(fresh_seed()),
        number => number.parse().map_err(|cause| format!("{cause}")),
    }
}

fn text_of(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
