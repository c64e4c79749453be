//! Runs the command against the misbehaving bot in `mock_bot.rs`, under the name `mock`.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::command::{Finished, run};
use crate::waiting::wait_for;

/// A time limit in milliseconds that no working bot reaches.
pub(crate) const PATIENT: &str = "60000";

pub(crate) fn program() -> PathBuf {
    example("mock-bot")
}

/// One of the programs that are built with this command's tests.
pub(crate) fn example(name: &str) -> PathBuf {
    let binary = Path::new(crate::BINARY);
    let name = format!("{}-{name}{EXE_SUFFIX}", binary.file_stem().unwrap().display());
    let program = binary.with_file_name("examples").join(name);
    assert!(program.exists(), "run `cargo build --examples`, or the tests with no --test");
    program
}

/// The value for `--external`.
pub(crate) fn definition(arguments: &[&str]) -> String {
    format!("mock='{}' '{}'", program().display(), arguments.join("' '"))
}

pub(crate) struct Mock {
    pub(crate) definition: String,
    /// Where the bot notes what its behaviour has to tell.
    pub(crate) notes: PathBuf,
    _folder: TempDir,
}

impl Mock {
    pub(crate) fn new(behaviour: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let notes = folder.path().join("notes");
        let definition = definition(&[behaviour, notes.to_str().unwrap()]);
        Self { definition, notes, _folder: folder }
    }

    pub(crate) fn run(&self, game: &[&str], timeout_ms: &str) -> Finished {
        run(&[game, &["--external", &self.definition, "--timeout-ms", timeout_ms]].concat())
    }

    pub(crate) fn single_game(&self, timeout_ms: &str) -> Finished {
        self.run(crate::GAME_WITH_MOCK, timeout_ms)
    }

    pub(crate) fn tournament(&self, threads: &str) -> Finished {
        let options = ["--json", "--threads", threads];
        self.run(&[crate::TOURNAMENT_WITH_MOCK, &options].concat(), PATIENT)
    }

    pub(crate) fn notes(&self) -> Vec<String> {
        fs::read_to_string(&self.notes).unwrap_or_default().lines().map(str::to_owned).collect()
    }

    pub(crate) fn wait_until_it_hangs(&self) {
        wait_for("the bot and its child", || (self.notes().len() >= 2).then_some(()));
    }

    /// Each of the bot's processes holds a lock for as long as it lives.
    #[track_caller]
    pub(crate) fn leaves_no_process(&self) {
        assert!(!self.notes().is_empty());
        let lock = File::open(self.notes.with_extension("lock")).unwrap();
        wait_for("the bot's processes to end", || lock.try_lock().ok());
    }
}
