//! A run from its start to its end, and the save that follows it.

use minefield_core::{Field, Level, Outcome, Run, Seed};

use super::Walk;
use crate::daily::Day;
use crate::saves::{self, Autosave, SavedRun, Slot};
use crate::storage::{DataFolder, first_line};

/// What a run counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stakes {
    Ranked,
    /// One field, and the first try at it.
    Daily(Day),
    Practice,
}

impl Stakes {
    pub(super) fn of(saved: &SavedRun) -> Self {
        saved.daily.map_or(Self::Ranked, Self::Daily)
    }
}

/// Where a run is kept.
enum Keeping {
    /// It is practice, or it could not be saved.
    InMemory,
    Saving(Box<SavedRun>, Autosave),
    /// It is in its file, for any game to continue.
    PutAway,
    Ended,
}

pub(crate) struct Play {
    walk: Walk,
    stakes: Stakes,
    keeping: Keeping,
    /// Why the save could not be made or removed.
    failure: Option<String>,
}

/// A run on which no move has been made.
pub(super) fn fresh_run(field: Field, seed: Seed, has_marks: bool) -> Run {
    let run = Run::from_field(field, seed, 0);
    if has_marks { run } else { run.without_marks() }
}

impl Play {
    pub(super) fn begin(run: Run, stakes: Stakes, is_taught: bool, folder: &DataFolder) -> Self {
        let daily = if let Stakes::Daily(day) = stakes { Some(day) } else { None };
        let (keeping, failure) = match (stakes != Stakes::Practice).then(|| saves::reserve(folder))
        {
            None => (Keeping::InMemory, None),
            Some(Ok(autosave)) => {
                (Keeping::Saving(SavedRun::new(&run, daily, is_taught).into(), autosave), None)
            }
            Some(Err(error)) => (Keeping::InMemory, Some(not_saved(&first_line(&error)))),
        };
        let walk = if is_taught { Walk::new(run).with_prompts() } else { Walk::new(run) };
        Self { walk, stakes, keeping, failure }
    }

    /// Takes a saved run over from its file.
    pub(super) fn claim(folder: &DataFolder, slot: Slot, seed: Seed) -> anyhow::Result<Self> {
        let (saved, autosave) = saves::claim(folder, slot, seed)?;
        let walk = Walk::resume(saved.start(), &saved.moves)?;
        Ok(Self {
            walk: if saved.first_run { walk.with_prompts() } else { walk },
            stakes: Stakes::of(&saved),
            keeping: Keeping::Saving(saved.into(), autosave),
            failure: None,
        })
    }

    /// The same field from its start, as practice.
    pub(super) fn retry(&self) -> Self {
        let game = self.run().game();
        let run = fresh_run(game.field().clone(), self.run().seed(), game.view().has_marks());
        let walk = Walk::new(run);
        let walk = if self.walk.prompt().is_some() { walk.with_prompts() } else { walk };
        Self { walk, stakes: Stakes::Practice, keeping: Keeping::InMemory, failure: None }
    }

    pub(crate) fn walk(&self) -> &Walk {
        &self.walk
    }

    pub(crate) fn run(&self) -> &Run {
        self.walk.run()
    }

    pub(crate) fn level(&self) -> Level {
        self.run().game().view().level()
    }

    pub(crate) fn stakes(&self) -> Stakes {
        self.stakes
    }

    pub(crate) fn is_crossed(&self) -> bool {
        self.run().game().outcome() == Some(Outcome::Crossed)
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.walk.is_over() && !self.is_crossed()
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.keeping, Keeping::Ended)
    }

    pub(super) fn is_put_away(&self) -> bool {
        matches!(self.keeping, Keeping::PutAway)
    }

    /// What went wrong with the save, in one line.
    pub(crate) fn problem(&self) -> Option<String> {
        match &self.keeping {
            Keeping::Saving(_, autosave) => autosave.failure().as_deref().map(not_saved),
            _ => self.failure.clone(),
        }
    }

    /// Lets something happen in the level. If that ends the level, the file knows before the
    /// player can, so that no kill undoes a death.
    pub(super) fn act<T>(&mut self, event: impl FnOnce(&mut Walk) -> T) -> T {
        let was_over = self.walk.is_over();
        let result = event(&mut self.walk);
        if !self.walk.is_over() {
            self.note();
        } else if self.is_dead() || matches!(self.stakes, Stakes::Daily(_)) {
            self.end();
        } else if !was_over {
            self.save_now();
        }
        result
    }

    pub(super) fn save_soon(&mut self) {
        self.note().into_iter().for_each(Autosave::write_soon);
    }

    /// Saves the run and lets go of it. One that cannot be saved stays with this game.
    pub(super) fn put_away(&mut self) {
        self.save_now();
        if matches!(&self.keeping, Keeping::Saving(_, autosave) if autosave.failure().is_none()) {
            self.keeping = Keeping::PutAway;
        }
    }

    pub(super) fn end(&mut self) {
        if let Keeping::Saving(_, autosave) = std::mem::replace(&mut self.keeping, Keeping::Ended) {
            self.failure = autosave.erase().err().map(|error| first_line(&error));
        }
    }

    fn save_now(&mut self) {
        self.note().into_iter().for_each(Autosave::write_now);
    }

    fn note(&mut self) -> Option<&Autosave> {
        let Keeping::Saving(saved, autosave) = &mut self.keeping else { return None };
        saved.follow(self.walk.run(), self.walk.moves());
        autosave.note(SavedRun::clone(saved));
        Some(autosave)
    }
}

fn not_saved(cause: &str) -> String {
    format!("The run was not saved: {cause}")
}
