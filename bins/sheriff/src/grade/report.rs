//! The marks and the diagnosis, for a person.

use std::io::{self, Write};

use parlour_text::{columns, counted, fitted, harmless, listed};
use sheriff_marking::{Answer, Diagnosis, Finding, Variant};

use super::Graded;
use crate::explain::{WIDTH, labelled};

/// The longest ranking has seven.
const LINES_SHOWN: usize = 10;
/// The width of the expected lines, with a gap after them.
const COLUMN: usize = 24;

pub(crate) fn write_report(
    out: &mut impl Write,
    graded: &[Graded],
    diagnoses: &[Diagnosis<'_>],
) -> io::Result<()> {
    graded
        .iter()
        .filter(|graded| !graded.has_passed())
        .try_for_each(|graded| write_failure(out, graded))?;
    let passed = graded.iter().filter(|graded| graded.has_passed()).count();
    writeln!(out, "Passed {passed} of {}.", counted(graded.len(), "test"))?;
    for diagnosis in diagnoses {
        write_diagnosis(out, diagnosis)?;
    }
    let left_out = graded.iter().filter(|graded| !graded.has_passed() && graded.case().is_none());
    match left_out.count() {
        count @ 1.. if !diagnoses.is_empty() => write_paragraph(
            out,
            &format!(
                "This leaves out {}, with no answer or no game between scripts to replay.",
                counted(count, "failed test")
            ),
        ),
        _ => Ok(()),
    }
}

fn write_failure(out: &mut impl Write, Graded { test, attempt }: &Graded) -> io::Result<()> {
    let name = harmless(&test.name);
    match &attempt.failure {
        Some(failure) => writeln!(out, "{name}: {failure}")?,
        None if attempt.printed.lines().is_empty() => {
            writeln!(out, "{name}: the program printed nothing")?
        }
        None => writeln!(out, "{name}: wrong answer")?,
    }
    if !attempt.printed.lines().is_empty() {
        write_side_by_side(out, &test.expected, &attempt.printed)?;
    }
    if attempt.failure.is_some() || attempt.printed.lines().is_empty() {
        attempt.stderr.lines().try_for_each(|line| writeln!(out, "  | {}", harmless(line)))?;
    }
    writeln!(out)
}

fn write_side_by_side(out: &mut impl Write, expected: &Answer, got: &Answer) -> io::Result<()> {
    writeln!(out, "    {}got", fitted("expected", COLUMN))?;
    let lines = expected.lines().len().max(got.lines().len());
    for number in 0..lines.min(LINES_SHOWN) {
        let (left, right) = (expected.lines().get(number), got.lines().get(number));
        let mark = if left == right { ' ' } else { '>' };
        let row =
            format!("  {mark} {}  {}", cell(left, COLUMN - 2), cell(right, WIDTH - COLUMN - 4));
        writeln!(out, "{}", row.trim_end())?;
    }
    if lines > LINES_SHOWN {
        writeln!(out, "    and {}", counted(lines - LINES_SHOWN, "more line"))?;
    }
    Ok(())
}

fn cell(line: Option<&String>, width: usize) -> String {
    const CUT: &str = "...";
    let text = harmless(line.map_or("", String::as_str));
    if columns(&text) > width {
        fitted(&text, width - CUT.len()) + CUT
    } else {
        fitted(&text, width)
    }
}

fn write_diagnosis(out: &mut impl Write, diagnosis: &Diagnosis<'_>) -> io::Result<()> {
    let edition = diagnosis.edition;
    match &diagnosis.finding {
        Finding::Explained(variant) => write_explained(out, diagnosis, variant),
        Finding::OneOf(variants) => {
            write_paragraph(
                out,
                "Each of these explains every answer, and the games cannot tell them apart. \
                 Those from \"sheriff suite --strict\" are chosen to.",
            )?;
            for variant in variants {
                writeln!(out, "\n{}", ids(variant))?;
                write_rules(out, variant)?;
            }
            Ok(())
        }
        Finding::WrongReferences => write_paragraph(
            out,
            &format!("The program keeps the {edition} rules in every game. Check the .ref files."),
        ),
        Finding::Unexplained => write_paragraph(
            out,
            &format!(
                "No known mistake in the {edition} rules explains the answers, alone or with one \
                 other. To find where a game goes wrong, follow it with \"sheriff FILE --explain\"."
            ),
        ),
    }
}

fn write_explained(
    out: &mut impl Write,
    diagnosis: &Diagnosis<'_>,
    variant: &Variant,
) -> io::Result<()> {
    let subject = match variant.mistakes().len() {
        1 => "One mistake explains",
        _ => "Two mistakes together explain",
    };
    writeln!(out, "\n{subject} every answer.")?;
    for alone in variant.one_by_one() {
        writeln!(out, "\n{}", ids(&alone))?;
        write_rules(out, &alone)?;
        for (label, text) in diagnosis.example(&alone, variant) {
            writeln!(out, "{}", labelled(label, &text))?;
        }
    }
    Ok(())
}

fn write_rules(out: &mut impl Write, variant: &Variant) -> io::Result<()> {
    for (mistake, form) in variant.forms() {
        writeln!(out, "{}", labelled("program", form.wrong))?;
        writeln!(out, "{}", labelled("rule", mistake.right))?;
        if mistake.is_open_point {
            let note = "The assignment leaves this open, so the rule is only our reading.";
            writeln!(out, "{}", labelled("note", note))?;
        }
    }
    Ok(())
}

fn ids(variant: &Variant) -> String {
    listed(variant.mistakes().iter().map(|mistake| mistake.id), "with")
}

fn write_paragraph(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "\n{}", textwrap::fill(text, WIDTH))
}
