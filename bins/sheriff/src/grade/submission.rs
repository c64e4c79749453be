//! The program under test, and how it is run on one game.

use std::path::Path;
use std::process::ExitStatus;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fmt, fs, io};

use anyhow::Context;
use parlour_arena::{Finished, Job, Stop};
use sheriff_marking::Answer;

use super::folder::{LONGEST_RANKING, Test, answer_in, read_ranking};
use crate::cli::GradeArgs;

const INPUT_MARK: &str = "{in}";
const OUTPUT_MARK: &str = "{out}";

pub(crate) struct Submission<'a> {
    program: &'a str,
    arguments: &'a [String],
    time_limit: Duration,
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(super) printed: Answer,
    pub(super) failure: Option<Failure>,
    /// Its last few lines.
    pub(super) stderr: String,
}

/// Why a run has no answer to compare.
#[derive(Clone, Debug)]
pub(super) enum Failure {
    Crash(ExitStatus),
    Timeout(Duration),
    TooMuchOutput,
    NoOutputFile,
    UnreadableOutputFile(String),
}

impl Attempt {
    pub(super) fn answer(&self) -> Option<&Answer> {
        self.failure.is_none().then_some(&self.printed)
    }
}

impl<'a> Submission<'a> {
    pub(crate) fn new(args: &'a GradeArgs) -> anyhow::Result<Self> {
        let (program, arguments) = args.command.split_first().context("no command was given")?;
        Ok(Self { program, arguments, time_limit: Duration::from_millis(args.timeout_ms.into()) })
    }

    /// `None` if it was called off.
    pub(crate) fn attempt(
        &self,
        test: &Test,
        called_off: &AtomicBool,
    ) -> anyhow::Result<Option<Attempt>> {
        // A folder for each run, so that no run can be given the answer of another.
        let scratch = self.has(OUTPUT_MARK).then(tempfile::tempdir).transpose();
        let scratch = scratch.context("cannot make a temporary folder for {out}")?;
        let output_file = scratch.as_ref().map(|folder| folder.path().join("ranking.out"));
        let input = if self.has(INPUT_MARK) { Ok(Vec::new()) } else { fs::read(&test.input) };
        let job = Job {
            program: self.program,
            arguments: &self.arguments_for(&test.input, output_file.as_deref())?,
            input: input.with_context(|| format!("cannot read {}", test.input.display()))?,
            output_limit: output_file.is_none().then_some(LONGEST_RANKING),
            time_limit: self.time_limit,
        };
        Ok(job.run(called_off)?.map(|finished| self.read_off(finished, output_file.as_deref())))
    }

    fn has(&self, mark: &str) -> bool {
        self.arguments.iter().any(|argument| argument.contains(mark))
    }

    fn arguments_for(&self, input: &Path, output: Option<&Path>) -> anyhow::Result<Vec<String>> {
        // In full, since a script may change its folder.
        let input = std::path::absolute(input)?;
        let (input, output) = (text_of(&input)?, output.map(text_of).transpose()?);
        let fill = |argument: &String| {
            // Piece by piece, so that a mark inside a path stays as it is.
            let pieces = argument.split(INPUT_MARK);
            let pieces = pieces.map(|piece| piece.replace(OUTPUT_MARK, output.unwrap_or_default()));
            pieces.collect::<Vec<_>>().join(input)
        };
        Ok(self.arguments.iter().map(fill).collect())
    }

    fn read_off(&self, finished: Finished, output_file: Option<&Path>) -> Attempt {
        let Finished { stop, output, stderr } = finished;
        let printed = output_file.map_or_else(|| Ok(answer_in(&output)), read_ranking);
        let failure = match (stop, &printed) {
            (Stop::Late, _) => Some(Failure::Timeout(self.time_limit)),
            (Stop::Flooded, _) => Some(Failure::TooMuchOutput),
            (Stop::Exited(status), _) if !status.success() => Some(Failure::Crash(status)),
            (Stop::Exited(_), Ok(_)) => None,
            (Stop::Exited(_), Err(error)) => Some(match error.kind() {
                io::ErrorKind::NotFound => Failure::NoOutputFile,
                io::ErrorKind::FileTooLarge => Failure::TooMuchOutput,
                _ => Failure::UnreadableOutputFile(error.to_string()),
            }),
        };
        let printed = match failure {
            Some(Failure::TooMuchOutput) => Answer::default(),
            _ => printed.unwrap_or_default(),
        };
        Attempt { printed, failure, stderr }
    }
}

fn text_of(path: &Path) -> anyhow::Result<&str> {
    path.to_str().with_context(|| format!("the path {} is not Unicode", path.display()))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crash(status) => write!(f, "the program failed ({status})"),
            Self::Timeout(limit) => {
                write!(f, "still running after {} ms (see --timeout-ms)", limit.as_millis())
            }
            Self::TooMuchOutput => f.write_str("the program wrote over 1 MiB"),
            Self::NoOutputFile => f.write_str("the program wrote no file at {out}"),
            Self::UnreadableOutputFile(cause) => write!(f, "cannot read {{out}}: {cause}"),
        }
    }
}
