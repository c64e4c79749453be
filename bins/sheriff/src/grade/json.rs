//! The marks and the diagnosis, for a program.

use serde::Serialize;
use sheriff_marking::Diagnosis;

use super::Graded;
use super::submission::Failure;

#[derive(Serialize)]
pub(crate) struct ReportJson<'a> {
    passed: usize,
    total: usize,
    tests: Vec<TestJson<'a>>,
    mistakes: Vec<&'static str>,
}

#[derive(Serialize)]
struct TestJson<'a> {
    name: &'a str,
    passed: bool,
    result: Mark,
    expected: &'a [String],
    got: &'a [String],
    stderr: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Mark {
    Passed,
    Wrong,
    Crash,
    Timeout,
    TooMuchOutput,
    NoOutputFile,
}

impl<'a> ReportJson<'a> {
    pub(crate) fn new(graded: &'a [Graded], diagnoses: &[Diagnosis<'_>]) -> Self {
        let mut mistakes = Vec::new();
        for mistake in diagnoses.iter().flat_map(|diagnosis| diagnosis.finding.certain_mistakes()) {
            // Both editions may have it.
            if !mistakes.contains(&mistake.id) {
                mistakes.push(mistake.id);
            }
        }
        Self {
            passed: graded.iter().filter(|graded| graded.has_passed()).count(),
            total: graded.len(),
            tests: graded.iter().map(TestJson::new).collect(),
            mistakes,
        }
    }
}

impl<'a> TestJson<'a> {
    fn new(graded @ Graded { test, attempt }: &'a Graded) -> Self {
        let result = match attempt.failure {
            None if graded.has_passed() => Mark::Passed,
            None => Mark::Wrong,
            Some(Failure::Crash(_)) => Mark::Crash,
            Some(Failure::Timeout(_)) => Mark::Timeout,
            Some(Failure::TooMuchOutput) => Mark::TooMuchOutput,
            Some(Failure::NoOutputFile | Failure::UnreadableOutputFile(_)) => Mark::NoOutputFile,
        };
        Self {
            name: &test.name,
            passed: graded.has_passed(),
            result,
            expected: test.expected.lines(),
            got: attempt.printed.lines(),
            stderr: &attempt.stderr,
        }
    }
}
