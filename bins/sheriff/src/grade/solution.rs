//! The program under test: how it is run on one game, and on all that marking it takes.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::Context;
use parlour_arena::{Finished, Job, Stop};
use parlour_cli::Task;
use sheriff_marking::{Answer, Mark, Patience, Program, Run, Shrinker, SmallestGame, Test};

use super::suite_folder::{LONGEST_RANKING, answer_in, read_ranking};
use crate::cli::GradeArgs;

const INPUT_MARK: &str = "{in}";
const OUTPUT_MARK: &str = "{out}";
/// In a search, a run counts as a hang after this many times the slowest answer, or after a second.
const SHORT_PATIENCE: u32 = 5;

pub(crate) struct Solution<'a> {
    args: &'a GradeArgs,
    /// Where it runs, if not in the current folder.
    folder: Option<&'a Path>,
    slowest_answer_ms: AtomicU64,
}

impl<'a> Solution<'a> {
    pub(crate) fn new(args: &'a GradeArgs, folder: Option<&'a Path>) -> Self {
        Self { args, folder, slowest_answer_ms: AtomicU64::new(0) }
    }

    /// `None` if the task was called off.
    pub(crate) fn take(&self, test: &Test, task: &Task) -> anyhow::Result<Option<Run>> {
        self.run(&test.file_name, &test.input, &test.expected, Patience::Full, task)
    }

    /// `runs` has one for each test. `on_run` is called after each further run.
    pub(crate) fn smallest_games(
        &self,
        shrinker: &Shrinker,
        tests: &[Test],
        runs: &[Run],
        task: &Task,
        on_run: impl Fn(),
    ) -> anyhow::Result<Vec<SmallestGame>> {
        let mut searched = Searched { solution: self, task, on_run, error: None };
        let found =
            shrinker.smallest_games(tests, runs, &mut searched, self.args.shrink_runs.into());
        searched.error.map_or(Ok(found), Err)
    }

    fn run(
        &self,
        file_name: &str,
        input: &[u8],
        expected: &Answer,
        patience: Patience,
        task: &Task,
    ) -> anyhow::Result<Option<Run>> {
        // Each run has a folder of its own, with no answer in it and nothing that another run needs.
        let private = tempfile::tempdir().context("cannot make a temporary folder")?;
        let (input_file, output_file) =
            (private.path().join(file_name), private.path().join("ranking.out"));
        let (reads_file, writes_file) = (self.has(INPUT_MARK), self.has(OUTPUT_MARK));
        if reads_file {
            fs::write(&input_file, input).context("cannot write a temporary file")?;
        }
        let job = Job {
            program: &self.program()?,
            arguments: &self.arguments(text_of(&input_file)?, text_of(&output_file)?),
            folder: self.folder,
            input: if reads_file { Vec::new() } else { input.to_vec() },
            output_limit: LONGEST_RANKING,
            may_overflow: writes_file,
            time_limit: self.time_limit(patience),
        };
        let (time_limit, started) = (job.time_limit, Instant::now());
        let Some(finished) = job.run(task.called_off())? else { return Ok(None) };
        if matches!(finished.stop, Stop::Exited(_)) {
            self.slowest_answer_ms.fetch_max(started.elapsed().as_millis() as u64, Relaxed);
        }
        let written = writes_file.then(|| read_ranking(&output_file));
        Ok(Some(judge(finished, written, expected, time_limit)))
    }

    fn has(&self, mark: &str) -> bool {
        self.args.command[1..].iter().any(|argument| argument.contains(mark))
    }

    /// Systems differ on where a path such as `./run` counts from, so it is given in full.
    fn program(&self) -> anyhow::Result<String> {
        let program = &self.args.command[0];
        match self.folder.filter(|_| program.contains(std::path::is_separator)) {
            Some(folder) => {
                Ok(text_of(&PathBuf::from_iter(folder.join(program).components()))?.to_owned())
            }
            None => Ok(program.clone()),
        }
    }

    fn arguments(&self, input: &str, output: &str) -> Vec<String> {
        // Piece by piece, so that a mark inside a path stays as it is.
        let fill = |argument: &String| {
            let pieces = argument.split(INPUT_MARK).map(|piece| piece.replace(OUTPUT_MARK, output));
            pieces.collect::<Vec<_>>().join(input)
        };
        self.args.command[1..].iter().map(fill).collect()
    }

    fn time_limit(&self, patience: Patience) -> Duration {
        let full = Duration::from_millis(self.args.timeout_ms.into());
        let short = SHORT_PATIENCE * Duration::from_millis(self.slowest_answer_ms.load(Relaxed));
        match patience {
            Patience::Full => full,
            Patience::Short => short.max(Duration::from_secs(1)).min(full),
        }
    }
}

/// A solution as the search for small games sees it.
struct Searched<'a, OnRun> {
    solution: &'a Solution<'a>,
    task: &'a Task,
    on_run: OnRun,
    error: Option<anyhow::Error>,
}

impl<OnRun: Fn()> Program for Searched<'_, OnRun> {
    fn run(&mut self, input: &str, expected: &Answer, patience: Patience) -> Option<Run> {
        let run = self.solution.run("game.in", input.as_bytes(), expected, patience, self.task);
        (self.on_run)();
        run.map_err(|error| self.error = Some(error)).ok()?
    }
}

/// The answer is taken from wherever the program put it: the file at `{out}`, or standard output.
fn judge(
    finished: Finished,
    written: Option<io::Result<Answer>>,
    expected: &Answer,
    time_limit: Duration,
) -> Run {
    let Finished { stop, output, stderr } = finished;
    let too_much = (Mark::TooMuchOutput, "the program wrote over 1 MiB".to_owned());
    let printed = answer_in(&output);
    let (answer, trouble) = match written {
        _ if printed == *expected && output.len() <= LONGEST_RANKING => (printed, None),
        Some(Ok(written)) if !written.is_empty() => (written, None),
        Some(Err(error)) if error.kind() == io::ErrorKind::FileTooLarge => {
            (printed, Some(too_much.clone()))
        }
        Some(Err(_)) if printed.is_empty() => (
            printed,
            Some((
                Mark::NoOutputFile,
                "the program printed nothing, and left no file at {out}".to_owned(),
            )),
        ),
        _ => (printed, (output.len() > LONGEST_RANKING).then(|| too_much.clone())),
    };
    let failure = match stop {
        Stop::Late => {
            Some((Mark::Timeout, format!("still running after {} ms", time_limit.as_millis())))
        }
        Stop::Flooded => Some(too_much),
        Stop::Exited(status) if !status.success() => {
            Some((Mark::Crash, format!("the program failed ({status})")))
        }
        Stop::Exited(_) => trouble,
    };
    let is_flood = matches!(failure, Some((Mark::TooMuchOutput, _)));
    Run { printed: if is_flood { Answer::new("") } else { answer }, failure, stderr }
}

fn text_of(path: &Path) -> anyhow::Result<&str> {
    path.to_str().with_context(|| format!("the path {} is not Unicode", path.display()))
}
