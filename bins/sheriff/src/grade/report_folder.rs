//! The folder that `--out` names: the reports, and what a later run needs to skip a student.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use parlour_cli::{BadUsage, Lock, remove, save, warn};
use serde::{Deserialize, Serialize};
use sheriff_marking::Test;
use sheriff_marking::class::{
    FEEDBACK_FILE, Outcome, STUDENTS_FOLDER, Student, feedback_page, overview_page,
    smallest_game_files, write_gradebook,
};

pub(super) const GRADEBOOK_FILE: &str = "gradebook.csv";
pub(super) const OVERVIEW_FILE: &str = "index.html";
/// It marks the folder as ours, and holds only what can be worked out again.
const CACHE_FOLDER: &str = ".marked";

pub(super) struct ReportFolder {
    path: PathBuf,
    _lock: Lock,
}

/// An outcome, with a digest of the submission, the tests and the commands that it came from.
#[derive(Serialize, Deserialize)]
struct Cached {
    fingerprint: u64,
    outcome: Outcome,
}

impl ReportFolder {
    /// Whether a run has written its report here.
    pub(super) fn is_one(path: &Path) -> bool {
        path.join(CACHE_FOLDER).is_dir()
    }

    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
        let cache = path.join(CACHE_FOLDER);
        let mut ours = [GRADEBOOK_FILE, OVERVIEW_FILE, STUDENTS_FOLDER]
            .into_iter()
            .map(|name| path.join(name));
        if let Some(taken) =
            ours.find(|path| path.symlink_metadata().is_ok()).filter(|_| !Self::is_one(path))
        {
            let cause =
                format!("{} is in the way, and is not from an earlier run", taken.display());
            return Err(BadUsage(cause + "\nhelp: give --out a new folder").into());
        }
        fs::create_dir_all(cache.join(STUDENTS_FOLDER))
            .with_context(|| format!("cannot make the folder {}", path.display()))?;
        let lock = Lock::acquire(&cache.join("run"), Duration::ZERO);
        let _lock = lock.with_context(|| format!("cannot write to {}", path.display()))?;
        Ok(Self { path: path.to_owned(), _lock })
    }

    /// What an earlier run found, if it marked just the same.
    pub(super) fn recall(&self, student: &str, fingerprint: u64) -> Option<Outcome> {
        let cached: Cached =
            serde_json::from_slice(&fs::read(self.cache_of(student)).ok()?).ok()?;
        (cached.fingerprint == fingerprint).then_some(cached.outcome)
    }

    pub(super) fn remember(
        &self,
        student: &str,
        fingerprint: u64,
        outcome: &Outcome,
    ) -> anyhow::Result<()> {
        write(
            &self.cache_of(student),
            &serde_json::to_vec(&Cached { fingerprint, outcome: outcome.clone() })?,
        )
    }

    pub(super) fn write_feedback(
        &self,
        student: &str,
        outcome: &Outcome,
        tests: &[Test],
    ) -> anyhow::Result<()> {
        let folder = self.path.join(STUDENTS_FOLDER).join(student);
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        write(&folder.join(FEEDBACK_FILE), feedback_page(student, outcome, tests).as_bytes())?;
        for number in 1.. {
            let [input, reference] = smallest_game_files(number).map(|name| folder.join(name));
            match outcome.marks.smallest.get(number - 1) {
                Some(smallest) => {
                    write(&input, smallest.input.as_bytes())?;
                    write(&reference, (smallest.run.expected.join("\n") + "\n").as_bytes())?;
                }
                // From a submission that has since been mended.
                None if input.exists() => remove(&input).and_then(|()| remove(&reference))?,
                None => break,
            }
        }
        Ok(())
    }

    pub(super) fn write_summary(
        &self,
        students: &[Student],
        tests: &[Test],
        skipped: &[String],
    ) -> anyhow::Result<()> {
        let mut gradebook = Vec::new();
        write_gradebook(students, &mut gradebook)?;
        let (path, last_written) =
            (self.path.join(GRADEBOOK_FILE), self.path.join(CACHE_FOLDER).join(GRADEBOOK_FILE));
        if let Ok(found) = fs::read(&path)
            && found != gradebook
            && fs::read(&last_written).ok() != Some(found)
        {
            let names =
                (1..).map(|number| self.path.join(format!("gradebook-edited-{number}.csv")));
            let aside =
                names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
            fs::rename(&path, &aside).with_context(|| format!("cannot move {}", path.display()))?;
            warn(format_args!(
                "{GRADEBOOK_FILE} had been edited, and is kept as {}",
                aside.display()
            ));
        }
        write(&path, &gradebook)?;
        write(&last_written, &gradebook)?;
        write(&self.path.join(OVERVIEW_FILE), overview_page(students, tests, skipped).as_bytes())
    }

    /// By a digest, since a name with an ending may be too long for a file.
    fn cache_of(&self, student: &str) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        student.hash(&mut hasher);
        self.path
            .join(CACHE_FOLDER)
            .join(STUDENTS_FOLDER)
            .join(format!("{:016x}.json", hasher.finish()))
    }
}

/// A file that already has these bytes is left alone, so that its date says when it last changed.
fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if fs::read(path).is_ok_and(|found| found == bytes) {
        return Ok(());
    }
    save(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
