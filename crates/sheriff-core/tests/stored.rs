//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use serde_json::{Value, from_value, json, to_value};
use sheriff_core::{
    Action, Answer, Coins, Edition, Game, Observation, Question, Record, Rng, Seed, Setup,
};

/// Whole games, as the first release wrote them.
const RELEASED: &str = include_str!("../../../tests/compat/sheriff-core-format-1.json");

#[test]
fn the_games_of_the_release_keep_their_form_and_their_result() {
    for stored in serde_json::from_str::<Vec<Value>>(RELEASED).unwrap() {
        let setup: Setup = from_value(stored["setup"].clone()).unwrap();
        let actions: Vec<Action> = from_value(stored["actions"].clone()).unwrap();
        assert_eq!(to_value(&setup).unwrap(), stored["setup"]);
        assert_eq!(to_value(&actions).unwrap(), stored["actions"]);

        let mut game = Game::new(setup).unwrap();
        for action in actions {
            game.play(action).unwrap();
        }
        assert_eq!(json!(game.outcome().unwrap().scores()), stored["scores"]);
    }
}

#[test]
fn a_setup_and_its_actions_keep_their_form() {
    let game = json!([
        {"edition": 2019, "players": ["a", "b"], "rounds": 2, "deal": {"shuffled": "7"}},
        {"edition": 2018, "players": ["a", "b"], "rounds": null, "deal": {"stacked": ["silk"]}},
        [{"pack": {"cards": ["silk", "apple"], "declared": "apple", "bribe": 1}}, {"judge": [1, "pass_refusing_bribe"]}],
    ]);
    assert_eq!(
        to_value(from_value::<(Setup, Setup, Vec<Action>)>(game.clone()).unwrap()).unwrap(),
        game
    );
}

#[test]
fn impossible_values_are_refused() {
    for action in [
        json!({"judge": [7, "pass"]}),
        json!({"pack": {"cards": vec!["silk"; 16], "declared": "apple", "bribe": 0}}),
    ] {
        assert!(from_value::<Action>(action).is_err());
    }
}

/// Calls `check` with each move of a game in which bribes are taken and refused.
fn at_each_move(edition: Edition, mut check: impl FnMut(&Game, Action)) -> Game {
    let mut game = Game::new(Setup::shuffled(edition, ["a", "b", "c"], Seed::new(1))).unwrap();
    let mut rng = Rng::new(Seed::new(2));
    while let Some(seat) = game.to_move() {
        let view = game.view(seat);
        let is_about_first_bag = |action: &Action| match *action {
            Action::Judge(merchant, _) => merchant == view.offers().next().unwrap().merchant(),
            _ => true,
        };
        let actions: Vec<_> = view.legal_actions().filter(is_about_first_bag).collect();
        let action = match *rng.choose(&actions).unwrap() {
            Action::Pack(bag) => Action::Pack(bag.with_bribe(Coins::new(1))),
            verdict => verdict,
        };
        check(&game, action);
        game.play(action).unwrap();
    }
    game
}

#[test]
fn a_question_carries_the_view_and_its_answer_the_move() {
    for &edition in Edition::ALL {
        at_each_move(edition, |game, action| {
            let view = game.view(game.to_move().unwrap());
            let observation: Observation = from_value(json!(Question::new(&view))).unwrap();
            assert_eq!(observation.view(), view);
            let read_back = match from_value(json!(observation.answer(action).unwrap())).unwrap() {
                Answer::Pack(answer) => Action::Pack(answer.bag(edition).unwrap()),
                Answer::Inspect(answer) => {
                    Action::Judge(view.offers().next().unwrap().merchant(), answer.verdict())
                }
            };
            assert_eq!(read_back, action);
        });
    }
}

#[test]
fn a_record_gives_back_every_move() {
    for &edition in Edition::ALL {
        let mut actions = Vec::new();
        let game = at_each_move(edition, |game, action| {
            assert_eq!(game.actions(), actions);
            actions.push(action);
        });
        let record: Record = from_value(json!(game.record().unwrap())).unwrap();
        assert_eq!(record.replay().unwrap().actions(), actions);
    }
}

#[test]
fn a_record_is_refused_for_an_impossible_forfeit_or_an_absurd_table() {
    let honest = json!(at_each_move(Edition::Y2018, |_, _| {}).record().unwrap());
    let refusal = |key: &str, value: Value| {
        let mut forged = honest.clone();
        forged[key] = value;
        match from_value::<Record>(forged) {
            Ok(record) => record.replay().unwrap_err().to_string(),
            Err(error) => error.to_string(),
        }
    };
    for (seat, turns) in [(3, 0), (0, 12)] {
        assert_eq!(
            refusal("forfeits", json!([{"seat": seat, "reason": "crash", "after_turns": turns}])),
            format!("seat {seat} cannot have forfeited after {turns} turns")
        );
    }
    assert_eq!(refusal("players", json!(vec!["a"; 101])), "there are far too many players");
}
