//! The command still prints what the first release printed. See `README.md` beside this file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::thread;

use serde::Deserialize;
use serde_json::Value;

use crate::command::{Finished, command, data_folder, repository};

/// Objects whose keys are data, such as a number of shots, and no part of the format.
const KEYED_BY_DATA: [&str; 2] = [".histogram", ".stalls[]"];

/// One entry of a manifest of outputs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    sample: String,
    pins: Pins,
    /// The arguments, in which `{folder}` is a new folder.
    run: String,
    /// Other runs of the command that go on at the same time.
    #[serde(default)]
    beside: Vec<String>,
    /// Files to put in the command's data folder, and where they come from.
    #[serde(default)]
    data: BTreeMap<PathBuf, PathBuf>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pins {
    Values,
    Types,
}

#[test]
fn every_output_of_the_release_still_holds() {
    let cases: Vec<Case> = serde_json::from_str(&read_sample("manifest-of-outputs.json")).unwrap();
    let mut breaks = Vec::new();
    for case in cases {
        let released = serde_json::from_str(&read_sample(&case.sample)).unwrap();
        let current = output_of(&case);
        let changes = match case.pins {
            Pins::Values => value_changes("", &released, &current),
            Pins::Types => Types::of("", &released).changes(&Types::of("", &current)),
        };
        if let Some(first) = changes.first() {
            breaks.push(format!("{} (`{}`): {first}", case.sample, case.run));
        }
    }
    assert!(breaks.is_empty(), "the release is broken:\n{}", breaks.join("\n"));
}

/// A file in this command's folder of samples.
pub(crate) fn read_sample(name: &str) -> String {
    let command = Path::new(crate::BINARY).file_stem().unwrap();
    let path = repository().join("tests/compat/1.0.0").join(command).join(name);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn output_of(case: &Case) -> Value {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in &case.data {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(repository().join(source), path).unwrap();
    }
    let run = |line: &str| {
        let words = line.split(' ');
        let args = words.map(|word| word.replace("{folder}", folder.path().to_str().unwrap()));
        Finished::from(command(&[]).args(args).envs(data_folder(folder.path())).output().unwrap())
    };
    thread::scope(|scope| {
        for other in &case.beside {
            scope.spawn(|| run(other).text());
        }
        run(&case.run).json()
    })
}

/// Keys may have been added, and a confidence interval need only keep its type.
fn value_changes(place: &str, released: &Value, current: &Value) -> Vec<String> {
    if place.ends_with("ci95") {
        return Types::of(place, released).changes(&Types::of(place, current));
    }
    let mut changes = Vec::new();
    match (released, current) {
        (Value::Object(released), Value::Object(current)) if !is_keyed_by_data(place) => {
            for (key, released) in released {
                let place = format!("{place}.{key}");
                match current.get(key) {
                    Some(current) => changes.extend(value_changes(&place, released, current)),
                    None => changes.push(format!("{place} is gone")),
                }
            }
        }
        (Value::Array(released), Value::Array(current)) => {
            for (index, (released, current)) in released.iter().zip(current).enumerate() {
                changes.extend(value_changes(&format!("{place}[{index}]"), released, current));
            }
            if released.len() != current.len() {
                changes.push(format!(
                    "{place} had {} items, and has {}",
                    released.len(),
                    current.len()
                ));
            }
        }
        _ if released == current => {}
        _ => changes.push(format!("{place} was {released}, and is {current}")),
    }
    changes
}

fn is_keyed_by_data(place: &str) -> bool {
    KEYED_BY_DATA.iter().any(|ending| place.ends_with(ending))
}

/// The types that were seen at each place, such as `.players[].name`.
#[derive(Default)]
pub(crate) struct Types(BTreeMap<String, BTreeSet<&'static str>>);

impl Types {
    fn of(place: &str, value: &Value) -> Self {
        let mut types = Self::default();
        types.add(place, value);
        types
    }

    pub(crate) fn add(&mut self, place: &str, value: &Value) {
        let name = match value {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(number) if number.is_f64() => "decimal",
            Value::Number(_) => "integer",
            Value::String(_) => "string",
            Value::Array(items) => {
                for item in items {
                    self.add(&format!("{place}[]"), item);
                }
                "list"
            }
            Value::Object(entries) => {
                for (key, entry) in entries {
                    let key = if is_keyed_by_data(place) { "*" } else { key };
                    self.add(&format!("{place}.{key}"), entry);
                }
                "object"
            }
        };
        self.0.entry(place.to_owned()).or_default().insert(name);
    }

    /// Each of these places that is gone or has other types now. New places are allowed.
    pub(crate) fn changes(&self, current: &Self) -> Vec<String> {
        let mut changes = Vec::new();
        for (place, released) in &self.0 {
            match current.0.get(place) {
                Some(current) if current == released => {}
                Some(current) => {
                    changes.push(format!("{place} was {released:?}, and is {current:?}"))
                }
                None => changes.push(format!("{place} is gone")),
            }
        }
        changes
    }
}

#[test]
fn the_comparison_allows_new_keys_and_other_intervals_and_nothing_else() {
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let released = parse(r#"{"all": [{"mean": 1.5, "ci95": [1.0, 2.0]}]}"#);
    for (item, keeps_values, keeps_types) in [
        (r#"{"mean": 1.5, "ci95": [0.5, 2.5], "new": 1}"#, true, true),
        (r#"{"mean": 2.5, "ci95": [1.0, 2.0]}"#, false, true),
        (r#"{"mean": "1.5", "ci95": [1.0, 2.0]}"#, false, false),
        (r#"{"average": 1.5, "ci95": [1.0, 2.0]}"#, false, false),
        (r#"{"mean": 1.5, "ci95": null}"#, false, false),
        ("", false, false),
    ] {
        let current = parse(&format!(r#"{{"all": [{item}]}}"#));
        assert_eq!(value_changes("", &released, &current).is_empty(), keeps_values, "{item}");
        let changes = Types::of("", &released).changes(&Types::of("", &current));
        assert_eq!(changes.is_empty(), keeps_types, "{item}");
    }
}
