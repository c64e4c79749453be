//! `sheriff grade`: folders as teachers keep them, and programs as students write them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::command::{Finished, repository, run};
use crate::mock::{self, Mock};
use crate::suites::{grade_student, text_of};

/// A folder with these games, whose references come from the referee.
pub(crate) fn folder_of(games: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, input) in games {
        let path = folder.path().join(format!("{name}.in"));
        fs::write(&path, input).unwrap();
        fs::write(path.with_extension("ref"), run(&[text_of(&path)]).text()).unwrap();
    }
    folder
}

/// These cards, and then apples enough for any game.
pub(crate) fn game(players: &str, cards: &str) -> String {
    format!("[{cards}{}]\n[{players}]\n", ", 0".repeat(150))
}

pub(crate) fn chicken_before_bread() -> String {
    game("'basic', 'basic'", "3, 3, 3, 1, 1, 10, 3, 2, 3, 2, 1, 1, 1, 1")
}

fn one_test() -> TempDir {
    folder_of(&[("test0", &chicken_before_bread())])
}

const NO_SHRINKING: &[&str] = &["--shrink-runs", "0"];

fn grade(folder: &Path, options: &[&str], command: &[&str]) -> Finished {
    run(&[&["grade", text_of(folder)], NO_SHRINKING, options, &["--"], command].concat())
}

/// The report on a script, in which `$0` is the input, `$1` the output file and `$2` a right solution.
#[cfg(unix)]
fn grade_script(folder: &Path, options: &[&str], script: &str) -> Value {
    let student = mock::example("student");
    let command = ["sh", "-c", script, "{in}", "{out}", text_of(&student)];
    report(&grade(folder, &[&["--json"], options].concat(), &command))
}

fn grade_mistakes(folder: &Path, mistakes: &str) -> Finished {
    grade_student(folder, NO_SHRINKING, &[mistakes])
}

/// Whether every test passes, and which mistakes the answers to the tests alone point to.
fn verdict(folder: &Path, mistakes: &str) -> (bool, Value) {
    let graded = grade(folder, &["--json"], &[text_of(&mock::example("student")), mistakes]);
    (graded.code == Some(0), report(&graded)["mistakes"].take())
}

fn report(graded: &Finished) -> Value {
    serde_json::from_str(&graded.stdout).unwrap()
}

#[test]
fn a_program_may_use_pipes_or_files_and_any_line_ends() {
    let folder = one_test();
    for arguments in [&["untidy"][..], &["untidy", "{in}"], &["untidy", "{in}", "{out}"]] {
        assert_eq!(grade_student(folder.path(), &[], arguments).text(), "Passed 1 of 1 test.\n");
    }
}

#[test]
#[cfg(unix)]
fn an_answer_is_taken_from_wherever_the_program_put_it() {
    let folder = one_test();
    for (script, result) in [
        (r#""$2" none "$0""#, "passed"),
        (r#""$2" none "$0"; : > "$1""#, "passed"),
        (r#"echo debugging; "$2" none "$0" > "$1""#, "passed"),
        (r#""$2" tie-by-id "$0""#, "wrong"),
        (r#""$2" none "$0" >&2"#, "no_output_file"),
        (r#""$2" none "$0"; exit 3"#, "crash"),
    ] {
        assert_eq!(
            grade_script(folder.path(), &[], script)["tests"][0]["result"],
            result,
            "{script}"
        );
    }
}

#[test]
#[cfg(unix)]
fn answers_are_compared_without_spaces_and_blank_lines() {
    let folder = one_test();
    for (filter, passed) in [
        ("sed 's/ //g'", 1),
        ("sed 's/./ &/g; G'", 1),
        ("tr A-Z a-z", 0),
        (r"tr -d '\n'", 0),
        ("sed p", 0),
    ] {
        let script = format!(r#""$2" none "$0" | {filter}"#);
        assert_eq!(grade_script(folder.path(), &[], &script)["passed"], passed, "{filter}");
    }
}

#[test]
#[cfg(unix)]
fn a_program_gets_a_copy_of_the_input_with_no_answer_beside_it() {
    let folder = one_test();
    for script in [r#"cat "${0%.in}.ref""#, r#"cat "$(dirname "$0")"/*.ref"#] {
        assert_eq!(grade_script(folder.path(), &[], script)["passed"], 0, "{script}");
    }
    let spoils_its_input = r#""$2" none "$0"; echo spoilt > "$0""#;
    assert_eq!(grade_script(folder.path(), &[], spoils_its_input)["passed"], 1);
    assert_eq!(fs::read_to_string(folder.path().join("test0.in")).unwrap(), chicken_before_bread());
}

#[test]
#[cfg(unix)]
fn tests_run_one_at_a_time_so_that_a_scratch_file_is_safe() {
    let (one, other) = (chicken_before_bread(), game("'basic', 'greedy'", "0"));
    let folder = folder_of(&[("a", &one), ("b", &other), ("c", &one), ("d", &other)]);
    let scratch = folder.path().join("scratch");
    let script = format!(r#"cp "$0" '{0}'; sleep 0.1; "$2" none '{0}'"#, scratch.display());
    assert_eq!(grade_script(folder.path(), &[], &script)["passed"], 4);
}

#[test]
fn the_report_shows_where_each_kind_of_mistake_first_matters() {
    let folder = folder_of(&[
        (
            "hands",
            &game(
                "'basic', 'greedy', 'basic'",
                "0, 1, 1, 2, 3, 3, 1, 1, 0, 2, 3, 10, 2, 2, 2, 1, 0, 11, 3, 3, 1, 2, 2, 12, 3, 1, 1, 2, 3, 3, 2, 1",
            ),
        ),
        ("bags", &chicken_before_bread()),
        (
            "bribes",
            &game(
                "'greedy', 'bribed', 'basic'",
                "0, 0, 0, 0, 0, 1, 10, 11, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 12, 12",
            ),
        ),
        ("level", &game("'basic', 'greedy'", "0")),
    ]);
    let mut reports = String::new();
    for mistakes in [
        "refill-from-sheriff",
        "bribe-not-returned",
        "bribe-not-returned/lost",
        "tie-by-id,ranking-tie",
        "zero-no-title",
        "extras-no-profit",
        "extras-once,barrel-worth-eight,chicken-queen-one-more",
    ] {
        reports += &format!("== {mistakes}\n{}", grade_mistakes(folder.path(), mistakes).stdout);
    }
    assert!(reports.lines().all(|line| line.len() <= 80));
    insta::assert_snapshot!(reports);
}

#[test]
fn mistakes_that_the_games_cannot_tell_apart_are_not_guessed_at() {
    // Greedy's second bag is in round 3, and holds contraband already.
    let input = game("'basic', 'greedy'", "0, 0, 0, 0, 0, 0, 10, 10, 10, 10, 10, 10, 10");
    let folder = folder_of(&[("test0", &input)]);
    assert_eq!(verdict(folder.path(), "greedy-one-illegal"), (false, json!([])));
    let told = grade_mistakes(folder.path(), "greedy-one-illegal").stdout;
    for piece in ["cannot tell them apart", "\ngreedy-game-rounds\n", "\ngreedy-one-illegal\n"] {
        assert!(told.contains(piece), "{told}");
    }
}

#[test]
fn a_wrong_reference_is_not_blamed_on_the_program() {
    let folder = one_test();
    fs::write(folder.path().join("test0.ref"), "BASIC: 1\nBASIC: 1\n").unwrap();
    let graded = grade_mistakes(folder.path(), "none");
    assert!(graded.stdout.contains("keeps the 2018 rules"), "{}", graded.stdout);
    assert_eq!(verdict(folder.path(), "none"), (false, json!([])));
}

#[test]
fn tests_are_found_in_the_courses_two_folders_and_run_in_number_order() {
    let input = chicken_before_bread();
    let folder =
        folder_of(&[("test10", &input), ("test9", &input), ("{out}", &input), ("._test9", &input)]);
    for extension in ["in", "ref"] {
        fs::create_dir(folder.path().join(extension)).unwrap();
        for name in
            ["test10", "test9", "{out}", "._test9"].map(|name| format!("{name}.{extension}"))
        {
            fs::rename(folder.path().join(&name), folder.path().join(extension).join(name))
                .unwrap();
        }
    }
    fs::write(folder.path().join("in/bonus0.in"), "").unwrap();
    let graded = grade_student(folder.path(), &["--json"], &["none", "{in}", "{out}"]);
    assert!(graded.stderr.contains("skipped 1 file with no .ref file"), "{}", graded.stderr);
    let report = graded.json();
    let names: Vec<_> =
        report["tests"].as_array().unwrap().iter().map(|test| &test["name"]).collect();
    assert_eq!(names, ["test9", "test10", "{out}"]);
    assert_eq!((&report["passed"], &report["total"]), (&json!(3), &json!(3)));
}

#[test]
fn each_of_the_courses_layouts_is_recognised() {
    let answer = fs::read(one_test().path().join("test0.ref")).unwrap();
    for files in [
        ["input/test1.in", "ref/test1.in.ref"],
        ["in/test1.in", "ref/test1.ref"],
        ["test1.in", "test1.in.ref"],
    ] {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files.iter().zip([chicken_before_bread().as_bytes(), &answer]) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        assert_eq!(grade_mistakes(folder.path(), "none").text(), "Passed 1 of 1 test.\n");
    }
}

#[test]
fn the_referee_passes_the_edge_cases() {
    let graded =
        grade(&repository().join("tests/sheriff/edge"), &["--json"], &[crate::BINARY, "{in}"]);
    assert!(graded.json()["passed"].as_u64().unwrap() >= 13);
}

#[test]
fn a_run_that_goes_wrong_fails_its_test_and_leaves_no_process() {
    let (folder, program) = (one_test(), mock::program());
    let cases = [
        ("crashes", mock::PATIENT, "crash"),
        ("sleeps", "1500", "timeout"),
        ("floods-stdout", mock::PATIENT, "too_much_output"),
    ];
    for (behaviour, limit, result) in cases {
        let mock = Mock::new(behaviour);
        let command = [text_of(&program), behaviour, text_of(&mock.notes)];
        let graded = grade(folder.path(), &["--json", "--timeout-ms", limit], &command);
        assert_eq!(
            (graded.code, &report(&graded)["tests"][0]["result"]),
            (Some(1), &json!(result))
        );
        if behaviour == "crashes" {
            mock.leaves_no_process();
            assert!(
                grade(folder.path(), &[], &command).stdout.contains(r"| out of \u{1b}[31mcheese")
            );
        }
    }
    let silent = grade(folder.path(), &["--json"], &[text_of(&program), "fair", "{in}{out}"]);
    assert_eq!(report(&silent)["tests"][0]["result"], "no_output_file");
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_in_a_process_group_of_its_own_ends_with_its_run() {
    let (folder, program, mock) = (one_test(), mock::program(), Mock::new("sleeps"));
    // `timeout` makes a group for itself and its child. The script ends once the child is there.
    let script = r#"timeout 600 "$0" sleeps "$1" & until [ -s "$1" ]; do sleep 0.01; done"#;
    let command = ["sh", "-c", script, text_of(&program), text_of(&mock.notes)];
    let graded = grade(folder.path(), &["--json", "--timeout-ms", mock::PATIENT], &command);
    assert_eq!(report(&graded)["tests"][0]["result"], "wrong");
    mock.leaves_no_process();
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_is_seen_to_end_even_if_the_caller_ignores_sigchld() {
    let (folder, student) = (one_test(), mock::example("student"));
    let mut grader = std::process::Command::new("bash");
    grader.args(["-c", r#"trap '' CHLD; exec "$@""#, "bash", crate::BINARY, "grade"]);
    grader.args([text_of(folder.path()), "--", text_of(&student), "none"]);
    assert_eq!(Finished::from(grader.output().unwrap()).text(), "Passed 1 of 1 test.\n");
}

#[test]
#[cfg(unix)]
fn only_a_little_of_a_noisy_programs_output_is_kept() {
    let folder = one_test();
    for (script, result) in [
        ("yes | head -c 900000", "wrong"),
        ("yes | head -c 3000000", "too_much_output"),
        (r#"yes | head -c 3000000 > "$1""#, "too_much_output"),
        (r#"yes | head -c 3000000; "$2" none "$0" > "$1""#, "passed"),
        (r#"yes | head -c 3000000 >&2; "$2" none "$0""#, "passed"),
    ] {
        let report = grade_script(folder.path(), &[], script);
        assert_eq!(report["tests"][0]["result"], result, "{script}");
        assert!(report.to_string().len() < 5000, "{script}");
    }
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_gives_no_mark_and_leaves_no_process() {
    use std::os::unix::process::ExitStatusExt;

    let (folder, program, mock) = (one_test(), mock::program(), Mock::new("sleeps"));
    let grader = crate::command::command(&[
        "grade",
        text_of(folder.path()),
        "--timeout-ms",
        mock::PATIENT,
        "--",
    ])
    .args([text_of(&program), "sleeps", text_of(&mock.notes)])
    .spawn()
    .unwrap();
    mock.wait_until_it_hangs();
    crate::waiting::send_signal("INT", grader.id());
    let ended = grader.wait_with_output().unwrap();
    assert_eq!((ended.status.signal(), &*ended.stdout), (Some(2), &b""[..]));
    mock.leaves_no_process();
}

#[test]
fn a_failure_exits_1_even_into_a_closed_pipe() {
    let (folder, student) = (one_test(), mock::example("student"));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let arguments = ["grade", text_of(folder.path()), "--", text_of(&student), "tie-by-id"];
    let ended = crate::command::command(&arguments).stdout(writer).output().unwrap();
    assert_eq!(ended.status.code(), Some(1));
}

#[test]
fn what_cannot_be_graded_is_an_error_and_no_mark() {
    let (empty, folder) = (tempfile::tempdir().unwrap(), one_test());
    grade(empty.path(), &[], &["true"]).fails_with(&["no tests", "NAME.ref"]);
    grade(&empty.path().join("gone"), &[], &["true"]).fails_with(&["cannot read the folder"]);
    grade(folder.path(), &[], &["no-such-program"]).fails_with(&["cannot start"]);
    grade(folder.path(), &[], &["python3 main.py {in}"]).fails_with(&["outside the quotes"]);
}
