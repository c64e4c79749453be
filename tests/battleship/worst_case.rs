//! `solo --hardest` and `--fleet`, and the name `admiral`.

use std::fs;

use crate::command::run;
use crate::mock::{Mock, PATIENT};
use crate::series::{Scratch, line};

#[test]
fn the_search_finds_a_hard_fleet_and_its_file_gives_the_same_result() {
    let solo = |options| run(&line("solo density --rules classic --games 200", options)).json();
    let found = solo(&["--hardest", "3000"]);
    assert!(found["mean_shots"].as_f64().unwrap() > 55.0, "{found}");
    assert_eq!(solo(&["--hardest", "3000", "--threads", "3"]), found);

    let ships = found["fleet"].as_array().unwrap().iter().map(|ship| ship.as_str().unwrap());
    let file = Scratch::new();
    fs::write(file.path(), ships.collect::<Vec<_>>().join("\n")).unwrap();
    let given = run(&line("solo density --rules classic --games 200", &["--fleet", file.path()]));
    assert_eq!(given.json(), found);
}

#[test]
fn the_luck_of_the_search_is_not_reported() {
    let found = run(&line("solo random --rules classic --games 1000 --hardest 3000", &[])).json();
    // Every fleet takes as long as a random one.
    assert!((found["mean_shots"].as_f64().unwrap() - 17.0 * 101.0 / 18.0).abs() < 0.5, "{found}");
}

#[test]
fn an_external_bot_plays_in_the_search_until_its_first_fault() {
    let search = line("solo mock --games 1 --hardest 100", &[]);
    let mock = Mock::new("wants-result");
    assert_eq!(mock.run(&search, PATIENT).json()["games"], 1);
    assert!(mock.notes().len() > 50);
    Mock::new("crashes").run(&search, PATIENT).fails_with(&["game 1 of the search"]);
}

#[test]
fn no_external_bot_may_pass_for_a_built_in_one() {
    for name in ["admiral", "expert"] {
        let refused = run(&["solo", name, "--external", &format!("{name}=python3 bot.py")]);
        assert!(refused.stderr.contains(&format!("there is a bot called \"{name}\" already")));
    }
}
