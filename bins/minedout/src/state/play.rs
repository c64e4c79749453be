//! A run from its start to its end, and the save that follows it.

use std::mem;

use minefield_core::{Ending, Mode, Seed, Session};

use super::level::LevelState;
use crate::files::autosave::Autosave;
use crate::files::saves::{self, SavedRun, Slot};
use crate::files::storage::{DataFolder, first_line};

enum Save {
    /// The run is practice, has ended, or could not be saved.
    None,
    Open(Box<Autosave>),
    /// The run is in its file, for any game to continue.
    Closed,
}

pub(crate) struct Play {
    level: LevelState,
    save: Save,
    /// Why the save could not be made or removed.
    failure: Option<String>,
}

impl Play {
    pub(crate) fn begin(session: Session, folder: &DataFolder) -> Self {
        let open_save = || Autosave::start(SavedRun::new(session.clone()), saves::reserve(folder)?);
        let (save, failure) = match (session.mode() != Mode::Practice).then(open_save) {
            None => (Save::None, None),
            Some(Ok(autosave)) => (Save::Open(autosave.into()), None),
            Some(Err(error)) => (Save::None, Some(not_saved(&first_line(&error)))),
        };
        Self { level: LevelState::new(session), save, failure }
    }

    /// Takes a saved run over from its file.
    pub(crate) fn claim(folder: &DataFolder, slot: Slot, seed: Seed) -> anyhow::Result<Self> {
        let (saved, file) = saves::claim(folder, slot, seed)?;
        let level = LevelState::new(saved.session.clone());
        Ok(Self { level, save: Save::Open(Autosave::start(saved, file)?.into()), failure: None })
    }

    pub(crate) fn level(&self) -> &LevelState {
        &self.level
    }

    pub(crate) fn session(&self) -> &Session {
        self.level.session()
    }

    pub(crate) fn is_dead(&self) -> bool {
        matches!(self.session().outcome(), Some(Ending::Exploded | Ending::Caught))
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.session().outcome().is_some()
    }

    pub(crate) fn is_put_away(&self) -> bool {
        matches!(self.save, Save::Closed)
    }

    /// What went wrong with the save, in one line.
    pub(crate) fn problem(&self) -> Option<String> {
        match &self.save {
            Save::Open(autosave) => autosave.failure().as_deref().map(not_saved),
            _ => self.failure.clone(),
        }
    }

    /// Lets something happen in the level. If that ends the level, the file knows before the
    /// player can, so that no kill undoes a death.
    pub(crate) fn act<T>(&mut self, event: impl FnOnce(&mut LevelState) -> T) -> T {
        let was_over = self.level.is_over();
        let result = event(&mut self.level);
        if self.has_ended() {
            self.erase_save();
        } else if !self.level.is_over() {
            self.note();
        } else if !was_over {
            self.save_now();
        }
        result
    }

    pub(crate) fn save_soon(&mut self) {
        self.note().into_iter().for_each(Autosave::write_soon);
    }

    /// Saves the run and lets go of it. One that cannot be saved stays with this game.
    pub(crate) fn put_away(&mut self) {
        self.save_now();
        if matches!(&self.save, Save::Open(autosave) if autosave.failure().is_none()) {
            self.save = Save::Closed;
        }
    }

    fn erase_save(&mut self) {
        if let Save::Open(autosave) = mem::replace(&mut self.save, Save::None) {
            self.failure = autosave.erase().err().map(|error| first_line(&error));
        }
    }

    fn save_now(&mut self) {
        self.note().into_iter().for_each(Autosave::write_now);
    }

    fn note(&mut self) -> Option<&Autosave> {
        let Save::Open(autosave) = &mut self.save else { return None };
        autosave.note(self.level.session());
        Some(autosave)
    }
}

fn not_saved(cause: &str) -> String {
    format!("The run was not saved: {cause}")
}
