//! `solo` and `tournament`.

use crate::command::run;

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
    for rules in ["standard", "course", "classic"] {
        let bot = "mine=python3 examples/bots/battleship_bot.py";
        let result = run(&[
            "tournament",
            "mine",
            "random",
            "--external",
            bot,
            "--rules",
            rules,
            "--games",
            "30",
            "--seed",
            "1",
            "--json",
        ])
        .json();
        assert_eq!(result["players"][0]["forfeits"], 0, "{result}");
        assert!(result["players"][0]["win_rate"].as_f64().unwrap() > 0.5, "{result}");
    }
}
