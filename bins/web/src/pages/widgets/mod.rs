//! Small pieces that many pages use.

mod fields;
mod sharing;

pub(super) use fields::{
    choices, name_field, or_default_name, seed_field, select, slider, typed_seed,
};
use gloo::utils::{document, window};
pub(super) use sharing::{Share, against_a_friend, record_actions};
use web_sys::HtmlElement;
use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::browser::route::Route;

/// The pictures in `art.svg`, apart from the goods. Each has its name in lower case as its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Icon {
    Back,
    Bag,
    Bill,
    Bug,
    Bulb,
    Burst,
    Check,
    Coin,
    Cross,
    Crown,
    Exit,
    Flag,
    Forward,
    Gate,
    Hidden,
    Mine,
    Pause,
    Play,
    Ship,
    Star,
    Target,
    Tiara,
    Undo,
    Wand,
    Wind,
    Worm,
}

impl Icon {
    pub(super) fn href(self) -> String {
        format!("art.svg#{self:?}").to_lowercase()
    }
}

impl From<Icon> for Html {
    fn from(icon: Icon) -> Self {
        picture(icon.href())
    }
}

impl IntoPropValue<Html> for Icon {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

/// It is decoration, so the words beside it must say the same.
pub(super) fn picture(href: String) -> Html {
    html!(<svg class="icon" aria-hidden="true"><use {href}/></svg>)
}

/// Words for a screen reader alone.
pub(super) fn spoken(text: impl Into<String>) -> Html {
    html!(<span class="spoken">{ text.into() }</span>)
}

pub(super) fn button(label: impl Into<Html>, onclick: Callback<MouseEvent>) -> Html {
    html!(<button type="button" class="button" {onclick}>{ label.into() }</button>)
}

/// What most people want next.
pub(super) fn main_button(label: impl Into<Html>, onclick: Callback<MouseEvent>) -> Html {
    html!(<button type="button" class="button main" {onclick}>{ label.into() }</button>)
}

pub(super) fn tool(icon: Icon, label: &str, onclick: Callback<MouseEvent>) -> Html {
    let label = AttrValue::from(label.to_owned());
    html! {
        <button type="button" class="tool" aria-label={&label} title={&label} {onclick}>
            { icon }
        </button>
    }
}

pub(super) fn thinking(text: &'static str) -> Html {
    html!(<p class="thinking" role="status">{ text }</p>)
}

pub(super) fn problem(text: &str) -> Html {
    html! {
        <section class="page narrow">
            <Heading>{ "This cannot be opened" }</Heading>
            <p>{ text }</p>
            <a class="button main" href={Route::Home.to_string()}>{ "All games" }</a>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct HeadingProps {
    pub(super) children: Html,
    /// Changes when the same heading begins another step.
    #[prop_or_default]
    pub(super) step: usize,
}

/// The heading of a step. It takes the focus, so that a keyboard and a screen reader go on from it.
#[component]
pub(super) fn Heading(props: &HeadingProps) -> Html {
    let heading = use_node_ref();
    use_effect_with((heading.clone(), props.step), |(heading, _)| {
        // Someone who is moving a slider has begun no new step.
        if document().query_selector(".slider :focus").is_ok_and(|it| it.is_some()) {
            return;
        }
        _ = heading.cast::<HtmlElement>().map(|heading| heading.focus());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    html!(<h2 ref={heading} tabindex="-1">{ props.children.clone() }</h2>)
}

#[derive(Properties, PartialEq)]
pub(super) struct CoverProps {
    pub(super) name: String,
    pub(super) onlift: Callback<MouseEvent>,
    /// What everyone may see.
    #[prop_or_default]
    pub(super) children: Html,
}

/// Stands in for a hand or a fleet while the device changes hands. Its button does not have the focus
/// and ignores taps for a moment, so neither a held key nor a double tap lifts it.
#[component]
pub(super) fn Cover(props: &CoverProps) -> Html {
    html! {
        <section class="cover">
            { Icon::Hidden }
            <Heading>{ "Pass the device to " }<bdi>{ &props.name }</bdi></Heading>
            { props.children.clone() }
            { main_button(
                html!(<span>{"I am "}<bdi>{&props.name}</bdi></span>),
                props.onlift.clone(),
            ) }
        </section>
    }
}

/// The first letter in upper case.
pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
