//! The JSON around everything that is stored or put in a link.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    format: u64,
    data: T,
}

/// It ends a sentence about a link or a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("is damaged or incomplete")]
    Damaged,
    #[error("is from a newer Parlour. Close its tabs and open it again to update it")]
    Newer,
}

pub(crate) fn write(data: &impl Serialize) -> String {
    json(&Numbered { format: FORMAT, data })
}

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    match serde_json::from_str::<Numbered<IgnoredAny>>(text).map(|it| it.format) {
        Ok(FORMAT) => serde_json::from_str(text)
            .map(|numbered: Numbered<T>| numbered.data)
            .map_err(|_| Unreadable::Damaged),
        Ok(format) if format > FORMAT => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our maps have text for keys")
}
