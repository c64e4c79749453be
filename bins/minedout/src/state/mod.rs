//! What the screens show. `app` changes it, and `screens` draws it.

pub(crate) mod level;
pub(crate) mod menu;
pub(crate) mod play;
pub(crate) mod ranking;
