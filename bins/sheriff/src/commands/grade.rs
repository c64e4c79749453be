use std::io::Write;

use anyhow::ensure;
use parlour_cli::for_each_in_parallel;
use parlour_text::{counted, write_json};

use crate::cli::GradeArgs;
use crate::grade::{self, Graded, ReportJson, Submission};

pub(crate) fn run(args: &GradeArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let tests = grade::find_tests(&args.folder)?;
    let submission = Submission::new(args)?;
    let attempts = for_each_in_parallel(&tests, args.threads, |test, called_off| {
        submission.attempt(test, called_off)
    })?;
    // A mark for some of the tests could be taken for the whole.
    ensure!(
        attempts.len() == tests.len(),
        "interrupted after {} of {}",
        attempts.len(),
        counted(tests.len(), "test")
    );

    let graded: Vec<Graded> =
        tests.into_iter().zip(attempts).map(|(test, attempt)| Graded { test, attempt }).collect();
    let cases: Vec<_> = graded.iter().filter_map(Graded::case).collect();
    let diagnoses = sheriff_marking::diagnose(&cases);
    let written = if args.json {
        write_json(out, &ReportJson::new(&graded, &diagnoses))
    } else {
        grade::write_report(out, &graded, &diagnoses)
    };
    // Before any failure to write, since a closed pipe counts as success.
    let failed = graded.iter().filter(|graded| !graded.has_passed()).count();
    ensure!(failed == 0, "{} failed", counted(failed, "test"));
    Ok(written?)
}
