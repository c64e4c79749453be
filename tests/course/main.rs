//! The course's official games, read in place from the folder that `SHERIFF_COURSE_TESTS` names.
//!
//! Without that variable they are reported as ignored.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};
use sheriff_core::{Edition, Record};
use sheriff_marking::ScriptedGame;

type Check = fn(&[PathBuf]) -> Result<(), Failed>;

fn main() -> ExitCode {
    // A relative path counts from the top of the repository, where the user typed it.
    let course = env::var_os("SHERIFF_COURSE_TESTS")
        .map(|path| Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path));
    let suites: [(&str, usize, Check); 3] = [
        ("2018/games", 10, rankings_match),
        ("2019/games", 180, rankings_match),
        ("2018/bonus", 20, wizard_wins),
    ];
    let trials = suites.map(|(folder, expected, check)| {
        let path = course.as_ref().map(|course| course.join(folder));
        let ignored = path.is_none();
        let test =
            move || check(&inputs(&path.ok_or("SHERIFF_COURSE_TESTS is not set")?, expected)?);
        Trial::test(format!("course {folder}"), test).with_ignored_flag(ignored)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}

fn inputs(folder: &Path, at_least: usize) -> Result<Vec<PathBuf>, Failed> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let inputs: Vec<PathBuf> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension() == Some("in".as_ref()))
        .collect();
    assert!(inputs.len() >= at_least, "only {} inputs in {}", inputs.len(), folder.display());
    Ok(inputs)
}

fn sheriff() -> Command {
    Command::new(env!("CARGO_BIN_EXE_sheriff"))
}

fn rankings_match(inputs: &[PathBuf]) -> Result<(), Failed> {
    for input in inputs {
        let printed = String::from_utf8(sheriff().arg(input).output()?.stdout)?;
        assert_eq!(
            printed,
            fs::read_to_string(input.with_extension("ref"))?,
            "{}",
            input.display()
        );
    }
    the_list_of_what_they_exercise_is_right(inputs)
}

/// Default suites keep to that list. `INSTA_UPDATE=always` writes it afresh.
fn the_list_of_what_they_exercise_is_right(inputs: &[PathBuf]) -> Result<(), Failed> {
    let (mut exercised, mut edition) = (BTreeSet::new(), Edition::default());
    for input in inputs {
        let record: Record =
            serde_json::from_slice(&sheriff().arg(input).arg("--json").output()?.stdout)?;
        let mut game = record.replay()?;
        game.restart();
        edition = game.edition();
        exercised
            .extend(ScriptedGame::new(&game).ok_or("a game is not between scripts")?.exercises());
    }
    let list = String::from_iter(exercised.into_iter().map(|rule| rule + "\n"));
    let path = format!(
        "{}/../../crates/sheriff-marking/src/suite/official/{edition}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        fs::write(&path, &list)?;
    }
    assert_eq!(fs::read_to_string(path)?, list);
    Ok(())
}

fn wizard_wins(inputs: &[PathBuf]) -> Result<(), Failed> {
    let printed = String::from_utf8(sheriff().arg("duel").args(inputs).output()?.stdout)?;
    assert!(printed.ends_with(&format!("\n{0}/{0} won\n", inputs.len())), "{printed}");
    Ok(())
}
