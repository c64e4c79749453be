//! What tests are worth: one point each, or what a suite's `points.csv` says.

use std::fmt;
use std::iter::Sum;

use parlour_text::{Diagnostic, Excerpt, Source, counted, quoted, suggestion};
use serde::{Serialize, Serializer};

use crate::Test;

const THOUSANDTHS: u64 = 1000;
const MOST_FOR_A_TEST: f64 = 1_000_000.0;

/// A number of points, kept in thousandths so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    /// What a test is usually worth.
    pub const ONE: Self = Self(THOUSANDTHS);

    /// What all these tests are worth together.
    pub fn of_all(tests: &[Test]) -> Self {
        tests.iter().map(|test| test.points).sum()
    }

    pub(crate) fn as_f64(self) -> f64 {
        self.0 as f64 / THOUSANDTHS as f64
    }

    /// From 0 to 10, rounded down.
    pub(crate) fn tenths_of(self, whole: Self) -> usize {
        (10 * self.0).checked_div(whole.0).unwrap_or(10) as usize
    }

    /// A decimal comma is as good as a point.
    fn read(cell: Excerpt<'_>) -> Result<Self, Diagnostic> {
        let number = cell.text().replace(',', ".").parse::<f64>().ok();
        match number.filter(|number| (0.0..=MOST_FOR_A_TEST).contains(number)) {
            Some(number) => Ok(Self((number * THOUSANDTHS as f64).round() as u64)),
            None => Err(cell
                .error("expected the points for this test")
                .help("write a number such as 2 or 0.5")),
        }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(THOUSANDTHS) {
            serializer.serialize_u64(self.0 / THOUSANDTHS)
        } else {
            serializer.serialize_f64(self.as_f64())
        }
    }
}

/// Gives the tests their points from a table of `test,points`. One that it leaves out keeps its own, with a warning.
///
/// # Errors
///
/// At a row whose test is unknown or has come before, or whose points are no number.
pub fn read_points(source: &Source, tests: &mut [Test]) -> Result<(), Diagnostic> {
    let names: Vec<String> = tests.iter().map(|test| test.name.clone()).collect();
    let is_title = |line: &str| {
        let mut cells = line.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"']));
        !cells.any(|cell| {
            is_points_heading(cell)
                || place_of(cell, &names).is_some()
                || cell.parse::<f64>().is_ok()
        })
    };
    let table = source.below_title(is_title);
    let first_row = table.rows().next().map_or("", Excerpt::text);
    let separator = [b'\t', b';'].into_iter().find(|byte| first_row.as_bytes().contains(byte));
    let mut rows = table.csv(separator.unwrap_or(b',')).peekable();
    let heading = rows.next_if(|row| row.iter().any(|cell| is_points_heading(cell.text())));
    let columns = Columns::under(heading.as_deref().unwrap_or_default());

    let mut is_listed = vec![false; tests.len()];
    for row in rows {
        let (name, points) = columns.cells(&row)?;
        let place = place_of(name.text(), &names);
        if place.is_none() && name.text().eq_ignore_ascii_case("total") {
            continue;
        }
        if name.text().is_empty() {
            return Err(name.error("expected the name of a test").help("a row is test,points"));
        }
        let place = place.ok_or_else(|| {
            let mend = suggestion(name.text(), names.iter().map(String::as_str));
            name.error(format!("there is no test called {}", quoted(name.text()))).help(mend)
        })?;
        if std::mem::replace(&mut is_listed[place], true) {
            return Err(name.error("this test is listed twice").help("keep one of the rows"));
        }
        tests[place].points = Points::read(points)?;
    }
    if let Some(first) = is_listed.iter().position(|&is_listed| !is_listed) {
        let left_out = counted(is_listed.iter().filter(|&&is_listed| !is_listed).count(), "test");
        let cause = format!("it leaves out {left_out}, starting with {}", quoted(&names[first]));
        source.warn(|| source.error(cause).help("each of those is worth one point"));
    }
    Ok(())
}

struct Columns {
    test: usize,
    points: usize,
    count: usize,
}

impl Columns {
    /// Without a heading there are two: the test, and its points.
    fn under(heading: &[Excerpt<'_>]) -> Self {
        let points = heading.iter().position(|cell| is_points_heading(cell.text())).unwrap_or(1);
        let test = heading.iter().position(|cell| cell.text().eq_ignore_ascii_case("test"));
        Self { test: test.unwrap_or(usize::from(points == 0)), points, count: heading.len().max(2) }
    }

    fn cells<'a>(&self, row: &[Excerpt<'a>]) -> Result<(Excerpt<'a>, Excerpt<'a>), Diagnostic> {
        // Unquoted, 2,5 would be read as 2.
        if let Some(extra) = row.get(self.count).filter(|cell| cell.text().parse::<u32>().is_ok()) {
            return Err(extra
                .error("this row has a number too many")
                .help("write 2.5 rather than 2,5"));
        }
        let cell = |column: usize| row.get(column).copied().unwrap_or(row[row.len() - 1].end());
        Ok((cell(self.test), cell(self.points)))
    }
}

fn is_points_heading(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("points")
}

/// A test may be named with its file's ending, and in another letter case.
fn place_of(cell: &str, names: &[String]) -> Option<usize> {
    let bare = [".in", ".json"].iter().find_map(|ending| cell.strip_suffix(ending)).unwrap_or(cell);
    let exact = names.iter().position(|name| name == cell);
    exact.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(bare)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Answer;

    fn read(text: &str) -> Result<String, String> {
        let test = |name: &str| Test {
            name: name.to_owned(),
            file_name: String::new(),
            input: Vec::new(),
            expected: Answer::new(""),
            game: None,
            points: Points::ONE,
        };
        let mut tests = ["a1", "a2", "7"].map(test);
        let source = Source::from_bytes("f", text.as_bytes()).unwrap();
        read_points(&source, &mut tests).map_err(|error| error.cause().to_owned())?;
        Ok(tests.map(|test| test.points.to_string()).join(" "))
    }

    #[test]
    fn a_table_is_read_however_a_spreadsheet_saves_it() {
        for form in [
            "test,points\na1,2.5\n7,0\n",
            "a1,2.5\n7,0",
            "a1,2.5\n7,0\nTotal,2.5",
            "\u{feff}Test;Points\r\nA1.in;2,5\r\n;\r\n7;0\r\n",
            "Homework 1,,\n\npoints,note,test\n\"2,50\",\"hard, but fair\",a1\n0,,7\n",
            "test\tpoints\n a1 \t2.5\n7\t0.0 # a warm-up\n",
        ] {
            assert_eq!(read(form).as_deref(), Ok("2.5 1 0"), "{form}");
        }
    }

    #[test]
    fn a_doubtful_row_is_refused() {
        for (text, cause) in [
            ("a3,2", "there is no test called \"a3\""),
            ("a1,2\na1,3", "this test is listed twice"),
            ("a1,2,5", "this row has a number too many"),
            ("points\n2", "expected the name of a test"),
            ("a1,-1", "expected the points for this test"),
            ("a1", "expected the points for this test"),
        ] {
            assert_eq!(read(text), Err(cause.to_owned()));
        }
    }
}
