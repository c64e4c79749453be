//! Records, and the second refereeing that `replay` gives them.

use serde_json::{Value, json};

use crate::command::{run, run_on};
use crate::mock::{Mock, PATIENT};
use crate::series::{Scratch, line};

#[test]
fn a_replay_prints_what_the_match_printed() {
    for rules in ["standard", "course", "classic"] {
        let record = run(&["--rules", rules, "--seed", "3", "--json"]).text();
        assert_eq!(
            run_on(&["replay", "-"], record).text(),
            run(&["--rules", rules, "--seed", "3"]).text()
        );
    }
}

#[test]
fn a_forged_record_is_caught_at_the_forgery() {
    let mut honest = run(&["--rules", "classic", "--seed", "3", "--json"]).json();
    honest["forfeit"] = Value::Null;
    honest["interrupted"] = Value::Null;
    let shots = honest["shots"].as_array().unwrap();
    let sinking = shots.iter().position(|shot| shot["result"] == "sunk").unwrap();
    let forgeries: [(&str, Value, &str); 14] = [
        ("/format", json!(7), "format 7 is newer"),
        ("/shots/1/by", json!(1), "shot 2 breaks the rules: it is player 2's turn"),
        ("/shots/0/result", json!("sunk"), "shot 1 breaks the rules: its result is"),
        ("/shots/2/at", json!("K1"), "shot 3 breaks the rules: \"K1\" is off the board"),
        (&format!("/shots/{sinking}/ship"), json!("Z"), "the ship that it hits is"),
        ("/shots", json!(shots[..9]), "the record ends after 9 shots"),
        ("/shots", json!([&shots[..], &shots[..1]].concat()), "the game is over"),
        ("/players/0/fleet/1", json!("B-B1-V"), "player 1's fleet breaks the rules"),
        ("/players/1/fleet", json!([]), "the fleet is missing"),
        ("/players/1/score", json!(0), "the score is wrong"),
        ("/winner", Value::Null, "the winner is wrong"),
        ("/win_score", json!(18), "from 1 to 17"),
        ("/forfeit", json!({"by": 2, "reason": "timeout"}), "player 2 owed no move"),
        ("/interrupted", json!(true), "the match had ended"),
    ];
    for (pointer, value, message) in forgeries {
        let mut forged = honest.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        run_on(&["replay", "-"], forged.to_string()).fails_with(&[message]);
    }
}

#[test]
fn a_mistake_in_a_record_is_shown_at_its_line() {
    let record = run(&["--seed", "3", "--json"]).text().replace(",\"", ",\n\"");
    let (misspelt, forged) = (record.replace("standard", "standrd"), record.replace(":18", ":21"));
    run_on(&["replay", "-"], misspelt).fails_with(&["<stdin>:2:9", "standrd"]);
    run_on(&["replay", "-"], forged).fails_with(&["<stdin>:3:13", "from 1 to 20"]);
}

#[test]
fn records_of_every_released_format_still_open() {
    for kind in ["standard", "classic", "forfeit", "utec", "salvo"] {
        let name = format!("battleship-{kind}-format-1");
        let printed = run(&["replay", &format!("tests/compat/{name}.json")]).text();
        let ending: Vec<&str> = printed.lines().skip(printed.lines().count() - 18).collect();
        insta::assert_snapshot!(name, ending.join("\n"));
    }
}

#[test]
fn a_match_that_never_began_is_replayed_even_with_watch() {
    let player = json!({"name": "a", "fleet": ["T-A1"]});
    let record = json!({
        "format": 1, "rules": "course", "players": [player, player], "shots": [],
        "winner": 2, "forfeit": {"by": 1, "reason": "crash"},
    });
    let watched = run_on(&["replay", "-", "--watch"], record.to_string());
    assert!(watched.stderr.contains("nothing to watch"), "{watched:?}");
    assert!(watched.text().contains("Player 2 wins"));
}

#[test]
fn solo_records_have_the_shots_that_were_counted_and_replay() {
    for rules in ["standard", "course", "utec", "sea", "classic --size 7x8 --ships 4,3,2 --salvo"] {
        let (words, file) = (format!("solo adjacent --games 3 --rules {rules}"), Scratch::new());
        let result = run(&line(&words, &["--records", file.path()])).json();
        assert_eq!(result, run(&line(&words, &[])).json());
        let records = file.objects();
        let shots =
            Vec::from_iter(records.iter().map(|game| game["shots"].as_array().unwrap().len()));
        let counted = 3.0 * result["mean_shots"].as_f64().unwrap();
        assert_eq!(counted.round() as usize, shots.iter().sum::<usize>());

        let replayed = run(&["replay", file.path(), "--game", "2"]);
        assert_eq!(replayed.stderr, "");
        let ending = format!(" in {} shots\nPlayer 1 wins\n", shots[1]);
        assert!(replayed.text().ends_with(&ending), "{rules}");
    }
}

#[test]
fn a_solo_record_may_end_at_the_limit_or_in_a_forfeit_but_has_one_shooter() {
    let (mock, file) = (Mock::new("notes-its-worker"), Scratch::new());
    mock.run(&line("solo mock --games 7", &["--records", file.path()]), PATIENT).text();
    let records = file.objects();
    let replay = |record: &Value| run_on(&["replay", "-"], record.to_string());
    assert!(replay(&records[0]).text().ends_with("Player 1 is out of shots\n"));
    assert!(replay(&records[6]).text().ends_with("player 1 forfeits (crash)\n"));
    for (pointer, value, message) in [
        ("/shots/1/by", json!(2), "it is player 1's turn"),
        ("/players/0/fleet", json!(["T-A1"]), "player 1 has no ships"),
        ("/players/1/fleet", json!([]), "player 2's fleet breaks the rules"),
    ] {
        let mut forged = records[0].clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        replay(&forged).fails_with(&[message]);
    }
}

/// A ship of two cells has 24 places on this board, so the chances can be counted by hand.
#[test]
fn an_explanation_gives_each_shots_chance_beside_the_best() {
    let rules = run(&line("--rules classic --size 4x4 --ships 2", &[])).json();
    let ship = format!("{}-A1-H", &rules["players"][0]["fleet"][0].as_str().unwrap()[..1]);
    let shots = [("A1", "hit"), ("D4", "miss"), ("D4", "miss"), ("A2", "miss"), ("B1", "sunk")];
    let record = json!({
        "format": 1, "rules": rules["rules"], "solo": true, "winner": 1,
        "players": [{"name": "me", "fleet": []}, {"name": "target", "fleet": [ship]}],
        "shots": shots.map(|(at, result)| json!({"by": 1, "at": at, "result": result})),
    });
    insta::assert_snapshot!(
        "explained",
        run_on(&["replay", "-", "--explain"], record.to_string()).text()
    );
}

#[test]
fn an_explanation_adds_a_chance_to_every_shot_of_a_match_under_any_rules() {
    for rules in ["classic --salvo --names hit", "sea", "course --again yes"] {
        let words = format!("--size 6x5 --ships 3,2,2 --rules {rules}");
        let record = run(&line(&words, &[])).text();
        let plain = run_on(&["replay", "-"], &record).text();
        let explained = run_on(&["replay", "-", "--explain"], &record).text();
        for (plain, explained) in plain.lines().zip(explained.lines()) {
            let remark = explained.strip_prefix(plain).unwrap();
            assert_eq!(remark.contains("%  best "), plain.contains("  Player "), "{explained}");
        }
        assert_eq!(explained.matches("The aim of player").count(), 2, "{explained}");
    }
}
