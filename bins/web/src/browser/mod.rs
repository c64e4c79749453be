//! What the pages need of the browser.

pub(crate) mod kept;
pub(crate) mod notice;
pub(crate) mod route;
pub(crate) mod storage;
pub(crate) mod worker;

use js_sys::{Date, Math};
use minefield_core::{Day, Seed};

/// Short enough to read out to a friend.
pub(crate) fn fresh_seed() -> Seed {
    Seed::new((Math::random() * 1e12) as u64)
}

/// In UTC, as the daily field is.
pub(crate) fn today() -> Option<Day> {
    let now = Date::new_0();
    Day::new(now.get_utc_full_year(), now.get_utc_month() + 1, now.get_utc_date())
}
