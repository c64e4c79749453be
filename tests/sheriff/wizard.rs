//! The wizard's secret, and the adversary that studies a bot.

use std::env::consts::EXE_SUFFIX;

use serde_json::{Value, json};

use crate::command::{run, run_on};
use crate::mock::{self, PATIENT};
use crate::series::{Scratch, line};

/// The value for `--external` that runs the library's adversary with these arguments.
fn spy(arguments: &str) -> String {
    let program = mock::program().with_file_name(format!("sheriff-spy{EXE_SUFFIX}"));
    format!("spy='{}' {arguments}", program.display())
}

fn verdicts(record: &Value) -> Vec<Value> {
    record["turns"].as_array().unwrap().iter().map(|turn| turn["inspected"].clone()).collect()
}

#[test]
fn only_the_seed_option_changes_the_wizards_play_of_a_file() {
    let mut deal = run(&["deal", "wizard", "wizard", "wizard", "--seed", "1"]).json();
    let turns = |deal: &Value, options: &[&str]| {
        run_on(&[&["-", "--json"], options].concat(), deal.to_string()).json()["turns"].clone()
    };
    let usual = turns(&deal, &[]);
    assert_eq!(turns(&deal, &["--seed", "0"]), usual);
    assert_ne!(turns(&deal, &["--seed", "5"]), usual);
    deal["seed"] = json!(5);
    assert_eq!(turns(&deal, &[]), usual);
}

#[test]
fn each_game_of_a_tournament_has_a_secret_of_its_own() {
    let records = Scratch::new();
    let tournament = "tournament wizard wizard wizard --deals 1";
    let recorded = run(&line(tournament, &["--records", records.path()])).json();
    // The seats and the cards are the same in each rotation, so only a secret can tell them apart.
    let games = records.objects();
    assert_eq!(games[0]["deck"], games[1]["deck"]);
    assert_ne!(verdicts(&games[0]), verdicts(&games[1]));
    assert_eq!(run(&line(tournament, &[])).json()["players"], recorded["players"]);
}

#[test]
fn the_spy_learns_from_records_how_to_beat_a_bot() {
    let records = Scratch::new();
    let lead = |options: &str, spy: &str, more: &[&str]| {
        let words = format!("tournament spy greedy --timeout-ms {PATIENT} {options}");
        let result = run(&line(&words, &[&["--external", spy], more].concat())).json();
        assert_eq!(result["players"][0]["forfeits"], 0);
        let score = |player: usize| result["players"][player]["mean_score"].as_f64().unwrap();
        score(0) - score(1)
    };
    lead("--deals 60", &spy("--explore"), &["--records", records.path()]);
    let untrained = lead("--deals 10", &spy(""), &[]);
    let trained = lead("--deals 10", &spy(&format!("'{}'", records.path())), &[]);
    assert!(trained > untrained + 30.0, "{untrained} and then {trained}");
}
