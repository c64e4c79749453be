//! Which page an address names. That is all after the `#`, so any host and sub-path will do.

use std::fmt;

use battleship_core::Seat;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::data::link::Link;
use crate::data::saved::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    SetUp(Kind),
    /// With the id of a saved game.
    Play(Kind, String),
    Replays,
    /// With an encoded [`Link`].
    Link(String),
    /// Of one player's shots, with the encoded link to the replay.
    Review(Seat, String),
    Unknown,
}

impl Route {
    pub(crate) fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let path = hash.trim_start_matches('#').trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        match (Kind::ALL.into_iter().find(|kind| kind.id() == first), first, rest) {
            (Some(kind), _, "") => Self::SetUp(kind),
            (Some(kind), _, id) => Self::Play(kind, id.to_owned()),
            (None, "", _) => Self::Home,
            (None, "replays", _) => Self::Replays,
            (None, "link", code) => Self::Link(code.to_owned()),
            (None, "review-1", code) => Self::Review(Seat::First, code.to_owned()),
            (None, "review-2", code) => Self::Review(Seat::Second, code.to_owned()),
            _ => Self::Unknown,
        }
    }

    pub(crate) fn go(&self) {
        _ = window().location().set_hash(&self.to_string());
    }

    /// Changes the address, and neither the page nor the history's length.
    pub(crate) fn rename_this_page(&self) {
        _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&self.to_string()));
    }

    /// The whole address, for sending to someone.
    pub(crate) fn url(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        format!("{}{self}", here.split(['#', '?']).next().unwrap_or_default())
    }
}

impl From<&Link> for Route {
    fn from(link: &Link) -> Self {
        Self::Link(link.encode())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home | Self::Unknown => write!(f, "#/"),
            Self::SetUp(kind) => write!(f, "#/{}", kind.id()),
            Self::Play(kind, id) => write!(f, "#/{}/{id}", kind.id()),
            Self::Replays => write!(f, "#/replays"),
            Self::Review(seat, code) => write!(f, "#/review-{seat}/{code}"),
            Self::Link(code) => write!(f, "#/link/{code}"),
        }
    }
}
