//! `sheriff grade --class`: builds and marks every submission, several at a time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{self, Path};
use std::sync::atomic::Ordering::Relaxed;

use anyhow::ensure;
use parlour_cli::{BadUsage, Task, warn};
use parlour_text::{Table, counted, harmless, quoted, write_json};
use serde::Serialize;
use sheriff_marking::class::Student;
use sheriff_marking::{Shrinker, Test};

use super::examiner::Examiner;
use super::report_folder::{GRADEBOOK_FILE, OVERVIEW_FILE, ReportFolder};
use super::submission::{Submission, find_submissions};
use crate::cli::GradeArgs;

#[derive(Serialize)]
struct ClassJson<'a> {
    students: &'a [Student],
    /// How many were marked in this run, rather than an earlier one.
    marked: usize,
}

/// Marks those whom the report does not have yet, and writes them into it.
struct Marker<'a> {
    examiner: Examiner<'a>,
    report: &'a ReportFolder,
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
    let examiner = Examiner { args, tests, shrinker: Shrinker::new(tests), task: &task };
    let marker = Marker { examiner, report };
    // If nobody passed anything, the fault was probably the machine's, such as a missing compiler.
    let has_passed = |it: &Submission| {
        marker
            .fingerprint(it)
            .and_then(|print| report.recall(&it.name, print))
            .is_some_and(|it| it.marks.passed > 0)
    };
    let trusts_earlier_run = submissions.iter().any(has_passed);
    let rows = task.map(&submissions, args.threads, |it| marker.row(it, trusts_earlier_run))?;
    drop(task);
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
        let Examiner { tests, task, .. } = self.examiner;
        let (name, fingerprint) = (&submission.name, self.fingerprint(submission));
        let earlier = fingerprint
            .filter(|_| trusts_earlier_run)
            .and_then(|print| self.report.recall(name, print));
        let is_new = earlier.is_none();
        let outcome = match earlier {
            Some(outcome) => outcome,
            None => self.examiner.mark(submission)?,
        };
        if is_new && task.called_off().load(Relaxed) {
            return Ok(None);
        }
        // Written every time, since the points may have changed.
        self.report.write_feedback(name, &outcome, tests)?;
        if is_new {
            fingerprint.map_or(Ok(()), |print| self.report.remember(name, print, &outcome))?;
            task.inform(format_args!(
                "{}: {} of {}",
                harmless(name),
                outcome.marks.passed,
                outcome.marks.total
            ));
        }
        Ok(Some((Student::new(name, &outcome, tests), is_new)))
    }

    /// Of all that decides an outcome. `None` if the submission cannot be read.
    fn fingerprint(&self, submission: &Submission) -> Option<u64> {
        let GradeArgs { command, build, timeout_ms, shrink_runs, .. } = self.examiner.args;
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), command, build, timeout_ms, shrink_runs).hash(&mut hasher);
        self.examiner.tests.iter().for_each(|test| {
            (&test.file_name, &test.input, test.expected.lines()).hash(&mut hasher)
        });
        submission.fingerprint().ok()?.hash(&mut hasher);
        Some(hasher.finish())
    }
}
