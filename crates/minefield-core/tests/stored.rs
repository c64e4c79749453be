//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use std::fmt::Debug;
use std::time::Duration;

use minefield_core::{
    Action, Aids, Bot, Cell, Direction, Field, Game, Level, Mode, ModelPlayer, Outcome, Prover,
    Rng, Seed, Session, Setup, Wind,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

/// Whole games, as the first release wrote them.
const RELEASED: &str = include_str!("../../../tests/compat/minefield-core-format-1.json");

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
        assert_eq!(game.outcome(), Some(Outcome::Crossed));
    }
}

#[test]
fn a_setup_and_its_actions_keep_their_form() {
    let game = json!([
        {"level": 8, "exit": [3, 0], "mines": [[9, 1], [2, 5]], "worms": [[4, 4]], "gate": [[1, 1], [7, 5]]},
        [{"step": "up"}, "hint", {"wait": {"secs": 1, "nanos": 5}}],
    ]);
    assert_eq!(to_value(from_value::<(Setup, Vec<Action>)>(game.clone()).unwrap()).unwrap(), game);
}

#[test]
fn impossible_values_are_refused() {
    assert!(from_value::<Cell>(json!([38, 0])).is_err());
    assert!(from_value::<Level>(json!(0)).is_err());
}

/// A level with a trench and a gate, and one with Bill and the spreader.
const FIELDS: &str = include_str!("../../../tests/compat/minefield-core-field-format-1.json");

#[test]
fn stored_fields_keep_their_form_and_can_be_crossed() {
    for stored in serde_json::from_str::<Vec<Value>>(FIELDS).unwrap() {
        let field: Field = from_value(stored.clone()).unwrap();
        assert_eq!(to_value(&field).unwrap(), stored);
        let mut game = Game::from(field);
        ModelPlayer::Good.play(&mut game);
        assert_eq!(game.outcome(), Some(Outcome::Crossed));
    }
}

/// Through a format that names its keys, and through one that does not. Something follows the value.
#[track_caller]
fn assert_comes_back_equal<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let pair = (value, 77_u8);
    assert_eq!(from_value::<(T, u8)>(to_value(&pair).unwrap()).unwrap(), pair);
    assert_eq!(
        postcard::from_bytes::<(T, u8)>(&postcard::to_allocvec(&pair).unwrap()).unwrap(),
        pair
    );
}

#[test]
fn setups_fields_and_sessions_of_either_kind_come_back_equal() {
    for level in (1..=10).filter_map(Level::new) {
        let field = Field::in_chapter(level, Seed::new(1));
        let own = Setup::new(level, field.exit(), field.mines());
        for setup in [own, Setup::generated(level, Seed::new(1))] {
            let field = Game::new(setup.clone()).unwrap().field().clone();
            assert_comes_back_equal(setup);
            assert_comes_back_equal(field.clone());
            assert_comes_back_equal(Session::from_field(
                field,
                Seed::new(1),
                Mode::Practice,
                Aids::default(),
            ));
        }
    }
}

#[test]
fn a_setup_of_five_unnamed_parts_still_opens() {
    let parts = (8_u32, [3_usize, 0], vec![[9_usize, 1]], Vec::<Cell>::new(), None::<[Cell; 2]>);
    let setup: Setup = postcard::from_bytes(&postcard::to_allocvec(&parts).unwrap()).unwrap();
    let cell = |column, row| Cell::new(column, row).unwrap();
    assert_eq!(setup, Setup::new(Level::new(8).unwrap(), cell(3, 0), [cell(9, 1)]));
}

const SAVED_RUN: &str = include_str!("../../../tests/compat/minedout-run-format-1.json");

#[test]
fn a_run_that_the_command_saved_is_a_session_and_keeps_its_keys() {
    let mut stored: Value = serde_json::from_str(SAVED_RUN).unwrap();
    let mut session: Session = from_value(stored.clone()).unwrap();
    stored.as_object_mut().unwrap().remove("saved_at_ms");
    let written = to_value(&session).unwrap();
    assert!(stored.as_object().unwrap().iter().all(|(key, value)| written[key] == *value));

    session.play(Action::Wait(Duration::from_millis(1300))).unwrap();
    session.play(Action::Step(Direction::Right)).unwrap();
    assert_eq!((session.has_finished_chapter(), session.score()), (true, 21095));
}

#[test]
fn a_stored_session_keeps_its_form_and_its_moment() {
    let text = include_str!("../../../tests/compat/minefield-core-session-format-1.json");
    let session: Session = serde_json::from_str(text).unwrap();
    let mut expected: Value = serde_json::from_str(text).unwrap();
    expected["relaxed"] = false.into();
    assert_eq!(to_value(&session).unwrap(), expected);
    assert_eq!((session.mode(), session.view().wind()), (Mode::Practice, Wind::Blowing));
    assert_eq!((session.view().trail().len(), session.game().score().hints()), (43, 1));
}

#[test]
fn a_generated_setup_keeps_its_form_and_its_landmarks() {
    let text = include_str!("../../../tests/compat/minefield-core-generated-setup-format-1.json");
    let setup: Setup = serde_json::from_str(text).unwrap();
    assert_eq!(to_value(&setup).unwrap(), serde_json::from_str::<Value>(text).unwrap());
    let game = Game::new(setup).unwrap();
    assert!(game.view().bill().is_some() && game.view().spreader_row().is_some());
}

#[test]
fn a_session_that_no_game_could_have_stored_is_refused() {
    let changes = [
        ("format", json!(2), "newer release"),
        ("moves", json!([{"step": "left"}, {"step": "down"}]), "move 2 is illegal"),
        ("daily", json!("2026-02-29"), "a date such as"),
    ];
    for (key, value, message) in changes {
        let mut changed: Value = serde_json::from_str(SAVED_RUN).unwrap();
        changed[key] = value;
        let error = from_value::<Session>(changed).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_restored_session_goes_on_exactly_as_the_original() {
    let mut rng = Rng::new(Seed::new(1));
    let modes = [Mode::Ranked, Mode::Practice, Mode::Daily("2026-12-21".parse().unwrap())];
    for (level, mode) in [1, 1, 1, 5, 7, 8].into_iter().filter_map(Level::new).zip(modes.repeat(2))
    {
        let aids = Aids { marks: level.get() != 5, lessons: true };
        let (mut session, mut bot) =
            (Session::new(level, Seed::new(3), mode, aids), Prover::default());
        for turn in 0..300 {
            let _refused = match rng.below(8) {
                0 => session.play(Action::Hint),
                1 | 2 => session.play(Action::Wait(Duration::from_millis(rng.below(1500).into()))),
                _ => session.press(bot.step(&session.view()), false),
            };
            if turn % 30 == 0 {
                assert_comes_back_equal(session.clone());
                session.next_level();
            }
        }
        session.retire();
        assert_comes_back_equal(session);
    }
}

#[test]
fn a_field_that_would_mislead_the_player_is_refused() {
    let stored = serde_json::from_str::<Vec<Value>>(FIELDS).unwrap().remove(0);
    let mine = &stored["setup"]["mines"][0];
    let changes = [
        ("shown_mines", json!([[0, 0]])),
        ("cleared", json!([mine])),
        ("dead_end", json!([mine])),
        ("bill", mine.clone()),
        ("bill", json!([0, 17])),
        ("spreader_row", json!(17)),
        ("bug", json!({"start_ms": 1, "milliseconds": 0, "cells": 1})),
    ];
    for (key, value) in changes {
        let mut changed = stored.clone();
        changed[key] = value;
        assert!(from_value::<Field>(changed).is_err(), "{key}");
    }
}
