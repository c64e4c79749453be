//! `sheriff grade --class`: builds and marks every submission, several at a time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{self, Path};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, ensure};
use parlour_arena::{Job, Stop};
use parlour_cli::{BadUsage, Task, warn};
use parlour_text::{Table, counted, harmless, quoted, write_json};
use serde::Serialize;
use sheriff_marking::class::{Outcome, Setback, Student};
use sheriff_marking::{Mark, Marks, Shrinker, Test};

use super::Solution;
use super::report_folder::{GRADEBOOK_FILE, OVERVIEW_FILE, ReportFolder};
use super::submission::{Submission, find_submissions};
use crate::cli::GradeArgs;

/// A build may take this many times as long as a test, and never less than [`SHORTEST_BUILD_LIMIT`].
const BUILD_PATIENCE: u32 = 6;
const SHORTEST_BUILD_LIMIT: Duration = Duration::from_secs(30);
/// How much of a build's output is kept. The first errors are the real ones.
const BUILD_LOG_BYTES: usize = 6000;

#[derive(Serialize)]
struct ClassJson<'a> {
    students: &'a [Student],
    /// How many were marked in this run, rather than an earlier one.
    marked: usize,
}

struct Marker<'a> {
    args: &'a GradeArgs,
    tests: &'a [Test],
    shrinker: Shrinker,
    report: &'a ReportFolder,
    task: Task,
}

pub(crate) fn mark_class(
    args: &GradeArgs,
    class: &Path,
    report_path: &Path,
    tests: &[Test],
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let own_folders =
        [report_path, &args.folder].map(|path| path.canonicalize().unwrap_or_default());
    let (submissions, skipped) = find_submissions(class, &own_folders)?;
    ensure!(
        !submissions.is_empty(),
        "there is no folder or .zip in {}\nhelp: it should hold one for each student",
        class.display()
    );
    check_apart(class, report_path)?;
    for name in &skipped {
        warn(format_args!("skipped {}, which is neither a folder nor a .zip", quoted(name)));
    }

    let report = &ReportFolder::open(report_path)?;
    let task = Task::start(submissions.len())?;
    let marker = Marker { args, tests, shrinker: Shrinker::new(tests), report, task };
    // If nobody passed anything, the fault was probably the machine's, such as a missing compiler.
    let has_passed = |it: &Submission| {
        marker
            .fingerprint(it)
            .and_then(|print| report.recall(&it.name, print))
            .is_some_and(|it| it.marks.passed > 0)
    };
    let trusts_earlier_run = submissions.iter().any(has_passed);
    let rows =
        marker.task.map(&submissions, args.threads, |it| marker.row(it, trusts_earlier_run))?;
    drop(marker);
    ensure!(
        rows.len() == submissions.len(),
        "interrupted\nhelp: run the same command again, and it goes on from here"
    );

    let marked = rows.iter().filter(|&&(_, is_new)| is_new).count();
    let students = Vec::from_iter(rows.into_iter().map(|(student, _)| student));
    report.write_summary(&students, tests, &skipped)?;
    if students.iter().all(|student| student.passed == 0) {
        warn(
            "nobody passed a test\nhelp: the commands run in each student's folder, so give your own files by their full paths",
        );
    }
    if args.json {
        return Ok(write_json(out, &ClassJson { students: &students, marked })?);
    }
    write_table(out, &students, marked, report_path)
}

/// The report may lie beside the submissions, but not inside one or around them.
fn check_apart(class: &Path, report: &Path) -> anyhow::Result<()> {
    let (class, report) = (class.canonicalize()?, path::absolute(report)?);
    let existing = report.ancestors().find_map(|path| path.canonicalize().ok()).unwrap_or_default();
    let is_in_a_submission =
        existing.starts_with(&class) && existing != class && !ReportFolder::is_one(&existing);
    let is_around = report
        .canonicalize()
        .is_ok_and(|report| report == class || class.starts_with(report.join("students")));
    if is_in_a_submission || is_around {
        return Err(BadUsage(
            "--out would write among the submissions\nhelp: give it a folder of its own".to_owned(),
        )
        .into());
    }
    Ok(())
}

fn write_table(
    out: &mut impl Write,
    students: &[Student],
    marked: usize,
    report: &Path,
) -> anyhow::Result<()> {
    let mut table = Table::new(&["Student", "Status"], &["Passed", "Points"]);
    for student in students {
        // The gradebook has the rest.
        let status = student.status.split(": ").next().unwrap_or_default();
        table.add([
            &student.student,
            status,
            &format!("{} of {}", student.passed, student.total),
            &student.points.to_string(),
        ]);
    }
    writeln!(out, "{table}\n")?;
    match students.len() - marked {
        0 => writeln!(out, "Marked {}.", counted(marked, "student"))?,
        unchanged => writeln!(
            out,
            "Marked {}, and kept the marks of {unchanged} unchanged.",
            counted(marked, "student")
        )?,
    }
    let [gradebook, overview] =
        [GRADEBOOK_FILE, OVERVIEW_FILE].map(|name| harmless(&report.join(name).to_string_lossy()));
    Ok(writeln!(out, "The gradebook is {gradebook}, and the overview {overview}.")?)
}

impl Marker<'_> {
    /// A student's row, and whether it is new. `None` if the task was called off.
    fn row(
        &self,
        submission: &Submission,
        trusts_earlier_run: bool,
    ) -> anyhow::Result<Option<(Student, bool)>> {
        let (name, fingerprint) = (&submission.name, self.fingerprint(submission));
        let earlier = fingerprint
            .filter(|_| trusts_earlier_run)
            .and_then(|print| self.report.recall(name, print));
        let is_new = earlier.is_none();
        let outcome = match earlier {
            Some(outcome) => outcome,
            None => self.mark(submission)?,
        };
        if is_new && self.task.called_off().load(Relaxed) {
            return Ok(None);
        }
        // Written every time, since the points may have changed.
        self.report.write_feedback(name, &outcome, self.tests)?;
        if is_new {
            fingerprint.map_or(Ok(()), |print| self.report.remember(name, print, &outcome))?;
            self.task.inform(format_args!(
                "{}: {} of {}",
                harmless(name),
                outcome.marks.passed,
                outcome.marks.total
            ));
        }
        Ok(Some((Student::new(name, &outcome, self.tests), is_new)))
    }

    /// Of all that decides an outcome. `None` if the submission cannot be read.
    fn fingerprint(&self, submission: &Submission) -> Option<u64> {
        let GradeArgs { command, build, timeout_ms, shrink_runs, .. } = self.args;
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), command, build, timeout_ms, shrink_runs).hash(&mut hasher);
        self.tests.iter().for_each(|test| {
            (&test.file_name, &test.input, test.expected.lines()).hash(&mut hasher)
        });
        submission.fingerprint().ok()?.hash(&mut hasher);
        Some(hasher.finish())
    }

    /// Tries each folder that may be the submission's top, until the program answers from one.
    fn mark(&self, submission: &Submission) -> anyhow::Result<Outcome> {
        let private = tempfile::tempdir().context("cannot make a temporary folder")?;
        let tops = match submission.unpack(private.path()) {
            Ok(tops) => tops,
            Err(error) if is_out_of_room(&error) => {
                return Err(error.context("cannot write a temporary file"));
            }
            Err(error) => {
                return Ok(self.zero(Setback::new(
                    &format!("cannot unpack the submission: {error}"),
                    String::new(),
                )));
            }
        };
        let mut best: Option<Outcome> = None;
        for top in &tops {
            let (outcome, has_hung) = self.mark_in(top)?;
            if outcome.has_answered() || has_hung {
                return Ok(outcome);
            }
            best = Some(
                best.filter(|best| best.setback.is_none() || outcome.setback.is_some())
                    .unwrap_or(outcome),
            );
        }
        best.context("a submission has at least one folder")
    }

    /// Also says whether the build or a test ran out of time, which is not worth waiting for twice.
    fn mark_in(&self, folder: &Path) -> anyhow::Result<(Outcome, bool)> {
        if let Some((setback, has_hung)) = self.build(folder)? {
            return Ok((self.zero(setback), has_hung));
        }
        let (solution, mut runs) = (Solution::new(self.args, Some(folder)), Vec::new());
        for test in self.tests {
            match solution.take(test, &self.task) {
                Ok(run) => runs.extend(run),
                Err(error) if error.is::<std::io::Error>() => return Err(error),
                Err(error) => {
                    let cause = error.to_string().replace(&*folder.to_string_lossy(), ".");
                    return Ok((
                        self.zero(Setback::new(
                            cause.lines().next().unwrap_or_default(),
                            String::new(),
                        )),
                        false,
                    ));
                }
            }
        }
        let smallest =
            solution.smallest_games(&self.shrinker, self.tests, &runs, &self.task, || ());
        let marks = Marks::new(self.tests, &runs, &smallest.unwrap_or_default());
        let has_hung = marks.tests.iter().any(|test| test.run.result == Mark::Timeout);
        Ok((Outcome { marks, setback: None }, has_hung))
    }

    /// Why the build failed, if it did, and whether it hung.
    fn build(&self, folder: &Path) -> anyhow::Result<Option<(Setback, bool)>> {
        let Some(command) = &self.args.build else { return Ok(None) };
        let (shell, arguments) = if cfg!(windows) {
            ("cmd", ["/C".to_owned(), format!("({command}) 2>&1")])
        } else {
            ("sh", ["-c".to_owned(), format!("exec 2>&1; {command}")])
        };
        let time_limit = SHORTEST_BUILD_LIMIT
            .max(BUILD_PATIENCE * Duration::from_millis(self.args.timeout_ms.into()));
        let job = Job {
            program: shell,
            arguments: &arguments,
            folder: Some(folder),
            input: Vec::new(),
            output_limit: BUILD_LOG_BYTES,
            may_overflow: true,
            time_limit,
        };
        let Some(finished) = job.run(self.task.called_off())? else { return Ok(None) };
        // A shell that cannot parse the command says so before it has joined the two streams.
        let log = String::from_utf8_lossy(&finished.output).into_owned() + &finished.stderr;
        Ok(match finished.stop {
            Stop::Exited(status) if status.success() => None,
            Stop::Late => Some((
                Setback::new(&format!("build timed out after {} s", time_limit.as_secs()), log),
                true,
            )),
            Stop::Exited(_) | Stop::Flooded => Some((Setback::new("build failed", log), false)),
        })
    }

    fn zero(&self, setback: Setback) -> Outcome {
        Outcome { marks: Marks::zero(self.tests.len()), setback: Some(setback) }
    }
}

/// A full disk is no fault of the student's.
fn is_out_of_room(error: &anyhow::Error) -> bool {
    use std::io::ErrorKind::{QuotaExceeded, StorageFull};
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| matches!(error.kind(), StorageFull | QuotaExceeded))
}
