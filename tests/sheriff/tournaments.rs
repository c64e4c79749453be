//! Tournaments.

use sheriff_core::Seed;

use crate::command::{run, run_on};
use crate::mock::{Mock, PATIENT};
use crate::series::{Scratch, line};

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
            [&entry["win_rate"], &entry["mean_margin"], &entry["deals_won"], &entry["deals_tied"]],
            [0.5, 0.0, 0.0, 1.0]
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

#[test]
fn quitting_improves_no_figure() {
    for options in ["--edition 2018", "--edition 2019 --rounds 5"] {
        let words = format!("tournament mock bribed --deals 20 {options}");
        let [stays, quits] = ["fair", "quits"]
            .map(|behaviour| Mock::new(behaviour).run(&line(&words, &[]), PATIENT).json());
        assert_eq!(quits["players"][0]["forfeits"], 20);
        let figure = |result: &serde_json::Value, key| result["players"][0][key].as_f64().unwrap();
        for key in ["win_rate", "mean_score", "mean_margin", "deals_won", "deals_tied"] {
            assert!(figure(&quits, key) <= figure(&stays, key), "{key}: {quits} against {stays}");
        }
    }
}

#[test]
fn a_forfeited_game_is_played_out_so_that_the_best_of_the_others_wins() {
    let records = Scratch::new();
    let arguments = line("tournament mock basic wizard --deals 3", &["--records", records.path()]);
    let result = Mock::new("quits").run(&arguments, PATIENT).json();
    assert_eq!(result["players"][0]["forfeits"], 3);
    let games = records.objects();
    let won = games.iter().filter(|game| game["ranking"][0]["name"] == "wizard").count();
    assert!(won > games.len() / 2);
    assert_eq!(result["players"][2]["win_rate"], won as f64 / games.len() as f64);

    let first = &games[0];
    assert_eq!(
        first["forfeits"],
        serde_json::json!([{"seat": 0, "reason": "crash", "after_turns": 0}])
    );
    assert_eq!(first["turns"].as_array().unwrap().len(), 12);
    let replayed = run(&["replay", records.path(), "--game", "1"]);
    assert!(replayed.stderr.contains("Seat 0 forfeited (crash) after 0 turns"), "{replayed:?}");
}

#[test]
fn a_duel_gives_each_seat_order_a_new_process() {
    let (deck, log) = (
        run(&["deal", "basic", "basic", "--seed", "5"]).json()["deck"].to_string(),
        Scratch::new(),
    );
    let mock = Mock::new("names-its-process");
    let duel =
        ["duel", "-", "--challenger", "mock", "--external", &mock.definition, "--log", log.path()];
    run_on(&duel, format!("{deck}\ngreedy"));
    let mut processes: Vec<_> =
        log.log().into_iter().filter(|(_, _, topic, _)| topic == "stderr").collect();
    processes.dedup();
    assert!(
        matches!(&processes[..], [(1, _, _, first), (2, _, _, second)] if first != second),
        "{processes:?}"
    );
}

#[test]
fn a_league_prints_ratings_a_cross_table_and_differences() {
    let league = |words: &str| {
        run(&format!("league {words} --deals 200 --seed 1").split(' ').collect::<Vec<_>>()).text()
    };
    insta::assert_snapshot!(
        "league",
        league("basic greedy bribed royal") + &league("basic royal --against greedy,bribed")
    );
    let crowded = league(&["basic"; 14].join(" "));
    assert_eq!(crowded.lines().find(|line| line.len() > 80), None);
    assert_eq!(run(&["tournament", "basic", "basic", "basic", "--sprt", "0,5"]).code, Some(2));
}
