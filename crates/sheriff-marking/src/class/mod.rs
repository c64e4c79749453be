//! A whole class: a page for each student, and a gradebook and an overview for the teacher.

mod feedback;
mod overview;
mod page;

use std::io::{self, Write};

pub use feedback::feedback_page;
pub use overview::overview_page;
use parlour_text::{counted, harmless, listed};
use serde::{Deserialize, Serialize};

use crate::marks::Smallest;
use crate::{Mark, Marks, Points, Test};

/// The folder of a report in which each student has a folder.
pub const STUDENTS_FOLDER: &str = "students";
/// A student's page, in their folder.
pub const FEEDBACK_FILE: &str = "feedback.html";

/// The names under which a student's smallest game and its right ranking are written, counted from 1.
pub fn smallest_game_files(number: usize) -> [String; 2] {
    ["in", "ref"].map(|ending| format!("smallest-{number}.{ending}"))
}

/// What came of marking one submission.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    /// Zero if there is a setback.
    pub marks: Marks,
    /// Why no test was run.
    pub setback: Option<Setback>,
}

/// Why a submission could not be tested.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setback {
    /// In one line.
    pub cause: String,
    /// What the build printed, if it got that far.
    pub log: String,
}

/// A student's row of the gradebook. It is all that is kept of them in memory.
#[derive(Clone, Debug, Serialize)]
pub struct Student {
    /// The name of the submission.
    pub student: String,
    /// How many tests they passed.
    pub passed: usize,
    /// How many there are.
    pub total: usize,
    /// What those are worth.
    pub points: Points,
    /// What all are worth.
    pub max_points: Points,
    /// `ok` if the program answered every test, rightly or not, and else what went wrong.
    pub status: String,
    /// The ids of the known mistakes that were found.
    pub mistakes: Vec<String>,
    /// The places of the tests that were run and failed.
    #[serde(skip)]
    failed: Vec<usize>,
    /// For each smallest game that no known mistake explains, what it needs and what is suspect in it.
    #[serde(skip)]
    symptoms: Vec<String>,
    #[serde(skip)]
    was_tested: bool,
}

impl Outcome {
    /// Whether the program gave an answer to any test, right or wrong.
    fn has_answered(&self) -> bool {
        self.marks.tests.iter().any(|test| {
            matches!(test.run.result, Mark::Passed | Mark::Wrong) && !test.run.got.is_empty()
        })
    }

    fn status(&self) -> String {
        if let Some(setback) = &self.setback {
            return setback.cause.clone();
        }
        let tests = &self.marks.tests;
        let troubles = [
            (Mark::Crash, "crashed"),
            (Mark::Timeout, "timed out"),
            (Mark::TooMuchOutput, "wrote too much"),
            (Mark::NoOutputFile, "gave no answer"),
        ];
        let troubles = Vec::from_iter(troubles.into_iter().filter_map(|(mark, verb)| {
            let count = tests.iter().filter(|test| test.run.result == mark).count();
            (count > 0).then(|| format!("{verb} in {}", counted(count, "test")))
        }));
        // If it never got going, its first words say why: a missing file or class, most often.
        let first_words = tests
            .first()
            .filter(|_| !self.has_answered())
            .and_then(|test| telling_line(&test.run.stderr));
        match (troubles.is_empty(), first_words) {
            (true, _) => "ok".to_owned(),
            (false, None) => listed(troubles, "and"),
            (false, Some(words)) => format!("{}: {words}", listed(troubles, "and")),
        }
    }
}

impl Setback {
    /// A cause with no log.
    pub fn plain(cause: &str) -> Self {
        Self::new(cause, String::new())
    }

    /// A cause, to which the line of `log` that says most is added.
    pub fn new(cause: &str, log: String) -> Self {
        let cause = telling_line(&log).map_or(cause.to_owned(), |line| format!("{cause}: {line}"));
        Self { cause: harmless(&cause), log }
    }
}

/// The first line that speaks of an error, or else the last.
fn telling_line(text: &str) -> Option<String> {
    const LONGEST: usize = 160;
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let speaks_of_error =
        |line: &&str| ["error", "exception"].iter().any(|word| line.to_lowercase().contains(word));
    let line = lines.clone().find(speaks_of_error).or_else(|| lines.next_back())?;
    Some(harmless(&String::from_iter(line.chars().take(LONGEST))))
}

impl Student {
    /// The row for an outcome on these tests.
    pub fn new(name: &str, outcome: &Outcome, tests: &[Test]) -> Self {
        let marks = &outcome.marks;
        let unexplained = marks.smallest.iter().filter(|smallest| smallest.mistake.is_none());
        Self {
            student: name.to_owned(),
            passed: marks.passed,
            total: marks.total,
            points: marks.points(tests),
            max_points: Points::of_all(tests),
            status: outcome.status(),
            mistakes: marks.mistakes.clone(),
            failed: (0..marks.tests.len()).filter(|&place| !marks.tests[place].passed).collect(),
            symptoms: unexplained.flat_map(symptoms).collect(),
            was_tested: outcome.setback.is_none(),
        }
    }
}

/// In words that are the same for students who fail alike.
fn symptoms(smallest: &Smallest) -> impl Iterator<Item = String> {
    let failure = match smallest.run.result {
        Mark::Crash => "A crash",
        Mark::Timeout => "A hang",
        Mark::Wrong if !smallest.run.got.is_empty() => "A wrong answer",
        _ => "No answer",
    };
    let needs = match smallest.needs.as_slice() {
        [] => format!("{failure} that needs nothing in particular"),
        needs => format!("{failure} that needs {}", listed(needs, "and")),
    };
    let suspects = smallest.suspects.iter().map(move |suspect| format!("{failure} when {suspect}"));
    suspects.chain([needs])
}

/// Writes the gradebook as CSV that a spreadsheet opens with its accents intact and no formula in it.
///
/// # Errors
///
/// If it cannot be written.
pub fn write_gradebook(students: &[Student], mut out: impl Write) -> io::Result<()> {
    // Excel takes a file for UTF-8 only if it has a byte order mark.
    out.write_all("\u{feff}".as_bytes())?;
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    table.write_record(["student", "passed", "total", "points", "max_points", "status"])?;
    for Student { student, passed, total, points, max_points, status, .. } in students {
        let figures =
            [passed.to_string(), total.to_string(), points.to_string(), max_points.to_string()];
        table
            .write_record([as_text(student)].into_iter().chain(figures).chain([as_text(status)]))?;
    }
    table.flush()
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
///
/// Where the list separator is a semicolon, it starts a new cell after each one, whatever the quotes say.
fn as_text(text: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    Vec::from_iter(harmless(text).split(';').map(guard)).join(";")
}
