//! Saved games. Each has a key and an address of its own, so tabs do not get in each other's way.

use std::cmp::Reverse;
use std::ops::{Deref, DerefMut};

use js_sys::Date;
use serde_json::value::to_raw_value;

use super::notice::{self, Notice};
use super::route::Route;
use super::{fresh_seed, storage};
use crate::data::format::{self, Unreadable};
use crate::data::saved::{Game, Kind, Saved, Summary};

/// Of each kind. An unfinished game stays until the player deletes it.
const FINISHED_GAMES_KEPT: usize = 10;

/// A game, and where it is saved.
#[derive(Clone)]
pub(crate) struct Kept<G> {
    game: G,
    id: String,
    /// The game as this tab last read or wrote it.
    last_json: String,
}

impl<G: Game> Kept<G> {
    /// Saves a new game, and goes to its page.
    pub(crate) fn begin(game: G) {
        Self::begin_as(fresh_seed().to_string(), game);
    }

    pub(crate) fn begin_as(id: String, game: G) {
        let finished = list(G::KIND).into_iter().filter(|it| it.summary.is_over);
        finished.skip(FINISHED_GAMES_KEPT).for_each(|it| it.delete());
        let mut kept = Self { game, id, last_json: String::new() };
        kept.save(Summary::default());
        kept.route().go();
    }

    /// `None` if there is no such game.
    pub(crate) fn open(id: &str) -> Option<Result<Self, Unreadable>> {
        Some(read(G::KIND, id)?.and_then(|saved| {
            let game = serde_json::from_str(saved.game.get()).map_err(|_| Unreadable::Damaged)?;
            Ok(Self { game, id: id.to_owned(), last_json: saved.game.get().to_owned() })
        }))
    }

    /// The game of this kind that was played last.
    pub(crate) fn latest() -> Option<G> {
        Some(Self::open(&list(G::KIND).first()?.id)?.ok()?.game)
    }

    /// If another tab has played on meanwhile, this one goes on in a copy.
    pub(crate) fn save(&mut self, summary: Summary) {
        let game = to_raw_value(&self.game).expect("our maps have text for keys");
        match read(G::KIND, &self.id) {
            Some(Ok(saved)) if game.get() == self.last_json && saved.summary == summary => return,
            Some(Ok(saved)) if saved.game.get() == self.last_json => {}
            Some(_) if game.get() == self.last_json => return,
            Some(_) => self.move_to_a_copy(),
            None => {}
        }
        self.last_json = game.get().to_owned();
        let saved = Saved { saved_at_ms: Date::now() as u64, summary, game };
        storage::set(&key(G::KIND, &self.id), format::write(&saved));
    }

    fn move_to_a_copy(&mut self) {
        let is_showing = Route::current() == self.route();
        self.id = fresh_seed().to_string();
        if is_showing {
            self.route().rename_this_page();
            notice::tell(Notice::Copied);
        }
    }

    fn route(&self) -> Route {
        Route::Play(G::KIND, self.id.clone())
    }
}

impl<G> PartialEq for Kept<G> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<G> Deref for Kept<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G> DerefMut for Kept<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.game
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Listed {
    pub(crate) kind: Kind,
    pub(crate) id: String,
    pub(crate) summary: Summary,
    pub(crate) saved_at_ms: u64,
}

impl Listed {
    pub(crate) fn delete(&self) {
        storage::remove(&key(self.kind, &self.id));
    }
}

/// The latest first. A game that cannot be read is listed too, and says why when it is opened.
pub(crate) fn list(kind: Kind) -> Vec<Listed> {
    let listed = |key: String| {
        let id = key.strip_prefix(kind.id())?.strip_prefix('/')?.to_owned();
        let (summary, saved_at_ms) = match read(kind, &id)? {
            Ok(saved) => (saved.summary, saved.saved_at_ms),
            Err(_) => (Summary { text: "Cannot be read".to_owned(), is_over: false }, 0),
        };
        Some(Listed { kind, id, summary, saved_at_ms })
    };
    let mut games = Vec::from_iter(storage::keys().into_iter().filter_map(listed));
    games.sort_by_key(|game| Reverse(game.saved_at_ms));
    games
}

fn key(kind: Kind, id: &str) -> String {
    format!("{}/{id}", kind.id())
}

fn read(kind: Kind, id: &str) -> Option<Result<Saved, Unreadable>> {
    Some(format::read(&storage::get(&key(kind, id))?))
}
