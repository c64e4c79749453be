//! What all saved games have in common.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Sheriff,
    Battleship,
    Advice,
    MinedOut,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] =
        [Self::Sheriff, Self::Battleship, Self::MinedOut, Self::Advice];

    /// In addresses and in the keys of the storage.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Sheriff => "sheriff",
            Self::Battleship => "battleship",
            Self::Advice => "advice",
            Self::MinedOut => "minedout",
        }
    }

    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Sheriff => "Sheriff of Nottingham",
            Self::Battleship => "Battleship",
            Self::Advice => "Battleship advice",
            Self::MinedOut => "Mined-Out",
        }
    }
}

/// All that a page needs to go on with a game.
pub(crate) trait Game: Clone + Serialize + DeserializeOwned + 'static {
    const KIND: Kind;
}

/// A game with what a list shows of it, so that listing replays nothing.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub(crate) saved_at_ms: u64,
    pub(crate) summary: Summary,
    pub(crate) game: Box<RawValue>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) text: String,
    pub(crate) is_over: bool,
}
