//! `sheriff grade --class`: submissions as a course site exports them, and the reports on them.

use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::command::{Finished, command};
use crate::grading::{chicken_before_bread, folder_of, game};
use crate::mock;
use crate::suites::text_of;
use crate::waiting::{send_signal, wait_for};

/// A submission is a script called `run`, and `$SOLVE` is a solution with mistakes to order.
const RIGHT: &str = r#""$SOLVE" none "$1""#;
/// Fails the test called `bags`, and passes the one called `level`.
const WRONG: &str = r#""$SOLVE" tie-by-id "$1""#;
const NO_SHRINKING: &str = "--shrink-runs=0";

/// A suite of two tests, and a teacher's folder with `class`, `report` and `tmp` in it.
struct Desk {
    suite: TempDir,
    folder: TempDir,
}

impl Desk {
    fn new() -> Self {
        let level = game("'basic', 'greedy'", "0");
        let suite = folder_of(&[("bags", &chicken_before_bread()), ("level", &level)]);
        let desk = Self { suite, folder: tempfile::tempdir().unwrap() };
        fs::create_dir(desk.path("tmp")).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn hand_in(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn command(&self, report: &str, options: &[&str]) -> Command {
        let suite = text_of(self.suite.path());
        let mut grader = command(&["grade", suite, "--class", "class", "--out", report]);
        grader.args(options).args(["--", "sh", "run", "{in}"]).current_dir(self.folder.path());
        grader.env("SOLVE", mock::example("student")).env("DESK", self.folder.path());
        grader.env("TMPDIR", self.path("tmp"));
        grader
    }

    fn mark(&self, options: &[&str]) -> Finished {
        self.command("report", options).output().unwrap().into()
    }

    /// Marks the class without shrinking, and gives the gradebook's rows.
    fn rows(&self, options: &[&str]) -> Vec<String> {
        self.mark(&[&[NO_SHRINKING], options].concat()).text();
        self.read("report/gradebook.csv").lines().skip(1).map(str::to_owned).collect()
    }

    /// How many students a run marks afresh.
    fn marked(&self, options: &[&str]) -> u64 {
        self.mark(&[&[NO_SHRINKING, "--json"], options].concat()).json()["marked"].as_u64().unwrap()
    }
}

fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    archive_with(files, |_| ())
}

fn archive_with(files: &[(&str, &str)], more: impl Fn(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    more(&mut zip);
    zip.finish().unwrap().into_inner()
}

/// Each path below a folder, with its contents if it is a file.
fn tree(folder: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[test]
fn a_class_gets_a_gradebook_an_overview_and_feedback() {
    let desk = Desk::new();
    desk.hand_in("ana/run", RIGHT);
    desk.hand_in("bob.zip", archive(&[("run", WRONG)]));
    desk.hand_in("cora/run", WRONG);
    desk.hand_in("dan.rar", "");
    let marked = desk.mark(&[]);
    assert!(marked.stderr.contains(r#"skipped "dan.rar""#), "{}", marked.stderr);
    insta::assert_snapshot!(marked.text());
    assert_eq!(
        desk.read("report/gradebook.csv"),
        "\u{feff}student,passed,total,points,max_points,status\r\n\
         ana,2,2,2,2,ok\r\nbob,1,2,1,2,ok\r\ncora,1,2,1,2,ok\r\n"
    );

    let overview = desk.read("report/index.html");
    let sharing = overview.split_once("tie-by-id").unwrap().1.split_once("</tr>").unwrap().0;
    assert!(sharing.contains(">bob<") && sharing.contains(">cora<") && !sharing.contains(">ana<"));
    assert!(overview.contains("dan.rar") && overview.contains("students/bob/feedback.html"));
    let feedback = desk.read("report/students/bob/feedback.html");
    assert!(feedback.contains("tie-by-id") && !feedback.contains("cora"), "{feedback}");

    // A student's folder is itself a suite, which they fail until the mistake is mended.
    let smallest = desk.path("report/students/bob");
    for (mistake, code) in [("tie-by-id", 1), ("none", 0)] {
        let graded = crate::suites::grade_student(&smallest, &[NO_SHRINKING], &[mistake]);
        assert!(graded.code == Some(code) && graded.stdout.contains("Passed"), "{graded:?}");
    }
    desk.hand_in("bob.zip", archive(&[("run", RIGHT)]));
    desk.mark(&[]).text();
    assert_eq!(tree(&smallest).len(), 1);
}

#[test]
fn the_overview_sums_up_the_class_and_groups_those_who_fail_alike() {
    let desk = Desk::new();
    for (name, script) in [("ana", RIGHT), ("bob", WRONG), ("cora", "exit 3"), ("dan", "exit 4")] {
        desk.hand_in(&format!("{name}/run"), script);
    }
    desk.mark(&[]).text();
    let overview = desk.read("report/index.html");
    assert!(overview.contains("The mean is 0.8 of 2 points, and the median 0.5."), "{overview}");
    let row_from = |start| overview.split_once(start).unwrap().1.split_once("</tr>").unwrap().0;
    assert!(row_from("<td>bags").contains("3 of 4") && row_from("<td>level").contains("2 of 4"));
    let crashing = row_from("<td>A crash");
    assert!(
        crashing.contains(">cora<") && crashing.contains(">dan<") && !crashing.contains(">bob<")
    );
}

#[test]
fn wrapping_folders_and_a_course_sites_folders_are_looked_through() {
    let desk = Desk::new();
    let litter =
        [("__MACOSX/hw/._run", ""), (".DS_Store", ""), ("hw/._run", ""), ("hw/run", RIGHT)];
    desk.hand_in("mac.zip", archive(&litter));
    litter.iter().for_each(|(name, text)| desk.hand_in(&format!("mac unpacked/{name}"), text));
    desk.hand_in("Ana Pop_17_assignsubmission_file_/hw 1.ZIP", archive(&[("hw/src/run", RIGHT)]));
    desk.hand_in("windows.zip", archive(&[(r"hw\run", RIGHT)]));
    // A compiler would choke on the Mac's twins of the sources.
    let rows = desk.rows(&["--build", "! find .. -name '._*' | grep ."]);
    let names = ["Ana Pop_17_assignsubmission_file_", "mac", "mac unpacked", "windows"];
    assert_eq!(rows, names.map(|name| format!("{name},2,2,2,2,ok")));
}

#[test]
fn the_build_finds_a_lone_folder_and_an_empty_one_that_it_expects() {
    let desk = Desk::new();
    desk.hand_in("ana/src/main", RIGHT);
    fs::create_dir(desk.path("class/ana/src/obj")).unwrap();
    let add_folder = |zip: &mut ZipWriter<_>| {
        zip.add_directory("src/obj", SimpleFileOptions::default()).unwrap();
    };
    desk.hand_in("bob.zip", archive_with(&[("src/main", RIGHT)], add_folder));
    let rows = desk.rows(&["--build", "cp src/main src/obj/main && cp src/obj/main run"]);
    assert_eq!(rows, ["ana,2,2,2,2,ok", "bob,2,2,2,2,ok"]);
}

#[test]
fn an_archive_writes_nothing_outside_its_folder_and_links_lead_nowhere() {
    let desk = Desk::new();
    let (outside, right) = (desk.path("outside"), desk.path("class/ana/run"));
    desk.hand_in("ana/run", RIGHT);
    for (name, entry) in
        [("climbs", "../../outside"), ("rooted", text_of(&outside)), ("slanted", r"..\..\outside")]
    {
        desk.hand_in(&format!("{name}.zip"), archive(&[("run", RIGHT), (entry, "")]));
    }
    let add_links = |zip: &mut ZipWriter<_>| {
        let options = SimpleFileOptions::default();
        zip.add_symlink("run", text_of(&right), options).unwrap();
        zip.add_symlink("desk", text_of(desk.folder.path()), options).unwrap();
        zip.start_file("desk/outside", options).unwrap();
    };
    desk.hand_in("zipped links.zip", archive_with(&[], add_links));
    desk.hand_in("with a link/README", "");
    symlink(&right, desk.path("class/with a link/run")).unwrap();

    let rows = desk.rows(&[]);
    assert_eq!((rows.len(), &*rows[0]), (6, "ana,2,2,2,2,ok"));
    assert!(rows[1..].iter().all(|row| row.contains(",0,2,0,2,")), "{rows:?}");
    assert!(rows[1..4].iter().all(|row| row.contains("would lie outside")), "{rows:?}");
    assert!(!outside.exists());
}

#[test]
fn an_archive_past_a_limit_is_refused() {
    let desk = Desk::new();
    let copies = |count| {
        move |zip: &mut ZipWriter<_>| {
            (0..count).for_each(|copy| zip.shallow_copy_file("run", &format!("{copy}")).unwrap());
        }
    };
    desk.hand_in("large.zip", archive_with(&[("run", &" ".repeat(1 << 20))], copies(256)));
    desk.hand_in("many.zip", archive_with(&[("run", "")], copies(20_000)));
    assert_eq!(
        desk.rows(&[]),
        [
            "large,0,2,0,2,cannot unpack: it is over 256 MiB",
            "many,0,2,0,2,cannot unpack: it has over 20000 files",
        ]
    );
    assert_eq!(tree(&desk.path("tmp")), []);
}

#[test]
fn one_who_cannot_be_tested_gets_a_zero_with_the_cause_and_the_rest_go_on() {
    let desk = Desk::new();
    desk.hand_in("broken/build", "echo compiling; echo 'A.java:3: error: no <T>' >&2; exit 1");
    desk.hand_in("corrupt.zip", "not an archive");
    desk.hand_in("empty/.DS_Store", "");
    desk.hand_in("hangs/run", "sleep 600");
    desk.hand_in("missing/README", "");
    desk.hand_in("right/run", RIGHT);
    let rows = desk.rows(&["--timeout-ms=1500", "--build", "if [ -e build ]; then sh build; fi"]);
    let expected = [
        "broken,0,2,0,2,build failed: A.java:3: error: no <T>",
        "corrupt,0,2,0,2,cannot unpack: invalid Zip archive",
        "empty,0,2,0,2,cannot unpack: it is empty",
        "hangs,0,2,0,2,timed out in 2 tests",
        "missing,0,2,0,2,crashed in 2 tests: sh: ",
        "right,2,2,2,2,ok",
    ];
    assert_eq!(rows.len(), expected.len());
    assert!(rows.iter().zip(expected).all(|(row, start)| row.starts_with(start)), "{rows:#?}");
    let feedback = desk.read("report/students/broken/feedback.html");
    assert!(feedback.contains("compiling\nA.java:3: error: no &lt;T&gt;"), "{feedback}");
}

#[test]
fn a_name_stays_text_in_the_gradebook_the_pages_and_the_terminal() {
    let desk = Desk::new();
    for name in ["<img src=x>#?", "=1+1", "@a;-b", "Pop, \"Ana\"", "z\x1b[2J", "Ștefan Brâncuși"]
    {
        desk.hand_in(&format!("{name}/run"), "echo '<script>'");
    }
    let names = [
        "<img src=x>#?",
        "'=1+1",
        "'@a;'-b",
        r#""Pop, ""Ana""""#,
        r"z\u{1b}[2J",
        "Ștefan Brâncuși",
    ];
    assert_eq!(desk.rows(&[]), names.map(|name| format!("{name},0,2,0,2,ok")));

    let overview = desk.read("report/index.html");
    assert!(overview.contains("students/%3Cimg%20src%3Dx%3E%23%3F/feedback.html"), "{overview}");
    for page in [overview, desk.read("report/students/<img src=x>#?/feedback.html")] {
        assert!(page.contains("&lt;img src=x&gt;"), "{page}");
        assert!(!page.contains("<img") && !page.contains("<script"), "{page}");
    }
    let marked = desk.mark(&[NO_SHRINKING]);
    assert!(!marked.stderr.contains('\x1b') && !marked.text().contains('\x1b'));
}

#[test]
fn points_come_from_the_suites_table_and_need_no_new_runs() {
    let desk = Desk::new();
    desk.hand_in("ana/run", WRONG);
    assert_eq!(desk.rows(&[]), ["ana,1,2,1,2,ok"]);
    let table = desk.suite.path().join("points.csv");
    fs::write(&table, "test,points\nbags,7\nlevel,0.5\n").unwrap();
    assert_eq!(desk.marked(&[]), 0);
    assert_eq!(desk.rows(&[]), ["ana,1,2,0.5,7.5,ok"]);
    assert!(desk.read("report/students/ana/feedback.html").contains("0.5 of 7.5 points"));

    fs::write(&table, "test,points\nbag,7\n").unwrap();
    desk.mark(&[]).fails_with(&["points.csv:2", r#"no test called "bag""#]);
}

#[test]
fn submissions_are_never_changed_and_no_copy_is_left() {
    let desk = Desk::new();
    desk.hand_in("ana/run", format!("{RIGHT}; rm -f notes; echo > scratch"));
    desk.hand_in("ana/notes", "mine");
    desk.hand_in("bob/hw.zip", archive(&[("run", RIGHT)]));
    let before = tree(&desk.path("class"));
    assert_eq!(desk.rows(&["--build", "echo >> run"]), ["ana,2,2,2,2,ok", "bob,2,2,2,2,ok"]);
    for report in ["class", "class/ana/report"] {
        assert_eq!(desk.command(report, &[]).output().unwrap().status.code(), Some(2));
    }
    assert_eq!(tree(&desk.path("class")), before);
    assert_eq!(tree(&desk.path("tmp")), []);
}

#[test]
fn a_second_run_marks_only_what_has_changed() {
    let desk = Desk::new();
    desk.hand_in("ana/run", format!(r#"echo ran >> "$DESK/runs"; {RIGHT}"#));
    desk.hand_in("bob/run", WRONG);
    assert_eq!((desk.marked(&[]), desk.marked(&[])), (2, 0));
    desk.hand_in("bob/run", RIGHT);
    desk.hand_in("cora/run", WRONG);
    assert_eq!(desk.marked(&[]), 2);
    assert_eq!(desk.rows(&[]), ["ana,2,2,2,2,ok", "bob,2,2,2,2,ok", "cora,1,2,1,2,ok"]);
    assert_eq!(desk.read("runs"), "ran\nran\n");

    fs::write(desk.suite.path().join("level.ref"), "BASIC: 1\n").unwrap();
    assert_eq!((desk.marked(&[]), desk.marked(&["--build=true"])), (3, 3));
    let mut with_another_command =
        desk.command("report", &[NO_SHRINKING, "--build=true", "--json"]);
    let marked = Finished::from(with_another_command.arg("{out}").output().unwrap());
    assert_eq!(marked.json()["marked"], 3);
}

#[test]
fn zeros_for_all_are_not_kept_since_the_machine_may_be_at_fault() {
    let desk = Desk::new();
    desk.hand_in("ana/run", RIGHT);
    let options = [NO_SHRINKING, "--build", r#"cat "$DESK/library""#];
    assert!(desk.mark(&options).stderr.contains("nobody passed a test"));
    fs::write(desk.path("library"), "").unwrap();
    assert_eq!(desk.rows(&options[1..]), ["ana,2,2,2,2,ok"]);
}

#[test]
fn a_gradebook_that_the_teacher_has_edited_is_kept() {
    let desk = Desk::new();
    desk.hand_in("ana/run", RIGHT);
    desk.rows(&[]);
    fs::write(desk.path("report/gradebook.csv"), "ana, late").unwrap();
    assert_eq!(desk.rows(&[]), ["ana,2,2,2,2,ok"]);
    assert_eq!(desk.read("report/gradebook-edited-1.csv"), "ana, late");
}

#[test]
fn an_interrupt_loses_no_mark_and_records_no_false_one() {
    let desk = Desk::new();
    desk.hand_in("ana/run", RIGHT);
    let hangs_once = r#"[ -e "$DESK/hung" ] || { : > "$DESK/hung"; sleep 600; }"#;
    desk.hand_in("bob/run", format!("{hangs_once}; {RIGHT}"));
    let options = [NO_SHRINKING, "--threads=1", "--timeout-ms", mock::PATIENT];
    let grader = desk.command("report", &options).spawn().unwrap();
    wait_for("bob's first test", || desk.path("hung").exists().then_some(()));
    send_signal("INT", grader.id());
    assert_eq!(grader.wait_with_output().unwrap().status.signal(), Some(2));
    assert!(!desk.path("report/gradebook.csv").exists());
    assert_eq!(tree(&desk.path("tmp")), []);

    assert_eq!(desk.marked(&options[1..]), 1);
    assert_eq!(desk.rows(&options[1..]), ["ana,2,2,2,2,ok", "bob,2,2,2,2,ok"]);
}

#[test]
fn a_class_that_is_no_folder_of_submissions_is_an_error() {
    let desk = Desk::new();
    desk.mark(&[]).fails_with(&["cannot read the folder class"]);
    desk.hand_in("notes.txt", "");
    desk.mark(&[]).fails_with(&["no folder or .zip", "one for each student"]);
    assert!(!desk.path("report").exists());
}
