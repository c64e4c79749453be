//! What tournaments and leagues do alike in both games.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::command::{run, run_on};
use crate::mock::{Mock, PATIENT};
use crate::{BOTS, GAMES_PER_DEAL, LENGTH};

/// A file for a command to write.
pub(crate) struct Scratch(
    PathBuf,
    #[expect(dead_code, reason = "it lives as long as the file")] TempDir,
);

impl Scratch {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self(folder.path().join("file"), folder)
    }

    pub(crate) fn path(&self) -> &str {
        self.0.to_str().unwrap()
    }

    pub(crate) fn text(&self) -> String {
        fs::read_to_string(&self.0).unwrap()
    }

    pub(crate) fn objects(&self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The game, bot, topic and text of each line of a log.
    pub(crate) fn log(&self) -> Vec<(u64, String, String, String)> {
        let entry = |line: &str| {
            let [game, bot, topic, text] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            (game["game ".len()..].parse().unwrap(), bot.into(), topic.into(), text.into())
        };
        self.text().lines().map(entry).collect()
    }
}

/// A seeded command line with JSON output, from words with spaces between and some others.
pub(crate) fn line<'a>(words: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    words.split(' ').chain(["--seed", "1", "--json"]).chain(more.iter().copied()).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn records_are_numbered_in_order_and_each_replays() {
    let ([weak, middling, _], file) = (BOTS, Scratch::new());
    let words = format!("league mock {weak} {middling} {LENGTH} 8");
    let mock = Mock::new("quits");
    let result = mock.run(&line(&words, &["--records", file.path()]), PATIENT).json();
    assert_ne!(result["players"][0]["forfeits"], 0);
    let records = file.objects();
    assert_eq!(records.len(), 3 * 8 * GAMES_PER_DEAL as usize);

    for (record, game) in records.iter().zip(1..) {
        assert_eq!(record["game"], game);
        let chosen = run(&["replay", file.path(), "--game", &game.to_string()]);
        assert!(!chosen.stderr.contains("warning"), "{chosen:?}");
        assert_eq!(chosen.text(), run_on(&["replay", "-"], record.to_string()).text());
    }
    run(&["replay", file.path()]).fails_with(&["many games", "--game 1"]);
    run(&["replay", file.path(), "--game", "999"]).fails_with(&["there is no game 999"]);
}

#[test]
fn a_game_is_found_in_a_large_file_and_in_one_that_was_filtered_or_saved_again() {
    let ([weak, middling, _], file) = (BOTS, Scratch::new());
    run(&line(&format!("tournament {weak} {middling} {LENGTH} 4"), &["--records", file.path()]))
        .text();
    let expected = run(&["replay", file.path(), "--game", "3"]).text();
    let records = file.objects();
    let [first, third] = [0, 2].map(|place| format!("{}\r\n", records[place]));

    let large = file.text().lines().next().unwrap().to_owned() + "\n";
    let large = large.repeat((17 << 20) / large.len()) + &third;
    let utf16 =
        format!("\u{feff}{third}{first}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let respelled =
        format!("{first}{third}").replace('\n', "").replace("\"game\":3", "\"game\":3.0");
    for form in
        [large.into_bytes(), utf16, format!("\u{feff}{third}").into_bytes(), respelled.into_bytes()]
    {
        assert_eq!(run_on(&["replay", "-", "--game", "3"], form).text(), expected);
    }
    let forged = first + &third.replace("\"format\":1", "\"format\":9");
    run_on(&["replay", "-", "--game", "3"], forged).fails_with(&["<stdin>:2:", "format 9"]);
}

#[test]
fn the_result_the_records_and_the_log_are_the_same_on_any_thread_count() {
    let [weak, middling, strong] = BOTS;
    for words in [
        format!("league mock {weak} --against {middling},{strong} {LENGTH} 6"),
        format!("tournament mock {strong} --sprt 0,100"),
        format!("league mock {strong} --against {middling} --sprt 0,200 {LENGTH} 40"),
    ] {
        let on = |threads| {
            let (records, log) = (Scratch::new(), Scratch::new());
            let files = ["--threads", threads, "--records", records.path(), "--log", log.path()];
            (
                Mock::new("chatty").run(&line(&words, &files), PATIENT).text(),
                records.text(),
                log.text(),
            )
        };
        assert!(on("1") == on("4"), "{words}");
    }
}

#[test]
fn the_log_of_a_single_game_has_each_question_its_stderr_and_its_answer() {
    let log = Scratch::new();
    Mock::new("chatty")
        .run(&[crate::GAME_WITH_MOCK, &["--log", log.path()]].concat(), PATIENT)
        .text();
    let entries = log.log();
    assert!(
        entries.len() > 3 && entries.iter().all(|(game, bot, ..)| (*game, &**bot) == (1, "mock"))
    );
    for exchange in entries.chunks(3) {
        let topics: Vec<&str> = exchange.iter().map(|(_, _, topic, _)| topic.as_str()).collect();
        assert_eq!(topics, ["question", "stderr", "answer"]);
        let question: Value = serde_json::from_str(&exchange[0].3).unwrap();
        assert_eq!(exchange[1].3, format!(r"asked \u{{1b}}{}", question["ask"]));
    }

    Mock::new("crashes").run(&[crate::GAME_WITH_MOCK, &["--log", log.path()]].concat(), PATIENT);
    let topics: Vec<String> = log.log().into_iter().map(|(_, _, topic, _)| topic).collect();
    assert_eq!(topics, ["question", "stderr", "fault"]);
}

#[test]
fn files_that_cannot_be_kept_stop_the_run_before_it_starts() {
    let words = format!("tournament {0} {0}", BOTS[0]);
    run(&line(&words, &["--records", "no-such-folder/x"]))
        .fails_with(&["cannot create no-such-folder"]);
}

#[test]
fn no_process_meets_a_deal_twice() {
    let ([weak, middling, strong], log) = (BOTS, Scratch::new());
    // Three versions meet `mock` on each deal.
    let words = format!("league {weak} {middling} {strong} --against mock {LENGTH} 5 --threads 1");
    Mock::new("names-its-process").run(&line(&words, &["--log", log.path()]), PATIENT).text();
    let mut games_by_process: BTreeMap<String, BTreeSet<u64>> = BTreeMap::new();
    for (game, _, _, process) in log.log().into_iter().filter(|(_, _, topic, _)| topic == "stderr")
    {
        games_by_process.entry(process).or_default().insert(game);
    }
    assert_eq!(games_by_process.len() as u64, 3 * GAMES_PER_DEAL);
    for games in games_by_process.values() {
        let deals = games.iter().map(|game| (game - 1) / (3 * GAMES_PER_DEAL));
        assert_eq!(deals.collect::<Vec<_>>(), [0, 1, 2, 3, 4]);
    }
}

#[test]
fn a_bot_that_asks_is_told_each_result() {
    let mock = Mock::new("wants-result");
    let result = mock.tournament("1").json();
    let told: Vec<Value> =
        mock.notes().iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (json!(told.len()), &result["players"][0]["forfeits"]),
        (result["games"].clone(), &json!(0))
    );
    let share = |line: &Value| match line["outcome"].as_str().unwrap() {
        "win" => 1.0,
        "draw" => 0.5,
        _ => 0.0,
    };
    assert_eq!(
        told.iter().map(share).sum::<f64>() / told.len() as f64,
        result["players"][0]["win_rate"]
    );

    let mock = Mock::new("wants-result");
    mock.single_game(PATIENT).text();
    assert_eq!(mock.notes().len(), 1);
}

#[test]
fn a_league_rates_everyone_even_with_a_bot_that_always_crashes() {
    let [weak, _, strong] = BOTS;
    let words = format!("league {weak} mock {strong} {LENGTH} 12");
    let result = Mock::new("crashes").run(&line(&words, &[]), PATIENT).json();
    let games = 12 * GAMES_PER_DEAL;
    let pair = &result["pairs"][0];
    assert_eq!(pair["players"], json!([weak, "mock"]));
    assert_eq!([&pair["wins"], &pair["draws"], &pair["losses"]], [games, 0, 0]);
    assert_eq!(
        (&result["players"][1]["forfeits"], &result["games"]),
        (&json!(2 * games), &json!(3 * games))
    );

    let elos = [0, 1, 2].map(|player| number(&result["players"][player]["elo"]));
    assert!(
        elos[1] < elos[0] && elos[0] < elos[2] && elos.iter().sum::<f64>().abs() < 1e-6,
        "{result}"
    );
    assert!(number(&result["players"][1]["elo_ci95"][0]) > -3000.0);
    assert_eq!(run(&["league", weak]).code, Some(2));
}

#[test]
fn a_league_withdraws_a_bot_after_ten_forfeits_in_a_row_on_any_thread_count() {
    let [weak, middling, _] = BOTS;
    let on = |threads: &str| {
        let (mock, records, log) = (Mock::new("crashes"), Scratch::new(), Scratch::new());
        let words = format!("league mock {weak} {middling} {LENGTH} 40 --threads {threads}");
        let files = ["--records", records.path(), "--log", log.path()];
        let result = mock.run(&line(&words, &files), PATIENT).json();
        let asked = log.log().iter().filter(|(_, _, topic, _)| topic == "question").count();
        (result, records.text(), asked)
    };
    let (result, records, asked) = on("1");
    assert_eq!(asked, 10);
    assert_eq!(result["players"][0]["withdrawn"], true);
    assert_eq!(result["players"][0]["forfeits"], 80 * GAMES_PER_DEAL);
    assert!(on("4") == (result, records, asked));
}

#[test]
fn opponents_who_never_met_get_no_rating() {
    let [weak, middling, strong] = BOTS;
    let words = format!("league {middling} --against {weak},{strong} {LENGTH} 50");
    let result = run(&line(&words, &[])).json();
    assert!([1, 2].iter().all(|&opponent| result["players"][opponent]["elo"].is_null()));
    let [easy, hard] = [0, 1].map(|table| &result["pairs"][table]);
    assert!(number(&easy["win_rate"]) > 0.5 && number(&easy["mean_margin"]) > 0.0, "{result}");
    assert!(number(&hard["win_rate"]) < 0.5 && number(&hard["mean_margin"]) < 0.0, "{result}");

    let games = (100 * GAMES_PER_DEAL) as f64;
    let points = (number(&easy["win_rate"]) + number(&hard["win_rate"])) / 2.0 * games;
    let elo = 400.0 * ((points + 0.5) / (games - points + 0.5)).log10();
    assert!((number(&result["players"][0]["elo"]) - elo).abs() < 1e-6, "{result}");
}

#[test]
fn versions_are_compared_on_the_same_deals() {
    let [weak, middling, strong] = BOTS;
    let words =
        format!("league {middling} {middling} {strong} --against {weak},{middling} {LENGTH} 100");
    let result = run(&line(&words, &[])).json();
    let (pairs, differences) = (result["pairs"].as_array().unwrap(), &result["differences"]);
    assert_eq!((pairs.len(), &pairs[..2]), (6, &pairs[2..4]));
    assert_eq!([&differences[0]["win_rate"], &differences[0]["mean_margin"]], [0.0, 0.0]);

    let points = |pairs: &[Value]| {
        pairs.iter().map(|pair| number(&pair["wins"]) + number(&pair["draws"]) / 2.0).sum::<f64>()
    };
    let gain = (points(&pairs[4..]) - points(&pairs[..2])) / (200 * GAMES_PER_DEAL) as f64;
    assert_eq!(differences[1]["players"], json!([strong, middling]));
    assert!((number(&differences[1]["win_rate"]) - gain).abs() < 1e-9, "{result}");
}

#[test]
fn the_sequential_test_stops_as_soon_as_it_decides() {
    let [weak, _, strong] = BOTS;
    let test = |first, second, cap: u64| {
        run(&line(&format!("tournament {first} {second} --sprt -5,40 {LENGTH} {cap}"), &[])).json()
    };
    let decided = test(strong, weak, 5000);
    assert_eq!(
        [&decided["sprt"]["verdict"], &test(weak, strong, 5000)["sprt"]["verdict"]],
        ["better", "not_better"]
    );
    assert!(number(&decided["sprt"]["llr"]) >= 19_f64.ln());

    let deals = decided["games"].as_u64().unwrap() / GAMES_PER_DEAL;
    assert_eq!(test(strong, weak, deals), decided);
    assert_eq!(test(strong, weak, deals - 1)["sprt"]["verdict"], "undecided");
}

#[test]
fn a_league_tests_two_versions_against_its_opponents() {
    let [weak, middling, strong] = BOTS;
    let test = |first, second, cap: u64| {
        let words = format!("league {first} {second} --against {weak},{middling} {LENGTH} {cap}");
        run(&line(&words, &["--sprt", "0,40"])).json()
    };
    let decided = test(strong, weak, 5000);
    assert_eq!(decided["sprt"]["verdict"], "better");
    assert_eq!(test(weak, strong, 5000)["sprt"]["verdict"], "not_better");
    assert_eq!(test(middling, middling, 5000)["sprt"]["verdict"], "not_better");

    let rounds = decided["games"].as_u64().unwrap() / (4 * GAMES_PER_DEAL);
    assert_eq!(test(strong, weak, rounds), decided);
    assert_eq!(test(strong, weak, rounds - 1)["sprt"]["verdict"], "undecided");
}

#[test]
fn a_league_of_two_is_tested_as_their_tournament_is_and_a_larger_one_is_refused() {
    let [weak, middling, strong] = BOTS;
    let test = |bots: String| run(&line(&bots, &["--sprt", "0,40"]));
    let [league, tournament] =
        ["league", "tournament"].map(|series| test(format!("{series} {strong} {weak}")).json());
    assert_eq!(league["sprt"]["verdict"], "better");
    assert_eq!([&league["sprt"], &league["games"]], [&tournament["sprt"], &tournament["games"]]);
    for bots in [format!("{weak} {middling} {strong}"), format!("{weak} --against {strong}")] {
        let refused = test(format!("league {bots}"));
        assert!(refused.code == Some(2) && refused.stderr.contains("two bots"), "{refused:?}");
    }
}

#[test]
fn no_more_threads_start_than_there_are_deals() {
    let finished =
        run(&line(&format!("tournament {0} {0} {LENGTH} 2 --threads 1024", BOTS[0]), &[]));
    assert!(finished.stderr.contains("on 2 threads"), "{finished:?}");
}
