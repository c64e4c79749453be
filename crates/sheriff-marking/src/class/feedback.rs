//! The page that one student gets.

use maud::{Markup, html};
use parlour_text::harmless;

use super::page::{bar, page};
use super::{Outcome, smallest_game_files};
use crate::marks::{Comparison, Note, Row, Smallest};
use crate::{Points, Test};

/// The student's mark, their smallest games and each test, as HTML. It names no other student.
pub fn feedback_page(name: &str, outcome: &Outcome, tests: &[Test]) -> String {
    let (name, marks) = (harmless(name), &outcome.marks);
    let (passed, failed): (Vec<_>, Vec<_>) = marks.tests.iter().partition(|test| test.passed);
    let body = html! {
        p.quiet { "Sheriff of Nottingham: feedback for" }
        h1 { (name) }
        p.lead { (marks.headline(tests)) }
        (bar(marks.points(tests).as_f64(), Points::of_all(tests).as_f64()))

        @if let Some(setback) = &outcome.setback {
            h2.wrong { "Your program could not be tested" }
            p { (setback.cause) }
            @if !setback.log.is_empty() { (verbatim(&setback.log)) }
        }
        @if !marks.smallest.is_empty() {
            h2 { "Start here" }
            p {
                "A test that your program failed was cut down, by running your program on it again and again. "
                "Follow the game by hand, and look for the first bag or score where your program differs."
            }
            @for (smallest, number) in marks.smallest.iter().zip(1..) { (smallest_game(smallest, number)) }
        }
        @if !marks.diagnosis.is_empty() {
            h2 { "All your answers together" }
            @for paragraph in &marks.diagnosis { (note(paragraph)) }
        }
        @if !failed.is_empty() {
            h2 { "Failed tests" }
            @for test in failed {
                details { summary { (harmless(&test.name)) ": " span.wrong { (test.run.cause) } } (comparison(&test.run)) }
            }
        }
        @if !passed.is_empty() {
            h2 { "Passed tests" }
            p.right { (Vec::from_iter(passed.iter().map(|test| harmless(&test.name))).join(", ")) }
        }
    };
    page(&format!("Feedback for {name}"), &body)
}

fn smallest_game(smallest: &Smallest, number: usize) -> Markup {
    let [file, _] = smallest_game_files(number);
    html! {
        section.game {
            h3 { "Game " (number) ": " span.wrong { (smallest.run.cause) } }
            p { (smallest.finding) }
            (rows(&smallest.set_up))
            (comparison(&smallest.run))
            @if let Some(mistake) = &smallest.mistake {
                h3 { "A known mistake gives the same answer: " (mistake.text) }
                (rows(&mistake.rows))
            }
            details.account open[number == 1] { summary { "How the game should go" } (rows(&smallest.account)) }
            details { summary { "The input, to save as " (file) } pre { (smallest.input) } }
        }
    }
}

fn comparison(run: &Comparison) -> Markup {
    html! {
        table.ranking {
            tr { th { "Expected" } th { "Your program" } }
            @for (expected, got, is_same) in run.side_by_side() {
                tr.differs[!is_same] { td { (harmless(expected)) } td { (harmless(got)) } }
            }
        }
        @if let Some(stderr) = run.telling_stderr() { (verbatim(stderr)) }
    }
}

fn note(note: &Note) -> Markup {
    html! { @if note.rows.is_empty() { p { (note.text) } } @else { h3 { (note.text) } (rows(&note.rows)) } }
}

fn rows(rows: &[Row]) -> Markup {
    html! { dl { @for row in rows { @if !row.label.is_empty() { dt { (row.label) } } dd { (row.text) } } } }
}

fn verbatim(text: &str) -> Markup {
    html! { pre.log { @for line in text.lines() { (harmless(&line.replace('\t', "    "))) "\n" } } }
}
