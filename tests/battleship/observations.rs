//! The core's `Observation` against the questions that the command really asks.

use std::env::consts::EXE_SUFFIX;

use battleship_core::{
    Action, Bot, Cell, Fleet, Game, IllegalMove, Observation, Rng, Rules, Seat, Seed, Setup,
    Strategy,
};
use serde_json::{Value, json};

use crate::command::run;
use crate::mock::{self, Mock, PATIENT};
use crate::released::read_sample;
use crate::series::{Scratch, line};

fn search_bot() -> String {
    let program = mock::program().with_file_name(format!("battleship-search-bot{EXE_SUFFIX}"));
    format!("search='{}'", program.display())
}

fn questions(arguments: &str) -> Vec<String> {
    let mock = Mock::new("logs-questions");
    mock.run(&line(arguments, &[]), PATIENT).text();
    mock.notes()
}

fn read(question: &str) -> Observation {
    serde_json::from_str(question).unwrap_or_else(|error| panic!("{error}: {question}"))
}

/// The last question of a classic game, which has every key.
fn late_question() -> Value {
    let asked = questions("tournament mock density --rules classic --games 1");
    serde_json::from_str(asked.last().unwrap()).unwrap()
}

#[test]
fn each_question_reads_as_the_view_that_the_referee_had() {
    for rules in Rules::ALL {
        let (mock, records) = (Mock::new("logs-questions"), Scratch::new());
        let options = ["--rules", rules.name(), "--records", records.path()];
        mock.run(&line("tournament mock adjacent --games 1", &options), PATIENT).text();
        let (record, asked) = (&records.objects()[0], mock.notes());

        let placing = read(&asked[0]);
        assert!(placing.asks_for_fleet() && placing.view().legal_actions().next().is_none());
        assert_eq!(placing.view().rules(), *rules);

        let fleets = [0, 1].map(|seat| {
            let ships = &record["players"][seat]["fleet"];
            let question =
                json!({"ask": "aim", "rules": rules, "win_score": 1, "shots": [], "fleet": ships});
            let observation = read(&question.to_string());
            let fleet: Fleet = observation.view().fleet().unwrap().clone();
            assert_eq!(json!(observation.answer_fleet(&fleet)), json!({"fleet": ships}));
            fleet
        });
        let mut game = Game::new(Setup::new(fleets)).unwrap();
        let mut aims = asked[1..].iter();
        for shot in record["shots"].as_array().unwrap() {
            if game.to_move() == Some(Seat::First) {
                assert_eq!(read(aims.next().unwrap()), game.view(Seat::First).into());
            }
            game.play(Action::Shoot(shot["at"].as_str().unwrap().parse().unwrap())).unwrap();
        }
        assert_eq!(aims.next(), None);
    }
}

#[test]
fn the_questions_of_solo_and_of_the_release_have_no_fleet() {
    let mut asked = questions("solo mock --games 1");
    for sample in ["questions-classic.jsonl", "questions-standard.jsonl"] {
        asked.extend(read_sample(sample).lines().map(str::to_owned));
    }
    for question in asked {
        let observation = read(&question);
        assert_eq!((observation.view().fleet(), observation.view().enemy_shots()), (None, None));
    }
}

#[test]
fn a_move_that_the_protocol_cannot_carry_has_no_answer() {
    let aim = read(&late_question().to_string());
    assert_eq!(aim.answer(Action::ShootWide), Err(IllegalMove::OffTheBoard));
    let place = read(r#"{"ask": "place", "rules": "classic"}"#);
    assert_eq!(place.answer(Action::Shoot(Cell::A1)), Err(IllegalMove::FleetDue));
}

#[test]
fn unknown_keys_are_ignored_and_broken_rules_are_named() {
    let question = late_question();
    let mut extended = question.clone();
    extended["weather"] = json!({"wind": [3]});
    extended["shots"][0]["splash"] = json!(true);
    assert_eq!(read(&extended.to_string()), read(&question.to_string()));

    let miss = json!({"at": "A1", "result": "miss"});
    for (pointer, value, message) in [
        ("/ask", json!("result"), "unknown variant"),
        ("/rules", json!("standard"), "not the fleet of standard"),
        ("/win_score", json!(18), "from 1 to 17"),
        ("/shots", Value::Null, "expected a sequence"),
        ("/shots", json!(vec![miss; 101]), "only 100 shots"),
        ("/shots/0/at", json!("K1"), "off the board"),
        ("/shots/0", json!({"at": "A1", "result": "sunk", "ship": "T"}), "no ship 'T'"),
        ("/shots/0", json!({"at": "A1", "result": "hit", "ship": "D"}), "sank none"),
        ("/fleet", json!([]), "the fleet is missing"),
        ("/fleet/0", json!("C-J1-H"), "runs off the board"),
        ("/fleet/1", question["fleet"][0].clone(), "too many"),
        ("/enemy_shots/0/result", json!("sunk"), "would not give that reply"),
    ] {
        let mut broken = question.clone();
        *broken.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<Observation>(broken).unwrap_err().to_string();
        assert!(error.contains(message), "{pointer}: {error}");
    }
}

/// Replaces, drops or reorders one part of a value.
fn mutate(value: &mut Value, rng: &mut Rng) {
    let mut parts: Vec<&mut Value> = match value {
        Value::Array(items) if rng.below(8) == 0 => {
            rng.shuffle(items);
            return items.truncate(rng.below(60) as usize);
        }
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(keys) => keys.values_mut().collect(),
        _ => Vec::new(),
    };
    rng.shuffle(&mut parts);
    if let Some(part) = parts.pop().filter(|_| rng.below(12) > 0) {
        return mutate(part, rng);
    }
    let values = json!([null, -1, 0, 3, u64::MAX, "", "é-é-é", "hit", "sunk", "E5", "S", [], {}]);
    *value = rng.choose(values.as_array().unwrap()).unwrap().clone();
}

#[test]
fn a_mutated_question_is_refused_or_safe_to_use() {
    let (question, mut rng) = (late_question(), Rng::new(Seed::new(1)));
    let mut accepted = 0;
    for _ in 0..2000 {
        let mut mutated = question.clone();
        mutate(&mut mutated, &mut rng);
        let Ok(observation) = serde_json::from_value::<Observation>(mutated) else { continue };
        accepted += 1;
        let view = observation.view();
        view.sampler().map(|sampler| sampler.fleet(&mut rng));
        view.chances().map(|chances| chances.per_mille(Cell::A1));
        for strategy in Strategy::ALL {
            strategy.bot(Seed::new(2)).aim(&view);
        }
    }
    assert!((100..1900).contains(&accepted), "{accepted}");
}

#[test]
fn the_search_example_plays_a_league_and_beats_adjacent() {
    let bot = search_bot();
    let options = ["--external", &bot, "--timeout-ms", PATIENT, "--threads", "1"];
    let league = run(&line("league search adjacent --rules classic --games 20", &options)).json();
    assert_eq!(league["players"][0]["forfeits"], 0, "{league}");
    assert!(league["players"][0]["elo"].as_f64().unwrap() > 0.0, "{league}");
}
