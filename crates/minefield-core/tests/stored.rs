//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use minefield_core::{Action, Cell, Field, Game, Level, ModelPlayer, Outcome, Seed, Setup};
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

#[test]
fn a_field_of_either_kind_comes_back_equal() {
    for level in (1..=10).filter_map(Level::new) {
        let plain = Game::new(Setup::generated(level, Seed::new(1))).unwrap().field().clone();
        for field in [plain, Field::in_chapter(level, Seed::new(1))] {
            assert_eq!(from_value::<Field>(to_value(&field).unwrap()).unwrap(), field);
        }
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
