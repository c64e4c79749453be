//! `grade`: marks one program, or a whole class.

use std::io::Write;

use anyhow::ensure;
use parlour_cli::{Task, inform};
use parlour_text::{counted, write_json};
use serde::Serialize;
use sheriff_marking::{Mark, Marks, Points, Shrinker};

use crate::cli::GradeArgs;
use crate::grade::{Solution, mark_class, read_tests, write_marks};

#[derive(Serialize)]
struct MarksJson<'a> {
    #[serde(flatten)]
    marks: &'a Marks,
    points: Points,
    max_points: Points,
}

pub(crate) fn run(args: &GradeArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let tests = &read_tests(&args.folder)?;
    if let (Some(class), Some(report)) = (&args.class, &args.out) {
        return mark_class(args, class, report, tests, out);
    }

    let (solution, task) = (Solution::new(args, None), Task::start(tests.len())?);
    // One at a time unless the user says otherwise, since all the runs share the current folder.
    let runs = task.map(tests, args.threads.or(Some(1)), |test| solution.take(test, &task))?;
    drop(task);
    // A mark for some of the tests could be taken for the whole.
    ensure!(
        runs.len() == tests.len(),
        "interrupted after {} of {}",
        runs.len(),
        counted(tests.len(), "test")
    );

    let failed = tests
        .iter()
        .zip(&runs)
        .filter(|(test, run)| run.mark(&test.expected) != Mark::Passed)
        .count();
    let mut smallest = Vec::new();
    if failed > 0 && args.shrink_runs > 0 {
        inform(format_args!(
            "Looking for the smallest failing games, in up to {}.",
            counted(args.shrink_runs, "more run")
        ));
        let task = Task::start(args.shrink_runs.into())?;
        smallest =
            solution.smallest_games(&Shrinker::new(tests), tests, &runs, &task, || task.step())?;
    }
    let marks = &Marks::new(tests, &runs, &smallest);
    let written = if args.json {
        write_json(
            out,
            &MarksJson { marks, points: marks.points(tests), max_points: Points::of_all(tests) },
        )
    } else {
        write_marks(out, marks, tests)
    };
    // Before any failure to write, since a closed pipe counts as success.
    ensure!(failed == 0, "{} failed", counted(failed, "test"));
    Ok(written?)
}
