//! Tournaments.

use sheriff_core::Seed;

use crate::command::{run, run_on};

#[test]
fn the_output_is_the_same_on_any_thread_count() {
    let on = |threads| {
        run(&[
            "tournament",
            "royal",
            "bribed",
            "--deals",
            "3000",
            "--seed",
            "1",
            "--threads",
            threads,
        ])
        .text()
    };
    insta::assert_snapshot!("tournament", on("1"));
    assert_eq!(on("5"), on("1"));
}

#[test]
fn a_deal_is_played_in_every_rotation() {
    for edition in ["2018", "2019"] {
        let mut players = ["bribed", "royal", "greedy"];
        let options = ["--edition", edition, "--seed"];
        let result =
            run(&[&["tournament", "--json", "--deals", "1"], &players[..], &options, &["9"]]
                .concat())
            .json();

        let mut royal_total = 0.0;
        for _ in 0..3 {
            let deal =
                run(&[&["deal"], &players[..], &options, &[&Seed::new(9).derive(0).to_string()]]
                    .concat())
                .text();
            let record = run_on(&["-", "--json"], deal).json();
            let royal = record["ranking"]
                .as_array()
                .unwrap()
                .iter()
                .find(|entry| entry["name"] == "royal")
                .unwrap();
            royal_total += royal["score"].as_f64().unwrap();
            players.rotate_left(1);
        }
        assert_eq!((&result["games"], &result["players"][1]["name"]), (&3.into(), &"royal".into()));
        assert!(
            (result["players"][1]["mean_score"].as_f64().unwrap() - royal_total / 3.0).abs() < 1e-9
        );
    }
}

#[test]
fn equal_players_split_the_wins_exactly() {
    let result =
        run(&["tournament", "basic", "basic", "--deals", "500", "--seed", "1", "--json"]).json();
    assert_eq!(result["seed"], "1");
    for entry in result["players"].as_array().unwrap() {
        assert_eq!(
            [&entry["win_rate"], &entry["mean_margin"], &entry["deals_won"]],
            [0.5, 0.0, 0.0]
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn the_python_bot_plays_both_editions() {
    for edition in ["2018", "2019"] {
        let bot = "mine=python3 examples/bots/sheriff_bot.py";
        let result = run(&[
            "tournament",
            "mine",
            "bribed",
            "greedy",
            "--external",
            bot,
            "--edition",
            edition,
            "--deals",
            "20",
            "--seed",
            "1",
            "--json",
        ])
        .json();
        assert_eq!(result["players"][0]["forfeits"], 0, "{result}");
    }
}
