//! Marks one submission: copies it, builds it, tests it and looks for its smallest games.

use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Context;
use parlour_arena::{Job, Stop};
use parlour_cli::Task;
use sheriff_marking::class::{Outcome, Setback};
use sheriff_marking::{Mark, Marks, Run, Shrinker, Test};

use super::Solution;
use super::submission::Submission;
use crate::cli::GradeArgs;

/// A build may take this many times as long as a test, and never less than [`SHORTEST_BUILD_LIMIT`].
const BUILD_PATIENCE: u32 = 6;
const SHORTEST_BUILD_LIMIT: Duration = Duration::from_secs(30);
/// How much of a build's output is kept. The first errors are the real ones.
const BUILD_LOG_BYTES: usize = 6000;

pub(super) struct Examiner<'a> {
    pub(super) args: &'a GradeArgs,
    pub(super) tests: &'a [Test],
    pub(super) shrinker: Shrinker,
    pub(super) task: &'a Task,
}

/// What came of taking one folder for the top of a submission.
enum Attempt<'a> {
    Tested(Solution<'a>, Vec<Run>),
    Failed(Setback),
    BuildHung(Setback),
}

impl Attempt<'_> {
    /// Whether no other folder is worth trying: this was the right one, or it is too slow to do twice.
    fn is_final(&self) -> bool {
        let settles = |run: &Run| match run.failure {
            None => !run.printed.is_empty(),
            Some((mark, _)) => mark == Mark::Timeout,
        };
        match self {
            Self::Tested(_, runs) => runs.iter().any(settles),
            Self::Failed(_) => false,
            Self::BuildHung(_) => true,
        }
    }
}

impl Examiner<'_> {
    /// Only the machine's troubles are errors. The outcome means nothing if the task was called off.
    pub(super) fn mark(&self, submission: &Submission) -> anyhow::Result<Outcome> {
        let private = tempfile::tempdir().context("cannot make a temporary folder")?;
        let tops = match submission.unpack(private.path()) {
            Ok(tops) => tops,
            Err(error) if is_out_of_room(&error) => {
                return Err(error.context("cannot write a temporary file"));
            }
            Err(error) => return Ok(self.zero(Setback::plain(&format!("cannot unpack: {error}")))),
        };

        let mut attempts = Vec::new();
        for top in &tops {
            attempts.push(self.attempt(top)?);
            if attempts.last().is_some_and(Attempt::is_final) {
                break;
            }
        }
        // The first of those that got furthest.
        let best = attempts
            .into_iter()
            .min_by_key(|it| (!it.is_final(), !matches!(it, Attempt::Tested(..))));
        match best.context("a submission has at least one folder")? {
            Attempt::Failed(setback) | Attempt::BuildHung(setback) => Ok(self.zero(setback)),
            Attempt::Tested(solution, runs) => {
                // A program that no longer starts has still earned its marks.
                let smallest = solution
                    .smallest_games(&self.shrinker, self.tests, &runs, self.task, || ())
                    .unwrap_or_default();
                Ok(Outcome { marks: Marks::new(self.tests, &runs, &smallest), setback: None })
            }
        }
    }

    fn attempt<'a>(&'a self, folder: &'a Path) -> anyhow::Result<Attempt<'a>> {
        if let Some(command) = &self.args.build {
            let for_a_test = Duration::from_millis(self.args.timeout_ms.into());
            let time_limit = SHORTEST_BUILD_LIMIT.max(BUILD_PATIENCE * for_a_test);
            if let Some(failure) = build(command, folder, time_limit, self.task.called_off())? {
                return Ok(failure);
            }
        }
        let (solution, mut runs) = (Solution::new(self.args, Some(folder)), Vec::new());
        for test in self.tests {
            match solution.take(test, self.task) {
                Ok(Some(run)) => runs.push(run),
                Ok(None) => return Ok(Attempt::Failed(Setback::plain("interrupted"))),
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => {
                    let told = error.to_string().replace(&*folder.to_string_lossy(), ".");
                    let cause = told.lines().next().unwrap_or_default();
                    return Ok(Attempt::Failed(Setback::plain(cause)));
                }
            }
        }
        Ok(Attempt::Tested(solution, runs))
    }

    fn zero(&self, setback: Setback) -> Outcome {
        Outcome { marks: Marks::zero(self.tests.len()), setback: Some(setback) }
    }
}

/// Gives the end of the attempt, unless the build succeeds.
fn build(
    command: &str,
    folder: &Path,
    time_limit: Duration,
    called_off: &AtomicBool,
) -> anyhow::Result<Option<Attempt<'static>>> {
    let (shell, arguments) = if cfg!(windows) {
        ("cmd", ["/C".to_owned(), format!("({command}) 2>&1")])
    } else {
        ("sh", ["-c".to_owned(), format!("exec 2>&1; {command}")])
    };
    let job = Job {
        program: shell,
        arguments: &arguments,
        folder: Some(folder),
        input: Vec::new(),
        output_limit: BUILD_LOG_BYTES,
        may_overflow: true,
        time_limit,
    };
    let Some(finished) = job.run(called_off)? else {
        return Ok(Some(Attempt::Failed(Setback::plain("interrupted"))));
    };
    // A shell that cannot parse the command says so before it has joined the two streams.
    let log = String::from_utf8_lossy(&finished.output).into_owned() + &finished.stderr;
    Ok(match finished.stop {
        Stop::Exited(status) if status.success() => None,
        Stop::Exited(_) | Stop::Flooded => Some(Attempt::Failed(Setback::new("build failed", log))),
        Stop::Late => {
            let cause = format!("build timed out after {} s", time_limit.as_secs());
            Some(Attempt::BuildHung(Setback::new(&cause, log)))
        }
    })
}

/// A full disk is no fault of the student's.
fn is_out_of_room(error: &anyhow::Error) -> bool {
    use io::ErrorKind::{QuotaExceeded, StorageFull};
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| matches!(error.kind(), StorageFull | QuotaExceeded))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_hangs_is_stopped() {
        let limit = Duration::from_secs(1);
        let built = build("sleep 600", Path::new("."), limit, &AtomicBool::new(false)).unwrap();
        let Some(Attempt::BuildHung(setback)) = built else { panic!("it was not seen to hang") };
        assert_eq!(setback.cause, "build timed out after 1 s");
    }
}
