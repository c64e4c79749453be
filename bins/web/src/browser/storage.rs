//! The browser's local storage. What it will not take is held in memory, so that play goes on.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use web_sys::Storage;

use super::notice::{self, Notice};

/// Other sites on the same host share the storage.
const PREFIX: &str = "parlour/";

thread_local! {
    static UNSAVED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

fn local() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

pub(crate) fn get(key: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.get(key).cloned());
    unsaved.or_else(|| local()?.get_item(&format!("{PREFIX}{key}")).ok()?)
}

pub(crate) fn set(key: &str, value: String) {
    if local().is_some_and(|local| local.set_item(&format!("{PREFIX}{key}"), &value).is_ok()) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
    } else {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(key.to_owned(), value));
        notice::tell(Notice::NotSaved);
    }
}

pub(crate) fn remove(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
    _ = local().map(|local| local.remove_item(&format!("{PREFIX}{key}")));
}

pub(crate) fn keys() -> BTreeSet<String> {
    let mut keys: BTreeSet<_> = UNSAVED.with_borrow(|unsaved| unsaved.keys().cloned().collect());
    if let Some(local) = local() {
        let all = (0..local.length().unwrap_or(0)).filter_map(|place| local.key(place).ok()?);
        keys.extend(all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())));
    }
    keys
}
