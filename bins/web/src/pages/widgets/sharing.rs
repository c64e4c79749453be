//! Passing a game on, as a link or as a file.

use std::cmp::Ordering;
use std::fmt::Display;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlInputElement, ShareData};
use yew::prelude::*;

use super::button;
use crate::browser::route::Route;
use crate::data::format::json;
use crate::data::link::Link;
use crate::data::saved::Kind;

#[derive(Properties, PartialEq)]
pub(crate) struct ShareProps {
    pub(crate) label: &'static str,
    /// What goes before the link.
    pub(crate) message: String,
    pub(crate) route: Route,
}

/// Uses the device's own sharing, or else the clipboard.
/// The text is shown too, since both may be refused.
#[component]
pub(crate) fn Share(props: &ShareProps) -> Html {
    let status = use_state(|| None);
    let text = format!("{} {}", props.message, props.route.url());
    let onclick = {
        let (status, text) = (status.clone(), text.clone());
        Callback::from(move |_| {
            let (status, text) = (status.clone(), text.clone());
            status.set(Some("Copy this and send it:"));
            spawn_local(async move {
                if hand_over(&text).await {
                    status.set(Some("Copied. Paste it in a message:"));
                }
            });
        })
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            { button(props.label, onclick) }
            if let Some(status) = *status {
                <div class="field shared">
                    <span role="status">{ status }</span>
                    <input
                        type="text"
                        aria-label="The message"
                        readonly=true
                        value={text}
                        {onfocus}
                    />
                </div>
            }
        </>
    }
}

/// Whether it is on the clipboard. A page that is not served securely has neither way.
async fn hand_over(text: &str) -> bool {
    let navigator = gloo::utils::window().navigator();
    let has = |name: &str| Reflect::has(&navigator, &name.into()).unwrap_or(false);
    if has("share") {
        let data = ShareData::new();
        data.set_text(text);
        _ = JsFuture::from(navigator.share_with_data(&data)).await;
        return false;
    }
    has("clipboard") && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

/// Watching, sending and saving a finished game. `replay` carries `record`.
pub(crate) fn record_actions(kind: Kind, record: &impl Serialize, replay: &Link) -> Html {
    let route = Route::from(replay);
    let file = format!("data:application/json;base64,{}", STANDARD.encode(json(record) + "\n"));
    html! {
        <>
            <a class="button" href={route.to_string()}>{ "Watch the replay" }</a>
            <a class="button" href={file} download={format!("{}.json", kind.id())}>
                { "Save the record" }
            </a>
            <Share
                label="Share the replay"
                message={format!("Watch this game of {}:", kind.title())}
                {route}
            />
        </>
    }
}

/// The result of a challenge for points.
pub(crate) fn against_a_friend<T: Ord + Display>(own: T, theirs: T) -> String {
    match own.cmp(&theirs) {
        Ordering::Greater => format!("You beat your friend, {own} to {theirs}."),
        Ordering::Equal => format!("You and your friend both scored {own}."),
        Ordering::Less => format!("Your friend did better, {theirs} to {own}."),
    }
}
