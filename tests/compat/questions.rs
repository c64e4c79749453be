//! An external bot is still asked what the first release asked. See `README.md` beside this file.

use std::fs;

use serde::Deserialize;
use serde_json::Value;

use crate::command::command;
use crate::mock::{PATIENT, definition};
use crate::released::{Types, read_sample};

/// One entry of a manifest of questions.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    sample: String,
    /// The arguments of a game in which `mock` plays.
    run: String,
}

#[test]
fn every_question_of_the_release_keeps_its_keys_and_types() {
    let cases: Vec<Case> =
        serde_json::from_str(&read_sample("manifest-of-questions.json")).unwrap();
    for case in cases {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("questions");
        let mock = definition(&["logs-questions", log.to_str().unwrap()]);
        let mut game = command(&case.run.split(' ').collect::<Vec<_>>());
        let output = game.args(["--external", &mock, "--timeout-ms", PATIENT]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        let released = types_by_question(&read_sample(&case.sample));
        let changes = released.changes(&types_by_question(&fs::read_to_string(log).unwrap()));
        assert!(changes.is_empty(), "{} (`{}`):\n{}", case.sample, case.run, changes.join("\n"));
    }
}

fn types_by_question(lines: &str) -> Types {
    let mut types = Types::default();
    for line in lines.lines() {
        let question: Value = serde_json::from_str(line).unwrap();
        types.add(question["ask"].as_str().unwrap(), &question);
    }
    types
}
