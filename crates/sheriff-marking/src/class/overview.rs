//! The page that the teacher gets.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};
use parlour_text::{counted, harmless};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sheriff_core::Edition;

use super::page::{bar, page};
use super::{FEEDBACK_FILE, STUDENTS_FOLDER, Student};
use crate::{Mistake, Points, ScriptedGame, Test};

const HARDEST_TESTS_SHOWN: usize = 10;
const SYMPTOMS_SHOWN: usize = 15;

/// A plot of the marks, the tests that fail most, who shares a mistake, and every student, as HTML.
///
/// `skipped` names what lay among the submissions and was none.
pub fn overview_page(students: &[Student], tests: &[Test], skipped: &[String]) -> String {
    let most = Points::of_all(tests);
    let mut points = Vec::from_iter(students.iter().map(|student| student.points));
    points.sort();
    let mean = points.iter().copied().sum::<Points>().as_f64() / points.len().max(1) as f64;
    let middle = [points.len().saturating_sub(1) / 2, points.len() / 2];
    let median =
        middle.iter().filter_map(|&place| points.get(place)).copied().sum::<Points>().as_f64()
            / 2.0;
    let untested = students.iter().filter(|student| !student.was_tested).count();
    let body = html! {
        p.quiet { "Sheriff of Nottingham" }
        h1 { "Marks of the class" }
        p.lead {
            (counted(students.len(), "student")) " on " (counted(tests.len(), "test")) ". "
            "The mean is " (format!("{mean:.1}")) " of " (counted(most, "point")) ", and the median " (median) "."
        }
        @if untested > 0 { p.wrong { (counted(untested, "submission")) " could not be tested. " a href="#students" { "The last table" } " says why." } }
        @if !skipped.is_empty() {
            p.wrong { "Not marked, being neither a folder nor a .zip: " (harmless(&skipped.join(", "))) }
        }
        h2 { "Marks" }
        (plot(&points, most))
        (hardest_tests(students, tests))
        (shared_mistakes(students))
        h2 id="students" { "Students" }
        table.students {
            tr { th { "Student" } th.number { "Passed" } th.number { "Points" } th.wide {} th { "Status" } }
            @for student in students {
                tr {
                    td { (link(student)) }
                    td.number { (student.passed) }
                    td.number { (student.points) }
                    td.wide { (bar(student.points.as_f64(), most.as_f64())) }
                    td.wrong[student.status != "ok"] { (student.status) }
                }
            }
        }
    };
    page("Marks of the class", &body)
}

/// A column for each tenth of the points, and one for full marks.
fn plot(points: &[Points], most: Points) -> Markup {
    let mut counts = [0_usize; 11];
    points.iter().for_each(|points| counts[points.tenths_of(most)] += 1);
    let tallest = counts.into_iter().fold(1, usize::max);
    html! {
        div.plot {
            @for (tenth, count) in counts.into_iter().enumerate() {
                div {
                    div.column {
                        @if count > 0 { (count) }
                        span style=(format!("height:{}%", 85 * count / tallest)) {}
                    }
                    span.quiet { (10 * tenth) }
                }
            }
        }
        p.quiet { "Students by their percentage of the points, rounded down to a multiple of ten." }
    }
}

fn hardest_tests(students: &[Student], tests: &[Test]) -> Markup {
    let tested = students.iter().filter(|student| student.was_tested).count();
    let failures =
        |place| students.iter().filter(|student| student.failed.contains(&place)).count();
    let mut hardest =
        Vec::from_iter(tests.iter().enumerate().map(|(place, test)| (test, failures(place))));
    hardest.retain(|&(_, failures)| failures > 0);
    hardest.sort_by_key(|&(_, failures)| Reverse(failures));
    html! {
        h2 { "The tests that fail most" }
        @if hardest.is_empty() { p { "No test that was run failed." } } @else {
            table {
                tr { th { "Test" } th.number { "Failed by" } th style="width:25%" {} }
                @for (test, failures) in hardest.into_iter().take(HARDEST_TESTS_SHOWN) {
                    tr {
                        td { (harmless(&test.name)) " " span.quiet { (test.game.as_ref().map(table_of).unwrap_or_default()) } }
                        td.number { (failures) " of " (tested) }
                        td { (bar(failures as f64, tested as f64)) }
                    }
                }
            }
        }
    }
}

/// As in "greedy, basic; 2 rounds".
fn table_of(game: &ScriptedGame) -> String {
    let players = Vec::from_iter(game.seats().map(|seat| game.name(seat).to_string()));
    format!("{}; {}", players.join(", "), counted(game.rounds, "round"))
}

fn shared_mistakes(students: &[Student]) -> Markup {
    let known = groups(students, |it| &it.mistakes);
    let mut symptoms = groups(students, |it| &it.symptoms);
    // One row for each set of students. What one alone has is on their own page.
    let names = |group: &[&Student]| Vec::from_iter(group.iter().map(|it| it.student.clone()));
    let mut shown = BTreeSet::from_iter(known.iter().map(|(_, group)| names(group)));
    symptoms.retain(|(_, group)| group.len() > 1 && shown.insert(names(group)));
    symptoms.truncate(SYMPTOMS_SHOWN);
    html! {
        h2 { "Who shares a mistake" }
        @if known.is_empty() && symptoms.is_empty() { p { "No known mistake was found, and no two students' smallest games are alike." } }
        @if !known.is_empty() {
            table {
                tr { th style="width:50%" { "Known mistake" } th { "Students" } }
                @for (id, group) in known { tr { td { strong { (id) } br; span.quiet { (description_of(id)) } } td { (links(&group)) } } }
            }
        }
        @if !symptoms.is_empty() {
            p { "No known mistake explains the following. Students in one row have smallest games with this in common, so their mistakes may be alike." }
            table {
                tr { th style="width:50%" { "Smallest game" } th { "Students" } }
                @for (symptom, group) in symptoms { tr { td { (symptom) } td { (links(&group)) } } }
            }
        }
    }
}

/// The students who have each trait, the largest group first and then the shortest trait.
fn groups(
    students: &[Student],
    traits: fn(&Student) -> &Vec<String>,
) -> Vec<(&str, Vec<&Student>)> {
    let mut groups: BTreeMap<&str, Vec<&Student>> = BTreeMap::new();
    for student in students {
        for name in traits(student) {
            groups.entry(name).or_default().push(student);
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.iter_mut().for_each(|(_, group)| group.dedup_by_key(|student| &student.student));
    groups.sort_by_key(|(name, group)| (Reverse(group.len()), name.len()));
    groups
}

fn description_of(id: &str) -> &'static str {
    let mut known = Edition::ALL.iter().flat_map(|&edition| Mistake::all(edition));
    known.find(|mistake| mistake.id == id).map_or("", |mistake| mistake.forms[0].wrong)
}

fn links(group: &[&Student]) -> Markup {
    html! { @for (place, student) in group.iter().enumerate() { @if place > 0 { ", " } (link(student)) } }
}

fn link(student: &Student) -> Markup {
    let folder = utf8_percent_encode(&student.student, NON_ALPHANUMERIC);
    html! { a href=(format!("{STUDENTS_FOLDER}/{folder}/{FEEDBACK_FILE}")) { (harmless(&student.student)) } }
}
