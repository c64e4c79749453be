//! Parlour in the browser. `make web` builds the site from this crate and `assets`.
//!
//! `data` is what the app stores, links to and works out, and is tested on any platform. `browser`
//! wraps what it needs of the browser. The other modules are pages, which draw the cores' sessions.

#[cfg(any(test, target_arch = "wasm32"))]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the pages use all of it"))]
mod data;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod pages;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// Draws the app. `start.js` calls it.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
pub fn start() {
    gloo::utils::body().set_inner_html("");
    yew::Renderer::<pages::App>::new().render();
}

/// Does a slow job. `worker.js` calls it, off the page's thread.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
pub fn work(job: &str, input: &str) -> String {
    data::jobs::work(job, input)
}
