//! `solo` and `tournament`.

use serde_json::Value;

use crate::command::run;
use crate::mock::{Mock, PATIENT, definition};
use crate::series::{Scratch, line};

#[test]
fn the_output_is_the_same_on_any_thread_count() {
    for (name, args) in [
        ("solo", &["solo", "adjacent"][..]),
        ("tournament", &["tournament", "random", "adjacent", "--rules", "course"]),
    ] {
        let on = |threads| {
            run(&[args, &["--games", "500", "--seed", "1", "--threads", threads]].concat()).text()
        };
        insta::assert_snapshot!(name, on("1"));
        assert_eq!(on("3"), on("1"));
    }
    let on = |threads| {
        run(&[
            "tournament",
            "expert",
            "density",
            "--games",
            "30",
            "--seed",
            "1",
            "--json",
            "--threads",
            threads,
        ])
        .text()
    };
    assert_eq!(on("3"), on("1"));
}

#[test]
fn random_shooting_needs_as_many_shots_as_theory_says() {
    let result =
        run(&["solo", "random", "--rules", "classic", "--games", "4000", "--seed", "1", "--json"])
            .json();
    // The last of 17 cells in a random order of 100 comes at 17 x 101 / 18.
    let (low, high) = (result["ci95"][0].as_f64().unwrap(), result["ci95"][1].as_f64().unwrap());
    assert!((low..high).contains(&(17.0 * 101.0 / 18.0)) && high - low < 0.4, "{result}");
    assert_eq!([&result["games"], &result["median"], &result["max"]], [4000, 97, 100]);
}

#[test]
fn the_expert_beats_the_others() {
    let result =
        run(&["tournament", "adjacent", "expert", "--games", "150", "--seed", "1", "--json"])
            .json();
    assert!(result["players"][1]["win_rate"].as_f64().unwrap() > 0.72, "{result}");
}

#[test]
#[ignore = "needs python3"]
fn the_python_bot_beats_random_under_all_rules() {
    let changed = "classic --size 8x9 --ships 4,3,3,2 --touch no --names hit --salvo";
    for rules in ["standard", "course", "classic", "sea", changed] {
        let line =
            format!("tournament mine random --games 30 --seed 1 --json --rules {rules} --external");
        let bot = "mine=python3 examples/bots/battleship_bot.py";
        let result = run(&Vec::from_iter(line.split(' ').chain([bot]))).json();
        assert_eq!(result["players"][0]["forfeits"], 0, "{result}");
        assert!(result["players"][0]["win_rate"].as_f64().unwrap() > 0.5, "{result}");
    }
}

#[test]
fn a_quitter_scores_nothing_and_its_rival_the_winning_score() {
    let result =
        Mock::new("quits").run(&line("tournament mock random --games 6", &[]), PATIENT).json();
    let figures = [0, 1].map(|player| {
        ["win_rate", "mean_score", "forfeits"]
            .map(|key| result["players"][player][key].as_f64().unwrap())
    });
    assert_eq!(figures, [[0.0, 0.0, 6.0], [1.0, 18.0, 0.0]]);
}

#[test]
fn thirty_equal_scores_do_not_make_a_certainty() {
    let winner = &run(&line("tournament density random --games 30", &[])).json()["players"][0];
    assert_eq!([&winner["mean_score"], &winner["mean_score_ci95"][1]], [18.0, 18.0]);
    assert!(winner["mean_score_ci95"][0].as_f64().unwrap() < 17.0, "{winner}");
}

#[test]
fn a_bot_sees_its_own_fleet_and_the_shots_at_it() {
    let (mock, records) = (Mock::new("logs-questions"), Scratch::new());
    mock.run(&line("tournament adjacent mock --games 1", &["--records", records.path()]), PATIENT)
        .text();
    let record = &records.objects()[0];
    let third_aim: serde_json::Value = serde_json::from_str(&mock.notes()[3]).unwrap();
    let shots = [0, 2, 4].map(|shot| &record["shots"][shot]);
    let expected =
        shots.map(|shot| serde_json::json!({"at": shot["at"], "result": shot["result"]}));
    assert_eq!(third_aim["enemy_shots"].as_array().unwrap(), &expected);
    assert_eq!(third_aim["fleet"], record["players"][1]["fleet"]);
}

#[test]
fn solo_tells_a_bot_all_its_shots_and_notices_a_spare_answer() {
    let mock = Mock::new("wants-result");
    mock.run(&line("solo mock --games 1", &[]), PATIENT).text();
    let told: serde_json::Value = serde_json::from_str(&mock.notes()[0]).unwrap();
    assert_eq!(
        (told["outcome"].as_str(), told["shots"].as_array().unwrap().len()),
        (Some("loss"), 100)
    );

    let finished = Mock::new("answers-twice-once").run(&line("solo mock --games 1", &[]), PATIENT);
    assert!(finished.stderr.contains("malformed: it wrote more lines"), "{finished:?}");
}

#[test]
fn a_bot_that_wastes_its_shots_is_told_so() {
    let mock = Mock::new("fair");
    for rules in ["standard", "classic --salvo"] {
        let solo =
            mock.run(&line(&format!("solo mock --games 3 --rules {rules}"), &[]), PATIENT).json();
        assert_eq!([&solo["games_at_limit"], &solo["repeated_shots"]], [3, 3 * 99]);
    }
    for series in ["solo mock", "tournament mock mock", "league mock mock"] {
        let text =
            mock.run(&Vec::from_iter(series.split(' ').chain(["--games", "2"])), PATIENT).text();
        assert!(text.contains("tried already: 198") && text.contains("shot limit: 2"), "{text}");
    }
    let players = &mock.tournament("2").json()["players"];
    assert!(players[0]["repeated_shots"].as_u64().unwrap() > 40 * 16, "{players}");
    assert_eq!([&players[0]["games_at_limit"], &players[1]["repeated_shots"]], [&Value::Null; 2]);

    let sound = run(&line("solo random --games 50 --rules classic", &[])).json();
    assert_eq!([&sound["games_at_limit"], &sound["repeated_shots"]], [0, 0]);
}

/// The `enemy_fleet` of each result that a bot is told.
fn enemy_fleets(words: &str, more: &[&str]) -> Vec<Value> {
    let mock = Mock::new("wants-result");
    mock.run(&line(words, more), PATIENT).text();
    let fleet = |told: &String| serde_json::from_str::<Value>(told).unwrap()["enemy_fleet"].take();
    mock.notes().iter().map(fleet).collect()
}

#[test]
fn a_result_shows_the_enemys_fleet() {
    for series in ["solo mock", "tournament random mock", "league mock random"] {
        let records = Scratch::new();
        let told = enemy_fleets(series, &["--games=4", "--threads=1", "--records", records.path()]);
        let enemy = |record: &Value| {
            let players = &record["players"];
            players[usize::from(players[0]["name"] == "mock")]["fleet"].clone()
        };
        assert_eq!(told, Vec::from_iter(records.objects().iter().map(enemy)));
    }
    assert_eq!(enemy_fleets("--p2 mock", &[])[0].as_array().unwrap().len(), 10);
}

#[test]
fn a_result_keeps_back_a_fleet_that_the_bot_will_meet_again() {
    let fleet = "bins/battleship/fleets/standard.txt";
    assert_eq!(
        enemy_fleets("solo mock --games 2", &["--fleet", fleet]),
        [Value::Null, Value::Null]
    );
    let told = enemy_fleets("solo mock --games 2 --hardest 100 --size 4x4 --ships 2", &[]);
    assert!(told.len() > 50 && told.iter().all(Value::is_null), "{told:?}");
}

#[test]
fn a_wrong_answer_is_explained_in_the_terms_of_json() {
    let bot = definition(&["says", r#"{"at": [4, 5], "fleet": "C-A1-H"}"#]);
    run(&["solo", "mock", "--external", &bot])
        .fails_with(&[r#""at" must be a string, not an array"#]);
    run(&["--p2", "mock", "--external", &bot])
        .fails_with(&[r#""fleet" must be an array, not the string "C-A1-H""#]);
}
