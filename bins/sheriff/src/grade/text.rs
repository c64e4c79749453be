//! One program's marks, for a terminal.

use std::io::{self, Write};

use parlour_text::{columns, fitted, harmless};
use sheriff_marking::{Comparison, Marks, Note, Row, Smallest, Test};

use crate::explain::{WIDTH, heading, labelled};

/// The longest ranking has seven.
const LINES_SHOWN: usize = 10;
/// The width of the expected lines, with a gap after them.
const COLUMN: usize = 24;

pub(crate) fn write_marks(out: &mut impl Write, marks: &Marks, tests: &[Test]) -> io::Result<()> {
    for test in marks.tests.iter().filter(|test| !test.passed) {
        writeln!(out, "{}: {}", harmless(&test.name), test.run.cause)?;
        write_comparison(out, &test.run)?;
        writeln!(out)?;
    }
    writeln!(out, "{}", marks.headline(tests))?;
    marks.diagnosis.iter().try_for_each(|note| write_note(out, note))?;
    for (smallest, number) in marks.smallest.iter().zip(1..) {
        let title = format!("Smallest failing game {number} of {}", marks.smallest.len());
        writeln!(out, "\n{}", heading(&title))?;
        write_smallest(out, smallest)?;
    }
    if marks.smallest.is_empty() { Ok(()) } else { writeln!(out, "\n{}", marks.headline(tests)) }
}

fn write_smallest(out: &mut impl Write, smallest: &Smallest) -> io::Result<()> {
    writeln!(out, "{}\n", textwrap::fill(&smallest.finding, WIDTH))?;
    write_rows(out, &smallest.set_up)?;
    write_rows(out, &smallest.account)?;
    writeln!(out, "{}", labelled("result", &smallest.run.cause))?;
    write_comparison(out, &smallest.run)?;
    if let Some(mistake) = &smallest.mistake {
        writeln!(out, "\nA known mistake gives the same answer: {}", mistake.text)?;
        write_rows(out, &mistake.rows)?;
    }
    // At the margin and unwrapped, so that it can be copied into a file.
    write!(out, "\nIts input:\n{}", smallest.input)
}

fn write_comparison(out: &mut impl Write, run: &Comparison) -> io::Result<()> {
    if !run.got.is_empty() {
        writeln!(out, "    {}got", fitted("expected", COLUMN))?;
        for (expected, got, is_same) in run.side_by_side().take(LINES_SHOWN) {
            let mark = if is_same { ' ' } else { '>' };
            let row = format!(
                "  {mark} {}  {}",
                cell(expected, COLUMN - 2),
                cell(got, WIDTH - COLUMN - 4)
            );
            writeln!(out, "{}", row.trim_end())?;
        }
        if run.side_by_side().nth(LINES_SHOWN).is_some() {
            writeln!(out, "    and more lines")?;
        }
    }
    let stderr = run.telling_stderr().unwrap_or_default().replace('\t', "    ");
    stderr.lines().try_for_each(|line| writeln!(out, "  | {}", harmless(line)))
}

fn cell(line: &str, width: usize) -> String {
    const CUT: &str = "...";
    let text = harmless(line);
    if columns(&text) > width {
        fitted(&text, width - CUT.len()) + CUT
    } else {
        fitted(&text, width)
    }
}

fn write_note(out: &mut impl Write, note: &Note) -> io::Result<()> {
    writeln!(out, "\n{}", textwrap::fill(&note.text, WIDTH))?;
    write_rows(out, &note.rows)
}

fn write_rows(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    rows.iter().try_for_each(|row| writeln!(out, "{}", labelled(&row.label, &row.text)))
}
