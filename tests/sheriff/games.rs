//! Single games, deals and duels.

use std::fs;

use serde_json::json;

use crate::command::{repository, run, run_on};
use crate::mock::{Mock, definition};
use crate::workers::workers;

#[test]
fn each_rule_that_solutions_get_wrong_gives_its_reference_ranking() {
    let files = fs::read_dir(repository().join("tests/sheriff/edge"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() != "ref").collect();
    assert_eq!(inputs.len(), 13);
    for input in inputs {
        let expected = fs::read_to_string(input.with_extension("ref")).unwrap();
        assert_eq!(run(&[input.to_str().unwrap()]).text(), expected, "{input:?}");
    }
}

#[test]
fn a_seed_keeps_its_deal_in_every_release() {
    for edition in ["2018", "2019"] {
        let deal =
            run(&["deal", "basic", "Bribe", "royal", "--seed", "7", "--edition", edition]).text();
        insta::assert_snapshot!(
            format!("deal_{edition}"),
            deal.clone() + &run_on(&["-"], deal).text()
        );
    }
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_deal() {
    let deal = run(&["deal", "basic", "basic"]).json();
    assert_eq!(
        run(&["deal", "basic", "basic", "--seed", deal["seed"].as_str().unwrap()]).json(),
        deal
    );
}

#[test]
fn an_explanation_fits_80_columns_and_ends_with_the_ranking() {
    let deal = run(&["deal", "bribed", "greedy", "--seed", "3"]).text();
    insta::assert_snapshot!("explanation", run_on(&["-", "--explain"], deal).text());

    let deal = run(&[
        "deal",
        "bribed",
        "greedy",
        "basic",
        "royal",
        "bribed",
        "basic",
        "basic",
        "--edition",
        "2019",
        "--rounds",
        "5",
        "--seed",
        "1",
    ])
    .text();
    let told = run_on(&["-", "--explain"], &deal).text();
    assert_eq!(told.lines().find(|line| line.len() > 80), None, "{deal}");
    assert!(told.ends_with(&run_on(&["-"], deal).text()));
}

#[test]
fn bad_input_names_its_cause_and_prints_no_result() {
    let game =
        |players: [&str; 2], deck: Vec<&str>| json!({"players": players, "deck": deck}).to_string();
    run(&["no-such-file.json"]).fails_with(&["no-such-file.json: cannot read it"]);
    run_on(&["-"], "").fails_with(&["<stdin>: the file is empty"]);
    run_on(&["-"], game(["basic", "basic"], vec!["aple"]))
        .fails_with(&["<stdin>:1:10", "did you mean \"apple\"?"]);
    run_on(&["-"], game(["basic", "sh -c id"], vec![])).fails_with(&["unknown strategy"]);
    run_on(&["-", "--explain"], game(["basic", "basic"], vec!["apple"; 20]))
        .fails_with(&["<stdin>: the deck runs out in round 2"]);
    run_on(&["-"], "[0, 1]\nbasic\n").fails_with(&["sheriff duel"]);
}

#[test]
fn bad_usage_says_what_was_meant() {
    for (args, message) in [
        (&["deal", "basic"][..], "2 to 4 players"),
        (&["tornament", "basic", "greedy"], "did you mean \"tournament\"?"),
    ] {
        let refused = run(args);
        assert!(refused.code == Some(2) && refused.stderr.contains(message), "{refused:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_input_is_refused() {
    run(&["/dev/zero"]).fails_with(&["larger than the limit of 16 MiB"]);
}

#[test]
fn a_duel_needs_margins_that_add_up_to_more_than_zero() {
    let deck = run(&["deal", "basic", "basic", "--seed", "5"]).json()["deck"].to_string();
    let won = run_on(&["duel", "-"], format!("{deck}\ngreedy")).text();
    assert!(won.starts_with("<stdin>  won ") && won.ends_with("\n1/1 won\n"), "{won}");

    let mirror = run_on(&["duel", "-", "--challenger", "greedy"], format!("{deck}\ngreedy"));
    assert_eq!(mirror.code, Some(1));
    assert!(
        mirror.stdout.contains("lost   +0") && mirror.stdout.ends_with("\n0/1 won\n"),
        "{mirror:?}"
    );
}

#[test]
fn a_duel_expands_a_pattern_that_no_shell_has() {
    let deck = run(&["deal", "basic", "basic", "--seed", "5"]).json()["deck"].to_string();
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("bonus [2018]");
    fs::create_dir(&folder).unwrap();
    for name in ["b.in", "a.in", "a.ref"] {
        fs::write(folder.join(name), format!("{deck}\ngreedy")).unwrap();
    }
    let duel = |pattern| run(&["duel", folder.join(pattern).to_str().unwrap()]);
    let printed = duel("*.in").text();
    assert!(printed.find("a.in") < printed.find("b.in") && printed.ends_with("2/2 won\n"));
    duel("*.txt").fails_with(&["*.txt: cannot read it"]);
}

#[test]
fn the_record_is_printed_even_if_nobody_reads_the_explanation() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = crate::command::command(&["examples/sheriff.json", "--json", "--explain"]);
    let finished = crate::command::Finished::from(command.stderr(writer).output().unwrap());
    assert_eq!(finished.json()["format"], 1);
}

#[test]
fn each_game_of_a_duel_has_a_worker_of_its_own() {
    let deck = run(&["deal", "basic", "basic", "--seed", "5"]).json()["deck"].to_string();
    let mock = Mock::new("notes-its-worker");
    let duel = ["duel", "-", "--challenger", "mock", "--external", &mock.definition];
    run_on(&duel, format!("{deck}\nmock"));
    let games = workers(&mock, 4).into_values().map(|worker| Vec::from_iter(worker.games));
    assert_eq!(Vec::from_iter(games), [[1], [2], [1], [2]]);
}

#[test]
fn a_wrong_answer_is_explained_in_the_terms_of_json() {
    for (keys, cause) in [
        (r#""bag": "apple""#, r#""bag" must be an array, not the string "apple""#),
        (r#""bag": ["apple", 3]"#, r#""bag"[1] must be a string, not the number 3"#),
        (r#""declared": {}"#, r#""declared" must be a string, not an object"#),
        (r#""bribe": 1.0"#, r#""bribe" must be a whole number with no decimal point"#),
        (r#""bribe": null"#, r#""bribe" must be a whole number, not null"#),
        (r#""bribe": 1e30"#, r#""bribe" must be a smaller whole number"#),
        (r#""bag": []"#, r#"the key "declared" is missing"#),
        (r#""bag": [], "bag": [], "declared": """#, "duplicate key"),
        (r#""bribe": NaN"#, "that is not JSON"),
    ] {
        let bot = definition(&["says", &format!(r#"{{"inspect": false, {keys}}}"#)]);
        run(&[crate::GAME_WITH_MOCK, &["--external", &bot]].concat())
            .fails_with(&["malformed", cause]);
    }
    let bot = definition(&["says", r#"{"inspect": 0}"#]);
    run(&["tournament", "mock", "basic", "--external", &bot])
        .fails_with(&[r#""inspect" must be true or false, not the number 0"#]);
}
