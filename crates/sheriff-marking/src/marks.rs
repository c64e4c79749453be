//! All that marking one program comes to, ready to be shown or stored.

use parlour_text::{counted, listed};
use serde::{Deserialize, Serialize};

use crate::diagnosis::{Diagnosis, Finding, diagnose};
use crate::shrink::SmallestGame;
use crate::{Mark, Points, Run, Test, Variant, account};

/// One program's results. Its serde form is the output of `sheriff grade --json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marks {
    /// How many tests it passed.
    pub passed: usize,
    /// How many there are.
    pub total: usize,
    /// One for each test, or none if the program could not be run at all.
    pub tests: Vec<TestResult>,
    /// The ids of the known mistakes that were found.
    pub mistakes: Vec<String>,
    /// Up to three small games that it fails.
    pub smallest: Vec<Smallest>,
    /// What the known mistakes say of all its answers together.
    pub diagnosis: Vec<Note>,
}

/// What a program did with one input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Comparison {
    /// How it went.
    pub result: Mark,
    /// The same in words.
    pub cause: String,
    /// The right ranking.
    pub expected: Vec<String>,
    /// What the program printed.
    pub got: Vec<String>,
    /// The last few lines of its standard error.
    pub stderr: String,
}

/// How one test went.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TestResult {
    /// The test.
    pub name: String,
    /// Whether the result is [`Mark::Passed`].
    pub passed: bool,
    /// What the program did.
    #[serde(flatten)]
    pub run: Comparison,
}

/// A small game that the program fails.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Smallest {
    /// The game as a course file.
    pub input: String,
    /// What the program did.
    #[serde(flatten)]
    pub run: Comparison,
    /// What the search found, in a sentence or three.
    pub finding: String,
    /// What the game must have for the program to fail.
    pub needs: Vec<String>,
    /// What happens in it, and in no game that the program got right.
    pub suspects: Vec<String>,
    /// The known mistake that explains it, if there is one.
    pub mistake: Option<Note>,
    /// The players, and the cards that matter.
    pub set_up: Vec<Row>,
    /// The game bag by bag, under the right rules.
    pub account: Vec<Row>,
}

/// A paragraph, or a heading over rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    /// For a mistake, its id.
    pub text: String,
    /// Empty for a paragraph.
    pub rows: Vec<Row>,
}

/// A text with a word in the margin.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    /// Empty if the row goes on from the one above.
    pub label: String,
    /// The text.
    pub text: String,
}

impl Marks {
    /// From one run for each test, and the games that a [`Shrinker`](crate::Shrinker) found.
    pub fn new(tests: &[Test], runs: &[Run], smallest: &[SmallestGame]) -> Self {
        let cases = Vec::from_iter(tests.iter().zip(runs).filter_map(|(test, run)| test.case(run)));
        let diagnoses = diagnose(&cases);
        let in_all_games =
            diagnoses.iter().flat_map(|diagnosis| diagnosis.finding.certain_mistakes());
        let in_small_games = smallest.iter().flat_map(|it| &it.mistake).flat_map(Variant::mistakes);
        let mut mistakes: Vec<String> = Vec::new();
        for mistake in in_all_games.chain(in_small_games) {
            if !mistakes.iter().any(|id| id == mistake.id) {
                mistakes.push(mistake.id.to_owned());
            }
        }

        // A small game says more than that no mistake is known.
        let is_worth_saying = |it: &&Diagnosis<'_>| {
            smallest.is_empty() || !matches!(it.finding, Finding::Unexplained)
        };
        let mut diagnosis =
            Vec::from_iter(diagnoses.iter().filter(is_worth_saying).flat_map(notes));
        let is_left_out = |&(test, run): &(&Test, &Run)| {
            run.mark(&test.expected) != Mark::Passed && test.case(run).is_none()
        };
        let left_out = tests.iter().zip(runs).filter(is_left_out).count();
        if left_out > 0 && !diagnosis.is_empty() {
            let tests = counted(left_out, "failed test");
            diagnosis.push(Note::paragraph(format!(
                "This leaves out {tests}, with no answer or no game between scripts to replay."
            )));
        }

        let tests = Vec::from_iter(tests.iter().zip(runs).map(|(test, run)| {
            let run = Comparison::new(run, &test.expected);
            TestResult { name: test.name.clone(), passed: run.result == Mark::Passed, run }
        }));
        let passed = tests.iter().filter(|test| test.passed).count();
        Self {
            passed,
            total: tests.len(),
            tests,
            mistakes,
            smallest: smallest.iter().map(Smallest::new).collect(),
            diagnosis,
        }
    }

    /// For a program that could not be run.
    pub fn zero(total: usize) -> Self {
        Self {
            passed: 0,
            total,
            tests: Vec::new(),
            mistakes: Vec::new(),
            smallest: Vec::new(),
            diagnosis: Vec::new(),
        }
    }

    /// What the passed ones among these tests are worth.
    pub fn points(&self, tests: &[Test]) -> Points {
        tests
            .iter()
            .zip(&self.tests)
            .filter(|(_, result)| result.passed)
            .map(|(test, _)| test.points)
            .sum()
    }

    /// As in "Passed 38 of 40 tests.", with the points if they are not one for each test.
    pub fn headline(&self, tests: &[Test]) -> String {
        let passed = format!("Passed {} of {}", self.passed, counted(self.total, "test"));
        if tests.iter().all(|test| test.points == Points::ONE) {
            return passed + ".";
        }
        format!(
            "{passed}, for {} of {}.",
            self.points(tests),
            counted(Points::of_all(tests), "point")
        )
    }
}

impl Comparison {
    fn new(run: &Run, expected: &crate::Answer) -> Self {
        let result = run.mark(expected);
        let cause = match &run.failure {
            Some((_, cause)) => cause,
            None if result == Mark::Passed => "right answer",
            None if run.printed.is_empty() => "the program printed nothing",
            None => "wrong answer",
        };
        let (expected, got) = (expected.lines().to_vec(), run.printed.lines().to_vec());
        Self { result, cause: cause.to_owned(), expected, got, stderr: run.stderr.clone() }
    }

    /// Each expected line beside the program's, and whether they count as the same.
    pub fn side_by_side(&self) -> impl Iterator<Item = (&str, &str, bool)> {
        (0..self.expected.len().max(self.got.len())).map(|number| {
            let [left, right] = [&self.expected, &self.got]
                .map(|lines| lines.get(number).map_or("", String::as_str));
            (left, right, crate::Answer::new(left) == crate::Answer::new(right))
        })
    }

    /// Its standard error, if that may say why there is no answer.
    pub fn telling_stderr(&self) -> Option<&str> {
        let has_answered =
            matches!(self.result, Mark::Passed | Mark::Wrong) && !self.got.is_empty();
        (!has_answered && !self.stderr.is_empty()).then_some(&self.stderr)
    }
}

impl Smallest {
    fn new(smallest: &SmallestGame) -> Self {
        let game = &smallest.game;
        Self {
            input: game.to_game().course_file(),
            run: Comparison::new(&smallest.run, &game.right_answer()),
            finding: account::finding(smallest),
            needs: smallest.needs.clone(),
            suspects: smallest.suspects.iter().map(ToString::to_string).collect(),
            mistake: smallest.mistake.as_ref().map(Note::of_mistakes),
            set_up: account::set_up(smallest),
            account: account::play(smallest),
        }
    }
}

impl Note {
    fn paragraph(text: impl Into<String>) -> Self {
        Self { text: text.into(), rows: Vec::new() }
    }

    fn of_mistakes(variant: &Variant) -> Self {
        let mut rows = Vec::new();
        for (mistake, form) in variant.forms() {
            rows.extend([Row::new("program", form.wrong), Row::new("rule", mistake.right)]);
            if mistake.is_open_point {
                rows.push(Row::new(
                    "note",
                    "The assignment leaves this open, so the rule is only our reading.",
                ));
            }
        }
        Self { text: listed(variant.mistakes().iter().map(|mistake| mistake.id), "with"), rows }
    }
}

impl Row {
    pub(crate) fn new(label: &str, text: impl Into<String>) -> Self {
        Self { label: label.to_owned(), text: text.into() }
    }
}

fn notes(diagnosis: &Diagnosis<'_>) -> Vec<Note> {
    let edition = diagnosis.edition;
    let (paragraph, mistakes) = match &diagnosis.finding {
        Finding::Explained(variant) => {
            let with_example = |alone: Variant| {
                let mut note = Note::of_mistakes(&alone);
                note.rows.extend(
                    diagnosis
                        .example(&alone, variant)
                        .into_iter()
                        .map(|(label, text)| Row::new(label, text)),
                );
                note
            };
            let subject = if variant.mistakes().len() == 1 {
                "One mistake explains"
            } else {
                "Two mistakes together explain"
            };
            (format!("{subject} every answer."), variant.one_by_one().map(with_example).collect())
        }
        Finding::OneOf(variants) => (
            "Each of these explains every answer, and the tests cannot tell them apart.".to_owned(),
            variants.iter().map(Note::of_mistakes).collect(),
        ),
        Finding::WrongReferences => (
            format!("The program keeps the {edition} rules in every game. Check the .ref files."),
            Vec::new(),
        ),
        Finding::Unexplained => (
            format!(
                "No known mistake in the {edition} rules explains the answers, alone or with one other. \
                 To find where a game goes wrong, follow it with \"sheriff FILE --explain\"."
            ),
            Vec::new(),
        ),
    };
    [Note::paragraph(paragraph)].into_iter().chain(mistakes).collect()
}
